// Every prop of a scheduled Fargate task, and of the rule target that runs a task.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as appscaling from 'aws-cdk-lib/aws-applicationautoscaling';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as patterns from 'aws-cdk-lib/aws-ecs-patterns';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as secretsmanager from 'aws-cdk-lib/aws-secretsmanager';
import * as events from 'aws-cdk-lib/aws-events';
import * as targets from 'aws-cdk-lib/aws-events-targets';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: App): void {
  const stack = new Stack(app, 'Jobs');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
    vpcId: 'vpc-12345678', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
    publicSubnetIds: ['subnet-0000000a', 'subnet-0000000b'], privateSubnetIds: ['subnet-0000001a', 'subnet-0000001b'],
  });
  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc, enableFargateCapacityProviders: true });
  const image = ecs.ContainerImage.fromRegistry('images.example.com/shop/web:1');
  const group = new ec2.SecurityGroup(stack, 'Group', { vpc });
  const role = (id: string) => new iam.Role(stack, id, { assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') });
  const secrets = { TOKEN: ecs.Secret.fromSecretsManager(new secretsmanager.Secret(stack, 'Secret')) };
  const task = new ecs.FargateTaskDefinition(stack, 'Task');
  task.addContainer('main', { image, portMappings: [{ containerPort: 8080 }] });
  const schedule = appscaling.Schedule.rate(Duration.hours(1));
  new patterns.ScheduledFargateTask(stack, 'Full', {
    cluster, schedule, desiredTaskCount: 2, enabled: false, propagateTags: ecs.PropagatedTagSource.TASK_DEFINITION, ruleName: 'full', securityGroups: [group],
    subnetSelection: { subnetType: ec2.SubnetType.PUBLIC }, tags: [{ key: 'team', value: 'shop' }], platformVersion: ecs.FargatePlatformVersion.VERSION1_4,
    scheduledFargateTaskImageOptions: {
      cpu: 1024, memoryLimitMiB: 2048, ephemeralStorageGiB: 30,
      image, command: ['run'], containerName: 'job', environment: { Z: '1', A: '2' }, secrets, logDriver: ecs.LogDrivers.awsLogs({ streamPrefix: 'own' }),
    },
  });
  new patterns.ScheduledFargateTask(stack, 'Given', { vpc, schedule, scheduledFargateTaskDefinitionOptions: { taskDefinition: task } });

  const rule = new events.Rule(stack, 'Rule', { eventPattern: { source: ['shop'] } });
  rule.addTarget(new targets.EcsTask({ cluster, taskDefinition: task }));
  rule.addTarget(new targets.EcsTask({
    cluster, taskDefinition: task, assignPublicIp: false, subnetSelection: { subnetType: ec2.SubnetType.PUBLIC }, enableExecuteCommand: true,
    containerOverrides: [{ containerName: 'main', command: ['echo', events.EventField.fromPath('$.detail.id')], environment: [{ name: 'A', value: '1' }], cpu: 128, memoryLimit: 256, memoryReservation: 128 }],
    cpu: '512', memory: '1024', ephemeralStorage: { sizeInGiB: 30 }, executionRole: role('Execution'), taskRole: role('Running'),
    inferenceAcceleratorOverrides: [{ deviceName: 'one', deviceType: 'eia2.medium' }], launchType: ecs.LaunchType.FARGATE,
    platformVersion: ecs.FargatePlatformVersion.LATEST, propagateTags: ecs.PropagatedTagSource.TASK_DEFINITION, securityGroups: [group], tags: [{ key: 'a', value: 'b' }], taskCount: 3,
    role: new iam.Role(stack, 'Starter', { assumedBy: new iam.ServicePrincipal('events.amazonaws.com') }),
    deadLetterQueue: new sqs.Queue(stack, 'Dead'), maxEventAge: Duration.hours(1), retryAttempts: 2,
  }));
  for (const [id, networkMode, revision] of [['Bridged', ecs.NetworkMode.BRIDGE, ':3'], ['Latest', ecs.NetworkMode.AWS_VPC, '']] as const) {
    rule.addTarget(new targets.EcsTask({
      cluster, containerOverrides: [{ containerName: 'main', command: ['a'] }], taskDefinition: ecs.Ec2TaskDefinition.fromEc2TaskDefinitionAttributes(stack, id, {
        taskDefinitionArn: `arn:aws:ecs:eu-west-1:111122223333:task-definition/old${revision}`, networkMode, taskRole: role(`${id}Role`),
      }),
    }));
  }
}
