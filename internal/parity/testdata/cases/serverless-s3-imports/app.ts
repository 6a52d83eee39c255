// Names and URLs of owned, wrapped and imported buckets, their policies, notifications and CloudTrail rules.
import { App, CfnOutput, Fn, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Imports');
  const pinned = new Stack(app, 'Pinned', { env: { account: '111122223333', region: 'eu-central-1' } });
  const show = (b: s3.IBucket) => new CfnOutput(b, 'Facts', { value: [
    b.bucketName, b.bucketArn, b.bucketDomainName, b.bucketRegionalDomainName, b.bucketDualStackDomainName, b.bucketWebsiteUrl, b.bucketWebsiteDomainName,
    b.urlForObject(), b.urlForObject('/a/b'), b.s3UrlForObject(), b.virtualHostedUrlForObject('k'), b.virtualHostedUrlForObject('k', { regional: false }),
    b.transferAccelerationUrlForObject('k'), b.transferAccelerationUrlForObject(undefined, { dualStack: true }),
  ].join(' ') });
  const owned = new s3.Bucket(stack, 'Owned');
  show(owned);
  show(new s3.Bucket(pinned, 'Owned'));
  show(s3.Bucket.fromBucketName(pinned, 'Named', 'Old_Style'));
  show(s3.Bucket.fromBucketAttributes(pinned, 'Early', { bucketArn: 'arn:aws:s3:::early', region: 'us-west-2' }));
  show(s3.Bucket.fromBucketAttributes(stack, 'China', { bucketName: 'china', region: 'cn-north-1' }));
  show(s3.Bucket.fromBucketArn(stack, 'Unknown', Fn.importValue('arn')));
  const key = new kms.Key(stack, 'Key');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const full = s3.Bucket.fromBucketAttributes(stack, 'Full', {
    bucketName: 'full', account: '444455556666', bucketDomainName: 'a.example.com', bucketRegionalDomainName: 'b.example.com', bucketDualStackDomainName: 'c.example.com',
    bucketWebsiteUrl: 'http://d.example.com', isWebsite: true, encryption: s3.BucketEncryption.KMS, encryptionKey: key, notificationsHandlerRole: role,
  });
  show(full);
  full.grantWrite(role, 'in/*', ['s3:PutObject']);
  full.enableEventBridgeNotification();
  owned.grants.actionsOnObjectKeys(role, 'a/*', 's3:GetObjectTagging', 's3:RestoreObject');
  full.grants.actionsOnBucketAndObjectKeys(role, undefined, 's3:ListBucketVersions', 'kms:Decrypt');
  new s3.BucketPolicy(stack, 'FullPolicy', { bucket: full, removalPolicy: RemovalPolicy.RETAIN, document: new iam.PolicyDocument({ statements: [
    new iam.PolicyStatement({ actions: ['s3:GetObject'], resources: [full.arnForObjects('*')], principals: [role] })] }) });

  const wrapped = s3.Bucket.fromCfnBucket(new s3.CfnBucket(stack, 'Raw'));
  show(wrapped);
  wrapped.grantRead(new iam.AccountPrincipal('444455556666'));

  owned.onCloudTrailEvent('Any', { description: 'all calls', ruleName: 'any', eventPattern: { region: ['eu-west-1'] } });
  owned.onCloudTrailPutObject('Put', { paths: ['a', 'b'] });
  owned.onCloudTrailWriteObject('Write', { paths: ['a'] });
}
