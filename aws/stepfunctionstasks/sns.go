package stepfunctionstasks

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// MessageAttributeDataType is the type of a [MessageAttribute].
type MessageAttributeDataType string

// The types of attribute.
const (
	MessageAttributeDataTypeString      MessageAttributeDataType = "String"
	MessageAttributeDataTypeStringArray MessageAttributeDataType = "String.Array"
	MessageAttributeDataTypeNumber      MessageAttributeDataType = "Number"
	MessageAttributeDataTypeBinary      MessageAttributeDataType = "Binary"
)

// MessageAttribute is a named value that subscriptions can filter on.
type MessageAttribute struct {
	Name string
	// Value is a string, a path, a number, a bool, or a list of strings, numbers, bools and nils.
	Value any
	// DataType follows from Value if empty; that of a path is then String.
	DataType MessageAttributeDataType
}

// SNSPublishProps configures an [SNSPublish].
type SNSPublishProps struct {
	// Topic and Message are required.
	Topic   *sns.Topic
	Message stepfunctions.TaskInput
	// MessageAttributes go with the message.
	MessageAttributes []MessageAttribute
	// MessagePerSubscriptionType reads Message as an object with a text for each protocol, and a "default".
	MessagePerSubscriptionType bool
	// Subject is that of emails.
	Subject string
	// MessageGroupID is required for a FIFO topic. So is MessageDeduplicationID, unless
	// the topic deduplicates by content.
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

// SNSPublish is a task that publishes to a topic. If the topic has a key of yours,
// grant the state machine its use yourself.
type SNSPublish struct{ stepfunctions.TaskStateBase }

// NewSNSPublish adds the task.
func NewSNSPublish(scope cdk.Scope, id string, props SNSPublishProps) *SNSPublish {
	t := &SNSPublish{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// SNSPublishJSONata is [NewSNSPublish] for a state that speaks JSONata.
func SNSPublishJSONata(scope cdk.Scope, id string, props SNSPublishProps) *SNSPublish {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewSNSPublish(scope, id, props)
}

func (p SNSPublishProps) config(t *SNSPublish) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "sns:publish", p.IntegrationPattern, waitForTaskToken)
	if !l2.Required(t, "Topic", p.Topic) || !l2.Required(t, "Message", p.Message.Type()) {
		return c
	}
	needToken(t, p.IntegrationPattern, "Message", p.Message.Value())
	if p.Topic.FIFO() {
		l2.Required(t, "for a FIFO topic, MessageGroupID", p.MessageGroupID)
		if !p.Topic.ContentBasedDeduplication() {
			l2.Required(t, "for this FIFO topic, MessageDeduplicationID", p.MessageDeduplicationID)
		}
		l2.Matches(t, "MessageGroupID", p.MessageGroupID, `^.{1,128}$`, "at most 128 characters")
		l2.Matches(t, "MessageDeduplicationID", p.MessageDeduplicationID, `^.{1,128}$`, "at most 128 characters")
	}
	structure := ""
	if p.MessagePerSubscriptionType {
		structure = "json"
	}
	attributes := l2.Map(p.MessageAttributes, func(a MessageAttribute) cdk.Field { return cdk.Field{Key: a.Name, Value: a.render(t)} })
	c.Policies = append(c.Policies, allow(p.Topic.ARN(), "sns:Publish"))
	c.Parameters = asl.Fields("TopicArn", p.Topic.ARN(), "Message", p.Message.Value(), "MessageDeduplicationId", p.MessageDeduplicationID, "MessageGroupId", p.MessageGroupID,
		"MessageStructure", structure, "MessageAttributes", cdk.Object(attributes), "Subject", p.Subject)
	return c
}

func (a MessageAttribute) render(t cdk.Scope) cdk.Object {
	prop, value := "the message attribute "+a.Name, a.Value
	if input, ok := value.(stepfunctions.TaskInput); ok {
		value = input.Value()
	}
	value = asl.Literal(t, prop, value)
	kind, text := MessageAttributeDataTypeString, fmt.Sprint(value)
	switch v := value.(type) {
	case string:
		kind = cmp.Or(a.DataType, kind)
	case bool:
	case int, int32, int64, float32, float64:
		kind = MessageAttributeDataTypeNumber
	case []any:
		kind, text = MessageAttributeDataTypeStringArray, cdk.StackOf(t).ToJSONString(v)
		if slices.ContainsFunc(v, func(item any) bool { return reflect.ValueOf(item).Kind() == reflect.Slice }) {
			l2.Fail(t, prop+" has a list or an object as an item", "Use strings, numbers, bools and nil.")
		}
	default:
		l2.Fail(t, fmt.Sprintf("%s is a %T", prop, a.Value), "Use a string, a number, a bool or a list.")
	}
	l2.OneOf(t, "the DataType of "+prop, a.DataType, kind)
	if kind == MessageAttributeDataTypeBinary {
		return asl.Fields("DataType", kind, "BinaryValue", text)
	}
	return asl.Fields("DataType", kind, "StringValue", cmp.Or(text, cdk.Empty))
}
