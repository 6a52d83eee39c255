package rds_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 2})
	db := rds.NewDatabaseInstance(stack, "Orders", rds.DatabaseInstanceProps{
		VPC:              vpc,
		Engine:           rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: rds.PostgresEngineVersionVer17}),
		InstanceType:     "t4g.small",
		Credentials:      rds.CredentialsFromGeneratedSecret("shop", rds.CredentialsBaseOptions{}),
		StorageEncrypted: new(true),
	})
	db.AddRotationSingleUser(rds.RotationSingleUserOptions{})
	db.Connections().AllowDefaultPortFrom(ec2.NewSecurityGroup(stack, "Clients", ec2.SecurityGroupProps{VPC: vpc}), "")

	_, err := app.Synth(context.Background())
	fmt.Println(db.Engine().ParameterGroupFamily(), err)
	// Output: postgres17 <nil>
}

func TestParameterGroupFamily(t *testing.T) {
	for want, engine := range map[string]interface{ ParameterGroupFamily() string }{
		"postgres9.6":         rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: "9.6.24"}),
		"postgres19":          rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: rds.PostgresEngineVersionOf("beta1", "19")}),
		"mariadb10.11":        rds.DatabaseInstanceEngineMariaDB(rds.MariaDBInstanceEngineProps{Version: "10.11.9"}),
		"oracle-ee-cdb-21":    rds.DatabaseInstanceEngineOracleEECDB(rds.OracleEECDBInstanceEngineProps{Version: rds.OracleEngineVersionVer21_0_0_0_2025_07R1}),
		"sqlserver-web-16.0":  rds.DatabaseInstanceEngineSQLServerWeb(rds.SQLServerWebInstanceEngineProps{Version: rds.SQLServerEngineVersionVer16}),
		"aurora-postgresql16": rds.DatabaseClusterEngineAuroraPostgres(rds.AuroraPostgresClusterEngineProps{Version: "16.9-limitless"}),
		"":                    rds.DatabaseInstanceEngineMySQL(rds.MySQLInstanceEngineProps{}),
	} {
		if got := engine.ParameterGroupFamily(); got != want {
			t.Errorf("family = %q, want %q", got, want)
		}
	}
}

func newStack() *cdk.Stack {
	return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
}

func network(s *cdk.Stack) *ec2.VPC {
	return ec2.VPCFromAttributes(s, "Vpc", ec2.VPCAttributes{VPCID: "vpc-1", AvailabilityZones: []string{"a", "b"}, PrivateSubnetIDs: []string{"subnet-1", "subnet-2"}})
}

func instance(s *cdk.Stack, props rds.DatabaseInstanceProps) *rds.DatabaseInstance {
	props.VPC, props.Engine = network(s), rds.DatabaseInstanceEngineMySQL(rds.MySQLInstanceEngineProps{})
	return rds.NewDatabaseInstance(s, "Db", props)
}

func cluster(s *cdk.Stack, props rds.DatabaseClusterProps) *rds.DatabaseCluster {
	props.VPC, props.Writer = network(s), rds.ClusterInstanceServerlessV2("writer", rds.ServerlessV2ClusterInstanceProps{})
	props.Engine = rds.DatabaseClusterEngineAuroraPostgres(rds.AuroraPostgresClusterEngineProps{Version: "16.2"})
	return rds.NewDatabaseCluster(s, "Db", props)
}

