// Functions in a VPC: their own and given security groups, public subnets, a version's hash, and an import.
import { App, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as lambda from 'aws-cdk-lib/aws-lambda';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Functions');
  const vpc = new ec2.Vpc(stack, 'Vpc', { maxAzs: 1, restrictDefaultSecurityGroup: false });
  const own = new lambda.Function(stack, 'Own', { ...stub(), vpc, allowAllOutbound: false, allowAllIpv6Outbound: true, ipv6AllowedForDualStack: true });
  own.currentVersion;
  const group = new ec2.SecurityGroup(stack, 'Group', { vpc });
  const given = new lambda.Function(stack, 'Given', { ...stub(), vpc, securityGroups: [group], vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC }, allowPublicSubnet: true });
  own.connections.allowTo(given, ec2.Port.HTTPS);
  new lambda.SingletonFunction(stack, 'Single', { ...stub(), uuid: 'one', vpc }).connections.allowFrom(own, ec2.Port.HTTP);
  lambda.Function.fromFunctionAttributes(stack, 'Imported', {
    functionArn: 'arn:aws:lambda:eu-west-1:111122223333:function:old', securityGroup: ec2.SecurityGroup.fromSecurityGroupId(stack, 'Old', 'sg-0123456789abcdef0'),
  }).connections.allowTo(own, ec2.Port.tcp(8080));
}
