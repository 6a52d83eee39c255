'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

const Policy = JSON.stringify({ Statement: [{ Effect: 'Allow', Resource: 'arn:aws-cn:s3:::data/*' }] });
const props = { BucketName: 'data' };

// A tagged bucket with 2,500 versions, of which every third is a delete marker.
async function setUp(t, overrides = {}) {
  const versions = new Map(Array.from({ length: 2500 }, (_, i) => [`v${i}`, { Key: `k${i % 7}`, VersionId: `v${i}`, marker: i % 3 === 0 }]));
  const s3 = stubClient('S3', {
    getBucketTagging: () => ({ TagSet: [{ Key: 'aws-cdk:auto-delete-objects', Value: 'true' }] }),
    getBucketPolicy: () => ({ Policy }),
    putBucketPolicy() {},
    listObjectVersions() {
      const page = [...versions.values()].slice(0, 1000);
      return page.length ? { Versions: page.filter((v) => !v.marker), DeleteMarkers: page.filter((v) => v.marker) } : {};
    },
    deleteObjects({ Delete: { Objects } }) {
      assert.ok(Objects.length >= 1 && Objects.length <= 1000);
      Objects.forEach(({ VersionId }) => versions.delete(VersionId));
    },
    ...overrides,
  });
  const send = await provider(t, { folder: 'aws/s3/handlers/auto-delete', entry: 'index.js', sdk: { '@aws-sdk/client-s3': s3 } });
  return { versions, s3, send };
}

const throws = (name) => () => { throw awsError(name); };

test('a Delete stops writers, then removes every version and marker', async (t) => {
  const { versions, s3, send } = await setUp(t);
  assert.equal((await send('Delete', props)).Status, 'SUCCESS');
  assert.equal(versions.size, 0);
  assert.deepEqual(JSON.parse(s3.inputs('putBucketPolicy')[0].Policy).Statement, [
    ...JSON.parse(Policy).Statement, { Effect: 'Deny', Principal: '*', Action: 's3:PutObject', Resource: 'arn:aws-cn:s3:::data/*' }]);
});

for (const [name, getBucketTagging, status] of [
  ['has other tags', () => ({ TagSet: [{ Key: 'aws-cdk:auto-delete-objects', Value: 'false' }, { Key: 'x', Value: 'true' }] }), 'SUCCESS'],
  ['has no tags', throws('NoSuchTagSet'), 'SUCCESS'],
  ['is gone', throws('NoSuchBucket'), 'SUCCESS'],
  ['hides its tags', throws('AccessDenied'), 'FAILED'],
]) {
  test(`a bucket that ${name} is left alone`, async (t) => {
    const { s3, send } = await setUp(t, { getBucketTagging });
    assert.equal((await send('Delete', props)).Status, status);
    assert.deepEqual(s3.calls.map((call) => call.operation), ['getBucketTagging']);
  });
}

test('Create and Update delete nothing, and only a new name changes the physical ID', async (t) => {
  const { s3, send } = await setUp(t);
  assert.equal((await send('Create', props)).Status, 'SUCCESS');
  assert.equal((await send('Update', props, { OldResourceProperties: props })).PhysicalResourceId, 'existing');
  assert.equal((await send('Update', props, { OldResourceProperties: { BucketName: 'old' } })).PhysicalResourceId, 'data');
  assert.deepEqual(s3.calls, []);
});

test('objects that cannot be deleted fail the request, and the policy is put back', async (t) => {
  const { s3, send } = await setUp(t, { deleteObjects: ({ Delete }) => ({ Errors: Delete.Objects.map(({ Key }) => ({ Key, Code: 'AccessDenied', Message: 'locked' })) }) });
  const { Status, Reason } = await send('Delete', props);
  assert.equal(Status, 'FAILED');
  assert.match(Reason, /AccessDenied: locked/);
  assert.equal(s3.inputs('putBucketPolicy').at(-1).Policy, Policy);
});
