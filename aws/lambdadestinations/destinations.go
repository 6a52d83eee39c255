// Package lambdadestinations holds the places that a function can send the records of its
// asynchronous invocations to, as its OnSuccess or OnFailure. Each lets the function send there.
package lambdadestinations

import (
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

type destination func(scope cdk.Scope, f lambda.Invocable, outcome lambda.DestinationType) string

func (d destination) BindToInvocations(scope cdk.Scope, f lambda.Invocable, outcome lambda.DestinationType) string {
	return d(scope, f, outcome)
}

// sendTo is the destination that needs only a grant.
func sendTo(what string, resource interface{ ARN() string }, grant func(lambda.Invocable)) lambda.Destination {
	return destination(func(scope cdk.Scope, f lambda.Invocable, _ lambda.DestinationType) string {
		if !l2.Required(scope, "the destination's "+what, resource) {
			return "missing"
		}
		grant(f)
		return resource.ARN()
	})
}

// NewSQSDestination sends the records to a standard queue.
func NewSQSDestination(queue *sqs.Queue) lambda.Destination {
	return sendTo("queue", queue, func(f lambda.Invocable) { queue.GrantSendMessages(f) })
}

// NewSNSDestination publishes the records to a standard topic.
func NewSNSDestination(topic *sns.Topic) lambda.Destination {
	return sendTo("topic", topic, func(f lambda.Invocable) { topic.GrantPublish(f) })
}

// NewS3Destination stores the records in a bucket, which the function may then read too.
// Lambda allows it only for failures.
func NewS3Destination(bucket *s3.Bucket) lambda.Destination {
	return sendTo("bucket", bucket, func(f lambda.Invocable) {
		bucket.GrantRead(f)
		bucket.GrantPut(f)
	})
}

// NewEventBridgeDestination puts the records on a bus. If that is nil, it is the default bus.
func NewEventBridgeDestination(bus *events.EventBus) lambda.Destination {
	if bus != nil {
		return sendTo("bus", bus, func(f lambda.Invocable) { bus.GrantPutEventsTo(f) })
	}
	return destination(func(scope cdk.Scope, f lambda.Invocable, _ lambda.DestinationType) string {
		const id = "DefaultEventBus"
		bus, ok := scope.Node().Child(id).(*events.EventBus)
		if !ok {
			bus = events.EventBusFromARN(scope, id, cdk.StackOf(f).FormatARN(cdk.ARN{Service: "events", Resource: "event-bus", ResourceName: "default"}))
			bus.GrantPutEventsTo(f)
		}
		return bus.ARN()
	})
}

// LambdaDestinationOptions configures [NewLambdaDestination].
type LambdaDestinationOptions struct {
	// ResponseOnly passes on the response in place of the whole record, through a rule on
	// the default bus. The rule matches invocations of $LATEST only.
	ResponseOnly bool
}

// NewLambdaDestination invokes another function with the records.
func NewLambdaDestination(next lambda.Invocable, options LambdaDestinationOptions) lambda.Destination {
	if !options.ResponseOnly || l2.IsNil(next) {
		return sendTo("function", next, func(f lambda.Invocable) { next.GrantInvoke(f) })
	}
	return destination(func(scope cdk.Scope, f lambda.Invocable, outcome lambda.DestinationType) string {
		events.NewRule(scope, string(outcome), events.RuleProps{
			EventPattern: events.EventPattern{
				DetailType: []string{"Lambda Function Invocation Result - " + string(outcome)},
				Resources:  []string{f.ARN() + ":$LATEST"},
				Source:     []string{"lambda"},
			},
			Targets: []events.RuleTarget{eventstargets.NewLambdaFunction(next, eventstargets.LambdaFunctionProps{
				Event: events.RuleTargetInputFromEventPath("$.detail.responsePayload")})},
		})
		return NewEventBridgeDestination(nil).BindToInvocations(scope, f, outcome)
	})
}
