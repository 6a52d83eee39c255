// Every prop of a distribution and its behaviours, with grants, metrics and an import.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as origins from 'aws-cdk-lib/aws-cloudfront-origins';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Cdn', { stackName: 'my-cdn', env: { account: '111122223333', region: 'us-east-1' } });
  const origin = new origins.HttpOrigin('www.example.com');
  const certificate = acm.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555');
  const edge = new lambda.Function(stack, 'Edge', { runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });
  edge.addEnvironment('DEBUG', '1', { removeInEdge: true });
  const role = new iam.Role(stack, 'Deployer', { assumedBy: new iam.ServicePrincipal('codebuild.amazonaws.com') });
  const stream = new kinesis.Stream(stack, 'Stream', { encryption: kinesis.StreamEncryption.KMS });
  const live = new cloudfront.RealtimeLogConfig(stack, 'Live', { endPoints: [cloudfront.Endpoint.fromKinesisStream(stream)], fields: ['timestamp', 'c-ip'], samplingRate: 50 });
  new cloudfront.RealtimeLogConfig(stack, 'Named', { endPoints: [cloudfront.Endpoint.fromKinesisStream(stream, role)], fields: ['timestamp'], samplingRate: 1, realtimeLogConfigName: 'named' });
  const full = new cloudfront.Distribution(stack, 'Full', {
    defaultBehavior: {
      origin, allowedMethods: cloudfront.AllowedMethods.ALLOW_GET_HEAD_OPTIONS, cachedMethods: cloudfront.CachedMethods.CACHE_GET_HEAD_OPTIONS,
      cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED, compress: false, smoothStreaming: true, realtimeLogConfig: live, enableGrpc: false,
      originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER, viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
      trustedKeyGroups: [cloudfront.KeyGroup.fromKeyGroupId(stack, 'Signers', 'group-id')],
      edgeLambdas: [
        { functionVersion: edge.currentVersion, eventType: cloudfront.LambdaEdgeEventType.ORIGIN_REQUEST, includeBody: true },
        { functionVersion: edge.currentVersion, eventType: cloudfront.LambdaEdgeEventType.VIEWER_RESPONSE },
      ],
    },
    additionalBehaviors: {
      '/z/*': { origin: new origins.HttpOrigin('z.example.com'), allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL, enableGrpc: true },
      '/a/*': { origin },
    },
    certificate, domainNames: ['cdn.example.com'], comment: '0123456789'.repeat(13), enabled: false, enableIpv6: false, enableLogging: true,
    logFilePrefix: 'cdn/', logIncludesCookies: true, geoRestriction: cloudfront.GeoRestriction.allowlist('US', 'GB'),
    httpVersion: cloudfront.HttpVersion.HTTP2_AND_3, minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2019,
    sslSupportMethod: cloudfront.SSLMethod.VIP, publishAdditionalMetrics: true, webAclId: 'arn:aws:wafv2:us-east-1:111122223333:global/webacl/a/1',
    errorResponses: [{ httpStatus: 404, responsePagePath: '/404.html' }, { httpStatus: 500, ttl: Duration.seconds(0) }],
  });
  full.addBehavior('/m/*', origin, {
    cachedMethods: cloudfront.CachedMethods.CACHE_GET_HEAD, compress: true, smoothStreaming: false, realtimeLogConfig: live, enableGrpc: false,
    responseHeadersPolicy: cloudfront.ResponseHeadersPolicy.CORS_ALLOW_ALL_ORIGINS, viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.ALLOW_ALL,
    trustedKeyGroups: [cloudfront.KeyGroup.fromKeyGroupId(stack, 'Others', 'other-id')],
    edgeLambdas: [{ functionVersion: lambda.Version.fromVersionArn(stack, 'Old', 'arn:aws:lambda:us-east-1:111122223333:function:old:3'), eventType: cloudfront.LambdaEdgeEventType.ORIGIN_RESPONSE }],
    functionAssociations: [{
      function: cloudfront.Function.fromFunctionAttributes(stack, 'Fn', { functionArn: 'arn:aws:cloudfront::111122223333:function/fn', functionName: 'fn', functionRuntime: 'cloudfront-js-2.0' }),
      eventType: cloudfront.FunctionEventType.VIEWER_RESPONSE,
    }],
  });
  const small = new cloudfront.Distribution(stack, 'Small', {
    defaultBehavior: { origin }, certificate, domainNames: ['small.example.com'], logBucket: s3.Bucket.fromBucketName(stack, 'Logs', 'logs'),
    geoRestriction: cloudfront.GeoRestriction.denylist('AQ'),
  });
  small.attachWebAclId('arn:aws:wafv2:us-east-1:111122223333:global/webacl/b/2');
  const imported = cloudfront.Distribution.fromDistributionAttributes(stack, 'Imported', { distributionId: 'E123', domainName: 'd1.cloudfront.net' });
  full.grantCreateInvalidation(role);
  imported.grant(role, 'cloudfront:GetDistribution');
  small.grant(role, 'cloudfront:ListInvalidations');
  new cloudwatch.Dashboard(stack, 'Board', { widgets: [[new cloudwatch.GraphWidget({ left: [
    full.metric('Requests'), full.metricRequests(), full.metricBytesDownloaded(), full.metricBytesUploaded(), full.metricTotalErrorRate(),
    full.metric4xxErrorRate(), full.metric5xxErrorRate(), full.metricOriginLatency(), full.metricCacheHitRate(), full.metric401ErrorRate(),
    full.metric403ErrorRate(), full.metric404ErrorRate(), full.metric502ErrorRate(), full.metric503ErrorRate(), full.metric504ErrorRate(),
  ] })]] });
  full.metricRequests().createAlarm(stack, 'Busy', { threshold: 1, evaluationPeriods: 1 });
  new CfnOutput(stack, 'Facts', { value: [full.distributionArn, full.distributionId, imported.distributionArn, imported.distributionDomainName].join(' ') });
}
