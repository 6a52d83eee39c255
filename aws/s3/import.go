package s3

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// BucketAttributes describes a bucket that is defined elsewhere.
type BucketAttributes struct {
	// BucketARN or BucketName is required. Each follows from the other.
	BucketARN, BucketName string
	// Account and Region are the stack's if empty.
	Account, Region string
	// EncryptionKey is the bucket's KMS key, which grants then cover.
	EncryptionKey *kms.Key
	// Encryption and IsWebsite are what the bucket's methods of those names return.
	Encryption BucketEncryption
	IsWebsite  bool
	// These follow from the name and the region if empty.
	BucketDomainName, BucketRegionalDomainName, BucketDualStackDomainName, BucketWebsiteURL string
	// NotificationsHandlerRole is as in [BucketProps].
	NotificationsHandlerRole *iam.Role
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
	b := &Bucket{
		name: attrs.BucketName, arn: attrs.BucketARN, imported: &attrs,
		key: attrs.EncryptionKey, encryption: attrs.Encryption, isWebsite: attrs.IsWebsite, notificationsRole: attrs.NotificationsHandlerRole,
	}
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
	b.checkName(b.name, true)
	return b
}

// BucketFromL1 gives a CloudFormation bucket the methods of a [Bucket], with a policy that
// grants can add to. If the bucket names a KMS key, grant on the key separately.
func BucketFromL1(l1 *cfns3.Bucket) *Bucket {
	const id = "@FromCfnBucket"
	if b, ok := l1.Node().Child(id).(*Bucket); ok {
		return b
	}
	b := &Bucket{l1: l1, name: l1.Ref(), arn: l1.AttrArn(), env: l2.Env(l1), isWebsite: l1.Props.WebsiteConfiguration != nil}
	cdk.Register(b, l1, id)
	return b
}
