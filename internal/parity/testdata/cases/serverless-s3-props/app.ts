// Every prop of a bucket that needs no other bucket.
import { App, Duration, RemovalPolicy, Stack, Tags } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Props');
  const bucket = (id: string, props: s3.BucketProps) => new s3.Bucket(stack, id, props);
  const key = new kms.Key(stack, 'Key');
  bucket('Keyed', { encryptionKey: key, bucketKeyEnabled: false, abacStatus: true, transferAcceleration: true });
  bucket('Managed', { encryption: s3.BucketEncryption.KMS_MANAGED, bucketKeyEnabled: true, abacStatus: false, versioned: false, transferAcceleration: false });
  bucket('Double', { encryption: s3.BucketEncryption.DSSE, blockedEncryptionTypes: [s3.BlockedEncryptionType.SSE_C] });
  bucket('DoubleManaged', { encryption: s3.BucketEncryption.DSSE_MANAGED, objectOwnership: s3.ObjectOwnership.BUCKET_OWNER_ENFORCED });
  bucket('Plain', { encryption: s3.BucketEncryption.S3_MANAGED, bucketKeyEnabled: true, accessControl: s3.BucketAccessControl.PRIVATE });
  bucket('Unblocked', { blockedEncryptionTypes: [s3.BlockedEncryptionType.NONE], accessControl: s3.BucketAccessControl.LOG_DELIVERY_WRITE });
  bucket('KeyOnly', { bucketKeyEnabled: false, accessControl: s3.BucketAccessControl.BUCKET_OWNER_FULL_CONTROL });
  bucket('Prefixed', { bucketNamePrefix: 'reports', bucketNamespace: s3.BucketNamespace.ACCOUNT_REGIONAL, removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE });
  bucket('Global', { bucketName: 'example.global', bucketNamespace: s3.BucketNamespace.GLOBAL, blockPublicAccess: new s3.BlockPublicAccess({ blockPublicPolicy: false, ignorePublicAcls: true, restrictPublicBuckets: false }) });
  bucket('Locked', { objectLockEnabled: true });
  bucket('Unlocked', { objectLockEnabled: false, transitionDefaultMinimumObjectSize: s3.TransitionDefaultMinimumObjectSize.VARIES_BY_STORAGE_CLASS });
  bucket('Governed', { objectLockDefaultRetention: s3.ObjectLockRetention.governance(Duration.days(7)) });
  bucket('Compliant', { objectLockEnabled: true, versioned: true, objectLockDefaultRetention: s3.ObjectLockRetention.compliance(Duration.days(365)) });

  const aging = bucket('Aging', {
    transitionDefaultMinimumObjectSize: s3.TransitionDefaultMinimumObjectSize.ALL_STORAGE_CLASSES_128_K,
    lifecycleRules: [
      { enabled: false, expirationDate: new Date('2030-01-01T00:00:00Z'), tagFilters: { zone: 'a', kind: 'tmp' }, objectSizeGreaterThan: 500, objectSizeLessThan: 9000,
        transitions: [{ storageClass: s3.StorageClass.DEEP_ARCHIVE, transitionDate: new Date('2029-01-01T00:00:00Z') }] },
      { expiredObjectDeleteMarker: true, noncurrentVersionExpiration: Duration.days(90), noncurrentVersionsToRetain: 3, noncurrentVersionTransitions: [
        { storageClass: s3.StorageClass.ONE_ZONE_INFREQUENT_ACCESS, transitionAfter: Duration.days(30), noncurrentVersionsToRetain: 2 },
        { storageClass: s3.StorageClass.GLACIER_INSTANT_RETRIEVAL, transitionAfter: Duration.days(60) }] },
      { expiredObjectDeleteMarker: false, transitions: [{ storageClass: s3.StorageClass.INTELLIGENT_TIERING, transitionAfter: Duration.days(0) }] },
    ],
    metrics: [{ id: 'all' }],
    cors: [{ id: 'app', allowedMethods: [s3.HttpMethods.POST, s3.HttpMethods.HEAD, s3.HttpMethods.DELETE], allowedOrigins: ['*'], allowedHeaders: ['b', 'a'], exposedHeaders: ['ETag'], maxAge: 0 }],
    intelligentTieringConfigurations: [
      { name: 'cold', prefix: 'old/', tags: [{ key: 'z', value: '1' }, { key: 'a', value: '2' }], archiveAccessTierTime: Duration.days(90), deepArchiveAccessTierTime: Duration.days(180) },
      { name: 'deep', deepArchiveAccessTierTime: Duration.days(200) },
    ],
  });
  aging.addMetric({ id: 'some', prefix: 'hot/', tagFilters: { zone: 'a', kind: 'tmp' } });

  bucket('Moved', { websiteRedirect: { hostName: 'example.com', protocol: s3.RedirectProtocol.HTTPS } });
  bucket('Routed', { websiteIndexDocument: 'index.html', websiteRoutingRules: [
    { condition: { httpErrorCodeReturnedEquals: '404', keyPrefixEquals: 'docs/' }, hostName: 'example.com', httpRedirectCode: '302', protocol: s3.RedirectProtocol.HTTP, replaceKey: s3.ReplaceKey.prefixWith('manual/') },
    { replaceKey: s3.ReplaceKey.with('gone.html') },
    { condition: { keyPrefixEquals: 'old/' }, replaceKey: s3.ReplaceKey.prefixWith('') },
  ] });

  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const all = bucket('All', {
    eventBridgeEnabled: true, notificationsHandlerRole: role, notificationsSkipDestinationValidation: true, enforceSSL: true, serverAccessLogsPrefix: 'logs/',
    autoDeleteObjects: true, removalPolicy: RemovalPolicy.DESTROY, publicReadAccess: true, blockPublicAccess: s3.BlockPublicAccess.BLOCK_ACLS_ONLY,
  });
  all.grantPublicAccess('open/*', 's3:GetObjectVersion', 's3:GetObjectTagging');
  const late = bucket('Late', { eventBridgeEnabled: true });
  late.addToResourcePolicy(new iam.PolicyStatement({ actions: ['s3:ListBucket'], resources: [late.bucketArn], principals: [new iam.AccountRootPrincipal()] }));
  Tags.of(stack).add('team', 'data');
}
