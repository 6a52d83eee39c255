package s3

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

const flagBlockedByDefault = "@aws-cdk/aws-s3:publicAccessBlockedByDefault"

// BlockPublicAccess keeps a bucket from being made public. A nil field is true, unless
// the flag "@aws-cdk/aws-s3:publicAccessBlockedByDefault" is off, which makes it false.
type BlockPublicAccess struct {
	// BlockPublicACLs refuses new public ACLs, and IgnorePublicACLs voids those that exist.
	BlockPublicACLs, IgnorePublicACLs *bool
	// BlockPublicPolicy refuses a new public policy, and RestrictPublicBuckets voids one that exists.
	BlockPublicPolicy, RestrictPublicBuckets *bool
}

// BlockPublicAccessBlockAll blocks every way of making a bucket public.
func BlockPublicAccessBlockAll() *BlockPublicAccess {
	return &BlockPublicAccess{new(true), new(true), new(true), new(true)}
}

// BlockPublicAccessBlockACLsOnly lets a bucket be made public by its policy alone.
func BlockPublicAccessBlockACLsOnly() *BlockPublicAccess {
	return &BlockPublicAccess{new(true), new(true), new(false), new(false)}
}

// BucketAccessControl is a canned ACL.
type BucketAccessControl string

// The canned ACLs.
const (
	BucketAccessControlPrivate                BucketAccessControl = "Private"
	BucketAccessControlPublicRead             BucketAccessControl = "PublicRead"
	BucketAccessControlPublicReadWrite        BucketAccessControl = "PublicReadWrite"
	BucketAccessControlAuthenticatedRead      BucketAccessControl = "AuthenticatedRead"
	BucketAccessControlLogDeliveryWrite       BucketAccessControl = "LogDeliveryWrite"
	BucketAccessControlBucketOwnerRead        BucketAccessControl = "BucketOwnerRead"
	BucketAccessControlBucketOwnerFullControl BucketAccessControl = "BucketOwnerFullControl"
	BucketAccessControlAWSExecRead            BucketAccessControl = "AwsExecRead"
)

// ObjectOwnership says who owns the objects that other accounts put.
type ObjectOwnership string

// The kinds of ownership. The first turns ACLs off.
const (
	ObjectOwnershipBucketOwnerEnforced  ObjectOwnership = "BucketOwnerEnforced"
	ObjectOwnershipBucketOwnerPreferred ObjectOwnership = "BucketOwnerPreferred"
	ObjectOwnershipObjectWriter         ObjectOwnership = "ObjectWriter"
)

func (b *Bucket) setUpAccess(props *BucketProps) {
	if block := props.BlockPublicAccess; block != nil {
		setting := func(given *bool) *bool {
			if given != nil || cdk.FeatureEnabled(b, flagBlockedByDefault) {
				return new(l2.Or(given, true))
			}
			return nil
		}
		b.l1.Props.PublicAccessBlockConfiguration = &cfns3.Bucket_PublicAccessBlockConfiguration{
			BlockPublicAcls: setting(block.BlockPublicACLs), IgnorePublicAcls: setting(block.IgnorePublicACLs),
			BlockPublicPolicy: setting(block.BlockPublicPolicy), RestrictPublicBuckets: setting(block.RestrictPublicBuckets),
		}
	}
	if props.ObjectOwnership != "" {
		l2.OneOf(b, "ObjectOwnership", props.ObjectOwnership, ObjectOwnershipBucketOwnerEnforced, ObjectOwnershipBucketOwnerPreferred, ObjectOwnershipObjectWriter)
		b.setOwnership(props.ObjectOwnership)
	}
	if props.AccessControl != "" {
		b.setACL(props.AccessControl)
	}

	if props.EnforceSSL {
		b.denyAll(iam.Conditions{"Bool": {"aws:SecureTransport": "false"}})
	}
	if props.MinimumTLSVersion != 0 {
		if !props.EnforceSSL {
			l2.Fail(b, "MinimumTLSVersion is set, but EnforceSSL is not", "Set EnforceSSL too.")
		}
		b.denyAll(iam.Conditions{"NumericLessThan": {"s3:TlsVersion": props.MinimumTLSVersion}})
	}
}

func (b *Bucket) setOwnership(ownership ObjectOwnership) {
	b.l1.Props.OwnershipControls = &cfns3.Bucket_OwnershipControls{Rules: []cfns3.Bucket_OwnershipControlsRule{{ObjectOwnership: string(ownership)}}}
}

// setACL turns ACLs on, if this one gives access to anybody but the owner.
func (b *Bucket) setACL(acl BucketAccessControl) {
	b.l1.Props.AccessControl = l2.OneOf(b, "AccessControl", acl,
		BucketAccessControlPrivate, BucketAccessControlPublicRead, BucketAccessControlPublicReadWrite, BucketAccessControlAuthenticatedRead,
		BucketAccessControlLogDeliveryWrite, BucketAccessControlBucketOwnerRead, BucketAccessControlBucketOwnerFullControl, BucketAccessControlAWSExecRead)
	switch controls := b.l1.Props.OwnershipControls; {
	case acl == BucketAccessControlPrivate || acl == BucketAccessControlBucketOwnerRead || acl == BucketAccessControlBucketOwnerFullControl:
	case controls == nil || len(controls.Rules) == 0:
		b.setOwnership(ObjectOwnershipObjectWriter)
	case controls.Rules[0].ObjectOwnership == string(ObjectOwnershipBucketOwnerEnforced):
		l2.Fail(b, "the bucket needs the ACL "+string(acl)+", but its ObjectOwnership turns ACLs off", "Use ObjectOwnershipObjectWriter.")
	}
}

func (b *Bucket) denyAll(conditions iam.Conditions) {
	b.AddToResourcePolicy(iam.PolicyStatement{
		Effect: iam.EffectDeny, Actions: []string{"s3:*"}, Resources: b.bucketAndObjects(nil),
		Principals: []iam.Principal{iam.AnyPrincipal{}}, Conditions: conditions,
	})
}

const allowPublicPolicy = "Set BlockPublicAccess to s3.BlockPublicAccessBlockACLsOnly()."

func (b *Bucket) allowPublicRead() {
	if b.l1.Props.PublicAccessBlockConfiguration == nil {
		l2.Fail(b, "PublicReadAccess is set, but S3 blocks public access by default", allowPublicPolicy)
	}
	b.GrantPublicAccess("")
}

// DisallowPublicAccess reports whether the bucket is set to refuse a public policy.
func (b *Bucket) DisallowPublicAccess() bool {
	if b.l1 == nil || b.l1.Props.PublicAccessBlockConfiguration == nil {
		return false
	}
	return l2.Or(b.l1.Props.PublicAccessBlockConfiguration.BlockPublicPolicy, false)
}

// GrantPublicAccess lets ANYBODY do actions to the objects that match a pattern, or to
// all if it is "". With no actions, they may read. An imported bucket is not changed.
func (b *Bucket) GrantPublicAccess(keyPattern string, actions ...string) *iam.Grant {
	if b.DisallowPublicAccess() {
		l2.Fail(b, "public access is granted, but BlockPublicPolicy is on", allowPublicPolicy)
	}
	if len(actions) == 0 {
		actions = []string{"s3:GetObject"}
	}
	return b.grant(iam.AnyPrincipal{}, actions, nil, []string{b.ARNForObjects(cmp.Or(keyPattern, "*"))})
}
