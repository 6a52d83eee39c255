package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/lambdaeventsources"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/s3notifications"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("app-ingest-stages", func(app *cdk.App, _ string) {
		ingestStage(app, "Dev", "111122223333", cdk.RemovalPolicyDestroy)
		ingestStage(app, "Prod", "444455556666", cdk.RemovalPolicyRetain)
	})
}

func ingestStage(app *cdk.App, id, account string, policy cdk.RemovalPolicy) {
	stage := cdk.NewStage(app, id, cdk.StageProps{Env: cdk.Environment{Account: account, Region: "eu-west-1"}})
	data := cdk.NewStack(stage, "Data", cdk.StackProps{})
	bucket := s3.NewBucket(data, "Uploads", s3.BucketProps{RemovalPolicy: policy})
	bus := events.NewEventBus(data, "Bus", events.EventBusProps{})

	work := cdk.NewStack(stage, "Work", cdk.StackProps{})
	queue, parse := ingestWorker(work, "Parse")
	s3.BucketFromARN(work, "Uploads", bucket.ARN()).
		AddEventNotification(s3.EventTypeObjectCreated, s3notifications.NewSQSDestination(queue), s3.NotificationKeyFilter{Prefix: "in/"})
	bucket.GrantRead(parse, "in/*")
	bus.GrantPutEventsTo(parse)
	index, _ := ingestWorker(work, "Index")
	events.NewRule(work, "Parsed", events.RuleProps{
		EventBus:     bus,
		EventPattern: events.EventPattern{DetailType: []string{"Parsed"}},
		Targets:      []events.RuleTarget{eventstargets.NewSQSQueue(index, eventstargets.SQSQueueProps{})},
	})
}

func ingestWorker(stack *cdk.Stack, id string) (*sqs.Queue, *lambda.Function) {
	scope := cdk.NewConstruct(stack, id)
	queue := sqs.NewQueue(scope, "Queue", sqs.QueueProps{
		VisibilityTimeout: new(3 * time.Minute),
		DeadLetterQueue:   &sqs.DeadLetterQueue{Queue: sqs.NewQueue(scope, "Dead", sqs.QueueProps{}), MaxReceiveCount: 3},
	})
	props := stubFunction()
	props.Timeout = 30 * time.Second
	props.Events = []lambda.EventSource{lambdaeventsources.NewSQSEventSource(queue, lambdaeventsources.SQSEventSourceProps{})}
	return queue, lambda.NewFunction(scope, "Function", props)
}
