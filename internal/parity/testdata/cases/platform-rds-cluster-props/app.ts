// Every prop of Aurora clusters and their instances.
import { App, CfnOutput, Duration, RemovalPolicy, SecretValue, Stack } from 'aws-cdk-lib';
import { aws_cloudwatch as cloudwatch, aws_ec2 as ec2, aws_iam as iam, aws_kms as kms, aws_logs as logs, aws_rds as rds, aws_s3 as s3, aws_secretsmanager as sm } from 'aws-cdk-lib';

const network = (s: Stack) => ec2.Vpc.fromVpcAttributes(s, 'Vpc', {
  vpcId: 'vpc-1234abcd', availabilityZones: ['eu-west-1a', 'eu-west-1b'], privateSubnetIds: ['subnet-1111aaaa', 'subnet-2222aaaa'], publicSubnetIds: ['subnet-1111bbbb', 'subnet-2222bbbb'],
});
const role = (s: Stack, id: string) => new iam.Role(s, id, { assumedBy: new iam.ServicePrincipal('rds.amazonaws.com') });
const outputs = (s: Stack, values: string[]) => values.forEach((value, i) => new CfnOutput(s, 'Out' + i, { value }));

export function build(app: App): void {
  const s = new Stack(app, 'Clusters');
  const vpc = network(s), key = new kms.Key(s, 'Key'), bucket = new s3.Bucket(s, 'Bucket'), user = role(s, 'User');
  const group = new ec2.SecurityGroup(s, 'Group', { vpc });
  const mysql = rds.DatabaseClusterEngine.auroraMysql({ version: rds.AuroraMysqlEngineVersion.VER_3_12_0 });
  const postgres = rds.DatabaseClusterEngine.auroraPostgres({ version: rds.AuroraPostgresEngineVersion.VER_18_6 });
  const parameters = new rds.ParameterGroup(s, 'Parameters', { engine: mysql, parameters: { a: 'b' } });
  const shared = {
    vpc, engine: mysql, autoMinorVersionUpgrade: false, backtrackWindow: Duration.hours(1), backup: { retention: Duration.days(3), preferredWindow: '01:00-02:00' },
    cloudwatchLogsExports: ['error'], cloudwatchLogsRetention: logs.RetentionDays.ONE_WEEK, cloudwatchLogsRetentionRole: role(s, 'Retention'), clusterScalabilityType: rds.ClusterScalabilityType.STANDARD,
    copyTagsToSnapshot: false, databaseInsightsMode: rds.DatabaseInsightsMode.STANDARD, defaultDatabaseName: 'shop', deleteAutomatedBackups: false, deletionProtection: false,
    domain: 'd-1234567890', domainRole: role(s, 'Domain'), enableClusterLevelEnhancedMonitoring: true, enableDataApi: true, enableLocalWriteForwarding: true, enablePerformanceInsights: true,
    engineLifecycleSupport: rds.EngineLifecycleSupport.OPEN_SOURCE_RDS_EXTENDED_SUPPORT, iamAuthentication: true,
    monitoringInterval: Duration.seconds(30), monitoringRole: role(s, 'Monitor'), networkType: rds.NetworkType.IPV4, performanceInsightEncryptionKey: key, performanceInsightRetention: rds.PerformanceInsightRetention.MONTHS_1,
    port: 3307, preferredMaintenanceWindow: 'sun:03:00-sun:04:00', removalPolicy: RemovalPolicy.DESTROY, securityGroups: [group], serverlessV2AutoPauseDuration: Duration.hours(1), serverlessV2MinCapacity: 0, serverlessV2MaxCapacity: 16,
    storageEncrypted: true, storageEncryptionKey: key, storageType: rds.DBClusterStorageType.AURORA_IOPT1, subnetGroup: rds.SubnetGroup.fromSubnetGroupName(s, 'Subnets', 'old'), vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC },
  };
  const member = {
    allowMajorVersionUpgrade: true, applyImmediately: false, autoMinorVersionUpgrade: true, availabilityZone: 'eu-west-1a', caCertificate: rds.CaCertificate.RDS_CA_ECC384_G1, enablePerformanceInsights: true,
    performanceInsightEncryptionKey: key, performanceInsightRetention: rds.PerformanceInsightRetention.MONTHS_1, preferredMaintenanceWindow: 'sat:03:00-sat:04:00', publiclyAccessible: false,
  };
  const full = new rds.DatabaseCluster(s, 'Full', {
    ...shared, clusterIdentifier: 'Full', parameterGroup: parameters, s3ImportBuckets: [bucket], s3ExportBuckets: [bucket],
    writer: rds.ClusterInstance.provisioned('writer', { ...member, instanceIdentifier: 'Writer', instanceType: new ec2.InstanceType('r6g.large'), promotionTier: 3, parameters: { c: 'd' } }),
    readers: [
      rds.ClusterInstance.serverlessV2('one', { ...member, instanceIdentifier: 'One', scaleWithWriter: true, parameters: { e: 'f' } }),
      rds.ClusterInstance.serverlessV2('two', { parameterGroup: parameters, isFromLegacyInstanceProps: true }),
      rds.ClusterInstance.provisioned('three', { parameterGroup: parameters, isFromLegacyInstanceProps: true, promotionTier: 5 }),
    ],
  });
  const transfer = role(s, 'Transfer');
  const restored = new rds.DatabaseClusterFromSnapshot(s, 'Restored', {
    ...shared, clusterIdentifier: 'Restored', snapshotIdentifier: 'snap', snapshotCredentials: rds.SnapshotCredentials.fromGeneratedSecret('boss'), parameters: { a: 'b' }, s3ImportRole: transfer, s3ExportRole: transfer,
    writer: rds.ClusterInstance.provisioned('writer'), readers: [rds.ClusterInstance.serverlessV2('reader')],
  });
  const plain = new rds.DatabaseCluster(s, 'Plain', {
    vpc, engine: postgres, removalPolicy: RemovalPolicy.RETAIN, monitoringInterval: Duration.minutes(1), domain: 'd-1234567890', s3ImportBuckets: [bucket], s3ExportBuckets: [bucket],
    writer: rds.ClusterInstance.serverlessV2('writer', { enablePerformanceInsights: true }), cloudwatchLogsExports: ['postgresql'], cloudwatchLogsRetention: logs.RetentionDays.INFINITE,
  });
  const managed = new rds.DatabaseCluster(s, 'Managed', { vpc, engine: mysql, manageMasterUserPassword: true, s3ImportRole: transfer, s3ExportRole: transfer, writer: rds.ClusterInstance.provisioned('writer'), serverlessV2MaxCapacity: 4 });
  new rds.DatabaseCluster(s, 'Follower', { vpc, engine: mysql, replicationSourceIdentifier: full.clusterArn, parameters: { a: 'b' }, writer: rds.ClusterInstance.provisioned('writer'), databaseInsightsMode: rds.DatabaseInsightsMode.ADVANCED, performanceInsightRetention: rds.PerformanceInsightRetention.MONTHS_15 });
  new rds.DatabaseClusterFromSnapshot(s, 'Copy', { vpc, engine: postgres, snapshotIdentifier: 'snap', parameterGroup: rds.ParameterGroup.forCluster(s, 'ForCluster', { engine: postgres }), s3ImportBuckets: [bucket], s3ExportBuckets: [bucket], writer: rds.ClusterInstance.provisioned('writer') });
  new rds.DatabaseClusterFromSnapshot(s, 'ManagedCopy', { vpc, engine: rds.DatabaseClusterEngine.AURORA_MYSQL, snapshotIdentifier: 'snap', manageMasterUserPassword: true, writer: rds.ClusterInstance.provisioned('writer') });
  new rds.DatabaseCluster(s, 'Limitless', {
    vpc, engine: rds.DatabaseClusterEngine.auroraPostgres({ version: rds.AuroraPostgresEngineVersion.of('16.9-limitless', '16') }), clusterScalabilityType: rds.ClusterScalabilityType.LIMITLESS, storageType: rds.DBClusterStorageType.AURORA_IOPT1,
    enablePerformanceInsights: true, performanceInsightRetention: rds.PerformanceInsightRetention.MONTHS_1, monitoringInterval: Duration.minutes(1), enableClusterLevelEnhancedMonitoring: true, cloudwatchLogsExports: ['postgresql'],
  });
  const old = rds.DatabaseCluster.fromDatabaseClusterAttributes(s, 'Old', {
    clusterIdentifier: 'old', clusterEndpointAddress: 'old.example.com', readerEndpointAddress: 'ro.example.com', port: 5432, clusterResourceIdentifier: 'cluster-OLD', dataApiEnabled: true, engine: postgres,
    instanceIdentifiers: ['one'], instanceEndpointAddresses: ['one.example.com'], secret: sm.Secret.fromSecretNameV2(s, 'OldSecret', 'old'), securityGroups: [group],
  });
  old.connections.allowDefaultPortFrom(ec2.Peer.ipv4('10.0.0.0/8'));
  old.grantDataApiAccess(user);
  old.grantConnect(user, 'reader');
  plain.grantConnect(user, 'reader');
  managed.grantDataApiAccess(user);
  [plain.metricCPUUtilization(), plain.metricDatabaseConnections(), plain.metricDeadlocks(), plain.metricEngineUptime(), plain.metricFreeableMemory(), plain.metricFreeLocalStorage(), plain.metricNetworkReceiveThroughput(),
    plain.metricNetworkThroughput(), plain.metricNetworkTransmitThroughput(), plain.metricSnapshotStorageUsed(), plain.metricTotalBackupStorageBilled(), plain.metricVolumeBytesUsed(), plain.metricVolumeReadIOPs(),
    plain.metricVolumeWriteIOPs(), plain.metricACUUtilization(), plain.metricServerlessDatabaseCapacity(), old.metric('Queries')]
    .forEach((metric, i) => new cloudwatch.Alarm(s, 'Alarm' + i, { metric, threshold: 1, evaluationPeriods: 1 }));
  outputs(s, [full.clusterArn, restored.clusterEndpoint.socketAddress, full.instanceIdentifiers[1], full.instanceEndpoints[0].socketAddress, old.clusterReadEndpoint.socketAddress, old.instanceEndpoints[0].socketAddress, full.cloudwatchLogGroups.error.logGroupName]);
}
