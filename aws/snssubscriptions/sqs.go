package snssubscriptions

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

const flagRestrictDecryption = "@aws-cdk/aws-sns-subscriptions:restrictSqsDescryption"

// SQSSubscriptionProps configures an [SQSSubscription].
type SQSSubscriptionProps struct {
	// RawMessageDelivery sends the message without SNS's JSON around it.
	RawMessageDelivery *bool
	// FilterPolicy picks messages by their attributes. If nil, all are delivered.
	FilterPolicy map[string]sns.SubscriptionFilter
	// FilterPolicyWithMessageBody picks messages by their JSON body, in place of FilterPolicy.
	FilterPolicyWithMessageBody map[string]sns.FilterOrPolicy
	// DeadLetterQueue takes what cannot be delivered. If nil, such messages are lost.
	DeadLetterQueue *sqs.Queue
}

// SQSSubscription sends messages to a queue. The subscription goes in the queue's stack.
type SQSSubscription struct {
	queue *sqs.Queue
	props SQSSubscriptionProps
}

// NewSQSSubscription returns a subscriber. The policies of an imported queue and its key
// cannot be changed, and must already let SNS in.
func NewSQSSubscription(queue *sqs.Queue, props SQSSubscriptionProps) *SQSSubscription {
	return &SQSSubscription{queue, props}
}

// BindToTopic lets the topic send to the queue, and use the queue's key.
func (s *SQSSubscription) BindToTopic(topic *sns.Topic) sns.TopicSubscriptionConfig {
	config := sns.TopicSubscriptionConfig{Props: sns.SubscriptionProps{
		Protocol:                    sns.SubscriptionProtocolSQS,
		RawMessageDelivery:          s.props.RawMessageDelivery,
		FilterPolicy:                s.props.FilterPolicy,
		FilterPolicyWithMessageBody: s.props.FilterPolicyWithMessageBody,
		DeadLetterQueue:             s.props.DeadLetterQueue,
	}}
	if s.queue == nil {
		return config // The subscription reports its missing endpoint.
	}
	for _, queue := range []*sqs.Queue{s.queue, s.props.DeadLetterQueue} {
		if queue != nil && queue.EncryptionType() == sqs.QueueEncryptionKMSManaged {
			l2.Fail(queue, "SNS cannot send to a queue that has QueueEncryptionKMSManaged, since that key's policy cannot be changed",
				"Use QueueEncryptionKMS or QueueEncryptionSQSManaged.")
		}
	}
	config.SubscriberScope, config.SubscriberID = s.queue, cdk.UniqueID(topic)
	config.Props.Endpoint, config.Props.Region = s.queue.ARN(), topicRegion(topic, s.queue)
	config.SubscriptionDependency = s.admit(topic)
	orderStacks(topic, s.queue)
	return config
}

// admit returns the queue's policy, or nil if it is imported.
func (s *SQSSubscription) admit(topic *sns.Topic) cdk.Scope {
	principals := []iam.Principal{deliverer(topic.Env().Region, s.queue.Env().Region)}
	fromTopic := iam.Conditions{"ArnEquals": {"aws:SourceArn": topic.ARN()}}
	result := s.queue.AddToResourcePolicy(iam.PolicyStatement{
		Actions: []string{"sqs:SendMessage"}, Resources: []string{s.queue.ARN()}, Principals: principals, Conditions: fromTopic,
	})
	if key := s.queue.EncryptionMasterKey(); key != nil {
		use := iam.PolicyStatement{Actions: []string{"kms:Decrypt", "kms:GenerateDataKey"}, Resources: []string{"*"}, Principals: principals}
		if cdk.FeatureEnabled(topic, flagRestrictDecryption) {
			use.Conditions = fromTopic
		}
		key.AddToResourcePolicy(use)
	}
	return result.Policy
}
