package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaFunctionProps configures [NewLambdaFunction].
type LambdaFunctionProps struct {
	// Event is the whole event if zero.
	Event events.RuleTargetInput
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// LambdaFunction is a target that invokes a function.
type LambdaFunction struct {
	function lambda.Invocable
	props    LambdaFunctionProps
}

// NewLambdaFunction returns a target that invokes a function.
func NewLambdaFunction(function lambda.Invocable, props LambdaFunctionProps) *LambdaFunction {
	return &LambdaFunction{function, props}
}

// BindToRule lets the rule invoke the function.
func (t *LambdaFunction) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's function", t.function) {
		return events.RuleTargetConfig{}
	}
	t.permit(rule)
	return delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.config(rule, t.function, t.function.ARN(), t.props.Event)
}

// permit puts the permission beside the rule where it can, so that the function's stack need not know the rule.
func (t *LambdaFunction) permit(rule *events.Rule) {
	scope, named := t.function.PermissionsScope(), cdk.Scope(rule)
	if here, there := rule.Env(), t.function.Env(); l2.Same(here.Account, there.Account) && l2.Same(here.Region, there.Region) {
		scope, named = rule, t.function
	}
	if id := "AllowEventRule" + cdk.UniqueID(named); scope.Node().Child(id) == nil {
		t.function.AddPermission(id, lambda.Permission{Principal: service, SourceARN: rule.ARN(), Scope: scope})
	}
}
