// A distribution whose origins are in another stack, in a known region.
import { App, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as origins from 'aws-cdk-lib/aws-cloudfront-origins';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const env = { account: '111122223333', region: 'eu-west-1' };
  const data = new Stack(app, 'Data', { env });
  const bucket = new s3.Bucket(data, 'Files');
  const cache = new cloudfront.CachePolicy(data, 'Cache');
  const fn = new cloudfront.Function(data, 'Rewrite' + '0123456789'.repeat(7), { code: cloudfront.FunctionCode.fromInline('function handler(event) { return event.request; }') });
  new cloudfront.Distribution(new Stack(app, 'Cdn', { env }), 'Cdn' + '0123456789'.repeat(13), { defaultBehavior: {
    origin: origins.S3BucketOrigin.withOriginAccessIdentity(bucket), cachePolicy: cache,
    functionAssociations: [{ function: fn, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }],
  } });
}
