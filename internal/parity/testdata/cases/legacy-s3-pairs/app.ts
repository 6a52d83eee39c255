// No feature flags: access logs by ACL, partial public access blocks, grants unmerged and an unnamed replication role.
import { App, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Pairs');
  const bucket = (id: string, props: s3.BucketProps) => new s3.Bucket(stack, id, props);
  const logs = bucket('Logs', { versioned: true });
  bucket('Logged', { serverAccessLogsBucket: logs, blockPublicAccess: new s3.BlockPublicAccess({ blockPublicPolicy: false }), inventories: [{ destination: { bucket: logs } }] });
  bucket('Self', { serverAccessLogsPrefix: 'logs/', encryption: s3.BucketEncryption.KMS, objectOwnership: s3.ObjectOwnership.BUCKET_OWNER_PREFERRED });
  const all = bucket('All', {
    encryption: s3.BucketEncryption.KMS, enforceSSL: true, minimumTLSVersion: 1.3, autoDeleteObjects: true, removalPolicy: RemovalPolicy.DESTROY, publicReadAccess: true,
    blockPublicAccess: s3.BlockPublicAccess.BLOCK_ACLS_ONLY, eventBridgeEnabled: true, versioned: true, replicationRules: [{ destination: logs, kmsKey: new kms.Key(stack, 'Key') }],
  });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  all.grantRead(role);
  all.grantWrite(role);
  all.grantReadWrite(role);
  all.grantPut(role);
  all.grantPutAcl(role);
  all.grantDelete(role);
  logs.addReplicationPolicy(role.roleArn, true, '444455556666');
  s3.Bucket.fromBucketName(stack, 'Imported', 'example-imported').enableEventBridgeNotification();
}
