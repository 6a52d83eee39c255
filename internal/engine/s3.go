package engine

import (
	"cmp"
	"crypto/md5" //nolint:gosec // An ETag is an MD5 sum.
	"encoding/base64"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/store"
)

const (
	bucketType        = "AWS::S3::Bucket"
	defaultEncryption = "AES256"
	maxKeySize        = 1024
	maxKeysPerList    = 1000
)

// The content of an object is a blob, which is read only when asked for.
type objectRecord struct {
	Object
	Blob string
}

func (t *txn) buckets() store.Table[Bucket] { return store.In[Bucket](t.Tx, "bucket") }

func (t *txn) objects(bucket string) store.Table[objectRecord] {
	return store.In[objectRecord](t.Tx, "object/"+bucket)
}

func (t *txn) bucket(name string) (Bucket, error) {
	if b := t.buckets().Get(name); b != nil {
		return *b, nil
	}
	return Bucket{}, apiError(statusNotFound, "NoSuchBucket", "The specified bucket does not exist")
}

func (t *txn) object(bucket, key string) (objectRecord, error) {
	if _, err := t.bucket(bucket); err != nil {
		return objectRecord{}, err
	}
	if o := t.objects(bucket).Get(key); o != nil {
		return *o, nil
	}
	return objectRecord{}, apiError(statusNotFound, "NoSuchKey", "The specified key does not exist.")
}

