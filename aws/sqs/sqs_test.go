package sqs_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	dead := sqs.NewQueue(stack, "Dead", sqs.QueueProps{QueueName: "dead.fifo"})
	orders := sqs.NewQueue(stack, "Orders", sqs.QueueProps{
		ContentBasedDeduplication: new(true),
		DeadLetterQueue:           &sqs.DeadLetterQueue{Queue: dead, MaxReceiveCount: 5},
	})
	fmt.Println(orders.FIFO())
	// Output: true
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"FIFO is true": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{QueueName: "a", FIFO: new(true)})
		},
		"need a FIFO queue": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{FIFO: new(false), ContentBasedDeduplication: new(true)})
		},
		"VisibilityTimeout is 13h": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{VisibilityTimeout: new(13 * time.Hour)})
		},
		"MaxMessageSizeBytes is 1": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{MaxMessageSizeBytes: 1})
		},
		"DeadLetterQueue.Queue is required": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{DeadLetterQueue: &sqs.DeadLetterQueue{}})
		},
		"SourceQueues holds nil": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{RedriveAllowPolicy: &sqs.RedriveAllowPolicy{SourceQueues: []*sqs.Queue{nil}}})
		},
		"the grantee is required": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{Encryption: sqs.QueueEncryptionKMS}).GrantSendMessages(nil)
		},
		"names no principal": func(s *cdk.Stack) {
			sqs.NewQueue(s, "Q", sqs.QueueProps{}).AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"sqs:*"}})
		},
		"is no ARN": func(s *cdk.Stack) {
			sqs.QueueFromARN(s, "Q", "orders")
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
