package sns

import (
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

const fifoSuffix = ".fifo"

// Topic is an SNS topic, of this app or imported.
type Topic struct {
	cdk.Construct
	// l1 is nil if the topic is imported.
	l1                        *cfnsns.Topic
	env                       cdk.Environment
	arn, name                 string
	fifo                      bool
	contentBasedDeduplication bool
	key                       *kms.Key
	policy                    *TopicPolicy
}

// NewTopic adds a topic.
func NewTopic(scope cdk.Scope, id string, props TopicProps) *Topic {
	t := &Topic{fifo: l2.Or(props.FIFO, false), contentBasedDeduplication: l2.Or(props.ContentBasedDeduplication, false), key: props.MasterKey}
	cdk.Register(t, scope, id)
	t.env = l2.Env(t)
	t.checkFIFOOnly("ContentBasedDeduplication", t.contentBasedDeduplication)
	t.checkFIFOOnly("FIFOThroughputScope", props.FIFOThroughputScope != "")
	t.checkFIFOOnly("MessageRetentionPeriodInDays", props.MessageRetentionPeriodInDays != 0)
	if !cdk.IsUnresolved(props.DisplayName) {
		l2.Between(t, "the length of DisplayName", len([]rune(props.DisplayName)), 0, 100)
	}

	name := cdk.NewPhysicalName(t, t.fullName(props.TopicName))
	t.l1 = cfnsns.NewTopic(t, "Resource", cfnsns.TopicProps{
		TopicName:                 name.Property(),
		DisplayName:               props.DisplayName,
		FifoTopic:                 props.FIFO,
		ContentBasedDeduplication: props.ContentBasedDeduplication,
		FifoThroughputScope:       l2.OneOf(t, "FIFOThroughputScope", props.FIFOThroughputScope, FIFOThroughputScopeTopic, FIFOThroughputScopeMessageGroup),
		SignatureVersion:          l2.OneOf(t, "SignatureVersion", props.SignatureVersion, "1", "2"),
		TracingConfig:             l2.OneOf(t, "TracingConfig", props.TracingConfig, TracingConfigPassThrough, TracingConfigActive),
	})
	if t.key != nil {
		t.l1.Props.KmsMasterKeyId = t.key.ARN()
	}
	if days := props.MessageRetentionPeriodInDays; days != 0 && l2.Between(t, "MessageRetentionPeriodInDays", days, 1, 365) {
		t.l1.Props.ArchivePolicy = cdk.Object{{Key: "MessageRetentionPeriod", Value: days}}
	}
	for _, config := range props.LoggingConfigs {
		t.AddLoggingConfig(config)
	}

	t.name = name.Name(t.l1.AttrTopicName())
	t.arn = name.Derived(t.l1.Ref(), func(name string) string {
		return cdk.StackOf(t).FormatARN(cdk.ARN{Service: "sns", Resource: name})
	})
	if props.EnforceSSL {
		t.AddToResourcePolicy(denyPlainHTTP(t.arn))
	}
	return t
}

func (t *Topic) checkFIFOOnly(prop string, isSet bool) {
	if isSet && !t.fifo {
		l2.Fail(t, prop+" needs a FIFO topic", "Leave it out, or use a FIFO topic.")
	}
}

// fullName always names a FIFO topic, since CloudFormation cannot.
func (t *Topic) fullName(given string) string {
	switch {
	case !t.fifo || strings.HasSuffix(given, fifoSuffix):
		return given
	case given == "" || given == cdk.GenerateNameIfNeeded:
		given = cdk.UniqueResourceName(t, cdk.UniqueNameOptions{MaxLength: 256 - len(fifoSuffix), Separator: "-"})
	}
	return given + fifoSuffix
}

// TopicAttributes describes a topic that exists already.
type TopicAttributes struct {
	// TopicARN is required.
	TopicARN string
	// KeyARN is the KMS key that encrypts the topic. Without it, grants leave the key out.
	KeyARN string
	// ContentBasedDeduplication needs an ARN that ends in ".fifo".
	ContentBasedDeduplication bool
}

// TopicFromARN imports a topic. Its policy cannot be changed, so grants reach only the grantee's.
func TopicFromARN(scope cdk.Scope, id, arn string) *Topic {
	return TopicFromAttributes(scope, id, TopicAttributes{TopicARN: arn})
}

// TopicFromAttributes is [TopicFromARN] for a topic of which more is known.
func TopicFromAttributes(scope cdk.Scope, id string, attrs TopicAttributes) *Topic {
	t := &Topic{arn: attrs.TopicARN, contentBasedDeduplication: attrs.ContentBasedDeduplication}
	cdk.Register(t, scope, id)
	parts := cdk.StackOf(t).SplitARN(t.arn, cdk.ARNFormatNoResourceName)
	t.env, t.name, t.fifo = l2.EnvOfARN(t, parts), parts.Resource, strings.HasSuffix(parts.Resource, fifoSuffix)
	t.checkFIFOOnly("ContentBasedDeduplication", t.contentBasedDeduplication)
	if attrs.KeyARN != "" {
		t.key = kms.KeyFromARN(t, "Key", attrs.KeyARN)
	}
	return t
}

// AddLoggingConfig logs the outcome of one protocol's deliveries.
func (t *Topic) AddLoggingConfig(config LoggingConfig) {
	if !l2.Owned(t, t.l1, "AddLoggingConfig") || !l2.Required(t, "LoggingConfig.Protocol", config.Protocol) {
		return
	}
	logging := cfnsns.Topic_LoggingConfig{Protocol: l2.OneOf(t, "LoggingConfig.Protocol", config.Protocol,
		LoggingProtocolHTTP, LoggingProtocolSQS, LoggingProtocolLambda, LoggingProtocolFirehose, LoggingProtocolApplication)}
	if role := config.FailureFeedbackRole; role != nil {
		logging.FailureFeedbackRoleArn = role.ARN()
	}
	if role := config.SuccessFeedbackRole; role != nil {
		logging.SuccessFeedbackRoleArn = role.ARN()
	}
	if rate := config.SuccessFeedbackSampleRate; rate != nil && l2.Between(t, "LoggingConfig.SuccessFeedbackSampleRate", *rate, 0, 100) {
		logging.SuccessFeedbackSampleRate = strconv.Itoa(*rate)
	}
	t.l1.Props.DeliveryStatusLogging = append(t.l1.Props.DeliveryStatusLogging, logging)
}

// L1 returns the CloudFormation resource, or nil if the topic is imported.
func (t *Topic) L1() *cfnsns.Topic { return t.l1 }

// ARN returns the topic's ARN.
func (t *Topic) ARN() string { return t.arn }

// Name returns the topic's name.
func (t *Topic) Name() string { return t.name }

// Env returns the topic's account and region.
func (t *Topic) Env() cdk.Environment { return t.env }

// FIFO reports whether the topic keeps messages in order.
func (t *Topic) FIFO() bool { return t.fifo }

// ContentBasedDeduplication reports whether messages with equal bodies are duplicates.
func (t *Topic) ContentBasedDeduplication() bool { return t.contentBasedDeduplication }

// MasterKey returns the topic's KMS key, or nil.
func (t *Topic) MasterKey() *kms.Key { return t.key }

// ApplyRemovalPolicy says what becomes of the topic when it leaves its stack.
func (t *Topic) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(t, t.l1, policy) }
