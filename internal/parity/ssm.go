package main

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

func init() {
	register("serverless-ssm", ssmJoinedStacks)
	register("serverless-ssm-imports", ssmImports)
	register("error-cross-stage-reference", ssmAcrossStages)
}

func ssmJoinedStacks(app *cdk.App, _ string) {
	network := cdk.NewStack(app, "Network", cdk.StackProps{})
	vpc := cfnec2.NewVPC(network, "Vpc", cfnec2.VPCProps{CidrBlock: "10.0.0.0/16"})
	ssm.NewStringParameter(network, "VpcId", ssm.StringParameterProps{ParameterName: "/shop/network/vpc-id", StringValue: vpc.Ref()})
	ssm.NewStringListParameter(network, "Ranges", ssm.StringListParameterProps{ParameterName: "/shop/network/ranges", StringListValue: []string{vpc.AttrCidrBlock(), "192.168.0.0/24"}})

	data := cdk.NewStack(app, "Data", cdk.StackProps{})
	data.AddDependency(network, "")
	cfnec2.NewSecurityGroup(data, "Group", cfnec2.SecurityGroupProps{GroupDescription: "database", VpcId: ssm.ValueForStringParameter(data, "/shop/network/vpc-id")})
	props := stubFunction()
	props.Environment = map[string]string{
		"VPC":    ssm.ValueForStringParameter(data, "/shop/network/vpc-id"),
		"PINNED": ssm.ValueForStringParameterWith(data, "/shop/banner", ssm.ValueOptions{Version: 4}),
		"RANGES": cdk.FnJoin(" ", ssm.ValueForTypedListParameter(data, "/shop/network/ranges")),
	}
	fn := lambda.NewFunction(data, "Reader", props)
	ssm.StringParameterFromSecureAttributes(data, "Licence", ssm.SecureStringParameterAttributes{ParameterName: "/shop/licence-key"}).GrantRead(fn)
	ssm.NewStringParameter(data, "Cursor", ssm.StringParameterProps{StringValue: "0", AllowedPattern: "[0-9]+", Tier: ssm.ParameterTierAdvanced}).GrantWrite(fn)
}

func ssmImports(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Parameters", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}})
	name := cdk.NewParameter(stack, "Name", cdk.ParameterProps{}).ValueAsString()
	version := cdk.NewParameter(stack, "Version", cdk.ParameterProps{Type: "Number"}).ValueAsInt()
	for i, p := range []*ssm.StringParameter{
		ssm.NewStringParameter(stack, "Image", ssm.StringParameterProps{
			ParameterName: name, SimpleName: new(false), Description: "Base image", DataType: ssm.ParameterDataTypeAWSEC2Image, StringValue: "ami-12345678",
		}),
		ssm.StringParameterFromName(stack, "ByName", "plain"),
		ssm.StringParameterFromARN(stack, "ByArn", "arn:aws:ssm:eu-west-1:111122223333:parameter/shared/value"),
		ssm.StringParameterFromAttributes(stack, "Typed", ssm.StringParameterAttributes{ParameterName: "/vpc", ValueType: ssm.ParameterValueTypeAWSEC2VPCID}),
		ssm.StringParameterFromAttributes(stack, "Pinned", ssm.StringParameterAttributes{ParameterName: "/pinned", Version: version}),
		ssm.StringParameterFromAttributes(stack, "Forced", ssm.StringParameterAttributes{ParameterName: "/forced", ForceDynamicReference: true}),
		ssm.StringParameterFromAttributes(stack, "Late", ssm.StringParameterAttributes{ParameterName: cdk.FnImportValue("name"), SimpleName: new(true)}),
		ssm.StringParameterFromSecureAttributes(stack, "Secure", ssm.SecureStringParameterAttributes{
			ParameterName: name, SimpleName: new(true), Version: 3, EncryptionKey: kms.NewKey(stack, "Key", kms.KeyProps{}),
		}),
		ssm.StringParameterFromSecureAttributes(stack, "Latest", ssm.SecureStringParameterAttributes{ParameterName: "/latest"}),
	} {
		p.GrantRead(role)
		p.GrantWrite(role)
		cfniam.NewUser(stack, fmt.Sprint("String", i), cfniam.UserProps{LoginProfile: &cfniam.User_LoginProfile{Password: p.Name() + " " + p.Type() + " " + p.StringValue()}})
	}
	for i, p := range []*ssm.StringListParameter{
		ssm.NewStringListParameter(stack, "List", ssm.StringListParameterProps{
			ParameterName: "zones", SimpleName: new(true), Description: "Zones", AllowedPattern: "[a-z]", Tier: ssm.ParameterTierIntelligentTiering, StringListValue: []string{"b", "a"},
		}),
		ssm.StringListParameterFromName(stack, "ListByName", "/list"),
		ssm.StringListParameterFromAttributes(stack, "Subnets", ssm.ListParameterAttributes{ParameterName: "/subnets", SimpleName: new(false), ElementType: ssm.ParameterValueTypeAWSEC2SubnetID}),
		ssm.StringListParameterFromAttributes(stack, "PinnedList", ssm.ListParameterAttributes{ParameterName: "/pinned-list", Version: 2}),
	} {
		iamOutput(stack, fmt.Sprint("List", i), p.ARN(), p.Type(), cdk.FnJoin("+", p.StringListValue()))
	}
	iamOutput(stack, "Ami", ssm.ValueForStringParameterWith(role, "/ami", ssm.ValueOptions{Type: ssm.ParameterValueTypeAWSEC2ImageID}))
}

func ssmAcrossStages(app *cdk.App, _ string) {
	shared := cdk.NewStack(cdk.NewStage(app, "Shared", cdk.StageProps{}), "Queues", cdk.StackProps{})
	queue := sqs.NewQueue(shared, "Jobs", sqs.QueueProps{})
	web := cdk.NewStack(cdk.NewStage(app, "Prod", cdk.StageProps{}), "Web", cdk.StackProps{})
	ssm.NewStringParameter(web, "JobsUrl", ssm.StringParameterProps{StringValue: queue.URL()})
}
