package deploy

import (
	"context"
	"io"
	"mime"
	"path"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
	"golang.org/x/sync/errgroup"
)

// S3 takes up to 10,000 parts, each but the last of at least 5 MiB.
const (
	partSize = 16 << 20
	maxParts = 10_000
)

// object is a place in S3.
type object struct {
	client             *s3.Client
	bucket, key, owner *string
	encryption         types.ServerSideEncryptionByDefault
}

func newObject(s *session, bucket, key string) object {
	o := object{client: s.s3, bucket: &bucket, key: &key}
	// Anybody can register a bucket whose name holds another's account ID.
	if strings.Contains(bucket, s.env.Account) {
		o.owner = &s.env.Account
	}
	return o
}

// exists lists rather than asks for the object, which needs no right to its key
// and tells a missing bucket from a missing object.
func (o object) exists(ctx context.Context) (bool, error) {
	out, err := o.client.ListObjectsV2(ctx, &s3.ListObjectsV2Input{
		Bucket: o.bucket, Prefix: o.key, MaxKeys: new(int32(1)), ExpectedBucketOwner: o.owner,
	})
	return err == nil && len(out.Contents) > 0 && aws.ToString(out.Contents[0].Key) == *o.key, err
}

func (o object) contentType() *string { return optional(mime.TypeByExtension(path.Ext(*o.key))) }

// defaultEncryption is repeated in an upload, since many organisations deny one that
// names none. If it cannot be read, S3 still applies it.
func (o object) defaultEncryption(ctx context.Context) (none types.ServerSideEncryptionByDefault) {
	out, err := o.client.GetBucketEncryption(ctx, &s3.GetBucketEncryptionInput{Bucket: o.bucket, ExpectedBucketOwner: o.owner})
	if err != nil || out.ServerSideEncryptionConfiguration == nil {
		return none
	}
	for _, rule := range out.ServerSideEncryptionConfiguration.Rules {
		if found := rule.ApplyServerSideEncryptionByDefault; found != nil {
			return *found
		}
	}
	return none
}

func (o object) upload(ctx context.Context, content io.ReaderAt, size int64) error {
	o.encryption = o.defaultEncryption(ctx)
	if size > partSize {
		return o.uploadInParts(ctx, content, size)
	}
	_, err := o.client.PutObject(ctx, &s3.PutObjectInput{
		Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner, ContentType: o.contentType(),
		ServerSideEncryption: o.encryption.SSEAlgorithm, SSEKMSKeyId: optional(aws.ToString(o.encryption.KMSMasterKeyID)),
		Body: io.NewSectionReader(content, 0, size), ContentLength: &size,
	})
	return err
}

func (o object) uploadInParts(ctx context.Context, content io.ReaderAt, size int64) error {
	started, err := o.client.CreateMultipartUpload(ctx, &s3.CreateMultipartUploadInput{
		Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner, ContentType: o.contentType(),
		ServerSideEncryption: o.encryption.SSEAlgorithm, SSEKMSKeyId: optional(aws.ToString(o.encryption.KMSMasterKeyID)),
		ChecksumAlgorithm: types.ChecksumAlgorithmCrc32,
	})
	if err != nil {
		return err
	}
	parts, err := o.uploadParts(ctx, started.UploadId, content, size)
	if err == nil {
		_, err = o.client.CompleteMultipartUpload(ctx, &s3.CompleteMultipartUploadInput{
			Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner, UploadId: started.UploadId,
			MultipartUpload: &types.CompletedMultipartUpload{Parts: parts},
		})
	}
	if err != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
		defer cancel()
		// Should this fail too, a bootstrap bucket drops the parts after a day.
		_, _ = o.client.AbortMultipartUpload(ctx, &s3.AbortMultipartUploadInput{
			Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner, UploadId: started.UploadId,
		})
	}
	return err
}

func (o object) uploadParts(ctx context.Context, uploadID *string, content io.ReaderAt, size int64) ([]types.CompletedPart, error) {
	each := max(partSize, size/maxParts+1)
	parts := make([]types.CompletedPart, (size+each-1)/each)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelUploads)
	for i := range parts {
		group.Go(func() error {
			number, offset := int32(i+1), int64(i)*each
			length := min(each, size-offset)
			out, err := o.client.UploadPart(ctx, &s3.UploadPartInput{
				Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner, UploadId: uploadID, PartNumber: &number,
				Body: io.NewSectionReader(content, offset, length), ContentLength: &length,
				ChecksumAlgorithm: types.ChecksumAlgorithmCrc32,
			})
			if err == nil {
				parts[i] = types.CompletedPart{PartNumber: &number, ETag: out.ETag, ChecksumCRC32: out.ChecksumCRC32}
			}
			return err
		})
	}
	return parts, group.Wait()
}
