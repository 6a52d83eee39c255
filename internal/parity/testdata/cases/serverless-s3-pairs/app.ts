// Buckets that write to other buckets: access logs, inventories and replication.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const env = { account: '111122223333', region: 'eu-west-1' };
  const stack = new Stack(app, 'Pairs', { env });
  const bucket = (id: string, props: s3.BucketProps) => new s3.Bucket(stack, id, props);
  const logs = bucket('Logs', {});
  const imported = s3.Bucket.fromBucketName(stack, 'Imported', 'example-imported');
  bucket('Self', { serverAccessLogsPrefix: 'logs/', targetObjectKeyFormat: s3.TargetObjectKeyFormat.simplePrefix() });
  bucket('Dated', { serverAccessLogsBucket: logs, targetObjectKeyFormat: s3.TargetObjectKeyFormat.partitionedPrefix(s3.PartitionDateSource.EVENT_TIME) });
  bucket('Away', { serverAccessLogsBucket: imported, targetObjectKeyFormat: s3.TargetObjectKeyFormat.partitionedPrefix() });
  bucket('Sealed', { serverAccessLogsBucket: bucket('SealedLogs', { encryption: s3.BucketEncryption.KMS }), enforceSSL: true });
  new s3.Bucket(new Stack(app, 'Other', { env }), 'Logged', { serverAccessLogsBucket: logs, serverAccessLogsPrefix: 'other/' });

  const counted = bucket('Counted', { inventories: [
    { destination: { bucket: logs } },
    { destination: { bucket: logs, prefix: 'lists', bucketOwner: '111122223333' }, enabled: false, format: s3.InventoryFormat.PARQUET, frequency: s3.InventoryFrequency.DAILY,
      includeObjectVersions: s3.InventoryObjectVersion.CURRENT, inventoryId: 'daily', objectsPrefix: 'in/', optionalFields: ['Size', 'ETag'] },
  ] });
  counted.addInventory({ destination: { bucket: imported }, format: s3.InventoryFormat.ORC });
  logs.addToResourcePolicy(new iam.PolicyStatement({ actions: ['s3:ListBucket'], resources: [logs.bucketArn], principals: [new iam.AccountRootPrincipal()] }));
  bucket('A very long name for a bucket, of which an inventory keeps the end (and_no.more-than 64)', { inventories: [{ destination: { bucket: imported } }] });

  const key = new kms.Key(stack, 'Key');
  const near = bucket('Near', { versioned: true });
  const far = new s3.Bucket(new Stack(app, 'Far', { env: { account: '444455556666', region: 'eu-west-1' } }), 'Far', { versioned: true, bucketName: 'example-far' });
  const source = bucket('Source', { versioned: true, encryption: s3.BucketEncryption.KMS, replicationRules: [
    { destination: near, priority: 1, id: 'near', kmsKey: key, sseKmsEncryptedObjects: true, replicaModifications: true, storageClass: s3.StorageClass.GLACIER, deleteMarkerReplication: true,
      replicationTimeControl: s3.ReplicationTimeValue.FIFTEEN_MINUTES, metrics: s3.ReplicationTimeValue.FIFTEEN_MINUTES, filter: { prefix: 'in/' } },
    { destination: far, priority: 2, accessControlTransition: true, sseKmsEncryptedObjects: false, filter: { prefix: 'out/', tags: [{ key: 'z', value: '1' }, { key: 'a', value: '2' }] } },
    { destination: imported, priority: 0, replicaModifications: false, deleteMarkerReplication: false, filter: { tags: [{ key: 'z', value: '1' }] } },
  ] });
  far.addReplicationPolicy('arn:aws:iam::111122223333:role/copier', true, '111122223333');
  near.addReplicationPolicy(source.replicationRoleArn!);
  const role = new iam.Role(stack, 'Copier', { assumedBy: new iam.ServicePrincipal('s3.amazonaws.com'), maxSessionDuration: Duration.hours(2) });
  bucket('Own', { versioned: true, encryptionKey: key, replicationRole: role, replicationRules: [{ destination: near }] })
    .grantReplicationPermission(role, { sourceDecryptionKey: key, destinations: [{ bucket: near, encryptionKey: key }, { bucket: imported }] });
}
