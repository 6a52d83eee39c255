// Every prop of a Fargate service that works through a queue.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as patterns from 'aws-cdk-lib/aws-ecs-patterns';
import * as secretsmanager from 'aws-cdk-lib/aws-secretsmanager';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: App): void {
  const stack = new Stack(app, 'Work');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
    vpcId: 'vpc-12345678', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
    publicSubnetIds: ['subnet-0000000a', 'subnet-0000000b'], privateSubnetIds: ['subnet-0000001a', 'subnet-0000001b'],
  });
  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc, enableFargateCapacityProviders: true });
  const image = ecs.ContainerImage.fromRegistry('images.example.com/shop/web:1');
  const group = new ec2.SecurityGroup(stack, 'Group', { vpc });
  const secrets = { TOKEN: ecs.Secret.fromSecretsManager(new secretsmanager.Secret(stack, 'Secret')) };
  const task = new ecs.FargateTaskDefinition(stack, 'Task');
  task.addContainer('main', { image, portMappings: [{ containerPort: 8080 }] });
  new patterns.QueueProcessingFargateService(stack, 'Full', {
    cluster, cpu: 1024, memoryLimitMiB: 2048, ephemeralStorageGiB: 30, runtimePlatform: { cpuArchitecture: ecs.CpuArchitecture.ARM64, operatingSystemFamily: ecs.OperatingSystemFamily.LINUX },
    assignPublicIp: true, securityGroups: [group], taskSubnets: { subnetType: ec2.SubnetType.PUBLIC }, platformVersion: ecs.FargatePlatformVersion.VERSION1_4,
    capacityProviderStrategies: [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }], circuitBreaker: { rollback: true }, deploymentController: { type: ecs.DeploymentControllerType.ECS },
    enableECSManagedTags: true, enableExecuteCommand: true, healthCheckGracePeriod: Duration.minutes(2), minHealthyPercent: 75, maxHealthyPercent: 150,
    propagateTags: ecs.PropagatedTagSource.SERVICE, serviceName: 'full',
    image, containerName: 'worker', command: ['work'], environment: { Z: '1', A: '2' }, secrets, family: 'full', healthCheck: { command: ['true'] },
    logDriver: ecs.LogDrivers.awsLogs({ streamPrefix: 'own' }), cooldown: Duration.minutes(2), cpuTargetUtilizationPercent: 70,
    minScalingCapacity: 0, maxScalingCapacity: 9, scalingSteps: [{ upper: 0, change: -1 }, { lower: 10, change: 2 }],
    maxReceiveCount: 5, retentionPeriod: Duration.days(2), visibilityTimeout: Duration.minutes(5),
  });
  new patterns.QueueProcessingFargateService(stack, 'Given', { cluster, taskDefinition: task, queue: new sqs.Queue(stack, 'Queue'), disableCpuBasedScaling: true });
  new patterns.QueueProcessingFargateService(stack, 'Quiet', { vpc, image, enableLogging: false, environment: { QUEUE_NAME: 'mine', B: '1' } });
}
