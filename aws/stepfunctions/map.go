package stepfunctions

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ProvideItems is the list that a map goes through in JSONata. The zero value is unset.
type ProvideItems struct{ items any }

// ProvideItemsJSONArray is a fixed list, whose items may be expressions.
func ProvideItemsJSONArray(items []any) ProvideItems { return ProvideItems{items} }

// ProvideItemsJSONata is the list that an expression gives.
func ProvideItemsJSONata(expression string) ProvideItems {
	return ProvideItems{asl.Expression(expression)}
}

// ProcessorMode says whether a map runs its items within the execution, or as executions of their own.
type ProcessorMode string

// The modes of a processor.
const (
	ProcessorModeInline      ProcessorMode = "INLINE"
	ProcessorModeDistributed ProcessorMode = "DISTRIBUTED"
)

// ProcessorType is the type of a distributed processor's executions.
type ProcessorType string

// The types of a processor.
const (
	ProcessorTypeStandard ProcessorType = "STANDARD"
	ProcessorTypeExpress  ProcessorType = "EXPRESS"
)

// ProcessorConfig says how a map runs its items.
type ProcessorConfig struct {
	// Mode is inline for a [Map] and distributed for a [DistributedMap], if empty.
	Mode ProcessorMode
	// ExecutionType is required for a [Map] in distributed mode. A [DistributedMap]
	// goes by its MapExecutionType instead.
	ExecutionType ProcessorType
}

// MapProps configures a [Map].
type MapProps struct {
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
}

// Map is a state that runs a processor for each item of a list. Its result lists theirs.
type Map struct{ mapBase }

// NewMap adds a Map state, which needs an [Map.ItemProcessor].
func NewMap(scope cdk.Scope, id string, props MapProps) *Map {
	m := &Map{}
	m.init(m, scope, id, props)
	return m
}

// MapJSONata is [NewMap] for a state that speaks JSONata.
func MapJSONata(scope cdk.Scope, id string, props MapProps) *Map {
	props.QueryLanguage = QueryLanguageJSONata
	return NewMap(scope, id, props)
}

// ItemProcessor sets the states that run for each item.
func (m *Map) ItemProcessor(processor Chainable) *Map {
	return m.ItemProcessorWith(processor, ProcessorConfig{})
}

// ItemProcessorWith is [Map.ItemProcessor] with a configuration.
func (m *Map) ItemProcessorWith(processor Chainable, config ProcessorConfig) *Map {
	if config.Mode == ProcessorModeDistributed {
		l2.Required(m, "in distributed mode, ExecutionType", config.ExecutionType)
	} else if config.ExecutionType != "" {
		cdk.AnnotationsOf(m).AddWarning("stepfunctions:executionTypeIgnored", "ExecutionType has no effect in inline mode.")
		config.ExecutionType = ""
	}
	m.setProcessor(processor, cmp.Or(config.Mode, ProcessorModeInline), config.ExecutionType)
	return m
}

// AddRetry runs the state again after an error. A rule for all errors is tried last.
func (m *Map) AddRetry(props RetryProps) *Map {
	m.addRetry(props)
	return m
}

// AddCatch goes on at handler after an error that no retry mended. A rule for all errors is tried last.
func (m *Map) AddCatch(handler Chainable, props CatchProps) *Map {
	m.addCatch(handler, props)
	return m
}

// mapBase is what both kinds of map share.
type mapBase struct {
	step
	items, config, concurrency cdk.Object
}

func (m *mapBase) init(self renderer, scope cdk.Scope, id string, props MapProps) {
	register(self, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	m.setData(props.InputPath, props.OutputPath, props.Outputs, props.Assign)
	m.setResult(props.ResultPath, props.ResultSelector)

	selector := asl.Template(m, "ItemSelector", props.ItemSelector)
	if props.JSONataItemSelector != "" && l2.NotBoth(m, "ItemSelector", selector != nil, "JSONataItemSelector", true) {
		selector = asl.Expression(props.JSONataItemSelector)
	}
	m.items = asl.Fields("ItemsPath", checkedPath(m, "ItemsPath", props.ItemsPath), "Items", asl.Literal(m, "Items", props.Items.items), "ItemSelector", selector)

	var limit any = props.MaxConcurrency
	if props.MaxConcurrency < 0 && !cdk.IsUnresolved(limit) {
		l2.Fail(m, fmt.Sprintf("MaxConcurrency is %d", limit), "Give a number above 0, or 0 for no limit.")
	}
	if props.JSONataMaxConcurrency != "" && l2.NotBoth(m, "MaxConcurrency", props.MaxConcurrency != 0, "JSONataMaxConcurrency", true) {
		limit = asl.Expression(props.JSONataMaxConcurrency)
	}
	l2.NotBoth(m, "MaxConcurrency", limit != 0, "MaxConcurrencyPath", props.MaxConcurrencyPath != "")
	m.concurrency = asl.Fields("MaxConcurrency", limit, "MaxConcurrencyPath", checkedPath(m, "MaxConcurrencyPath", props.MaxConcurrencyPath))
}

func (m *mapBase) setProcessor(processor Chainable, mode ProcessorMode, kind ProcessorType) {
	m.changing("ItemProcessor")
	if m.config != nil {
		l2.Fail(m, "the map already has a processor", "Call ItemProcessor once, with a chain of all the states.")
		return
	}
	m.config = asl.Fields(
		"Mode", l2.OneOf(m, "Mode", mode, ProcessorModeInline, ProcessorModeDistributed),
		"ExecutionType", l2.OneOf(m, "ExecutionType", kind, ProcessorTypeStandard, ProcessorTypeExpress),
	)
	if start := startOf(m, "the processor", processor); start != nil {
		m.addInner(start)
	}
}

func (m *mapBase) render(inherited QueryLanguage) cdk.Object {
	if m.config == nil {
		l2.Fail(m, "the map has no processor", "Call ItemProcessor before NewStateMachine.")
	}
	processor := asl.Fields("ProcessorConfig", m.config)
	for _, g := range m.inner {
		processor = append(processor, g.render("")...)
	}
	return slices.Concat(m.head("Map", inherited), asl.Fields("ResultPath", m.resultPath), m.nextOrEnd(), m.inputOutput(), asl.Fields("ResultSelector", m.resultSelector),
		m.retryAndCatch(), m.items, asl.Fields("ItemProcessor", processor), m.concurrency, asl.Fields("Assign", m.assign))
}
