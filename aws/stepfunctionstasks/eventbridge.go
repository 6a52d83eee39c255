package stepfunctionstasks

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// EventBridgePutEventsEntry is one event.
type EventBridgePutEventsEntry struct {
	// Detail, DetailType and Source are required. Source may not start with "aws.".
	Detail             stepfunctions.TaskInput
	DetailType, Source string
	// EventBus is the account's default one if nil.
	EventBus *events.EventBus
}

// EventBridgePutEventsProps configures an [EventBridgePutEvents].
type EventBridgePutEventsProps struct {
	// Entries needs at least one.
	Entries []EventBridgePutEventsEntry
	// IntegrationPattern may be to wait for a task token, which must then be in what is
	// sent. If empty, the task waits for the answer to its call.
	IntegrationPattern stepfunctions.IntegrationPattern

	// The rest are as in [stepfunctions.TaskStateBaseProps].
	StateName, Comment                string
	QueryLanguage                     stepfunctions.QueryLanguage
	InputPath, OutputPath, ResultPath string
	ResultSelector, Assign            cdk.Object
	Outputs                           any
	TaskTimeout, HeartbeatTimeout     stepfunctions.Timeout
	Credentials                       stepfunctions.Credentials
}

// EventBridgePutEvents is a task that sends events.
type EventBridgePutEvents struct{ stepfunctions.TaskStateBase }

// NewEventBridgePutEvents adds the task.
func NewEventBridgePutEvents(scope cdk.Scope, id string, props EventBridgePutEventsProps) *EventBridgePutEvents {
	t := &EventBridgePutEvents{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// EventBridgePutEventsJSONata is [NewEventBridgePutEvents] for a state that speaks JSONata.
func EventBridgePutEventsJSONata(scope cdk.Scope, id string, props EventBridgePutEventsProps) *EventBridgePutEvents {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewEventBridgePutEvents(scope, id, props)
}

func (p EventBridgePutEventsProps) config(t cdk.Scope) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "events:putEvents", p.IntegrationPattern, waitForTaskToken)
	if !l2.Required(t, "Entries", p.Entries) {
		return c
	}
	var entries []any
	var buses []string
	for _, e := range p.Entries {
		l2.Required(t, "Detail", e.Detail.Type())
		l2.Required(t, "DetailType", e.DetailType)
		if l2.Required(t, "Source", e.Source) && strings.HasPrefix(e.Source, "aws.") {
			l2.Fail(t, fmt.Sprintf("Source is %q", e.Source), `Use a name of your own: those that start with "aws." are reserved.`)
		}
		bus := ""
		if e.EventBus != nil {
			bus = e.EventBus.ARN()
		}
		buses = append(buses, cmp.Or(bus, cdk.StackOf(t).FormatARN(cdk.ARN{Service: "events", Resource: "event-bus", ResourceName: "default"})))
		entries = append(entries, asl.Fields("Detail", e.Detail.Value(), "DetailType", e.DetailType, "EventBusName", bus, "Source", e.Source))
	}
	needToken(t, p.IntegrationPattern, "Entries", entries)
	c.Parameters = asl.Fields("Entries", entries)
	c.Policies = []iam.PolicyStatement{{Actions: []string{"events:PutEvents"}, Resources: buses}}
	return c
}
