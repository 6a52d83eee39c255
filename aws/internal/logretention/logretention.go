// Package logretention has the custom resource that sets the retention of a log group
// which a service makes by itself.
package logretention

import (
	"embed"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

//go:embed handler
var handler embed.FS

// New sees that a log group exists and keeps its events for so long, or for ever if
// retention is 0. It returns the group's name, as a token that waits for that.
// All of a stack's share one function, which has the role of the first, or a new one if that is nil.
func New(scope cdk.Scope, id, logGroupName string, retention logs.RetentionDays, role *iam.Role) string {
	self := cdk.NewConstruct(scope, id)
	properties := map[string]any{"ServiceToken": provider(cdk.StackOf(scope), role).AttrArn(), "LogGroupName": logGroupName}
	if retention != 0 && retention != logs.RetentionDaysInfinite {
		properties["RetentionInDays"] = int(retention)
	}
	return cdk.NewResource(self, "Resource", cdk.ResourceProps{Type: "Custom::LogRetention", Properties: properties}).GetAtt("LogGroupName")
}

// provider is no lambda.Function, since that could have a log group of its own.
func provider(stack *cdk.Stack, role *iam.Role) *cfnlambda.Function {
	const id = "LogRetentionaae0aa3c5b4d4f87b02d85b201efdd8a"
	if scope := stack.Node().Child(id); scope != nil {
		if function, ok := scope.Node().DefaultChild().(*cfnlambda.Function); ok {
			return function
		}
	}
	scope := cdk.NewConstruct(stack, id)
	code := cdk.NewFileAsset(scope, "Code", cdk.FileAssetProps{FS: handler, Path: "handler"})
	if role == nil {
		role = iam.NewRole(scope, "ServiceRole", iam.RoleProps{
			AssumedBy:       iam.ServicePrincipal("lambda.amazonaws.com"),
			ManagedPolicies: []iam.ManagedPolicyRef{iam.AWSManagedPolicy("service-role/AWSLambdaBasicExecutionRole")},
		})
	}
	role.AddToPrincipalPolicy(iam.PolicyStatement{Actions: []string{"logs:PutRetentionPolicy", "logs:DeleteRetentionPolicy"}, Resources: []string{"*"}})
	function := cfnlambda.NewFunction(scope, "Resource", cfnlambda.FunctionProps{
		Handler: "index.handler", Runtime: "nodejs24.x", Timeout: new(900), Role: role.ARN(),
		Code: &cfnlambda.Function_Code{S3Bucket: code.BucketName(), S3Key: code.ObjectKey()},
	})
	function.Node().AddDependency(role)
	return function
}
