package eventstargets_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	targets "github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	rule := events.NewRule(stack, "Hourly", events.RuleProps{Schedule: events.ScheduleRate(time.Hour)})
	rule.AddTarget(targets.NewSQSQueue(sqs.NewQueue(stack, "Jobs", sqs.QueueProps{}), targets.SQSQueueProps{
		Message: events.RuleTargetInputFromText("sweep at " + events.EventFieldTime),
	}))
	fmt.Println(rule.L1().Props.Targets[0].InputTransformer.InputPathsMap)
	// Output: map[time:$.time]
}

func TestRefusals(t *testing.T) {
	for words, props := range map[string]func(far *sqs.Queue) (*sqs.Queue, targets.SQSQueueProps){
		"queue is required":          func(*sqs.Queue) (*sqs.Queue, targets.SQSQueueProps) { return nil, targets.SQSQueueProps{} },
		"than the stack that import": func(q *sqs.Queue) (*sqs.Queue, targets.SQSQueueProps) { return q, targets.SQSQueueProps{} },
		"in the rule's region": func(q *sqs.Queue) (*sqs.Queue, targets.SQSQueueProps) {
			return q, targets.SQSQueueProps{DeadLetterQueue: q}
		},
		"RetryAttempts is 186": func(q *sqs.Queue) (*sqs.Queue, targets.SQSQueueProps) {
			return q, targets.SQSQueueProps{RetryAttempts: new(186)}
		},
		"MaxEventAge is 1s": func(q *sqs.Queue) (*sqs.Queue, targets.SQSQueueProps) {
			return q, targets.SQSQueueProps{MaxEventAge: time.Second}
		},
	} {
		t.Run(words, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
			target := targets.NewSQSQueue(props(sqs.QueueFromARN(stack, "Far", "arn:aws:sqs:us-east-1:111122223333:far")))
			events.NewRule(stack, "Rule", events.RuleProps{Schedule: events.ScheduleRate(time.Hour), Targets: []events.RuleTarget{target}})
			cdktest.ExpectError(t, stack, words)
		})
	}
}
