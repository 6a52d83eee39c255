// Every prop of CodeDeploy's constructs for ECS.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import * as codedeploy from 'aws-cdk-lib/aws-codedeploy';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as iam from 'aws-cdk-lib/aws-iam';

export function build(app: App): void {
  const stack = new Stack(app, 'Release');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
    vpcId: 'vpc-12345678', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
    publicSubnetIds: ['subnet-0000000a', 'subnet-0000000b'], privateSubnetIds: ['subnet-0000001a', 'subnet-0000001b'],
  });
  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc, enableFargateCapacityProviders: true });
  const image = ecs.ContainerImage.fromRegistry('images.example.com/shop/web:1');
  const task = new ecs.FargateTaskDefinition(stack, 'Task');
  task.addContainer('main', { image, portMappings: [{ containerPort: 8080 }] });
  const service = new ecs.FargateService(stack, 'Service', { cluster, taskDefinition: task, deploymentController: { type: ecs.DeploymentControllerType.CODE_DEPLOY } });
  const [blueTargetGroup, greenTargetGroup] = ['Blue', 'Green'].map((id) => new elbv2.NetworkTargetGroup(stack, id, { vpc, port: 80, targetType: elbv2.TargetType.IP }));
  const balancer = new elbv2.NetworkLoadBalancer(stack, 'Balancer', { vpc });
  const listener = balancer.addListener('Live', { port: 80, defaultTargetGroups: [blueTargetGroup] });
  const testListener = balancer.addListener('Test', { port: 81, defaultTargetGroups: [greenTargetGroup] });
  service.attachToNetworkTargetGroup(blueTargetGroup);
  const application = new codedeploy.EcsApplication(stack, 'Application', { applicationName: 'shop' });
  const deploymentConfig = new codedeploy.EcsDeploymentConfig(stack, 'Config', {
    deploymentConfigName: 'slow', trafficRouting: codedeploy.TrafficRouting.timeBasedLinear({ interval: Duration.minutes(5), percentage: 20 }),
  });
  const full = new codedeploy.EcsDeploymentGroup(stack, 'Full', {
    service, application, deploymentConfig, deploymentGroupName: 'full', alarms: [cloudwatch.Alarm.fromAlarmName(stack, 'Alarm', 'errors')],
    autoRollback: { stoppedDeployment: true }, ignoreAlarmConfiguration: true, ignorePollAlarmsFailure: true,
    role: new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('codedeploy.amazonaws.com') }),
    blueGreenDeploymentConfig: { listener, testListener, blueTargetGroup, greenTargetGroup, deploymentApprovalWaitTime: Duration.hours(1), terminationWaitTime: Duration.minutes(5) },
  });
  const plain = new codedeploy.EcsDeploymentGroup(stack, 'Plain', {
    service: ecs.BaseService.fromServiceArnWithCluster(stack, 'Old', 'arn:aws:ecs:eu-west-1:111122223333:service/shop/old'),
    blueGreenDeploymentConfig: { listener, blueTargetGroup, greenTargetGroup },
  });
  const imported = codedeploy.EcsDeploymentGroup.fromEcsDeploymentGroupAttributes(stack, 'Imported', {
    application: codedeploy.EcsApplication.fromEcsApplicationArn(stack, 'Far', 'arn:aws:codedeploy:us-east-1:444455556666:application:far'),
    deploymentGroupName: 'far', deploymentConfig: codedeploy.EcsDeploymentConfig.LINEAR_10PERCENT_EVERY_1MINUTES,
  });
  [full.deploymentGroupArn, plain.deploymentConfig.deploymentConfigArn, imported.deploymentGroupArn, imported.deploymentConfig.deploymentConfigArn,
    codedeploy.EcsApplication.fromEcsApplicationName(stack, 'Named', 'named').applicationArn,
    codedeploy.EcsDeploymentConfig.fromEcsDeploymentConfigName(stack, 'Pace', 'pace').deploymentConfigArn,
    new codedeploy.EcsDeploymentConfig(stack, 'AtOnce').deploymentConfigName].forEach((value, i) => new CfnOutput(stack, `Out${i}`, { value }));
}
