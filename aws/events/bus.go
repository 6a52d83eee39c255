package events

import (
	"cmp"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// EventBusProps configures an [EventBus].
type EventBusProps struct {
	// EventBusName cannot be "default" or hold a slash. If empty, it comes from the construct's path.
	EventBusName string
	// EventSourceName ties the bus to a partner's source, such as "aws.partner/example.com/x", and names it too.
	EventSourceName string
	// Description has at most 512 characters.
	Description string
	// DeadLetterQueue receives the events that the bus cannot encrypt or decrypt.
	DeadLetterQueue *sqs.Queue
	// KMSKey encrypts the events. If nil, a key of AWS does.
	KMSKey *kms.Key
	// LogConfig says what the bus logs. If zero, nothing.
	LogConfig LogConfig
}

// LogConfig says what a bus logs.
type LogConfig struct {
	IncludeDetail IncludeDetail
	Level         Level
}

// IncludeDetail says whether logs hold the events themselves.
type IncludeDetail string

// The amounts of detail.
const (
	IncludeDetailFull IncludeDetail = "FULL"
	IncludeDetailNone IncludeDetail = "NONE"
)

// Level is the least severity that a bus logs.
type Level string

// The levels.
const (
	LevelOff   Level = "OFF"
	LevelError Level = "ERROR"
	LevelInfo  Level = "INFO"
	LevelTrace Level = "TRACE"
)

// EventBus is an EventBridge bus, of this app or imported.
type EventBus struct {
	cdk.Construct
	// l1 is nil if the bus is imported.
	l1                            *cfnevents.EventBus
	env                           cdk.Environment
	arn, name, policy, sourceName string
}

// NewEventBus adds a bus.
func NewEventBus(scope cdk.Scope, id string, props EventBusProps) *EventBus {
	b := &EventBus{sourceName: props.EventSourceName}
	cdk.Register(b, scope, id)
	b.env = l2.Env(b)
	props.check(b)

	given := cmp.Or(props.EventBusName, props.EventSourceName, cdk.UniqueID(b))
	name := cdk.NewPhysicalName(b, given)
	b.l1 = cfnevents.NewEventBus(b, "Resource", cfnevents.EventBusProps{
		Name:            name.Property(),
		EventSourceName: props.EventSourceName,
		Description:     props.Description,
	})
	b.name, b.policy = name.Name(b.l1.Ref()), b.l1.AttrPolicy()
	b.arn = name.Derived(b.l1.AttrArn(), func(name string) string { return formatARN(b, "event-bus", name) })

	if props.DeadLetterQueue != nil {
		b.l1.Props.DeadLetterConfig = &cfnevents.EventBus_DeadLetterConfig{Arn: props.DeadLetterQueue.ARN()}
	}
	if log := props.LogConfig; log != (LogConfig{}) {
		b.l1.Props.LogConfig = &cfnevents.EventBus_LogConfig{
			IncludeDetail: l2.OneOf(b, "LogConfig.IncludeDetail", log.IncludeDetail, IncludeDetailFull, IncludeDetailNone),
			Level:         l2.OneOf(b, "LogConfig.Level", log.Level, LevelOff, LevelError, LevelInfo, LevelTrace),
		}
	}
	if props.KMSKey != nil {
		b.l1.Props.KmsKeyIdentifier = props.KMSKey.ARN()
		// The key cannot refer to the bus, which refers to the key.
		arn := formatARN(b, "event-bus", name.Property())
		props.KMSKey.AddToResourcePolicy(iam.PolicyStatement{
			Actions: []string{"kms:Decrypt", "kms:GenerateDataKey", "kms:DescribeKey"}, Resources: []string{"*"}, Principals: []iam.Principal{service},
			Conditions: iam.Conditions{"StringEquals": {"aws:SourceAccount": b.env.Account, "aws:SourceArn": arn, busContextKey: arn}},
		})
	}
	return b
}

const busContextKey = "kms:EncryptionContext:aws:events:event-bus:arn"

func (props EventBusProps) check(b *EventBus) {
	l2.NotBoth(b, "EventBusName", props.EventBusName != "", "EventSourceName", props.EventSourceName != "")
	if props.EventBusName == "default" {
		l2.Fail(b, `EventBusName is "default", which every account has already`, "Import that bus with EventBusFromName, or choose another name.")
	}
	l2.Matches(b, "EventBusName", props.EventBusName, `^[\w.-]{1,256}$`, "at most 256 letters, digits and any of _.-")
	l2.Matches(b, "EventSourceName", props.EventSourceName, `^aws\.partner(/[\w.-]+){2,}$`, `the partner's name for the source, such as "aws.partner/example.com/orders"`)
	if utf8.RuneCountInString(props.Description) > 512 && !cdk.IsUnresolved(props.Description) {
		l2.Fail(b, "Description has more than 512 characters", "Shorten it.")
	}
}

// EventBusAttributes describes a bus that is defined elsewhere.
type EventBusAttributes struct {
	// EventBusARN is required.
	EventBusARN string
	// EventBusName is taken from the ARN if empty.
	EventBusName string
	// EventBusPolicy and EventSourceName are only passed on to the bus's methods of those names.
	EventBusPolicy, EventSourceName string
}

// EventBusFromName imports a bus of the stack's account and region.
func EventBusFromName(scope cdk.Scope, id, name string) *EventBus {
	return EventBusFromAttributes(scope, id, EventBusAttributes{EventBusARN: formatARN(scope, "event-bus", name), EventBusName: name})
}

// EventBusFromARN imports a bus.
func EventBusFromARN(scope cdk.Scope, id, arn string) *EventBus {
	return EventBusFromAttributes(scope, id, EventBusAttributes{EventBusARN: arn})
}

// EventBusFromAttributes imports a bus.
func EventBusFromAttributes(scope cdk.Scope, id string, attrs EventBusAttributes) *EventBus {
	b := &EventBus{arn: attrs.EventBusARN, policy: attrs.EventBusPolicy, sourceName: attrs.EventSourceName}
	cdk.Register(b, scope, id)
	var parts cdk.ARN
	if l2.Required(b, "EventBusARN", b.arn) {
		parts = cdk.StackOf(b).SplitARN(b.arn, cdk.ARNFormatSlashResourceName)
	}
	b.env, b.name = l2.EnvOfARN(b, parts), cmp.Or(attrs.EventBusName, parts.ResourceName)
	return b
}

// L1 returns the CloudFormation resource, or nil if the bus is imported.
func (b *EventBus) L1() *cfnevents.EventBus { return b.l1 }

// ARN returns the bus's ARN.
func (b *EventBus) ARN() string { return b.arn }

// Name returns the bus's name.
func (b *EventBus) Name() string { return b.name }

// Policy returns the bus's policy as JSON text.
func (b *EventBus) Policy() string { return b.policy }

// EventSourceName returns the partner's source that the bus is tied to, or "".
func (b *EventBus) EventSourceName() string { return b.sourceName }

// Env returns the bus's account and region.
func (b *EventBus) Env() cdk.Environment { return b.env }

// ApplyRemovalPolicy says what becomes of the bus when it leaves its stack.
func (b *EventBus) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(b, b.l1, policy)
}
