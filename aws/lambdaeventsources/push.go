package lambdaeventsources

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/s3notifications"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/snssubscriptions"
	"github.com/cairn-cdk/cairn/cdk"
)

// push is a source that invokes the function itself, with no mapping.
type push func(target lambda.Invocable)

func (p push) BindToFunction(target lambda.Invocable) { p(target) }

// SNSEventSourceProps configures [NewSNSEventSource].
type SNSEventSourceProps = snssubscriptions.LambdaSubscriptionProps

// NewSNSEventSource subscribes a function to a topic.
func NewSNSEventSource(topic *sns.Topic, props SNSEventSourceProps) lambda.EventSource {
	return push(func(target lambda.Invocable) {
		if l2.Required(target, "the event source's topic", topic) {
			topic.AddSubscription(snssubscriptions.NewLambdaSubscription(target, props))
		}
	})
}

// S3EventSourceProps configures [NewS3EventSource].
type S3EventSourceProps struct {
	// Events are what the function is told of. One is required.
	Events []s3.EventType
	// Filters must all match an object's key.
	Filters []s3.NotificationKeyFilter
}

// NewS3EventSource has a bucket, of this app or imported, notify a function.
func NewS3EventSource(bucket *s3.Bucket, props S3EventSourceProps) lambda.EventSource {
	return push(func(target lambda.Invocable) {
		if l2.Required(target, "the event source's bucket", bucket) && l2.Required(target, "the event source's Events", props.Events) {
			for _, event := range props.Events {
				bucket.AddEventNotification(event, s3notifications.NewLambdaDestination(target), props.Filters...)
			}
		}
	})
}

// NewS3EventSourceV2 is [NewS3EventSource], under the CDK's other name for it.
func NewS3EventSourceV2(bucket *s3.Bucket, props S3EventSourceProps) lambda.EventSource {
	return NewS3EventSource(bucket, props)
}

// NewAPIEventSource serves a method and path from a function, in a REST API that all such sources of the function share.
func NewAPIEventSource(method, path string, options apigateway.MethodOptions) lambda.EventSource {
	return push(func(target lambda.Invocable) {
		if !strings.HasPrefix(path, "/") {
			l2.Fail(target, `the event source's path is "`+path+`"`, "Begin it with a slash.")
			return
		}
		stack, id := cdk.StackOf(target), cdk.UniqueID(target)+":ApiEventSourceA7A86A4F"
		api, ok := stack.Node().Child(id).(*apigateway.RestAPI)
		if !ok {
			api = apigateway.NewRestAPI(stack, id, apigateway.RestAPIProps{DefaultIntegration: apigateway.NewLambdaIntegration(target, apigateway.LambdaIntegrationOptions{})})
		}
		api.Root().ResourceForPath(path).AddMethod(method, nil, options)
	})
}
