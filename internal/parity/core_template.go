package main

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnautoscaling"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
	"github.com/cairn-cdk/cairn/cfn/cfnwafv2"
)

func init() {
	register("core-custom-resource", coreCustomResource)
	register("core-escape-hatches", coreEscapeHatches)
	register("core-l1-shapes", coreL1Shapes)
	register("core-resource-policies", coreResourcePolicies)
	register("core-template-sections", coreTemplateSections)
}

func coreCustomResource(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Custom", cdk.StackProps{})
	topic := cfnsns.NewTopic(stack, "Requests", cfnsns.TopicProps{})
	tenant := cdk.NewCustomResource(stack, "Tenant", cdk.CustomResourceProps{
		ServiceToken:   cdk.FnImportValue("tenant-provider-arn"),
		ResourceType:   "Custom::Tenant",
		ServiceTimeout: 5 * time.Minute,
		Properties:     map[string]any{"name": "acme", "seats": 25, "trial": false, "contacts": []map[string]string{{"topic": topic.Ref()}}},
	})
	cdk.NewCustomResource(stack, "Welcome", cdk.CustomResourceProps{
		ServiceToken:         topic.Ref(),
		PascalCaseProperties: true,
		RemovalPolicy:        cdk.RemovalPolicyRetain,
		Properties:           map[string]any{"tenantId": tenant.Ref(), "options": map[string]any{"loginUrl": tenant.GetAtt("Login.Url")}},
	})
	putOutput(stack, "Plan", tenant.GetAtt("Plan"))
}

func coreEscapeHatches(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Hatches", cdk.StackProps{})
	bucket := cfns3.NewBucket(stack, "Files", cfns3.BucketProps{
		BucketName:                     "custom-name-to-remove",
		VersioningConfiguration:        &cfns3.Bucket_VersioningConfiguration{Status: "Enabled"},
		PublicAccessBlockConfiguration: &cfns3.Bucket_PublicAccessBlockConfiguration{BlockPublicAcls: new(true)},
		LifecycleConfiguration: &cfns3.Bucket_LifecycleConfiguration{Rules: []cfns3.Bucket_Rule{
			{Status: "Enabled", ExpirationInDays: new(10)},
			{Status: "Disabled", ExpirationInDays: new(20), Prefix: "tmp/"},
		}},
	})
	topic := cfnsns.NewTopic(stack, "Topic", cfnsns.TopicProps{})
	bucket.AddPropertyOverride("VersioningConfiguration.Status", "Suspended")
	bucket.AddPropertyOverride("LifecycleConfiguration.Rules.0.ExpirationInDays", 99)
	bucket.AddPropertyDeletionOverride("LifecycleConfiguration.Rules.1.Prefix")
	bucket.AddPropertyDeletionOverride("BucketName")
	bucket.AddPropertyDeletionOverride("PublicAccessBlockConfiguration.BlockPublicAcls")
	bucket.AddPropertyOverride("NotificationConfiguration.TopicConfigurations", []map[string]string{{"Event": "s3:ObjectCreated:*", "Topic": topic.Ref()}})
	bucket.AddOverride(`Metadata.example\.com/owner`, "storage")
	bucket.AddMetadata("Reviewed", map[string]string{"by": "security", "in": cdk.AWSRegion})
	topic.AddDeletionOverride("Metadata")
	topic.AddOverride("DeletionPolicy", "Retain")

	raw := cdk.NewResource(stack, "Raw", cdk.ResourceProps{Type: "AWS::SQS::Queue", Properties: map[string]any{
		"QueueName": bucket.Ref() + "-jobs", "DelaySeconds": 0, "RedrivePolicy": cdk.FnImportValue("redrive"), "KmsMasterKeyId": nil, "Tags": []any{},
	}})
	raw.AddPropertyOverride("RedrivePolicy", map[string]any{"deadLetterTargetArn": "arn:aws:sqs:us-east-1:111122223333:dead", "maxReceiveCount": 3})
	putOutput(stack, "RawArn", raw.GetAtt("Arn"))
}

