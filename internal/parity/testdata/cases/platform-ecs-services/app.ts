// Clusters and Fargate services: deployments, execute command, Service Connect, volumes, scaling and imports.
import { App, CfnOutput, Duration, Size, Stack } from 'aws-cdk-lib';
import * as appscaling from 'aws-cdk-lib/aws-applicationautoscaling';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Services');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', { vpcId: 'vpc-12345678', vpcCidrBlock: '10.0.0.0/16', availabilityZones: ['us-east-1a', 'us-east-1b'], publicSubnetIds: ['subnet-00000001', 'subnet-00000002'], privateSubnetIds: ['subnet-00000003', 'subnet-00000004'] });
  const task = (id: string) => {
    const definition = new ecs.FargateTaskDefinition(stack, id);
    definition.addContainer('app', { image: ecs.ContainerImage.fromRegistry('images.example.com/app:1'), portMappings: [{ containerPort: 80, name: 'web' }, { containerPort: 81, name: 'admin' }] });
    return definition;
  };
  const key = new kms.Key(stack, 'Key');
  const storageKey = new kms.Key(stack, 'StorageKey');
  const cluster = new ecs.Cluster(stack, 'Cluster', {
    vpc, clusterName: 'shop', containerInsightsV2: ecs.ContainerInsights.ENHANCED, enableFargateCapacityProviders: true,
    executeCommandConfiguration: { kmsKey: key, logging: ecs.ExecuteCommandLogging.OVERRIDE, logConfiguration: { cloudWatchLogGroup: new logs.LogGroup(stack, 'Sessions'), cloudWatchEncryptionEnabled: true, s3Bucket: s3.Bucket.fromBucketName(stack, 'Bucket', 'sessions'), s3EncryptionEnabled: true, s3KeyPrefix: 'exec' } },
    managedStorageConfiguration: { fargateEphemeralStorageKmsKey: storageKey, kmsKey: storageKey },
  });
  cluster.addDefaultCapacityProviderStrategy([{ capacityProvider: 'FARGATE', base: 1, weight: 1 }, { capacityProvider: 'FARGATE_SPOT', weight: 3 }]);
  const fullTask = task('FullTask');
  cluster.grantTaskProtection(fullTask.taskRole);
  const full = new ecs.FargateService(stack, 'Full', {
    cluster, taskDefinition: fullTask, serviceName: 'full', assignPublicIp: true, desiredCount: 0, minHealthyPercent: 0, maxHealthyPercent: 150,
    availabilityZoneRebalancing: ecs.AvailabilityZoneRebalancing.ENABLED, platformVersion: ecs.FargatePlatformVersion.VERSION1_4,
    capacityProviderStrategies: [{ capacityProvider: 'FARGATE_SPOT', weight: 2, base: 0 }], circuitBreaker: { rollback: true },
    deploymentAlarms: { alarmNames: ['errors'], behavior: ecs.AlarmBehavior.FAIL_ON_ALARM }, enableECSManagedTags: true, enableExecuteCommand: true,
    forceNewDeployment: { enabled: true, nonce: 'one' }, propagateTags: ecs.PropagatedTagSource.SERVICE,
    serviceConnectConfiguration: { namespace: 'shop.local', logDriver: ecs.LogDrivers.awsLogs({ streamPrefix: 'connect' }), accessLogConfiguration: { format: ecs.ServiceConnectAccessLogFormat.JSON, includeQueryParameters: true }, services: [
      { portMappingName: 'web', discoveryName: 'front', dnsName: 'front.local', port: 8080, ingressPortOverride: 8081, idleTimeout: Duration.seconds(0), perRequestTimeout: Duration.seconds(30), tls: { awsPcaAuthorityArn: 'arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/1', kmsKey: key, role: iam.Role.fromRoleName(stack, 'Tls', 'tls') } },
      { portMappingName: 'admin' }] },
  });
  const count = full.autoScaleTaskCount({ minCapacity: 2, maxCapacity: 9 });
  const tuning = { disableScaleIn: true, scaleInCooldown: Duration.minutes(1), scaleOutCooldown: Duration.minutes(2) };
  count.scaleOnCpuUtilization('Cpu', { targetUtilizationPercent: 60, policyName: 'cpu', ...tuning });
  count.scaleOnMemoryUtilization('Memory', { targetUtilizationPercent: 70, policyName: 'memory', ...tuning });
  count.scaleToTrackCustomMetric('Custom', { metric: full.metricMemoryUtilization(), targetValue: 5, policyName: 'custom', ...tuning });
  count.scaleOnSchedule('Night', { schedule: appscaling.Schedule.expression('rate(1 day)'), minCapacity: 1 });
  cluster.metricCpuUtilization().createAlarm(stack, 'Busy', { threshold: 90, evaluationPeriods: 1 });
  full.metricCpuUtilization().createAlarm(stack, 'FullBusy', { threshold: 90, evaluationPeriods: 1 });

  const diskTask = task('DiskTask');
  const volume = new ecs.ServiceManagedVolume(stack, 'Volume', { name: 'data', managedEBSVolume: {
    size: Size.gibibytes(20), encrypted: true, kmsKeyId: key, fileSystemType: ecs.FileSystemType.EXT4, iops: 3000, throughput: 125, volumeType: ec2.EbsDeviceVolumeType.GP3,
    snapShotId: 'snap-12345678', volumeInitializationRate: Size.mebibytes(100), tagSpecifications: [{ tags: { a: 'b' }, propagateTags: ecs.EbsPropagatedTagSource.SERVICE }] } });
  volume.mountIn(diskTask.defaultContainer!, { containerPath: '/data', readOnly: false });
  diskTask.addVolume(volume);
  const plain = new ecs.Cluster(stack, 'Plain', { vpc, managedStorageConfiguration: { fargateEphemeralStorageKmsKey: key } });
  new ecs.FargateService(stack, 'Disk', { cluster: plain, taskDefinition: diskTask, volumeConfigurations: [volume], enableExecuteCommand: true, circuitBreaker: { enable: false },
    securityGroups: [new ec2.SecurityGroup(stack, 'Group', { vpc })], vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC } }).forceNewDeployment('two');

  const old = ecs.Cluster.fromClusterAttributes(stack, 'Old', { clusterName: 'old', vpc, securityGroups: [], executeCommandConfiguration: { logging: ecs.ExecuteCommandLogging.NONE } });
  new ecs.FargateService(stack, 'Released', { cluster: old, taskDefinition: task('ReleasedTask'), deploymentController: { type: ecs.DeploymentControllerType.CODE_DEPLOY }, enableExecuteCommand: true });
  new ecs.FargateService(stack, 'Latest', { cluster: old, taskDefinition: task('LatestTask'), taskDefinitionRevision: ecs.TaskDefinitionRevision.LATEST });
  new ecs.FargateService(stack, 'Pinned', { cluster: old, taskDefinition: task('PinnedTask'), taskDefinitionRevision: ecs.TaskDefinitionRevision.of(1) });
  new ecs.FargateService(stack, 'External', { cluster: old, taskDefinition: task('ExternalTask'), deploymentController: { type: ecs.DeploymentControllerType.EXTERNAL } });
  const arn = 'arn:aws:ecs:us-east-1:111122223333:service/old/api';
  const byName = ecs.FargateService.fromFargateServiceAttributes(stack, 'ByName', { cluster: old, serviceName: 'api' });
  const withCluster = ecs.BaseService.fromServiceArnWithCluster(stack, 'WithCluster', arn);
  new CfnOutput(stack, 'Facts', { value: [old.clusterArn, cluster.arnForTasks('*'), full.serviceArn, full.serviceName, byName.serviceArn, withCluster.serviceName, withCluster.cluster.clusterArn,
    ecs.FargateService.fromFargateServiceArn(stack, 'ByArn', arn).serviceName, ecs.Cluster.fromClusterArn(stack, 'ClusterByArn', 'arn:aws:ecs:us-east-1:111122223333:cluster/far').clusterName].join(' ') });
}
