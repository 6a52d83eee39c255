package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-rds-cluster-props", rdsClusterProps) }

func rdsClusterProps(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Clusters", cdk.StackProps{})
	vpc, key, user := rdsNetwork(s), kms.NewKey(s, "Key", kms.KeyProps{}), rdsRole(s, "User")
	group := ec2.NewSecurityGroup(s, "Group", ec2.SecurityGroupProps{VPC: vpc})
	groups, public := []*ec2.SecurityGroup{group}, ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}
	buckets := []*s3.Bucket{s3.NewBucket(s, "Bucket", s3.BucketProps{})}
	retention, domain, monitor, transfer := rdsRole(s, "Retention"), rdsRole(s, "Domain"), rdsRole(s, "Monitor"), rdsRole(s, "Transfer")
	subnets, month, settings := rds.SubnetGroupFromName(s, "Subnets", "old"), rds.PerformanceInsightRetentionMonths1, map[string]string{"a": "b"}
	mysql := rds.DatabaseClusterEngineAuroraMySQL(rds.AuroraMySQLClusterEngineProps{Version: rds.AuroraMySQLEngineVersionVer3_12_0})
	postgres := rds.DatabaseClusterEngineAuroraPostgres(rds.AuroraPostgresClusterEngineProps{Version: rds.AuroraPostgresEngineVersionVer18_6})
	parameters := rds.NewParameterGroup(s, "Parameters", rds.ParameterGroupProps{Engine: mysql, Parameters: settings})
	full := rds.NewDatabaseCluster(s, "Full", rds.DatabaseClusterProps{
		VPC: vpc, VPCSubnets: public, SubnetGroup: subnets, SecurityGroups: groups, NetworkType: rds.NetworkTypeIPv4, AutoMinorVersionUpgrade: new(false),
		CloudWatchLogsRetentionRole: retention, CopyTagsToSnapshot: new(false), DatabaseInsightsMode: rds.DatabaseInsightsModeStandard,
		DeleteAutomatedBackups: new(false), DeletionProtection: new(false), Domain: "d-1234567890", DomainRole: domain, IAMAuthentication: new(true),
		EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, MonitoringInterval: 30 * time.Second, MonitoringRole: monitor,
		PreferredMaintenanceWindow: "sun:03:00-sun:04:00", RemovalPolicy: cdk.RemovalPolicyDestroy,
		Engine: mysql, BacktrackWindow: new(time.Hour), Backup: rds.BackupProps{Retention: 3 * rdsDay, PreferredWindow: "01:00-02:00"}, Port: 3307,
		CloudWatchLogsExports: []string{"error"}, CloudWatchLogsRetention: logs.RetentionDaysOneWeek, ClusterScalabilityType: rds.ClusterScalabilityTypeStandard,
		DefaultDatabaseName: "shop", EnableClusterLevelEnhancedMonitoring: true, EnableDataAPI: new(true), EnableLocalWriteForwarding: new(true),
		EngineLifecycleSupport: rds.EngineLifecycleSupportOpenSourceRDSExtendedSupport, PerformanceInsightRetention: month,
		ServerlessV2AutoPauseDuration: time.Hour, ServerlessV2MinCapacity: new(0.0), ServerlessV2MaxCapacity: 16,
		StorageEncrypted: new(true), StorageEncryptionKey: key, StorageType: rds.DBClusterStorageTypeAuroraIOPT1,
		ClusterIdentifier: "Full", ParameterGroup: parameters, S3ImportBuckets: buckets, S3ExportBuckets: buckets,
		Writer: rds.ClusterInstanceProvisioned("writer", rds.ProvisionedClusterInstanceProps{
			AllowMajorVersionUpgrade: new(true), ApplyImmediately: new(false), AutoMinorVersionUpgrade: new(true), AvailabilityZone: "eu-west-1a",
			CACertificate: rds.CACertificateRDSCAECC384G1, EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, PerformanceInsightRetention: month,
			PreferredMaintenanceWindow: "sat:03:00-sat:04:00", PubliclyAccessible: new(false),
			InstanceIdentifier: "Writer", InstanceType: "r6g.large", PromotionTier: new(3), Parameters: map[string]string{"c": "d"},
		}),
		Readers: []*rds.ClusterInstance{
			rds.ClusterInstanceServerlessV2("one", rds.ServerlessV2ClusterInstanceProps{
				AllowMajorVersionUpgrade: new(true), ApplyImmediately: new(false), AutoMinorVersionUpgrade: new(true), AvailabilityZone: "eu-west-1a",
				CACertificate: rds.CACertificateRDSCAECC384G1, EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, PerformanceInsightRetention: month,
				PreferredMaintenanceWindow: "sat:03:00-sat:04:00", PubliclyAccessible: new(false),
				InstanceIdentifier: "One", ScaleWithWriter: true, Parameters: map[string]string{"e": "f"},
			}),
			rds.ClusterInstanceServerlessV2("two", rds.ServerlessV2ClusterInstanceProps{ParameterGroup: parameters, IsFromLegacyInstanceProps: true}),
			rds.ClusterInstanceProvisioned("three", rds.ProvisionedClusterInstanceProps{ParameterGroup: parameters, IsFromLegacyInstanceProps: true, PromotionTier: new(5)}),
		},
	})
	restored := rds.NewDatabaseClusterFromSnapshot(s, "Restored", rds.DatabaseClusterFromSnapshotProps{
		VPC: vpc, VPCSubnets: public, SubnetGroup: subnets, SecurityGroups: groups, NetworkType: rds.NetworkTypeIPv4, AutoMinorVersionUpgrade: new(false),
		CloudWatchLogsRetentionRole: retention, CopyTagsToSnapshot: new(false), DatabaseInsightsMode: rds.DatabaseInsightsModeStandard,
		DeleteAutomatedBackups: new(false), DeletionProtection: new(false), Domain: "d-1234567890", DomainRole: domain, IAMAuthentication: new(true),
		EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, MonitoringInterval: 30 * time.Second, MonitoringRole: monitor,
		PreferredMaintenanceWindow: "sun:03:00-sun:04:00", RemovalPolicy: cdk.RemovalPolicyDestroy,
		Engine: mysql, BacktrackWindow: new(time.Hour), Backup: rds.BackupProps{Retention: 3 * rdsDay, PreferredWindow: "01:00-02:00"}, Port: 3307,
		CloudWatchLogsExports: []string{"error"}, CloudWatchLogsRetention: logs.RetentionDaysOneWeek, ClusterScalabilityType: rds.ClusterScalabilityTypeStandard,
		DefaultDatabaseName: "shop", EnableClusterLevelEnhancedMonitoring: true, EnableDataAPI: new(true), EnableLocalWriteForwarding: new(true),
		EngineLifecycleSupport: rds.EngineLifecycleSupportOpenSourceRDSExtendedSupport, PerformanceInsightRetention: month,
		ServerlessV2AutoPauseDuration: time.Hour, ServerlessV2MinCapacity: new(0.0), ServerlessV2MaxCapacity: 16,
		StorageEncrypted: new(true), StorageEncryptionKey: key, StorageType: rds.DBClusterStorageTypeAuroraIOPT1,
		ClusterIdentifier: "Restored", SnapshotIdentifier: "snap", Parameters: settings, S3ImportRole: transfer, S3ExportRole: transfer,
		SnapshotCredentials: rds.SnapshotCredentialsFromGeneratedSecret("boss", rds.SnapshotCredentialsFromGeneratedPasswordOptions{}),
		Writer:              rdsWriter(), Readers: []*rds.ClusterInstance{rds.ClusterInstanceServerlessV2("reader", rds.ServerlessV2ClusterInstanceProps{})},
	})
	plain := rds.NewDatabaseCluster(s, "Plain", rds.DatabaseClusterProps{
		VPC: vpc, Engine: postgres, RemovalPolicy: cdk.RemovalPolicyRetain, MonitoringInterval: time.Minute, Domain: "d-1234567890", S3ImportBuckets: buckets, S3ExportBuckets: buckets,
		Writer:                rds.ClusterInstanceServerlessV2("writer", rds.ServerlessV2ClusterInstanceProps{EnablePerformanceInsights: new(true)}),
		CloudWatchLogsExports: []string{"postgresql"}, CloudWatchLogsRetention: logs.RetentionDaysInfinite,
	})
	managed := rds.NewDatabaseCluster(s, "Managed", rds.DatabaseClusterProps{
		VPC: vpc, Engine: mysql, ManageMasterUserPassword: true, S3ImportRole: transfer, S3ExportRole: transfer, Writer: rdsWriter(), ServerlessV2MaxCapacity: 4,
	})
	rds.NewDatabaseCluster(s, "Follower", rds.DatabaseClusterProps{
		VPC: vpc, Engine: mysql, ReplicationSourceIdentifier: full.ARN(), Parameters: settings, Writer: rdsWriter(),
		DatabaseInsightsMode: rds.DatabaseInsightsModeAdvanced, PerformanceInsightRetention: rds.PerformanceInsightRetentionMonths15,
	})
	rds.NewDatabaseClusterFromSnapshot(s, "Copy", rds.DatabaseClusterFromSnapshotProps{
		VPC: vpc, Engine: postgres, SnapshotIdentifier: "snap", S3ImportBuckets: buckets, S3ExportBuckets: buckets, Writer: rdsWriter(),
		ParameterGroup: rds.ParameterGroupForCluster(s, "ForCluster", rds.ParameterGroupProps{Engine: postgres}),
	})
	rds.NewDatabaseClusterFromSnapshot(s, "ManagedCopy", rds.DatabaseClusterFromSnapshotProps{
		VPC: vpc, Engine: rds.DatabaseClusterEngineAuroraMySQL(rds.AuroraMySQLClusterEngineProps{}), SnapshotIdentifier: "snap", ManageMasterUserPassword: true, Writer: rdsWriter(),
	})
	rds.NewDatabaseCluster(s, "Limitless", rds.DatabaseClusterProps{
		VPC: vpc, Engine: rds.DatabaseClusterEngineAuroraPostgres(rds.AuroraPostgresClusterEngineProps{Version: rds.AuroraPostgresEngineVersionOf("16.9-limitless", "16")}),
		ClusterScalabilityType: rds.ClusterScalabilityTypeLimitless, StorageType: rds.DBClusterStorageTypeAuroraIOPT1, EnablePerformanceInsights: new(true), PerformanceInsightRetention: month,
		MonitoringInterval: time.Minute, EnableClusterLevelEnhancedMonitoring: true, CloudWatchLogsExports: []string{"postgresql"},
	})
	old := rds.DatabaseClusterFromAttributes(s, "Old", rds.DatabaseClusterAttributes{
		ClusterIdentifier: "old", ClusterEndpointAddress: "old.example.com", ReaderEndpointAddress: "ro.example.com", Port: 5432, ClusterResourceIdentifier: "cluster-OLD",
		DataAPIEnabled: true, Engine: postgres, InstanceIdentifiers: []string{"one"}, InstanceEndpointAddresses: []string{"one.example.com"},
		Secret: secretsmanager.SecretFromName(s, "OldSecret", "old"), SecurityGroups: groups,
	})
	old.Connections().AllowDefaultPortFrom(ec2.PeerIPv4("10.0.0.0/8"), "")
	old.GrantDataAPIAccess(user)
	old.GrantConnect(user, "reader")
	plain.GrantConnect(user, "reader")
	managed.GrantDataAPIAccess(user)
	var o cloudwatch.MetricOptions
	rdsAlarms(s, plain.MetricCPUUtilization(o), plain.MetricDatabaseConnections(o), plain.MetricDeadlocks(o), plain.MetricEngineUptime(o), plain.MetricFreeableMemory(o),
		plain.MetricFreeLocalStorage(o), plain.MetricNetworkReceiveThroughput(o), plain.MetricNetworkThroughput(o), plain.MetricNetworkTransmitThroughput(o),
		plain.MetricSnapshotStorageUsed(o), plain.MetricTotalBackupStorageBilled(o), plain.MetricVolumeBytesUsed(o), plain.MetricVolumeReadIOPS(o),
		plain.MetricVolumeWriteIOPS(o), plain.MetricACUUtilization(o), plain.MetricServerlessDatabaseCapacity(o), old.Metric("Queries", o))
	rdsOutputs(s, full.ARN(), restored.Endpoint().SocketAddress(), full.InstanceIdentifiers()[1], full.InstanceEndpoints()[0].SocketAddress(),
		old.ReadEndpoint().SocketAddress(), old.InstanceEndpoints()[0].SocketAddress(), full.CloudWatchLogGroups()["error"].Name())
}
