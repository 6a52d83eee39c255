package main

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnautoscaling"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfnefs"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
	"github.com/cairn-cdk/cairn/cfn/cfnglue"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
	"github.com/cairn-cdk/cairn/cfn/cfnssm"
)

func init() {
	register("core-aspects", coreAspects)
	register("core-dependencies", coreDependencies)
	register("core-logical-id-overrides", coreLogicalIDOverrides)
	register("core-logical-ids", coreLogicalIDs)
	register("core-stages", coreStages)
	register("core-tags", coreTags)
	register("core-unnamed-stack", coreUnnamedStack)
}

func putParameter(scope cdk.Scope, id, value string) *cfnssm.Parameter {
	return cfnssm.NewParameter(scope, id, cfnssm.ParameterProps{Type: "String", Value: value})
}

func putOutput(scope cdk.Scope, id, value string) *cdk.Output {
	return cdk.NewOutput(scope, id, cdk.OutputProps{Value: value})
}

func coreAspects(app *cdk.App, _ string) {
	stamp := func(mark string) func(cdk.Scope) {
		return func(c cdk.Scope) {
			if r := cdk.ResourceOf(c); r != nil {
				before, _ := r.Options.Metadata["Visited"].(string)
				r.AddMetadata("Visited", before+mark+";")
			}
		}
	}
	stack := cdk.NewStack(app, "Visited", cdk.StackProps{})
	data := cdk.NewConstruct(stack, "Data")
	cdk.AspectsOf(app).AddWithPriority(cdk.AspectPriorityReadOnly, stamp("readonly"))
	cdk.AspectsOf(data).Add(stamp("local"))
	cdk.AspectsOf(stack).Add(stamp("inherited"))
	cdk.AspectsOf(stack).AddWithPriority(cdk.AspectPriorityMutating, func(c cdk.Scope) {
		if bucket, ok := c.(*cfns3.Bucket); ok {
			bucket.Props.VersioningConfiguration = &cfns3.Bucket_VersioningConfiguration{Status: "Enabled"}
			putParameter(bucket.Node().Scope(), bucket.Node().ID()+"Name", bucket.Ref())
		}
	})
	cdk.TagsOf(stack).Add("checked", "yes")
	cfns3.NewBucket(data, "Uploads", cfns3.BucketProps{})
	cfnsqs.NewQueue(stack, "Jobs", cfnsqs.QueueProps{})
}

func coreDependencies(app *cdk.App, _ string) {
	base := cdk.NewStack(app, "Base", cdk.StackProps{})
	primary := cdk.NewStack(app, "Main", cdk.StackProps{})
	reports := cdk.NewStack(app, "Reports", cdk.StackProps{})
	storage := cdk.NewConstruct(primary, "Storage")
	zeta := cfns3.NewBucket(storage, "Zeta", cfns3.BucketProps{})
	alpha := cfns3.NewBucket(storage, "Alpha", cfns3.BucketProps{})
	alpha.Node().AddDependency(zeta)
	workers := cdk.NewConstruct(primary, "Workers")
	workers.Node().AddDependency(storage)
	first := cfnsqs.NewQueue(workers, "First", cfnsqs.QueueProps{})
	cfnsqs.NewQueue(cdk.NewConstruct(workers, "Inner"), "Second", cfnsqs.QueueProps{})
	cfnlogs.NewLogGroup(storage, "Audit", cfnlogs.LogGroupProps{})

	var group cdk.DependencyGroup
	group.Add(first, zeta)
	done := cfnsns.NewTopic(primary, "Done", cfnsns.TopicProps{})
	done.Node().AddGroupDependency(&group)
	done.Node().AddDependency(zeta)

	first.Node().AddDependency(cfnsns.NewTopic(base, "Shared", cfnsns.TopicProps{}))
	cfnsns.NewTopic(reports, "Weekly", cfnsns.TopicProps{})
	reports.AddDependency(primary, "reads what Main writes")
}

