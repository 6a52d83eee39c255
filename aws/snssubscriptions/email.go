package snssubscriptions

import (
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

// EmailSubscriptionProps configures an [EmailSubscription].
type EmailSubscriptionProps struct {
	// JSON sends the whole notification as JSON, in place of the message's text.
	JSON bool
	// FilterPolicy picks messages by their attributes. If nil, all are delivered.
	FilterPolicy map[string]sns.SubscriptionFilter
	// FilterPolicyWithMessageBody picks messages by their JSON body, in place of FilterPolicy.
	FilterPolicyWithMessageBody map[string]sns.FilterOrPolicy
	// DeadLetterQueue takes what cannot be delivered. If nil, such messages are lost.
	DeadLetterQueue *sqs.Queue
}

// EmailSubscription mails messages, once the owner of the address has confirmed.
type EmailSubscription struct {
	address string
	props   EmailSubscriptionProps
}

// NewEmailSubscription returns a subscriber.
func NewEmailSubscription(address string, props EmailSubscriptionProps) *EmailSubscription {
	return &EmailSubscription{address, props}
}

// BindToTopic describes the subscription.
func (s *EmailSubscription) BindToTopic(*sns.Topic) sns.TopicSubscriptionConfig {
	protocol := sns.SubscriptionProtocolEmail
	if s.props.JSON {
		protocol = sns.SubscriptionProtocolEmailJSON
	}
	return sns.TopicSubscriptionConfig{SubscriberID: s.address, Props: sns.SubscriptionProps{
		Protocol:                    protocol,
		Endpoint:                    s.address,
		FilterPolicy:                s.props.FilterPolicy,
		FilterPolicyWithMessageBody: s.props.FilterPolicyWithMessageBody,
		DeadLetterQueue:             s.props.DeadLetterQueue,
	}}
}
