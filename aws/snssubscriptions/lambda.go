package snssubscriptions

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaSubscriptionProps configures a [LambdaSubscription].
type LambdaSubscriptionProps struct {
	// FilterPolicy picks messages by their attributes. If nil, all are delivered.
	FilterPolicy map[string]sns.SubscriptionFilter
	// FilterPolicyWithMessageBody picks messages by their JSON body, in place of FilterPolicy.
	FilterPolicyWithMessageBody map[string]sns.FilterOrPolicy
	// DeadLetterQueue takes what cannot be delivered. If nil, such messages are lost.
	DeadLetterQueue *sqs.Queue
}

// LambdaSubscription invokes a function with each message. The subscription goes in the function's stack.
type LambdaSubscription struct {
	function lambda.Invocable
	props    LambdaSubscriptionProps
}

// NewLambdaSubscription returns a subscriber.
func NewLambdaSubscription(function lambda.Invocable, props LambdaSubscriptionProps) *LambdaSubscription {
	return &LambdaSubscription{function, props}
}

// BindToTopic lets the topic invoke the function.
func (s *LambdaSubscription) BindToTopic(topic *sns.Topic) sns.TopicSubscriptionConfig {
	config := sns.TopicSubscriptionConfig{Props: sns.SubscriptionProps{
		Protocol:                    sns.SubscriptionProtocolLambda,
		FilterPolicy:                s.props.FilterPolicy,
		FilterPolicyWithMessageBody: s.props.FilterPolicyWithMessageBody,
		DeadLetterQueue:             s.props.DeadLetterQueue,
	}}
	if l2.IsNil(s.function) {
		return config // The subscription reports its missing endpoint.
	}
	s.function.AddPermission("AllowInvoke:"+cdk.UniqueID(topic), lambda.Permission{Principal: snsService, SourceARN: topic.ARN()})
	config.SubscriberScope, config.SubscriberID = s.function, topic.Node().ID()
	config.Props.Endpoint, config.Props.Region = s.function.ARN(), topicRegion(topic, s.function)
	orderStacks(topic, s.function)
	return config
}
