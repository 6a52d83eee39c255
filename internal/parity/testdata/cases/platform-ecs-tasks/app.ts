// Task definitions with every container option, image source, secret and log driver.
import * as path from 'path';
import { App, CfnOutput, Duration, Size, Stack } from 'aws-cdk-lib';
import * as ecr from 'aws-cdk-lib/aws-ecr';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as s3 from 'aws-cdk-lib/aws-s3';
import * as secretsmanager from 'aws-cdk-lib/aws-secretsmanager';
import * as ssm from 'aws-cdk-lib/aws-ssm';

export function build(app: App): void {
  const stack = new Stack(app, 'Tasks');
  const secret = new secretsmanager.Secret(stack, 'Secret');
  const parameter = new ssm.StringParameter(stack, 'Parameter', { stringValue: 'v' });
  const bucket = s3.Bucket.fromBucketName(stack, 'Bucket', 'settings');
  const repository = ecr.Repository.fromRepositoryName(stack, 'Repository', 'shop');
  const image = ecs.ContainerImage.fromRegistry('images.example.com/app:1');
  const role = (id: string) => new iam.Role(stack, id, { assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') });

  const full = new ecs.FargateTaskDefinition(stack, 'Full', {
    cpu: 1024, memoryLimitMiB: 4096, ephemeralStorageGiB: 30, pidMode: ecs.PidMode.TASK, enableFaultInjection: true, family: 'full',
    runtimePlatform: { operatingSystemFamily: ecs.OperatingSystemFamily.LINUX }, executionRole: role('Execution'), taskRole: role('Work'),
    volumes: [{ name: 'files', efsVolumeConfiguration: { fileSystemId: 'fs-12345678', rootDirectory: '/', transitEncryption: 'ENABLED', transitEncryptionPort: 2999, authorizationConfig: { accessPointId: 'fsap-12345678', iam: 'ENABLED' } } }],
    proxyConfiguration: ecs.ProxyConfigurations.appMeshProxyConfiguration({ containerName: 'side', properties: { appPorts: [80, 81], proxyEgressPort: 15001, proxyIngressPort: 15000, ignoredUID: 1337, ignoredGID: 1338, egressIgnoredIPs: ['10.0.0.1'], egressIgnoredPorts: [22] } }),
  });
  const linux = new ecs.LinuxParameters(stack, 'Linux', { initProcessEnabled: true });
  const main = full.addContainer('Main', {
    image: ecs.ContainerImage.fromEcrRepository(repository, 'v1'), containerName: 'main', command: ['serve'], entryPoint: ['/app'], cpu: 256,
    memoryLimitMiB: 1024, memoryReservationMiB: 512, dockerLabels: { team: 'shop' }, environment: { Z: '1', A: '' },
    environmentFiles: [ecs.EnvironmentFile.fromBucket(bucket, 'a.env'), ecs.EnvironmentFile.fromAsset(path.join(__dirname, 'app.env'))],
    secrets: { WHOLE: ecs.Secret.fromSecretsManager(secret), OLD: ecs.Secret.fromSecretsManagerVersion(secret, { versionStage: 'AWSPREVIOUS' }, 'key'), PLAIN: ecs.Secret.fromSsmParameter(parameter) },
    healthCheck: { command: ['curl', 'localhost'], retries: 2, startPeriod: Duration.seconds(10), timeout: Duration.seconds(3) },
    interactive: true, pseudoTerminal: true, readonlyRootFilesystem: true, linuxParameters: linux, user: 'app', workingDirectory: '/srv',
    logging: ecs.LogDrivers.awsLogs({ streamPrefix: 'main', logGroup: new logs.LogGroup(stack, 'Logs'), mode: ecs.AwsLogDriverMode.NON_BLOCKING, maxBufferSize: Size.mebibytes(25), datetimeFormat: '%Y', multilinePattern: '^I' }),
    portMappings: [{ containerPort: 80, hostPort: 80, name: 'web', appProtocol: ecs.AppProtocol.http2 }, { containerPort: 53, protocol: ecs.Protocol.UDP }, { containerPort: ecs.ContainerDefinition.CONTAINER_PORT_USE_RANGE, containerPortRange: '9000-9010' }],
    restartAttemptPeriod: Duration.minutes(2), restartIgnoredExitCodes: [0, 3], startTimeout: Duration.seconds(20), stopTimeout: Duration.seconds(40),
    systemControls: [{ namespace: 'net.core.somaxconn', value: '1024' }], ulimits: [{ name: ecs.UlimitName.NOFILE, softLimit: 1024, hardLimit: 2048 }],
    versionConsistency: ecs.VersionConsistency.ENABLED,
  });
  linux.addCapabilities(ecs.Capability.SYS_PTRACE);
  linux.dropCapabilities(ecs.Capability.KILL);
  main.addEnvironment('Z', '2');
  main.addDockerLabel('tier', 'web');
  main.addSecret('LATE', ecs.Secret.fromSecretsManagerVersion(secret, { versionId: 'abc' }));
  main.addMountPoints({ sourceVolume: 'files', containerPath: '/files', readOnly: false });
  main.addScratch({ name: 'scratch', containerPath: '/scratch', readOnly: false, sourcePath: '/tmp' });
  const side = full.addContainer('side', { image: ecs.ContainerImage.fromRegistry('images.example.com/side:1', { credentials: secret }), enableRestartPolicy: true, healthCheck: { command: ['CMD-SHELL', 'true'] }, environment: {} });
  side.addVolumesFrom({ sourceContainer: 'main', readOnly: true });
  main.addContainerDependencies({ container: side });
  full.addToTaskRolePolicy(new iam.PolicyStatement({ actions: ['xray:PutTraceSegments'], resources: ['*'] }));
  full.grantRun(role('Runner'));

  const routed = new ecs.FargateTaskDefinition(stack, 'Routed');
  routed.addContainer('app', { image: ecs.ContainerImage.fromAsset(path.join(__dirname, 'image')), logging: ecs.LogDrivers.firelens({ options: { Name: 'datadog' }, secretOptions: { apikey: ecs.Secret.fromSsmParameter(parameter) } }) });
  const own = new ecs.FargateTaskDefinition(stack, 'OwnRouter');
  own.addFirelensLogRouter('router', { image, memoryReservationMiB: 50, firelensConfig: { type: ecs.FirelensLogRouterType.FLUENTBIT, options: { configFileType: ecs.FirelensConfigFileType.FILE, configFileValue: '/extra.conf', enableECSLogMetadata: false } } });
  own.addContainer('app', { image, logging: ecs.LogDrivers.firelens({ options: { Name: 'cloudwatch' } }) });
  own.addContainer('splunk', { image: ecs.ContainerImage.fromEcrRepository(repository), logging: ecs.LogDrivers.splunk({
    secretToken: ecs.Secret.fromSecretsManager(secret), url: 'https://splunk.example.com', caName: 'ca', caPath: '/ca', format: ecs.SplunkLogFormat.JSON, gzip: true, gzipLevel: 0, index: 'i',
    insecureSkipVerify: 'false', source: 's', sourceType: 'st', verifyConnection: false, env: ['A', 'B'], envRegex: '^A', labels: ['x', 'y'], tag: 't' }) });
  own.addContainer('generic', { image, logging: new ecs.GenericLogDriver({ logDriver: 'awsfirelens', options: { Name: 'null' }, secretOptions: { key: ecs.Secret.fromSsmParameter(parameter) } }) });

  const hosted = new ecs.TaskDefinition(stack, 'Hosted', { compatibility: ecs.Compatibility.EC2, ipcMode: ecs.IpcMode.TASK,
    volumes: [{ name: 'docker', dockerVolumeConfiguration: { driver: 'local', scope: ecs.Scope.SHARED, autoprovision: true, driverOpts: { a: 'b' }, labels: { c: 'd' } } }, { name: 'host', host: { sourcePath: '/var' } }] });
  const swap = new ecs.LinuxParameters(stack, 'Swap', { maxSwap: Size.gibibytes(1), swappiness: 10, sharedMemorySize: 64 });
  swap.addDevices({ hostPath: '/dev/a', containerPath: '/dev/b', permissions: [ecs.DevicePermission.READ] });
  swap.addTmpfs({ containerPath: '/run', size: 8, mountOptions: [ecs.TmpfsMountOption.NOEXEC] });
  hosted.addContainer('app', { image, memoryLimitMiB: 128, disableNetworking: false, dnsSearchDomains: ['example.com'], dnsServers: ['10.0.0.2'], dockerSecurityOptions: ['no-new-privileges'],
    extraHosts: { db: '10.0.0.9' }, gpuCount: 1, hostname: 'app', privileged: true, linuxParameters: swap, portMappings: [{ containerPort: 80 }],
    credentialSpecs: [ecs.DomainlessCredentialSpec.fromS3Bucket(bucket, 'spec')], logging: ecs.LogDrivers.awsLogs({ streamPrefix: 'app' }) });
  hosted.addFirelensLogRouter('router', { image, memoryLimitMiB: 64, firelensConfig: { type: ecs.FirelensLogRouterType.FLUENTD, options: { configFileType: ecs.FirelensConfigFileType.S3, configFileValue: 'arn:aws:s3:::settings/fluent.conf' } } });
  new ecs.TaskDefinition(stack, 'Both', { compatibility: ecs.Compatibility.EC2_AND_FARGATE, cpu: '256', memoryMiB: '512', networkMode: ecs.NetworkMode.AWS_VPC })
    .addContainer('app', { image: ecs.ContainerImage.fromEcrRepository(repository, ssm.StringParameter.valueForStringParameter(stack, '/shop/tag')) });

  const imported = ecs.FargateTaskDefinition.fromFargateTaskDefinitionAttributes(stack, 'Imported', { taskDefinitionArn: 'arn:aws:ecs:us-east-1:111122223333:task-definition/old:3', networkMode: ecs.NetworkMode.AWS_VPC, taskRole: full.taskRole, executionRole: full.executionRole });
  new CfnOutput(stack, 'Facts', { value: [imported.taskDefinitionArn, imported.taskRole.roleArn, routed.family, main.imageName].join(' ') });
}
