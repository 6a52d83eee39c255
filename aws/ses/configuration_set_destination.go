package ses

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

// EmailSendingEvent is something that happens to a message.
type EmailSendingEvent string

// The events that SES publishes.
const (
	EmailSendingEventSend             EmailSendingEvent = "send"
	EmailSendingEventReject           EmailSendingEvent = "reject"
	EmailSendingEventBounce           EmailSendingEvent = "bounce"
	EmailSendingEventComplaint        EmailSendingEvent = "complaint"
	EmailSendingEventDelivery         EmailSendingEvent = "delivery"
	EmailSendingEventOpen             EmailSendingEvent = "open"
	EmailSendingEventClick            EmailSendingEvent = "click"
	EmailSendingEventRenderingFailure EmailSendingEvent = "renderingFailure"
	EmailSendingEventDeliveryDelay    EmailSendingEvent = "deliveryDelay"
	EmailSendingEventSubscription     EmailSendingEvent = "subscription"
)

// ConfigurationSetEventDestinationOptions describes the destination of [ConfigurationSet.AddEventDestination].
type ConfigurationSetEventDestinationOptions struct {
	// Destination is required.
	Destination EventDestination
	// Events are those that are published. If empty, all are.
	Events []EmailSendingEvent
	// Enabled is true if nil.
	Enabled *bool
	// ConfigurationSetEventDestinationName is chosen by CloudFormation if empty.
	ConfigurationSetEventDestinationName string
}

// ConfigurationSetEventDestinationProps is [ConfigurationSetEventDestinationOptions] with a set.
type ConfigurationSetEventDestinationProps struct {
	// ConfigurationSet is required.
	ConfigurationSet                     *ConfigurationSet
	Destination                          EventDestination
	Events                               []EmailSendingEvent
	Enabled                              *bool
	ConfigurationSetEventDestinationName string
}

// ConfigurationSetEventDestination publishes what becomes of a configuration set's mail.
type ConfigurationSetEventDestination struct {
	cdk.Construct
	l1 *cfnses.ConfigurationSetEventDestination
	id string
}

// NewConfigurationSetEventDestination adds a destination, and lets SES write to it.
func NewConfigurationSetEventDestination(scope cdk.Scope, id string, props ConfigurationSetEventDestinationProps) *ConfigurationSetEventDestination {
	d := &ConfigurationSetEventDestination{}
	cdk.Register(d, scope, id)
	all := []EmailSendingEvent{
		EmailSendingEventSend, EmailSendingEventReject, EmailSendingEventBounce, EmailSendingEventComplaint, EmailSendingEventDelivery,
		EmailSendingEventOpen, EmailSendingEventClick, EmailSendingEventRenderingFailure, EmailSendingEventDeliveryDelay, EmailSendingEventSubscription,
	}
	if len(props.Events) == 0 {
		props.Events = all
	}
	d.l1 = cfnses.NewConfigurationSetEventDestination(d, "Resource", cfnses.ConfigurationSetEventDestinationProps{
		EventDestination: &cfnses.ConfigurationSetEventDestination_EventDestination{
			Name:               cdk.NewPhysicalName(d, props.ConfigurationSetEventDestinationName).Property(),
			Enabled:            new(l2.Or(props.Enabled, true)),
			MatchingEventTypes: l2.Map(props.Events, func(event EmailSendingEvent) string { return l2.OneOf(d, "Events", event, all...) }),
		},
	})
	d.id = d.l1.AttrId()
	if l2.Required(d, "ConfigurationSet", props.ConfigurationSet) && l2.Required(d, "Destination", props.Destination.bind) {
		d.l1.Props.ConfigurationSetName = props.ConfigurationSet.name
		props.Destination.bind(d)
	}
	return d
}

// ConfigurationSetEventDestinationFromID imports a destination.
func ConfigurationSetEventDestinationFromID(scope cdk.Scope, id, destinationID string) *ConfigurationSetEventDestination {
	d := &ConfigurationSetEventDestination{id: destinationID}
	cdk.Register(d, scope, id)
	l2.Required(d, "the destination's ID", destinationID)
	return d
}

// ID returns the destination's ID.
func (d *ConfigurationSetEventDestination) ID() string { return d.id }

// L1 returns the CloudFormation resource, or nil if the destination is imported.
func (d *ConfigurationSetEventDestination) L1() *cfnses.ConfigurationSetEventDestination { return d.l1 }

// ApplyRemovalPolicy says what becomes of the destination when it leaves its stack.
func (d *ConfigurationSetEventDestination) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(d, d.l1, policy)
}
