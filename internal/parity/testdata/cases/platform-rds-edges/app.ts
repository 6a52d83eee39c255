// Looked-up databases, imported secrets, and props that change each other.
import { App, CfnOutput, Duration, RemovalPolicy, SecretValue, Stack } from 'aws-cdk-lib';
import { aws_cloudwatch as cloudwatch, aws_ec2 as ec2, aws_iam as iam, aws_kms as kms, aws_logs as logs, aws_rds as rds, aws_s3 as s3, aws_secretsmanager as sm } from 'aws-cdk-lib';

const network = (s: Stack) => ec2.Vpc.fromVpcAttributes(s, 'Vpc', {
  vpcId: 'vpc-1234abcd', availabilityZones: ['eu-west-1a', 'eu-west-1b'], privateSubnetIds: ['subnet-1111aaaa', 'subnet-2222aaaa'], publicSubnetIds: ['subnet-1111bbbb', 'subnet-2222bbbb'],
});
const role = (s: Stack, id: string) => new iam.Role(s, id, { assumedBy: new iam.ServicePrincipal('rds.amazonaws.com') });
const outputs = (s: Stack, values: string[]) => values.forEach((value, i) => new CfnOutput(s, 'Out' + i, { value }));

export function build(app: App): void {
  const s = new Stack(app, 'Edges', { env: { account: '111122223333', region: 'eu-west-1' } });
  const vpc = network(s), user = role(s, 'User'), bucket = new s3.Bucket(s, 'Bucket'), group = new ec2.SecurityGroup(s, 'Group', { vpc });
  const found = rds.DatabaseInstance.fromLookup(s, 'Found', { instanceIdentifier: 'shop' });
  const cluster = rds.DatabaseCluster.fromLookup(s, 'FoundCluster', { clusterIdentifier: 'shop' });
  found.connections.allowDefaultPortFrom(group);
  found.grantConnect(user, 'reader');
  cluster.connections.allowDefaultPortFrom(group);
  cluster.grantConnect(user, 'reader');
  cluster.grantDataApiAccess(user);

  const removalPolicy = RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE, engine = rds.DatabaseInstanceEngine.postgres({ version: rds.PostgresEngineVersion.of('17.5', '17') });
  const secret = sm.Secret.fromSecretNameV2(s, 'Secret', 'shop');
  const db = new rds.DatabaseInstance(s, 'Db', {
    vpc, engine, removalPolicy, multiAz: true, iops: 3000, port: 5433, vpcSubnets: { onePerAz: true }, credentials: rds.Credentials.fromSecret(secret, 'boss'),
    backupRetention: Duration.days(0), cloudwatchLogsExports: ['postgresql'], cloudwatchLogsRetention: logs.RetentionDays.ONE_DAY, parameters: {}, manageMasterUserPassword: false,
  });
  db.addRotationSingleUser({ automaticallyAfter: Duration.hours(12) });
  const aurora = rds.DatabaseClusterEngine.auroraMysql({ version: rds.AuroraMysqlEngineVersion.VER_3_12_0 });
  new rds.DatabaseCluster(s, 'Cluster', {
    vpc, engine: aurora, removalPolicy, vpcSubnets: { onePerAz: true }, credentials: rds.Credentials.fromPassword('boss', SecretValue.ssmSecure('/password')), s3ImportBuckets: [bucket], manageMasterUserPassword: false,
    enablePerformanceInsights: false, writer: rds.ClusterInstance.provisioned('writer', { enablePerformanceInsights: false }), readers: [rds.ClusterInstance.provisioned('one', { promotionTier: 0 }), rds.ClusterInstance.provisioned('two')],
  });
  new rds.DatabaseCluster(s, 'Exporter', { vpc, engine: aurora, s3ExportBuckets: [bucket], writer: rds.ClusterInstance.serverlessV2('writer'), manageMasterUserPassword: true, credentials: rds.Credentials.fromUsername('boss', { encryptionKey: new kms.Key(s, 'Key') }) }).secret!.grantRead(user);
  outputs(s, [found.instanceEndpoint.socketAddress, found.instanceArn, cluster.clusterReadEndpoint.socketAddress, db.dbInstanceEndpointPort]);
}
