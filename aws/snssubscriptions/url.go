package snssubscriptions

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// URLSubscriptionProps configures a [URLSubscription].
type URLSubscriptionProps struct {
	// Protocol is required if the URL holds a token. Otherwise the URL's scheme decides.
	Protocol sns.SubscriptionProtocol
	// RawMessageDelivery sends the message without SNS's JSON around it.
	RawMessageDelivery *bool
	// DeliveryPolicy tunes retries and their rate. If nil, there are 3, 20 seconds apart.
	DeliveryPolicy *sns.DeliveryPolicy
	// FilterPolicy picks messages by their attributes. If nil, all are delivered.
	FilterPolicy map[string]sns.SubscriptionFilter
	// FilterPolicyWithMessageBody picks messages by their JSON body, in place of FilterPolicy.
	FilterPolicyWithMessageBody map[string]sns.FilterOrPolicy
	// DeadLetterQueue takes what cannot be delivered. If nil, such messages are lost.
	DeadLetterQueue *sqs.Queue
}

// URLSubscription posts messages to a URL, once its server has confirmed.
type URLSubscription struct {
	url   string
	props URLSubscriptionProps
}

// NewURLSubscription returns a subscriber.
func NewURLSubscription(url string, props URLSubscriptionProps) *URLSubscription {
	return &URLSubscription{url, props}
}

// BindToTopic describes the subscription.
func (s *URLSubscription) BindToTopic(topic *sns.Topic) sns.TopicSubscriptionConfig {
	return sns.TopicSubscriptionConfig{SubscriberID: s.url, Props: sns.SubscriptionProps{
		Protocol:                    s.protocol(topic),
		Endpoint:                    s.url,
		RawMessageDelivery:          s.props.RawMessageDelivery,
		DeliveryPolicy:              s.props.DeliveryPolicy,
		FilterPolicy:                s.props.FilterPolicy,
		FilterPolicyWithMessageBody: s.props.FilterPolicyWithMessageBody,
		DeadLetterQueue:             s.props.DeadLetterQueue,
	}}
}

// protocol keeps the URL out of its messages, since one may hold a password.
func (s *URLSubscription) protocol(topic *sns.Topic) sns.SubscriptionProtocol {
	switch {
	case cdk.IsUnresolved(s.url):
		if s.props.Protocol != "" {
			return s.props.Protocol
		}
		l2.Fail(topic, "a subscription's URL is not known until deployment, and Protocol is not set", "Set Protocol.")
	case strings.HasPrefix(s.url, "http://"):
		return sns.SubscriptionProtocolHTTP
	case !strings.HasPrefix(s.url, "https://"):
		l2.Fail(topic, "a subscription's URL has no scheme that SNS can post to", "Begin it with https:// or http://.")
	}
	return sns.SubscriptionProtocolHTTPS
}
