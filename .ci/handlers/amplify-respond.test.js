'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { CREATED, withCognito } = require('./amplify.js');
const { awsError } = require('./harness.js');

const domain = { userPoolId: 'pool', hostedUIDomainName: 'app' };
const load = (t, describeUserPool, options) => withCognito(t, 'hosted-ui-domain', { describeUserPool }, options);
const done = () => ({ UserPool: { Domain: 'app' } });

test('a failure keeps the ID and fits the answer, and a failed create leaves nothing to delete', async (t) => {
  const { send, client } = await load(t, () => { throw new Error('é'.repeat(9000)); });
  for (const type of ['Update', 'Delete']) {
    const { Status, PhysicalResourceId } = await send(type, domain);
    assert.deepEqual([Status, PhysicalResourceId], ['FAILED', 'existing']);
  }
  const { Status, PhysicalResourceId } = await send('Create', domain);
  assert.equal(Status, 'FAILED');
  assert.deepEqual(await send('Delete', domain, { PhysicalResourceId }), { Status: 'SUCCESS', PhysicalResourceId });
  assert.equal(client.calls.length, 3);
});

test('a call that hangs is answered before the function times out', async (t) => {
  const { send } = await load(t, () => new Promise(() => {}), { timeoutMs: 60 });
  assert.match((await send('Create', domain)).Reason, /timeout/);
});

test('a policy that does not apply yet is waited for, if there is time', async (t) => {
  const deniedOnce = (errors = [awsError('AccessDeniedException')]) => () => {
    if (errors.length > 0) throw errors.pop();
    return done();
  };
  assert.deepEqual(await (await load(t, deniedOnce())).send('Create', domain), CREATED);
  assert.match((await (await load(t, deniedOnce(), { timeoutMs: 3000 })).send('Create', domain)).Reason, /AccessDenied/);
});

test('an answer that is refused throws, so that Lambda tries again', async (t) => {
  const { send } = await load(t, done, { statuses: [500] });
  await assert.rejects(send('Create', domain), /status 500/);
});
