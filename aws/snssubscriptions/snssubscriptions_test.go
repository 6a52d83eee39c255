package snssubscriptions_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/snssubscriptions"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	orders := sns.NewTopic(stack, "Orders", sns.TopicProps{})
	subscription := orders.AddSubscription(snssubscriptions.NewEmailSubscription("ops@example.com", snssubscriptions.EmailSubscriptionProps{}))
	fmt.Println(subscription.Node().Path())
	// Output: Shop/Orders/ops@example.com
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"SNS cannot send": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{}).AddSubscription(
				snssubscriptions.NewSQSSubscription(sqs.NewQueue(s, "Q", sqs.QueueProps{Encryption: sqs.QueueEncryptionKMSManaged}), snssubscriptions.SQSSubscriptionProps{}))
		},
		"Endpoint is required": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{}).AddSubscription(
				snssubscriptions.NewLambdaSubscription(nil, snssubscriptions.LambdaSubscriptionProps{}))
		},
		"has no scheme": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{}).AddSubscription(
				snssubscriptions.NewURLSubscription("ftp://example.com", snssubscriptions.URLSubscriptionProps{}))
		},
		"Protocol is not set": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{}).AddSubscription(
				snssubscriptions.NewURLSubscription(cdk.FnImportValue("Url"), snssubscriptions.URLSubscriptionProps{}))
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}

// aws-cdk-lib drops this prop, so no parity case can hold it.
func TestSMSKeepsItsDeadLetterQueue(t *testing.T) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	const arn = "arn:aws:sqs:eu-west-1:111122223333:dead"
	sns.NewTopic(stack, "T", sns.TopicProps{}).AddSubscription(
		snssubscriptions.NewSMSSubscription("+15555550100", snssubscriptions.SMSSubscriptionProps{DeadLetterQueue: sqs.QueueFromARN(stack, "Dead", arn)}))
	cdktest.FromStack(t, stack).HasResourceProperties("AWS::SNS::Subscription", map[string]any{"RedrivePolicy": map[string]any{"deadLetterTargetArn": arn}})
}
