package sns

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
)

// TopicProps configures a [Topic].
type TopicProps struct {
	// TopicName is the name in SNS. If empty, CloudFormation chooses one. That of a FIFO
	// topic gets ".fifo" if it lacks it, and by default is made from the construct's path.
	TopicName string
	// DisplayName is the sender that emails and text messages show, in at most 100 characters.
	DisplayName string
	// MasterKey encrypts the messages. If nil, they are not encrypted.
	MasterKey *kms.Key
	// FIFO keeps messages in order. The next three props need it.
	FIFO *bool
	// ContentBasedDeduplication takes messages with equal bodies for duplicates.
	ContentBasedDeduplication *bool
	// FIFOThroughputScope is what quotas and deduplication apply to. If empty, it is the topic.
	FIFOThroughputScope FIFOThroughputScope
	// MessageRetentionPeriodInDays archives messages for up to 365 days. If 0, there is no archive.
	MessageRetentionPeriodInDays int
	// LoggingConfigs log the outcome of deliveries, by protocol.
	LoggingConfigs []LoggingConfig
	// EnforceSSL denies publishing without TLS.
	EnforceSSL bool
	// SignatureVersion is "1" for SHA-1 or "2" for SHA-256. If empty, it is "1".
	SignatureVersion string
	// TracingConfig is [TracingConfigPassThrough] if empty.
	TracingConfig TracingConfig
}

// LoggingConfig has SNS log the outcome of deliveries to CloudWatch Logs.
type LoggingConfig struct {
	// Protocol is required.
	Protocol LoggingProtocol
	// FailureFeedbackRole writes the logs of failures. If nil, there are none.
	FailureFeedbackRole *iam.Role
	// SuccessFeedbackRole writes the logs of successes. If nil, there are none.
	SuccessFeedbackRole *iam.Role
	// SuccessFeedbackSampleRate is the percentage of successes to log. If nil, it is left to SNS.
	SuccessFeedbackSampleRate *int
}

// LoggingProtocol is a kind of delivery that can be logged.
type LoggingProtocol string

// The protocols that can be logged.
const (
	LoggingProtocolHTTP        LoggingProtocol = "http/s"
	LoggingProtocolSQS         LoggingProtocol = "sqs"
	LoggingProtocolLambda      LoggingProtocol = "lambda"
	LoggingProtocolFirehose    LoggingProtocol = "firehose"
	LoggingProtocolApplication LoggingProtocol = "application"
)

// FIFOThroughputScope is what a FIFO topic's quota and deduplication apply to.
type FIFOThroughputScope string

// The throughput scopes.
const (
	FIFOThroughputScopeTopic        FIFOThroughputScope = "Topic"
	FIFOThroughputScopeMessageGroup FIFOThroughputScope = "MessageGroup"
)

// TracingConfig says whether a topic passes X-Ray's header on, or also adds to the trace.
type TracingConfig string

// The tracing modes.
const (
	TracingConfigPassThrough TracingConfig = "PassThrough"
	TracingConfigActive      TracingConfig = "Active"
)
