package stepfunctionstasks

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// SQSSendMessageProps configures an [SQSSendMessage].
type SQSSendMessageProps struct {
	// Queue and MessageBody are required.
	Queue       *sqs.Queue
	MessageBody stepfunctions.TaskInput
	// Delay hides the message at first, in whole seconds up to 15 minutes. If nil, it is the queue's.
	Delay *time.Duration
	// MessageGroupID and MessageDeduplicationID are for FIFO queues.
	MessageGroupID, MessageDeduplicationID string
	// IntegrationPattern may be to wait for a task token, which must then be in what is
	// sent. If empty, the task waits for the answer to its call.
	IntegrationPattern stepfunctions.IntegrationPattern

	// The rest are as in [stepfunctions.TaskStateBaseProps].
	StateName, Comment                string
	QueryLanguage                     stepfunctions.QueryLanguage
	InputPath, OutputPath, ResultPath string
	ResultSelector, Assign            cdk.Object
	Outputs                           any
	TaskTimeout, HeartbeatTimeout     stepfunctions.Timeout
	Credentials                       stepfunctions.Credentials
}

// SQSSendMessage is a task that sends a message to a queue.
type SQSSendMessage struct{ stepfunctions.TaskStateBase }

// NewSQSSendMessage adds the task.
func NewSQSSendMessage(scope cdk.Scope, id string, props SQSSendMessageProps) *SQSSendMessage {
	t := &SQSSendMessage{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// SQSSendMessageJSONata is [NewSQSSendMessage] for a state that speaks JSONata.
func SQSSendMessageJSONata(scope cdk.Scope, id string, props SQSSendMessageProps) *SQSSendMessage {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewSQSSendMessage(scope, id, props)
}

func (p SQSSendMessageProps) config(t *SQSSendMessage) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "sqs:sendMessage", p.IntegrationPattern, waitForTaskToken)
	if !l2.Required(t, "Queue", p.Queue) || !l2.Required(t, "MessageBody", p.MessageBody.Type()) {
		return c
	}
	needToken(t, p.IntegrationPattern, "MessageBody", p.MessageBody.Value())
	c.Policies = append(c.Policies, allow(p.Queue.ARN(), "sqs:SendMessage"))
	if key := p.Queue.EncryptionMasterKey(); key != nil {
		c.Policies = append(c.Policies, allow(key.ARN(), "kms:Decrypt", "kms:GenerateDataKey*"))
	}
	c.Parameters = asl.Fields("QueueUrl", p.Queue.URL(), "MessageBody", p.MessageBody.Value(),
		"DelaySeconds", l2.Span{Unit: time.Second, Most: 15 * time.Minute}.UnlessNil(t, "Delay", p.Delay),
		"MessageDeduplicationId", p.MessageDeduplicationID, "MessageGroupId", p.MessageGroupID)
	return c
}
