package logs

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// StringMutatorProps configures a [StringMutatorProcessor]. Type is required, and so is the
// one other prop that goes with it.
type StringMutatorProps struct {
	Type                                   StringMutatorType
	LowerCaseKeys, UpperCaseKeys, TrimKeys []string
	SplitOptions                           SplitStringProperty
	SubstituteOptions                      SubstituteStringProperty
}

// StringMutatorType is a change to text.
type StringMutatorType string

// The changes to text.
const (
	StringMutatorTypeLowerCase  StringMutatorType = "LOWER_CASE"
	StringMutatorTypeUpperCase  StringMutatorType = "UPPER_CASE"
	StringMutatorTypeTrim       StringMutatorType = "TRIM"
	StringMutatorTypeSplit      StringMutatorType = "SPLIT"
	StringMutatorTypeSubstitute StringMutatorType = "SUBSTITUTE"
)

// SplitStringProperty lists the fields to split.
type SplitStringProperty struct{ Entries []SplitStringEntryProperty }

// SplitStringEntryProperty turns the field Source into a list.
type SplitStringEntryProperty struct {
	Source    string
	Delimiter DelimiterCharacter
}

// SubstituteStringProperty lists the replacements to make.
type SubstituteStringProperty struct {
	Entries []SubstituteStringEntryProperty
}

// SubstituteStringEntryProperty puts To where the regular expression From matches in the field Source.
type SubstituteStringEntryProperty struct{ Source, From, To string }

// StringMutatorProcessor changes the text in fields.
type StringMutatorProcessor struct{ props StringMutatorProps }

// NewStringMutatorProcessor returns a step for a [Transformer].
func NewStringMutatorProcessor(props StringMutatorProps) *StringMutatorProcessor {
	return &StringMutatorProcessor{props}
}

func (p *StringMutatorProcessor) render(scope cdk.Scope) (step cfnlogs.Transformer_Processor) {
	switch o := p.props; o.Type {
	case StringMutatorTypeLowerCase:
		step.LowerCaseString = &cfnlogs.Transformer_LowerCaseString{WithKeys: requiredList(scope, "LowerCaseKeys", o.LowerCaseKeys)}
	case StringMutatorTypeUpperCase:
		step.UpperCaseString = &cfnlogs.Transformer_UpperCaseString{WithKeys: requiredList(scope, "UpperCaseKeys", o.UpperCaseKeys)}
	case StringMutatorTypeTrim:
		step.TrimString = &cfnlogs.Transformer_TrimString{WithKeys: requiredList(scope, "TrimKeys", o.TrimKeys)}
	case StringMutatorTypeSplit:
		step.SplitString = &cfnlogs.Transformer_SplitString{Entries: l2.Map(requiredList(scope, "SplitOptions", o.SplitOptions.Entries),
			func(e SplitStringEntryProperty) cfnlogs.Transformer_SplitStringEntry {
				return cfnlogs.Transformer_SplitStringEntry{Source: e.Source, Delimiter: string(e.Delimiter)}
			})}
	case StringMutatorTypeSubstitute:
		step.SubstituteString = &cfnlogs.Transformer_SubstituteString{Entries: l2.Map(requiredList(scope, "SubstituteOptions", o.SubstituteOptions.Entries),
			func(e SubstituteStringEntryProperty) cfnlogs.Transformer_SubstituteStringEntry {
				return cfnlogs.Transformer_SubstituteStringEntry{Source: e.Source, From: e.From, To: cmp.Or(e.To, cdk.Empty)}
			})}
	default:
		failType(scope, "Type", o.Type)
	}
	return step
}
