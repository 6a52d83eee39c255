package s3

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// The order of these lists reaches templates whose policies are not minimized.
var (
	readActions   = []string{"s3:GetObject*", "s3:GetBucket*", "s3:List*"}
	putActions    = []string{"s3:PutObject", "s3:PutObjectLegalHold", "s3:PutObjectRetention", "s3:PutObjectTagging", "s3:PutObjectVersionTagging", "s3:Abort*"}
	putACLActions = []string{"s3:PutObjectAcl", "s3:PutObjectVersionAcl"}
	deleteActions = []string{"s3:DeleteObject*"}

	keyReadActions      = []string{"kms:Decrypt", "kms:DescribeKey"}
	keyWriteActions     = []string{"kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*", "kms:Decrypt"}
	keyReadWriteActions = []string{"kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*"}
)

// GrantRead lets g list the bucket and read its objects, and decrypt with its KMS key.
// Key patterns, such as "public/*", limit the objects; with none, all are meant.
func (b *Bucket) GrantRead(g iam.Grantee, keyPatterns ...string) *iam.Grant {
	return b.grant(g, readActions, keyReadActions, b.bucketAndObjects(keyPatterns))
}

// GrantWrite lets g put and delete objects, but not set their ACLs, and use the bucket's KMS key.
func (b *Bucket) GrantWrite(g iam.Grantee, keyPatterns ...string) *iam.Grant {
	return b.GrantWriteWith(g, GrantWriteOptions{ObjectsKeyPatterns: keyPatterns})
}

// GrantWriteOptions narrows [Bucket.GrantWriteWith].
type GrantWriteOptions struct {
	// ObjectsKeyPatterns limit the objects. With none, all are meant.
	ObjectsKeyPatterns []string
	// AllowedActionPatterns, such as "s3:PutObject", take the place of the usual actions.
	AllowedActionPatterns []string
}

// GrantWriteWith is [Bucket.GrantWrite] with a choice of actions.
func (b *Bucket) GrantWriteWith(g iam.Grantee, options GrantWriteOptions) *iam.Grant {
	actions := options.AllowedActionPatterns
	if len(actions) == 0 {
		actions = slices.Concat(deleteActions, putActions)
	}
	return b.grant(g, actions, keyWriteActions, b.bucketAndObjects(options.ObjectsKeyPatterns))
}

// GrantReadWrite gives what [Bucket.GrantRead] and [Bucket.GrantWrite] give.
func (b *Bucket) GrantReadWrite(g iam.Grantee, keyPatterns ...string) *iam.Grant {
	return b.grant(g, slices.Concat(readActions, deleteActions, putActions), keyReadWriteActions, b.bucketAndObjects(keyPatterns))
}

// GrantPut lets g put objects, but not delete them or set their ACLs, and use the bucket's KMS key.
func (b *Bucket) GrantPut(g iam.Grantee, keyPatterns ...string) *iam.Grant {
	return b.grant(g, putActions, keyWriteActions, b.objects(keyPatterns))
}

// GrantPutACL lets g set the ACLs of objects, and so make them public.
func (b *Bucket) GrantPutACL(g iam.Grantee, keyPatterns ...string) *iam.Grant {
	return b.grant(g, putACLActions, nil, b.objects(keyPatterns))
}

// GrantDelete lets g delete objects and their versions.
func (b *Bucket) GrantDelete(g iam.Grantee, keyPatterns ...string) *iam.Grant {
	return b.grant(g, deleteActions, nil, b.objects(keyPatterns))
}

// GrantActionsOnObjectKeys lets g do actions to the objects that match a pattern, or to
// all if it is "". Those that begin with "kms:" are granted on the bucket's KMS key.
func (b *Bucket) GrantActionsOnObjectKeys(g iam.Grantee, keyPattern string, actions ...string) *iam.Grant {
	return b.grantMixed(g, actions, b.objects([]string{cmp.Or(keyPattern, "*")}))
}

// GrantActionsOnBucketAndObjectKeys is [Bucket.GrantActionsOnObjectKeys] on the bucket itself too.
func (b *Bucket) GrantActionsOnBucketAndObjectKeys(g iam.Grantee, keyPattern string, actions ...string) *iam.Grant {
	return b.grantMixed(g, actions, b.bucketAndObjects([]string{cmp.Or(keyPattern, "*")}))
}

// GrantOnKey lets g do actions with the bucket's KMS key. Without a key it does nothing.
func (b *Bucket) GrantOnKey(g iam.Grantee, actions ...string) *iam.Grant {
	if b.key == nil {
		return iam.NewGrant()
	}
	return b.key.Grant(g, actions...)
}

func (b *Bucket) grantMixed(g iam.Grantee, all, resources []string) *iam.Grant {
	var actions, keyActions []string
	for _, action := range all {
		if strings.HasPrefix(action, "kms:") {
			keyActions = append(keyActions, action)
		} else {
			actions = append(actions, action)
		}
	}
	if !l2.Required(b, "an S3 action", actions) {
		return iam.NewGrant()
	}
	return b.grant(g, actions, keyActions, resources)
}

func (b *Bucket) grant(g iam.Grantee, actions, keyActions, resources []string) *iam.Grant {
	grant := iam.GrantOnPrincipalOrResource(b, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: resources})
	if b.key != nil && len(keyActions) > 0 && !l2.IsNil(g) {
		b.key.Grant(g, keyActions...)
	}
	return grant
}

func (b *Bucket) objects(keyPatterns []string) []string {
	if len(keyPatterns) == 0 {
		return []string{b.arn + "/*"}
	}
	return l2.Map(keyPatterns, b.ARNForObjects)
}

func (b *Bucket) bucketAndObjects(keyPatterns []string) []string {
	return append([]string{b.arn}, b.objects(keyPatterns)...)
}