func coreLogicalIDOverrides(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Renamed", cdk.StackProps{StackName: "renamed-prod", Description: "Keeps the IDs of a hand-written template"})
	group := cdk.NewConstruct(stack, "Messaging")
	dead := cfnsqs.NewQueue(group, "Dead", cfnsqs.QueueProps{})
	work := cfnsqs.NewQueue(group, "Work", cfnsqs.QueueProps{
		RedrivePolicy: map[string]any{"deadLetterTargetArn": dead.AttrArn(), "maxReceiveCount": 4},
	})
	work.Node().AddDependency(dead)
	topic := cfnsns.NewTopic(stack, "Events", cfnsns.TopicProps{})
	output := putOutput(group, "Summary", topic.Ref()+" feeds "+work.LogicalID())
	size := cdk.NewParameter(group, "Size", cdk.ParameterProps{Type: "Number", Default: 2048})
	work.Props.MaximumMessageSize = new(size.ValueAsInt())

	dead.OverrideLogicalID("DeadLetters")
	output.OverrideLogicalID("Summary")
	size.OverrideLogicalID("MaxSize")
	stack.RenameLogicalID("Events", "LegacyEventsTopic")
}

func coreLogicalIDs(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Ids", cdk.StackProps{})
	topic := func(scope cdk.Scope, id string) { cfnsns.NewTopic(scope, id, cfnsns.TopicProps{}) }
	topic(stack, "TopLevel")
	topic(stack, "top-level_with.marks")
	billing := cdk.NewConstruct(stack, "Billing")
	topic(billing, "Resource")
	topic(billing, "Alerts")
	topic(cdk.NewConstruct(billing, "Invoices"), "Default")
	topic(cdk.NewConstruct(cdk.NewConstruct(stack, "Shipping"), "Default"), "BelowDefault")
	topic(cdk.NewConstruct(stack, "Wrapper"), "Default")
	topic(cdk.NewConstruct(cdk.NewConstruct(stack, "Resource"), "Inner"), "Resource")
	topic(cdk.NewConstruct(cdk.NewConstruct(stack, "OrderTopic"), "Topic"), "Topic")
	topic(cdk.NewConstruct(stack, "eu/west 1"), "通知 queue#2")
	topic(stack, strings.Repeat("L", 255))
	topic(stack, strings.Repeat("M", 256))
	var deep cdk.Scope = stack
	for i := range 12 {
		deep = cdk.NewConstruct(deep, fmt.Sprintf("AVeryLongLevelNameNumber%d", i))
	}
	topic(deep, "Leaf")
	putOutput(billing, "UniqueId", cdk.UniqueID(billing))
	putOutput(billing, "UniqueName", cdk.UniqueResourceName(deep, cdk.UniqueNameOptions{MaxLength: 60, Separator: "-", AllowedSpecialCharacters: "-"}))
	putOutput(billing, "Address", billing.Node().Addr())
}

