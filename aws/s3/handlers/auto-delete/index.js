'use strict';
// Empties a bucket just before CloudFormation deletes it, for Custom::S3AutoDeleteObjects.
const { S3 } = require('@aws-sdk/client-s3');

const TAG = 'aws-cdk:auto-delete-objects';
const s3 = new S3({});

exports.handler = require('./__entrypoint__.js').wrap(onEvent);

async function onEvent({ RequestType, ResourceProperties: { BucketName }, OldResourceProperties }) {
  if (RequestType === 'Delete') {
    await unless('NoSuchBucket', () => emptyIfTagged(BucketName));
  } else if (RequestType === 'Update' && OldResourceProperties.BucketName !== BucketName) {
    // A new physical ID brings a Delete for the old bucket, but only once the whole update has succeeded.
    return { PhysicalResourceId: BucketName };
  }
  return {};
}

async function emptyIfTagged(Bucket) {
  const tags = await unless('NoSuchTagSet', () => s3.getBucketTagging({ Bucket }));
  if (!tags?.TagSet?.some(({ Key, Value }) => Key === TAG && Value === 'true')) return;

  const allowWrites = await denyWrites(Bucket);
  try {
    await empty(Bucket);
  } catch (error) {
    // The bucket stays, so it must keep working.
    await allowWrites().catch(console.error);
    throw error;
  }
}

// Keeps writers, such as access logging, from refilling the bucket. It is worth going on without.
async function denyWrites(Bucket) {
  try {
    const { Policy } = await s3.getBucketPolicy({ Bucket });
    const policy = JSON.parse(Policy);
    const partition = Policy.match(/"arn:([\w-]+):s3:::/)?.[1] ?? 'aws';
    const deny = { Effect: 'Deny', Principal: '*', Action: 's3:PutObject', Resource: `arn:${partition}:s3:::${Bucket}/*` };
    await s3.putBucketPolicy({ Bucket, Policy: JSON.stringify({ ...policy, Statement: [policy.Statement, deny].flat() }) });
    return () => s3.putBucketPolicy({ Bucket, Policy });
  } catch (error) {
    console.error(error);
    return async () => {};
  }
}

// A page has at most 1,000 entries, which is what one deletion takes. Each listing starts
// afresh, since a marker would name a version that is gone.
async function empty(Bucket) {
  for (;;) {
    const { Versions = [], DeleteMarkers = [] } = await s3.listObjectVersions({ Bucket });
    const Objects = [...Versions, ...DeleteMarkers].map(({ Key, VersionId }) => ({ Key, VersionId }));
    if (Objects.length === 0) return;
    const { Errors = [] } = await s3.deleteObjects({ Bucket, Delete: { Objects, Quiet: true } });
    if (Errors.length === Objects.length) {
      const [{ Key, Code, Message }] = Errors;
      throw new Error(`${Errors.length} objects of ${Bucket} cannot be deleted, such as ${Key}: ${Code}: ${Message}`);
    }
  }
}

async function unless(errorName, work) {
  try {
    return await work();
  } catch (error) {
    if (error.name !== errorName) throw error;
    return undefined;
  }
}
