package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-rds-rotation-proxy", rdsRotationProxy) }

func rdsRotationProxy(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Access", cdk.StackProps{})
	vpc, key, user := rdsNetwork(s), kms.NewKey(s, "Key", kms.KeyProps{}), rdsRole(s, "User")
	group := ec2.NewSecurityGroup(s, "Group", ec2.SecurityGroupProps{VPC: vpc})
	groups, public := []*ec2.SecurityGroup{group}, ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}
	endpoint := ec2.NewInterfaceVPCEndpoint(s, "Endpoint", ec2.InterfaceVPCEndpointProps{VPC: vpc, Service: ec2.InterfaceVPCEndpointAWSServiceSecretsManager, Open: new(false)})
	db := rds.NewDatabaseInstance(s, "Db", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: rds.DatabaseInstanceEngineMySQL(rds.MySQLInstanceEngineProps{}),
		Credentials: rds.CredentialsFromGeneratedSecret("boss", rds.CredentialsBaseOptions{EncryptionKey: key, ExcludeCharacters: "@"}),
	})
	cluster := rds.NewDatabaseCluster(s, "Cluster", rds.DatabaseClusterProps{
		VPC: vpc, VPCSubnets: public, Engine: rds.DatabaseClusterEngineAuroraPostgres(rds.AuroraPostgresClusterEngineProps{Version: rds.AuroraPostgresEngineVersionVer18_6}),
		Writer:  rds.ClusterInstanceServerlessV2("writer", rds.ServerlessV2ClusterInstanceProps{}),
		Readers: []*rds.ClusterInstance{rds.ClusterInstanceServerlessV2("reader", rds.ServerlessV2ClusterInstanceProps{ScaleWithWriter: true})},
	})
	secret := func(id string) *secretsmanager.Secret {
		return rds.NewDatabaseSecret(s, id, rds.DatabaseSecretProps{Username: id})
	}
	db.AddRotationSingleUser(rds.RotationSingleUserOptions{})
	db.AddRotationMultiUser("App", rds.RotationMultiUserOptions{
		AutomaticallyAfter: new(7 * rdsDay), Endpoint: endpoint, ExcludeCharacters: "/", RotateImmediatelyOnUpdate: new(false), SecurityGroup: group, VPCSubnets: public,
		Secret: secret("app").Attach(db),
	})
	cluster.AddRotationSingleUser(rds.RotationSingleUserOptions{
		AutomaticallyAfter: new(7 * rdsDay), Endpoint: endpoint, ExcludeCharacters: "/", RotateImmediatelyOnUpdate: new(false), SecurityGroup: group, VPCSubnets: public,
	})
	cluster.AddRotationMultiUser("Reports", rds.RotationMultiUserOptions{Secret: secret("reports").Attach(cluster)})
	secretsmanager.NewSecretRotation(s, "AVeryLongNameForARotationThatTheNameOfALambdaFunctionCannotHold", secretsmanager.SecretRotationProps{
		AutomaticallyAfter: new(7 * rdsDay), Endpoint: endpoint, ExcludeCharacters: "/", RotateImmediatelyOnUpdate: new(false), SecurityGroup: group, VPCSubnets: public,
		VPC: vpc, Target: db, Application: secretsmanager.SecretRotationApplicationMariaDBRotationMultiUser, Secret: secret("direct"), MasterSecret: secret("master"),
	})
	host := func(id string, rotation *secretsmanager.HostedRotation) *secretsmanager.HostedRotation {
		secret(id).AddRotationSchedule("Schedule", secretsmanager.RotationScheduleOptions{HostedRotation: rotation})
		return rotation
	}
	db.Connections().AllowDefaultPortFrom(host("hosted", secretsmanager.HostedRotationMySQLSingleUser(secretsmanager.SingleUserHostedRotationOptions{VPC: vpc})), "")
	host("hostedOne", secretsmanager.HostedRotationMySQLSingleUser(secretsmanager.SingleUserHostedRotationOptions{VPC: vpc, VPCSubnets: public, SecurityGroups: groups}))
	host("hostedTwo", secretsmanager.HostedRotationMySQLMultiUser(secretsmanager.MultiUserHostedRotationOptions{VPC: vpc, VPCSubnets: public, SecurityGroups: groups, MasterSecret: db.Secret()}))

	role := rdsRole(s, "ProxyRole")
	db.AddProxy("Added", rds.DatabaseProxyOptions{
		VPC: vpc, VPCSubnets: public, BorrowTimeout: new(30 * time.Second), ClientPasswordAuthType: rds.ClientPasswordAuthTypeMySQLNativePassword, DebugLogging: new(true),
		DefaultAuthScheme: rds.DefaultAuthSchemeNone, IAMAuth: true, IdleClientTimeout: 5 * time.Minute, InitQuery: "SET x=1", MaxConnectionsPercent: 90,
		MaxIdleConnectionsPercent: new(10), RequireTLS: new(false), Role: role, Secrets: []*secretsmanager.Secret{db.Secret()}, SecurityGroups: groups,
		SessionPinningFilters: []rds.SessionPinningFilter{rds.SessionPinningFilterExcludeVariableSets},
		DBProxyName:           "added",
	}).GrantConnect(user, "")
	rds.NewDatabaseProxy(s, "Direct", rds.DatabaseProxyProps{
		VPC: vpc, VPCSubnets: public, BorrowTimeout: new(30 * time.Second), ClientPasswordAuthType: rds.ClientPasswordAuthTypeMySQLNativePassword, DebugLogging: new(true),
		DefaultAuthScheme: rds.DefaultAuthSchemeNone, IAMAuth: true, IdleClientTimeout: 5 * time.Minute, InitQuery: "SET x=1", MaxConnectionsPercent: 90,
		MaxIdleConnectionsPercent: new(10), RequireTLS: new(false), Role: role, Secrets: []*secretsmanager.Secret{db.Secret()}, SecurityGroups: groups,
		SessionPinningFilters: []rds.SessionPinningFilter{rds.SessionPinningFilterExcludeVariableSets},
		DBProxyName:           "direct", ProxyTarget: rds.ProxyTargetFromInstance(db),
	})
	proxy := cluster.AddProxy("Proxy", rds.DatabaseProxyOptions{VPC: vpc, Secrets: []*secretsmanager.Secret{cluster.Secret()}})
	cluster.AddProxy("IamProxy", rds.DatabaseProxyOptions{VPC: vpc, DefaultAuthScheme: rds.DefaultAuthSchemeIAMAuth}).GrantConnect(user, "reader")
	reader := proxy.AddEndpoint("Reader", rds.DatabaseProxyEndpointOptions{
		VPC: vpc, VPCSubnets: public, DBProxyEndpointName: "reader", SecurityGroups: groups, TargetRole: rds.ProxyEndpointTargetRoleReadOnly,
	})
	rds.NewDatabaseProxyEndpoint(s, "Second", rds.DatabaseProxyEndpointProps{VPC: vpc, DBProxy: proxy})
	rds.NewDatabaseProxyEndpoint(s, "Third", rds.DatabaseProxyEndpointProps{
		VPC: vpc, DBProxy: proxy, VPCSubnets: public, DBProxyEndpointName: "third", SecurityGroups: groups, TargetRole: rds.ProxyEndpointTargetRoleReadWrite,
	})
	rds.DatabaseProxyFromAttributes(s, "Old", rds.DatabaseProxyAttributes{
		DBProxyName: "old", DBProxyARN: "arn:aws:rds:eu-west-1:111122223333:db-proxy:prx-1", Endpoint: "old.example.com", SecurityGroups: groups,
	}).GrantConnect(user, "reader")
	rdsOutputs(s, proxy.Endpoint(), proxy.Name(), reader.Endpoint(), reader.ARN(), reader.Name())
}
