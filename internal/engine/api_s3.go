//nolint:staticcheck // Fields are spelled as on the wire.
package engine

import (
	"io"
	"time"
)

// Bucket is an S3 bucket. Bucket names are unique across all accounts.
type Bucket struct {
	Name         string
	Account      string
	Region       string
	CreationDate time.Time
	// SSEAlgorithm and KMSMasterKeyID are the bucket's default encryption.
	SSEAlgorithm   string
	KMSMasterKeyID string
}

// Object describes an S3 object. ETag includes its quotes.
type Object struct {
	Key          string
	Size         int64
	ETag         string
	ContentType  string
	LastModified time.Time
}

// PutObjectInput is the input of S3's PutObject. Body is read to its end, as a
// stream; if reading fails, nothing is stored and the reader's error is returned.
type PutObjectInput struct {
	Bucket      string
	Key         string
	ContentType string
	Body        io.Reader
}

// ListObjectsV2Input is the input of S3's ListObjectsV2. A nil MaxKeys means 1,000.
type ListObjectsV2Input struct {
	Bucket            string
	Prefix            string
	Delimiter         string
	StartAfter        string
	ContinuationToken string
	MaxKeys           *int
}

// ListObjectsV2Output is the output of S3's ListObjectsV2.
type ListObjectsV2Output struct {
	Contents              []Object
	CommonPrefixes        []string
	IsTruncated           bool
	NextContinuationToken string
}

// UploadPartInput is the input of S3's UploadPart.
type UploadPartInput struct {
	Bucket     string
	Key        string
	UploadId   string
	PartNumber int
	Body       io.Reader
}

// CompletedPart names an uploaded part.
type CompletedPart struct {
	PartNumber int
	ETag       string
}

// CompleteMultipartUploadInput is the input of S3's CompleteMultipartUpload.
type CompleteMultipartUploadInput struct {
	Bucket   string
	Key      string
	UploadId string
	Parts    []CompletedPart
}
