package lambda

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// DestinationType is the outcome that a destination is told of.
type DestinationType string

// The outcomes of an invocation.
const (
	DestinationTypeSuccess DestinationType = "Success"
	DestinationTypeFailure DestinationType = "Failure"
)

// Destination gets the records of asynchronous invocations; see package lambdadestinations.
type Destination interface {
	// BindToInvocations lets f send to the destination, and returns the ARN to send to.
	// What it needs to add goes below scope.
	BindToInvocations(scope cdk.Scope, f Invocable, outcome DestinationType) string
}

// EventInvokeConfigOptions says how asynchronous invocations are handled.
type EventInvokeConfigOptions struct {
	// OnSuccess gets a record of each invocation that succeeds, and OnFailure of each that fails for good.
	OnSuccess, OnFailure Destination
	// MaxEventAge drops an event after 1 minute to 6 hours. If 0, it is 6 hours.
	MaxEventAge time.Duration
	// RetryAttempts is how often a failed invocation is repeated, from 0 to 2. If nil, it is 2.
	RetryAttempts *int
}

// EventInvokeConfigProps configures an [EventInvokeConfig].
type EventInvokeConfigProps struct {
	// Function is required.
	Function Invocable
	// Qualifier is a version or an alias of the function. If empty, it is $LATEST.
	Qualifier string
	// OnSuccess, OnFailure, MaxEventAge and RetryAttempts are those of [EventInvokeConfigOptions].
	OnSuccess, OnFailure Destination
	MaxEventAge          time.Duration
	RetryAttempts        *int
}

// EventInvokeConfig says how the asynchronous invocations of a function, version or alias are handled.
type EventInvokeConfig struct {
	cdk.Construct
	l1 *cfnlambda.EventInvokeConfig
}

// NewEventInvokeConfig adds such a configuration. [Function.ConfigureAsyncInvoke] is shorter.
func NewEventInvokeConfig(scope cdk.Scope, id string, props EventInvokeConfigProps) *EventInvokeConfig {
	c := &EventInvokeConfig{}
	cdk.Register(c, scope, id)
	f := required(c, "Function", props.Function)
	l2.Between(c, "RetryAttempts", l2.Or(props.RetryAttempts, 0), 0, 2)
	var destinations cfnlambda.EventInvokeConfig_DestinationConfig
	if !l2.IsNil(props.OnFailure) {
		destinations.OnFailure = &cfnlambda.EventInvokeConfig_OnFailure{Destination: props.OnFailure.BindToInvocations(c, f, DestinationTypeFailure)}
	}
	if !l2.IsNil(props.OnSuccess) {
		destinations.OnSuccess = &cfnlambda.EventInvokeConfig_OnSuccess{Destination: props.OnSuccess.BindToInvocations(c, f, DestinationTypeSuccess)}
	}
	c.l1 = cfnlambda.NewEventInvokeConfig(c, "Resource", cfnlambda.EventInvokeConfigProps{
		FunctionName:             f.Name(),
		Qualifier:                cmp.Or(props.Qualifier, latest),
		DestinationConfig:        l2.Optional(destinations),
		MaximumEventAgeInSeconds: l2.Span{Unit: time.Second, Least: time.Minute, Most: 6 * time.Hour}.Unless0(c, "MaxEventAge", props.MaxEventAge),
		MaximumRetryAttempts:     props.RetryAttempts,
	})
	return c
}

// L1 returns the CloudFormation resource.
func (c *EventInvokeConfig) L1() *cfnlambda.EventInvokeConfig { return c.l1 }

// ConfigureAsyncInvoke says how asynchronous invocations are handled. That can be done
// once, here or in the props.
func (f *invocable) ConfigureAsyncInvoke(options EventInvokeConfigOptions) {
	const id = "EventInvokeConfig"
	if f.Node().Child(id) != nil {
		l2.Fail(f.self, "asynchronous invocations are configured twice", "Set OnSuccess, OnFailure, MaxEventAge and RetryAttempts in one place.")
		return
	}
	NewEventInvokeConfig(f.self, id, EventInvokeConfigProps{Function: cmp.Or(f.parent, f.self), Qualifier: f.qualifier,
		OnSuccess: options.OnSuccess, OnFailure: options.OnFailure, MaxEventAge: options.MaxEventAge, RetryAttempts: options.RetryAttempts})
}

func (f *invocable) configureAsyncInvokeIfSet(o EventInvokeConfigOptions) {
	if o.OnSuccess != nil || o.OnFailure != nil || o.MaxEventAge != 0 || o.RetryAttempts != nil {
		f.ConfigureAsyncInvoke(o)
	}
}
