package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-rds-instance-props", rdsInstanceProps) }

func rdsInstanceProps(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Instances", cdk.StackProps{})
	vpc, key, user := rdsNetwork(s), kms.NewKey(s, "Key", kms.KeyProps{}), rdsRole(s, "User")
	group := ec2.NewSecurityGroup(s, "Group", ec2.SecurityGroupProps{VPC: vpc})
	groups, public := []*ec2.SecurityGroup{group}, ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}
	buckets := []*s3.Bucket{s3.NewBucket(s, "Bucket", s3.BucketProps{})}
	retention, domain, monitor, transfer := rdsRole(s, "Retention"), rdsRole(s, "Domain"), rdsRole(s, "Monitor"), rdsRole(s, "Transfer")
	replicas, password := []secretsmanager.ReplicaRegion{{Region: "us-west-2"}}, cdk.SecretFromSSM("/password", "")
	oracle := rds.DatabaseInstanceEngineOracleSE2(rds.OracleSE2InstanceEngineProps{Version: rds.OracleEngineVersionVer19})
	mysql := rds.DatabaseInstanceEngineMySQL(rds.MySQLInstanceEngineProps{Version: rds.MySQLEngineVersionVer8_4_10})
	options := rds.NewOptionGroup(s, "Options", rds.OptionGroupProps{Engine: oracle, Description: "options", OptionGroupName: "options", Configurations: []rds.OptionConfiguration{
		{Name: "OEM", Port: 1158, VPC: vpc},
		{Name: "SSL", Port: 2484, VPC: vpc, SecurityGroups: groups, Settings: []rds.OptionSetting{{Name: "SQLNET.SSL_VERSION", Value: "1.2"}}, Version: "1"},
	}})
	options.OptionConnections("OEM").AllowDefaultPortFrom(group, "")
	parameters := rds.NewParameterGroup(s, "Parameters", rds.ParameterGroupProps{
		Engine: oracle, Description: "tuned", Name: "tuned", Parameters: map[string]string{"open_cursors": "2500"}, RemovalPolicy: cdk.RemovalPolicyRetain,
	})
	subnets := rds.NewSubnetGroup(s, "Subnets", rds.SubnetGroupProps{VPC: vpc, Description: "public", SubnetGroupName: "Public", VPCSubnets: public, RemovalPolicy: cdk.RemovalPolicyRetain})
	full := rds.NewDatabaseInstance(s, "Full", rds.DatabaseInstanceProps{
		VPC: vpc, VPCSubnets: public, SubnetGroup: subnets, SecurityGroups: groups, NetworkType: rds.NetworkTypeIPv4, AutoMinorVersionUpgrade: new(false),
		CloudWatchLogsRetentionRole: retention, CopyTagsToSnapshot: new(false), DatabaseInsightsMode: rds.DatabaseInsightsModeStandard,
		DeleteAutomatedBackups: new(false), DeletionProtection: new(false), Domain: "d-1234567890", DomainRole: domain, IAMAuthentication: new(true),
		EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, MonitoringInterval: 30 * time.Second, MonitoringRole: monitor,
		PreferredMaintenanceWindow: "sun:03:00-sun:04:00", RemovalPolicy: cdk.RemovalPolicyDestroy,
		ApplyImmediately: new(false), AvailabilityZone: "eu-west-1a", CACertificate: rds.CACertificateRDSCARSA2048G1, MultiAZ: new(false), Port: 1600,
		CloudWatchLogsExports: []string{"audit"}, CloudWatchLogsRetention: logs.RetentionDaysOneMonth, OptionGroup: options, ParameterGroup: parameters,
		PerformanceInsightRetention: rds.PerformanceInsightRetentionMonths2, PreferredBackupWindow: "01:00-02:00", PubliclyAccessible: new(false),
		ProcessorFeatures: rds.ProcessorFeatures{CoreCount: 2, ThreadsPerCore: 1}, InstanceType: "m5.xlarge",
		AllocatedStorage: 400, MaxAllocatedStorage: 900, IOPS: 12000, StorageThroughput: 500, StorageType: rds.StorageTypeGP3,
		Engine: oracle, AllowMajorVersionUpgrade: new(true), LicenseModel: rds.LicenseModelBringYourOwnLicense, BackupRetention: new(3 * rdsDay),
		InstanceIdentifier: "Full", DatabaseName: "ORCL", CharacterSetName: "AL32UTF8", StorageEncryptionKey: key, S3ImportBuckets: buckets, S3ExportBuckets: buckets,
		Credentials: rds.CredentialsFromGeneratedSecret("boss", rds.CredentialsBaseOptions{EncryptionKey: key, ExcludeCharacters: `"@/\`, SecretName: "full", ReplicaRegions: replicas}),
	})
	parameters.AddParameter("processes", "200")
	restored := rds.NewDatabaseInstanceFromSnapshot(s, "Restored", rds.DatabaseInstanceFromSnapshotProps{
		VPC: vpc, VPCSubnets: public, SubnetGroup: subnets, SecurityGroups: groups, NetworkType: rds.NetworkTypeIPv4, AutoMinorVersionUpgrade: new(false),
		CloudWatchLogsRetentionRole: retention, CopyTagsToSnapshot: new(false), DatabaseInsightsMode: rds.DatabaseInsightsModeStandard,
		DeleteAutomatedBackups: new(false), DeletionProtection: new(false), Domain: "d-1234567890", DomainRole: domain, IAMAuthentication: new(true),
		EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, MonitoringInterval: 30 * time.Second, MonitoringRole: monitor,
		PreferredMaintenanceWindow: "sun:03:00-sun:04:00", RemovalPolicy: cdk.RemovalPolicyDestroy,
		ApplyImmediately: new(false), AvailabilityZone: "eu-west-1a", CACertificate: rds.CACertificateRDSCARSA2048G1, MultiAZ: new(false), Port: 1600,
		CloudWatchLogsExports: []string{"audit"}, CloudWatchLogsRetention: logs.RetentionDaysOneMonth, OptionGroup: options, ParameterGroup: parameters,
		PerformanceInsightRetention: rds.PerformanceInsightRetentionMonths2, PreferredBackupWindow: "01:00-02:00", PubliclyAccessible: new(false),
		ProcessorFeatures: rds.ProcessorFeatures{CoreCount: 2, ThreadsPerCore: 1}, InstanceType: "m5.xlarge",
		AllocatedStorage: 400, MaxAllocatedStorage: 900, IOPS: 12000, StorageThroughput: 500, StorageType: rds.StorageTypeGP3,
		Engine: oracle, AllowMajorVersionUpgrade: new(true), LicenseModel: rds.LicenseModelBringYourOwnLicense, BackupRetention: new(3 * rdsDay),
		InstanceIdentifier: "Restored", SnapshotIdentifier: "snap", S3ImportRole: transfer, S3ExportRole: transfer,
		Credentials: rds.SnapshotCredentialsFromGeneratedSecret("boss", rds.SnapshotCredentialsFromGeneratedPasswordOptions{EncryptionKey: key, ExcludeCharacters: "@", ReplicaRegions: replicas}),
	})
	replica := rds.NewDatabaseInstanceReadReplica(s, "Replica", rds.DatabaseInstanceReadReplicaProps{
		VPC: vpc, VPCSubnets: public, SubnetGroup: subnets, SecurityGroups: groups, NetworkType: rds.NetworkTypeIPv4, AutoMinorVersionUpgrade: new(false),
		CloudWatchLogsRetentionRole: retention, CopyTagsToSnapshot: new(false), DatabaseInsightsMode: rds.DatabaseInsightsModeStandard,
		DeleteAutomatedBackups: new(false), DeletionProtection: new(false), Domain: "d-1234567890", DomainRole: domain, IAMAuthentication: new(true),
		EnablePerformanceInsights: new(true), PerformanceInsightEncryptionKey: key, MonitoringInterval: 30 * time.Second, MonitoringRole: monitor,
		PreferredMaintenanceWindow: "sun:03:00-sun:04:00", RemovalPolicy: cdk.RemovalPolicyDestroy,
		ApplyImmediately: new(false), AvailabilityZone: "eu-west-1a", CACertificate: rds.CACertificateRDSCARSA2048G1, MultiAZ: new(false), Port: 1600,
		CloudWatchLogsExports: []string{"audit"}, CloudWatchLogsRetention: logs.RetentionDaysOneMonth, OptionGroup: options, ParameterGroup: parameters,
		PerformanceInsightRetention: rds.PerformanceInsightRetentionMonths2, PreferredBackupWindow: "01:00-02:00", PubliclyAccessible: new(false),
		ProcessorFeatures: rds.ProcessorFeatures{CoreCount: 2, ThreadsPerCore: 1}, InstanceType: "m5.xlarge",
		AllocatedStorage: 400, MaxAllocatedStorage: 900, IOPS: 12000, StorageThroughput: 500, StorageType: rds.StorageTypeGP3,
		InstanceIdentifier: "Replica", SourceDatabaseInstance: full, StorageEncryptionKey: key,
	})

	support := rds.EngineLifecycleSupportOpenSourceRDSExtendedSupportDisabled
	plain := rds.NewDatabaseInstance(s, "Plain", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: mysql, EngineLifecycleSupport: support, RemovalPolicy: cdk.RemovalPolicyRetain, StorageType: rds.StorageTypeIO1, Domain: "d-1234567890", VPCSubnets: public,
		DatabaseInsightsMode: rds.DatabaseInsightsModeAdvanced, PerformanceInsightRetention: rds.PerformanceInsightRetentionMonths15,
	})
	rds.NewDatabaseInstanceReadReplica(s, "PlainReplica", rds.DatabaseInstanceReadReplicaProps{
		VPC: vpc, SourceDatabaseInstance: plain, EngineLifecycleSupport: support, InstanceType: "m5.large", BackupRetention: new(2 * rdsDay), StorageEncrypted: new(false),
	})
	sqlServer := rds.DatabaseInstanceEngineSQLServerSE(rds.SQLServerSEInstanceEngineProps{Version: rds.SQLServerEngineVersionVer16_00_4236_2V1})
	rds.NewDatabaseInstance(s, "SqlServer", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: sqlServer, Timezone: "UTC", S3ImportRole: transfer, S3ExportRole: transfer, Credentials: rds.CredentialsFromPassword("boss", password), EnablePerformanceInsights: new(true),
	})
	rds.NewDatabaseInstanceFromSnapshot(s, "SqlServerCopy", rds.DatabaseInstanceFromSnapshotProps{
		VPC: vpc, Engine: sqlServer, Timezone: "UTC", ClusterSnapshotIdentifier: "snap", Parameters: map[string]string{"a": "b"}, DatabaseName: "shop",
		S3ImportBuckets: buckets, S3ExportBuckets: buckets, Credentials: rds.SnapshotCredentialsFromPassword(password),
	})
	postgres := rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: rds.PostgresEngineVersionVer18_3})
	rds.NewDatabaseInstance(s, "Managed", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: postgres, ManageMasterUserPassword: true, Credentials: rds.CredentialsFromUsername("boss", rds.CredentialsFromUsernameOptions{EncryptionKey: key}),
		S3ImportBuckets: buckets, S3ExportBuckets: buckets, EnablePerformanceInsights: new(false),
	}).Secret().GrantRead(user)
	own := rds.NewDatabaseSecret(s, "Own", rds.DatabaseSecretProps{
		Username: "app", DBName: "shop", SecretName: "own", EncryptionKey: key, ExcludeCharacters: "@", MasterSecret: full.Secret(), ReplaceOnPasswordCriteriaChanges: true, ReplicaRegions: replicas,
	})
	maria := rds.NewDatabaseInstance(s, "Maria", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: rds.DatabaseInstanceEngineMariaDB(rds.MariaDBInstanceEngineProps{Version: rds.MariaDBEngineVersionVer11_8_6}),
		Credentials: rds.CredentialsFromSecret(own), StorageEncrypted: new(false), ParameterGroup: rds.ParameterGroupFromName(s, "OldParameters", "old"),
		OptionGroup: rds.OptionGroupFromName(s, "OldOptions", "old"), SubnetGroup: rds.SubnetGroupFromName(s, "OldSubnets", "old"),
	})
	rds.NewDatabaseInstanceFromSnapshot(s, "MysqlCopy", rds.DatabaseInstanceFromSnapshotProps{
		VPC: vpc, Engine: mysql, EngineLifecycleSupport: support, SnapshotIdentifier: "snap",
		Credentials: rds.SnapshotCredentialsFromSecret(rds.NewDatabaseSecret(s, "CopySecret", rds.DatabaseSecretProps{Username: "boss"})),
	})
	bare := rds.NewDatabaseInstance(s, "Bare", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{}),
		Credentials: rds.CredentialsFromUsername("boss", rds.CredentialsFromUsernameOptions{SecretName: "bare", ExcludeCharacters: "@"}),
	})
	rds.ParameterGroupForInstance(s, "ForInstance", rds.ParameterGroupProps{Engine: mysql})
	rds.NewOptionGroup(s, "LateOptions", rds.OptionGroupProps{Engine: mysql}).AddConfiguration(rds.OptionConfiguration{Name: "MARIADB_AUDIT_PLUGIN"})

	old := rds.DatabaseInstanceFromAttributes(s, "Old", rds.DatabaseInstanceAttributes{
		InstanceIdentifier: "old", InstanceEndpointAddress: "old.example.com", Port: 5432, SecurityGroups: groups, Engine: postgres, InstanceResourceID: "db-OLD",
	})
	old.Connections().AllowDefaultPortFrom(ec2.PeerIPv4("10.0.0.0/8"), "")
	old.GrantConnect(user, "reader")
	full.GrantConnect(user, "")
	bare.GrantConnect(user, "")
	replica.GrantConnect(user, "reader")
	plain.OnEvent("Events", events.OnEventOptions{})
	var o cloudwatch.MetricOptions
	rdsAlarms(s, plain.MetricCPUUtilization(o), plain.MetricDatabaseConnections(o), plain.MetricFreeableMemory(o), plain.MetricFreeStorageSpace(o),
		plain.MetricReadIOPS(o), plain.MetricWriteIOPS(o), old.Metric("ReplicaLag", o))
	rdsOutputs(s, full.ARN(), plain.ARN(), old.ARN(), full.Identifier(), restored.Identifier(), replica.ARN(), restored.Endpoint().SocketAddress(),
		old.Endpoint().SocketAddress(), maria.Secret().ARN(), full.CloudWatchLogGroups()["audit"].Name())
}
