package logs

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// DataConverterProps configures a [DataConverterProcessor]. Type is required, and so are the
// options that go with it.
type DataConverterProps struct {
	Type                     DataConverterType
	TypeConverterOptions     TypeConverterProperty
	DateTimeConverterOptions DateTimeConverterProperty
}

// DataConverterType is a kind of conversion.
type DataConverterType string

// The conversions.
const (
	DataConverterTypeTypeConverter     DataConverterType = "TYPE_CONVERTER"
	DataConverterTypeDateTimeConverter DataConverterType = "DATETIME_CONVERTER"
)

// TypeConverterProperty lists the fields to convert.
type TypeConverterProperty struct{ Entries []TypeConverterEntryProperty }

// TypeConverterEntryProperty converts the field Key to a type.
type TypeConverterEntryProperty struct {
	Key  string
	Type TypeConverterType
}

// TypeConverterType is a type that a field can be converted to.
type TypeConverterType string

// The types.
const (
	TypeConverterTypeBoolean TypeConverterType = "boolean"
	TypeConverterTypeInteger TypeConverterType = "integer"
	TypeConverterTypeDouble  TypeConverterType = "double"
	TypeConverterTypeString  TypeConverterType = "string"
)

// DateTimeConverterProperty rewrites a time. Formats are those of Java's DateTimeFormatter.
type DateTimeConverterProperty struct {
	// Source is the field to read, and Target the one to write. Both are required.
	Source, Target string
	// MatchPatterns are the formats that Source may have. At least one is required.
	MatchPatterns []string
	// Locale is that of Source, such as "en".
	Locale string
	// TargetFormat is ISO 8601 with milliseconds if empty.
	TargetFormat string
	// SourceTimezone and TargetTimezone are UTC if empty.
	SourceTimezone, TargetTimezone string
}

// DataConverterProcessor converts the values of fields.
type DataConverterProcessor struct{ props DataConverterProps }

// NewDataConverterProcessor returns a step for a [Transformer].
func NewDataConverterProcessor(props DataConverterProps) *DataConverterProcessor {
	return &DataConverterProcessor{props}
}

func (p *DataConverterProcessor) render(scope cdk.Scope) (step cfnlogs.Transformer_Processor) {
	switch p.props.Type {
	case DataConverterTypeTypeConverter:
		step.TypeConverter = &cfnlogs.Transformer_TypeConverter{Entries: l2.Map(requiredList(scope, "TypeConverterOptions", p.props.TypeConverterOptions.Entries),
			func(e TypeConverterEntryProperty) cfnlogs.Transformer_TypeConverterEntry {
				return cfnlogs.Transformer_TypeConverterEntry{Key: e.Key, Type: string(e.Type)}
			})}
	case DataConverterTypeDateTimeConverter:
		o := p.props.DateTimeConverterOptions
		step.DateTimeConverter = &cfnlogs.Transformer_DateTimeConverter{
			Source: o.Source, Target: o.Target, Locale: o.Locale, MatchPatterns: o.MatchPatterns,
			TargetFormat:   cmp.Or(o.TargetFormat, "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'"),
			SourceTimezone: cmp.Or(o.SourceTimezone, "UTC"), TargetTimezone: cmp.Or(o.TargetTimezone, "UTC"),
		}
	default:
		failType(scope, "Type", p.props.Type)
	}
	return step
}
