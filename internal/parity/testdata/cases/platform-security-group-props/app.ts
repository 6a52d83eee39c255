// Every kind of port and peer, separate rules, imports, lookups, prefix lists, and groups that join a connection late.
import { App, CfnOutput, CfnParameter, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';

const importedVpc = (stack: Stack) => ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
  vpcId: 'vpc-0123456789abcdef0', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
  privateSubnetIds: ['subnet-0000000000000000a', 'subnet-0000000000000000b'], publicSubnetIds: ['subnet-0000000000000000c', 'subnet-0000000000000000d'],
});

export function build(app: App): void {
  const stack = new Stack(app, 'Groups', { env: { account: '111122223333', region: 'eu-west-1' } });
  const vpc = importedVpc(stack);
  const { Peer, Port } = ec2;
  const inline = new ec2.SecurityGroup(stack, 'Inline', { vpc, securityGroupName: 'inline', allowAllOutbound: false, allowAllIpv6Outbound: true });
  for (const port of [Port.ah(), Port.esp(), Port.allIcmp(), Port.allIcmpV6(), Port.allTcp(), Port.allUdp(), Port.icmpTypeAndCode(3, 4), Port.tcpRange(1, 2), Port.DNS_UDP,
    new Port({ protocol: ec2.Protocol.GRE, stringRepresentation: 'GRE' }), new Port({ protocol: ec2.Protocol.SCTP, fromPort: 0, toPort: 9, stringRepresentation: 'SCTP' })]) {
    inline.addIngressRule(Peer.ipv6('2001:db8::/32'), port);
  }
  inline.addIngressRule(Peer.securityGroupId('sg-12345678', '444455556666'), Port.SSH);
  inline.addEgressRule(Peer.securityGroupId('sg-12345678'), Port.SSH);
  inline.addEgressRule(Peer.anyIpv6(), Port.SSH);
  inline.connections.allowFrom(inline, Port.NFS);
  inline.addIngressRule(Peer.anyIpv4(), Port.tcp(new CfnParameter(stack, 'Port', { type: 'Number', default: 8443 }).valueAsNumber));

  const separate = new ec2.SecurityGroup(stack, 'Separate', { vpc, disableInlineRules: true, allowAllOutbound: false });
  separate.connections.allowToAnyIpv4(Port.HTTPS);
  separate.connections.allowFromAnyIpv4(Port.HTTP, 'web');
  new ec2.SecurityGroup(stack, 'Closed', { vpc, disableInlineRules: true, allowAllOutbound: false }).addEgressRule(Peer.anyIpv6(), Port.HTTPS);
  const offices = new ec2.PrefixList(stack, 'Offices', { entries: [{ cidr: '192.0.2.0/24', description: 'Leeds' }, { cidr: '198.51.100.0/24' }] });
  const six = new ec2.PrefixList(stack, 'Six', { addressFamily: ec2.AddressFamily.IP_V6, maxEntries: 5, prefixListName: 'six' });
  separate.connections.allowFrom(offices, Port.SSH);
  separate.connections.allowTo(six, Port.SSH);
  separate.connections.allowFrom(ec2.PrefixList.fromPrefixListId(stack, 'Given', 'pl-0123456789abcdef0'), Port.RDP);
  separate.connections.allowFrom(ec2.PrefixList.fromLookup(stack, 'Found', { prefixListName: 'edge', ownerId: 'AWS', addressFamily: ec2.AddressFamily.IP_V4 }), Port.HTTPS);
  new CfnOutput(stack, 'List', { value: [offices.prefixListArn, offices.prefixListName, offices.ownerId, inline.securityGroupVpcId].join(' ') });

  const fixed = ec2.SecurityGroup.fromSecurityGroupId(stack, 'Fixed', 'sg-0000000000000000a', { mutable: false, allowAllOutbound: false, allowAllIpv6Outbound: true });
  const server = new ec2.Connections({ securityGroups: [inline], defaultPort: Port.MSSQL });
  const client = new ec2.Connections({ securityGroups: [fixed], defaultPort: Port.LDAP, peer: Peer.ipv4('10.9.0.0/16') });
  server.allowDefaultPortFrom(client);
  server.allowToDefaultPort(client);
  client.addSecurityGroup(ec2.SecurityGroup.fromLookupById(stack, 'ById', 'sg-0000000000000000b'));
  server.addSecurityGroup(ec2.SecurityGroup.fromLookupByName(stack, 'ByName', 'shared', vpc));
  const cluster = new ec2.Connections({ securityGroups: [separate], defaultPort: Port.SMB });
  cluster.allowDefaultPortInternally();
  cluster.allowDefaultPortFromAnyIpv4();
  cluster.allowDefaultPortTo(fixed);
}
