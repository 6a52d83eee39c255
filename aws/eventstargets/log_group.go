package eventstargets

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// LogGroupProps configures [NewCloudWatchLogGroup].
type LogGroupProps struct {
	// LogEvent is the whole event if zero.
	LogEvent LogGroupTargetInput
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// CloudWatchLogGroup is a target that writes to a log group.
type CloudWatchLogGroup struct {
	group *logs.LogGroup
	props LogGroupProps
}

// NewCloudWatchLogGroup returns a target that writes to a log group.
func NewCloudWatchLogGroup(group *logs.LogGroup, props LogGroupProps) *CloudWatchLogGroup {
	return &CloudWatchLogGroup{group, props}
}

// BindToRule adds a resource policy that lets EventBridge write to the group. An account
// has at most 10 of those in a region. As in aws-cdk-lib, the policy of a DeadLetterQueue
// is left to you, and a warning says so.
func (t *CloudWatchLogGroup) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's group", t.group) {
		return events.RuleTargetConfig{}
	}
	if t.props.DeadLetterQueue != nil {
		warnOfClosedQueue(rule, t.props.DeadLetterQueue)
	}
	addLogPolicy(rule, t.group)
	// The group's own ARN ends in ":*", which a target's must not.
	arn := cdk.StackOf(t.group).FormatARN(cdk.ARN{Service: "logs", Resource: "log-group", ResourceName: t.group.Name(), Format: cdk.ARNFormatColonResourceName})
	return delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.describe(rule, t.group, arn, t.props.LogEvent.input)
}

// LogGroupTargetInput is what a log group receives. The zero value is the whole event.
type LogGroupTargetInput struct{ input events.RuleTargetInput }

// LogGroupTargetInputOptions are the two parts of a log entry. Either may hold fields of the event.
type LogGroupTargetInputOptions struct {
	// Timestamp is the event's time if empty.
	Timestamp string
	// Message is the event's detail type if empty.
	Message string
}

// LogGroupTargetInputFromObjectV2 writes a log entry in place of the event.
func LogGroupTargetInputFromObjectV2(options LogGroupTargetInputOptions) LogGroupTargetInput {
	return LogGroupTargetInput{events.RuleTargetInputFromObject(cdk.Object{}.
		With("timestamp", cmp.Or(options.Timestamp, events.EventFieldTime)).
		With("message", cmp.Or(options.Message, events.EventFieldDetailType)))}
}
