package snssubscriptions

import (
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

// SMSSubscriptionProps configures an [SMSSubscription].
type SMSSubscriptionProps struct {
	// FilterPolicy picks messages by their attributes. If nil, all are delivered.
	FilterPolicy map[string]sns.SubscriptionFilter
	// FilterPolicyWithMessageBody picks messages by their JSON body, in place of FilterPolicy.
	FilterPolicyWithMessageBody map[string]sns.FilterOrPolicy
	// DeadLetterQueue takes what cannot be delivered. If nil, such messages are lost.
	DeadLetterQueue *sqs.Queue
}

// SMSSubscription sends messages to a phone, as text.
type SMSSubscription struct {
	number string
	props  SMSSubscriptionProps
}

// NewSMSSubscription returns a subscriber. The number begins with "+" and the country's code.
func NewSMSSubscription(number string, props SMSSubscriptionProps) *SMSSubscription {
	return &SMSSubscription{number, props}
}

// BindToTopic describes the subscription.
func (s *SMSSubscription) BindToTopic(*sns.Topic) sns.TopicSubscriptionConfig {
	return sns.TopicSubscriptionConfig{SubscriberID: s.number, Props: sns.SubscriptionProps{
		Protocol:                    sns.SubscriptionProtocolSMS,
		Endpoint:                    s.number,
		FilterPolicy:                s.props.FilterPolicy,
		FilterPolicyWithMessageBody: s.props.FilterPolicyWithMessageBody,
		DeadLetterQueue:             s.props.DeadLetterQueue,
	}}
}
