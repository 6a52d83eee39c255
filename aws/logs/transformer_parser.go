package logs

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

const wholeMessage = "@message"

// ParserProcessorProps configures a [ParserProcessor]. Only the options of its Type are read.
// In each, Source is the field to parse; if empty, it is "@message".
type ParserProcessorProps struct {
	// Type is required.
	Type               ParserProcessorType
	JSONOptions        ParseJSONProperty
	KeyValueOptions    ParseKeyValueProperty
	CSVOptions         CSVProperty
	GrokOptions        GrokProperty
	ParseToOCSFOptions ParseToOCSFProperty
}

// ParserProcessorType is the format that a parser reads.
type ParserProcessorType string

// The formats.
const (
	ParserProcessorTypeJSON     ParserProcessorType = "JSON"
	ParserProcessorTypeKeyValue ParserProcessorType = "KEY_VALUE"
	ParserProcessorTypeCSV      ParserProcessorType = "CSV"
	ParserProcessorTypeGrok     ParserProcessorType = "GROK"
	ParserProcessorTypeOCSF     ParserProcessorType = "OCSF"
)

// ParseJSONProperty parses JSON into Destination, or into the event's root if that is empty.
type ParseJSONProperty struct{ Source, Destination string }

// ParseKeyValueProperty parses pairs into Destination, or into the event's root if that is empty.
type ParseKeyValueProperty struct {
	Source, Destination string
	// FieldDelimiter stands between pairs. If empty, it is "&".
	FieldDelimiter KeyValuePairDelimiter
	// KeyValueDelimiter stands within a pair. If empty, it is "=".
	KeyValueDelimiter KeyValueDelimiter
	// KeyPrefix goes before each key.
	KeyPrefix string
	// NonMatchValue is the value of a pair that cannot be split.
	NonMatchValue     string
	OverwriteIfExists bool
}

// CSVProperty parses a row of values.
type CSVProperty struct {
	Source string
	// Columns are column_1, column_2 and so on if nil.
	Columns []string
	// Delimiter is a comma if empty.
	Delimiter DelimiterCharacter
	// QuoteCharacter is a double quote if empty.
	QuoteCharacter QuoteCharacter
}

// GrokProperty parses text by the Grok pattern in Match, which is required.
type GrokProperty struct{ Source, Match string }

// ParseToOCSFProperty converts a service's events to the Open Cybersecurity Schema Framework.
type ParseToOCSFProperty struct {
	Source string
	// EventSource is required.
	EventSource OCSFSourceType
	// OCSFVersion is required.
	OCSFVersion OCSFVersion
}

type (
	// DelimiterCharacter stands between values.
	DelimiterCharacter string
	// QuoteCharacter stands around a value.
	QuoteCharacter string
	// KeyValueDelimiter stands between a key and its value.
	KeyValueDelimiter string
	// KeyValuePairDelimiter stands between pairs.
	KeyValuePairDelimiter string
	// OCSFSourceType is a service whose events can be converted to OCSF.
	OCSFSourceType string
	// OCSFVersion is a version of that schema.
	OCSFVersion string
)

// The values of the parsers' options.
const (
	DelimiterCharacterComma     DelimiterCharacter = ","
	DelimiterCharacterTab       DelimiterCharacter = "\t"
	DelimiterCharacterSpace     DelimiterCharacter = " "
	DelimiterCharacterSemicolon DelimiterCharacter = ";"
	DelimiterCharacterPipe      DelimiterCharacter = "|"

	QuoteCharacterDoubleQuote QuoteCharacter = `"`
	QuoteCharacterSingleQuote QuoteCharacter = "'"

	KeyValueDelimiterEqual KeyValueDelimiter = "="
	KeyValueDelimiterColon KeyValueDelimiter = ":"

	KeyValuePairDelimiterAmpersand KeyValuePairDelimiter = "&"
	KeyValuePairDelimiterSemicolon KeyValuePairDelimiter = ";"
	KeyValuePairDelimiterSpace     KeyValuePairDelimiter = " "
	KeyValuePairDelimiterNewline   KeyValuePairDelimiter = "\n"

	OCSFSourceTypeCloudTrail      OCSFSourceType = "CloudTrail"
	OCSFSourceTypeRoute53Resolver OCSFSourceType = "Route53Resolver"
	OCSFSourceTypeVPCFlow         OCSFSourceType = "VPCFlow"
	OCSFSourceTypeEKSAudit        OCSFSourceType = "EKSAudit"
	OCSFSourceTypeAWSWAF          OCSFSourceType = "AWSWAF"

	OCSFVersionV1_1 OCSFVersion = "V1.1"
)

