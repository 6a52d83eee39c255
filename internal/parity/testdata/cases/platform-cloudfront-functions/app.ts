// Functions, key value stores, signing keys and origin access controls.
import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Edge', { stackName: 'my-edge' });
  const code = cloudfront.FunctionCode.fromInline('function handler(event) { return event.request; }');
  const store = new cloudfront.KeyValueStore(stack, 'Store', { keyValueStoreName: 'store', comment: 'Redirects', source: cloudfront.ImportSource.fromAsset(__dirname + '/data.json') });
  new cloudfront.KeyValueStore(stack, 'FromBucket' + '0123456789'.repeat(7), { source: cloudfront.ImportSource.fromBucket(s3.Bucket.fromBucketName(stack, 'Data', 'data'), 'a.json') });
  new cloudfront.KeyValueStore(stack, 'Inline', { source: cloudfront.ImportSource.fromInline('{"data":[]}') });
  const imported = cloudfront.KeyValueStore.fromKeyValueStoreArn(stack, 'Imported', 'arn:aws:cloudfront::111122223333:key-value-store/abc');
  const named = new cloudfront.Function(stack, 'Named', { code, functionName: 'named', comment: 'All props', autoPublish: false, keyValueStore: store, runtime: cloudfront.FunctionRuntime.JS_2_0 });
  new cloudfront.Function(stack, 'From_File' + '0123456789'.repeat(7), { code: cloudfront.FunctionCode.fromFile({ filePath: __dirname + '/handler.js' }), runtime: cloudfront.FunctionRuntime.JS_1_0 });
  const encodedKey = '-----BEGIN PUBLIC KEY-----\nMFkw\n-----END PUBLIC KEY-----';
  const items = [
    new cloudfront.PublicKey(stack, 'Key', { encodedKey, publicKeyName: 'key', comment: 'Signs' }),
    new cloudfront.PublicKey(stack, 'Long' + '0123456789'.repeat(9), { encodedKey }), cloudfront.PublicKey.fromPublicKeyId(stack, 'Old', 'K1'),
  ];
  const group = new cloudfront.KeyGroup(stack, 'Group', { items, keyGroupName: 'group', comment: 'Signers' });
  new cloudfront.KeyGroup(stack, 'Unnamed' + '0123456789'.repeat(9), { items });
  const control = new cloudfront.S3OriginAccessControl(stack, 'S3', { originAccessControlName: 's3', description: 'Bucket', signing: cloudfront.Signing.NEVER });
  new cloudfront.FunctionUrlOriginAccessControl(stack, 'Url', { originAccessControlName: 'url', description: 'Function', signing: cloudfront.Signing.SIGV4_NO_OVERRIDE });
  new cloudfront.MediaPackageV2OriginAccessControl(stack, 'Media', { originAccessControlName: 'media', description: 'Video', signing: cloudfront.Signing.SIGV4_ALWAYS });
  new cloudfront.MediaPackageV2OriginAccessControl(stack, 'Default' + '0123456789'.repeat(7));
  const identity = new cloudfront.OriginAccessIdentity(stack, 'Identity', { comment: 'y'.repeat(130) });
  new cloudfront.OriginAccessIdentity(stack, 'Plain');
  new CfnOutput(stack, 'Facts', { value: [
    store.keyValueStoreId, store.keyValueStoreStatus, imported.keyValueStoreId, named.functionName, named.functionArn, named.functionStage,
    group.keyGroupId, control.originAccessControlId, identity.originAccessIdentityId,
  ].join(' ') });
}
