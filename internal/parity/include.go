package main

import (
	"path/filepath"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdk/include"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

func init() {
	register("core-cfn-include", func(app *cdk.App, dir string) {
		stack := cdk.NewStack(app, "Adopted", cdk.StackProps{})
		old := include.NewTemplate(stack, "Old", include.TemplateProps{
			TemplateFile: filepath.Join(dir, "old.yaml"),
			Parameters:   map[string]any{"Prefix": "shop"},
		})
		bucket := include.As(old, "Archive", cfns3.NewBucket)
		bucket.Props.VersioningConfiguration = &cfns3.Bucket_VersioningConfiguration{Status: "Enabled"}
		old.Output("QueueUrl").Props.Description = "Set from code"
		topic := cfnsns.NewTopic(stack, "Added", cfnsns.TopicProps{DisplayName: old.Parameter("Tier").ValueAsString() + "-" + bucket.Ref()})
		topic.Options.Condition = old.Condition("IsProd")
		cdk.TagsOf(stack).Add("adopted", "true")
	})

	register("core-cfn-include-renamed", func(app *cdk.App, dir string) {
		stack := cdk.NewStack(app, "Renamed", cdk.StackProps{Description: "Adopted"})
		old := include.NewTemplate(stack, "Old", include.TemplateProps{
			TemplateFile:       filepath.Join(dir, "old.yaml"),
			PreserveLogicalIDs: new(false),
			Parameters:         map[string]any{"Team": "shop", "Zones": []string{"a", "b"}, "Region": cdk.AWSRegion},
		})
		queue := include.As(old, "Jobs", cfnsqs.NewQueue)
		queue.OverrideLogicalID("Work")
		queue.Props.VisibilityTimeout = new(60)
		old.Mapping("Limits").SetValue("topic", "Retention", 60)
		cfnsns.NewTopic(cdk.NewStack(app, "Reader", cdk.StackProps{}), "Topic", cfnsns.TopicProps{DisplayName: queue.AttrQueueName()})
	})

	register("core-cfn-include-nested", func(app *cdk.App, dir string) {
		stack := cdk.NewStack(app, "Parent", cdk.StackProps{})
		old := include.NewTemplate(stack, "Old", include.TemplateProps{
			TemplateFile: filepath.Join(dir, "parent.json"),
			LoadNestedStacks: map[string]include.TemplateProps{
				"Workers": {TemplateFile: filepath.Join(dir, "workers.yaml"), Parameters: map[string]any{"Team": "shop"}},
			},
		})
		queue := include.As(old.NestedTemplate("Workers"), "Jobs", cfnsqs.NewQueue)
		queue.Props.DelaySeconds = new(5)
		cdk.NewOutput(stack, "QueueArn", cdk.OutputProps{Value: queue.AttrArn()})
		cdk.TagsOf(stack).Add("adopted", "true")
	})
}
