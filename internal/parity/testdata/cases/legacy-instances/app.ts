// With no feature flags: the launch template's name, the bastion's image and the type of a volume.
import { App, Aspects, Size, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';

export function build(app: App): void {
  const stack = new Stack(app, 'Machines');
  const vpc = new ec2.Vpc(stack, 'Vpc', { maxAzs: 2, natGateways: 0, subnetConfiguration: [{ name: 'open', subnetType: ec2.SubnetType.PUBLIC }] });
  new ec2.BastionHostLinux(stack, 'Bastion', { vpc, requireImdsv2: true });
  new ec2.Instance(stack, 'Open', { vpc, instanceType: new ec2.InstanceType('t3.nano'), machineImage: new ec2.AmazonLinuxImage(), associatePublicIpAddress: true });
  Aspects.of(stack).add(new ec2.InstanceRequireImdsv2Aspect({ suppressLaunchTemplateWarning: true, suppressWarnings: true }));
  new ec2.Volume(stack, 'Plain', { availabilityZone: 'eu-west-1a', size: Size.gibibytes(1) });
}
