package stepfunctions

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// DistributedMapProps configures a [DistributedMap].
type DistributedMapProps struct {
	// StateName is the name in the definition. If empty, it is the construct's ID.
	StateName string
	// Comment describes the state.
	Comment string
	// QueryLanguage is the state machine's if empty.
	QueryLanguage QueryLanguage
	// InputPath and OutputPath pick a part of the input and the output. If empty, all
	// passes; with [JSONPathDiscard], nothing does.
	InputPath, OutputPath string
	// Outputs is the output in JSONata: an expression, or any JSON value that holds some.
	Outputs any
	// Assign sets variables for the states that follow.
	Assign cdk.Object
	// ResultSelector builds the result from the raw one.
	ResultSelector cdk.Object
	// ResultPath is where in the input the result is put. If empty, it replaces the
	// input; with [JSONPathDiscard], it is dropped.
	ResultPath string
	// ItemsPath picks the array to go through. If empty, it is the input.
	ItemsPath string
	// Items is the array to go through in JSONata. If zero, it is the input.
	Items ProvideItems
	// ItemSelector builds each run's input, and JSONataItemSelector does so with one
	// expression. If neither is set, it is the item.
	ItemSelector        cdk.Object
	JSONataItemSelector string
	// MaxConcurrency limits the runs at a time; 0 sets no limit. MaxConcurrencyPath and
	// JSONataMaxConcurrency read the limit from the input instead.
	MaxConcurrency                            int
	MaxConcurrencyPath, JSONataMaxConcurrency string
	// ItemReader reads the items from S3, in place of ItemsPath.
	ItemReader *ItemReader
	// ItemBatcher gives each execution several items. If nil, it gets one.
	ItemBatcher *ItemBatcher
	// ResultWriterV2 shapes the results, or writes them to S3. If nil, they are the state's result.
	ResultWriterV2 *ResultWriterV2
	// Label goes into the ARNs of the executions: at most 40 characters, with no spaces or punctuation but - _ and the like.
	Label string
	// MapExecutionType is [StateMachineTypeStandard] if empty.
	MapExecutionType StateMachineType
	// ToleratedFailureCount and ToleratedFailurePercentage say how many items may fail
	// before the state does. If 0, none may.
	ToleratedFailureCount      int
	ToleratedFailurePercentage float64
	// ToleratedFailureCountPath and ToleratedFailurePercentagePath read those from the input instead.
	ToleratedFailureCountPath, ToleratedFailurePercentagePath string
}

// DistributedMap is a [Map] that runs each item as an execution of its own, for large
// inputs. Its state machine must be of the standard type, and is allowed to start those.
type DistributedMap struct {
	mapBase
	label          string
	executionType  ProcessorType
	reader, writer s3Call
	// settings stands between the reader and the writer in the definition.
	settings cdk.Object
}

// NewDistributedMap adds a Map state in distributed mode, which needs an [DistributedMap.ItemProcessor].
func NewDistributedMap(scope cdk.Scope, id string, p DistributedMapProps) *DistributedMap {
	m := &DistributedMap{label: p.Label, executionType: cmp.Or(ProcessorType(p.MapExecutionType), ProcessorTypeStandard)}
	m.init(m, scope, id, MapProps{
		StateName: p.StateName, Comment: p.Comment, QueryLanguage: p.QueryLanguage,
		InputPath: p.InputPath, OutputPath: p.OutputPath, Outputs: p.Outputs, Assign: p.Assign, ResultSelector: p.ResultSelector, ResultPath: p.ResultPath,
		ItemsPath: p.ItemsPath, Items: p.Items, ItemSelector: p.ItemSelector, JSONataItemSelector: p.JSONataItemSelector,
		MaxConcurrency: p.MaxConcurrency, MaxConcurrencyPath: p.MaxConcurrencyPath, JSONataMaxConcurrency: p.JSONataMaxConcurrency,
	})
	l2.NotBoth(m, "ItemsPath", p.ItemsPath != "", "ItemReader", p.ItemReader != nil)
	l2.NotBoth(m, "ToleratedFailureCount", p.ToleratedFailureCount != 0, "ToleratedFailureCountPath", p.ToleratedFailureCountPath != "")
	l2.NotBoth(m, "ToleratedFailurePercentage", p.ToleratedFailurePercentage != 0, "ToleratedFailurePercentagePath", p.ToleratedFailurePercentagePath != "")
	l2.Between(m, "ToleratedFailurePercentage", p.ToleratedFailurePercentage, 0, 100)
	l2.Matches(m, "Label", p.Label, "^[^\\s?*<>{}[\\]:;,\\\\|^~$#%&`\"\\x00-\\x1f\\x7f-\\x9f]{1,40}$", "at most 40 characters, with no spaces, wildcards, brackets or any of :;,\\|^~$#%&`\"")

	m.reader, m.writer = p.ItemReader.bind(m), p.ResultWriterV2.bind(m)
	m.policies = slices.Concat(m.writer.policies, m.reader.policies)
	m.settings = asl.Fields(
		"ItemBatcher", p.ItemBatcher.render(m),
		"ToleratedFailurePercentage", p.ToleratedFailurePercentage, "ToleratedFailurePercentagePath", p.ToleratedFailurePercentagePath,
		"ToleratedFailureCount", p.ToleratedFailureCount, "ToleratedFailureCountPath", p.ToleratedFailureCountPath,
		"Label", p.Label,
	)
	return m
}

