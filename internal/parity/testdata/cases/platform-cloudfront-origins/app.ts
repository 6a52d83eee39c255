// Each kind of origin, with every prop.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as origins from 'aws-cdk-lib/aws-cloudfront-origins';
import * as apigw from 'aws-cdk-lib/aws-apigateway';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as s3 from 'aws-cdk-lib/aws-s3';

const common = (originId: string) => ({
  originId, originPath: 'v1/', connectionAttempts: 2, connectionTimeout: Duration.seconds(5), customHeaders: { 'x-b': '1', 'x-a': '2' },
  originAccessControlId: 'E1', originShieldEnabled: true, originShieldRegion: 'eu-west-1', responseCompletionTimeout: Duration.seconds(90),
});
const timeouts = { readTimeout: Duration.seconds(45), keepaliveTimeout: Duration.seconds(20) };
const ipAddressType = cloudfront.OriginIpAddressType.DUALSTACK;
const http = { ...timeouts, ipAddressType, httpPort: 8080, httpsPort: 8443, originSslProtocols: [cloudfront.OriginSslPolicy.TLS_V1_1], protocolPolicy: cloudfront.OriginProtocolPolicy.MATCH_VIEWER };

export function build(app: App): void {
  const stack = new Stack(app, 'Origins');
  const bucket = new s3.Bucket(stack, 'Files');
  const secret = new s3.Bucket(stack, 'Secret', { encryption: s3.BucketEncryption.KMS });
  const site = new s3.Bucket(stack, 'Site', { websiteIndexDocument: 'index.html' });
  const imported = s3.Bucket.fromBucketName(stack, 'Imported', 'imported');
  const api = new apigw.RestApi(stack, 'Api', { deployOptions: { stageName: 'live' } });
  api.root.addMethod('GET');
  const fn = new lambda.Function(stack, 'Fn', { runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });
  const url = fn.addFunctionUrl();
  const { S3BucketOrigin, FunctionUrlOrigin } = origins;
  const { AccessLevel } = cloudfront;
  const shared = S3BucketOrigin.withOriginAccessControl(secret);
  const distribution = new cloudfront.Distribution(stack, 'Cdn', { defaultBehavior: { origin: shared } });
  [
    new origins.HttpOrigin('a.example.com', { ...common('http'), ...http }),
    new origins.HttpOrigin('b.example.com', { originShieldEnabled: false, originPath: '/' }),
    new origins.S3StaticWebsiteOrigin(site),
    new origins.S3StaticWebsiteOrigin(site, { ...common('site'), ...http }),
    new origins.RestApiOrigin(api),
    new origins.RestApiOrigin(api, { ...common('api'), ...timeouts }),
    new FunctionUrlOrigin(url),
    new FunctionUrlOrigin(url, { ...common('url'), ...timeouts, ipAddressType }),
    FunctionUrlOrigin.withOriginAccessControl(url),
    FunctionUrlOrigin.withOriginAccessControl(url, { ...common('signed'), ...timeouts, ipAddressType, originAccessControl: new cloudfront.FunctionUrlOriginAccessControl(stack, 'UrlControl') }),
    S3BucketOrigin.withBucketDefaults(bucket, common('defaults')),
    S3BucketOrigin.withOriginAccessControl(imported),
    S3BucketOrigin.withOriginAccessControl(bucket, {
      ...common('control'), originAccessControl: cloudfront.S3OriginAccessControl.fromOriginAccessControlId(stack, 'Control', 'E2'),
      originAccessLevels: [AccessLevel.READ, AccessLevel.READ_VERSIONED, AccessLevel.LIST, AccessLevel.WRITE, AccessLevel.DELETE],
    }),
    S3BucketOrigin.withOriginAccessControl(secret, { originAccessLevels: [AccessLevel.WRITE, AccessLevel.LIST, AccessLevel.READ_VERSIONED, AccessLevel.DELETE] }),
    S3BucketOrigin.withOriginAccessIdentity(bucket),
    S3BucketOrigin.withOriginAccessIdentity(site, { ...common('identity'), originAccessIdentity: cloudfront.OriginAccessIdentity.fromOriginAccessIdentityId(stack, 'Identity', 'E3') }),
    new origins.OriginGroup({ primaryOrigin: new origins.HttpOrigin('c.example.com'), fallbackOrigin: S3BucketOrigin.withOriginAccessControl(site) }),
    new origins.OriginGroup({
      primaryOrigin: new origins.HttpOrigin('d.example.com', { originId: 'first' }), fallbackOrigin: new origins.HttpOrigin('e.example.com', { originId: 'second' }),
      fallbackStatusCodes: [404], selectionCriteria: cloudfront.OriginSelectionCriteria.MEDIA_QUALITY_BASED,
    }),
    new origins.HttpOrigin('f.example.com'),
  ].forEach((origin, i) => distribution.addBehavior(`/${i}/*`, origin));
  const fallback = new origins.HttpOrigin('g.example.com');
  const group = new origins.OriginGroup({ primaryOrigin: shared, fallbackOrigin: fallback });
  new cloudfront.Distribution(stack, 'Second', { defaultBehavior: { origin: group }, additionalBehaviors: { '/g': { origin: group }, '/f': { origin: fallback }, '/s': { origin: shared } } });
}
