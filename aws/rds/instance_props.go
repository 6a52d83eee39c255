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

// DatabaseInstanceProps configures a [DatabaseInstance].
type DatabaseInstanceProps struct {
	// Engine is required.
	Engine InstanceEngine
	// InstanceType is written without "db.". If empty, it is m5.large.
	InstanceType ec2.InstanceType
	// InstanceIdentifier is stored in lower case. If empty, CloudFormation chooses one.
	InstanceIdentifier string
	// DatabaseName names a database that is made at the start.
	DatabaseName string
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
	// AllocatedStorage is in GiB. If 0, it is 100.
	AllocatedStorage int
	// MaxAllocatedStorage lets the disk grow by itself, up to this many GiB.
	MaxAllocatedStorage int
	// StorageType is gp2 if empty.
	StorageType StorageType
	// IOPS is for gp3, io1 and io2 disks. If 0, the last two get 1,000.
	IOPS int
	// StorageThroughput is in MiB/s, for gp3 disks, and at most a quarter of IOPS.
	StorageThroughput int
	// MultiAZ keeps a standby in another zone.
	MultiAZ *bool
	// AvailabilityZone places an instance that is not MultiAZ. If empty, RDS chooses it.
	AvailabilityZone string
	// PubliclyAccessible gives the instance a public address. If nil, it has one where VPCSubnets asks
	// for public subnets.
	PubliclyAccessible *bool
	// BackupRetention is in whole days, and 0 turns backups off. If nil, it is one day, or none for a
	// replica.
	BackupRetention *time.Duration
	// PreferredBackupWindow is like "01:00-02:00", in UTC. If empty, RDS chooses it.
	PreferredBackupWindow string
	// AllowMajorVersionUpgrade lets a deployment change the major version.
	AllowMajorVersionUpgrade *bool
	// ApplyImmediately is true if nil. If false, changes wait for the maintenance window.
	ApplyImmediately *bool
	// CACertificate is chosen by RDS if empty.
	CACertificate CACertificate
	// OptionGroup turns on features of the engine.
	OptionGroup *OptionGroup
	// ProcessorFeatures are those of the instance type if zero.
	ProcessorFeatures ProcessorFeatures
	// LicenseModel is the engine's default if empty.
	LicenseModel LicenseModel
	// CharacterSetName is for Oracle.
	CharacterSetName string
	// Timezone is for SQL Server.
	Timezone string
}

// ProcessorFeatures limits an instance's processor. A field of 0 sets no limit.
type ProcessorFeatures struct {
	CoreCount, ThreadsPerCore int
}
