// Instances with every prop, key pairs, placement groups, block devices, volumes and bastion hosts.
import { App, CfnOutput, Duration, RemovalPolicy, Size, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';

const importedVpc = (stack: Stack) => ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
  vpcId: 'vpc-0123456789abcdef0', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
  privateSubnetIds: ['subnet-0000000000000000a', 'subnet-0000000000000000b'], publicSubnetIds: ['subnet-0000000000000000c', 'subnet-0000000000000000d'],
});

export function build(app: App): void {
  const stack = new Stack(app, 'Machines');
  const vpc = importedVpc(stack);
  const base = { vpc, instanceType: ec2.InstanceType.of(ec2.InstanceClass.BURSTABLE3, ec2.InstanceSize.MICRO), machineImage: ec2.MachineImage.latestAmazonLinux2023() };
  const key = new kms.Key(stack, 'Key');
  const keyPair = new ec2.KeyPair(stack, 'Pair', { keyPairName: 'pair', type: ec2.KeyPairType.ED25519, format: ec2.KeyPairFormat.PPK });
  const plainPair = new ec2.KeyPair(stack, 'PlainPair');
  new ec2.KeyPair(stack, 'Brought', { publicKeyMaterial: 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA' });
  new ec2.PlacementGroup(stack, 'Cluster');
  new ec2.PlacementGroup(stack, 'Parts', { partitions: 3 });
  const placementGroup = new ec2.PlacementGroup(stack, 'Spread', { strategy: ec2.PlacementGroupStrategy.SPREAD, spreadLevel: ec2.PlacementGroupSpreadLevel.RACK });
  const full = new ec2.Instance(stack, 'Full', {
    ...base, keyPair, placementGroup, allowAllOutbound: false, allowAllIpv6Outbound: true, availabilityZone: 'eu-west-1b', creditSpecification: ec2.CpuCredits.STANDARD,
    detailedMonitoring: true, disableApiTermination: false, ebsOptimized: true, enclaveEnabled: false, hibernationEnabled: true,
    httpEndpoint: true, httpProtocolIpv6: false, httpPutResponseHopLimit: 2, httpTokens: ec2.HttpTokens.REQUIRED, instanceMetadataTags: true,
    instanceInitiatedShutdownBehavior: ec2.InstanceInitiatedShutdownBehavior.TERMINATE, instanceName: 'full', ipv6AddressCount: 1, privateIpAddress: '10.0.0.9',
    propagateTagsToVolumeOnCreation: true, resourceSignalTimeout: Duration.minutes(10), sourceDestCheck: false, ssmSessionPermissions: true, userDataCausesReplacement: true,
    blockDevices: [
      { deviceName: '/dev/xvda', volume: ec2.BlockDeviceVolume.ebs(20, { encrypted: true, kmsKey: key, deleteOnTermination: false, iops: 3000, volumeType: ec2.EbsDeviceVolumeType.GP3 }) },
      { deviceName: '/dev/xvdb', volume: ec2.BlockDeviceVolume.ebsFromSnapshot('snap-0123456789abcdef0', { volumeSize: 30, volumeType: ec2.EbsDeviceVolumeType.IO1, iops: 100, deleteOnTermination: true }) },
      { deviceName: '/dev/xvdc', volume: ec2.BlockDeviceVolume.ephemeral(0), mappingEnabled: false },
      { deviceName: '/dev/xvdd', volume: ec2.BlockDeviceVolume.ebs(8), mappingEnabled: true },
    ],
  });
  full.addUserData('echo ' + key.keyArn);
  full.userData.addSignalOnExitCommand(full);
  plainPair.privateKey.grantRead(full);
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ec2.amazonaws.com') });
  const securityGroup = new ec2.SecurityGroup(stack, 'Group', { vpc });
  const open = new ec2.Instance(stack, 'Open', {
    ...base, role, securityGroup, associatePublicIpAddress: true, privateIpAddress: '10.0.1.9', vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC }, requireImdsv2: true,
    userData: ec2.UserData.custom('#cloud-config'), keyPair: ec2.KeyPair.fromKeyPairAttributes(stack, 'Old', { keyPairName: 'old', type: ec2.KeyPairType.RSA }),
  });
  open.addSecurityGroup(new ec2.SecurityGroup(stack, 'More', { vpc }));
  open.addToRolePolicy(new iam.PolicyStatement({ actions: ['ec2:DescribeTags'], resources: ['*'] }));
  full.connections.allowTo(open, ec2.Port.SSH);
  const profiled = new ec2.Instance(stack, 'Profiled', {
    ...base, instanceProfile: new iam.InstanceProfile(stack, 'Profile', { role }), httpTokens: ec2.HttpTokens.OPTIONAL, enclaveEnabled: true,
    placementGroup: ec2.PlacementGroup.fromPlacementGroupName(stack, 'Placed', 'placed'),
  });
  profiled.addSecurityGroup(securityGroup);

  new ec2.BastionHostLinux(stack, 'Bastion', { vpc }).allowSshAccessFrom(ec2.Peer.ipv4('192.0.2.0/24'));
  new ec2.BastionHostLinux(stack, 'Arm', {
    vpc, securityGroup, instanceType: new ec2.InstanceType('t4g.nano'), instanceName: 'arm', availabilityZone: 'eu-west-1b', subnetSelection: { subnetType: ec2.SubnetType.PUBLIC },
    requireImdsv2: true, userDataCausesReplacement: true, blockDevices: [{ deviceName: '/dev/xvda', volume: ec2.BlockDeviceVolume.ebs(10) }],
  });
  new ec2.BastionHostLinux(stack, 'Older', { vpc, securityGroup, machineImage: ec2.MachineImage.latestAmazonLinux2() });

  const data = new ec2.Volume(stack, 'Data', {
    availabilityZone: 'eu-west-1a', size: Size.gibibytes(100), encrypted: true, encryptionKey: key, volumeName: 'data', autoEnableIo: true,
    volumeType: ec2.EbsDeviceVolumeType.IO2, iops: 1000, enableMultiAttach: true, removalPolicy: RemovalPolicy.SNAPSHOT,
  });
  const restored = new ec2.Volume(stack, 'Restored', {
    availabilityZone: 'eu-west-1a', snapshotId: 'snap-0123456789abcdef0', volumeType: ec2.EbsDeviceVolumeType.GP3, encrypted: true, encryptionKey: new kms.Key(stack, 'Second'), throughput: 200, volumeInitializationRate: Size.mebibytes(150),
  });
  const plain = new ec2.Volume(stack, 'Plain', { availabilityZone: 'eu-west-1a', size: Size.gibibytes(1) });
  data.grantAttachVolume(role, [full]);
  restored.grantDetachVolume(role);
  plain.grantAttachVolumeByResourceTag(role, [open]);
  plain.grantDetachVolumeByResourceTag(role, [open, profiled], 'mine');
  ec2.Volume.fromVolumeAttributes(stack, 'Kept', { volumeId: 'vol-0123456789abcdef0', availabilityZone: 'eu-west-1a', encryptionKey: key }).grantAttachVolume(full);
  new CfnOutput(stack, 'Facts', { value: [full.instanceId, full.instanceAvailabilityZone, full.instancePrivateDnsName, full.instancePrivateIp, open.instancePublicDnsName, open.instancePublicIp,
    keyPair.keyPairId, keyPair.keyPairFingerprint, plainPair.keyPairName].join(' ') });
}
