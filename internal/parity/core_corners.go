package main

import (
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

func init() {
	register("core-override-corners", coreOverrideCorners)
	register("core-reference-corners", coreReferenceCorners)
	register("legacy-core", legacyCore)
}

func coreOverrideCorners(app *cdk.App, _ string) {
	type object = map[string]any
	stack := cdk.NewStack(app, "Corners", cdk.StackProps{})
	raw := func(id string, value any) *cdk.Resource {
		return cdk.NewResource(stack, id, cdk.ResourceProps{Type: "Custom::Raw", Properties: object{"ServiceToken": "arn:aws:sns:us-east-1:111122223333:raw", "V": value}})
	}
	raw("Emptied", object{"a": object{"b": 1}}).AddPropertyDeletionOverride("V.a.b")
	raw("Merged", object{"a": object{}, "b": 1}).AddPropertyOverride("V", object{"c": 2, "b": nil})
	raw("Appended", []object{{"a": 1}}).AddPropertyOverride("V.1.a", 2)
	raw("Shortened", []int{1, 2, 3}).AddPropertyDeletionOverride("V.1")
	raw("ListReplaced", []int{1, 2}).AddPropertyOverride("V", []int{3})
	raw("IntrinsicLaidOver", object{"a": 1}).AddPropertyOverride("V", cdk.AWSRegion)
	twice := raw("Twice", 1)
	twice.AddPropertyOverride("V", object{"a": 1, "list": []object{{"x": 1}}})
	twice.AddPropertyOverride("V.b.c", 2)
	twice.Options.Version = "1"
	twice.ApplyRemovalPolicy(cdk.RemovalPolicyDestroy)

	cfns3.NewBucket(stack, "OnlyField", cfns3.BucketProps{VersioningConfiguration: &cfns3.Bucket_VersioningConfiguration{Status: "Enabled"}}).
		AddPropertyDeletionOverride("VersioningConfiguration.Status")
	cfnsns.NewTopic(stack, "NoTags", cfnsns.TopicProps{Tags: []cdk.Tag{}})
	tagged := cfnsns.NewTopic(stack, "Tagged", cfnsns.TopicProps{Tags: []cdk.Tag{{Key: "kept", Value: "inline"}, {Key: "gone", Value: "inline"}}})
	for _, key := range []string{"a", "A", "B", "aa", "Ab", "a-b", "a_b", "a:b", "a b", "1", "é", "z"} {
		cdk.TagsOf(tagged).Add(key, "v")
	}
	cdk.TagsOf(tagged).AddWith("kept", "too weak", cdk.TagOptions{Priority: 10})
	cdk.TagsOf(tagged).Remove("gone")
	cdk.RemovalPoliciesOf(stack).ApplyWith(cdk.RemovalPolicyRetain, cdk.RemovalPolicyOptions{OnlyIfMissing: true, ExcludeResourceTypes: []string{"AWS::SNS::Topic"}})
}

func coreReferenceCorners(app *cdk.App, _ string) {
	source := stackIn(app, "Source", "111122223333", "us-east-1")
	topic := cfnsns.NewTopic(source, "Topic", cfnsns.TopicProps{})
	sizes := cdk.NewMapping(source, "Sizes", cdk.MappingProps{Mapping: map[string]map[string]any{"prod": {"label": "large"}}})
	zones := cdk.NewNestedStack(source, "Zones", cdk.NestedStackProps{NotificationARNs: []string{topic.Ref()}})
	zone := cfnroute53.NewHostedZone(zones, "Zone", cfnroute53.HostedZoneProps{Name: "example.com"})
	source.ExportValue(zone.AttrId(), cdk.ExportOptions{Description: "Kept by hand"})

	near := stackIn(app, "Near", "111122223333", "us-east-1")
	putParameter(near, "Servers", cdk.FnJoin(",", zone.AttrNameServers()))
	putParameter(near, "Size", sizes.FindInMap("prod", "label"))
	putParameter(cdk.NewNestedStack(near, "Inner", cdk.NestedStackProps{}), "Topic", topic.Ref())
	putParameter(stackIn(app, "Ireland", "111122223333", "eu-west-1"), "Topic", topic.Ref())
	putParameter(cdk.NewNestedStack(stackIn(app, "London", "111122223333", "eu-west-2"), "Inner", cdk.NestedStackProps{}), "Topic", topic.Ref())
	putParameter(stackIn(app, "PartnerEast", "444455556666", "us-east-1"), "Topic", topic.Ref())
	putParameter(cdk.NewStack(app, "PartnerWest", cdk.StackProps{
		Env:         cdk.Environment{Account: "444455556666", Region: "us-west-2"},
		Synthesizer: cdk.Synthesizer{CloudFormationExecutionRole: "arn:aws:iam::444455556666:role/deploy", SkipBootstrapVersionRule: true},
	}), "Topic", topic.Ref())

	inner := cdk.NewStage(cdk.NewStage(app, "Outer", cdk.StageProps{}), "Inner", cdk.StageProps{})
	putParameter(cdk.NewStack(cdk.NewConstruct(inner, strings.Repeat("a", 70)+strings.Repeat("b", 70)), "Long", cdk.StackProps{}), "Value", "v")
}

func legacyCore(app *cdk.App, _ string) {
	stage := cdk.NewStage(app, "China", cdk.StageProps{Env: cdk.Environment{Account: "111122223333", Region: "cn-north-1"}})
	source := cdk.NewStack(cdk.NewConstruct(stage, "Shared_1"), "Source", cdk.StackProps{Tags: map[string]string{"own": "yes", "team": "overridden"}})
	topic := cfnsns.NewTopic(source, "Topic", cfnsns.TopicProps{})
	putOutput(source, "Partition", source.Partition())
	cfnsns.NewTopic(cdk.NewStack(stage, "Reader", cdk.StackProps{}), "Topic", cfnsns.TopicProps{DisplayName: topic.AttrTopicName()})
	cdk.TagsOf(stage).Add("team", "orders")
	cdk.TagsOf(stage).AddWith("only", "topics", cdk.TagOptions{IncludeResourceTypes: []string{"AWS::SNS::Topic"}})
}
