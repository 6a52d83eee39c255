package s3

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// BucketPolicyProps configures a [BucketPolicy].
type BucketPolicyProps struct {
	// Bucket is required.
	Bucket *Bucket
	// Document holds the statements. If nil, it starts empty.
	Document *iam.PolicyDocument
	// RemovalPolicy says what becomes of the policy when it leaves its stack. If empty, it is deleted.
	RemovalPolicy cdk.RemovalPolicy
}

// BucketPolicy is the policy of a bucket. S3 keeps one for each bucket, so prefer
// [Bucket.AddToResourcePolicy], which shares it with the bucket's grants.
type BucketPolicy struct {
	cdk.Construct
	l1       *cfns3.BucketPolicy
	bucket   *Bucket
	document *iam.PolicyDocument
}

// NewBucketPolicy adds a bucket policy.
func NewBucketPolicy(scope cdk.Scope, id string, props BucketPolicyProps) *BucketPolicy {
	p := &BucketPolicy{bucket: props.Bucket, document: props.Document}
	cdk.Register(p, scope, id)
	if p.document == nil {
		p.document = &iam.PolicyDocument{}
	}
	p.l1 = cfns3.NewBucketPolicy(p, "Resource", cfns3.BucketPolicyProps{PolicyDocument: p.document})
	if l2.Required(p, "Bucket", props.Bucket) {
		p.l1.Props.Bucket = props.Bucket.name
	}
	if props.RemovalPolicy != "" {
		p.l1.ApplyRemovalPolicy(props.RemovalPolicy)
	}
	return p
}

// L1 returns the CloudFormation resource.
func (p *BucketPolicy) L1() *cfns3.BucketPolicy { return p.l1 }

// Bucket returns the bucket that the policy is about.
func (p *BucketPolicy) Bucket() *Bucket { return p.bucket }

// Document returns the statements, to which more may be added.
func (p *BucketPolicy) Document() *iam.PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *BucketPolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { p.l1.ApplyRemovalPolicy(policy) }
