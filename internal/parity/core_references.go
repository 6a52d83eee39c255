package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

func init() {
	register("core-cross-region-strong", coreCrossRegionStrong)
	register("core-cross-region-weak", coreCrossRegionWeak)
	register("core-cross-stack-both", coreCrossStackBoth)
	// The same app under two contexts.
	register("core-cross-stack-strong", coreCrossStack)
	register("core-cross-stack-weak", coreCrossStack)
	register("core-export-value", coreExportValue)
	register("core-nested-stacks", coreNestedStacks)
}

func stackIn(scope cdk.Scope, id, account, region string) *cdk.Stack {
	return cdk.NewStack(scope, id, cdk.StackProps{Env: cdk.Environment{Account: account, Region: region}})
}

func coreCrossRegionStrong(app *cdk.App, _ string) {
	edge := stackIn(app, "Edge", "111122223333", "us-east-1")
	topic := cfnsns.NewTopic(edge, "Alerts", cfnsns.TopicProps{})

	home := stackIn(app, "Home", "111122223333", "eu-west-1")
	putParameter(home, "AlertsArn", topic.Ref())
	putParameter(home, "AlertsName", "name="+topic.AttrTopicName())
}

func coreCrossRegionWeak(app *cdk.App, _ string) {
	edge := stackIn(app, "Edge", "111122223333", "us-east-1")
	topic := cfnsns.NewTopic(edge, "Alerts", cfnsns.TopicProps{})
	queue := cfnsqs.NewQueue(edge, "Inbox", cfnsqs.QueueProps{})
	putParameter(stackIn(app, "Home", "111122223333", "eu-west-1"), "AlertsArn", topic.Ref())
	putParameter(stackIn(app, "Partner", "444455556666", "eu-west-1"), "InboxArn", queue.AttrArn())
}

func coreCrossStackBoth(app *cdk.App, _ string) {
	producer := cdk.NewStack(app, "Producer", cdk.StackProps{})
	zone := cfnroute53.NewHostedZone(producer, "Zone", cfnroute53.HostedZoneProps{Name: "internal.example.com"})
	moving := cfnsqs.NewQueue(producer, "Moving", cfnsqs.QueueProps{})
	pinned := cfnsqs.NewQueue(producer, "Pinned", cfnsqs.QueueProps{})
	cdk.CrossStackReferencesOf(pinned).Produce(cdk.ReferenceStrengthStrong)
	topic := cfnsns.NewTopic(producer, "Topic", cfnsns.TopicProps{})

	consumer := cdk.NewStack(app, "Consumer", cdk.StackProps{})
	putParameter(consumer, "Both", moving.AttrArn())
	putParameter(consumer, "BothList", cdk.FnJoin(",", zone.AttrNameServers()))
	putParameter(consumer, "StrongByProducer", pinned.AttrArn())
	putParameter(consumer, "WeakByUse", cdk.ConsumeReference(topic.Ref(), cdk.ReferenceStrengthWeak))

	migrated := cdk.NewStack(app, "Migrated", cdk.StackProps{})
	cdk.CrossStackReferencesOf(migrated).Consume(cdk.ReferenceStrengthWeak)
	putParameter(migrated, "WeakByConsumer", moving.Ref())
	putParameter(migrated, "StillStrong", pinned.Ref())
}

func coreCrossStack(app *cdk.App, _ string) {
	network := cdk.NewStack(app, "Network", cdk.StackProps{StackName: "shared-network"})
	vpc := cfnec2.NewVPC(cdk.NewConstruct(network, "Core"), "Vpc", cfnec2.VPCProps{CidrBlock: "10.0.0.0/16"})
	zone := cfnroute53.NewHostedZone(network, "Zone", cfnroute53.HostedZoneProps{Name: "internal.example.com"})
	label := cdk.NewParameter(network, "Label", cdk.ParameterProps{Default: "main"})

	service := cdk.NewStack(app, "Service", cdk.StackProps{})
	cfnec2.NewSecurityGroup(service, "Group", cfnec2.SecurityGroupProps{
		VpcId:            vpc.Ref(),
		GroupDescription: fmt.Sprintf("%s in %s (%s)", label.ValueAsString(), vpc.AttrCidrBlock(), vpc.Ref()),
	})
	cfnroute53.NewRecordSet(service, "Delegation", cfnroute53.RecordSetProps{
		HostedZoneName: "example.com.", Name: "internal.example.com.", Type: "NS", TTL: "300", ResourceRecords: zone.AttrNameServers(),
	})

	putParameter(cdk.NewStack(app, "Audit", cdk.StackProps{}), "Seen", vpc.Ref()+" of "+network.StackID())
}

func coreExportValue(app *cdk.App, _ string) {
	data := cdk.NewStack(app, "Data", cdk.StackProps{})
	bucket := cfns3.NewBucket(data, "Files", cfns3.BucketProps{})
	zone := cfnroute53.NewHostedZone(data, "Zone", cfnroute53.HostedZoneProps{Name: "example.com"})
	data.ExportValue(bucket.AttrArn(), cdk.ExportOptions{})
	data.ExportValue(bucket.AttrArn(), cdk.ExportOptions{})
	data.ExportListValue(zone.AttrNameServers(), cdk.ExportOptions{})
	named := data.ExportValue("s3://"+bucket.Ref()+"/in", cdk.ExportOptions{Name: "data-inbox", Description: "Where uploads land"})
	output := cdk.NewOutput(data, "ZoneId", cdk.OutputProps{Value: zone.Ref(), ExportName: "data-zone-id"})

	web := cdk.NewStack(app, "Web", cdk.StackProps{})
	putParameter(web, "Inbox", named)
	putParameter(web, "Zone", output.ImportValue())
	putParameter(cdk.NewStack(app, "Batch", cdk.StackProps{}), "Zone", cdk.FnImportValue("data-zone-id"))
}

func coreNestedStacks(app *cdk.App, _ string) {
	parent := cdk.NewStack(app, "Parent", cdk.StackProps{})
	topic := cfnsns.NewTopic(parent, "Topic", cfnsns.TopicProps{})
	queues := cdk.NewNestedStack(parent, "Queues", cdk.NestedStackProps{
		Description: "Work queues", Timeout: 20 * time.Minute, Parameters: map[string]string{"Delay": "10"},
	})
	delay := cdk.NewParameter(queues, "Delay", cdk.ParameterProps{Type: "Number"})
	queue := cfnsqs.NewQueue(queues, "Work", cfnsqs.QueueProps{DelaySeconds: new(delay.ValueAsInt())})

	wiring := cdk.NewNestedStack(parent, "Wiring", cdk.NestedStackProps{RemovalPolicy: cdk.RemovalPolicyRetain})
	cfnsns.NewSubscription(wiring, "Subscription", cfnsns.SubscriptionProps{TopicArn: topic.Ref(), Protocol: "sqs", Endpoint: queue.AttrArn()})
	deep := cdk.NewNestedStack(wiring, "Deep", cdk.NestedStackProps{})
	note := putParameter(deep, "Note", topic.AttrTopicName()+" in "+deep.Name())
	wiring.Node().AddDependency(queues)
	putOutput(parent, "NoteName", note.Ref())
	putOutput(parent, "QueuesStack", queues.Name())
	cdk.TagsOf(parent).Add("system", "orders")

	putParameter(cdk.NewStack(app, "Other", cdk.StackProps{}), "QueueUrl", queue.Ref())
}
