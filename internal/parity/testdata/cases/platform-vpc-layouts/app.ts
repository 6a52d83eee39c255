// Dual stack, IPAM, reserved zones, and each kind of NAT provider.
import * as cdk from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';

export function build(app: cdk.App): void {
  const { PUBLIC, PRIVATE_WITH_EGRESS, PRIVATE_ISOLATED } = ec2.SubnetType;
  const dual = new cdk.Stack(app, 'Dual');
  const vpc = new ec2.Vpc(dual, 'Vpc', {
    ipProtocol: ec2.IpProtocol.DUAL_STACK, ipv6Addresses: ec2.Ipv6Addresses.amazonProvided(), reservedAzs: 1, natGateways: 1,
    natGatewaySubnets: { subnetGroupName: 'nat' }, defaultInstanceTenancy: ec2.DefaultInstanceTenancy.DEDICATED,
    natGatewayProvider: ec2.NatProvider.gateway({ eipAllocationIds: ['eipalloc-0123456789abcdef0'], maxDrainDuration: cdk.Duration.minutes(2) }),
    subnetConfiguration: [
      { name: 'web', subnetType: PUBLIC, ipv6AssignAddressOnCreation: false },
      { name: 'spare', subnetType: PRIVATE_ISOLATED, reserved: true },
      { name: 'nat', subnetType: PUBLIC, cidrMask: 28, mapPublicIpOnLaunch: true },
      { name: 'apps', subnetType: PRIVATE_WITH_EGRESS, cidrMask: 22 },
    ],
  });
  new cdk.CfnWaitConditionHandle(dual, 'Online').node.addDependency(vpc.selectSubnets({ onePerAz: true, subnetType: PUBLIC }).internetConnectivityEstablished);
  new ec2.Vpc(dual, 'Closed', { maxAzs: 1, ipProtocol: ec2.IpProtocol.DUAL_STACK, natGateways: 0, createInternetGateway: false, enableDnsHostnames: false, enableDnsSupport: false });

  new ec2.Vpc(new cdk.Stack(app, 'Ipam'), 'Vpc', {
    ipAddresses: ec2.IpAddresses.awsIpamAllocation({ ipv4IpamPoolId: 'ipam-pool-0123456789abcdef0', ipv4NetmaskLength: 16, defaultSubnetIpv4NetmaskLength: 19 }),
    restrictDefaultSecurityGroup: false, availabilityZones: ['eu-west-1a', 'eu-west-1c'],
    subnetConfiguration: [{ name: 'a', subnetType: PRIVATE_ISOLATED, cidrMask: 27 }, { name: 'b', subnetType: PRIVATE_ISOLATED }, { name: 'c', subnetType: PRIVATE_ISOLATED, cidrMask: 26 }],
  });

  const nat = new cdk.Stack(app, 'Nat');
  const small = { maxAzs: 1, restrictDefaultSecurityGroup: false };
  const regional = (id: string, props: ec2.RegionalNatGatewayProviderProps) => new ec2.Vpc(nat, id, {
    ...small, natGatewayProvider: ec2.NatProvider.regionalGateway(props), subnetConfiguration: [{ name: 'apps', subnetType: PRIVATE_WITH_EGRESS }],
  });
  regional('ById', { allocationId: 'eipalloc-0123456789abcdef1', maxDrainDuration: cdk.Duration.seconds(30) });
  regional('ByEip', { eip: new ec2.CfnEIP(nat, 'Eip') });
  regional('ByZone', { availabilityZoneAddresses: [
    { allocationIds: ['eipalloc-0123456789abcdef2'], availabilityZone: 'us-east-1a' }, { allocationIds: ['eipalloc-0123456789abcdef3'], availabilityZoneId: 'use1-az2' }] });
  const cheap = ec2.NatProvider.instanceV2({ instanceType: new ec2.InstanceType('t4g.nano'), defaultAllowedTraffic: ec2.NatTrafficDirection.OUTBOUND_ONLY });
  const behind = new ec2.Vpc(nat, 'Cheap', { ...small, natGatewayProvider: cheap });
  cheap.connections.allowFrom(ec2.Peer.ipv4(behind.vpcCidrBlock), ec2.Port.HTTPS);
  new ec2.Vpc(nat, 'Own', { ...small, natGatewayProvider: ec2.NatProvider.instanceV2({
    instanceType: new ec2.InstanceType('t3.nano'), machineImage: ec2.MachineImage.latestAmazonLinux2(), userData: ec2.UserData.custom('#!/bin/sh'),
    keyPair: ec2.KeyPair.fromKeyPairName(nat, 'Key', 'ops'), associatePublicIpAddress: true, creditSpecification: ec2.CpuCredits.STANDARD,
  }) });
}
