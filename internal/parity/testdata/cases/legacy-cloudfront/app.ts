// A distribution and its functions with no feature flags.
import { App, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as origins from 'aws-cdk-lib/aws-cloudfront-origins';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Cdn');
  const code = cloudfront.FunctionCode.fromInline('function handler(event) { return event.request; }');
  new cloudfront.Function(stack, 'Plain', { code });
  new cloudfront.Function(stack, 'Stored', { code, keyValueStore: new cloudfront.KeyValueStore(stack, 'Store') });
  const bucket = new s3.Bucket(stack, 'Files', { encryption: s3.BucketEncryption.KMS });
  const { READ, READ_VERSIONED, WRITE, LIST } = cloudfront.AccessLevel;
  new cloudfront.Distribution(stack, 'Cdn', {
    defaultBehavior: { origin: origins.S3BucketOrigin.withOriginAccessControl(bucket, { originAccessLevels: [WRITE, LIST, READ, READ_VERSIONED] }) },
    additionalBehaviors: { '/old/*': { origin: origins.S3BucketOrigin.withOriginAccessIdentity(bucket) }, '/empty/*': { origin: new origins.HttpOrigin('a.example.com', { customHeaders: {} }), edgeLambdas: [], functionAssociations: [], trustedKeyGroups: [] } },
    enableLogging: true, errorResponses: [], domainNames: ['cdn.example.com'],
    certificate: acm.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555'),
  });
}
