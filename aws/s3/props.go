package s3

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// BucketProps configures a [Bucket].
type BucketProps struct {
	// BucketName is unique in all of AWS. If empty, CloudFormation chooses one.
	BucketName string
	// BucketNamespace is [BucketNamespaceGlobal] if empty.
	BucketNamespace BucketNamespace
	// BucketNamePrefix names a bucket in [BucketNamespaceAccountRegional], in at most
	// 37 characters. S3 appends the account and region.
	BucketNamePrefix string
	// Versioned keeps the earlier versions of objects.
	Versioned bool
	// TransferAcceleration takes requests at AWS's edge locations too.
	TransferAcceleration bool

	// RemovalPolicy says what becomes of the bucket when it leaves its stack. If empty, it is kept.
	RemovalPolicy cdk.RemovalPolicy
	// AutoDeleteObjects deletes all objects and versions when the bucket is deleted or
	// replaced. It needs [cdk.RemovalPolicyDestroy]. Turning it off deletes nothing.
	AutoDeleteObjects bool

	// Encryption is [BucketEncryptionKMS] if there is an EncryptionKey. If both are
	// unset, S3 encrypts with keys of its own.
	Encryption BucketEncryption
	// EncryptionKey is for [BucketEncryptionKMS] and [BucketEncryptionDSSE], which add a key if it is nil.
	EncryptionKey *kms.Key
	// BucketKeyEnabled has S3 call KMS less often, which costs less.
	BucketKeyEnabled *bool
	// BlockedEncryptionTypes are refused for new objects. If nil, S3 decides.
	BlockedEncryptionTypes []BlockedEncryptionType

	// EnforceSSL denies requests over plain HTTP.
	EnforceSSL bool
	// MinimumTLSVersion, such as 1.2, denies requests over older versions. It needs EnforceSSL.
	MinimumTLSVersion float64
	// BlockPublicAccess is left to S3 if nil, which blocks all.
	BlockPublicAccess *BlockPublicAccess
	// PublicReadAccess lets anybody read the objects. BlockPublicAccess must allow
	// that, as [BlockPublicAccessBlockACLsOnly] does.
	PublicReadAccess bool
	// AccessControl is a canned ACL. If empty, the bucket is private.
	AccessControl BucketAccessControl
	// ObjectOwnership is [ObjectOwnershipBucketOwnerEnforced] if empty, unless
	// AccessControl needs [ObjectOwnershipObjectWriter].
	ObjectOwnership ObjectOwnership
	// ABACStatus lets policies decide by the bucket's tags.
	ABACStatus *bool

	// ObjectLockEnabled lets objects be protected from deletion. It cannot be turned off
	// again. If nil, it is on where there is an ObjectLockDefaultRetention.
	ObjectLockEnabled *bool
	// ObjectLockDefaultRetention protects each new object. If zero, none is by default.
	ObjectLockDefaultRetention ObjectLockRetention

	// LifecycleRules move and delete objects as they age.
	LifecycleRules []LifecycleRule
	// TransitionDefaultMinimumObjectSize says which small objects LifecycleRules leave
	// where they are. If empty, S3 decides.
	TransitionDefaultMinimumObjectSize TransitionDefaultMinimumObjectSize
	// IntelligentTieringConfigurations archive objects of [StorageClassIntelligentTiering] that nobody reads.
	IntelligentTieringConfigurations []IntelligentTieringConfiguration

	// CORS lets pages of other origins use the bucket.
	CORS []CORSRule
	// WebsiteIndexDocument, such as "index.html", makes the bucket a website.
	WebsiteIndexDocument string
	// WebsiteErrorDocument is served for errors. It needs a WebsiteIndexDocument.
	WebsiteErrorDocument string
	// WebsiteRoutingRules redirect some requests.
	WebsiteRoutingRules []RoutingRule
	// WebsiteRedirect redirects all requests, and so rules out the other Website props.
	WebsiteRedirect RedirectTarget

	// ServerAccessLogsBucket receives access logs, and is given the permission for that unless it is imported.
	ServerAccessLogsBucket *Bucket
	// ServerAccessLogsPrefix begins the logs' keys. Set alone, it has the bucket log to itself.
	ServerAccessLogsPrefix string
	// TargetObjectKeyFormat is the form of the logs' keys. If zero, it is the simple one.
	TargetObjectKeyFormat TargetObjectKeyFormat
	// Metrics turn on CloudWatch request metrics.
	Metrics []BucketMetrics
	// Inventories list the objects at intervals.
	Inventories []Inventory

	// ReplicationRules copy new objects to other buckets. They need Versioned.
	ReplicationRules []ReplicationRule
	// ReplicationRole does the copying; give it [Bucket.GrantReplicationPermission].
	// If nil, a role is added that has those permissions.
	ReplicationRole *iam.Role

	// EventBridgeEnabled sends all the bucket's events to the default event bus.
	EventBridgeEnabled bool
	// NotificationsHandlerRole is for the function that sets notifications. A stack has one
	// such function, whose role the first bucket to need it decides. If nil, a role is added.
	NotificationsHandlerRole *iam.Role
	// NotificationsSkipDestinationValidation keeps S3 from trying destinations when they are set.
	NotificationsSkipDestinationValidation bool
}

// Tag selects the objects that carry it.
type Tag struct{ Key, Value string }
