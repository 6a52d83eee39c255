package sns

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

// SubscriptionProtocol is how messages reach a subscriber.
type SubscriptionProtocol string

// The protocols.
const (
	SubscriptionProtocolHTTP        SubscriptionProtocol = "http"
	SubscriptionProtocolHTTPS       SubscriptionProtocol = "https"
	SubscriptionProtocolEmail       SubscriptionProtocol = "email"
	SubscriptionProtocolEmailJSON   SubscriptionProtocol = "email-json"
	SubscriptionProtocolSMS         SubscriptionProtocol = "sms"
	SubscriptionProtocolSQS         SubscriptionProtocol = "sqs"
	SubscriptionProtocolApplication SubscriptionProtocol = "application"
	SubscriptionProtocolLambda      SubscriptionProtocol = "lambda"
	SubscriptionProtocolFirehose    SubscriptionProtocol = "firehose"
)

func (p SubscriptionProtocol) isHTTP() bool {
	return p == SubscriptionProtocolHTTP || p == SubscriptionProtocolHTTPS
}

// SubscriptionProps configures a [Subscription].
type SubscriptionProps struct {
	// Topic is required.
	Topic *Topic
	// Protocol is required.
	Protocol SubscriptionProtocol
	// Endpoint is the subscriber's ARN, URL, address or number. It is required.
	Endpoint string
	// RawMessageDelivery sends the message without SNS's JSON around it. It is for HTTP, SQS and Firehose.
	RawMessageDelivery *bool
	// FilterPolicy picks messages by up to 5 of their attributes. If nil, all are delivered.
	FilterPolicy map[string]SubscriptionFilter
	// FilterPolicyWithMessageBody picks messages by their JSON body, in place of FilterPolicy.
	FilterPolicyWithMessageBody map[string]FilterOrPolicy
	// Region is the topic's region. If empty, it is that of the subscription's stack.
	Region string
	// DeadLetterQueue takes what cannot be delivered, and SNS is allowed to send to it.
	// If nil, such messages are lost.
	DeadLetterQueue *sqs.Queue
	// SubscriptionRoleARN is the role that writes to Firehose, which requires it.
	SubscriptionRoleARN string
	// DeliveryPolicy tunes deliveries over HTTP. If nil, there are 3 retries, 20 seconds apart.
	DeliveryPolicy *DeliveryPolicy
}

// Subscription sends a topic's messages to one endpoint. It gives SNS no access to the
// endpoint; [Topic.AddSubscription] does.
type Subscription struct {
	cdk.Construct
	l1              *cfnsns.Subscription
	deadLetterQueue *sqs.Queue
}

// NewSubscription adds a subscription.
func NewSubscription(scope cdk.Scope, id string, props SubscriptionProps) *Subscription {
	s := &Subscription{deadLetterQueue: props.DeadLetterQueue}
	cdk.Register(s, scope, id)
	l2.Required(s, "Endpoint", props.Endpoint)
	s.checkProtocol(props)
	l1 := cfnsns.SubscriptionProps{
		Protocol:            string(props.Protocol),
		Endpoint:            props.Endpoint,
		RawMessageDelivery:  props.RawMessageDelivery,
		Region:              props.Region,
		SubscriptionRoleArn: props.SubscriptionRoleARN,
		DeliveryPolicy:      props.DeliveryPolicy.render(s),
	}
	l2.NotBoth(s, "FilterPolicy", props.FilterPolicy != nil, "FilterPolicyWithMessageBody", props.FilterPolicyWithMessageBody != nil)
	if props.FilterPolicy != nil {
		l1.FilterPolicy = renderFilterPolicy(s, "FilterPolicy", props.FilterPolicy)
	}
	if props.FilterPolicyWithMessageBody != nil {
		l1.FilterPolicy, l1.FilterPolicyScope = renderFilterPolicy(s, "FilterPolicyWithMessageBody", props.FilterPolicyWithMessageBody), "MessageBody"
	}
	if l2.Required(s, "Topic", props.Topic) {
		l1.TopicArn = props.Topic.arn
	}
	if dead := s.deadLetterQueue; dead != nil {
		l1.RedrivePolicy = cdk.Object{{Key: "deadLetterTargetArn", Value: dead.ARN()}}
		dead.AddToResourcePolicy(iam.PolicyStatement{
			Actions:    []string{"sqs:SendMessage"},
			Resources:  []string{dead.ARN()},
			Principals: []iam.Principal{iam.ServicePrincipal("sns.amazonaws.com")},
			Conditions: iam.Conditions{"ArnEquals": {"aws:SourceArn": l1.TopicArn}},
		})
	}
	s.l1 = cfnsns.NewSubscription(s, "Resource", l1)
	return s
}

