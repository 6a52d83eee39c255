package logs

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// Processor is one step of a [Transformer]: a parser, a mutator or a converter.
type Processor interface {
	render(scope cdk.Scope) cfnlogs.Transformer_Processor
}

// TransformerProps configures a [Transformer].
type TransformerProps struct {
	// LogGroup is required, and must be of the standard class.
	LogGroup *LogGroup
	// TransformerName is for the app's own use: CloudWatch Logs gives transformers no names.
	TransformerName string
	// TransformerConfig is from 1 to 20 steps, of which the first is a parser.
	TransformerConfig []Processor
}

// TransformerOptions is [TransformerProps] without the group.
type TransformerOptions struct {
	TransformerName   string
	TransformerConfig []Processor
}

// Transformer parses and reshapes a group's events as they arrive.
type Transformer struct {
	cdk.Construct
	l1   *cfnlogs.Transformer
	name string
}

// NewTransformer adds a transformer. Its resource goes beside it, with the ID
// "ResourceTransformer", so a scope can hold only one.
func NewTransformer(scope cdk.Scope, id string, props TransformerProps) *Transformer {
	t := &Transformer{name: props.TransformerName}
	cdk.Register(t, scope, id)
	var steps []cfnlogs.Transformer_Processor
	if slices.ContainsFunc(props.TransformerConfig, func(p Processor) bool { return l2.IsNil(p) }) {
		l2.Fail(t, "TransformerConfig holds nil", "Leave that entry out.")
	} else if l2.Between(t, "the length of TransformerConfig", len(props.TransformerConfig), 1, 20) {
		steps = l2.Map(props.TransformerConfig, func(p Processor) cfnlogs.Transformer_Processor { return p.render(t) })
		t.checkParsers(props.TransformerConfig)
		t.checkRepeats(steps)
	}
	t.l1 = cfnlogs.NewTransformer(scope, "ResourceTransformer", cfnlogs.TransformerProps{
		LogGroupIdentifier: requiredName(t, props.LogGroup),
		TransformerConfig:  steps,
	})
	return t
}

func (t *Transformer) checkParsers(processors []Processor) {
	parsers := 0
	for i, p := range processors {
		_, isVended := p.(*VendedLogParser)
		_, isParser := p.(*ParserProcessor)
		switch {
		case isVended && i > 0:
			l2.Fail(t, "a VendedLogParser is not the first processor", "Use one at most, and put it first.")
		case isVended || isParser:
			parsers++
		case i == 0:
			l2.Fail(t, "the first processor is no parser", "Begin with a ParserProcessor or a VendedLogParser.")
		}
	}
	l2.Between(t, "the number of parsers", parsers, 0, 5)
}

func (t *Transformer) checkRepeats(steps []cfnlogs.Transformer_Processor) {
	once := func(kind string, is func(cfnlogs.Transformer_Processor) bool) {
		if slices.ContainsFunc(steps[slices.IndexFunc(steps, is)+1:], is) {
			l2.Fail(t, "TransformerConfig has more than one "+kind+" processor", "Merge them.")
		}
	}
	once("Grok", func(p cfnlogs.Transformer_Processor) bool { return p.Grok != nil })
	once("AddKeys", func(p cfnlogs.Transformer_Processor) bool { return p.AddKeys != nil })
	once("CopyValue", func(p cfnlogs.Transformer_Processor) bool { return p.CopyValue != nil })
}

// L1 returns the CloudFormation resource.
func (t *Transformer) L1() *cfnlogs.Transformer { return t.l1 }

// Name returns TransformerName.
func (t *Transformer) Name() string { return t.name }

// AddTransformer parses and reshapes the group's events. A group takes only one.
func (g *LogGroup) AddTransformer(id string, o TransformerOptions) *Transformer {
	return NewTransformer(g, id, TransformerProps{LogGroup: g, TransformerName: o.TransformerName, TransformerConfig: o.TransformerConfig})
}

func failType[T ~string](scope cdk.Scope, prop string, value T) {
	l2.Fail(scope, fmt.Sprintf("a processor's %s is %q", prop, value), fmt.Sprintf("Use one of the %T constants.", value))
}

// requiredList returns a copy of a list that must not be empty.
func requiredList[T any](scope cdk.Scope, prop string, items []T) []T {
	l2.Required(scope, prop, items)
	return slices.Clone(items)
}
