package lambda

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// EventSource is something that invokes a function; see package lambdaeventsources.
type EventSource interface {
	// BindToFunction has the source invoke the target, with the permissions that takes.
	BindToFunction(target Invocable)
}

// EventSourceDLQ is told of the records that a mapping drops; see package lambdaeventsources.
type EventSourceDLQ interface {
	// BindToEventSourceMapping lets the target send there, and says where that is.
	BindToEventSourceMapping(mapping *EventSourceMapping, target Invocable) DLQDestinationConfig
}

// DLQDestinationConfig is where a mapping reports the records that it drops.
type DLQDestinationConfig struct {
	// Destination is an ARN.
	Destination string
	// IsBucket says that it is a bucket's, which not every source allows.
	IsBucket bool
}

// AddEventSource has a source invoke the function.
func (f *invocable) AddEventSource(source EventSource) {
	if l2.Required(f.self, "the event source", source) {
		f.refuseIfTenantIsolated(f.self, "an event source")
		source.BindToFunction(f.self)
	}
}

// AddEventSourceMapping has Lambda poll a source for the function. Unlike
// [Function.AddEventSource], it does not let the function read the source.
func (f *invocable) AddEventSourceMapping(id string, options EventSourceMappingOptions) *EventSourceMapping {
	if options.Target != nil && options.Target != f.self {
		l2.Fail(f.self, "AddEventSourceMapping was given another Target", "Leave Target nil, or call the method on that function.")
	}
	options.Target = f.self
	return NewEventSourceMapping(f.self, id, options)
}

// EventSourceMapping has Lambda poll a queue or a stream, and invoke a function with the records.
type EventSourceMapping struct {
	cdk.Construct
	l1 *cfnlambda.EventSourceMapping
	id string
}

// NewEventSourceMapping adds a mapping. It does not let the function read the source.
func NewEventSourceMapping(scope cdk.Scope, id string, props EventSourceMappingProps) *EventSourceMapping {
	m := &EventSourceMapping{}
	cdk.Register(m, scope, id)
	props.Target = required(m, "Target", props.Target)
	m.check(&props)
	m.l1 = cfnlambda.NewEventSourceMapping(m, "Resource", cfnlambda.EventSourceMappingProps{
		FunctionName:                   props.Target.Name(),
		EventSourceArn:                 props.EventSourceARN,
		Enabled:                        props.Enabled,
		BatchSize:                      l2.Optional(props.BatchSize),
		MaximumBatchingWindowInSeconds: l2.Span{Unit: time.Second, Most: 5 * time.Minute}.UnlessNil(m, "MaxBatchingWindow", props.MaxBatchingWindow),
		ScalingConfig:                  l2.Optional(cfnlambda.EventSourceMapping_ScalingConfig{MaximumConcurrency: l2.Optional(props.MaxConcurrency)}),
		ProvisionedPollerConfig:        m.pollers(props.ProvisionedPollerConfig),
		StartingPosition:               l2.OneOf(m, "StartingPosition", props.StartingPosition, StartingPositionTrimHorizon, StartingPositionLatest, StartingPositionAtTimestamp),
		StartingPositionTimestamp:      l2.Optional(props.StartingPositionTimestamp),
		BisectBatchOnFunctionError:     props.BisectBatchOnError,
		MaximumRetryAttempts:           props.RetryAttempts,
		MaximumRecordAgeInSeconds:      l2.Span{Unit: time.Second, Least: time.Minute, Most: 7 * l2.Day}.Unless0(m, "MaxRecordAge", props.MaxRecordAge),
		ParallelizationFactor:          l2.Optional(props.ParallelizationFactor),
		TumblingWindowInSeconds:        l2.Span{Unit: time.Second, Most: 15 * time.Minute}.UnlessNil(m, "TumblingWindow", props.TumblingWindow),
	})
	m.id = m.l1.Ref()
	if props.ReportBatchItemFailures {
		m.l1.Props.FunctionResponseTypes = []string{"ReportBatchItemFailures"}
	}
	if props.MetricsConfig != nil {
		m.l1.Props.MetricsConfig = &cfnlambda.EventSourceMapping_MetricsConfig{Metrics: append([]string{}, l2.Strings(props.MetricsConfig.Metrics)...)}
	}
	m.setFilters(&props)
	m.setOnFailure(&props)
	m.setKafka(&props)
	return m
}

