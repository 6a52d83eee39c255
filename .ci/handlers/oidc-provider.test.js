'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

async function setUp(t, deleteOpenIDConnectProvider = () => {}) {
  const iam = stubClient('IAM', {
    createOpenIDConnectProvider: ({ Url }) => ({ OpenIDConnectProviderArn: `arn-of-${Url}` }),
    updateOpenIDConnectProviderThumbprint() {},
    addClientIDToOpenIDConnectProvider() {},
    removeClientIDFromOpenIDConnectProvider() {},
    deleteOpenIDConnectProvider,
  });
  return { iam, send: await provider(t, { folder: 'aws/iam/handlers/oidc-provider', sdk: { '@aws-sdk/client-iam': iam } }) };
}

test('a new URL makes a new provider, and deletes nothing', async (t) => {
  const { iam, send } = await setUp(t);
  assert.equal((await send('Create', { Url: 'a', ThumbprintList: [] })).PhysicalResourceId, 'arn-of-a');
  assert.equal((await send('Update', { Url: 'b' }, { OldResourceProperties: { Url: 'a' } })).PhysicalResourceId, 'arn-of-b');
  assert.deepEqual(iam.calls.map((call) => [call.operation, call.input.ThumbprintList]), Array(2).fill(['createOpenIDConnectProvider', undefined]));
});

test('an update changes only the clients that differ', async (t) => {
  const { iam, send } = await setUp(t);
  const answer = await send('Update', { Url: 'a', ClientIDList: ['kept', 'new'], ThumbprintList: ['t'] }, { OldResourceProperties: { Url: 'a', ClientIDList: ['old', 'kept'] } });
  assert.equal(answer.PhysicalResourceId, 'existing');
  assert.deepEqual(iam.inputs('updateOpenIDConnectProviderThumbprint'), [{ OpenIDConnectProviderArn: 'existing', ThumbprintList: ['t'] }]);
  assert.deepEqual(iam.inputs('removeClientIDFromOpenIDConnectProvider').map((input) => input.ClientID), ['old']);
  assert.deepEqual(iam.inputs('addClientIDToOpenIDConnectProvider').map((input) => input.ClientID), ['new']);
});

for (const [name, status] of [['NoSuchEntityException', 'SUCCESS'], ['AccessDenied', 'FAILED']]) {
  test(`a delete that meets ${name} answers ${status}`, async (t) => {
    const { iam, send } = await setUp(t, () => { throw awsError(name); });
    assert.equal((await send('Delete', { Url: 'a' })).Status, status);
    assert.deepEqual(iam.inputs('deleteOpenIDConnectProvider'), [{ OpenIDConnectProviderArn: 'existing' }]);
  });
}
