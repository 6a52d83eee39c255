package lambda

import (
	"embed"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

//go:embed handlers
var handlers embed.FS

// LogGroup returns where the function's logs go. If the stack does not hold that group,
// this adds a custom resource which makes it, and which removes any limit on its retention.
// For an imported function, it only names the default group.
func (f *Function) LogGroup() *logs.LogGroup {
	if f.logGroup != nil {
		return f.logGroup
	}
	name := logGroupPrefix + f.name
	if f.l1 != nil {
		retention := cdk.NewConstruct(f, "LogRetention")
		name = cdk.NewResource(retention, "Resource", cdk.ResourceProps{Type: "Custom::LogRetention",
			Properties: map[string]any{"ServiceToken": logRetentionProvider(cdk.StackOf(f)).AttrArn(), "LogGroupName": name}}).GetAtt("LogGroupName")
	}
	f.logGroup = logs.LogGroupFromName(f, "LogGroup", name)
	return f.logGroup
}

// logRetentionProvider is no Function, since that could have a log group of its own.
func logRetentionProvider(stack *cdk.Stack) *cfnlambda.Function {
	const id = "LogRetentionaae0aa3c5b4d4f87b02d85b201efdd8a"
	if scope := stack.Node().Child(id); scope != nil {
		if provider, ok := scope.Node().DefaultChild().(*cfnlambda.Function); ok {
			return provider
		}
	}
	scope := cdk.NewConstruct(stack, id)
	code := cdk.NewFileAsset(scope, "Code", cdk.FileAssetProps{FS: handlers, Path: "handlers/log-retention"})
	role := iam.NewRole(scope, "ServiceRole", iam.RoleProps{AssumedBy: servicePrincipal, ManagedPolicies: []iam.ManagedPolicyRef{basicExecution}})
	role.AddToPrincipalPolicy(iam.PolicyStatement{Actions: []string{"logs:PutRetentionPolicy", "logs:DeleteRetentionPolicy"}, Resources: []string{"*"}})
	provider := cfnlambda.NewFunction(scope, "Resource", cfnlambda.FunctionProps{
		Handler: "index.handler", Runtime: string(RuntimeNodeJSLatest), Timeout: new(900), Role: role.ARN(),
		Code: &cfnlambda.Function_Code{S3Bucket: code.BucketName(), S3Key: code.ObjectKey()},
	})
	provider.Node().AddDependency(role)
	return provider
}
