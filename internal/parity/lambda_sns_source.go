package main

import (
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/lambdaeventsources"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-lambda-sns-source", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Sources", cdk.StackProps{})
		fn := lambda.NewFunction(stack, "Function", stubFunction())
		exists := sns.SubscriptionFilterExistsFilter()
		fn.AddEventSource(lambdaeventsources.NewSNSEventSource(sns.NewTopic(stack, "A", sns.TopicProps{}),
			lambdaeventsources.SNSEventSourceProps{FilterPolicy: map[string]sns.SubscriptionFilter{"coupon": exists}}))
		fn.AddEventSource(lambdaeventsources.NewSNSEventSource(sns.NewTopic(stack, "B", sns.TopicProps{}),
			lambdaeventsources.SNSEventSourceProps{FilterPolicyWithMessageBody: sns.Policy{"coupon": exists}}))
	})
}
