// Rotation of database secrets, and proxies.
import { App, CfnOutput, Duration, RemovalPolicy, SecretValue, Stack } from 'aws-cdk-lib';
import { aws_cloudwatch as cloudwatch, aws_ec2 as ec2, aws_iam as iam, aws_kms as kms, aws_logs as logs, aws_rds as rds, aws_s3 as s3, aws_secretsmanager as sm } from 'aws-cdk-lib';

const network = (s: Stack) => ec2.Vpc.fromVpcAttributes(s, 'Vpc', {
  vpcId: 'vpc-1234abcd', availabilityZones: ['eu-west-1a', 'eu-west-1b'], privateSubnetIds: ['subnet-1111aaaa', 'subnet-2222aaaa'], publicSubnetIds: ['subnet-1111bbbb', 'subnet-2222bbbb'],
});
const role = (s: Stack, id: string) => new iam.Role(s, id, { assumedBy: new iam.ServicePrincipal('rds.amazonaws.com') });
const outputs = (s: Stack, values: string[]) => values.forEach((value, i) => new CfnOutput(s, 'Out' + i, { value }));

export function build(app: App): void {
  const s = new Stack(app, 'Access');
  const vpc = network(s), key = new kms.Key(s, 'Key'), user = role(s, 'User'), group = new ec2.SecurityGroup(s, 'Group', { vpc });
  const vpcSubnets = { subnetType: ec2.SubnetType.PUBLIC };
  const endpoint = new ec2.InterfaceVpcEndpoint(s, 'Endpoint', { vpc, service: ec2.InterfaceVpcEndpointAwsService.SECRETS_MANAGER, open: false });
  const db = new rds.DatabaseInstance(s, 'Db', { vpc, engine: rds.DatabaseInstanceEngine.MYSQL, credentials: rds.Credentials.fromGeneratedSecret('boss', { encryptionKey: key, excludeCharacters: '@' }) });
  const cluster = new rds.DatabaseCluster(s, 'Cluster', { vpc, vpcSubnets, engine: rds.DatabaseClusterEngine.auroraPostgres({ version: rds.AuroraPostgresEngineVersion.VER_18_6 }), writer: rds.ClusterInstance.serverlessV2('writer'), readers: [rds.ClusterInstance.serverlessV2('reader', { scaleWithWriter: true })] });
  const options = { automaticallyAfter: Duration.days(7), endpoint, excludeCharacters: '/', rotateImmediatelyOnUpdate: false, securityGroup: group, vpcSubnets };
  const secret = (id: string) => new rds.DatabaseSecret(s, id, { username: id });
  db.addRotationSingleUser();
  db.addRotationMultiUser('App', { ...options, secret: secret('app').attach(db) });
  cluster.addRotationSingleUser(options);
  cluster.addRotationMultiUser('Reports', { secret: secret('reports').attach(cluster) });
  new sm.SecretRotation(s, 'AVeryLongNameForARotationThatTheNameOfALambdaFunctionCannotHold', { ...options, vpc, target: db, application: sm.SecretRotationApplication.MARIADB_ROTATION_MULTI_USER, secret: secret('direct'), masterSecret: secret('master') });
  const hosted = sm.HostedRotation.mysqlSingleUser({ vpc });
  secret('hosted').addRotationSchedule('Schedule', { hostedRotation: hosted });
  db.connections.allowDefaultPortFrom(hosted);
  secret('hostedOne').addRotationSchedule('Schedule', { hostedRotation: sm.HostedRotation.mysqlSingleUser({ vpc, vpcSubnets, securityGroups: [group] }) });
  secret('hostedTwo').addRotationSchedule('Schedule', { hostedRotation: sm.HostedRotation.mysqlMultiUser({ vpc, vpcSubnets, securityGroups: [group], masterSecret: db.secret! }) });

  const pool = {
    vpc, vpcSubnets, borrowTimeout: Duration.seconds(30), clientPasswordAuthType: rds.ClientPasswordAuthType.MYSQL_NATIVE_PASSWORD, debugLogging: true, defaultAuthScheme: rds.DefaultAuthScheme.NONE, iamAuth: true,
    idleClientTimeout: Duration.minutes(5), initQuery: 'SET x=1', maxConnectionsPercent: 90, maxIdleConnectionsPercent: 10, requireTLS: false, role: role(s, 'ProxyRole'), secrets: [db.secret!], securityGroups: [group],
    sessionPinningFilters: [rds.SessionPinningFilter.EXCLUDE_VARIABLE_SETS],
  };
  db.addProxy('Added', { ...pool, dbProxyName: 'added' }).grantConnect(user);
  new rds.DatabaseProxy(s, 'Direct', { ...pool, dbProxyName: 'direct', proxyTarget: rds.ProxyTarget.fromInstance(db) });
  const proxy = cluster.addProxy('Proxy', { vpc, secrets: [cluster.secret!] });
  cluster.addProxy('IamProxy', { vpc, defaultAuthScheme: rds.DefaultAuthScheme.IAM_AUTH }).grantConnect(user, 'reader');
  const reader = proxy.addEndpoint('Reader', { vpc, vpcSubnets, dbProxyEndpointName: 'reader', securityGroups: [group], targetRole: rds.ProxyEndpointTargetRole.READ_ONLY });
  new rds.DatabaseProxyEndpoint(s, 'Second', { vpc, dbProxy: proxy });
  new rds.DatabaseProxyEndpoint(s, 'Third', { vpc, dbProxy: proxy, vpcSubnets, dbProxyEndpointName: 'third', securityGroups: [group], targetRole: rds.ProxyEndpointTargetRole.READ_WRITE });
  rds.DatabaseProxy.fromDatabaseProxyAttributes(s, 'Old', { dbProxyName: 'old', dbProxyArn: 'arn:aws:rds:eu-west-1:111122223333:db-proxy:prx-1', endpoint: 'old.example.com', securityGroups: [group] }).grantConnect(user, 'reader');
  outputs(s, [proxy.endpoint, proxy.dbProxyName, reader.endpoint, reader.dbProxyEndpointArn, reader.dbProxyEndpointName]);
}
