package cloudwatchactions

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// LambdaActionProps configures [NewLambdaAction].
type LambdaActionProps struct {
	// UseUniquePermissionID names the function's permission after the alarm's whole path, so that
	// alarms with the same ID in different scopes can invoke one function.
	UseUniquePermissionID bool
}

// NewLambdaAction invokes a function, alias or version, and allows the alarm to.
func NewLambdaAction(function lambda.Invocable, props LambdaActionProps) cloudwatch.AlarmAction {
	return action(func(alarm cloudwatch.AlarmRef) string {
		if !l2.Required(alarm, "the action's function", function) {
			return ""
		}
		id := "AlarmPermission"
		if props.UseUniquePermissionID {
			id = cdk.UniqueID(alarm) + id
		} else if cdk.FeatureEnabled(alarm, "@aws-cdk/aws-cloudwatch-actions:changeLambdaPermissionLogicalIdForLambdaAction") {
			id = alarm.Node().ID() + id
		}
		switch existing, ok := function.PermissionsScope().Node().Child(id).(*cfnlambda.Permission); {
		case !ok:
			function.AddPermission(id, lambda.Permission{
				Principal:     iam.ServicePrincipal("lambda.alarms.cloudwatch.amazonaws.com"),
				SourceAccount: cdk.StackOf(alarm).Account(),
				SourceARN:     alarm.ARN(),
			})
		case existing.Props.SourceArn != alarm.ARN():
			l2.Fail(alarm, fmt.Sprintf("%s already has the permission %q, for another alarm", function.Node().Path(), id), "Set UseUniquePermissionID.")
		}
		return function.ARN()
	})
}