// DistributedMapJSONata is [NewDistributedMap] for a state that speaks JSONata.
func DistributedMapJSONata(scope cdk.Scope, id string, props DistributedMapProps) *DistributedMap {
	props.QueryLanguage = QueryLanguageJSONata
	return NewDistributedMap(scope, id, props)
}

// ItemProcessor sets the states that run for each item or batch.
func (m *DistributedMap) ItemProcessor(processor Chainable) *DistributedMap {
	return m.ItemProcessorWith(processor, ProcessorConfig{})
}

// ItemProcessorWith is [DistributedMap.ItemProcessor] with a configuration, which must agree with the map's own.
func (m *DistributedMap) ItemProcessorWith(processor Chainable, config ProcessorConfig) *DistributedMap {
	l2.OneOf(m, "Mode", config.Mode, ProcessorModeDistributed)
	if config.ExecutionType != "" && config.ExecutionType != m.executionType {
		cdk.AnnotationsOf(m).AddWarning("stepfunctions:executionTypeIgnored", "ExecutionType has no effect on a DistributedMap. Set its MapExecutionType.")
	}
	m.setProcessor(processor, ProcessorModeDistributed, m.executionType)
	return m
}

// AddRetry runs the state again after an error. A rule for all errors is tried last.
func (m *DistributedMap) AddRetry(props RetryProps) *DistributedMap {
	m.addRetry(props)
	return m
}

// AddCatch goes on at handler after an error that no retry mended. A rule for all errors is tried last.
func (m *DistributedMap) AddCatch(handler Chainable, props CatchProps) *DistributedMap {
	m.addCatch(handler, props)
	return m
}

func (m *DistributedMap) render(inherited QueryLanguage) cdk.Object {
	jsonata := m.speaksJSONata(inherited)
	return slices.Concat(m.mapBase.render(inherited), asl.Fields("ItemReader", m.reader.render(jsonata)), m.settings, asl.Fields("ResultWriter", m.writer.render(jsonata)))
}

// allowDistributedMaps lets a state machine run executions of itself. That takes a
// policy of its own, since the state machine waits for the role's default policy.
func (m *StateMachine) allowDistributedMaps(states []*State) {
	var labels []string
	for _, s := range states {
		if distributed, ok := s.self.(*DistributedMap); ok {
			labels = append(labels, distributed.label)
			if m.kind == StateMachineTypeExpress {
				cdk.AnnotationsOf(s).AddWarning("stepfunctions:expressDistributedMap", "Step Functions runs a DistributedMap only in a state machine of the standard type.")
			}
		}
	}
	if labels == nil {
		return
	}
	if slices.Contains(labels, "") {
		labels = []string{"*"}
	}
	policy := iam.NewPolicy(m, "DistributedMapPolicy", iam.PolicyProps{})
	policy.AddStatements(
		iam.PolicyStatement{Actions: []string{"states:StartExecution"}, Resources: []string{m.arn}},
		iam.PolicyStatement{Actions: []string{"states:DescribeExecution", "states:StopExecution"}, Resources: []string{m.executionARN(":*")}},
		iam.PolicyStatement{Actions: []string{"states:RedriveExecution"}, Resources: l2.Map(labels, func(label string) string { return m.executionARN("/" + label + ":*") })},
	)
	m.role.AttachInlinePolicy(policy)
}

// ItemBatcherProps configures an [ItemBatcher]. At least one limit is required.
type ItemBatcherProps struct {
	// MaxItemsPerBatch and MaxInputBytesPerBatch limit a batch.
	MaxItemsPerBatch, MaxInputBytesPerBatch int
	// MaxItemsPerBatchPath and MaxInputBytesPerBatchPath read those from the input instead.
	MaxItemsPerBatchPath, MaxInputBytesPerBatchPath string
	// BatchInput is sent with every batch. End a key with ".$" yourself if its value is a path.
	BatchInput cdk.Object
}

// ItemBatcher groups the items of a [DistributedMap].
type ItemBatcher struct{ props ItemBatcherProps }

// NewItemBatcher returns a batcher.
func NewItemBatcher(props ItemBatcherProps) *ItemBatcher { return &ItemBatcher{props} }

func (b *ItemBatcher) render(scope cdk.Scope) cdk.Object {
	if b == nil {
		return nil
	}
	p := b.props
	l2.NotBoth(scope, "MaxItemsPerBatch", p.MaxItemsPerBatch != 0, "MaxItemsPerBatchPath", p.MaxItemsPerBatchPath != "")
	l2.NotBoth(scope, "MaxInputBytesPerBatch", p.MaxInputBytesPerBatch != 0, "MaxInputBytesPerBatchPath", p.MaxInputBytesPerBatchPath != "")
	limits := asl.Fields("MaxItemsPerBatch", p.MaxItemsPerBatch, "MaxItemsPerBatchPath", p.MaxItemsPerBatchPath,
		"MaxInputBytesPerBatch", p.MaxInputBytesPerBatch, "MaxInputBytesPerBatchPath", p.MaxInputBytesPerBatchPath)
	if len(limits) == 0 && p.BatchInput == nil {
		l2.Fail(scope, "the ItemBatcher is empty", "Set MaxItemsPerBatch or another limit.")
	}
	return append(limits, asl.Fields("BatchInput", asl.Literal(scope, "BatchInput", p.BatchInput))...)
}
