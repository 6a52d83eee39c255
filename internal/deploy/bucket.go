package deploy

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

// Bucket is an S3 bucket whose objects, unlike assets, change under their keys.
type Bucket struct {
	session *session
	name    string
}

// Bucket returns a bucket, reached in the same way as the stack.
func (d *Deployed) Bucket(name string) Bucket { return Bucket{d.session, name} }

// Get returns an object's content, or nil if there is no such object.
func (b Bucket) Get(ctx context.Context, key string) ([]byte, error) {
	o := newObject(b.session, b.name, key)
	out, err := o.client.GetObject(ctx, &s3.GetObjectInput{Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner},
		func(options *s3.Options) { options.DisableLogOutputChecksumValidationSkipped = true })
	if errorCode(err) == "NoSuchKey" {
		return nil, nil
	} else if err != nil {
		return nil, b.failed("reading", key, err)
	}
	content, err := io.ReadAll(out.Body)
	return content, b.failed("reading", key, errors.Join(err, out.Body.Close()))
}

// Put stores an object, unless it has that content already.
func (b Bucket) Put(ctx context.Context, key string, content []byte) error {
	if old, err := b.Get(ctx, key); err != nil || old != nil && bytes.Equal(old, content) {
		return err
	}
	return b.failed("writing", key, newObject(b.session, b.name, key).upload(ctx, bytes.NewReader(content), int64(len(content))))
}

// Delete removes an object, if it exists.
func (b Bucket) Delete(ctx context.Context, key string) error {
	o := newObject(b.session, b.name, key)
	_, err := o.client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: o.bucket, Key: o.key, ExpectedBucketOwner: o.owner})
	return b.failed("deleting", key, err)
}

func (b Bucket) failed(doing, key string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s s3://%s/%s: %w", doing, b.name, key, plain(err))
}

// Established reports a stack that is past its creation, which a deployment would update.
func (d *Deployed) Established() bool { return established(d.stack) }

// FamilyOutputs returns the outputs of the stack under "", and those of each stack
// nested directly in it under its logical ID. None is hidden, so they are not for showing.
func (d *Deployed) FamilyOutputs(ctx context.Context) (map[string]map[string]string, error) {
	members, err := d.session.ownMembers(ctx, aws.ToString(d.stack.StackId))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	outputs := map[string]map[string]string{"": plainOutputs(d.stack)}
	for _, m := range members {
		if !isChildStack(m.Type, m.PhysicalID) {
			continue
		}
		child, err := d.session.describe(ctx, m.PhysicalID)
		if err != nil {
			return nil, fmt.Errorf("%s/%s: %w", d.Name, m.LogicalID, err)
		}
		if child != nil {
			outputs[m.LogicalID] = plainOutputs(child)
		}
	}
	return outputs, nil
}