func coreL1Shapes(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Shapes", cdk.StackProps{})
	strict := cdk.NewCondition(stack, "Strict", cdk.ConditionProps{Expression: cdk.FnEquals(cdk.AWSRegion, "eu-central-1")})
	role := cfniam.NewRole(stack, "Role", cfniam.RoleProps{
		AssumeRolePolicyDocument: json.RawMessage(`{"Version": "2012-10-17", "Statement": [
			{"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}]}`),
		ManagedPolicyArns: []string{},
	})
	db := cfnrds.NewDBInstance(stack, "Db", cfnrds.DBInstanceProps{
		DBInstanceClass: "db.t4g.micro", Engine: "postgres", AllocatedStorage: "20", MultiAZ: new(false), StorageEncrypted: new(true),
		EnableIAMDatabaseAuthentication: new(true), MasterUsername: "app", ManageMasterUserPassword: new(true),
	})
	function := cfnlambda.NewFunction(stack, "Function", cfnlambda.FunctionProps{
		Role: role.AttrArn(), Runtime: "python3.13", Handler: "index.main",
		Code: &cfnlambda.Function_Code{ZipFile: "def main(event, context): return event"},
		Environment: &cfnlambda.Function_Environment{Variables: map[string]string{
			"dbHost": db.AttrEndpointAddress(), "DB_SECRET": db.AttrMasterUserSecretSecretArn(), "empty": "",
		}},
	})
	function.AddPropertyOverride("TracingConfig", cdk.FnIf(strict, cfnlambda.Function_TracingConfig{Mode: "Active"}, cdk.AWSNoValue))

	visibility := &cfnwafv2.WebACL_VisibilityConfig{CloudWatchMetricsEnabled: new(false), MetricName: "shapes", SampledRequestsEnabled: new(false)}
	outsideJapan := cfnwafv2.WebACL_Statement{NotStatement: &cfnwafv2.WebACL_NotStatement{
		Statement: &cfnwafv2.WebACL_Statement{GeoMatchStatement: &cfnwafv2.WebACL_GeoMatchStatement{CountryCodes: []string{"JP"}}},
	}}
	scripting := cfnwafv2.WebACL_Statement{XssMatchStatement: &cfnwafv2.WebACL_XssMatchStatement{
		FieldToMatch:        &cfnwafv2.WebACL_FieldToMatch{SingleHeader: &cfnwafv2.WebACL_SingleHeader{Name: "referer"}},
		TextTransformations: []cfnwafv2.WebACL_TextTransformation{{Priority: new(0), Type: "URL_DECODE"}},
	}}
	cfnwafv2.NewWebACL(stack, "Acl", cfnwafv2.WebACLProps{
		Scope: "REGIONAL", DefaultAction: &cfnwafv2.WebACL_DefaultAction{Allow: &cfnwafv2.WebACL_AllowAction{}}, VisibilityConfig: visibility,
		Rules: []cfnwafv2.WebACL_Rule{{
			Name: "OutsideJapan", Priority: new(0), Action: &cfnwafv2.WebACL_RuleAction{Block: &cfnwafv2.WebACL_BlockAction{}}, VisibilityConfig: visibility,
			Statement: &cfnwafv2.WebACL_Statement{AndStatement: &cfnwafv2.WebACL_AndStatement{Statements: []cfnwafv2.WebACL_Statement{outsideJapan, scripting}}},
		}},
	})
	cfncloudwatch.NewAlarm(stack, "Alarm", cfncloudwatch.AlarmProps{
		Namespace: "Shop", MetricName: "Ratio", Statistic: "Average", Period: new(60), EvaluationPeriods: new(1),
		Threshold: new(0.000001), ComparisonOperator: "LessThanThreshold", OKActions: []string{},
	})
}

func coreResourcePolicies(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Policies", cdk.StackProps{})
	cfns3.NewBucket(stack, "Kept", cfns3.BucketProps{}).ApplyRemovalPolicy(cdk.RemovalPolicyRetain)
	cfns3.NewBucket(stack, "Dropped", cfns3.BucketProps{}).ApplyRemovalPolicy(cdk.RemovalPolicyDestroy)
	cfns3.NewBucket(stack, "KeptOnceCreated", cfns3.BucketProps{}).ApplyRemovalPolicy(cdk.RemovalPolicyRetainOnUpdateOrDelete)
	cfns3.NewBucket(stack, "OnlyOnDelete", cfns3.BucketProps{}).Options.DeletionPolicy = cdk.DeletionPolicyRetain
	cfnec2.NewVolume(stack, "Disk", cfnec2.VolumeProps{AvailabilityZone: cdk.FnSelect(0, cdk.FnGetAZs("")), Size: new(8)}).
		ApplyRemovalPolicy(cdk.RemovalPolicySnapshot)

	scratch := cdk.NewConstruct(stack, "Scratch")
	cfnsqs.NewQueue(scratch, "Plain", cfnsqs.QueueProps{})
	cfnsqs.NewQueue(scratch, "Decided", cfnsqs.QueueProps{}).Options.DeletionPolicy = cdk.DeletionPolicyRetain
	cdk.RemovalPoliciesOf(scratch).Apply(cdk.RemovalPolicyDestroy)

	template := cfnec2.NewLaunchTemplate(stack, "Template", cfnec2.LaunchTemplateProps{
		LaunchTemplateData: &cfnec2.LaunchTemplate_LaunchTemplateData{ImageId: "ami-0123456789abcdef0", InstanceType: "t3.micro"},
	})
	fleet := cfnautoscaling.NewAutoScalingGroup(stack, "Fleet", cfnautoscaling.AutoScalingGroupProps{
		MinSize: "1", MaxSize: "3", AvailabilityZones: cdk.FnGetAZs(""),
		LaunchTemplate: &cfnautoscaling.AutoScalingGroup_LaunchTemplateSpecification{LaunchTemplateId: template.Ref(), Version: template.AttrLatestVersionNumber()},
	})
	fleet.Options.CreationPolicy = &cdk.CreationPolicy{
		ResourceSignal:            &cdk.ResourceSignal{Count: new(1), Timeout: cdk.ISODuration(90 * time.Minute)},
		AutoScalingCreationPolicy: &cdk.AutoScalingCreationPolicy{MinSuccessfulInstancesPercent: new(50)},
	}
	fleet.Options.UpdatePolicy = &cdk.UpdatePolicy{
		AutoScalingRollingUpdate: &cdk.AutoScalingRollingUpdate{
			MaxBatchSize: new(2), MinInstancesInService: new(1), PauseTime: "PT5M", WaitOnResourceSignals: new(true), SuspendProcesses: []string{"AZRebalance"},
		},
		AutoScalingScheduledAction: &cdk.AutoScalingScheduledAction{IgnoreUnmodifiedGroupSizeProperties: new(true)},
	}
}

