'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

test('a log policy is put, updated and deleted, and nothing else is called', async (t) => {
  const policies = new Map();
  let permitted = false; // The role's policy applies only from the second call on.
  const logs = stubClient('CloudWatchLogs', {
    putResourcePolicy({ policyName, policyDocument }) {
      if (!permitted) {
        permitted = true;
        throw awsError('AccessDeniedException');
      }
      policies.set(policyName, policyDocument);
    },
    deleteResourcePolicy({ policyName }) { if (!policies.delete(policyName)) throw awsError('ResourceNotFoundException'); },
    deleteLogGroup() {},
  });
  const send = await provider(t, { folder: 'aws/eventstargets/handlers/log-policy', entry: 'index.js', sdk: { '@aws-sdk/client-cloudwatch-logs': logs } });
  const call = (action, parameters, rest) => JSON.stringify({ service: 'CloudWatchLogs', action, parameters, ...rest });
  const put = (policyDocument) => call('putResourcePolicy', { policyName: 'p', policyDocument }, { physicalResourceId: { id: 'id' } });

  assert.deepEqual(await send('Create', { Create: put('first') }), { Status: 'SUCCESS', PhysicalResourceId: 'id' });
  await send('Update', { Update: put('second') });
  assert.deepEqual([...policies], [['p', 'second']]);
  for (let i = 0; i < 2; i++) {
    assert.deepEqual(await send('Delete', { Delete: call('deleteResourcePolicy', { policyName: 'p' }) }), { Status: 'SUCCESS', PhysicalResourceId: 'existing' });
  }
  assert.equal(policies.size, 0);
  assert.equal((await send('Create', { Create: call('deleteLogGroup', {}) })).Status, 'FAILED');
  assert.deepEqual(logs.inputs('deleteLogGroup'), []);
});
