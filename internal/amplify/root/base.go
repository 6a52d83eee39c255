// Package root generates the stack at the top of an Amplify backend: the deployment
// bucket, the roles of signed-in users and guests, and a nested stack per resource.
package root

import (
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// TemplateFile is the name of the root stack's template, in build/ and in the deployment bucket.
const TemplateFile = "root-cloudformation-stack.json"

const (
	authRoleID    = "AuthRole"
	unauthRoleID  = "UnauthRole"
	policyVersion = "2012-10-17"
)

// Base returns the root stack as its override finds it, without nested stacks.
func Base(category.Project) (*category.Stack, error) {
	props := cdk.StackProps{Description: "Root Stack for AWS Amplify CLI", TemplateFormatVersion: "2010-09-09"}
	template, err := category.SynthWith(props, func(stack *cdk.Stack) {
		bucketName := nameParameter(stack, "DeploymentBucketName", "DeploymentBucket")
		addDeploymentBucket(stack, bucketName)
		export(stack, "Region", "Region", cdk.FnRef("AWS::Region"))
		// These two descriptions are each other's in every deployed backend.
		export(stack, "StackName", "ID", cdk.FnRef("AWS::StackName"))
		export(stack, "StackId", "name", cdk.FnRef("AWS::StackId"))
		export(stack, "DeploymentBucketName", "deployment bucket name", bucketName)
		addRole(stack, authRoleID, nameParameter(stack, "AuthRoleName", "AuthRoleName"))
		addRole(stack, unauthRoleID, nameParameter(stack, "UnauthRoleName", "UnAuthRoleName"))
	})
	if err != nil {
		return nil, err
	}
	return &category.Stack{
		File:     TemplateFile,
		Template: template,
		Members: []category.Member{
			{Path: []string{"deploymentBucket"}, LogicalID: "DeploymentBucket"},
			{Path: []string{"authRole"}, LogicalID: authRoleID},
			{Path: []string{"unauthRole"}, LogicalID: unauthRoleID},
		},
	}, nil
}

func nameParameter(stack *cdk.Stack, id, fallback string) string {
	return cdk.NewParameter(stack, id, cdk.ParameterProps{
		Type:        "String",
		Default:     fallback,
		Description: "Name of the common deployment bucket provided by the parent stack",
	}).ValueAsString()
}

func addDeploymentBucket(stack *cdk.Stack, name string) {
	cfns3.NewBucket(stack, "DeploymentBucket", cfns3.BucketProps{BucketName: name}).ApplyRemovalPolicy(cdk.RemovalPolicyRetain)
	arn := "arn:aws:s3:::" + name
	cfns3.NewBucketPolicy(stack, "DeploymentBucketBlockHTTP", cfns3.BucketPolicyProps{
		Bucket: name,
		PolicyDocument: map[string]any{"Statement": []any{map[string]any{
			"Effect":    "Deny",
			"Principal": "*",
			"Action":    "s3:*",
			"Resource":  []string{arn + "/*", arn},
			"Condition": map[string]any{"Bool": map[string]any{"aws:SecureTransport": false}},
		}}},
	})
}

// addRole adds a role that nobody may assume until an identity pool is given access.
func addRole(stack *cdk.Stack, id, name string) {
	role := cfniam.NewRole(stack, id, cfniam.RoleProps{
		RoleName: name,
		AssumeRolePolicyDocument: policy(map[string]any{
			"Sid":       "",
			"Effect":    "Deny",
			"Principal": map[string]any{"Federated": "cognito-identity.amazonaws.com"},
			"Action":    "sts:AssumeRoleWithWebIdentity",
		}),
	})
	output(stack, id+"Arn", cdk.OutputProps{Value: role.AttrArn()})
	output(stack, id+"Name", cdk.OutputProps{Value: role.Ref()})
}

func policy(statements ...map[string]any) map[string]any {
	return map[string]any{"Version": policyVersion, "Statement": statements}
}

func export(stack *cdk.Stack, name, what, value string) {
	output(stack, name, cdk.OutputProps{
		Value:       value,
		Description: "CloudFormation provider root stack " + what,
		ExportName:  cdk.FnSub("${AWS::StackName}-"+name, nil),
	})
}

// output adds an output whose name a parameter may have too.
func output(stack *cdk.Stack, name string, props cdk.OutputProps) {
	props.Key = name
	cdk.NewOutput(stack, name+"Output", props)
}