func coreTemplateSections(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Sections", cdk.StackProps{Description: "One of every template section", TemplateFormatVersion: "2010-09-09"})
	stack.AddMetadata("AWS::CloudFormation::Interface", map[string]any{
		"ParameterGroups": []map[string]any{{"Label": map[string]string{"default": "Basics"}, "Parameters": []string{"Tier", "Days"}}},
	})
	tier := cdk.NewParameter(stack, "Tier", cdk.ParameterProps{AllowedValues: []string{"dev", "prod"}, Default: "dev", Description: "Deployment tier"})
	days := cdk.NewParameter(stack, "Days", cdk.ParameterProps{Type: "Number", MinValue: new(1.0), MaxValue: new(365.0), Default: 7})
	cdk.NewParameter(stack, "ApiKey", cdk.ParameterProps{
		NoEcho: true, MinLength: new(8), MaxLength: new(64), AllowedPattern: "[a-z0-9]+", ConstraintDescription: "lower case and digits",
	})
	vpc := cdk.NewParameter(stack, "Vpc", cdk.ParameterProps{Type: "AWS::EC2::VPC::Id"})

	isProd := cdk.NewCondition(stack, "IsProd", cdk.ConditionProps{Expression: cdk.FnEquals(tier.ValueAsString(), "prod")})
	var regions []cdk.Predicate
	for i := range 12 {
		regions = append(regions, cdk.FnEquals(cdk.AWSRegion, fmt.Sprintf("xx-test-%d", i)))
	}
	inListed := cdk.NewCondition(stack, "InListedRegion", cdk.ConditionProps{Expression: cdk.FnOr(regions...)})
	wantsTopic := cdk.NewCondition(stack, "WantsTopic", cdk.ConditionProps{Expression: cdk.FnAnd(isProd, cdk.FnNot(inListed))})

	sizes := cdk.NewMapping(stack, "Sizes", cdk.MappingProps{Mapping: map[string]map[string]any{"dev": {"label": "small"}, "prod": {"label": "large"}}})
	folded := cdk.NewMapping(stack, "Folded", cdk.MappingProps{Lazy: true, Mapping: map[string]map[string]any{"team": {"name": "payments"}}})
	subnetVPCs, allVPCs := cdk.FnValueOfAll("AWS::EC2::Subnet::Id", "VpcId"), cdk.FnRefAll("AWS::EC2::VPC::Id")
	cdk.NewRule(stack, "ProdNeedsTaggedVpc", cdk.RuleProps{
		RuleCondition: cdk.FnEquals(tier.ValueAsString(), "prod"),
		Assertions:    []cdk.RuleAssertion{{Assert: cdk.FnEachMemberEquals(subnetVPCs, vpc.ValueAsString()), AssertDescription: "All subnets are in the VPC"}},
	}).AddAssertion(cdk.FnContains(allVPCs, vpc.ValueAsString()), "The VPC exists")
	ownership := cdk.NewRule(stack, "Ownership", cdk.RuleProps{})
	ownership.AddAssertion(cdk.FnContains([]string{"shop", "platform"}, cdk.FnValueOf(vpc.LogicalID(), "Tags.Owner")), "The VPC is ours")
	ownership.AddAssertion(cdk.FnEachMemberIn(subnetVPCs, allVPCs), "No stray subnets")

	topic := cfnsns.NewTopic(stack, "Topic", cfnsns.TopicProps{DisplayName: folded.FindInMap("team", "name") + "-" + sizes.FindInMap(tier.ValueAsString(), "label")})
	topic.Options.Condition = wantsTopic
	cfnlogs.NewLogGroup(stack, "Logs", cfnlogs.LogGroupProps{RetentionInDays: new(cdk.AsInt(stack, cdk.FnIf(isProd, cdk.AWSNoValue, days.ValueAsInt())))})
	cdk.NewOutput(stack, "TopicArn", cdk.OutputProps{Value: topic.Ref(), Condition: wantsTopic, Description: "Only in production", ExportName: cdk.AWSStackName + "-topic"})
	cdk.NewOutput(stack, "Fallback", cdk.OutputProps{Key: "SizeOrDefault", Value: sizes.FindInMapOr(cdk.AWSRegion, "label", "medium")})
}
