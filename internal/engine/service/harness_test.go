package service_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// A trial is a template with a gap, written "§", and what may and may not fill it.
// Its resources are separated by ";", each as its logical ID, its type and its properties.
type trial struct {
	resources string
	// from, if set, fills the gap in a first deployment, which good and bad update.
	from, good, bad string
	// want is part of the refusal.
	want string
}

func (c trial) template(filling string) string {
	body := "Resources:\n"
	for resource := range strings.SplitSeq(strings.ReplaceAll(c.resources, "§", filling), ";") {
		words := strings.Fields(resource)
		if !strings.HasPrefix(words[1], "Custom::") {
			words[1] = "AWS::" + words[1]
		}
		body += "  " + words[0] + ": {Type: '" + words[1] + "', Properties: {" + strings.Join(words[2:], " ") + "}}\n"
	}
	return body
}

// deploy returns the failures of the last deployment, in a new account in eu-west-1.
func (c trial) deploy(t *testing.T, filling string) []engine.Failure {
	t.Helper()
	e := engine.NewMemory(engine.Options{})
	defer e.Close() //nolint:errcheck // it keeps nothing
	env, capabilities := e.Environment("111111111111", "eu-west-1"), []string{"CAPABILITY_NAMED_IAM"}
	stack := func(err error) engine.Stack {
		t.Helper()
		out, describeErr := env.DescribeStacks(engine.DescribeStacksInput{StackName: "S"})
		if err := cmp.Or(err, describeErr); err != nil {
			t.Fatal(err)
		}
		return out.Stacks[0]
	}
	_, err := env.CreateStack(engine.CreateStackInput{StackName: "S", TemplateBody: c.template(cmp.Or(c.from, filling)), Capabilities: capabilities})
	created := stack(err)
	if c.from == "" {
		return created.Failures
	}
	if created.StackStatus != engine.CreateComplete {
		t.Fatalf("first deployment failed: %v", created.Failures)
	}
	_, err = env.UpdateStack(engine.UpdateStackInput{StackName: "S", TemplateBody: c.template(filling), Capabilities: capabilities})
	updated := stack(err)
	if updated.StackStatus == engine.UpdateRollbackFailed {
		t.Fatalf("rollback failed: %v", updated.Failures)
	}
	return updated.Failures
}

func runTrials(t *testing.T, kind cause.Kind, trials map[string]trial) {
	t.Helper()
	for name, c := range trials {
		t.Run(name, func(t *testing.T) {
			if got := c.deploy(t, c.good); len(got) > 0 {
				t.Errorf("with %s: failures = %v, want none", c.good, got)
			}
			if got := c.deploy(t, c.bad); len(got) != 1 || got[0].Kind != kind || !strings.Contains(got[0].Message, c.want) {
				t.Errorf("with %s: failures = %v, want one %s with %q", c.bad, got, kind, c.want)
			}
		})
	}
}

// twice is two resources that differ only in one value.
func twice(resource, value, other, want string) trial {
	return trial{resources: "A " + strings.ReplaceAll(resource, "§", value) + "; B " + resource, good: other, bad: value, want: want}
}

func one(resource, good, bad, want string) trial {
	return trial{resources: "R " + resource, good: good, bad: bad, want: want}
}

func changed(resource, from, good, bad, want string) trial {
	return trial{"R " + resource, from, good, bad, want}
}

func arn(service, region, resource string) string {
	return "'arn:aws:" + service + ":" + region + ":111111111111:" + resource + "'"
}

const (
	unknown      = "x-" + intrinsic.Placeholder
	function     = "Lambda::Function Role: r, Code: {ZipFile: x}, "
	role         = "IAM::Role AssumeRolePolicyDocument: {}, "
	listener     = "ElasticLoadBalancingV2::Listener DefaultActions: [{Type: forward, TargetGroupArn: g}], "
	listenerRule = "ElasticLoadBalancingV2::ListenerRule Actions: [], Conditions: [], "
	table        = "DynamoDB::Table KeySchema: [{AttributeName: id, KeyType: HASH}], "
	keyedTable   = table + "AttributeDefinitions: [{AttributeName: id, AttributeType: S}], "
	globalTable  = "DynamoDB::GlobalTable KeySchema: [{AttributeName: id, KeyType: HASH}], AttributeDefinitions: [{AttributeName: id, AttributeType: S}], "
	behavior     = "TargetOriginId: o, ViewerProtocolPolicy: allow-all"
	distribution = "CloudFront::Distribution DistributionConfig: {Enabled: true, DefaultCacheBehavior: {" + behavior + "}, "
	visibility   = "VisibilityConfig: {CloudWatchMetricsEnabled: true, MetricName: m, SampledRequestsEnabled: true}"
	webACL       = "WAFv2::WebACL DefaultAction: {Allow: {}}, " + visibility + ", "
	record       = "Route53::RecordSet HostedZoneId: Z1, "
	mapping      = "Lambda::EventSourceMapping FunctionName: f, "
	task         = "ECS::TaskDefinition RequiresCompatibilities: [FARGATE], ContainerDefinitions: [{Name: web, Image: i}], "
	fargateTask  = task + "NetworkMode: awsvpc, Cpu: 256, Memory: 512"
)

func index(name, keyType, projection string) string {
	return "{IndexName: " + name + ", KeySchema: [{AttributeName: id, KeyType: " + keyType + "}], Projection: {ProjectionType: " + projection + "}}"
}