// ParserProcessor turns text of a common format into fields.
type ParserProcessor struct{ props ParserProcessorProps }

// NewParserProcessor returns a step for a [Transformer].
func NewParserProcessor(props ParserProcessorProps) *ParserProcessor { return &ParserProcessor{props} }

func (p *ParserProcessor) render(scope cdk.Scope) (step cfnlogs.Transformer_Processor) {
	switch p.props.Type {
	case ParserProcessorTypeJSON:
		o := p.props.JSONOptions
		step.ParseJSON = &cfnlogs.Transformer_ParseJSON{Source: cmp.Or(o.Source, wholeMessage), Destination: o.Destination}
	case ParserProcessorTypeKeyValue:
		o := p.props.KeyValueOptions
		step.ParseKeyValue = &cfnlogs.Transformer_ParseKeyValue{
			Source: cmp.Or(o.Source, wholeMessage), Destination: o.Destination,
			FieldDelimiter:    string(cmp.Or(o.FieldDelimiter, KeyValuePairDelimiterAmpersand)),
			KeyValueDelimiter: string(cmp.Or(o.KeyValueDelimiter, KeyValueDelimiterEqual)),
			KeyPrefix:         o.KeyPrefix, NonMatchValue: o.NonMatchValue, OverwriteIfExists: &o.OverwriteIfExists,
		}
	case ParserProcessorTypeCSV:
		o := p.props.CSVOptions
		step.Csv = &cfnlogs.Transformer_Csv{
			Source: cmp.Or(o.Source, wholeMessage), Columns: o.Columns,
			Delimiter:      string(cmp.Or(o.Delimiter, DelimiterCharacterComma)),
			QuoteCharacter: string(cmp.Or(o.QuoteCharacter, QuoteCharacterDoubleQuote)),
		}
	case ParserProcessorTypeGrok:
		o := p.props.GrokOptions
		step.Grok = &cfnlogs.Transformer_Grok{Source: cmp.Or(o.Source, wholeMessage), Match: o.Match}
	case ParserProcessorTypeOCSF:
		o := p.props.ParseToOCSFOptions
		step.ParseToOCSF = &cfnlogs.Transformer_ParseToOCSF{Source: cmp.Or(o.Source, wholeMessage), EventSource: string(o.EventSource), OcsfVersion: string(o.OCSFVersion)}
	default:
		failType(scope, "Type", p.props.Type)
	}
	return step
}

// VendedLogParserProps configures a [VendedLogParser].
type VendedLogParserProps struct {
	// LogType is required.
	LogType VendedLogType
	// Source is the field to parse, which can only be "@message". If empty, it is that.
	Source string
}

// VendedLogType is a service whose logs have a parser of their own.
type VendedLogType string

// Those services.
const (
	VendedLogTypeCloudFront VendedLogType = "CLOUDFRONT"
	VendedLogTypeVPC        VendedLogType = "VPC"
	VendedLogTypeWAF        VendedLogType = "WAF"
	VendedLogTypeRoute53    VendedLogType = "ROUTE53"
	VendedLogTypePostgres   VendedLogType = "POSTGRES"
)

// VendedLogParser turns an AWS service's logs into fields. It must be a transformer's first step.
type VendedLogParser struct{ props VendedLogParserProps }

// NewVendedLogParser returns a step for a [Transformer].
func NewVendedLogParser(props VendedLogParserProps) *VendedLogParser { return &VendedLogParser{props} }

func (p *VendedLogParser) render(scope cdk.Scope) (step cfnlogs.Transformer_Processor) {
	l2.OneOf(scope, "Source", p.props.Source, wholeMessage)
	switch p.props.LogType {
	case VendedLogTypeCloudFront:
		step.ParseCloudfront = &cfnlogs.Transformer_ParseCloudfront{}
	case VendedLogTypeVPC:
		step.ParseVPC = &cfnlogs.Transformer_ParseVPC{}
	case VendedLogTypeWAF:
		step.ParseWAF = &cfnlogs.Transformer_ParseWAF{}
	case VendedLogTypeRoute53:
		step.ParseRoute53 = &cfnlogs.Transformer_ParseRoute53{}
	case VendedLogTypePostgres:
		step.ParsePostgres = &cfnlogs.Transformer_ParsePostgres{}
	default:
		failType(scope, "LogType", p.props.LogType)
	}
	return step
}
