package eventstargets

import (
	"embed"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

const flagInstallLatestSDK = "@aws-cdk/customresources:installLatestAwsSdkDefault"

//go:embed handlers/log-policy
var logPolicyFiles embed.FS

// addLogPolicy writes the custom resource that aws-cdk-lib does, whose properties spell out SDK calls.
func addLogPolicy(rule *events.Rule, group *logs.LogGroup) {
	stack, id := cdk.StackOf(group), "EventsLogGroupPolicy"+cdk.UniqueID(rule)
	if stack.Node().Child(id) != nil {
		l2.Fail(rule, "the rule has a second log group of one stack as a target", "Add a rule for each.")
		return
	}
	scope := cdk.NewConstruct(stack, id)
	function := lambda.NewSingletonFunction(scope, "Provider", lambda.SingletonFunctionProps{
		UUID: "679f53fa-c002-430c-b0da-5b7982bd2287", LambdaPurpose: "AWS",
		Function: lambda.FunctionProps{
			Code:    lambda.CodeFromAssetWith("handlers/log-policy", lambda.AssetOptions{FS: logPolicyFiles}),
			Runtime: lambda.RuntimeNodeJS24X, Handler: "index.handler", Timeout: 2 * time.Minute,
		},
	})
	policy := iam.NewPolicy(scope, "CustomResourcePolicy", iam.PolicyProps{Roles: []*iam.Role{function.Role()}})
	for _, action := range []string{"logs:PutResourcePolicy", "logs:DeleteResourcePolicy"} {
		policy.AddStatements(iam.PolicyStatement{Actions: []string{action}, Resources: []string{"*"}})
	}

	document := map[string]any{"Version": "2012-10-17", "Statement": []any{map[string]any{
		"Action": []string{"logs:PutLogEvents", "logs:CreateLogStream"}, "Effect": "Allow",
		"Principal": map[string]any{"Service": string(service)}, "Resource": group.ARN(),
	}}}
	call := func(action string, parameters cdk.Object) cdk.Object {
		return cdk.Object{}.With("service", "CloudWatchLogs").With("action", action).With("parameters", parameters)
	}
	name := cdk.UniqueID(scope)
	put := stack.ToJSONString(call("putResourcePolicy", cdk.Object{}.With("policyName", name).With("policyDocument", stack.ToJSONString(document))).
		With("physicalResourceId", cdk.Object{}.With("id", id)))
	remove := stack.ToJSONString(call("deleteResourcePolicy", cdk.Object{}.With("policyName", name)).
		With("ignoreErrorCodesMatching", "ResourceNotFoundException"))
	// Our handler has no use for this property, but leaving it out would show in a diff.
	installLatest := stack.Node().Context(flagInstallLatestSDK) == nil || cdk.FeatureEnabled(stack, flagInstallLatestSDK)
	cdk.NewCustomResource(scope, "Resource", cdk.CustomResourceProps{
		ResourceType: "Custom::CloudwatchLogResourcePolicy", ServiceToken: function.ARN(),
		Properties: map[string]any{"Create": put, "Update": put, "Delete": remove, "InstallLatestAwsSdk": installLatest},
	}).Node().AddDependency(policy)
}
