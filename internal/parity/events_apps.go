package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	targets "github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/snssubscriptions"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-events", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Events", cdk.StackProps{})
		fn := lambda.NewFunction(stack, "Handler", stubFunction())
		queue := sqs.NewQueue(stack, "Queue", sqs.QueueProps{})
		events.NewRule(stack, "Nightly", events.RuleProps{
			Schedule: events.ScheduleCron(events.CronOptions{Minute: "30", Hour: "2", WeekDay: "MON-FRI"}),
			Targets: []events.RuleTarget{targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{
				Event:         events.RuleTargetInputFromObject(cdk.Object{}.With("task", "sweep").With("queue", queue.URL())),
				RetryAttempts: new(2), DeadLetterQueue: sqs.NewQueue(stack, "Missed", sqs.QueueProps{}),
			})},
		})
		events.NewRule(stack, "Often", events.RuleProps{Schedule: events.ScheduleRate(60 * time.Minute), Enabled: new(false)}).
			AddTarget(targets.NewSQSQueue(queue, targets.SQSQueueProps{}))

		bus := events.NewEventBus(stack, "Bus", events.EventBusProps{})
		bus.Archive("Archive", events.BaseArchiveProps{EventPattern: events.EventPattern{Source: []string{"shop"}}, Retention: 30 * 24 * time.Hour})
		bus.GrantPutEventsTo(fn)
		large := events.NewRule(stack, "LargeOrders", events.RuleProps{
			EventBus: bus, EventPattern: events.EventPattern{Source: []string{"shop"}, Detail: map[string]any{"total": events.MatchGreaterThan(100)}},
		})
		large.AddEventPattern(events.EventPattern{DetailType: []string{"OrderPlaced"}, Detail: map[string]any{"country": events.MatchAnythingBut("XX")}})
		id := events.EventFieldFromPath("$.detail.id")
		large.AddTarget(targets.NewSNSTopic(sns.NewTopic(stack, "Sales", sns.TopicProps{}), targets.SNSTopicProps{Message: events.RuleTargetInputFromText("Order " + id + " came in")}))
		large.AddTarget(targets.NewSQSQueue(queue, targets.SQSQueueProps{Message: events.RuleTargetInputFromObject(map[string]any{"id": id, "note": "at " + events.EventFieldTime})}))
		large.AddTarget(targets.NewEventBus(events.EventBusFromARN(stack, "Central", "arn:aws:events:us-east-1:444455556666:event-bus/central"), targets.EventBusProps{}))
	})

	register("legacy-messaging", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Messaging", cdk.StackProps{})
		key := kms.NewKey(stack, "Key", kms.KeyProps{})
		alias := key.AddAlias("messaging")
		queue := sqs.NewQueue(stack, "Inbox", sqs.QueueProps{EncryptionMasterKey: key})
		sns.NewTopic(stack, "News", sns.TopicProps{}).AddSubscription(snssubscriptions.NewSQSSubscription(queue, snssubscriptions.SQSSubscriptionProps{}))
		events.NewRule(stack, "Tick", events.RuleProps{Schedule: events.ScheduleRate(24 * time.Hour), Targets: []events.RuleTarget{targets.NewSQSQueue(queue, targets.SQSQueueProps{})}})
		queue.GrantConsumeMessages(iam.RoleFromName(stack, "Poller", "poller"))
		relay := stubFunction()
		relay.Environment = map[string]string{"KEY": alias.AliasName(), "TOKEN": cdk.SecretFromSecretsManager("relay/token", cdk.SecretsManagerOptions{}).String()}
		lambda.NewFunction(stack, "Relay", relay)
	})
}
