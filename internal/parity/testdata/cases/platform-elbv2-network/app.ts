// Network load balancers with every prop, and the API Gateway links to load balancers.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as apigateway from 'aws-cdk-lib/aws-apigateway';
import * as apigatewayv2 from 'aws-cdk-lib/aws-apigatewayv2';
import * as integrations from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import * as targets from 'aws-cdk-lib/aws-elasticloadbalancingv2-targets';
import * as s3 from 'aws-cdk-lib/aws-s3';

const network = (stack: Stack) => ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
  vpcId: 'vpc-0123456789abcdef0', availabilityZones: ['us-east-1a', 'us-east-1b'],
  publicSubnetIds: ['subnet-0000000a', 'subnet-0000000b'], privateSubnetIds: ['subnet-0000000c', 'subnet-0000000d'],
});
const certificate = (n: number) => elbv2.ListenerCertificate.fromArn(`arn:aws:acm:us-east-1:111122223333:certificate/${n}`);

export function build(app: App): void {
  const stack = new Stack(app, 'Flows', { env: { region: 'us-east-1' } });
  const vpc = network(stack);
  const group = new ec2.SecurityGroup(stack, 'Own', { vpc });
  const lb = new elbv2.NetworkLoadBalancer(stack, 'Full', {
    vpc, internetFacing: true, loadBalancerName: 'flows', deletionProtection: true, crossZoneEnabled: false, denyAllIgwTraffic: true, minimumCapacityUnit: 5500,
    ipAddressType: elbv2.IpAddressType.DUAL_STACK, enablePrefixForIpv6SourceNat: true, enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: false, securityGroups: [group],
    clientRoutingPolicy: elbv2.ClientRoutingPolicy.AVAILABILITY_ZONE_AFFINITY, zonalShift: false,
    subnetMappings: [
      { subnet: vpc.publicSubnets[0], allocationId: 'eipalloc-0123456789abcdef0', ipv6Address: '2001:db8::1', sourceNatIpv6Prefix: elbv2.SourceNatIpv6Prefix.autoAssigned() },
      { subnet: vpc.publicSubnets[1], sourceNatIpv6Prefix: elbv2.SourceNatIpv6Prefix.fromIpv6Prefix('2001:db8:1::/80') },
    ],
  });
  lb.logAccessLogs(new s3.Bucket(stack, 'Logs'), 'flows');
  const blue = new elbv2.NetworkTargetGroup(stack, 'Blue', {
    vpc, port: 80, protocol: elbv2.Protocol.TCP, targetGroupName: 'flows-blue', targetType: elbv2.TargetType.IP, ipAddressType: elbv2.TargetGroupIpAddressType.IPV4,
    targets: [new targets.IpTarget('10.0.0.1')], connectionTermination: true, preserveClientIp: false, proxyProtocolV2: false, crossZoneEnabled: true,
    deregistrationDelay: Duration.seconds(10), healthCheck: { protocol: elbv2.Protocol.TCP }, targetGroupHealth: { dnsMinimumHealthyTargetCount: 0, dnsMinimumHealthyTargetPercentage: 0, routingMinimumHealthyTargetPercentage: 0 },
  });
  const green = new elbv2.NetworkTargetGroup(stack, 'Green', { vpc, port: 80, targets: [new targets.InstanceIdTarget('i-0123456789abcdef0')] });
  lb.addListener('Tls', { port: 443, certificates: [1, 2].map(certificate), alpnPolicy: elbv2.AlpnPolicy.HTTP2_PREFERRED }).addTargets('Tls', {
    port: 8443, targets: [new targets.IpTarget('10.0.0.2')], targetGroupName: 'tls', healthCheck: { interval: Duration.seconds(10) },
    deregistrationDelay: Duration.seconds(5), preserveClientIp: true, proxyProtocolV2: true,
  });
  lb.addListener('Udp', { port: 53, protocol: elbv2.Protocol.UDP }).addTargets('Udp', { port: 53, protocol: elbv2.Protocol.TCP_UDP, targets: [new targets.IpTarget('10.0.0.3')] });
  lb.addListener('Tcp', { port: 80, tcpIdleTimeout: Duration.minutes(2), defaultTargetGroups: [blue] });
  lb.addListener('Split', { port: 81 }).addAction('Split', {
    action: elbv2.NetworkListenerAction.weightedForward([{ targetGroup: blue, weight: 3 }, { targetGroup: green }], { stickinessDuration: Duration.hours(1) }),
  });
  new elbv2.NetworkListener(stack, 'Apart', {
    loadBalancer: lb, port: 444, protocol: elbv2.Protocol.TLS, certificates: [certificate(1)], sslPolicy: elbv2.SslPolicy.TLS13_13, alpnPolicy: elbv2.AlpnPolicy.NONE,
    tcpIdleTimeout: Duration.minutes(3), defaultAction: elbv2.NetworkListenerAction.forward([blue, green]),
  });
  new elbv2.NetworkListener(stack, 'Plain', { loadBalancer: lb, port: 82, defaultTargetGroups: [green] });
  new elbv2.NetworkLoadBalancer(stack, 'Bare', { vpc, disableSecurityGroups: true, subnetMappings: [{ subnet: vpc.privateSubnets[0], privateIpv4Address: '10.0.0.9' }] });

  new elbv2.NetworkLoadBalancer(stack, 'NoGroups', { vpc, securityGroups: [] });

  const web = new elbv2.ApplicationLoadBalancer(stack, 'Web', { vpc }).addListener('Http', { port: 80, defaultAction: elbv2.ListenerAction.fixedResponse(200) });
  const inner = new elbv2.NetworkLoadBalancer(stack, 'Inner', { vpc, vpcSubnets: { subnetType: ec2.SubnetType.PRIVATE_WITH_EGRESS } });
  inner.connections.allowFromAnyIpv4(ec2.Port.tcp(80));
  const front = inner.addListener('Front', { port: 80 });
  front.addTargets('Web', { port: 80, targets: [new targets.AlbListenerTarget(web)] });
  new elbv2.NetworkTargetGroup(stack, 'ByArn', { vpc, port: 80, targets: [new targets.AlbArnTarget(web.loadBalancer.loadBalancerArn, 80)] });
  lb.metrics.activeFlowCount().createAlarm(stack, 'Busy', { threshold: 1, evaluationPeriods: 1 });
  blue.metrics.unHealthyHostCount().createAlarm(stack, 'Sick', { threshold: 1, evaluationPeriods: 1 });

  const rest = new apigateway.RestApi(stack, 'Rest', { endpointConfiguration: {
    types: [apigateway.EndpointType.PRIVATE],
    vpcEndpoints: [ec2.InterfaceVpcEndpoint.fromInterfaceVpcEndpointAttributes(stack, 'Door', { vpcEndpointId: 'vpce-0123456789abcdef0', port: 443 })],
  } });
  const link = new apigateway.VpcLink(stack, 'Link', { targets: [inner] });
  const named = new apigateway.VpcLink(stack, 'Named', { vpcLinkName: 'named', description: 'to the flows' });
  named.addTargets(lb);
  rest.root.addMethod('GET', new apigateway.Integration({ type: apigateway.IntegrationType.HTTP_PROXY, integrationHttpMethod: 'ANY', options: { vpcLink: link, connectionType: apigateway.ConnectionType.VPC_LINK } }));
  rest.root.addMethod('PUT', new apigateway.HttpIntegration('http://example.com', {
    options: { vpcLink: apigateway.VpcLink.fromVpcLinkId(stack, 'Known', 'abc123'), timeout: Duration.seconds(5) },
  }));

  const http = new apigatewayv2.HttpApi(stack, 'Http', { defaultIntegration: new integrations.HttpAlbIntegration('Web', web) });
  http.addRoutes({ path: '/a', integration: new integrations.HttpNlbIntegration('Front', front) });
  const own = new apigatewayv2.VpcLink(stack, 'OwnLink', { vpc, vpcLinkName: 'own', subnets: { subnetType: ec2.SubnetType.PUBLIC }, securityGroups: [group] });
  const options = {
    method: apigatewayv2.HttpMethod.GET, secureServerName: 'example.com', timeout: Duration.seconds(5),
    parameterMapping: new apigatewayv2.ParameterMapping().removeHeader('x-a'),
  };
  http.addRoutes({ path: '/b', integration: new integrations.HttpAlbIntegration('Web', web, { ...options, vpcLink: own }) });
  const known = apigatewayv2.VpcLink.fromVpcLinkAttributes(stack, 'KnownLink', { vpc, vpcLinkId: 'def456' });
  http.addRoutes({ path: '/c', integration: new integrations.HttpNlbIntegration('Front', front, { ...options, vpcLink: known }) });
}
