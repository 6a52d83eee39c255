package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

const flagQueueSameAccount = "@aws-cdk/aws-events:eventsTargetQueueSameAccount"

// SQSQueueProps configures [NewSQSQueue].
type SQSQueueProps struct {
	// Message is the whole event if zero.
	Message events.RuleTargetInput
	// MessageGroupID is needed by a FIFO queue.
	MessageGroupID string
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// SQSQueue is a target that sends to a queue.
type SQSQueue struct {
	queue *sqs.Queue
	props SQSQueueProps
}

// NewSQSQueue returns a target that sends to a queue.
func NewSQSQueue(queue *sqs.Queue, props SQSQueueProps) *SQSQueue {
	return &SQSQueue{queue, props}
}

// BindToRule lets the rule send to the queue. A queue with a KMS key admits the
// whole account's rules, since a key that named the rule would make a cycle.
func (t *SQSQueue) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's queue", t.queue) {
		return events.RuleTargetConfig{}
	}
	sender := iam.PrincipalWithConditions{Principal: service}
	if t.queue.EncryptionMasterKey() == nil {
		sender.Conditions = from(rule)
	} else if cdk.FeatureEnabled(t.queue, flagQueueSameAccount) {
		sender.Conditions = iam.Conditions{"StringEquals": {"aws:SourceAccount": rule.Env().Account}}
	}
	t.queue.GrantSendMessages(sender)
	config := delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.config(rule, t.queue, t.queue.ARN(), t.props.Message)
	config.SQSParameters = l2.Optional(cfnevents.Rule_SqsParameters{MessageGroupId: t.props.MessageGroupID})
	return config
}
