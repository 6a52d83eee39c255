// Application load balancers with every prop, action, condition and kind of target.
import { App, CfnOutput, Duration, SecretValue, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import * as actions from 'aws-cdk-lib/aws-elasticloadbalancingv2-actions';
import * as targets from 'aws-cdk-lib/aws-elasticloadbalancingv2-targets';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as s3 from 'aws-cdk-lib/aws-s3';

const network = (stack: Stack) => ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
  vpcId: 'vpc-0123456789abcdef0', availabilityZones: ['us-east-1a', 'us-east-1b'],
  publicSubnetIds: ['subnet-0000000a', 'subnet-0000000b'], privateSubnetIds: ['subnet-0000000c', 'subnet-0000000d'],
});
const certificate = (n: number) => elbv2.ListenerCertificate.fromArn(`arn:aws:acm:us-east-1:111122223333:certificate/${n}`);
const { ListenerAction: Action, ListenerCondition: Condition } = elbv2;

export function build(app: App): void {
  const stack = new Stack(app, 'Web', { env: { region: 'us-east-1' } });
  const vpc = network(stack);
  const lb = new elbv2.ApplicationLoadBalancer(stack, 'Full', {
    vpc, internetFacing: true, loadBalancerName: 'full', deletionProtection: true, crossZoneEnabled: true, denyAllIgwTraffic: false, minimumCapacityUnit: 100,
    ipAddressType: elbv2.IpAddressType.DUAL_STACK, http2Enabled: false, idleTimeout: Duration.minutes(2), clientKeepAlive: Duration.hours(2), dropInvalidHeaderFields: true,
    desyncMitigationMode: elbv2.DesyncMitigationMode.STRICTEST, preserveHostHeader: true, xAmznTlsVersionAndCipherSuiteHeaders: true, preserveXffClientPort: true,
    xffHeaderProcessingMode: elbv2.XffHeaderProcessingMode.PRESERVE, wafFailOpen: true,
  });
  const logs = new s3.Bucket(stack, 'Logs');
  lb.logAccessLogs(logs, 'access');
  lb.logConnectionLogs(new s3.Bucket(stack, 'Connections'));
  lb.addRedirect();
  const store = new elbv2.TrustStore(stack, 'Store', { bucket: logs, key: 'ca.pem' });
  new elbv2.TrustStoreRevocation(stack, 'Revoked', {
    trustStore: new elbv2.TrustStore(stack, 'Named', { bucket: logs, key: 'ca.pem', version: 'v1', trustStoreName: 'named' }),
    revocationContents: [{ bucket: logs, key: 'a.crl', version: 'v2', revocationType: elbv2.RevocationType.CRL }, { bucket: logs, key: 'b.crl' }],
  });
  const blue = new elbv2.ApplicationTargetGroup(stack, 'Blue', {
    vpc, port: 8443, protocol: elbv2.ApplicationProtocol.HTTPS, protocolVersion: elbv2.ApplicationProtocolVersion.GRPC, targetGroupName: 'blue',
    targetType: elbv2.TargetType.IP, ipAddressType: elbv2.TargetGroupIpAddressType.IPV4, targets: [new targets.IpTarget('10.0.0.1'), new targets.IpTarget('10.9.0.1', 81, 'all')],
    deregistrationDelay: Duration.seconds(0), crossZoneEnabled: false, enableAnomalyMitigation: true,
    loadBalancingAlgorithmType: elbv2.TargetGroupLoadBalancingAlgorithmType.WEIGHTED_RANDOM, stickinessCookieDuration: Duration.hours(1), stickinessCookieName: 'session',
    targetGroupHealth: { dnsMinimumHealthyTargetCount: 3, dnsMinimumHealthyTargetPercentage: 50, routingMinimumHealthyTargetCount: 2, routingMinimumHealthyTargetPercentage: 20 },
    healthCheck: {
      enabled: true, protocol: elbv2.Protocol.HTTPS, port: '9000', path: '/a/b', interval: Duration.seconds(20), timeout: Duration.seconds(4),
      healthyThresholdCount: 3, unhealthyThresholdCount: 4, healthyGrpcCodes: '0-5',
    },
  });
  const green = new elbv2.ApplicationTargetGroup(stack, 'Green', { vpc, port: 80, slowStart: Duration.seconds(0), targets: [new targets.InstanceIdTarget('i-0123456789abcdef0', 8080)] });
  green.enableCookieStickiness(Duration.minutes(5));
  green.configureHealthCheck({ healthyHttpCodes: '200-299' });
  const secure = lb.addListener('Secure', {
    port: 443, certificates: [1, 2, 3].map(certificate), defaultAction: Action.fixedResponse(404, { contentType: 'text/plain', messageBody: 'none' }),
    mutualAuthentication: { mutualAuthenticationMode: elbv2.MutualAuthenticationMode.VERIFY, trustStore: store, ignoreClientCertificateExpiry: false, advertiseTrustStoreCaNames: true },
  });
  secure.setAttribute('routing.http.response.server.enabled', 'false');
  secure.addCertificates('More', [certificate(4)]);
  new elbv2.ApplicationListenerCertificate(stack, 'Extra', { listener: secure, certificates: [certificate(5)] });
  secure.addTargetGroups('Both', { priority: 1, conditions: [Condition.hostHeaders(['a.example.com']), Condition.pathPatterns(['/a', '/b'])], targetGroups: [blue, green] });
  secure.addAction('Split', {
    priority: 2, removeSuffix: true, conditions: [Condition.httpHeader('X-A', ['1']), Condition.httpRequestMethods(['GET'])],
    action: Action.weightedForward([{ targetGroup: blue, weight: 0 }, { targetGroup: green }], { stickinessDuration: Duration.hours(1) }),
  });
  secure.addAction('Moved', {
    priority: 3, conditions: [Condition.sourceIps(['10.0.0.0/8']), Condition.queryStrings([{ key: 'k', value: 'v' }, { value: 'w' }])],
    action: Action.redirect({ host: 'b.example.com', path: '/#{path}', query: 'q=1' }),
  });
  const oidc = () => Action.authenticateOidc({
    issuer: 'https://id.example.com', authorizationEndpoint: 'https://id.example.com/a', tokenEndpoint: 'https://id.example.com/t', userInfoEndpoint: 'https://id.example.com/u',
    clientId: 'web', clientSecret: SecretValue.secretsManager('oidc'), authenticationRequestExtraParams: { prompt: 'login' }, allowHttpsOutbound: true,
    onUnauthenticatedRequest: elbv2.UnauthenticatedAction.DENY, scope: 'email', sessionCookieName: 'id', sessionTimeout: Duration.days(1), next: Action.forward([green]),
  });
  const rule = new elbv2.ApplicationListenerRule(stack, 'SignIn', { listener: secure, priority: 4, action: oidc(), conditions: [Condition.hostHeadersRegex(['^a'])] });
  rule.addCondition(Condition.pathPatternsRegex(['^/b']));
  new elbv2.ApplicationListenerRule(stack, 'Plain', { listener: secure, priority: 5, targetGroups: [green], conditions: [Condition.httpHeaderRegex('X-B', ['^c'])] });
  secure.addAction('Token', {
    priority: 6, conditions: [Condition.pathPatterns(['/api'])],
    action: Action.authenticateJwt({ issuer: 'https://id.example.com', jwksEndpoint: 'https://id.example.com/k', next: Action.forward([green], { stickinessDuration: Duration.hours(2) }) }),
  });
  const userPool = cognito.UserPool.fromUserPoolId(stack, 'Pool', 'us-east-1_abc');
  const pool = { userPool, userPoolClient: cognito.UserPoolClient.fromUserPoolClientId(stack, 'Client', 'client'), userPoolDomain: cognito.UserPoolDomain.fromDomainName(stack, 'Domain', 'shop') };
  secure.addAction('Pool', {
    priority: 7, conditions: [Condition.pathPatterns(['/me'])],
    action: new actions.AuthenticateCognitoAction({
      ...pool, next: Action.forward([green]), allowHttpsOutbound: false, authenticationRequestExtraParams: { prompt: 'login' },
      onUnauthenticatedRequest: elbv2.UnauthenticatedAction.ALLOW, scope: 'email', sessionCookieName: 'pool', sessionTimeout: Duration.hours(1),
    }),
  });
  secure.addTargets('Slow', {
    priority: 8, conditions: [Condition.pathPatterns(['/slow'])], targets: [new targets.IpTarget('10.0.0.2')], protocol: elbv2.ApplicationProtocol.HTTP, port: 3000,
    protocolVersion: elbv2.ApplicationProtocolVersion.HTTP2, targetGroupName: 'slow', healthCheck: { path: '/up' }, deregistrationDelay: Duration.seconds(30), slowStart: Duration.minutes(1),
    stickinessCookieDuration: Duration.days(1), stickinessCookieName: 'c', loadBalancingAlgorithmType: elbv2.TargetGroupLoadBalancingAlgorithmType.ROUND_ROBIN, enableAnomalyMitigation: false,
  });
  lb.addListener('Oidc', { port: 8443, certificates: [certificate(1)], sslPolicy: elbv2.SslPolicy.RECOMMENDED_TLS, open: false, defaultAction: oidc() });

  const inner = new elbv2.ApplicationLoadBalancer(stack, 'Inner', {
    vpc, vpcSubnets: { subnetType: ec2.SubnetType.PUBLIC }, securityGroup: new ec2.SecurityGroup(stack, 'Own', { vpc, allowAllOutbound: false }),
    http2Enabled: true, dropInvalidHeaderFields: false, preserveHostHeader: false, xAmznTlsVersionAndCipherSuiteHeaders: false, preserveXffClientPort: false, wafFailOpen: false,
  });
  inner.addSecurityGroup(new ec2.SecurityGroup(stack, 'Second', { vpc }));
  inner.addRedirect({ sourceProtocol: elbv2.ApplicationProtocol.HTTP, sourcePort: 81, targetProtocol: elbv2.ApplicationProtocol.HTTP, targetPort: 80, open: false });
  const fn = new lambda.Function(stack, 'Fn', { runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });
  inner.addListener('Fn', { protocol: elbv2.ApplicationProtocol.HTTP }).addTargets('Fn', { targets: [new targets.LambdaTarget(fn)], healthCheck: { enabled: true } });
  const multi = new elbv2.ApplicationTargetGroup(stack, 'Multi', { targetType: elbv2.TargetType.LAMBDA, targets: [new targets.LambdaTarget(fn)], multiValueHeadersEnabled: true });
  new elbv2.ApplicationTargetGroup(stack, 'NoFunction', { targetType: elbv2.TargetType.LAMBDA });
  new elbv2.ApplicationListener(stack, 'Apart', {
    loadBalancer: inner, port: 8080, protocol: elbv2.ApplicationProtocol.HTTP, open: true, defaultTargetGroups: [multi],
  });
  new elbv2.ApplicationListener(stack, 'Members', {
    loadBalancer: inner, port: 443, certificates: [certificate(1)], sslPolicy: elbv2.SslPolicy.TLS13_RES,
    mutualAuthentication: { mutualAuthenticationMode: elbv2.MutualAuthenticationMode.PASS_THROUGH },
    defaultAction: new actions.AuthenticateCognitoAction({ ...pool, sessionTimeout: Duration.hours(1), next: Action.fixedResponse(200) }),
  });

  lb.metrics.httpCodeElb(elbv2.HttpCodeElb.ELB_5XX_COUNT).createAlarm(stack, 'Errors', { threshold: 1, evaluationPeriods: 1 });
  blue.metrics.unhealthyHostCount().createAlarm(stack, 'Sick', { threshold: 1, evaluationPeriods: 1 });
  new CfnOutput(stack, 'Facts', { value: [lb.loadBalancerDnsName, lb.loadBalancerName, lb.loadBalancerCanonicalHostedZoneId, blue.targetGroupName, rule.listenerRuleArn, store.trustStoreArn, store.status].join(' ') });
}
