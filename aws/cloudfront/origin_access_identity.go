package cloudfront

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// OriginAccessIdentity is a user as which CloudFront reads buckets. It is older than
// [OriginAccessControl], and cannot read objects that KMS encrypts.
type OriginAccessIdentity struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.CloudFrontOriginAccessIdentity
	id string
}

// OriginAccessIdentityProps configures an OriginAccessIdentity.
type OriginAccessIdentityProps struct {
	// Comment is cut to 128 characters. If empty, it is "Allows CloudFront to reach the bucket".
	Comment string
}

// NewOriginAccessIdentity adds an origin access identity.
func NewOriginAccessIdentity(scope cdk.Scope, id string, props OriginAccessIdentityProps) *OriginAccessIdentity {
	i := &OriginAccessIdentity{}
	cdk.Register(i, scope, id)
	i.l1 = cfncloudfront.NewCloudFrontOriginAccessIdentity(i, "Resource", cfncloudfront.CloudFrontOriginAccessIdentityProps{
		CloudFrontOriginAccessIdentityConfig: &cfncloudfront.CloudFrontOriginAccessIdentity_CloudFrontOriginAccessIdentityConfig{
			Comment: firstChars(cmp.Or(props.Comment, "Allows CloudFront to reach the bucket"), maxComment),
		},
	})
	i.id = i.l1.Ref()
	return i
}

// S3CanonicalUserID returns the ID by which S3 knows the identity. An imported one has none.
func (i *OriginAccessIdentity) S3CanonicalUserID() string {
	if !l2.Owned(i, i.l1, "S3CanonicalUserID") {
		return ""
	}
	return i.l1.AttrS3CanonicalUserId()
}

// GrantPrincipal implements [iam.Grantee].
func (i *OriginAccessIdentity) GrantPrincipal() iam.Principal {
	if i.l1 != nil {
		return iam.CanonicalUserPrincipal(i.S3CanonicalUserID())
	}
	return iam.ARNPrincipal(cdk.StackOf(i).FormatARN(cdk.ARN{
		Service: "iam", Region: cdk.Empty, Account: "cloudfront", Resource: "user", ResourceName: "CloudFront Origin Access Identity " + i.id,
	}))
}

// OriginAccessIdentityFromID refers to an identity that is defined elsewhere.
func OriginAccessIdentityFromID(scope cdk.Scope, id, identityID string) *OriginAccessIdentity {
	i := &OriginAccessIdentity{id: identityID}
	cdk.Register(i, scope, id)
	l2.Required(i, "identityID", identityID)
	return i
}

// ID returns the identity's ID.
func (i *OriginAccessIdentity) ID() string { return i.id }

// L1 returns the CloudFormation resource, or nil if the identity is imported.
func (i *OriginAccessIdentity) L1() *cfncloudfront.CloudFrontOriginAccessIdentity { return i.l1 }

// ApplyRemovalPolicy says what becomes of the identity when it leaves its stack.
func (i *OriginAccessIdentity) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(i, i.l1, policy)
}
