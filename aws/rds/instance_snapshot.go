package rds

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// DatabaseInstanceFromSnapshotProps configures [NewDatabaseInstanceFromSnapshot]. Fields without a
// comment are as in [DatabaseInstanceProps].
type DatabaseInstanceFromSnapshotProps struct {
	// SnapshotIdentifier is the name or ARN of an instance's snapshot. It or ClusterSnapshotIdentifier
	// is required. Changing it replaces the instance.
	SnapshotIdentifier string
	// ClusterSnapshotIdentifier is that of a Multi-AZ cluster's snapshot.
	ClusterSnapshotIdentifier string
	// Credentials sets a new password. If zero, the snapshot's stays.
	Credentials SnapshotCredentials

	Engine                          InstanceEngine
	InstanceType                    ec2.InstanceType
	InstanceIdentifier              string
	DatabaseName                    string
	VPC                             *ec2.VPC
	VPCSubnets                      ec2.SubnetSelection
	SubnetGroup                     *SubnetGroup
	SecurityGroups                  []*ec2.SecurityGroup
	Port                            int
	NetworkType                     NetworkType
	IAMAuthentication               *bool
	Domain                          string
	DomainRole                      *iam.Role
	ParameterGroup                  *ParameterGroup
	Parameters                      map[string]string
	AutoMinorVersionUpgrade         *bool
	EngineLifecycleSupport          EngineLifecycleSupport
	PreferredMaintenanceWindow      string
	CopyTagsToSnapshot              *bool
	DeleteAutomatedBackups          *bool
	DeletionProtection              *bool
	RemovalPolicy                   cdk.RemovalPolicy
	CloudWatchLogsExports           []string
	CloudWatchLogsRetention         logs.RetentionDays
	CloudWatchLogsRetentionRole     *iam.Role
	MonitoringInterval              time.Duration
	MonitoringRole                  *iam.Role
	EnablePerformanceInsights       *bool
	PerformanceInsightRetention     PerformanceInsightRetention
	PerformanceInsightEncryptionKey *kms.Key
	DatabaseInsightsMode            DatabaseInsightsMode
	S3ImportBuckets                 []*s3.Bucket
	S3ImportRole                    *iam.Role
	S3ExportBuckets                 []*s3.Bucket
	S3ExportRole                    *iam.Role
	AllocatedStorage                int
	MaxAllocatedStorage             int
	StorageType                     StorageType
	IOPS                            int
	StorageThroughput               int
	MultiAZ                         *bool
	AvailabilityZone                string
	PubliclyAccessible              *bool
	BackupRetention                 *time.Duration
	PreferredBackupWindow           string
	AllowMajorVersionUpgrade        *bool
	ApplyImmediately                *bool
	CACertificate                   CACertificate
	OptionGroup                     *OptionGroup
	ProcessorFeatures               ProcessorFeatures
	LicenseModel                    LicenseModel
	Timezone                        string
}

// NewDatabaseInstanceFromSnapshot adds an instance that starts with a snapshot's data.
func NewDatabaseInstanceFromSnapshot(scope cdk.Scope, id string, props DatabaseInstanceFromSnapshotProps) *DatabaseInstance {
	shared := props.shared()
	i, p := startInstance(scope, id, shared)
	i.setEngine(&p, shared)
	l2.Required(i, "SnapshotIdentifier or ClusterSnapshotIdentifier", props.SnapshotIdentifier+props.ClusterSnapshotIdentifier)
	l2.NotBoth(i, "SnapshotIdentifier", props.SnapshotIdentifier != "", "ClusterSnapshotIdentifier", props.ClusterSnapshotIdentifier != "")
	p.DBSnapshotIdentifier, p.DBClusterSnapshotIdentifier = props.SnapshotIdentifier, props.ClusterSnapshotIdentifier

	i.finish(p, shared, props.Credentials.login(i, "Secret"))
	return i
}

func (p DatabaseInstanceFromSnapshotProps) shared() DatabaseInstanceProps {
	return DatabaseInstanceProps{
		Engine: p.Engine, InstanceType: p.InstanceType, InstanceIdentifier: p.InstanceIdentifier, DatabaseName: p.DatabaseName,
		VPC: p.VPC, VPCSubnets: p.VPCSubnets, SubnetGroup: p.SubnetGroup, SecurityGroups: p.SecurityGroups, Port: p.Port,
		NetworkType: p.NetworkType, IAMAuthentication: p.IAMAuthentication, Domain: p.Domain, DomainRole: p.DomainRole,
		ParameterGroup: p.ParameterGroup, Parameters: p.Parameters, AutoMinorVersionUpgrade: p.AutoMinorVersionUpgrade,
		EngineLifecycleSupport: p.EngineLifecycleSupport, PreferredMaintenanceWindow: p.PreferredMaintenanceWindow,
		CopyTagsToSnapshot: p.CopyTagsToSnapshot, DeleteAutomatedBackups: p.DeleteAutomatedBackups,
		DeletionProtection: p.DeletionProtection, RemovalPolicy: p.RemovalPolicy, CloudWatchLogsExports: p.CloudWatchLogsExports,
		CloudWatchLogsRetention: p.CloudWatchLogsRetention, CloudWatchLogsRetentionRole: p.CloudWatchLogsRetentionRole,
		MonitoringInterval: p.MonitoringInterval, MonitoringRole: p.MonitoringRole,
		EnablePerformanceInsights: p.EnablePerformanceInsights, PerformanceInsightRetention: p.PerformanceInsightRetention,
		PerformanceInsightEncryptionKey: p.PerformanceInsightEncryptionKey, DatabaseInsightsMode: p.DatabaseInsightsMode,
		S3ImportBuckets: p.S3ImportBuckets, S3ImportRole: p.S3ImportRole, S3ExportBuckets: p.S3ExportBuckets,
		S3ExportRole: p.S3ExportRole, AllocatedStorage: p.AllocatedStorage, MaxAllocatedStorage: p.MaxAllocatedStorage,
		StorageType: p.StorageType, IOPS: p.IOPS, StorageThroughput: p.StorageThroughput, MultiAZ: p.MultiAZ,
		AvailabilityZone: p.AvailabilityZone, PubliclyAccessible: p.PubliclyAccessible, BackupRetention: p.BackupRetention,
		PreferredBackupWindow: p.PreferredBackupWindow, AllowMajorVersionUpgrade: p.AllowMajorVersionUpgrade,
		ApplyImmediately: p.ApplyImmediately, CACertificate: p.CACertificate, OptionGroup: p.OptionGroup,
		ProcessorFeatures: p.ProcessorFeatures, LicenseModel: p.LicenseModel, Timezone: p.Timezone,
	}
}
