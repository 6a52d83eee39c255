package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// KinesisStreamProps configures [NewKinesisStream].
type KinesisStreamProps struct {
	// Message is the whole event if zero.
	Message events.RuleTargetInput
	// PartitionKeyPath, such as "$.detail.id", picks the shard. If empty, the event's ID does.
	PartitionKeyPath string
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// KinesisStream is a target that writes to a stream.
type KinesisStream struct {
	stream *kinesis.Stream
	props  KinesisStreamProps
}

// NewKinesisStream returns a target that writes to a stream.
func NewKinesisStream(stream *kinesis.Stream, props KinesisStreamProps) *KinesisStream {
	return &KinesisStream{stream, props}
}

// BindToRule lets a role write to the stream. As in aws-cdk-lib, the policy of a
// DeadLetterQueue is left to you, and a warning says so.
func (t *KinesisStream) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's stream", t.stream) {
		return events.RuleTargetConfig{}
	}
	if t.props.DeadLetterQueue != nil {
		warnOfClosedQueue(rule, t.props.DeadLetterQueue)
	}
	config := delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.describe(rule, t.stream, t.stream.ARN(), t.props.Message)
	config.Role = events.TargetRole(t.stream)
	t.stream.GrantWrite(config.Role)
	config.KinesisParameters = l2.Optional(cfnevents.Rule_KinesisParameters{PartitionKeyPath: t.props.PartitionKeyPath})
	return config
}
