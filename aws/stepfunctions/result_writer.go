package stepfunctions

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// OutputType is the format of a map's results.
type OutputType string

// The formats.
const (
	OutputTypeJSON  OutputType = "JSON"
	OutputTypeJSONL OutputType = "JSONL"
)

// Transformation says what is kept of each execution.
type Transformation string

// The transformations.
const (
	TransformationNone    Transformation = "NONE"    // the output with its metadata
	TransformationCompact Transformation = "COMPACT" // the output alone
	TransformationFlatten Transformation = "FLATTEN" // the items of the output, if it is a list
)

// WriterConfig shapes the results of a [DistributedMap]. Both fields are required.
type WriterConfig struct {
	OutputType     OutputType
	Transformation Transformation
}

// ResultWriterV2Props configures a [ResultWriterV2]. It needs a bucket, a WriterConfig or both.
type ResultWriterV2Props struct {
	// Bucket is where to write. BucketNamePath, a value of [JSONPathStringAt] or a JSONata
	// expression, names it at run time instead.
	Bucket         *s3.Bucket
	BucketNamePath string
	// Prefix goes before the keys of the files.
	Prefix string
	// WriterConfig leaves the shape to Step Functions if zero.
	WriterConfig WriterConfig
}

// ResultWriterV2 shapes the results of a [DistributedMap], or writes them to S3.
// The state machine is allowed to do so.
type ResultWriterV2 struct{ props ResultWriterV2Props }

const resultWriterFlag = "@aws-cdk/aws-stepfunctions:useDistributedMapResultWriterV2"

// NewResultWriterV2 returns a writer.
func NewResultWriterV2(props ResultWriterV2Props) *ResultWriterV2 { return &ResultWriterV2{props} }

func (w *ResultWriterV2) bind(scope cdk.Scope) (call s3Call) {
	if w == nil {
		return call
	}
	if !cdk.FeatureEnabled(scope, resultWriterFlag) {
		cdk.AnnotationsOf(scope).AddWarning("stepfunctions:resultWriterOff", "ResultWriterV2 has no effect while the feature flag "+resultWriterFlag+" is off.")
		return call
	}
	if config := w.props.WriterConfig; config != (WriterConfig{}) {
		l2.Required(scope, "OutputType", config.OutputType)
		l2.Required(scope, "Transformation", config.Transformation)
		call.after = asl.Fields("WriterConfig", asl.Fields(
			"OutputType", l2.OneOf(scope, "OutputType", config.OutputType, OutputTypeJSON, OutputTypeJSONL),
			"Transformation", l2.OneOf(scope, "Transformation", config.Transformation, TransformationNone, TransformationCompact, TransformationFlatten),
		))
	}
	name, arn := bucketOf(scope, w.props.Bucket, w.props.BucketNamePath, "/*")
	if name == "" {
		if call.after == nil || w.props.Prefix != "" {
			l2.Fail(scope, "the ResultWriterV2 has no bucket", "Set Bucket or BucketNamePath. Only a WriterConfig does without one.")
		}
		return call
	}
	call.before = asl.Fields("Resource", s3Integration("putObject"))
	call.parameters = asl.Template(scope, "ResultWriterV2", asl.Fields("Bucket", name, "Prefix", w.props.Prefix))
	call.policies = []iam.PolicyStatement{{Actions: []string{"s3:PutObject", "s3:GetObject", "s3:ListMultipartUploadParts", "s3:AbortMultipartUpload"}, Resources: []string{arn}}}
	return call
}
