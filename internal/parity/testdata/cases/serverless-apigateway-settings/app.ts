// Settings of APIs and stages, keys, usage plans, domain names and metrics.
import { App, CfnOutput, Duration, RemovalPolicy, Size, Stack } from 'aws-cdk-lib';
import * as apigw from 'aws-cdk-lib/aws-apigateway';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as firehose from 'aws-cdk-lib/aws-kinesisfirehose';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Settings');
  const certificate = acm.Certificate.fromCertificateArn(stack, 'Cert', 'arn:aws:acm:us-east-1:111122223333:certificate/abc');
  const endpoint = ec2.InterfaceVpcEndpoint.fromInterfaceVpcEndpointAttributes(stack, 'Endpoint', { vpcEndpointId: 'vpce-1', port: 443 });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.AccountRootPrincipal() });
  const stream = new firehose.CfnDeliveryStream(stack, 'Stream', { deliveryStreamName: 'amazon-apigateway-logs' });
  const api = new apigw.RestApi(stack, 'Api', {
    description: 'All settings', apiKeySourceType: apigw.ApiKeySourceType.HEADER, binaryMediaTypes: ['image/png', '*/*'], cloneFrom: apigw.RestApi.fromRestApiId(stack, 'Source', 'abc123'),
    minCompressionSize: Size.kibibytes(1), cloudWatchRole: true, cloudWatchRoleRemovalPolicy: RemovalPolicy.DESTROY, disableExecuteApiEndpoint: false, endpointExportName: 'url', failOnWarnings: true,
    parameters: { ignore: 'documentation', basepath: 'split' }, retainDeployments: true,
    policy: new iam.PolicyDocument({ statements: [new iam.PolicyStatement({ actions: ['execute-api:Invoke'], resources: ['execute-api:/*'], principals: [new iam.AnyPrincipal()] })] }),
    domainName: { domainName: 'api.example.com', certificate, basePath: 'v1' },
    deployOptions: {
      accessLogDestination: new apigw.FirehoseLogDestination(stream), accessLogFormat: apigw.AccessLogFormat.custom(apigw.AccessLogField.contextRequestId() + ' ' + apigw.AccessLogField.contextAuthorizerClaims('sub')),
      cacheClusterSize: '1.6', clientCertificateId: 'cc', description: 'live', documentationVersion: 'd1', tracingEnabled: false, variables: { z: '1', a: '2' },
      cacheDataEncrypted: true, cacheTtl: Duration.minutes(1), cachingEnabled: true, dataTraceEnabled: true, metricsEnabled: true,
      methodOptions: { '/z/{id}/GET': { throttlingBurstLimit: 0, throttlingRateLimit: 1.5, loggingLevel: apigw.MethodLoggingLevel.INFO }, '//GET': { cachingEnabled: false, cacheDataEncrypted: false, cacheTtl: Duration.seconds(0), dataTraceEnabled: true, metricsEnabled: false }, '/a/*/*': {} },
    },
  });
  const get = api.root.addResource('z').addMethod('GET');
  const root = api.root.addMethod('GET');
  api.addToResourcePolicy(new iam.PolicyStatement({ effect: iam.Effect.DENY, actions: ['execute-api:Invoke'], resources: ['execute-api:/prod/*'], principals: [new iam.AccountPrincipal('444455556666')] }));

  const inner = new apigw.RestApi(stack, 'Private', { deploy: false, endpointConfiguration: { types: [apigw.EndpointType.PRIVATE], ipAddressType: apigw.IpAddressType.DUAL_STACK, vpcEndpoints: [endpoint] } });
  const any = inner.root.addMethod('ANY');
  inner.grantInvokeFromVpcEndpointsOnly([endpoint]);
  const deployment = new apigw.Deployment(stack, 'Deployment', { api: inner });
  inner.root.addResource('late').addMethod('GET');
  const stage = new apigw.Stage(stack, 'Beta', { deployment, stageName: 'beta', cacheClusterEnabled: true, metricsEnabled: false });
  any.grantExecute(role);
  new apigw.Stage(stack, 'Second', { deployment: api.latestDeployment!, stageName: 'second' });

  const key = new apigw.ApiKey(stack, 'Key', { apiKeyName: 'key', description: 'd', value: 'abcdefghijklmnopqrstuvwxyz', customerId: 'c', enabled: false, generateDistinctId: true, stages: [stage, apigw.Stage.fromStageAttributes(stack, 'OldStage', { restApi: api, stageName: 'old' })] });
  key.grantRead(role);
  const old = apigw.ApiKey.fromApiKeyId(stack, 'OldKey', 'k1');
  (old as apigw.ApiKey).grantWrite(role);
  const limited = new apigw.RateLimitedApiKey(stack, 'Limited', { apiKeyName: 'limited', description: 'l', value: 'zyxwvutsrqponmlkjihgfedcba', customerId: 'c', enabled: true, generateDistinctId: false, stages: [stage], apiStages: [{ stage }], quota: { limit: 5, period: apigw.Period.WEEK }, throttle: { rateLimit: 1 } });
  limited.grantReadWrite(role);
  const plan = new apigw.UsagePlan(stack, 'Plan', { name: 'plan', description: 'p', quota: { limit: 10, offset: 0, period: apigw.Period.MONTH }, throttle: { burstLimit: 2, rateLimit: 0.5 } });
  plan.addApiStage({ api, stage: api.deploymentStage, throttle: [{ method: get, throttle: { rateLimit: 1, burstLimit: 2 } }, { method: root, throttle: { rateLimit: 3 } }] });
  plan.addApiKey(key, { overrideLogicalId: 'Kept' });
  plan.addApiKey(old);
  plan.addApiKey(limited);
  apigw.UsagePlan.fromUsagePlanId(stack, 'OldPlan', 'p1').addApiKey(stage.addApiKey('StageKey', { apiKeyName: 'sk', description: 's', value: 'aaaaaaaaaaaaaaaaaaaaaaaa' }));

  const edge = new apigw.DomainName(stack, 'Edge', { domainName: 'edge.example.com', certificate, endpointType: apigw.EndpointType.EDGE, securityPolicy: apigw.SecurityPolicy.TLS_1_2, mapping: api, basePath: 'e' });
  edge.addBasePathMapping(inner, { basePath: 'loose', attachToStage: false });
  edge.addBasePathMapping(inner, { basePath: 'beta', stage });
  const mutual = new apigw.DomainName(stack, 'Mutual', { domainName: 'm.example.com', certificate, mtls: { bucket: s3.Bucket.fromBucketName(stack, 'Trust', 'trust'), key: 'ca.pem', version: '1' }, mapping: api, basePath: 'a/b' });
  mutual.addApiMapping(stage);
  api.addDomainName('Strict', { domainName: 's.example.com', certificate, securityPolicy: apigw.SecurityPolicy.TLS13_1_3_2025_09, endpointAccessMode: apigw.EndpointAccessMode.STRICT });
  new apigw.BasePathMapping(stack, 'Mapping', { restApi: api, domainName: apigw.DomainName.fromDomainNameAttributes(stack, 'OldDomain', { domainName: 'o.example.com', domainNameAliasHostedZoneId: 'Z', domainNameAliasTarget: 't' }) });
  new CfnOutput(stack, 'Values', { value: [edge.domainNameAliasDomainName, edge.domainNameAliasHostedZoneId, mutual.domainNameAliasDomainName, mutual.domainNameAliasHostedZoneId, api.domainName!.domainName, stage.urlForPath('/a'), key.keyArn].join(' ') });

  [api.metricCacheHitCount(), api.metricCacheMissCount(), api.metricClientError(), api.metricCount(), api.metricIntegrationLatency(), api.metricLatency(), api.metric('X'), stage.metricCount(), stage.metricServerError(), stage.metric('X'), get.metricCount(stage), get.metricLatency(stage), get.metric('X', stage)]
    .forEach((m, i) => m.createAlarm(stack, 'Alarm' + i, { threshold: 1, evaluationPeriods: 1 }));
}
