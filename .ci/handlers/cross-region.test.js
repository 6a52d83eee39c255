'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

const region = 'eu-west-1';

// A writer and a reader that share one Parameter Store.
async function setUp(t) {
  const store = new Map();
  const find = (name) => {
    if (!store.has(name)) throw awsError('InvalidResourceId');
    return store.get(name);
  };
  const batch = (names) => {
    if (names.length < 1 || names.length > 10) throw awsError('ValidationException');
    return names.filter((name) => store.has(name));
  };
  const operations = {
    getParameters: ({ Names }) => ({ Parameters: batch(Names).map((Name) => ({ Name, Value: find(Name).value })) }),
    deleteParameters: ({ Names }) => batch(Names).forEach((name) => store.delete(name)),
    putParameter({ Name, Value, Overwrite }) {
      if (store.has(Name) && !Overwrite) throw awsError('ParameterAlreadyExists');
      store.set(Name, { tags: {}, ...store.get(Name), value: Value });
    },
    listTagsForResource: ({ ResourceId }) => ({ TagList: Object.entries(find(ResourceId).tags).map(([Key, Value]) => ({ Key, Value })) }),
    addTagsToResource: ({ ResourceId, Tags }) => Tags.forEach(({ Key, Value }) => { find(ResourceId).tags[Key] = Value; }),
    removeTagsFromResource: ({ ResourceId, TagKeys }) => TagKeys.forEach((key) => delete find(ResourceId).tags[key]),
  };
  const ssm = stubClient('SSM', operations);
  const resource = async (folder, props) => {
    const send = await provider(t, { folder, sdk: { '@aws-sdk/client-ssm': ssm } });
    return (type, now, old) => send(type, props(now), old && { OldResourceProperties: props(old) });
  };
  return {
    store, ssm, operations,
    values: () => Object.fromEntries([...store].map(([name, { value }]) => [name, value])),
    write: await resource('cdk/handlers/export-writer', (exports) => ({ WriterProps: { region, exports } })),
    read: await resource('cdk/handlers/export-reader', (imports) => ({ ReaderProps: { region, prefix: 'Home', imports } })),
  };
}

const succeeds = async (answer) => assert.equal((await answer).Status, 'SUCCESS', (await answer).Reason);

test('more exports than fit in one call are written, changed and deleted', async (t) => {
  const { write, values, ssm } = await setUp(t);
  const many = Object.fromEntries(Array.from({ length: 25 }, (_, i) => [`/p${i}`, `v${i}`]));
  await succeeds(write('Create', many));
  assert.deepEqual(values(), many);
  const few = { '/p0': 'v0', '/p1': 'changed', '/new': 'n' };
  await succeeds(write('Update', few, many));
  assert.deepEqual(values(), few);
  assert.equal(ssm.inputs('putParameter').length, 27);
  await succeeds(write('Delete', few));
  await succeeds(write('Delete', few));
  assert.deepEqual(values(), {});
  assert.ok(ssm.calls.every((call) => call.region === region));
});

test('an export in use stays as it is until it is released', async (t) => {
  const { write, read, values } = await setUp(t);
  const first = { '/a': '1', '/b': '2' };
  await succeeds(write('Create', first));
  assert.deepEqual((await read('Create', { '/b': '2' })).Data, { '/b': '2' });
  for (const next of [{ '/a': 'x', '/b': 'x', '/c': 'x' }, { '/a': 'x' }]) {
    assert.match((await write('Update', next, first)).Reason, /In use: \/b by Home$/);
    assert.deepEqual(values(), first);
    await succeeds(write('Update', first, next)); // the rollback
  }
  assert.equal((await write('Delete', first)).Status, 'FAILED');

  await succeeds(read('Update', { '/a': '1' }, { '/b': '2' }));
  await succeeds(write('Update', { '/a': '1' }, first));
  assert.match((await write('Delete', { '/a': '1' })).Reason, /\/a by Home/);
  await succeeds(read('Delete', { '/a': '1', '/gone': '3' }));
  await succeeds(write('Delete', { '/a': '1' }));
  assert.deepEqual(values(), {});
});

test('a tag with the stack as its value counts, and other tags do not', async (t) => {
  const { write, read, store } = await setUp(t);
  store.set('/a', { value: '1', tags: { 'aws-cdk:strong-ref': 'Home', team: 'web' } });
  assert.match((await write('Create', { '/a': '2' })).Reason, /\/a by Home$/);
  await succeeds(read('Delete', { '/a': '1' }));
  await succeeds(write('Create', { '/a': '2' }));
  assert.deepEqual(store.get('/a'), { value: '2', tags: { team: 'web' } });
});

test('a reader that cannot be created leaves no tag', async (t) => {
  const { write, read, store } = await setUp(t);
  await succeeds(write('Create', { '/a': '1' }));
  assert.match((await read('Create', { '/a': '1', '/missing': '2' })).Reason, /^\/missing .*InvalidResourceId/);
  assert.deepEqual(store.get('/a').tags, {});
});

test('tags that cannot be read stop the writer', async (t) => {
  const { write, values, operations } = await setUp(t);
  await succeeds(write('Create', { '/a': '1' }));
  operations.listTagsForResource = () => { throw awsError('AccessDeniedException'); };
  assert.match((await write('Delete', { '/a': '1' })).Reason, /AccessDenied/);
  assert.deepEqual(values(), { '/a': '1' });
});
