// Databases with no feature flags, used from a second stack.
import { App, CfnOutput, Duration, RemovalPolicy, SecretValue, Stack } from 'aws-cdk-lib';
import { aws_cloudwatch as cloudwatch, aws_ec2 as ec2, aws_iam as iam, aws_kms as kms, aws_logs as logs, aws_rds as rds, aws_s3 as s3, aws_secretsmanager as sm } from 'aws-cdk-lib';

const network = (s: Stack) => ec2.Vpc.fromVpcAttributes(s, 'Vpc', {
  vpcId: 'vpc-1234abcd', availabilityZones: ['eu-west-1a', 'eu-west-1b'], privateSubnetIds: ['subnet-1111aaaa', 'subnet-2222aaaa'], publicSubnetIds: ['subnet-1111bbbb', 'subnet-2222bbbb'],
});
const role = (s: Stack, id: string) => new iam.Role(s, id, { assumedBy: new iam.ServicePrincipal('rds.amazonaws.com') });
const outputs = (s: Stack, values: string[]) => values.forEach((value, i) => new CfnOutput(s, 'Out' + i, { value }));

export function build(app: App): void {
  const s = new Stack(app, 'Data'), client = new Stack(app, 'Client');
  const vpc = network(s), user = role(client, 'User');
  const db = new rds.DatabaseInstance(s, 'Db', { vpc, engine: rds.DatabaseInstanceEngine.MYSQL, instanceIdentifier: 'Db' });
  const replica = new rds.DatabaseInstanceReadReplica(s, 'Replica', { vpc, sourceDatabaseInstance: db, instanceType: new ec2.InstanceType('m5.large') });
  const engine = rds.DatabaseClusterEngine.auroraMysql({ version: rds.AuroraMysqlEngineVersion.of('5.7.mysql_aurora.2.12.5') });
  const bucket = new s3.Bucket(s, 'Bucket');
  const cluster = new rds.DatabaseCluster(s, 'Cluster', { vpc, engine, clusterIdentifier: 'Cluster', writer: rds.ClusterInstance.provisioned('writer', { parameters: { a: 'b' } }), s3ImportBuckets: [bucket], s3ExportBuckets: [bucket] });
  const restored = new rds.DatabaseClusterFromSnapshot(s, 'Restored', { vpc, engine, snapshotIdentifier: 'snap', writer: rds.ClusterInstance.provisioned('writer') });
  new rds.DatabaseClusterFromSnapshot(s, 'Reset', { vpc, engine, snapshotIdentifier: 'snap', snapshotCredentials: rds.SnapshotCredentials.fromGeneratedSecret('boss'), writer: rds.ClusterInstance.provisioned('writer') });
  db.addProxy('Proxy', { vpc, secrets: [db.secret!] });
  db.addRotationSingleUser();
  replica.grantConnect(user, 'reader');
  cluster.grantDataApiAccess(user);
  new ec2.SecurityGroup(client, 'Group', { vpc }).connections.allowToDefaultPort(db);
  outputs(client, [db.instanceEndpoint.socketAddress, restored.clusterEndpoint.socketAddress]);
}
