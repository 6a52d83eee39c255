// Every prop of instances, their snapshots and replicas, and their groups.
import { App, CfnOutput, Duration, RemovalPolicy, SecretValue, Stack } from 'aws-cdk-lib';
import { aws_cloudwatch as cloudwatch, aws_ec2 as ec2, aws_iam as iam, aws_kms as kms, aws_logs as logs, aws_rds as rds, aws_s3 as s3, aws_secretsmanager as sm } from 'aws-cdk-lib';

const network = (s: Stack) => ec2.Vpc.fromVpcAttributes(s, 'Vpc', {
  vpcId: 'vpc-1234abcd', availabilityZones: ['eu-west-1a', 'eu-west-1b'], privateSubnetIds: ['subnet-1111aaaa', 'subnet-2222aaaa'], publicSubnetIds: ['subnet-1111bbbb', 'subnet-2222bbbb'],
});
const role = (s: Stack, id: string) => new iam.Role(s, id, { assumedBy: new iam.ServicePrincipal('rds.amazonaws.com') });
const outputs = (s: Stack, values: string[]) => values.forEach((value, i) => new CfnOutput(s, 'Out' + i, { value }));

export function build(app: App): void {
  const s = new Stack(app, 'Instances');
  const vpc = network(s), key = new kms.Key(s, 'Key'), bucket = new s3.Bucket(s, 'Bucket'), user = role(s, 'User');
  const group = new ec2.SecurityGroup(s, 'Group', { vpc });
  const oracle = rds.DatabaseInstanceEngine.oracleSe2({ version: rds.OracleEngineVersion.VER_19 });
  const mysql = rds.DatabaseInstanceEngine.mysql({ version: rds.MysqlEngineVersion.VER_8_4_10 });
  const options = new rds.OptionGroup(s, 'Options', { engine: oracle, description: 'options', optionGroupName: 'options', configurations: [
    { name: 'OEM', port: 1158, vpc }, { name: 'SSL', port: 2484, vpc, securityGroups: [group], settings: { 'SQLNET.SSL_VERSION': '1.2' }, version: '1' },
  ] });
  options.optionConnections.OEM.allowDefaultPortFrom(group);
  const parameters = new rds.ParameterGroup(s, 'Parameters', { engine: oracle, description: 'tuned', name: 'tuned', parameters: { open_cursors: '2500' }, removalPolicy: RemovalPolicy.RETAIN });
  const subnets = new rds.SubnetGroup(s, 'Subnets', { vpc, description: 'public', subnetGroupName: 'Public', vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC }, removalPolicy: RemovalPolicy.RETAIN });
  const shared = {
    vpc, applyImmediately: false, autoMinorVersionUpgrade: false, availabilityZone: 'eu-west-1a', caCertificate: rds.CaCertificate.RDS_CA_RSA2048_G1,
    cloudwatchLogsExports: ['audit'], cloudwatchLogsRetention: logs.RetentionDays.ONE_MONTH, cloudwatchLogsRetentionRole: role(s, 'Retention'),
    copyTagsToSnapshot: false, databaseInsightsMode: rds.DatabaseInsightsMode.STANDARD, deleteAutomatedBackups: false, deletionProtection: false,
    domain: 'd-1234567890', domainRole: role(s, 'Domain'), enablePerformanceInsights: true,
    iamAuthentication: true, iops: 12000, maxAllocatedStorage: 900, monitoringInterval: Duration.seconds(30), monitoringRole: role(s, 'Monitor'), multiAz: false,
    networkType: rds.NetworkType.IPV4, optionGroup: options, parameterGroup: parameters, performanceInsightEncryptionKey: key, performanceInsightRetention: rds.PerformanceInsightRetention.MONTHS_2,
    port: 1600, preferredBackupWindow: '01:00-02:00', preferredMaintenanceWindow: 'sun:03:00-sun:04:00', processorFeatures: { coreCount: 2, threadsPerCore: 1 }, publiclyAccessible: false,
    removalPolicy: RemovalPolicy.DESTROY, securityGroups: [group], storageThroughput: 500, storageType: rds.StorageType.GP3, subnetGroup: subnets, vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC },
    instanceType: new ec2.InstanceType('m5.xlarge'), allocatedStorage: 400,
  };
  const source = { engine: oracle, allowMajorVersionUpgrade: true, licenseModel: rds.LicenseModel.BRING_YOUR_OWN_LICENSE, backupRetention: Duration.days(3) };
  const transfer = role(s, 'Transfer');
  const full = new rds.DatabaseInstance(s, 'Full', {
    ...shared, ...source, instanceIdentifier: 'Full', databaseName: 'ORCL', characterSetName: 'AL32UTF8', storageEncryptionKey: key, s3ImportBuckets: [bucket], s3ExportBuckets: [bucket],
    credentials: rds.Credentials.fromGeneratedSecret('boss', { encryptionKey: key, excludeCharacters: '"@/\\', secretName: 'full', replicaRegions: [{ region: 'us-west-2' }] }),
  });
  parameters.addParameter('processes', '200');
  const restored = new rds.DatabaseInstanceFromSnapshot(s, 'Restored', {
    ...shared, ...source, instanceIdentifier: 'Restored', snapshotIdentifier: 'snap', s3ImportRole: transfer, s3ExportRole: transfer,
    credentials: rds.SnapshotCredentials.fromGeneratedSecret('boss', { encryptionKey: key, excludeCharacters: '@', replicaRegions: [{ region: 'us-west-2' }] }),
  });
  const replica = new rds.DatabaseInstanceReadReplica(s, 'Replica', { ...shared, instanceIdentifier: 'Replica', sourceDatabaseInstance: full, storageEncryptionKey: key });

  const engineLifecycleSupport = rds.EngineLifecycleSupport.OPEN_SOURCE_RDS_EXTENDED_SUPPORT_DISABLED;
  const plain = new rds.DatabaseInstance(s, 'Plain', { vpc, engine: mysql, engineLifecycleSupport, removalPolicy: RemovalPolicy.RETAIN, storageType: rds.StorageType.IO1, domain: 'd-1234567890', vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC }, databaseInsightsMode: rds.DatabaseInsightsMode.ADVANCED, performanceInsightRetention: rds.PerformanceInsightRetention.MONTHS_15 });
  new rds.DatabaseInstanceReadReplica(s, 'PlainReplica', { vpc, sourceDatabaseInstance: plain, engineLifecycleSupport, instanceType: new ec2.InstanceType('m5.large'), backupRetention: Duration.days(2), storageEncrypted: false });
  const sqlServer = rds.DatabaseInstanceEngine.sqlServerSe({ version: rds.SqlServerEngineVersion.VER_16_00_4236_2_V1 });
  new rds.DatabaseInstance(s, 'SqlServer', { vpc, engine: sqlServer, timezone: 'UTC', s3ImportRole: transfer, s3ExportRole: transfer, credentials: rds.Credentials.fromPassword('boss', SecretValue.ssmSecure('/password')), enablePerformanceInsights: true });
  new rds.DatabaseInstanceFromSnapshot(s, 'SqlServerCopy', { vpc, engine: sqlServer, timezone: 'UTC', clusterSnapshotIdentifier: 'snap', parameters: { a: 'b' }, databaseName: 'shop', s3ImportBuckets: [bucket], s3ExportBuckets: [bucket], credentials: rds.SnapshotCredentials.fromPassword(SecretValue.ssmSecure('/password')) });
  const postgres = rds.DatabaseInstanceEngine.postgres({ version: rds.PostgresEngineVersion.VER_18_3 });
  const managed = new rds.DatabaseInstance(s, 'Managed', { vpc, engine: postgres, manageMasterUserPassword: true, credentials: rds.Credentials.fromUsername('boss', { encryptionKey: key }), s3ImportBuckets: [bucket], s3ExportBuckets: [bucket], enablePerformanceInsights: false });
  managed.secret!.grantRead(user);
  const own = new rds.DatabaseSecret(s, 'Own', { username: 'app', dbname: 'shop', secretName: 'own', encryptionKey: key, excludeCharacters: '@', masterSecret: full.secret, replaceOnPasswordCriteriaChanges: true, replicaRegions: [{ region: 'us-west-2' }] });
  const maria = new rds.DatabaseInstance(s, 'Maria', { vpc, engine: rds.DatabaseInstanceEngine.mariaDb({ version: rds.MariaDbEngineVersion.VER_11_8_6 }), credentials: rds.Credentials.fromSecret(own), storageEncrypted: false, parameterGroup: rds.ParameterGroup.fromParameterGroupName(s, 'OldParameters', 'old'), optionGroup: rds.OptionGroup.fromOptionGroupName(s, 'OldOptions', 'old'), subnetGroup: rds.SubnetGroup.fromSubnetGroupName(s, 'OldSubnets', 'old') });
  new rds.DatabaseInstanceFromSnapshot(s, 'MysqlCopy', { vpc, engine: mysql, engineLifecycleSupport, snapshotIdentifier: 'snap', credentials: rds.SnapshotCredentials.fromSecret(new rds.DatabaseSecret(s, 'CopySecret', { username: 'boss' })) });
  const bare = new rds.DatabaseInstance(s, 'Bare', { vpc, engine: rds.DatabaseInstanceEngine.POSTGRES, credentials: rds.Credentials.fromUsername('boss', { secretName: 'bare', excludeCharacters: '@' }) });
  rds.ParameterGroup.forInstance(s, 'ForInstance', { engine: mysql });
  new rds.OptionGroup(s, 'LateOptions', { engine: mysql, configurations: [] }).addConfiguration({ name: 'MARIADB_AUDIT_PLUGIN' });

  const old = rds.DatabaseInstance.fromDatabaseInstanceAttributes(s, 'Old', { instanceIdentifier: 'old', instanceEndpointAddress: 'old.example.com', port: 5432, securityGroups: [group], engine: postgres, instanceResourceId: 'db-OLD' });
  old.connections.allowDefaultPortFrom(ec2.Peer.ipv4('10.0.0.0/8'));
  old.grantConnect(user, 'reader');
  full.grantConnect(user);
  bare.grantConnect(user);
  replica.grantConnect(user, 'reader');
  plain.onEvent('Events');
  [plain.metricCPUUtilization(), plain.metricDatabaseConnections(), plain.metricFreeableMemory(), plain.metricFreeStorageSpace(), plain.metricReadIOPS(), plain.metricWriteIOPS(), old.metric('ReplicaLag')]
    .forEach((metric, i) => new cloudwatch.Alarm(s, 'Alarm' + i, { metric, threshold: 1, evaluationPeriods: 1 }));
  outputs(s, [full.instanceArn, plain.instanceArn, old.instanceArn, full.instanceIdentifier, restored.instanceIdentifier, replica.instanceArn, restored.instanceEndpoint.socketAddress, old.instanceEndpoint.socketAddress, maria.secret!.secretArn, full.cloudwatchLogGroups.audit.logGroupName]);
}
