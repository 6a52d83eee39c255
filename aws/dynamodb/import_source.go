package dynamodb

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// ImportSourceSpecification names the data in S3 that fills a new table.
type ImportSourceSpecification struct {
	// Bucket and InputFormat are required.
	Bucket      *s3.Bucket
	InputFormat InputFormat
	// BucketOwner is the account that owns the bucket, if it is another.
	BucketOwner string
	// KeyPrefix selects the objects. If empty, all are read.
	KeyPrefix string
	// CompressionType is none if empty.
	CompressionType InputCompressionType
}

// InputCompressionType says how imported objects are compressed.
type InputCompressionType string

// The compressions.
const (
	InputCompressionTypeGzip InputCompressionType = "GZIP"
	InputCompressionTypeZstd InputCompressionType = "ZSTD"
	InputCompressionTypeNone InputCompressionType = "NONE"
)

// InputFormat is the format of imported objects.
type InputFormat struct {
	name string
	csv  *CSVOptions
}

// CSVOptions configures [InputFormatCSV].
type CSVOptions struct {
	// Delimiter is a comma, tab, colon, semicolon, bar or space. If empty, it is a comma.
	Delimiter string
	// HeaderList names the columns. If nil, each object's first line does.
	HeaderList []string
}

// InputFormatCSV is delimited text.
func InputFormatCSV(options CSVOptions) InputFormat { return InputFormat{"CSV", &options} }

// InputFormatDynamoDBJSON is JSON with DynamoDB's type descriptors.
func InputFormatDynamoDBJSON() InputFormat { return InputFormat{name: "DYNAMODB_JSON"} }

// InputFormatIon is Amazon Ion.
func InputFormatIon() InputFormat { return InputFormat{name: "ION"} }

func (s *ImportSourceSpecification) render(scope cdk.Scope) *cfndynamodb.Table_ImportSourceSpecification {
	if s == nil || !l2.Required(scope, "ImportSource.Bucket", s.Bucket) || !l2.Required(scope, "ImportSource.InputFormat", s.InputFormat.name) {
		return nil
	}
	source := &cfndynamodb.Table_ImportSourceSpecification{
		InputFormat:          s.InputFormat.name,
		InputCompressionType: l2.OneOf(scope, "CompressionType", s.CompressionType, InputCompressionTypeGzip, InputCompressionTypeZstd, InputCompressionTypeNone),
		S3BucketSource:       &cfndynamodb.Table_S3BucketSource{S3Bucket: s.Bucket.Name(), S3BucketOwner: s.BucketOwner, S3KeyPrefix: s.KeyPrefix},
	}
	if csv := s.InputFormat.csv; csv != nil {
		source.InputFormatOptions = &cfndynamodb.Table_InputFormatOptions{Csv: &cfndynamodb.Table_Csv{
			Delimiter:  l2.OneOf(scope, "Delimiter", csv.Delimiter, ",", "\t", ":", ";", "|", " "),
			HeaderList: slices.Clone(csv.HeaderList),
		}}
	}
	return source
}
