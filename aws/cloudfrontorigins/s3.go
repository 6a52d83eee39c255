package cloudfrontorigins

import (
	"fmt"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// S3BucketOriginWithOACProps configures an origin that is a bucket behind an access control.
type S3BucketOriginWithOACProps struct {
	// OriginAccessControl is made if nil. It takes the place of OriginAccessControlID.
	OriginAccessControl *cloudfront.OriginAccessControl
	// OriginAccessLevels is what the distribution may do. If empty, it may read.
	OriginAccessLevels []cloudfront.AccessLevel

	// The rest are as in [cloudfront.OriginProps].
	OriginID, OriginPath                         string
	ConnectionAttempts                           int
	ConnectionTimeout, ResponseCompletionTimeout time.Duration
	CustomHeaders                                []cloudfront.CustomHeader
	OriginAccessControlID                        string
	OriginShieldRegion                           string
	OriginShieldEnabled                          *bool
}

func (p S3BucketOriginWithOACProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// S3BucketOriginWithOAIProps configures an origin that is a bucket read by an access identity.
type S3BucketOriginWithOAIProps struct {
	// OriginAccessIdentity is made if nil, in the bucket's stack.
	OriginAccessIdentity *cloudfront.OriginAccessIdentity

	// The rest are as in [cloudfront.OriginProps].
	OriginID, OriginPath                         string
	ConnectionAttempts                           int
	ConnectionTimeout, ResponseCompletionTimeout time.Duration
	CustomHeaders                                []cloudfront.CustomHeader
	OriginAccessControlID                        string
	OriginShieldRegion                           string
	OriginShieldEnabled                          *bool
}

func (p S3BucketOriginWithOAIProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// S3BucketOriginWithBucketDefaults is a bucket whose policy is left as it is.
func S3BucketOriginWithBucketDefaults(bucket *s3.Bucket, props cloudfront.OriginProps) cloudfront.Origin {
	return bucketOrigin(bucket, common(props), func(cdk.Scope, cloudfront.OriginBindOptions, *property) {})
}

func bucketOrigin(bucket *s3.Bucket, props common, allow func(cdk.Scope, cloudfront.OriginBindOptions, *property)) cloudfront.Origin {
	return newOrigin(props, func(scope cdk.Scope, options cloudfront.OriginBindOptions, p *property) {
		if l2.Required(scope, "the bucket", bucket) {
			p.DomainName = bucket.RegionalDomainName()
			p.S3OriginConfig = &cfncloudfront.Distribution_S3OriginConfig{OriginAccessIdentity: cdk.Empty}
			allow(scope, options, p)
		}
	})
}

// S3BucketOriginWithOriginAccessControl is a private bucket, whose policy is made to admit
// the distribution. The policy names the distribution, so keep the two in one stack.
// The bucket's KMS key, if it has one, admits every distribution of the account.
func S3BucketOriginWithOriginAccessControl(bucket *s3.Bucket, props S3BucketOriginWithOACProps) cloudfront.Origin {
	control, levels := props.OriginAccessControl, slices.Clone(props.OriginAccessLevels)
	if len(levels) == 0 {
		levels = []cloudfront.AccessLevel{cloudfront.AccessLevelRead}
	}
	return bucketOrigin(bucket, props.common(), func(scope cdk.Scope, options cloudfront.OriginBindOptions, p *property) {
		if control == nil {
			control = cloudfront.NewS3OriginAccessControl(scope, "S3OriginAccessControl", cloudfront.OriginAccessControlProps{})
		}
		p.OriginAccessControlId = control.ID()
		admitToBucket(scope, bucket, levels, options.DistributionID)
		admitToKey(scope, bucket, levels)
	})
}

const warningPrefix = "@aws-cdk/aws-cloudfront-origins:"

func admitToBucket(scope cdk.Scope, bucket *s3.Bucket, levels []cloudfront.AccessLevel, distributionID string) {
	actions := map[cloudfront.AccessLevel]string{
		cloudfront.AccessLevelRead: "s3:GetObject", cloudfront.AccessLevelReadVersioned: "s3:GetObjectVersion",
		cloudfront.AccessLevelList: "s3:ListBucket", cloudfront.AccessLevelWrite: "s3:PutObject", cloudfront.AccessLevelDelete: "s3:DeleteObject",
	}
	statement := iam.PolicyStatement{
		Principals: []iam.Principal{cloudFrontService},
		Resources:  []string{bucket.ARNForObjects("*")},
		Conditions: iam.Conditions{"StringEquals": {"AWS:SourceArn": distributionARN(distributionID)}},
	}
	for _, level := range levels {
		action, known := actions[level]
		if !known {
			l2.Fail(scope, fmt.Sprintf("OriginAccessLevels has %q", level), "Use the AccessLevel constants.")
			return
		}
		statement.Actions = append(statement.Actions, action)
	}
	notes := cdk.AnnotationsOf(scope)
	if slices.Contains(levels, cloudfront.AccessLevelList) {
		statement.Resources = append(statement.Resources, bucket.ARN())
		notes.AddWarning(warningPrefix+"listBucketSecurityRisk", `with AccessLevelList, a request for "/" lists the bucket unless the distribution has a DefaultRootObject`)
	}
	if !bucket.AddToResourcePolicy(statement).Added {
		notes.AddWarning(warningPrefix+"updateImportedBucketPolicyOac", "the bucket is imported, so its policy is unchanged: make it admit the distribution where it is defined")
	}
}

func admitToKey(scope cdk.Scope, bucket *s3.Bucket, levels []cloudfront.AccessLevel) {
	var actions []string
	for _, level := range levels {
		switch level {
		case cloudfront.AccessLevelRead, cloudfront.AccessLevelReadVersioned:
			actions = append(actions, "kms:Decrypt")
		case cloudfront.AccessLevelWrite:
			actions = append(actions, "kms:Encrypt", "kms:GenerateDataKey*")
		}
	}
	key := bucket.EncryptionKey()
	if key == nil || len(actions) == 0 {
		return
	}
	result := key.AddToResourcePolicy(iam.PolicyStatement{
		Principals: []iam.Principal{cloudFrontService}, Actions: actions, Resources: []string{"*"},
		Conditions: iam.Conditions{"ArnLike": {"AWS:SourceArn": distributionARN("*")}},
	})
	if !result.Added {
		cdk.AnnotationsOf(scope).AddWarning(warningPrefix+"updateImportedKeyPolicyOac", "the bucket's key is imported, so its policy is unchanged: make it admit the distribution where it is defined")
		return
	}
	cdk.AnnotationsOf(bucket).AddWarning(warningPrefix+"wildcardKeyPolicyForOac",
		"the key's policy admits every distribution of the account, since naming one would make a cycle: narrow it once the distribution's ID is known")
}

// S3BucketOriginWithOriginAccessIdentity is a private bucket, whose policy is made to let
// an identity read it. The bucket may be in another stack than the distribution.
func S3BucketOriginWithOriginAccessIdentity(bucket *s3.Bucket, props S3BucketOriginWithOAIProps) cloudfront.Origin {
	identity := props.OriginAccessIdentity
	return bucketOrigin(bucket, props.common(), func(scope cdk.Scope, options cloudfront.OriginBindOptions, p *property) {
		if identity == nil {
			home, id := scope, "S3Origin"
			// The bucket's policy names the identity, so in the distribution's stack it would make a cycle.
			if stack := cdk.StackOf(bucket); stack != cdk.StackOf(scope) {
				home, id = stack, cdk.UniqueID(scope)+id
			}
			identity = cloudfront.NewOriginAccessIdentity(home, id, cloudfront.OriginAccessIdentityProps{Comment: "Identity for " + options.OriginID})
		}
		p.S3OriginConfig.OriginAccessIdentity = "origin-access-identity/cloudfront/" + identity.ID()
		result := bucket.AddToResourcePolicy(iam.PolicyStatement{
			Principals: []iam.Principal{identity.GrantPrincipal()}, Actions: []string{"s3:GetObject"}, Resources: []string{bucket.ARNForObjects("*")},
		})
		if !result.Added {
			cdk.AnnotationsOf(scope).AddWarning(warningPrefix+"updateImportedBucketPolicyOai", "the bucket is imported, so its policy is unchanged: make it admit the identity where it is defined")
		}
	})
}
