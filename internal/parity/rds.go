package main

import (
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-rds-instance", rdsInstance)
	register("platform-rds-aurora", rdsAurora)
	register("platform-rds-edges", rdsEdges)
	register("legacy-rds", rdsLegacy)
}

const rdsDay = 24 * time.Hour

func rdsNetwork(s *cdk.Stack) *ec2.VPC {
	return ec2.VPCFromAttributes(s, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-1234abcd", AvailabilityZones: []string{"eu-west-1a", "eu-west-1b"},
		PrivateSubnetIDs: []string{"subnet-1111aaaa", "subnet-2222aaaa"}, PublicSubnetIDs: []string{"subnet-1111bbbb", "subnet-2222bbbb"},
	})
}

func rdsRole(s *cdk.Stack, id string) *iam.Role {
	return iam.NewRole(s, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("rds.amazonaws.com")})
}

func rdsOutputs(s *cdk.Stack, values ...string) {
	for i, value := range values {
		cdk.NewOutput(s, "Out"+strconv.Itoa(i), cdk.OutputProps{Value: value})
	}
}

func rdsAlarms(s *cdk.Stack, metrics ...*cloudwatch.Metric) {
	for i, metric := range metrics {
		cloudwatch.NewAlarm(s, "Alarm"+strconv.Itoa(i), cloudwatch.AlarmProps{Metric: metric, Threshold: 1, EvaluationPeriods: 1})
	}
}

func rdsWriter() *rds.ClusterInstance {
	return rds.ClusterInstanceProvisioned("writer", rds.ProvisionedClusterInstanceProps{})
}

func rdsInstance(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Database", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{
		MaxAZs: 2, RestrictDefaultSecurityGroup: new(false), SubnetConfiguration: []ec2.SubnetConfiguration{{Name: "data", SubnetType: ec2.SubnetTypePrivateIsolated}},
	})
	db := rds.NewDatabaseInstance(stack, "Postgres", rds.DatabaseInstanceProps{
		VPC: vpc, VPCSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePrivateIsolated},
		Engine:       rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: rds.PostgresEngineVersionVer17}),
		InstanceType: ec2.InstanceTypeOf(ec2.InstanceClassT4G, ec2.InstanceSizeSmall),
		Credentials:  rds.CredentialsFromGeneratedSecret("shop", rds.CredentialsBaseOptions{}),
		DatabaseName: "shop", Parameters: map[string]string{"log_min_duration_statement": "500"},
		AllocatedStorage: 20, MaxAllocatedStorage: 100, StorageEncrypted: new(true), MultiAZ: new(true),
		BackupRetention: new(14 * rdsDay), MonitoringInterval: time.Minute,
	})
	props := stubFunction()
	props.VPC, props.Environment = vpc, map[string]string{"ADDRESS": db.Endpoint().SocketAddress(), "SECRET": db.Secret().ARN()}
	client := lambda.NewFunction(stack, "Client", props)
	db.Connections().AllowDefaultPortFrom(client, "")
	db.Secret().GrantRead(client)
}

