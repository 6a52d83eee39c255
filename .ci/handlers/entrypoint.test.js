'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { provider } = require('./harness.js');

const running = (t, body, options) => provider(t, { source: `exports.handler = async (event) => { ${body} };`, ...options });

test('the physical ID is chosen once and kept', async (t) => {
  const send = await running(t, '');
  assert.deepEqual(await send('Create'), { Status: 'SUCCESS', PhysicalResourceId: 'request' });
  assert.deepEqual(await send('Update'), { Status: 'SUCCESS', PhysicalResourceId: 'existing' });
  assert.deepEqual(await send('Delete'), { Status: 'SUCCESS', PhysicalResourceId: 'existing' });
});

test('the result is passed on, and the handler does not see the response URL', async (t) => {
  const send = await running(t, 'return { PhysicalResourceId: "mine", NoEcho: true, Data: { url: event.ResponseURL ?? "none" } }');
  assert.deepEqual(await send('Create'), { Status: 'SUCCESS', PhysicalResourceId: 'mine', NoEcho: true, Data: { url: 'none' } });
  assert.match((await send('Delete')).Reason, /changed the physical ID/);
});

test('only the Delete after a failed Create is skipped', async (t) => {
  const send = await running(t, 'throw new Error("no luck")');
  const { Status, Reason, PhysicalResourceId } = await send('Create');
  assert.deepEqual([Status, Reason], ['FAILED', 'no luck']);
  assert.equal((await send('Delete', {}, { PhysicalResourceId })).Status, 'SUCCESS');
  assert.deepEqual(await send('Delete'), { Status: 'FAILED', Reason: 'no luck', PhysicalResourceId: 'existing' });
});

for (const [name, body, reason] of [
  ['code that does not load', '(', /Unexpected/],
  ['a thrown null', 'throw null', /null/],
  ['a long message', 'throw new Error("é\\x01".repeat(9000))', /^é/],
  ['too much data', 'return { Data: { a: "x".repeat(5000) } }', /takes 4096/],
  ['data that is not JSON', 'return { Data: { a: 1n } }', /BigInt/],
  ['a handler that never ends', 'await new Promise(() => {})', /timeout/],
]) {
  test(`${name} is answered as a failure`, async (t) => {
    const answer = await (await running(t, body, { timeoutMs: 50 }))('Create');
    assert.equal(answer.Status, 'FAILED');
    assert.match(answer.Reason, reason);
  });
}

test('the answer is sent again after an error', async (t) => {
  assert.equal((await (await running(t, '', { statuses: [503] }))('Create')).Status, 'SUCCESS');
});

test('index.js can wrap its own handler', async (t) => {
  const source = 'exports.handler = require("./__entrypoint__.js").wrap(async () => ({ Data: { a: "b" } }));';
  assert.deepEqual((await (await provider(t, { source, entry: 'index.js' }))('Create')).Data, { a: 'b' });
});

test('json-stringify writes any list', async (t) => {
  const send = await provider(t, { folder: 'cdk/handlers/json-stringify' });
  assert.deepEqual((await send('Create', { Value: ['a"', 'b'] })).Data, { Value: '["a\\"","b"]' });
  assert.deepEqual((await send('Update', { Value: [] })).Data, { Value: '[]' });
  assert.equal((await send('Delete')).Status, 'SUCCESS');
});
