// A dual-stack VPC with a flow log to S3, used from another stack, with no feature flags.
import * as cdk from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';

export function build(app: cdk.App): void {
  const vpc = new ec2.Vpc(new cdk.Stack(app, 'Network'), 'Vpc', { maxAzs: 1, natGateways: 0, ipProtocol: ec2.IpProtocol.DUAL_STACK });
  vpc.addFlowLog('Archive', { destination: ec2.FlowLogDestination.toS3() });
  const user = new cdk.Stack(app, 'User');
  new ec2.InterfaceVpcEndpoint(user, 'Images', { vpc, service: ec2.InterfaceVpcEndpointAwsService.ECR_DOCKER });
  new ec2.FlowLog(user, 'All', { resourceType: ec2.FlowLogResourceType.fromVpc(vpc) });
}