func (s *Subscription) checkProtocol(props SubscriptionProps) {
	p := props.Protocol
	if !l2.Required(s, "Protocol", p) || cdk.IsUnresolved(string(p)) {
		return
	}
	l2.OneOf(s, "Protocol", p, SubscriptionProtocolHTTP, SubscriptionProtocolHTTPS, SubscriptionProtocolEmail, SubscriptionProtocolEmailJSON,
		SubscriptionProtocolSMS, SubscriptionProtocolSQS, SubscriptionProtocolApplication, SubscriptionProtocolLambda, SubscriptionProtocolFirehose)
	if l2.Or(props.RawMessageDelivery, false) && !p.isHTTP() && p != SubscriptionProtocolSQS && p != SubscriptionProtocolFirehose {
		l2.Fail(s, fmt.Sprintf("RawMessageDelivery cannot go with the protocol %q", p), "Leave it out: it is for HTTP, HTTPS, SQS and Firehose.")
	}
	if props.DeliveryPolicy != nil && !p.isHTTP() {
		l2.Fail(s, fmt.Sprintf("DeliveryPolicy cannot go with the protocol %q", p), "Leave it out: it is for HTTP and HTTPS.")
	}
	if p == SubscriptionProtocolFirehose {
		l2.Required(s, "SubscriptionRoleARN", props.SubscriptionRoleARN)
	}
}

// L1 returns the CloudFormation resource.
func (s *Subscription) L1() *cfnsns.Subscription { return s.l1 }

// DeadLetterQueue returns the queue for what cannot be delivered, or nil.
func (s *Subscription) DeadLetterQueue() *sqs.Queue { return s.deadLetterQueue }

// ApplyRemovalPolicy says what becomes of the subscription when it leaves its stack.
func (s *Subscription) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { s.l1.ApplyRemovalPolicy(policy) }

// TopicSubscription is a subscriber, such as those of package snssubscriptions.
type TopicSubscription interface {
	// BindToTopic gives the topic the access that it needs, and describes the subscription.
	// It reports its own mistakes.
	BindToTopic(topic *Topic) TopicSubscriptionConfig
}

// TopicSubscriptionConfig is the subscription that a [TopicSubscription] asks for.
type TopicSubscriptionConfig struct {
	// SubscriberScope holds the subscription. If nil, the topic does.
	SubscriberScope cdk.Scope
	// SubscriberID is the subscription's ID. If it is empty or a token, subscriptions are numbered.
	SubscriberID string
	// SubscriptionDependency is deployed before the subscription, unless it is nil.
	SubscriptionDependency cdk.Scope
	// Props configures the subscription. Its Topic is filled in.
	Props SubscriptionProps
}

// AddSubscription sends the topic's messages to a subscriber.
func (t *Topic) AddSubscription(subscriber TopicSubscription) *Subscription {
	var config TopicSubscriptionConfig
	if l2.Required(t, "the subscriber", subscriber) {
		config = subscriber.BindToTopic(t)
	}
	scope, id := cmp.Or[cdk.Scope](config.SubscriberScope, t), config.SubscriberID
	if id == "" || cdk.IsUnresolved(id) {
		id = nextNumberedID(scope)
	}
	config.Props.Topic = t
	s := NewSubscription(scope, id, config.Props)
	if config.SubscriptionDependency != nil {
		s.Node().AddDependency(config.SubscriptionDependency)
	}
	return s
}

func nextNumberedID(scope cdk.Scope) string {
	for n := 1; ; n++ {
		if id := "TokenSubscription:" + strconv.Itoa(n); scope.Node().Child(id) == nil {
			return id
		}
	}
}
