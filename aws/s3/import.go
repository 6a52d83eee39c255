package s3

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// BucketAttributes describes a bucket that is defined elsewhere.
type BucketAttributes struct {
	// BucketARN or BucketName is required. Each follows from the other.
	BucketARN, BucketName string
	// Account and Region are the stack's if empty.
	Account, Region string
	// EncryptionKey is the bucket's KMS key, which grants then cover.
	EncryptionKey *kms.Key
}

// BucketFromName imports a bucket of the stack's account and region.
func BucketFromName(scope cdk.Scope, id, name string) *Bucket {
	return BucketFromAttributes(scope, id, BucketAttributes{BucketName: name})
}

// BucketFromARN imports a bucket. Its ARN names no account or region, so those are taken to be the stack's.
func BucketFromARN(scope cdk.Scope, id, arn string) *Bucket {
	return BucketFromAttributes(scope, id, BucketAttributes{BucketARN: arn})
}

// BucketFromAttributes imports a bucket. Grants on it change only the grantee's policy.
func BucketFromAttributes(scope cdk.Scope, id string, attrs BucketAttributes) *Bucket {
	b := &Bucket{name: attrs.BucketName, arn: attrs.BucketARN, key: attrs.EncryptionKey}
	cdk.Register(b, scope, id)
	stack := cdk.StackOf(b)
	b.env = cdk.Environment{Account: cmp.Or(attrs.Account, stack.Account()), Region: cmp.Or(attrs.Region, stack.Region())}
	switch {
	case !l2.Required(b, "BucketName or BucketARN", b.name+b.arn):
	case b.name == "":
		b.name = stack.SplitARN(b.arn, cdk.ARNFormatSlashResourceName).Resource
	case b.arn == "":
		b.arn = b.arnOfName(b.name)
	}
	return b
}
