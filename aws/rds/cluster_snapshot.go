package rds

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

const flagNoUnusedSecret = "@aws-cdk/aws-rds:preventRenderingDeprecatedCredentials"

// DatabaseClusterFromSnapshotProps configures [NewDatabaseClusterFromSnapshot]. Fields without a
// comment are as in [DatabaseClusterProps].
type DatabaseClusterFromSnapshotProps struct {
	// SnapshotIdentifier is the name or ARN of a snapshot. It is required. Changing it replaces the
	// cluster.
	SnapshotIdentifier string
	// SnapshotCredentials sets a new password. If zero, the snapshot's stays.
	SnapshotCredentials SnapshotCredentials

	Engine                               ClusterEngine
	Writer                               *ClusterInstance
	Readers                              []*ClusterInstance
	ClusterIdentifier                    string
	DefaultDatabaseName                  string
	ServerlessV2MinCapacity              *float64
	ServerlessV2MaxCapacity              float64
	ServerlessV2AutoPauseDuration        time.Duration
	VPC                                  *ec2.VPC
	VPCSubnets                           ec2.SubnetSelection
	SubnetGroup                          *SubnetGroup
	SecurityGroups                       []*ec2.SecurityGroup
	Port                                 int
	NetworkType                          NetworkType
	ManageMasterUserPassword             bool
	IAMAuthentication                    *bool
	Domain                               string
	DomainRole                           *iam.Role
	ParameterGroup                       *ParameterGroup
	Parameters                           map[string]string
	StorageEncrypted                     *bool
	StorageEncryptionKey                 *kms.Key
	AutoMinorVersionUpgrade              *bool
	EngineLifecycleSupport               EngineLifecycleSupport
	PreferredMaintenanceWindow           string
	CopyTagsToSnapshot                   *bool
	DeleteAutomatedBackups               *bool
	DeletionProtection                   *bool
	RemovalPolicy                        cdk.RemovalPolicy
	CloudWatchLogsExports                []string
	CloudWatchLogsRetention              logs.RetentionDays
	CloudWatchLogsRetentionRole          *iam.Role
	MonitoringInterval                   time.Duration
	MonitoringRole                       *iam.Role
	EnablePerformanceInsights            *bool
	PerformanceInsightRetention          PerformanceInsightRetention
	PerformanceInsightEncryptionKey      *kms.Key
	DatabaseInsightsMode                 DatabaseInsightsMode
	S3ImportBuckets                      []*s3.Bucket
	S3ImportRole                         *iam.Role
	S3ExportBuckets                      []*s3.Bucket
	S3ExportRole                         *iam.Role
	EnableClusterLevelEnhancedMonitoring bool
	Backup                               BackupProps
	BacktrackWindow                      *time.Duration
	StorageType                          DBClusterStorageType
	ClusterScalabilityType               ClusterScalabilityType
	EnableDataAPI                        *bool
	EnableLocalWriteForwarding           *bool
}

// NewDatabaseClusterFromSnapshot adds a cluster that starts with a snapshot's data.
func NewDatabaseClusterFromSnapshot(scope cdk.Scope, id string, props DatabaseClusterFromSnapshotProps) *DatabaseCluster {
	shared := props.shared()
	c, p := startCluster(scope, id, shared)
	l2.Required(c, "SnapshotIdentifier", props.SnapshotIdentifier)
	p.SnapshotIdentifier = props.SnapshotIdentifier

	// Without the flag, templates hold a secret whose password the cluster never gets.
	var unused *secretsmanager.Secret
	if !cdk.FeatureEnabled(c, flagNoUnusedSecret) {
		unused = Credentials{}.login(c, c.engine).secret
	}
	var user login
	if given := props.SnapshotCredentials; props.ManageMasterUserPassword {
		user = Credentials{
			Password: given.Password, Secret: given.Secret, EncryptionKey: given.EncryptionKey,
			ExcludeCharacters: given.ExcludeCharacters, ReplicaRegions: given.ReplicaRegions, replaceable: given.GeneratePassword,
		}.managedLogin(c, c.engine)
		user.username = ""
	} else {
		user = given.login(c, "SnapshotSecret")
	}
	c.finish(p, shared, user)
	if unused != nil {
		if attached := unused.Attach(c); c.secret == nil {
			c.secret = attached
			cdk.AnnotationsOf(c).AddWarning("@aws-cdk/aws-rds:generatedCredsNotApplied", "The cluster keeps the snapshot's password, which its secret does not hold. Set SnapshotCredentials.")
		}
	}
	return c
}

func (p DatabaseClusterFromSnapshotProps) shared() DatabaseClusterProps {
	return DatabaseClusterProps{
		Engine: p.Engine, Writer: p.Writer, Readers: p.Readers, ClusterIdentifier: p.ClusterIdentifier,
		DefaultDatabaseName: p.DefaultDatabaseName, ServerlessV2MinCapacity: p.ServerlessV2MinCapacity,
		ServerlessV2MaxCapacity: p.ServerlessV2MaxCapacity, ServerlessV2AutoPauseDuration: p.ServerlessV2AutoPauseDuration,
		VPC: p.VPC, VPCSubnets: p.VPCSubnets, SubnetGroup: p.SubnetGroup, SecurityGroups: p.SecurityGroups, Port: p.Port,
		NetworkType: p.NetworkType, ManageMasterUserPassword: p.ManageMasterUserPassword, IAMAuthentication: p.IAMAuthentication,
		Domain: p.Domain, DomainRole: p.DomainRole, ParameterGroup: p.ParameterGroup, Parameters: p.Parameters,
		StorageEncrypted: p.StorageEncrypted, StorageEncryptionKey: p.StorageEncryptionKey,
		AutoMinorVersionUpgrade: p.AutoMinorVersionUpgrade, EngineLifecycleSupport: p.EngineLifecycleSupport,
		PreferredMaintenanceWindow: p.PreferredMaintenanceWindow, CopyTagsToSnapshot: p.CopyTagsToSnapshot,
		DeleteAutomatedBackups: p.DeleteAutomatedBackups, DeletionProtection: p.DeletionProtection, RemovalPolicy: p.RemovalPolicy,
		CloudWatchLogsExports: p.CloudWatchLogsExports, CloudWatchLogsRetention: p.CloudWatchLogsRetention,
		CloudWatchLogsRetentionRole: p.CloudWatchLogsRetentionRole, MonitoringInterval: p.MonitoringInterval,
		MonitoringRole: p.MonitoringRole, EnablePerformanceInsights: p.EnablePerformanceInsights,
		PerformanceInsightRetention:     p.PerformanceInsightRetention,
		PerformanceInsightEncryptionKey: p.PerformanceInsightEncryptionKey, DatabaseInsightsMode: p.DatabaseInsightsMode,
		S3ImportBuckets: p.S3ImportBuckets, S3ImportRole: p.S3ImportRole, S3ExportBuckets: p.S3ExportBuckets,
		S3ExportRole: p.S3ExportRole, EnableClusterLevelEnhancedMonitoring: p.EnableClusterLevelEnhancedMonitoring,
		Backup: p.Backup, BacktrackWindow: p.BacktrackWindow, StorageType: p.StorageType,
		ClusterScalabilityType: p.ClusterScalabilityType, EnableDataAPI: p.EnableDataAPI,
		EnableLocalWriteForwarding: p.EnableLocalWriteForwarding,
	}
}
