// Imported and looked-up VPCs, and ways to select their subnets.
import * as cdk from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Imports', { env: { account: '111122223333', region: 'eu-west-1' } });
  const show = (id: string, vpc: ec2.IVpc, selection: ec2.SubnetSelection) => new cdk.CfnOutput(stack, id, { value: cdk.Fn.join(',', vpc.selectSubnets(selection).subnetIds) });
  const ids = (kind: string, ...ns: number[]) => ns.map((n) => `${kind}-0000000${n}`);
  const ranges = (...ns: number[]) => ns.map((n) => `10.0.${n}.0/${n % 2 ? 24 : 25}`);
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Known', {
    vpcId: 'vpc-00000001', vpcCidrBlock: '10.0.0.0/16', region: 'eu-west-2', vpnGatewayId: 'vgw-00000001', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
    publicSubnetIds: ids('subnet', 1, 2), publicSubnetNames: ['web'], publicSubnetRouteTableIds: ids('rtb', 1, 1), publicSubnetIpv4CidrBlocks: ranges(1, 2),
    privateSubnetIds: ids('subnet', 3, 4, 5, 6), privateSubnetNames: ['apps', 'jobs'], privateSubnetRouteTableIds: ids('rtb', 3, 4, 5, 6), privateSubnetIpv4CidrBlocks: ranges(3, 4, 5, 6),
    isolatedSubnetIds: ids('subnet', 7, 8), isolatedSubnetNames: ['data'], isolatedSubnetRouteTableIds: ids('rtb', 7, 8), isolatedSubnetIpv4CidrBlocks: ranges(7, 8),
  });
  new cdk.CfnOutput(stack, 'KnownArn', { value: vpc.vpcArn });
  show('Group', vpc, { subnetGroupName: 'jobs' });
  show('Zone', vpc, { availabilityZones: ['eu-west-1b'] });
  show('OneEach', vpc, { onePerAz: true, subnetFilters: [ec2.SubnetFilter.byIds(ids('subnet', 4, 5, 6))] });
  show('Mask', vpc, { subnetFilters: [ec2.SubnetFilter.byCidrMask(25)] });
  show('Ranges', vpc, { subnetFilters: [ec2.SubnetFilter.byCidrRanges(['10.0.4.0/23', '10.0.3.0/25'])] });
  show('Address', vpc, { subnetFilters: [ec2.SubnetFilter.containsIpAddresses(['10.0.5.9', '10.0.6.200'])] });
  const other = ec2.Subnet.fromSubnetAttributes(stack, 'Other', { subnetId: 'subnet-00000009', availabilityZone: 'eu-west-1a', routeTableId: 'rtb-00000009', ipv4CidrBlock: '10.0.9.0/24' });
  show('Listed', vpc, { subnets: [other, ...vpc.publicSubnets], onePerAz: true, availabilityZones: ['eu-west-1a'] });
  vpc.addGatewayEndpoint('S3', { service: ec2.GatewayVpcEndpointAwsService.S3 });
  vpc.addVpnConnection('Office', { ip: '192.0.2.1' });
  vpc.addInterfaceEndpoint('Sqs', { service: ec2.InterfaceVpcEndpointAwsService.SQS, lookupSupportedAzs: true });
  new ec2.InterfaceVpcEndpoint(stack, 'Sns', { vpc, service: ec2.InterfaceVpcEndpointAwsService.SNS, lookupSupportedAzs: true });
  const old = ec2.VpnConnection.fromVpnConnectionAttributes(stack, 'Old', { vpnId: 'vpn-00000001', customerGatewayId: 'cgw-00000001', customerGatewayIp: '192.0.2.9', customerGatewayAsn: 65001 });
  old.metricTunnelState().createAlarm(stack, 'Down', { threshold: 1, evaluationPeriods: 1 });

  const list = new cdk.CfnParameter(stack, 'Subnets', { type: 'CommaDelimitedList', default: 'subnet-00000001,subnet-00000002' }).valueAsList;
  const late = ec2.Vpc.fromVpcAttributes(stack, 'Late', { vpcId: 'vpc-00000002', availabilityZones: cdk.Fn.getAzs(), privateSubnetIds: list });
  late.addInterfaceEndpoint('Kms', { service: ec2.InterfaceVpcEndpointAwsService.KMS, open: false });

  const found = ec2.Vpc.fromLookup(stack, 'Found', { vpcName: 'shared', region: 'eu-west-2', ownerAccountId: '444455556666' });
  new cdk.CfnOutput(stack, 'FoundFacts', { value: [found.vpcArn, found.vpcCidrBlock, ...found.availabilityZones].join(' ') });
  show('FoundDefault', found, {});
  found.enableVpnGateway({ type: 'ipsec.1', amazonSideAsn: 64600, vpnRoutePropagation: [{ subnetGroupName: 'edge' }] });
  show('TaggedDefault', ec2.Vpc.fromLookup(stack, 'Tagged', { vpcId: 'vpc-00000004', isDefault: false, tags: { team: 'shop' }, subnetGroupNameTag: 'group', returnVpnGateways: false }), {});
}
