package rds

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

const flagReplicaResourceID = "@aws-cdk/aws-rds:setCorrectValueForDatabaseInstanceReadReplicaInstanceResourceId"

// DatabaseInstanceReadReplicaProps configures [NewDatabaseInstanceReadReplica]. Fields without a
// comment are as in [DatabaseInstanceProps], but InstanceType is required, and AllocatedStorage is
// the source's if 0.
type DatabaseInstanceReadReplicaProps struct {
	// SourceDatabaseInstance is required, and must have backups.
	SourceDatabaseInstance *DatabaseInstance

	InstanceType                    ec2.InstanceType
	InstanceIdentifier              string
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
	StorageEncrypted                *bool
	StorageEncryptionKey            *kms.Key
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
	ApplyImmediately                *bool
	CACertificate                   CACertificate
	OptionGroup                     *OptionGroup
	ProcessorFeatures               ProcessorFeatures
}

// NewDatabaseInstanceReadReplica adds an instance that follows another, and can only be read.
func NewDatabaseInstanceReadReplica(scope cdk.Scope, id string, props DatabaseInstanceReadReplicaProps) *DatabaseInstance {
	shared, source := props.shared(), props.SourceDatabaseInstance
	if source != nil {
		shared.Engine = source.Engine()
	}
	i, p := startInstance(scope, id, shared)
	l2.Required(i, "InstanceType", props.InstanceType)
	if l2.Required(i, "SourceDatabaseInstance", source) {
		p.SourceDBInstanceIdentifier = source.arn
	}
	if props.ParameterGroup != nil {
		p.Engine = i.engine.name
	}
	if props.BackupRetention != nil && i.engine.commercial() {
		l2.Fail(i, "BackupRetention is set on a replica of "+i.engine.name, "Leave it out, and back up the source.")
	}
	i.finish(p, shared, login{})
	if !cdk.FeatureEnabled(i, flagReplicaResourceID) {
		i.resourceID = i.l1.AttrDBInstanceArn()
	}
	return i
}

func (p DatabaseInstanceReadReplicaProps) shared() DatabaseInstanceProps {
	return DatabaseInstanceProps{
		InstanceType: p.InstanceType, InstanceIdentifier: p.InstanceIdentifier, VPC: p.VPC, VPCSubnets: p.VPCSubnets,
		SubnetGroup: p.SubnetGroup, SecurityGroups: p.SecurityGroups, Port: p.Port, NetworkType: p.NetworkType,
		IAMAuthentication: p.IAMAuthentication, Domain: p.Domain, DomainRole: p.DomainRole, ParameterGroup: p.ParameterGroup,
		StorageEncrypted: p.StorageEncrypted, StorageEncryptionKey: p.StorageEncryptionKey,
		AutoMinorVersionUpgrade: p.AutoMinorVersionUpgrade, EngineLifecycleSupport: p.EngineLifecycleSupport,
		PreferredMaintenanceWindow: p.PreferredMaintenanceWindow, CopyTagsToSnapshot: p.CopyTagsToSnapshot,
		DeleteAutomatedBackups: p.DeleteAutomatedBackups, DeletionProtection: p.DeletionProtection, RemovalPolicy: p.RemovalPolicy,
		CloudWatchLogsExports: p.CloudWatchLogsExports, CloudWatchLogsRetention: p.CloudWatchLogsRetention,
		CloudWatchLogsRetentionRole: p.CloudWatchLogsRetentionRole, MonitoringInterval: p.MonitoringInterval,
		MonitoringRole: p.MonitoringRole, EnablePerformanceInsights: p.EnablePerformanceInsights,
		PerformanceInsightRetention:     p.PerformanceInsightRetention,
		PerformanceInsightEncryptionKey: p.PerformanceInsightEncryptionKey, DatabaseInsightsMode: p.DatabaseInsightsMode,
		AllocatedStorage: p.AllocatedStorage, MaxAllocatedStorage: p.MaxAllocatedStorage, StorageType: p.StorageType, IOPS: p.IOPS,
		StorageThroughput: p.StorageThroughput, MultiAZ: p.MultiAZ, AvailabilityZone: p.AvailabilityZone,
		PubliclyAccessible: p.PubliclyAccessible, BackupRetention: p.BackupRetention,
		PreferredBackupWindow: p.PreferredBackupWindow, ApplyImmediately: p.ApplyImmediately, CACertificate: p.CACertificate,
		OptionGroup: p.OptionGroup, ProcessorFeatures: p.ProcessorFeatures,
	}
}
