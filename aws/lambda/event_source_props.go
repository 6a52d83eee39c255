package lambda

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/kms"
)

// EventSourceMappingProps configures an [EventSourceMapping].
type EventSourceMappingProps struct {
	// Target is what is invoked. It is required, except in [Function.AddEventSourceMapping].
	Target Invocable
	// EventSourceARN is the queue, stream or cluster. It or KafkaBootstrapServers is required.
	EventSourceARN string
	// Enabled, if false, pauses the mapping.
	Enabled *bool
	// BatchSize is the most records in one invocation. If 0, it is 10 for a queue and 100 for a stream.
	BatchSize int
	// MaxBatchingWindow gathers records for up to 5 minutes. If nil, it is 0, or half a second for Kafka.
	MaxBatchingWindow *time.Duration
	// MaxConcurrency bounds the invocations that a queue causes at once, from 2 to 1,000. If 0, nothing does.
	MaxConcurrency int
	// ReportBatchItemFailures lets the function name the records that failed, so that the others are not repeated.
	ReportBatchItemFailures bool
	// Filters drop the records that match none of them.
	Filters []FilterCriteria
	// FilterEncryption encrypts Filters. If nil, a key of AWS's does.
	FilterEncryption *kms.Key
	// MetricsConfig turns on metrics of the mapping.
	MetricsConfig *MetricsConfig
	// ProvisionedPollerConfig keeps pollers ready. If nil, Lambda starts them on demand.
	ProvisionedPollerConfig *ProvisionedPollerConfig

	// StartingPosition says where in a stream to begin.
	StartingPosition StartingPosition
	// StartingPositionTimestamp is in seconds since 1970, for [StartingPositionAtTimestamp].
	StartingPositionTimestamp float64
	// BisectBatchOnError, if true, repeats a failed batch in two halves.
	BisectBatchOnError *bool
	// RetryAttempts is from 0 to 10,000. If nil or -1, a batch is repeated until its records expire.
	RetryAttempts *int
	// MaxRecordAge drops records after 1 minute to 7 days. If 0, none is dropped.
	MaxRecordAge time.Duration
	// ParallelizationFactor is how many batches of a shard run at once, from 1 to 10. If 0, it is 1.
	ParallelizationFactor int
	// TumblingWindow groups records into windows of up to 15 minutes that share state.
	TumblingWindow *time.Duration
	// OnFailure is told of the records that are dropped.
	OnFailure EventSourceDLQ
	// SupportS3OnFailureDestination says that the source allows a bucket as OnFailure.
	SupportS3OnFailureDestination bool

	// KafkaBootstrapServers holds the host:port pairs of a cluster of your own.
	KafkaBootstrapServers []string
	// KafkaTopic is the topic to read.
	KafkaTopic string
	// KafkaConsumerGroupID is the group to join. If empty, it is the mapping's ID.
	KafkaConsumerGroupID string
	// KafkaConsumptionMode is for a cluster of your own. If empty, it is [KafkaConsumptionModeStream].
	KafkaConsumptionMode KafkaConsumptionMode
	// SourceAccessConfigurations say how Lambda reaches and signs in to a cluster.
	SourceAccessConfigurations []SourceAccessConfiguration
	// SchemaRegistryConfig decodes and checks Kafka records. It needs ProvisionedPollerConfig.
	SchemaRegistryConfig *KafkaSchemaRegistryConfig
	// LogLevel turns on the logs of a Kafka mapping's pollers.
	LogLevel EventSourceMappingLogLevel
}

// EventSourceMappingOptions is [EventSourceMappingProps] where Target stays nil.
type EventSourceMappingOptions = EventSourceMappingProps

// StartingPosition is where a new mapping begins to read a stream.
type StartingPosition string

// The positions.
const (
	StartingPositionTrimHorizon StartingPosition = "TRIM_HORIZON" // at the oldest record
	StartingPositionLatest      StartingPosition = "LATEST"       // after the newest
	StartingPositionAtTimestamp StartingPosition = "AT_TIMESTAMP" // at a time; not for DynamoDB
)

// MetricsConfig lists the metrics that a mapping reports.
type MetricsConfig struct{ Metrics []MetricType }

// MetricType is a group of a mapping's metrics.
type MetricType string

// The groups of metrics.
const (
	MetricTypeEventCount   MetricType = "EventCount"
	MetricTypeErrorCount   MetricType = "ErrorCount"
	MetricTypeKafkaMetrics MetricType = "KafkaMetrics"
)

// ProvisionedPollerConfig bounds the pollers that are kept for a mapping.
type ProvisionedPollerConfig struct {
	// MinimumPollers is at most 200. If 0, it is the least allowed: 2 for a queue, and otherwise 1.
	MinimumPollers int
	// MaximumPollers is at most 2,000. If 0, it is 200.
	MaximumPollers int
	// PollerGroupName shares the pollers among the mappings that give it.
	PollerGroupName string
}

// EventSourceMappingLogLevel is the least severity of a mapping's logs that is kept.
type EventSourceMappingLogLevel string

// The levels of a mapping's logs.
const (
	EventSourceMappingLogLevelDebug EventSourceMappingLogLevel = "DEBUG"
	EventSourceMappingLogLevelInfo  EventSourceMappingLogLevel = "INFO"
	EventSourceMappingLogLevelWarn  EventSourceMappingLogLevel = "WARN"
)
