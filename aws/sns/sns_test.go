package sns_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	orders := sns.NewTopic(stack, "Orders", sns.TopicProps{TopicName: "orders", FIFO: new(true)})
	fmt.Println(orders.L1().Props.TopicName)
	// Output: orders.fifo
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"needs a FIFO topic": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{MessageRetentionPeriodInDays: 1})
		},
		"SignatureVersion is": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{SignatureVersion: "3"})
		},
		"the subscriber is required": func(s *cdk.Stack) {
			sns.NewTopic(s, "T", sns.TopicProps{}).AddSubscription(nil)
		},
		"RawMessageDelivery cannot": func(s *cdk.Stack) {
			sns.NewSubscription(s, "Sub", sns.SubscriptionProps{Topic: sns.NewTopic(s, "T", sns.TopicProps{}), Endpoint: "e",
				Protocol: "email", RawMessageDelivery: new(true)})
		},
		"SubscriptionRoleARN is required": func(s *cdk.Stack) {
			sns.NewSubscription(s, "Sub", sns.SubscriptionProps{Topic: sns.NewTopic(s, "T", sns.TopicProps{}), Endpoint: "e",
				Protocol: "firehose"})
		},
		"DeliveryPolicy cannot": func(s *cdk.Stack) {
			sns.NewSubscription(s, "Sub", sns.SubscriptionProps{Topic: sns.NewTopic(s, "T", sns.TopicProps{}), Endpoint: "e",
				Protocol: "sqs", DeliveryPolicy: &sns.DeliveryPolicy{}})
		},
		"152 combinations": func(s *cdk.Stack) {
			sns.NewSubscription(s, "Sub", sns.SubscriptionProps{Topic: sns.NewTopic(s, "T", sns.TopicProps{}), Endpoint: "e",
				Protocol: "sqs", FilterPolicyWithMessageBody: sns.Policy{"a": sns.Policy{"b": slices.Repeat(sns.SubscriptionFilter{"x"}, 76)}}})
		},
		"no conditions": func(s *cdk.Stack) {
			sns.NewSubscription(s, "Sub", sns.SubscriptionProps{Topic: sns.NewTopic(s, "T", sns.TopicProps{}), Endpoint: "e",
				Protocol: "sqs", FilterPolicyWithMessageBody: sns.Policy{"a": nil}})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
