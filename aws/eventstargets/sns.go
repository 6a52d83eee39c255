package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

// SNSTopicProps configures [NewSNSTopic].
type SNSTopicProps struct {
	// Message is the whole event if zero.
	Message events.RuleTargetInput
	// AuthorizeUsingRole publishes through a role. Otherwise the topic's policy admits
	// EventBridge. If nil, it is true where there is a Role.
	AuthorizeUsingRole *bool
	// Role is given the permission. If nil, AuthorizeUsingRole adds one.
	Role *iam.Role
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// SNSTopic is a target that publishes to a topic.
type SNSTopic struct {
	topic *sns.Topic
	props SNSTopicProps
}

// NewSNSTopic returns a target that publishes to a topic.
func NewSNSTopic(topic *sns.Topic, props SNSTopicProps) *SNSTopic {
	return &SNSTopic{topic, props}
}

// BindToRule lets EventBridge publish to the topic.
func (t *SNSTopic) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's topic", t.topic) {
		return events.RuleTargetConfig{}
	}
	var role *iam.Role
	switch {
	case l2.Or(t.props.AuthorizeUsingRole, t.props.Role != nil):
		role = roleOr(t.props.Role, rule)
		t.topic.GrantPublish(role)
	case t.props.Role != nil:
		l2.Fail(rule, "Role is set, but AuthorizeUsingRole is false", "Leave one of them out.")
	default:
		t.topic.GrantPublish(service)
	}
	config := delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.config(rule, t.topic, t.topic.ARN(), t.props.Message)
	config.Role = role
	return config
}
