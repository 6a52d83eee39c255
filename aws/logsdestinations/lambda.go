package logsdestinations

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

const logsService = iam.ServicePrincipal("logs.amazonaws.com")

// LambdaDestinationOptions configures a [LambdaDestination].
type LambdaDestinationOptions struct {
	// AddPermissions lets the log group invoke the function. If nil, it is true.
	AddPermissions *bool
}

// LambdaDestination invokes a function with batches of events.
type LambdaDestination struct {
	function       lambda.Invocable
	addPermissions bool
}

// NewLambdaDestination returns a destination.
func NewLambdaDestination(function lambda.Invocable, options LambdaDestinationOptions) *LambdaDestination {
	return &LambdaDestination{function, l2.Or(options.AddPermissions, true)}
}

// BindToSubscriptionFilter lets the group invoke the function.
func (d *LambdaDestination) BindToSubscriptionFilter(scope cdk.Scope, group *logs.LogGroup) logs.LogSubscriptionDestinationConfig {
	const id = "CanInvokeLambda"
	if !l2.Required(scope, "the destination's function", d.function) {
		return logs.LogSubscriptionDestinationConfig{}
	}
	if d.addPermissions {
		d.function.AddPermission(id, lambda.Permission{Principal: logsService, SourceARN: group.ARN(), Scope: scope})
	}
	return logs.LogSubscriptionDestinationConfig{ARN: d.function.ARN(), Dependency: scope.Node().Child(id)}
}