func coreStages(app *cdk.App, _ string) {
	type settings struct {
		envName, domainName, webStackName string
		delay                             int
	}
	newShop := func(id string, s settings, props cdk.StageProps) {
		stage := cdk.NewStage(app, id, props)
		data := cdk.NewStack(stage, "Data", cdk.StackProps{TerminationProtection: s.envName == "prod"})
		queue := cfnsqs.NewQueue(data, "Orders", cfnsqs.QueueProps{DelaySeconds: &s.delay})
		web := cdk.NewStack(stage, "Web", cdk.StackProps{StackName: s.webStackName})
		putParameter(web, "Target", fmt.Sprintf("%s %s %s %s", s.domainName, queue.Ref(), stage.Name(), cdk.UniqueID(queue)))
		cfnsns.NewTopic(cdk.NewStack(cdk.NewConstruct(stage, "Ops"), "Alarms", cdk.StackProps{}), "Topic", cfnsns.TopicProps{})
		cdk.TagsOf(stage).Add("env", s.envName)
	}
	newShop("Dev", settings{envName: "dev", domainName: "dev.example.com"},
		cdk.StageProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	newShop("Prod", settings{envName: "prod", domainName: "example.com", webStackName: "shop-web", delay: 5},
		cdk.StageProps{Env: cdk.Environment{Account: "444455556666", Region: "eu-central-1"}, StageName: "live"})
}

func coreTags(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Tagged", cdk.StackProps{Tags: map[string]string{"cost-centre": "4711"}, TerminationProtection: true})
	stack.AddStackTag("owner", "platform")
	cfns3.NewBucket(stack, "KeyValueList", cfns3.BucketProps{Tags: []cdk.Tag{{Key: "team", Value: "set-inline"}, {Key: "Zone", Value: "a"}}})
	cfnssm.NewParameter(stack, "StringMap", cfnssm.ParameterProps{Type: "String", Value: "v", Tags: map[string]string{"inline": "yes"}})
	cfnautoscaling.NewAutoScalingGroup(stack, "Propagating", cfnautoscaling.AutoScalingGroupProps{
		MinSize: "0", MaxSize: "1", AvailabilityZones: cdk.FnGetAZs(""),
		LaunchTemplate: &cfnautoscaling.AutoScalingGroup_LaunchTemplateSpecification{LaunchTemplateName: "workers", Version: "1"},
	})
	cfncognito.NewUserPool(stack, "OtherPropertyName", cfncognito.UserPoolProps{})
	cfnroute53.NewHostedZone(stack, "Zone", cfnroute53.HostedZoneProps{Name: "example.com"})
	cfnefs.NewFileSystem(stack, "Share", cfnefs.FileSystemProps{})
	cfnevents.NewRule(stack, "TaggableLater", cfnevents.RuleProps{ScheduleExpression: "rate(1 day)"})
	cfnglue.NewJob(stack, "JsonTags", cfnglue.JobProps{
		Role:    "arn:aws:iam::111122223333:role/etl",
		Command: &cfnglue.Job_JobCommand{Name: "glueetl", ScriptLocation: "s3://example-scripts/etl.py"},
	})
	cfnec2.NewVPCGatewayAttachment(stack, "NotTaggable", cfnec2.VPCGatewayAttachmentProps{VpcId: "vpc-0123456789abcdef0", InternetGatewayId: "igw-0123456789abcdef0"})
	inner := cdk.NewConstruct(stack, "Inner")
	queue := cfnsqs.NewQueue(inner, "Queue", cfnsqs.QueueProps{})

	cdk.TagsOf(app).Add("team", "from-app")
	cdk.TagsOf(inner).Add("team", "nearest-wins")
	cdk.TagsOf(app).AddWith("tier", "priority-wins", cdk.TagOptions{Priority: 300})
	cdk.TagsOf(queue).Add("tier", "loses")
	cdk.TagsOf(stack).AddWith("backup", "daily", cdk.TagOptions{IncludeResourceTypes: []string{"AWS::S3::Bucket", "AWS::EFS::FileSystem"}})
	cdk.TagsOf(stack).AddWith("Region", cdk.AWSRegion, cdk.TagOptions{ExcludeResourceTypes: []string{"AWS::S3::Bucket"}, ApplyToLaunchedInstances: new(false)})
	cdk.TagsOf(inner).Remove("Region")
}

func coreUnnamedStack(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "", cdk.StackProps{})
	image := cdk.NewParameter(stack, "Image", cdk.ParameterProps{Type: "AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>", Default: "/images/base"})
	instance := cfnec2.NewInstance(stack, "Ec2Instance", cfnec2.InstanceProps{ImageId: image.ValueAsString(), InstanceType: "t3.micro"})
	cdk.TagsOf(instance).Add("Name", "jump-host")
	cfns3.NewBucket(stack, "Generated", cfns3.BucketProps{})
	cfns3.NewBucket(stack, "Named", cfns3.BucketProps{BucketName: "example-hand-picked-name"})
	cdk.NewOutput(stack, "InstanceId", cdk.OutputProps{Value: instance.Ref(), ExportName: "jump-host-id"})
}
