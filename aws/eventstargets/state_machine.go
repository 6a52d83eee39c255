package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// StateMachine is what a rule needs of a *stepfunctions.StateMachine.
type StateMachine interface {
	cdk.Scope
	ARN() string
	GrantStartExecution(g iam.Grantee) *iam.Grant
}

// SfnStateMachineProps configures [NewSfnStateMachine].
type SfnStateMachineProps struct {
	// Input is the whole event if zero.
	Input events.RuleTargetInput
	// Role is what EventBridge assumes, and is given the permission. If nil, a role is added.
	Role *iam.Role
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// SfnStateMachine is a target that starts a state machine.
type SfnStateMachine struct {
	machine StateMachine
	props   SfnStateMachineProps
}

// NewSfnStateMachine returns a target that starts a state machine.
func NewSfnStateMachine(machine StateMachine, props SfnStateMachineProps) *SfnStateMachine {
	return &SfnStateMachine{machine, props}
}

// BindToRule lets the role start executions.
func (t *SfnStateMachine) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's machine", t.machine) {
		return events.RuleTargetConfig{}
	}
	config := delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.config(rule, t.machine, t.machine.ARN(), t.props.Input)
	config.Role = roleOr(t.props.Role, t.machine)
	t.machine.GrantStartExecution(config.Role)
	return config
}
