package lambda

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// publishedLayers has a line for each layer, version, architecture and region, which ends in the ARN.
//
//go:generate node published_layers.mjs
//go:embed published_layers.txt
var publishedLayers string

// The layers, by the ID of the mapping that holds their ARNs.
const (
	insightsLayer         = "CloudwatchlambdainsightsversionMap"
	paramsAndSecretsLayer = "ParamsandsecretslayerMap"
)

// publishedLayer returns the ARN of one of AWS's layers. Where the stack names no region,
// it is looked up at deployment, in a mapping of the partitions that the app targets.
func (f *Function) publishedLayer(layer, versionOrARN string) string {
	if strings.HasPrefix(versionOrARN, "arn:") || cdk.IsUnresolved(versionOrARN) {
		return versionOrARN
	}
	stack, arn := cdk.StackOf(f), ""
	key := strings.NewReplacer(".", "x", "_", "x").Replace(versionOrARN + "_" + string(f.architecture))
	for line := range strings.Lines(publishedLayers) {
		found, ok := strings.CutPrefix(strings.TrimSpace(line), layer+" "+versionOrARN+" "+string(f.architecture)+" ")
		if !ok {
			continue
		}
		switch parts := strings.Split(found, ":"); {
		case parts[3] == stack.Region():
			return found
		case cdk.IsUnresolved(stack.Region()) && targets(stack, parts[1]):
			mapping, ok := stack.Node().Child(layer).(*cdk.Mapping)
			if !ok {
				mapping = cdk.NewMapping(stack, layer, cdk.MappingProps{})
			}
			mapping.SetValue(parts[3], key, found)
			arn = mapping.FindInMap(cdk.AWSRegion, key)
		}
	}
	if arn == "" {
		l2.Fail(f, "no layer is known for version \""+versionOrARN+"\" on "+string(f.architecture)+" in this region", "Choose another version, or give the layer's ARN.")
		return "missing"
	}
	return arn
}

func targets(stack *cdk.Stack, partition string) bool {
	switch partitions := stack.Node().Context("@aws-cdk/core:target-partitions").(type) {
	case []any:
		return slices.Contains(partitions, any(partition))
	case []string:
		return slices.Contains(partitions, partition)
	}
	return true
}

// The versions of Lambda Insights.
const (
	LambdaInsightsVersion10540  LambdaInsightsVersion = "1.0.54.0"
	LambdaInsightsVersion10860  LambdaInsightsVersion = "1.0.86.0"
	LambdaInsightsVersion10890  LambdaInsightsVersion = "1.0.89.0"
	LambdaInsightsVersion10980  LambdaInsightsVersion = "1.0.98.0"
	LambdaInsightsVersion101190 LambdaInsightsVersion = "1.0.119.0"
	LambdaInsightsVersion101350 LambdaInsightsVersion = "1.0.135.0"
	LambdaInsightsVersion101430 LambdaInsightsVersion = "1.0.143.0"
	LambdaInsightsVersion101780 LambdaInsightsVersion = "1.0.178.0"
	LambdaInsightsVersion102290 LambdaInsightsVersion = "1.0.229.0"
	LambdaInsightsVersion102730 LambdaInsightsVersion = "1.0.273.0"
	LambdaInsightsVersion102750 LambdaInsightsVersion = "1.0.275.0"
	LambdaInsightsVersion102950 LambdaInsightsVersion = "1.0.295.0"
	LambdaInsightsVersion103170 LambdaInsightsVersion = "1.0.317.0"
	LambdaInsightsVersion103330 LambdaInsightsVersion = "1.0.333.0"
	LambdaInsightsVersion103910 LambdaInsightsVersion = "1.0.391.0"
	LambdaInsightsVersion104040 LambdaInsightsVersion = "1.0.404.0"
	LambdaInsightsVersion104980 LambdaInsightsVersion = "1.0.498.0"
)
