// Load balancers without feature flags: across stacks, imported, and with targets that have security groups.
import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as s3 from 'aws-cdk-lib/aws-s3';

const certificate = (n: number) => elbv2.ListenerCertificate.fromArn(`arn:aws:acm:ap-south-2:111122223333:certificate/${n}`);
const prefix = 'arn:aws:elasticloadbalancing:ap-south-2:111122223333:';

// A target that registers itself, as an ECS service does.
const service = (group: ec2.SecurityGroup): elbv2.IApplicationLoadBalancerTarget => ({
  attachToApplicationTargetGroup(targetGroup) {
    targetGroup.registerConnectable(group);
    return { targetType: elbv2.TargetType.IP };
  },
});

export function build(app: App): void {
  const env = { region: 'ap-south-2' };
  const edge = new Stack(app, 'Edge', { env });
  const vpc = new ec2.Vpc(edge, 'Vpc', { subnetConfiguration: [{ name: 'Open', subnetType: ec2.SubnetType.PUBLIC }] });
  const lb = new elbv2.ApplicationLoadBalancer(edge, 'Web', { vpc, internetFacing: true, ipAddressType: elbv2.IpAddressType.DUAL_STACK_WITHOUT_PUBLIC_IPV4 });
  lb.logAccessLogs(new s3.Bucket(edge, 'Logs'));
  const listener = lb.addListener('Secure', { port: 443, certificates: [certificate(1)], defaultAction: elbv2.ListenerAction.fixedResponse(404) });
  new elbv2.NetworkLoadBalancer(edge, 'Flows', { vpc }).logAccessLogs(new s3.Bucket(edge, 'FlowLogs', { encryption: s3.BucketEncryption.KMS }));
  new elbv2.NetworkLoadBalancer(edge, 'Mapped', { vpc, internetFacing: true, subnetMappings: [{ subnet: vpc.publicSubnets[0] }] });

  const stack = new Stack(app, 'Shop', { env });
  const tasks = new ec2.SecurityGroup(stack, 'Tasks', { vpc });
  const group = new elbv2.ApplicationTargetGroup(stack, 'Group', { vpc, port: 8080, targets: [service(tasks)] });
  const conditions = [elbv2.ListenerCondition.pathPatterns(['/shop'])];
  new elbv2.ApplicationListenerRule(stack, 'Rule', { listener, priority: 1, conditions, targetGroups: [group] });
  new s3.Bucket(stack, 'Waits').node.addDependency(group.loadBalancerAttached);

  const known = elbv2.ApplicationLoadBalancer.fromApplicationLoadBalancerAttributes(stack, 'Known', {
    loadBalancerArn: prefix + 'loadbalancer/app/known/50dc6c495c0c9188', securityGroupId: 'sg-0000000a', securityGroupAllowsAllOutbound: false, vpc,
    loadBalancerDnsName: 'known.example.com', loadBalancerCanonicalHostedZoneId: 'Z1',
  });
  known.addListener('Http', { port: 80 }).addTargets('Tasks', { port: 80, targets: [service(tasks)] });
  const shared = elbv2.ApplicationListener.fromApplicationListenerAttributes(stack, 'Shared', {
    listenerArn: prefix + 'listener/app/shared/50dc6c495c0c9188/f2f7dc8efc522ab2', defaultPort: 443,
    securityGroup: ec2.SecurityGroup.fromSecurityGroupId(stack, 'SharedGroup', 'sg-0000000b', { allowAllOutbound: false }),
  });
  const other = new elbv2.ApplicationTargetGroup(stack, 'Other', { vpc, port: 8000, targets: [service(tasks)] });
  shared.addTargetGroups('Other', { priority: 2, conditions, targetGroups: [other] });
  const old = elbv2.ApplicationTargetGroup.fromTargetGroupAttributes(stack, 'Old', {
    targetGroupArn: prefix + 'targetgroup/old/73e2d6bc24d8a067', loadBalancerArns: known.loadBalancerArn,
  });
  shared.addAction('Old', { priority: 3, conditions, action: elbv2.ListenerAction.forward([old]) });
  shared.addAction('Gone', { priority: 4, conditions, removeSuffix: true, action: elbv2.ListenerAction.fixedResponse(410) });
  shared.addCertificates('More', [certificate(2)]);
  shared.connections.allowDefaultPortFrom(tasks);

  const flows = elbv2.NetworkLoadBalancer.fromNetworkLoadBalancerAttributes(stack, 'KnownFlows', {
    loadBalancerArn: prefix + 'loadbalancer/net/flows/50dc6c495c0c9188', loadBalancerSecurityGroups: ['sg-0000000c'], vpc,
    loadBalancerDnsName: 'flows.example.com', loadBalancerCanonicalHostedZoneId: 'Z2',
  });
  flows.connections.allowFrom(tasks, ec2.Port.tcp(443));
  const oldFlows = elbv2.NetworkTargetGroup.fromTargetGroupAttributes(stack, 'OldFlows', { targetGroupArn: prefix + 'targetgroup/flows/73e2d6bc24d8a067', loadBalancerArns: flows.loadBalancerArn });
  flows.addListener('Tls', { port: 443, certificates: [certificate(1)] }).addTargetGroups('Old', oldFlows);
  [known.metrics.requestCount(), other.metrics.requestCount(), old.metrics.healthyHostCount(), flows.metrics.newFlowCount(), oldFlows.metrics.healthyHostCount()]
    .forEach((metric, i) => metric.createAlarm(stack, `Alarm${i}`, { threshold: 1, evaluationPeriods: 1 }));
  new CfnOutput(stack, 'Facts', { value: [known.loadBalancerDnsName, flows.loadBalancerCanonicalHostedZoneId, old.targetGroupName].join(' ') });
}