func (m *EventSourceMapping) check(props *EventSourceMappingProps) {
	hasARN, hasServers := props.EventSourceARN != "", len(props.KafkaBootstrapServers) > 0
	l2.Required(m, "EventSourceARN or KafkaBootstrapServers", hasARN || hasServers)
	l2.NotBoth(m, "EventSourceARN", hasARN, "KafkaBootstrapServers", hasServers)
	l2.Between(m, "MaxConcurrency", cmp.Or(props.MaxConcurrency, 2), 2, 1000)
	l2.Between(m, "RetryAttempts", l2.Or(props.RetryAttempts, 0), -1, 10000)
	l2.Between(m, "ParallelizationFactor", cmp.Or(props.ParallelizationFactor, 1), 1, 10)
	if (props.StartingPosition == StartingPositionAtTimestamp) != (props.StartingPositionTimestamp != 0) {
		l2.Fail(m, "StartingPositionTimestamp and StartingPositionAtTimestamp go together", "Set both, or neither.")
	}
}

func (m *EventSourceMapping) pollers(config *ProvisionedPollerConfig) *cfnlambda.EventSourceMapping_ProvisionedPollerConfig {
	if config == nil {
		return nil
	}
	least := cmp.Or(config.MinimumPollers, 1)
	if l2.Between(m, "MinimumPollers", least, 1, 200) && !cdk.IsUnresolved(least) {
		l2.Between(m, "MaximumPollers", cmp.Or(config.MaximumPollers, 200), least, 2000)
	}
	return &cfnlambda.EventSourceMapping_ProvisionedPollerConfig{
		MinimumPollers: l2.Optional(config.MinimumPollers), MaximumPollers: l2.Optional(config.MaximumPollers), PollerGroupName: config.PollerGroupName}
}

func (m *EventSourceMapping) setFilters(props *EventSourceMappingProps) {
	if len(props.Filters) > 0 {
		m.l1.Props.FilterCriteria = &cfnlambda.EventSourceMapping_FilterCriteria{Filters: l2.Map(props.Filters, func(f FilterCriteria) cfnlambda.EventSourceMapping_Filter {
			if text, isText := f.Pattern.(string); !l2.Required(m, "the Pattern of a filter", f.Pattern) || isText {
				return cfnlambda.EventSourceMapping_Filter{Pattern: text}
			}
			return cfnlambda.EventSourceMapping_Filter{Pattern: cdk.StackOf(m).ToJSONString(f.Pattern)}
		})}
	}
	if key := props.FilterEncryption; key != nil && l2.Required(m, "with FilterEncryption, Filters", props.Filters) {
		key.AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"kms:Decrypt"}, Resources: []string{"*"}, Principals: []iam.Principal{servicePrincipal}})
		m.l1.Props.KmsKeyArn = key.ARN()
	}
}

func (m *EventSourceMapping) setOnFailure(props *EventSourceMappingProps) {
	if l2.IsNil(props.OnFailure) {
		return
	}
	config := props.OnFailure.BindToEventSourceMapping(m, props.Target)
	if config.IsBucket && !props.SupportS3OnFailureDestination {
		l2.Fail(m, "OnFailure is a bucket, which not every source allows", "Set SupportS3OnFailureDestination if this one does, or use a queue or a topic.")
	}
	m.l1.Props.DestinationConfig = &cfnlambda.EventSourceMapping_DestinationConfig{OnFailure: &cfnlambda.EventSourceMapping_OnFailure{Destination: config.Destination}}
}

// EventSourceMappingFromID imports a mapping of the stack's account and region.
func EventSourceMappingFromID(scope cdk.Scope, id, mappingID string) *EventSourceMapping {
	m := &EventSourceMapping{id: mappingID}
	cdk.Register(m, scope, id)
	l2.Required(m, "the mapping's ID", mappingID)
	return m
}

// L1 returns the CloudFormation resource, or nil if the mapping is imported.
func (m *EventSourceMapping) L1() *cfnlambda.EventSourceMapping { return m.l1 }

// ID returns the mapping's UUID.
func (m *EventSourceMapping) ID() string { return m.id }

// ARN returns the mapping's ARN.
func (m *EventSourceMapping) ARN() string { return formatARN(m, "event-source-mapping", m.id) }
