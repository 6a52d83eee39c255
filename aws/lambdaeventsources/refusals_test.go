package lambdaeventsources_test

import (
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/lambda"
	sources "github.com/cairn-cdk/cairn/aws/lambdaeventsources"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestRefusals(t *testing.T) {
	type source = func(*cdk.Stack) lambda.EventSource
	queue := func(name string, props sources.SQSEventSourceProps) source {
		return func(s *cdk.Stack) lambda.EventSource {
			return sources.NewSQSEventSource(sqs.NewQueue(s, "Q", sqs.QueueProps{QueueName: name}), props)
		}
	}
	stream := func(props sources.KinesisEventSourceProps) source {
		return func(s *cdk.Stack) lambda.EventSource {
			return sources.NewKinesisEventSource(kinesis.NewStream(s, "K", kinesis.StreamProps{}), props)
		}
	}
	just := func(e lambda.EventSource) source { return func(*cdk.Stack) lambda.EventSource { return e } }
	for want, source := range map[string]source{
		"BatchSize is 11":              queue("q", sources.SQSEventSourceProps{BatchSize: 11}),
		"FIFO":                         queue("q.fifo", sources.SQSEventSourceProps{MaxBatchingWindow: time.Second}),
		"MaxConcurrency is 1":          queue("q", sources.SQSEventSourceProps{MaxConcurrency: 1}),
		"single poller":                queue("q", sources.SQSEventSourceProps{ProvisionedPollerConfig: &lambda.ProvisionedPollerConfig{MinimumPollers: 1}}),
		"StartingPosition is required": stream(sources.KinesisEventSourceProps{}),
		"go together":                  stream(sources.KinesisEventSourceProps{StartingPosition: lambda.StartingPositionAtTimestamp}),
		"OnFailure is required":        stream(sources.KinesisEventSourceProps{StartingPosition: lambda.StartingPositionLatest, OnFailure: sources.NewSQSDLQ(nil)}),
		"queue is required":            just(sources.NewSQSEventSource(nil, sources.SQSEventSourceProps{})),
		"stream is required":           just(sources.NewKinesisEventSource(nil, sources.KinesisEventSourceProps{})),
		"table or stream":              just(sources.NewDynamoEventSource(nil, sources.DynamoEventSourceProps{})),
		"topic is required":            just(sources.NewSNSEventSource(nil, sources.SNSEventSourceProps{})),
		"bucket is required":           just(sources.NewS3EventSource(nil, sources.S3EventSourceProps{})),
		"has no stream": func(s *cdk.Stack) lambda.EventSource {
			return sources.NewDynamoEventSource(dynamodb.TableFromName(s, "T", "orders"), sources.DynamoEventSourceProps{})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			stack := cdk.NewStack(app, "S", cdk.StackProps{})
			lambda.FunctionFromName(stack, "F", "f").AddEventSource(source(stack))
			cdktest.ExpectError(t, app, want)
		})
	}
}
