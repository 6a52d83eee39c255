package eventstargets

import (
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

// EventBusProps configures [NewEventBus].
type EventBusProps struct {
	// Role is what EventBridge assumes, and is given the permission. If nil, a role is added.
	Role *iam.Role
	// DeadLetterQueue receives the events that cannot be delivered.
	DeadLetterQueue *sqs.Queue
}

// EventBus is a target that puts events on a bus, which may be in another account or region.
type EventBus struct {
	bus   *events.EventBus
	props EventBusProps
}

// NewEventBus returns a target that puts events on a bus, which may be in another account or region.
func NewEventBus(bus *events.EventBus, props EventBusProps) *EventBus {
	return &EventBus{bus, props}
}

// BindToRule lets the role put events on the bus.
func (t *EventBus) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's bus", t.bus) {
		return events.RuleTargetConfig{}
	}
	config := delivery{deadLetters: t.props.DeadLetterQueue}.config(rule, nil, t.bus.ARN(), events.RuleTargetInput{})
	config.Role = allow(roleOr(t.props.Role, rule), t.bus.ARN(), "events:PutEvents")
	return config
}
