package s3

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// Bucket is an S3 bucket, of this app or imported.
type Bucket struct {
	cdk.Construct
	// l1 is nil if the bucket is imported.
	l1        *cfns3.Bucket
	env       cdk.Environment
	arn, name string
	// imported holds the host names that were given for an imported bucket.
	imported   *BucketAttributes
	encryption BucketEncryption
	key        *kms.Key
	policy     *BucketPolicy
	isWebsite  bool

	minimumObjectSize string

	notifications             *notifications
	notificationsRole         *iam.Role
	skipDestinationValidation bool
}

// NewBucket adds a bucket. Unless RemovalPolicy says otherwise, it outlives its stack.
func NewBucket(scope cdk.Scope, id string, props BucketProps) *Bucket {
	b := &Bucket{notificationsRole: props.NotificationsHandlerRole, skipDestinationValidation: props.NotificationsSkipDestinationValidation}
	cdk.Register(b, scope, id)
	b.env = l2.Env(b)
	b.checkNaming(&props)

	name := cdk.NewPhysicalName(b, props.BucketName)
	b.l1 = cfns3.NewBucket(b, "Resource", cfns3.BucketProps{
		BucketName:       name.Property(),
		BucketNamePrefix: props.BucketNamePrefix,
		BucketNamespace:  string(props.BucketNamespace),
		AbacStatus:       statusUnlessNil(props.ABACStatus),
		BucketEncryption: b.setUpEncryption(&props),
	})
	b.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyRetain))
	b.name, b.arn = name.Name(b.l1.Ref()), name.Derived(b.l1.AttrArn(), b.arnOfName)
	if props.Versioned {
		b.l1.Props.VersioningConfiguration = &cfns3.Bucket_VersioningConfiguration{Status: enabled}
	}
	if props.TransferAcceleration {
		b.l1.Props.AccelerateConfiguration = &cfns3.Bucket_AccelerateConfiguration{AccelerationStatus: enabled}
	}
	b.setUpObjectLock(&props)
	b.setUpLifecycle(&props)
	b.setUpWebsite(&props)
	b.setUpReplication(&props)

	// The order of the rest is that of the policy's statements.
	b.setUpAccess(&props)
	b.setUpReports(&props)
	if props.PublicReadAccess {
		b.allowPublicRead()
	}
	if props.AutoDeleteObjects {
		b.autoDeleteObjects(props.RemovalPolicy)
	}
	if props.EventBridgeEnabled {
		b.EnableEventBridgeNotification()
	}
	return b
}

const enabled = "Enabled"

func status(on bool) string {
	if on {
		return enabled
	}
	return "Disabled"
}

func statusUnlessNil(on *bool) string {
	if on == nil {
		return ""
	}
	return status(*on)
}

func tagFilters(tags []Tag) []cfns3.Bucket_TagFilter {
	return l2.Map(tags, func(t Tag) cfns3.Bucket_TagFilter {
		return cfns3.Bucket_TagFilter{Key: t.Key, Value: cmp.Or(t.Value, cdk.Empty)}
	})
}

func (b *Bucket) arnOfName(name string) string {
	return cdk.StackOf(b).FormatARN(cdk.ARN{Service: "s3", Region: cdk.Empty, Account: cdk.Empty, Resource: name})
}

// L1 returns the CloudFormation resource, or nil if the bucket is imported.
func (b *Bucket) L1() *cfns3.Bucket { return b.l1 }

// ARN returns the bucket's ARN.
func (b *Bucket) ARN() string { return b.arn }

// ARNForObjects returns the ARN of the objects whose keys match a pattern, such as "in/*".
func (b *Bucket) ARNForObjects(keyPattern string) string { return b.arn + "/" + keyPattern }

// Name returns the bucket's name.
func (b *Bucket) Name() string { return b.name }

// Env returns the bucket's account and region.
func (b *Bucket) Env() cdk.Environment { return b.env }

// Encryption returns how the bucket encrypts, or "" if that was not stated.
func (b *Bucket) Encryption() BucketEncryption { return b.encryption }

// EncryptionKey returns the bucket's own KMS key, or nil.
func (b *Bucket) EncryptionKey() *kms.Key { return b.key }

// IsWebsite reports whether the bucket serves a static website.
func (b *Bucket) IsWebsite() bool { return b.isWebsite }

// Policy returns the bucket's policy, or nil while no statement has been added.
func (b *Bucket) Policy() *BucketPolicy { return b.policy }

// ApplyRemovalPolicy says what becomes of the bucket when it leaves its stack.
func (b *Bucket) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(b, b.l1, policy) }

// AddToResourcePolicy adds a statement to the bucket's policy. An imported bucket takes none.
func (b *Bucket) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if b.l1 == nil {
		return iam.AddResult{}
	}
	if b.policy == nil {
		b.policy = NewBucketPolicy(b, "Policy", BucketPolicyProps{Bucket: b, Document: iam.NewResourcePolicyDocument(b)})
		b.orderNotifications()
	}
	b.policy.document.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: b.policy}
}
