// Subnets made by hand, routes, network ACLs, VPNs, endpoints and flow logs.
import * as cdk from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Parts');
  const vpc = new ec2.Vpc(stack, 'Vpc', {
    ipAddresses: ec2.IpAddresses.cidr('10.1.0.0/16'), maxAzs: 1, restrictDefaultSecurityGroup: false,
    subnetConfiguration: [{ name: 'web', subnetType: ec2.SubnetType.PUBLIC, cidrMask: 24 }, { name: 'data', subnetType: ec2.SubnetType.PRIVATE_ISOLATED, cidrMask: 24 }],
    vpnGateway: true, vpnGatewayAsn: 64600, vpnRoutePropagation: [{ subnetGroupName: 'data' }, { subnetGroupName: 'web' }, {}],
    vpnConnections: { Office: { ip: '192.0.2.1', asn: 65010, staticRoutes: ['192.168.10.0/24'], tunnelOptions: [
      { tunnelInsideCidr: '169.254.10.0/30', preSharedKeySecret: cdk.SecretValue.unsafePlainText('example.key') }] } },
    flowLogs: { Archive: {
      destination: ec2.FlowLogDestination.toS3(undefined, 'flows', { fileFormat: ec2.FlowLogFileFormat.PARQUET, hiveCompatiblePartitions: true, perHourPartition: true }),
      logFormat: [ec2.LogFormat.SRC_ADDR, ec2.LogFormat.field('reject-reason')], maxAggregationInterval: ec2.FlowLogMaxAggregationInterval.ONE_MINUTE,
    } },
  });
  const depot = new ec2.VpnConnection(stack, 'Depot', { vpc, ip: '192.0.2.2', asn: 65020, staticRoutes: ['192.168.20.0/24'], tunnelOptions: [{ tunnelInsideCidr: '169.254.11.0/30' }] });
  depot.metricTunnelDataIn().createAlarm(stack, 'Busy', { threshold: 1, evaluationPeriods: 1 });
  new ec2.VpnGateway(stack, 'Spare', { type: 'ipsec.1', amazonSideAsn: 64700 });

  const where = { vpcId: vpc.vpcId, availabilityZone: vpc.availabilityZones[0] };
  const pool = new ec2.CfnIPAMPool(stack, 'Pool', { addressFamily: 'ipv4', ipamScopeId: 'ipam-scope-0123456789abcdef0' });
  const front = new ec2.PublicSubnet(stack, 'Front', { ...where, cidrBlock: '10.1.10.0/24', mapPublicIpOnLaunch: true, ipv6CidrBlock: '2001:db8:0:1::/64', assignIpv6AddressOnCreation: true });
  front.addDefaultInternetRoute(vpc.internetGatewayId!, vpc.node.findChild('VPCGW'));
  const gateway = front.addNatGateway();
  const back = new ec2.PrivateSubnet(stack, 'Back', { ...where, ipv4IpamAllocation: { ipamPool: pool, netmaskLength: 26 } });
  back.addDefaultNatRoute(gateway.ref);
  back.addIpv6Nat64Route(gateway.ref);
  back.addRoute('Peer', { routerType: ec2.RouterType.VPC_PEERING_CONNECTION, routerId: 'pcx-0123456789abcdef0', destinationCidrBlock: '10.9.0.0/16' });
  back.addRoute('Hub', { routerType: ec2.RouterType.TRANSIT_GATEWAY, routerId: 'tgw-0123456789abcdef0', destinationIpv6CidrBlock: '2001:db8:1::/48', enablesInternetConnectivity: true });
  new cdk.CfnOutput(stack, 'BackRange', { value: back.ipv4CidrBlock });

  const acl = new ec2.NetworkAcl(stack, 'Acl', { vpc, networkAclName: 'data', subnetSelection: {} });
  acl.addEntry('Ping', { ruleNumber: 10, cidr: ec2.AclCidr.anyIpv6(), traffic: ec2.AclTraffic.icmpv6({ type: 128, code: 0 }), direction: ec2.TrafficDirection.INGRESS, ruleAction: ec2.Action.DENY });
  acl.addEntry('All', { ruleNumber: 20, cidr: ec2.AclCidr.anyIpv4(), traffic: ec2.AclTraffic.allTraffic() });
  new ec2.NetworkAclEntry(stack, 'Replies', { networkAcl: acl, ruleNumber: 30, cidr: ec2.AclCidr.ipv4('10.1.0.0/16'), traffic: ec2.AclTraffic.tcpPortRange(1024, 65535), direction: ec2.TrafficDirection.EGRESS, ruleAction: ec2.Action.ALLOW });
  const plain = new ec2.NetworkAcl(stack, 'Plain', { vpc });
  back.associateNetworkAcl('Own', plain);
  new ec2.SubnetNetworkAclAssociation(stack, 'FrontAcl', { networkAcl: plain, subnet: front });
  vpc.publicSubnets[0].associateNetworkAcl('Imported', ec2.NetworkAcl.fromNetworkAclId(stack, 'Theirs', 'acl-0123456789abcdef0'));

  const addresses = { ipAddressType: ec2.VpcEndpointIpAddressType.IPV4, dnsRecordIpType: ec2.VpcEndpointDnsRecordIpType.IPV4 };
  const tables = new ec2.GatewayVpcEndpoint(stack, 'Tables', { vpc, service: ec2.GatewayVpcEndpointAwsService.DYNAMODB, subnets: [{ subnets: [back] }], ...addresses });
  tables.addToPolicy(new cdk.aws_iam.PolicyStatement({ principals: [new cdk.aws_iam.AnyPrincipal()], actions: ['dynamodb:Query', 'dynamodb:GetItem'], resources: ['*'] }));
  vpc.addGatewayEndpoint('S3', { service: ec2.GatewayVpcEndpointAwsService.S3, ...addresses });
  const group = new ec2.SecurityGroup(stack, 'Group', { vpc });
  const options = {
    ...addresses, securityGroups: [group], open: false, privateDnsEnabled: true, serviceRegion: 'us-east-1', subnets: { subnetGroupName: 'web' },
    privateDnsOnlyForInboundResolverEndpoint: ec2.VpcEndpointPrivateDnsOnlyForInboundResolverEndpoint.ALL_RESOLVERS,
  };
  new ec2.InterfaceVpcEndpoint(stack, 'Objects', { vpc, service: ec2.InterfaceVpcEndpointAwsService.S3, ...options });
  vpc.addInterfaceEndpoint('Iam', { service: ec2.InterfaceVpcEndpointAwsService.IAM, ...options });
  vpc.addInterfaceEndpoint('Cassandra', { service: ec2.InterfaceVpcEndpointAwsService.KEYSPACES, subnets: { subnets: [ec2.Subnet.fromSubnetId(stack, 'Known', 'subnet-0123456789abcdef0')] } });
  vpc.addInterfaceEndpoint('Studio', { service: new ec2.InterfaceVpcEndpointAwsService('studio', 'aws.sagemaker', 8443, { global: true }) });
  ec2.InterfaceVpcEndpoint.fromInterfaceVpcEndpointAttributes(stack, 'Old', { vpcEndpointId: 'vpce-0123456789abcdef0', port: 8080, securityGroups: [group] })
    .connections.allowDefaultPortFrom(ec2.Peer.ipv4('10.9.0.0/16'));
  const service = new ec2.VpcEndpointService(stack, 'Offer', {
    vpcEndpointServiceLoadBalancers: [{ loadBalancerArn: 'arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/offer/0123456789abcdef' }],
    acceptanceRequired: false, allowedPrincipals: [new cdk.aws_iam.ArnPrincipal('arn:aws:iam::444455556666:root')], allowedRegions: ['eu-west-1'],
    contributorInsights: true, supportedIpAddressTypes: [ec2.IpAddressType.IPV4],
  });
  vpc.addInterfaceEndpoint('Own', { service: new ec2.InterfaceVpcEndpointService(service.vpcEndpointServiceName, 80) });

  const role = new cdk.aws_iam.Role(stack, 'Delivery', { assumedBy: new cdk.aws_iam.ServicePrincipal('vpc-flow-logs.amazonaws.com') });
  new ec2.FlowLog(stack, 'Accepted', {
    resourceType: ec2.FlowLogResourceType.fromSubnet(back), flowLogName: 'accepted', trafficType: ec2.FlowLogTrafficType.ACCEPT,
    destination: ec2.FlowLogDestination.toCloudWatchLogs(new cdk.aws_logs.LogGroup(stack, 'Logs'), role),
    logFormat: [ec2.LogFormat.ALL_DEFAULT_FIELDS], maxAggregationInterval: ec2.FlowLogMaxAggregationInterval.TEN_MINUTES,
  });
  const stream = new cdk.aws_kinesisfirehose.CfnDeliveryStream(stack, 'Stream');
  new ec2.FlowLog(stack, 'Hub', { resourceType: ec2.FlowLogResourceType.fromTransitGatewayId('tgw-0123456789abcdef0'), destination: ec2.FlowLogDestination.toFirehose(stream, role) });
  vpc.addFlowLog('Scratch', { destination: ec2.FlowLogDestination.toS3(new cdk.aws_s3.Bucket(stack, 'Scratch', { autoDeleteObjects: true, removalPolicy: cdk.RemovalPolicy.DESTROY })) });
}
