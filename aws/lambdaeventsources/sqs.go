package lambdaeventsources

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

// SQSEventSourceProps configures an [SQSEventSource]. Fields without a comment are those
// of [lambda.EventSourceMappingProps].
type SQSEventSourceProps struct {
	// BatchSize is at most 10, or 10,000 with MaxBatchingWindow. If 0, it is 10.
	BatchSize int
	// MaxBatchingWindow gathers messages for up to 5 minutes. A FIFO queue cannot have one.
	MaxBatchingWindow time.Duration
	// MaxConcurrency and ProvisionedPollerConfig exclude each other.
	MaxConcurrency          int
	ProvisionedPollerConfig *lambda.ProvisionedPollerConfig
	Enabled                 *bool
	ReportBatchItemFailures bool
	Filters                 []lambda.FilterCriteria
	FilterEncryption        *kms.Key
	MetricsConfig           *lambda.MetricsConfig
}

// SQSEventSource invokes a function with a queue's messages.
type SQSEventSource struct {
	mapped
	queue *sqs.Queue
	props SQSEventSourceProps
}

// NewSQSEventSource returns the source for a queue.
func NewSQSEventSource(queue *sqs.Queue, props SQSEventSourceProps) *SQSEventSource {
	return &SQSEventSource{mapped{source: queue}, queue, props}
}

// Queue returns the queue.
func (s *SQSEventSource) Queue() *sqs.Queue { return s.queue }

// BindToFunction adds the mapping, and lets the target consume the queue.
func (s *SQSEventSource) BindToFunction(target lambda.Invocable) {
	if !l2.Required(target, "the event source's queue", s.queue) {
		return
	}
	p := s.props
	s.add(target, "Sqs", lambda.EventSourceMappingOptions{
		EventSourceARN: s.queue.ARN(), BatchSize: p.BatchSize, MaxBatchingWindow: l2.Optional(p.MaxBatchingWindow), MaxConcurrency: p.MaxConcurrency,
		ProvisionedPollerConfig: p.ProvisionedPollerConfig, Enabled: p.Enabled, ReportBatchItemFailures: p.ReportBatchItemFailures,
		Filters: p.Filters, FilterEncryption: p.FilterEncryption, MetricsConfig: p.MetricsConfig,
	})
	s.check()
	s.queue.GrantConsumeMessages(target)
}

func (s *SQSEventSource) check() {
	p, m := s.props, s.mapping
	if p.MaxBatchingWindow == 0 {
		l2.Between(m, "without MaxBatchingWindow, BatchSize", cmp.Or(p.BatchSize, 1), 1, 10)
	} else {
		l2.Between(m, "BatchSize", cmp.Or(p.BatchSize, 1), 1, 10000)
		l2.NotBoth(m, "MaxBatchingWindow", true, "the queue's FIFO", s.queue.FIFO())
	}
	if pollers := p.ProvisionedPollerConfig; pollers != nil {
		l2.NotBoth(m, "ProvisionedPollerConfig", true, "MaxConcurrency", p.MaxConcurrency != 0)
		if pollers.MinimumPollers == 1 || pollers.MaximumPollers == 1 {
			l2.Fail(m, "ProvisionedPollerConfig allows a single poller", "A queue needs at least 2.")
		}
	}
}
