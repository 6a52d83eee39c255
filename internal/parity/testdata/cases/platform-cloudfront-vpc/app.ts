// Load balancers and an instance as origins, over the internet and inside a VPC.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as origins from 'aws-cdk-lib/aws-cloudfront-origins';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';

export function build(app: App): void {
  const stack = new Stack(app, 'Private', { stackName: 'my-private' });
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', { vpcId: 'vpc-11111111', availabilityZones: ['us-east-1a', 'us-east-1b'], privateSubnetIds: ['subnet-11111111', 'subnet-22222222'] });
  const alb = new elbv2.ApplicationLoadBalancer(stack, 'Alb', { vpc });
  const nlb = new elbv2.NetworkLoadBalancer(stack, 'Nlb', { vpc });
  const instance = new ec2.Instance(stack, 'Server', { vpc, instanceType: new ec2.InstanceType('t3.micro'), machineImage: ec2.MachineImage.latestAmazonLinux2023() });
  const connection = { httpPort: 8080, httpsPort: 8443, protocolPolicy: cloudfront.OriginProtocolPolicy.HTTP_ONLY, originSslProtocols: [cloudfront.OriginSslPolicy.TLS_V1_1] };
  const use = (originId: string) => ({
    domainName: 'app.example.com', readTimeout: Duration.seconds(45), keepaliveTimeout: Duration.seconds(20),
    originId, originPath: 'v1/', connectionAttempts: 2, connectionTimeout: Duration.seconds(5), customHeaders: { 'x-b': '1', 'x-a': '2' },
    originAccessControlId: 'E1', originShieldEnabled: true, originShieldRegion: 'eu-west-1', responseCompletionTimeout: Duration.seconds(90),
  });
  const own = new cloudfront.VpcOrigin(stack, 'Own' + '0123456789'.repeat(7), { endpoint: cloudfront.VpcOriginEndpoint.networkLoadBalancer(nlb), ...connection });
  const byId = cloudfront.VpcOrigin.fromVpcOriginId(stack, 'ById', 'vo_1');
  const byArn = cloudfront.VpcOrigin.fromVpcOriginArn(stack, 'ByArn', 'arn:aws:cloudfront::111122223333:vpcorigin/vo_2');
  const distribution = new cloudfront.Distribution(stack, 'Cdn', { defaultBehavior: { origin: origins.VpcOrigin.withApplicationLoadBalancer(alb) } });
  [
    new origins.LoadBalancerV2Origin(alb, { protocolPolicy: cloudfront.OriginProtocolPolicy.HTTP_ONLY }),
    origins.VpcOrigin.withNetworkLoadBalancer(nlb, { ...use('nlb'), ...connection, vpcOriginName: 'nlb' }),
    origins.VpcOrigin.withVpcOrigin(own),
    origins.VpcOrigin.withEc2Instance(instance),
    origins.VpcOrigin.withVpcOrigin(byArn, use('imported')),
  ].forEach((origin, i) => distribution.addBehavior(`/${i}/*`, origin));
  new CfnOutput(stack, 'Arns', { value: `${own.vpcOriginArn} ${byId.vpcOriginArn}` });
}