func rdsAurora(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Aurora", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 2, NATGateways: new(1), RestrictDefaultSecurityGroup: new(false)})
	cluster := rds.NewDatabaseCluster(stack, "Cluster", rds.DatabaseClusterProps{
		VPC: vpc, Engine: rds.DatabaseClusterEngineAuroraPostgres(rds.AuroraPostgresClusterEngineProps{Version: rds.AuroraPostgresEngineVersionOf("17.5", "17")}),
		Credentials: rds.CredentialsFromGeneratedSecret("shop", rds.CredentialsBaseOptions{SecretName: "shop/db"}), DefaultDatabaseName: "shop", StorageEncrypted: new(true),
		Writer: rds.ClusterInstanceServerlessV2("writer", rds.ServerlessV2ClusterInstanceProps{}), ServerlessV2MinCapacity: new(0.5), ServerlessV2MaxCapacity: 8,
		Readers: []*rds.ClusterInstance{
			rds.ClusterInstanceProvisioned("reports", rds.ProvisionedClusterInstanceProps{InstanceType: ec2.InstanceTypeOf(ec2.InstanceClassR6G, ec2.InstanceSizeLarge)}),
		},
		Backup: rds.BackupProps{Retention: 7 * rdsDay}, DeletionProtection: new(true),
	})
	cluster.AddRotationSingleUser(rds.RotationSingleUserOptions{AutomaticallyAfter: new(30 * rdsDay)})
	cluster.GrantDataAPIAccess(iam.NewRole(stack, "Reports", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")}))
	cdk.NewOutput(stack, "Reader", cdk.OutputProps{Value: cluster.ReadEndpoint().Hostname})
}

func rdsEdges(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Edges", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	vpc, user, buckets := rdsNetwork(s), rdsRole(s, "User"), []*s3.Bucket{s3.NewBucket(s, "Bucket", s3.BucketProps{})}
	group := ec2.NewSecurityGroup(s, "Group", ec2.SecurityGroupProps{VPC: vpc})
	found := rds.DatabaseInstanceFromLookup(s, "Found", rds.DatabaseInstanceLookupOptions{InstanceIdentifier: "shop"})
	cluster := rds.DatabaseClusterFromLookup(s, "FoundCluster", rds.DatabaseClusterLookupOptions{ClusterIdentifier: "shop"})
	found.Connections().AllowDefaultPortFrom(group, "")
	found.GrantConnect(user, "reader")
	cluster.Connections().AllowDefaultPortFrom(group, "")
	cluster.GrantConnect(user, "reader")
	cluster.GrantDataAPIAccess(user)

	policy, subnets := cdk.RemovalPolicyRetainOnUpdateOrDelete, ec2.SubnetSelection{OnePerAZ: true}
	db := rds.NewDatabaseInstance(s, "Db", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: rds.PostgresEngineVersionOf("17.5", "17")}),
		RemovalPolicy: policy, MultiAZ: new(true), IOPS: 3000, Port: 5433, VPCSubnets: subnets,
		Credentials: rds.CredentialsFromSecretWith(secretsmanager.SecretFromName(s, "Secret", "shop"), "boss"), BackupRetention: new(time.Duration(0)),
		CloudWatchLogsExports: []string{"postgresql"}, CloudWatchLogsRetention: logs.RetentionDaysOneDay, Parameters: map[string]string{}, ManageMasterUserPassword: false,
	})
	db.AddRotationSingleUser(rds.RotationSingleUserOptions{AutomaticallyAfter: new(12 * time.Hour)})
	aurora := rds.DatabaseClusterEngineAuroraMySQL(rds.AuroraMySQLClusterEngineProps{Version: rds.AuroraMySQLEngineVersionVer3_12_0})
	rds.NewDatabaseCluster(s, "Cluster", rds.DatabaseClusterProps{
		VPC: vpc, Engine: aurora, RemovalPolicy: policy, VPCSubnets: subnets, Credentials: rds.CredentialsFromPassword("boss", cdk.SecretFromSSM("/password", "")),
		S3ImportBuckets: buckets, ManageMasterUserPassword: false, EnablePerformanceInsights: new(false),
		Writer: rds.ClusterInstanceProvisioned("writer", rds.ProvisionedClusterInstanceProps{EnablePerformanceInsights: new(false)}),
		Readers: []*rds.ClusterInstance{
			rds.ClusterInstanceProvisioned("one", rds.ProvisionedClusterInstanceProps{PromotionTier: new(0)}),
			rds.ClusterInstanceProvisioned("two", rds.ProvisionedClusterInstanceProps{}),
		},
	})
	rds.NewDatabaseCluster(s, "Exporter", rds.DatabaseClusterProps{
		VPC: vpc, Engine: aurora, S3ExportBuckets: buckets, Writer: rds.ClusterInstanceServerlessV2("writer", rds.ServerlessV2ClusterInstanceProps{}), ManageMasterUserPassword: true,
		Credentials: rds.CredentialsFromUsername("boss", rds.CredentialsFromUsernameOptions{EncryptionKey: kms.NewKey(s, "Key", kms.KeyProps{})}),
	}).Secret().GrantRead(user)
	rdsOutputs(s, found.Endpoint().SocketAddress(), found.ARN(), cluster.ReadEndpoint().SocketAddress(), db.DBInstanceEndpointPort())
}

func rdsLegacy(app *cdk.App, _ string) {
	s, client := cdk.NewStack(app, "Data", cdk.StackProps{}), cdk.NewStack(app, "Client", cdk.StackProps{})
	vpc, user := rdsNetwork(s), rdsRole(client, "User")
	db := rds.NewDatabaseInstance(s, "Db", rds.DatabaseInstanceProps{VPC: vpc, Engine: rds.DatabaseInstanceEngineMySQL(rds.MySQLInstanceEngineProps{}), InstanceIdentifier: "Db"})
	replica := rds.NewDatabaseInstanceReadReplica(s, "Replica", rds.DatabaseInstanceReadReplicaProps{VPC: vpc, SourceDatabaseInstance: db, InstanceType: "m5.large"})
	engine := rds.DatabaseClusterEngineAuroraMySQL(rds.AuroraMySQLClusterEngineProps{Version: rds.AuroraMySQLEngineVersionOf("5.7.mysql_aurora.2.12.5", "")})
	buckets := []*s3.Bucket{s3.NewBucket(s, "Bucket", s3.BucketProps{})}
	cluster := rds.NewDatabaseCluster(s, "Cluster", rds.DatabaseClusterProps{
		VPC: vpc, Engine: engine, ClusterIdentifier: "Cluster", S3ImportBuckets: buckets, S3ExportBuckets: buckets,
		Writer: rds.ClusterInstanceProvisioned("writer", rds.ProvisionedClusterInstanceProps{Parameters: map[string]string{"a": "b"}}),
	})
	snapshot := rds.DatabaseClusterFromSnapshotProps{VPC: vpc, Engine: engine, SnapshotIdentifier: "snap", Writer: rdsWriter()}
	restored := rds.NewDatabaseClusterFromSnapshot(s, "Restored", snapshot)
	snapshot.SnapshotCredentials = rds.SnapshotCredentialsFromGeneratedSecret("boss", rds.SnapshotCredentialsFromGeneratedPasswordOptions{})
	rds.NewDatabaseClusterFromSnapshot(s, "Reset", snapshot)
	db.AddProxy("Proxy", rds.DatabaseProxyOptions{VPC: vpc, Secrets: []*secretsmanager.Secret{db.Secret()}})
	db.AddRotationSingleUser(rds.RotationSingleUserOptions{})
	replica.GrantConnect(user, "reader")
	cluster.GrantDataAPIAccess(user)
	ec2.NewSecurityGroup(client, "Group", ec2.SecurityGroupProps{VPC: vpc}).Connections().AllowToDefaultPort(db, "")
	rdsOutputs(client, db.Endpoint().SocketAddress(), restored.Endpoint().SocketAddress())
}
