package live

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudcontrol"
	"github.com/aws/aws-sdk-go-v2/service/cloudcontrol/types"

	"github.com/cairn-cdk/cairn/internal/lookup"
)

// askResources answers with chosen properties of each resource that matches.
func askResources(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	described, err := describeResources(ctx, cloudcontrol.NewFromConfig(cfg), q)
	if err != nil {
		return nil, err
	}
	answers := []map[string]any{}
	for _, resource := range described {
		var properties any
		if err := json.Unmarshal([]byte(aws.ToString(resource.Properties)), &properties); err != nil {
			return nil, fmt.Errorf("the properties of %s cannot be read: %w", aws.ToString(resource.Identifier), err)
		}
		if !matches(properties, q.PropertyMatch) {
			continue
		}
		answer := map[string]any{"Identifier": aws.ToString(resource.Identifier)}
		for _, path := range q.PropertiesToReturn {
			if value := valueAt(properties, path); value != nil {
				answer[path] = value
			}
		}
		answers = append(answers, answer)
	}
	want := q.ExpectedMatchCount
	if len(answers) == 0 && (want == "exactly-one" || want == "at-least-one" || q.ExactIdentifier != "") ||
		len(answers) > 1 && (want == "exactly-one" || want == "at-most-one") {
		_, err = exactlyOne(answers, q.TypeName, func(a map[string]any) *string { return new(fmt.Sprint(a["Identifier"])) }, "Narrow the lookup.")
	}
	return answers, err
}

func describeResources(ctx context.Context, client *cloudcontrol.Client, q lookup.Query) ([]types.ResourceDescription, error) {
	if q.ExactIdentifier == "" {
		return collect(ctx, cloudcontrol.NewListResourcesPaginator(client, &cloudcontrol.ListResourcesInput{TypeName: &q.TypeName}),
			func(page *cloudcontrol.ListResourcesOutput) []types.ResourceDescription {
				return page.ResourceDescriptions
			})
	}
	out, err := client.GetResource(ctx, &cloudcontrol.GetResourceInput{TypeName: &q.TypeName, Identifier: &q.ExactIdentifier})
	if _, absent := errors.AsType[*types.ResourceNotFoundException](err); absent || err == nil && out.ResourceDescription == nil {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return []types.ResourceDescription{*out.ResourceDescription}, nil
}

func matches(properties any, wanted map[string]any) bool {
	for path, value := range wanted {
		if !reflect.DeepEqual(valueAt(properties, path), value) {
			return false
		}
	}
	return true
}

func valueAt(value any, path string) any {
	for name := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		value = object[name]
	}
	return value
}
