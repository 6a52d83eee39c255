// Fargate services behind load balancers, with the traffic shifts that ECS runs itself.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as lambda from 'aws-cdk-lib/aws-lambda';

export function build(app: App): void {
  const stack = new Stack(app, 'Balanced');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', { vpcId: 'vpc-12345678', vpcCidrBlock: '10.0.0.0/16', availabilityZones: ['us-east-1a', 'us-east-1b'], publicSubnetIds: ['subnet-00000001', 'subnet-00000002'], privateSubnetIds: ['subnet-00000003', 'subnet-00000004'] });
  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc });
  const taskDefinition = new ecs.FargateTaskDefinition(stack, 'Task');
  taskDefinition.addContainer('app', { image: ecs.ContainerImage.fromRegistry('images.example.com/app:1'), portMappings: [{ containerPort: 80 }, { containerPort: 81 }, { containerPort: 53, protocol: ecs.Protocol.UDP }] });
  const listener = new elbv2.ApplicationLoadBalancer(stack, 'Alb', { vpc }).addListener('Http', { port: 80 });
  const network = new elbv2.NetworkLoadBalancer(stack, 'Nlb', { vpc }).addListener('Tcp', { port: 81 });

  const linear = new ecs.FargateService(stack, 'Linear', { cluster, taskDefinition, healthCheckGracePeriod: Duration.seconds(0), deploymentStrategy: ecs.DeploymentStrategy.LINEAR, linearConfiguration: { stepPercent: 20, stepBakeTime: Duration.minutes(3) } });
  linear.registerLoadBalancerTargets(
    { containerName: 'app', newTargetGroupId: 'Web', listener: ecs.ListenerConfig.applicationListener(listener) },
    { containerName: 'app', containerPort: 81, protocol: ecs.Protocol.TCP, newTargetGroupId: 'Raw', listener: ecs.ListenerConfig.networkListener(network) });

  const hook = lambda.Function.fromFunctionName(stack, 'Hook', 'check');
  const canary = new ecs.FargateService(stack, 'Canary', { cluster, taskDefinition, bakeTime: Duration.minutes(5), deploymentStrategy: ecs.DeploymentStrategy.CANARY, canaryConfiguration: { stepPercent: 2.5, stepBakeTime: Duration.minutes(4) },
    lifecycleHooks: [new ecs.DeploymentLifecycleLambdaTarget(hook, 'Before', { lifecycleStages: [ecs.DeploymentLifecycleStage.PRE_SCALE_UP] })] });
  const group = (id: string) => new elbv2.ApplicationTargetGroup(stack, id, { vpc, port: 80, targetType: elbv2.TargetType.IP });
  const blue = group('Blue');
  const green = group('Green');
  const rule = (id: string, priority: number, target: elbv2.ApplicationTargetGroup) => ecs.ListenerRuleConfiguration.applicationListenerRule(
    new elbv2.ApplicationListenerRule(stack, id, { listener, priority, conditions: [elbv2.ListenerCondition.pathPatterns(['/' + id])], targetGroups: [target] }));
  blue.addTarget(canary.loadBalancerTarget({ containerName: 'app', containerPort: 81, protocol: ecs.Protocol.TCP,
    alternateTarget: new ecs.AlternateTarget('Alternate', { alternateTargetGroup: green, productionListener: rule('Live', 1, blue), testListener: rule('Test', 2, green) }) }));
  canary.autoScaleTaskCount({ maxCapacity: 4 }).scaleOnRequestCount('Requests', { requestsPerTarget: 100, targetGroup: blue, policyName: 'requests', disableScaleIn: false, scaleInCooldown: Duration.minutes(1), scaleOutCooldown: Duration.minutes(2) });
}
