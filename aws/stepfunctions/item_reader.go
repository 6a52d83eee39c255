package stepfunctions

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// ItemReader reads the items of a [DistributedMap] from S3. The state machine is
// allowed to do so, except to read a file by BucketNamePath: grant that yourself.
type ItemReader struct {
	// inputType is empty for a listing.
	inputType string
	source    S3FileItemReaderProps
	prefix    string
	csv       cdk.Object
}

// S3FileItemReaderProps names the file that an [ItemReader] reads.
type S3FileItemReaderProps struct {
	// Bucket is where to read. BucketNamePath, a value of [JSONPathStringAt] or a JSONata
	// expression, names it at run time instead. One of the two is required.
	Bucket         *s3.Bucket
	BucketNamePath string
	// MaxItems limits the items that are read. If 0, all are.
	MaxItems int
	// Key is required.
	Key string
}

// NewS3JSONItemReader reads a file that holds a JSON array.
func NewS3JSONItemReader(props S3FileItemReaderProps) *ItemReader {
	return &ItemReader{inputType: "JSON", source: props}
}

// NewS3JSONLItemReader reads a file that holds a JSON value on each line.
func NewS3JSONLItemReader(props S3FileItemReaderProps) *ItemReader {
	return &ItemReader{inputType: "JSONL", source: props}
}

// NewS3ManifestItemReader reads the objects that the manifest of an S3 inventory lists.
func NewS3ManifestItemReader(props S3FileItemReaderProps) *ItemReader {
	return &ItemReader{inputType: "MANIFEST", source: props}
}

// CSVDelimiter separates the columns of a file.
type CSVDelimiter string

// The delimiters.
const (
	CSVDelimiterComma     CSVDelimiter = "COMMA"
	CSVDelimiterPipe      CSVDelimiter = "PIPE"
	CSVDelimiterSemicolon CSVDelimiter = "SEMICOLON"
	CSVDelimiterSpace     CSVDelimiter = "SPACE"
	CSVDelimiterTab       CSVDelimiter = "TAB"
)

// CSVHeaders names the columns of a file. The zero value takes the names from the first row.
type CSVHeaders struct{ names []string }

// CSVHeadersUseFirstRow takes the names from the first row.
func CSVHeadersUseFirstRow() CSVHeaders { return CSVHeaders{} }

// CSVHeadersUse gives the names, for a file whose first row is data.
func CSVHeadersUse(names []string) CSVHeaders { return CSVHeaders{slices.Clone(names)} }

// S3CSVItemReaderProps names the CSV file that an [ItemReader] reads.
type S3CSVItemReaderProps struct {
	// Bucket is where to read. BucketNamePath, a value of [JSONPathStringAt] or a JSONata
	// expression, names it at run time instead. One of the two is required.
	Bucket         *s3.Bucket
	BucketNamePath string
	// MaxItems limits the items that are read. If 0, all are.
	MaxItems int
	// Key is required.
	Key string
	// CSVHeaders are in the first row if zero.
	CSVHeaders CSVHeaders
	// CSVDelimiter is a comma if empty.
	CSVDelimiter CSVDelimiter
}

// NewS3CSVItemReader reads the rows of a CSV file.
func NewS3CSVItemReader(props S3CSVItemReaderProps) *ItemReader {
	location := "FIRST_ROW"
	if props.CSVHeaders.names != nil {
		location = "GIVEN"
	}
	return &ItemReader{
		inputType: "CSV",
		source:    S3FileItemReaderProps{props.Bucket, props.BucketNamePath, props.MaxItems, props.Key},
		csv:       asl.Fields("CSVDelimiter", props.CSVDelimiter, "CSVHeaderLocation", location, "CSVHeaders", props.CSVHeaders.names),
	}
}

// S3ObjectsItemReaderProps names the objects that an [ItemReader] lists.
type S3ObjectsItemReaderProps struct {
	// Bucket is where to read. BucketNamePath, a value of [JSONPathStringAt] or a JSONata
	// expression, names it at run time instead. One of the two is required.
	Bucket         *s3.Bucket
	BucketNamePath string
	// MaxItems limits the items that are read. If 0, all are.
	MaxItems int
	// Prefix is what their keys start with. If empty, all are listed.
	Prefix string
}

// NewS3ObjectsItemReader makes an item of each object in a bucket.
func NewS3ObjectsItemReader(props S3ObjectsItemReaderProps) *ItemReader {
	return &ItemReader{source: S3FileItemReaderProps{Bucket: props.Bucket, BucketNamePath: props.BucketNamePath, MaxItems: props.MaxItems}, prefix: props.Prefix}
}

func (r *ItemReader) bind(scope cdk.Scope) s3Call {
	if r == nil {
		return s3Call{}
	}
	api, action, objects := "listObjectsV2", "s3:ListBucket", ""
	if r.inputType != "" {
		api, action, objects = "getObject", "s3:GetObject", "/*"
		l2.Required(scope, "the ItemReader's Key", r.source.Key)
	}
	name, arn := bucketOf(scope, r.source.Bucket, r.source.BucketNamePath, objects)
	l2.Required(scope, "the ItemReader's Bucket or BucketNamePath", name)
	call := s3Call{
		before:     asl.Fields("Resource", s3Integration(api)),
		parameters: asl.Template(scope, "ItemReader", asl.Fields("Bucket", name, "Key", r.source.Key, "Prefix", r.prefix)),
		policies:   []iam.PolicyStatement{{Actions: []string{action}, Resources: []string{arn}}},
	}
	if r.inputType != "" && r.source.Bucket == nil {
		call.policies = nil
	}
	if config := append(asl.Fields("InputType", r.inputType, "MaxItems", r.source.MaxItems), r.csv...); len(config) > 0 {
		call.before = call.before.With("ReaderConfig", config)
	}
	return call
}

// s3Call is a reader or a writer, ready for either query language.
type s3Call struct {
	before, after cdk.Object
	parameters    any
	policies      []iam.PolicyStatement
}

func (c s3Call) render(jsonata bool) cdk.Object {
	key := "Parameters"
	if jsonata {
		key = "Arguments"
	}
	return slices.Concat(c.before, asl.Fields(key, c.parameters), c.after)
}

func s3Integration(api string) string { return "arn:" + cdk.AWSPartition + ":states:::s3:" + api }

// bucketOf returns a bucket's name, and the ARN to allow: any, if it is chosen at run time.
func bucketOf(scope cdk.Scope, bucket *s3.Bucket, namePath, objects string) (name, arn string) {
	l2.NotBoth(scope, "Bucket", bucket != nil, "BucketNamePath", namePath != "")
	if bucket == nil {
		return namePath, "*"
	}
	return bucket.Name(), "arn:" + cdk.AWSPartition + ":s3:::" + bucket.Name() + objects
}
