package engine

import (
	"crypto/md5" //nolint:gosec // An ETag is an MD5 sum.
	"encoding/hex"
	"fmt"
	"io"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/store"
)

const (
	maxParts    = 10_000
	minPartSize = 5 << 20
)

type uploadRecord struct {
	Key, ContentType string
	Parts            map[int]objectRecord
}

func (t *txn) uploads(bucket string) store.Table[uploadRecord] {
	return store.In[uploadRecord](t.Tx, "upload/"+bucket)
}

func (t *txn) upload(bucket, key, id string) (*uploadRecord, error) {
	if u := t.uploads(bucket).Get(id); u != nil && u.Key == key {
		return u, nil
	}
	return nil, apiError(statusNotFound, "NoSuchUpload", "The specified upload does not exist.")
}

func (t *txn) deleteUpload(bucket, id string) {
	for _, part := range t.uploads(bucket).Get(id).Parts {
		t.DropBlob(part.Blob)
	}
	t.uploads(bucket).Delete(id)
}

// CreateMultipartUpload begins an object that arrives in parts.
func (env *Environment) CreateMultipartUpload(bucket, key, contentType string) (uploadID string, err error) {
	err = env.inBucket(bucket, func(t *txn) error {
		uploadID = t.newUUID()
		t.uploads(bucket).Put(uploadID, &uploadRecord{key, contentType, map[int]objectRecord{}})
		return nil
	})
	return uploadID, err
}

// UploadPart stores one part of an upload.
func (env *Environment) UploadPart(in UploadPartInput) (etag string, err error) {
	if in.PartNumber < 1 || in.PartNumber > maxParts {
		return "", apiError(statusBadRequest, "InvalidArgument", "Part number must be an integer between 1 and %d, inclusive", maxParts)
	}
	part, err := env.receive(in.Bucket, in.Body, func(t *txn, part *objectRecord) error {
		u, err := t.upload(in.Bucket, in.Key, in.UploadId)
		if err != nil {
			return err
		}
		if old, ok := u.Parts[in.PartNumber]; ok {
			t.DropBlob(old.Blob)
		}
		u.Parts[in.PartNumber] = *part
		t.uploads(in.Bucket).Put(in.UploadId, u)
		return nil
	})
	return part.ETag, err
}

// CompleteMultipartUpload joins the parts of an upload into its object.
func (env *Environment) CompleteMultipartUpload(in CompleteMultipartUploadInput) (Object, error) {
	parts, err := view(env, func(t *txn) ([]objectRecord, error) { return t.completedParts(in) })
	if err != nil {
		return Object{}, err
	}
	joined, sink := io.Pipe()
	defer joined.Close() //nolint:errcheck // Closing a pipe cannot fail.
	go func() { sink.CloseWithError(env.copyParts(sink, parts)) }()
	return env.receive(in.Bucket, joined, func(t *txn, o *objectRecord) error {
		u, err := t.upload(in.Bucket, in.Key, in.UploadId)
		if err != nil {
			return err
		}
		o.ETag = multipartETag(parts)
		t.deleteUpload(in.Bucket, in.UploadId)
		return t.putObject(in.Bucket, in.Key, u.ContentType, o)
	})
}

func (t *txn) completedParts(in CompleteMultipartUploadInput) ([]objectRecord, error) {
	u, err := t.upload(in.Bucket, in.Key, in.UploadId)
	if err != nil {
		return nil, err
	}
	if len(in.Parts) == 0 {
		return nil, apiError(statusBadRequest, "InvalidRequest", "You must specify at least one part")
	}
	parts := make([]objectRecord, len(in.Parts))
	for i, named := range in.Parts {
		part, ok := u.Parts[named.PartNumber]
		switch {
		case !ok || strings.Trim(part.ETag, `"`) != strings.Trim(named.ETag, `"`):
			return nil, apiError(statusBadRequest, "InvalidPart", "Part %d could not be found, or has another entity tag.", named.PartNumber)
		case i > 0 && named.PartNumber <= in.Parts[i-1].PartNumber:
			return nil, apiError(statusBadRequest, "InvalidPartOrder", "The list of parts was not in ascending order.")
		case i < len(in.Parts)-1 && part.Size < minPartSize:
			return nil, apiError(statusBadRequest, "EntityTooSmall", "Your proposed upload is smaller than the minimum allowed size")
		}
		parts[i] = part
	}
	return parts, nil
}

// copyParts opens one part at a time, since there may be thousands.
func (env *Environment) copyParts(w io.Writer, parts []objectRecord) error {
	for _, part := range parts {
		content, err := view(env, func(t *txn) (io.ReadSeekCloser, error) { return t.OpenBlob(part.Blob) })
		if err != nil {
			return err
		}
		_, err = io.Copy(w, content)
		_ = content.Close() // It was only read.
		if err != nil {
			return err
		}
	}
	return nil
}

func multipartETag(parts []objectRecord) string {
	var sums []byte
	for _, part := range parts {
		sums, _ = hex.AppendDecode(sums, []byte(strings.Trim(part.ETag, `"`)))
	}
	return fmt.Sprintf(`"%x-%d"`, md5.Sum(sums), len(parts)) //nolint:gosec // An ETag is an MD5 sum.
}

// AbortMultipartUpload discards an upload and its parts.
func (env *Environment) AbortMultipartUpload(bucket, key, uploadID string) error {
	return env.inBucket(bucket, func(t *txn) error {
		_, err := t.upload(bucket, key, uploadID)
		if err == nil {
			t.deleteUpload(bucket, uploadID)
		}
		return err
	})
}
