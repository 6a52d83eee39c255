'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

test('a log group is made, kept up to date, and deleted only on request', async (t) => {
  const groups = new Map();
  const logs = stubClient('CloudWatchLogs', {
    createLogGroup({ logGroupName }) {
      if (logGroupName === 'denied') throw awsError('AccessDeniedException');
      if (groups.has(logGroupName)) throw awsError('ResourceAlreadyExistsException');
      groups.set(logGroupName, null);
    },
    putRetentionPolicy: ({ logGroupName, retentionInDays }) => { groups.set(logGroupName, retentionInDays); },
    deleteRetentionPolicy: ({ logGroupName }) => { groups.set(logGroupName, null); },
    deleteLogGroup: ({ logGroupName }) => { groups.delete(logGroupName); },
  });
  const send = await provider(t, { folder: 'aws/internal/logretention/handler', entry: 'index.js', sdk: { '@aws-sdk/client-cloudwatch-logs': logs } });

  const created = await send('Create', { LogGroupName: 'g', RetentionInDays: '7' });
  assert.deepEqual([created.Status, created.PhysicalResourceId, created.Data, groups.get('g')], ['SUCCESS', 'g', { LogGroupName: 'g' }, 7]);
  assert.equal((await send('Update', { LogGroupName: 'g' })).Status, 'SUCCESS');
  await send('Delete', { LogGroupName: 'g' });
  assert.deepEqual([...groups], [['g', null]]);
  await send('Delete', { LogGroupName: 'g', RemovalPolicy: 'destroy' });
  assert.equal(groups.size, 0);
  assert.equal((await send('Create', { LogGroupName: 'denied' })).Status, 'FAILED');
});
