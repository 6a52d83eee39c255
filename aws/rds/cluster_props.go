package rds

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// DatabaseClusterProps configures a [DatabaseCluster].
type DatabaseClusterProps struct {
	// Engine is required.
	Engine ClusterEngine
	// Writer is required, unless the cluster is limitless.
	Writer *ClusterInstance
	// Readers serve reads, and take over if the writer fails.
	Readers []*ClusterInstance
	// ClusterIdentifier is stored in lower case. If empty, CloudFormation chooses one.
	ClusterIdentifier string
	// DefaultDatabaseName names a database that is made at the start.
	DefaultDatabaseName string
	// ServerlessV2MinCapacity is the least that a serverless instance has, in steps of 0.5 capacity
	// units. If nil, it is 0.5. At 0, idle instances pause.
	ServerlessV2MinCapacity *float64
	// ServerlessV2MaxCapacity is the most, from 1 to 256. If 0, it is 2.
	ServerlessV2MaxCapacity float64
	// ServerlessV2AutoPauseDuration is how long an instance idles before it pauses, up to a day. If 0,
	// it is 5 minutes.
	ServerlessV2AutoPauseDuration time.Duration
	// VPC is required.
	VPC *ec2.VPC
	// VPCSubnets are the private ones if zero.
	VPCSubnets ec2.SubnetSelection
	// SubnetGroup is made from VPCSubnets if nil.
	SubnetGroup *SubnetGroup
	// SecurityGroups guard the database. If empty, it gets one that lets nobody in.
	SecurityGroups []*ec2.SecurityGroup
	// Port is the engine's usual one if 0.
	Port int
	// NetworkType is IPv4 if empty.
	NetworkType NetworkType
	// Credentials are those of the master user. If zero, that is "admin", or "postgres" for
	// PostgreSQL, with a generated password.
	Credentials Credentials
	// ManageMasterUserPassword has RDS keep and rotate the password. Credentials may then give only a
	// name and a key.
	ManageMasterUserPassword bool
	// IAMAuthentication lets users sign in with IAM tokens.
	IAMAuthentication *bool
	// Domain is the ID of an Active Directory to join.
	Domain string
	// DomainRole lets RDS use the directory. If nil, one is made where Domain is set.
	DomainRole *iam.Role
	// ParameterGroup holds the engine's settings. If nil, they are the defaults.
	ParameterGroup *ParameterGroup
	// Parameters makes a parameter group, in place of ParameterGroup.
	Parameters map[string]string
	// StorageEncrypted is false if nil, unless there is a StorageEncryptionKey.
	StorageEncrypted *bool
	// StorageEncryptionKey is the one that AWS manages if nil.
	StorageEncryptionKey *kms.Key
	// AutoMinorVersionUpgrade is true if nil.
	AutoMinorVersionUpgrade *bool
	// EngineLifecycleSupport is for MySQL and PostgreSQL. If empty, support is extended.
	EngineLifecycleSupport EngineLifecycleSupport
	// PreferredMaintenanceWindow is like "sun:03:00-sun:04:00", in UTC. If empty, RDS chooses it.
	PreferredMaintenanceWindow string
	// CopyTagsToSnapshot is true if nil.
	CopyTagsToSnapshot *bool
	// DeleteAutomatedBackups removes the backups with the database. If nil, it is true.
	DeleteAutomatedBackups *bool
	// DeletionProtection makes deleting fail. If nil, it is on where RemovalPolicy retains.
	DeletionProtection *bool
	// RemovalPolicy is [cdk.RemovalPolicySnapshot] if empty.
	RemovalPolicy cdk.RemovalPolicy
	// CloudWatchLogsExports names the engine's logs that go to CloudWatch, such as "postgresql" or
	// "slowquery".
	CloudWatchLogsExports []string
	// CloudWatchLogsRetention limits how long those are kept, through a custom resource. If 0, they
	// never expire.
	CloudWatchLogsRetention logs.RetentionDays
	// CloudWatchLogsRetentionRole is that resource's role. If nil, one is made.
	CloudWatchLogsRetentionRole *iam.Role
	// MonitoringInterval turns on enhanced monitoring. It is 1, 5, 10, 15, 30 or 60 seconds.
	MonitoringInterval time.Duration
	// MonitoringRole sends those metrics. If nil, one is made where it is needed.
	MonitoringRole *iam.Role
	// EnablePerformanceInsights is true if nil and one of the next three fields needs it.
	EnablePerformanceInsights *bool
	// PerformanceInsightRetention is 7 days if 0.
	PerformanceInsightRetention PerformanceInsightRetention
	// PerformanceInsightEncryptionKey is the one that AWS manages if nil.
	PerformanceInsightEncryptionKey *kms.Key
	// DatabaseInsightsMode is standard if empty. The advanced mode needs a retention of 15 months.
	DatabaseInsightsMode DatabaseInsightsMode
	// S3ImportBuckets may be read by the engine, through a role that is made for it.
	S3ImportBuckets []*s3.Bucket
	// S3ImportRole is a role of your own, in place of S3ImportBuckets.
	S3ImportRole *iam.Role
	// S3ExportBuckets may be read and written by the engine, through a role that is made for it.
	S3ExportBuckets []*s3.Bucket
	// S3ExportRole is a role of your own, in place of S3ExportBuckets.
	S3ExportRole *iam.Role
	// EnableClusterLevelEnhancedMonitoring sets MonitoringInterval on the cluster, and not on each
	// instance.
	EnableClusterLevelEnhancedMonitoring bool
	// Backup keeps one day if zero.
	Backup BackupProps
	// BacktrackWindow is how far Aurora MySQL can be wound back, up to 72 hours.
	BacktrackWindow *time.Duration
	// StorageType is the standard one if empty.
	StorageType DBClusterStorageType
	// ClusterScalabilityType is standard if empty.
	ClusterScalabilityType ClusterScalabilityType
	// EnableDataAPI takes SQL over HTTPS. [DatabaseCluster.GrantDataAPIAccess] turns it on too.
	EnableDataAPI *bool
	// EnableLocalWriteForwarding lets readers pass writes to the writer.
	EnableLocalWriteForwarding *bool
	// ReplicationSourceIdentifier is the ARN of an instance or cluster to follow, whose users this one
	// then has.
	ReplicationSourceIdentifier string
}

// BackupProps says how a cluster is backed up.
type BackupProps struct {
	// Retention is from 1 to 35 whole days. If 0, it is one day.
	Retention time.Duration
	// PreferredWindow is like "01:00-02:00", in UTC. If empty, RDS chooses it.
	PreferredWindow string
}