var bucketName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$`)

func checkBucketName(name string) error {
	if !bucketName.MatchString(name) {
		return apiError(statusBadRequest, "InvalidBucketName", "The specified bucket is not valid. A name has 3 to 63 lower-case letters, digits, dots and hyphens.")
	}
	return nil
}

func (t *txn) createBucket(name string) *Bucket {
	b := &Bucket{Name: name, Account: t.account, Region: t.region, CreationDate: t.now, SSEAlgorithm: defaultEncryption}
	t.buckets().Put(name, b)
	return b
}

func (t *txn) deleteBucket(name string) error {
	if len(t.objects(name).Names()) > 0 {
		return apiError(statusConflict, "BucketNotEmpty", "The bucket you tried to delete is not empty")
	}
	for _, id := range t.uploads(name).Names() {
		t.deleteUpload(name, id)
	}
	t.buckets().Delete(name)
	return nil
}

func (t *txn) deleteObject(bucket, key string) {
	if o := t.objects(bucket).Get(key); o != nil {
		t.DropBlob(o.Blob)
		t.objects(bucket).Delete(key)
	}
}

// inBucket runs a transaction on a bucket that must exist.
func (env *Environment) inBucket(name string, fn func(*txn) error) error {
	_, err := update(env, func(t *txn) (Empty, error) {
		if _, err := t.bucket(name); err != nil {
			return Empty{}, err
		}
		return Empty{}, fn(t)
	})
	return err
}

// CreateBucket creates a bucket in the environment.
func (env *Environment) CreateBucket(name string) error {
	_, err := update(env, func(t *txn) (*Bucket, error) {
		switch b := t.buckets().Get(name); {
		case b == nil:
			if err := checkBucketName(name); err != nil {
				return nil, err
			}
			return t.createBucket(name), nil
		case b.Account != t.account:
			return nil, apiError(statusConflict, "BucketAlreadyExists", "The requested bucket name is not available.")
		case b.Region == "us-east-1" && t.region == b.Region: // S3 allows it there alone.
			return b, nil
		}
		return nil, apiError(statusConflict, "BucketAlreadyOwnedByYou", "Your previous request to create the named bucket succeeded and you already own it.")
	})
	return err
}

// HeadBucket describes a bucket, of whatever account and region.
func (env *Environment) HeadBucket(name string) (Bucket, error) {
	return view(env, func(t *txn) (Bucket, error) { return t.bucket(name) })
}

// DeleteBucket deletes an empty bucket.
func (env *Environment) DeleteBucket(name string) error {
	return env.inBucket(name, func(t *txn) error {
		t.forget(bucketType, name)
		return t.deleteBucket(name)
	})
}

// ListBuckets lists the account's buckets in all regions, by name.
func (env *Environment) ListBuckets() ([]Bucket, error) {
	return view(env, func(t *txn) (own []Bucket, _ error) {
		for _, b := range t.buckets().All() {
			if b.Account == t.account {
				own = append(own, *b)
			}
		}
		return own, nil
	})
}

type byteCounter int64

func (c *byteCounter) Write(p []byte) (int, error) {
	*c += byteCounter(len(p))
	return len(p), nil
}

// receive streams body into a blob, holding up no other call, and then has
// record store it in a transaction.
func (env *Environment) receive(bucket string, body io.Reader, record func(*txn, *objectRecord) error) (Object, error) {
	if _, err := env.HeadBucket(bucket); err != nil {
		return Object{}, err
	}
	var size byteCounter
	sum := md5.New() //nolint:gosec // An ETag is an MD5 sum.
	blob, err := env.engine.store.PutBlob(io.TeeReader(body, io.MultiWriter(sum, &size)))
	if err != nil {
		return Object{}, err
	}
	o := &objectRecord{Object{Size: int64(size), ETag: fmt.Sprintf(`"%x"`, sum.Sum(nil))}, blob}
	if err := env.inBucket(bucket, func(t *txn) error { return record(t, o) }); err != nil {
		env.engine.store.DiscardBlob(blob)
		return Object{}, err
	}
	return o.Object, nil
}

func (t *txn) putObject(bucket, key, contentType string, o *objectRecord) error {
	if len(key) > maxKeySize {
		return apiError(statusBadRequest, "KeyTooLongError", "Your key is too long")
	}
	o.Key, o.ContentType, o.LastModified = key, cmp.Or(contentType, "binary/octet-stream"), t.now
	t.deleteObject(bucket, key)
	t.objects(bucket).Put(key, o)
	return nil
}

// PutObject stores an object. Buckets keep no versions.
func (env *Environment) PutObject(in PutObjectInput) (Object, error) {
	return env.receive(in.Bucket, in.Body, func(t *txn, o *objectRecord) error {
		return t.putObject(in.Bucket, in.Key, in.ContentType, o)
	})
}

// HeadObject describes an object.
func (env *Environment) HeadObject(bucket, key string) (Object, error) {
	return view(env, func(t *txn) (Object, error) {
		o, err := t.object(bucket, key)
		return o.Object, err
	})
}

// GetObject opens an object. The caller closes its content.
func (env *Environment) GetObject(bucket, key string) (o Object, content io.ReadSeekCloser, err error) {
	o, err = view(env, func(t *txn) (Object, error) {
		record, err := t.object(bucket, key)
		if err == nil {
			content, err = t.OpenBlob(record.Blob)
		}
		return record.Object, err
	})
	return o, content, err
}

// DeleteObject deletes an object. Deleting one that does not exist succeeds.
func (env *Environment) DeleteObject(bucket, key string) error {
	return env.inBucket(bucket, func(t *txn) error {
		t.deleteObject(bucket, key)
		return nil
	})
}

// ListObjectsV2 lists a bucket's objects, by key.
func (env *Environment) ListObjectsV2(in ListObjectsV2Input) (ListObjectsV2Output, error) {
	return view(env, func(t *txn) (out ListObjectsV2Output, _ error) {
		if _, err := t.bucket(in.Bucket); err != nil {
			return out, err
		}
		size := min(*cmp.Or(in.MaxKeys, new(maxKeysPerList)), maxKeysPerList)
		if _, err := base64.RawURLEncoding.DecodeString(in.ContinuationToken); err != nil || size < 0 {
			return out, apiError(statusBadRequest, "InvalidArgument", "The continuation token or max-keys is not valid")
		}
		if size == 0 {
			return out, nil
		}
		entries, next, _ := page(listEntries(t.objects(in.Bucket).Names(), in), in.ContinuationToken, size)
		out.NextContinuationToken, out.IsTruncated = next, next != ""
		for _, entry := range entries {
			if in.Delimiter != "" && strings.Contains(entry[len(in.Prefix):], in.Delimiter) {
				out.CommonPrefixes = append(out.CommonPrefixes, entry)
			} else {
				out.Contents = append(out.Contents, t.objects(in.Bucket).Get(entry).Object)
			}
		}
		return out, nil
	})
}

// listEntries returns the keys that a listing shows, each cut after its delimiter.
func listEntries(keys []string, in ListObjectsV2Input) []string {
	var entries []string
	for _, key := range keys {
		rest, ok := strings.CutPrefix(key, in.Prefix)
		if !ok || key <= in.StartAfter {
			continue
		}
		if folder, _, cut := strings.Cut(rest, in.Delimiter); cut && in.Delimiter != "" {
			key = in.Prefix + folder + in.Delimiter
		}
		entries = append(entries, key)
	}
	return slices.Compact(entries)
}
