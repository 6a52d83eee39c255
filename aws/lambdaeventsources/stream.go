package lambdaeventsources

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

// StreamEventSourceProps configures a [StreamEventSource]. Fields without a comment are
// those of [lambda.EventSourceMappingProps].
type StreamEventSourceProps struct {
	// StartingPosition is required.
	StartingPosition lambda.StartingPosition
	// StartingPositionTimestamp is for Kinesis only.
	StartingPositionTimestamp float64
	// BatchSize is at most 10,000. If 0, it is 100.
	BatchSize                         int
	MaxBatchingWindow, TumblingWindow *time.Duration
	MaxRecordAge                      time.Duration
	Enabled, BisectBatchOnError       *bool
	ParallelizationFactor             int
	ReportBatchItemFailures           bool
	RetryAttempts                     *int
	OnFailure                         lambda.EventSourceDLQ
	Filters                           []lambda.FilterCriteria
	FilterEncryption                  *kms.Key
	MetricsConfig                     *lambda.MetricsConfig
	ProvisionedPollerConfig           *lambda.ProvisionedPollerConfig
}

// DynamoEventSourceProps configures [NewDynamoEventSource].
type DynamoEventSourceProps = StreamEventSourceProps

// KinesisEventSourceProps configures [NewKinesisEventSource] and [NewKinesisConsumerEventSource].
type KinesisEventSourceProps = StreamEventSourceProps

// StreamEventSource invokes a function with the records of a Kinesis or DynamoDB stream.
type StreamEventSource struct {
	mapped
	kind      string
	arn       func() string
	grantRead func(iam.Grantee) *iam.Grant
	props     StreamEventSourceProps
}

// StreamingTable is a *dynamodb.Table or a *dynamodb.TableV2.
type StreamingTable interface {
	cdk.Scope
	StreamARN() string
	GrantStreamRead(g iam.Grantee) *iam.Grant
}

const dynamoDB = "DynamoDB"

// NewDynamoEventSource returns the source for a table, which must have a stream.
func NewDynamoEventSource(table StreamingTable, props DynamoEventSourceProps) *StreamEventSource {
	if l2.IsNil(table) {
		return &StreamEventSource{}
	}
	return &StreamEventSource{mapped{source: table}, dynamoDB, table.StreamARN, table.GrantStreamRead, props}
}

// NewKinesisEventSource returns the source for a stream, whose throughput it shares with other readers.
func NewKinesisEventSource(stream *kinesis.Stream, props KinesisEventSourceProps) *StreamEventSource {
	return &StreamEventSource{mapped{source: stream}, "Kinesis", stream.ARN, stream.GrantRead, props}
}

// NewKinesisConsumerEventSource returns the source for a stream's consumer, which has throughput of its own.
func NewKinesisConsumerEventSource(consumer *kinesis.StreamConsumer, props KinesisEventSourceProps) *StreamEventSource {
	return &StreamEventSource{mapped{source: consumer}, "KinesisConsumer", consumer.ARN, consumer.GrantRead, props}
}

// BindToFunction adds the mapping, and lets the target read the stream.
func (s *StreamEventSource) BindToFunction(target lambda.Invocable) {
	if !l2.Required(target, "the event source's table or stream", s.source) {
		return
	}
	p, arn := s.props, s.arn()
	if arn == "" {
		l2.Fail(target, s.source.Node().Path()+" has no stream to be an event source", "Turn on the table's stream, or import it with its stream's ARN.")
		return
	}
	s.add(target, s.kind, lambda.EventSourceMappingOptions{
		EventSourceARN: arn, StartingPosition: p.StartingPosition, StartingPositionTimestamp: p.StartingPositionTimestamp, BatchSize: cmp.Or(p.BatchSize, 100),
		MaxBatchingWindow: p.MaxBatchingWindow, TumblingWindow: p.TumblingWindow, MaxRecordAge: p.MaxRecordAge, Enabled: p.Enabled,
		BisectBatchOnError: p.BisectBatchOnError, ParallelizationFactor: p.ParallelizationFactor, ReportBatchItemFailures: p.ReportBatchItemFailures,
		RetryAttempts: p.RetryAttempts, OnFailure: p.OnFailure, SupportS3OnFailureDestination: true, Filters: p.Filters,
		FilterEncryption: p.FilterEncryption, MetricsConfig: p.MetricsConfig, ProvisionedPollerConfig: p.ProvisionedPollerConfig,
	})
	l2.Required(s.mapping, "StartingPosition", p.StartingPosition)
	l2.Between(s.mapping, "BatchSize", cmp.Or(p.BatchSize, 1), 1, 10000)
	if s.kind == dynamoDB && p.StartingPosition == lambda.StartingPositionAtTimestamp {
		l2.Fail(s.mapping, "a table's stream cannot be read from a timestamp", "Use StartingPositionTrimHorizon or StartingPositionLatest.")
	}
	s.grantRead(target)
}