func TestInstanceRefusals(t *testing.T) {
	password := rds.CredentialsFromPassword("boss", cdk.SecretFromSSM("/password", ""))
	for want, props := range map[string]rds.DatabaseInstanceProps{
		`Leave out "db."`:                    {InstanceType: "db.t3.small"},
		"single hyphens":                     {InstanceIdentifier: "my_db"},
		"both MultiAZ":                       {MultiAZ: new(true), AvailabilityZone: "a"},
		"MonitoringInterval is 2m":           {MonitoringInterval: 2 * time.Minute},
		"BackupRetention is 7ns":             {BackupRetention: new(time.Duration(7))},
		"StorageThroughput is set for gp2":   {StorageThroughput: 125},
		"more than a quarter":                {StorageType: rds.StorageTypeGP3, IOPS: 3000, StorageThroughput: 751},
		"Timezone is set for mysql":          {Timezone: "UTC"},
		"mysql has no version":               {Parameters: map[string]string{"a": "b"}},
		"EnablePerformanceInsights is false": {EnablePerformanceInsights: new(false), PerformanceInsightRetention: 31},
		"needs 15 months":                    {DatabaseInsightsMode: rds.DatabaseInsightsModeAdvanced},
		"also say how to get a password":     {ManageMasterUserPassword: true, Credentials: password},
		"the secret of Credentials":          {Credentials: rds.CredentialsFromSecret(nil)},
		"cannot import from S3":              {S3ImportBuckets: []*s3.Bucket{nil}},
	} {
		t.Run(want, func(t *testing.T) {
			stack := newStack()
			instance(stack, props)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestClusterRefusals(t *testing.T) {
	for want, props := range map[string]rds.DatabaseClusterProps{
		"above the maximum of 2":           {ServerlessV2MinCapacity: new(4.0)},
		"steps of 0.5":                     {ServerlessV2MaxCapacity: 1.2},
		"16.2 cannot pause":                {ServerlessV2AutoPauseDuration: time.Hour},
		"slowquery":                        {CloudWatchLogsExports: []string{"slowquery"}},
		"MonitoringInterval is required":   {EnableClusterLevelEnhancedMonitoring: true},
		"needs no Writer":                  {ClusterScalabilityType: rds.ClusterScalabilityTypeLimitless},
		"a cluster needs two":              {VPCSubnets: ec2.SubnetSelection{AvailabilityZones: []string{"a"}}},
		"Readers":                          {Readers: []*rds.ClusterInstance{nil}},
		"both ReplicationSourceIdentifier": {ReplicationSourceIdentifier: "arn", Credentials: rds.Credentials{Username: "boss"}},
	} {
		t.Run(want, func(t *testing.T) {
			stack := newStack()
			cluster(stack, props)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestMethodRefusals(t *testing.T) {
	var rotation rds.RotationSingleUserOptions
	user := iam.AccountRootPrincipal{}
	for want, build := range map[string]func(*cdk.Stack){
		"rotated already": func(s *cdk.Stack) {
			db := instance(s, rds.DatabaseInstanceProps{})
			db.AddRotationSingleUser(rotation)
			db.AddRotationSingleUser(rotation)
		},
		"RDS manages": func(s *cdk.Stack) {
			cluster(s, rds.DatabaseClusterProps{ManageMasterUserPassword: true}).AddRotationSingleUser(rotation)
		},
		"IAMAuthentication is false": func(s *cdk.Stack) {
			instance(s, rds.DatabaseInstanceProps{IAMAuthentication: new(false)}).GrantConnect(user, "")
		},
		"EnableDataAPI is false": func(s *cdk.Stack) {
			cluster(s, rds.DatabaseClusterProps{EnableDataAPI: new(false)}).GrantDataAPIAccess(user)
		},
		"imported without ReaderEndpointAddress": func(s *cdk.Stack) {
			rds.DatabaseClusterFromAttributes(s, "Db", rds.DatabaseClusterAttributes{ClusterIdentifier: "old"}).ReadEndpoint()
		},
		"which mysql does not have": func(s *cdk.Stack) {
			db := instance(s, rds.DatabaseInstanceProps{})
			db.AddProxy("Proxy", rds.DatabaseProxyOptions{VPC: db.VPC(), Secrets: []*secretsmanager.Secret{db.Secret()}, ClientPasswordAuthType: rds.ClientPasswordAuthTypePostgresMD5})
		},
	} {
		t.Run(want, func(t *testing.T) {
			stack := newStack()
			build(stack)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestZeroPropsAreReported(t *testing.T) {
	s := newStack()
	for _, db := range []*rds.DatabaseInstance{
		rds.NewDatabaseInstance(s, "A", rds.DatabaseInstanceProps{}),
		rds.NewDatabaseInstanceFromSnapshot(s, "B", rds.DatabaseInstanceFromSnapshotProps{}),
		rds.NewDatabaseInstanceReadReplica(s, "C", rds.DatabaseInstanceReadReplicaProps{}),
		rds.DatabaseInstanceFromAttributes(s, "D", rds.DatabaseInstanceAttributes{}),
		rds.DatabaseInstanceFromLookup(s, "E", rds.DatabaseInstanceLookupOptions{}),
	} {
		db.GrantConnect(nil, "")
		db.AddRotationSingleUser(rds.RotationSingleUserOptions{})
		db.AddProxy("Proxy", rds.DatabaseProxyOptions{}).AddEndpoint("Endpoint", rds.DatabaseProxyEndpointOptions{})
	}
	for _, db := range []*rds.DatabaseCluster{
		rds.NewDatabaseCluster(s, "F", rds.DatabaseClusterProps{}),
		rds.NewDatabaseClusterFromSnapshot(s, "G", rds.DatabaseClusterFromSnapshotProps{}),
		rds.DatabaseClusterFromAttributes(s, "H", rds.DatabaseClusterAttributes{}),
		rds.DatabaseClusterFromLookup(s, "I", rds.DatabaseClusterLookupOptions{}),
	} {
		db.GrantDataAPIAccess(nil)
		db.AddRotationMultiUser("Rotation", rds.RotationMultiUserOptions{})
		db.AddProxy("Proxy", rds.DatabaseProxyOptions{}).GrantConnect(nil, "")
	}
	rds.ParameterGroupForCluster(s, "J", rds.ParameterGroupProps{})
	rds.NewOptionGroup(s, "K", rds.OptionGroupProps{}).OptionConnections("")
	rds.NewSubnetGroup(s, "L", rds.SubnetGroupProps{})
	rds.NewDatabaseSecret(s, "M", rds.DatabaseSecretProps{})
	rds.NewDatabaseProxy(s, "N", rds.DatabaseProxyProps{ProxyTarget: rds.ProxyTargetFromCluster(nil)})
	rds.NewDatabaseProxyEndpoint(s, "O", rds.DatabaseProxyEndpointProps{})
	for _, prop := range []string{"VPC", "Engine", "Writer", "SourceDatabaseInstance", "SnapshotIdentifier", "Username", "ProxyTarget", "DBProxy"} {
		cdktest.ExpectError(t, s, prop+" is required")
	}
}
