'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

const props = { DefaultSecurityGroupId: 'sg-1', Account: '111122223333' };
const ingress = (GroupId) => JSON.stringify([GroupId, 'in', { IpProtocol: '-1', UserIdGroupPairs: [{ GroupId, UserId: props.Account }] }]);
const egress = (GroupId) => JSON.stringify([GroupId, 'out', { IpProtocol: '-1', IpRanges: [{ CidrIp: '0.0.0.0/0' }] }]);

async function setUp(t, initial, overrides = {}, timeoutMs = 900_000) {
  const rules = new Set(initial);
  const key = (way, { GroupId, IpPermissions }) => JSON.stringify([GroupId, way, ...IpPermissions]);
  const revoke = (way) => (input) => {
    if (!rules.delete(key(way, input))) throw awsError('InvalidPermission.NotFound');
  };
  const authorize = (way) => (input) => {
    if (rules.has(key(way, input))) throw awsError('InvalidPermission.Duplicate');
    rules.add(key(way, input));
  };
  const ec2 = stubClient('EC2', {
    revokeSecurityGroupIngress: revoke('in'), revokeSecurityGroupEgress: revoke('out'),
    authorizeSecurityGroupIngress: authorize('in'), authorizeSecurityGroupEgress: authorize('out'), ...overrides,
  });
  const send = await provider(t, { folder: 'aws/ec2/handlers/restrict-default-group', sdk: { '@aws-sdk/client-ec2': ec2 }, timeoutMs });
  return { rules, send };
}

test('Create removes the two default rules and Delete restores them, however often', async (t) => {
  const { rules, send } = await setUp(t, ['added', ingress('sg-1'), egress('sg-1')]);
  for (const [request, want] of [['Create', ['added']], ['Delete', ['added', ingress('sg-1'), egress('sg-1')]]]) {
    for (let i = 0; i < 2; i++) assert.equal((await send(request, props)).Status, 'SUCCESS');
    assert.deepEqual([...rules], want);
  }
});

test('an Update restricts the new group, restores the former one, and keeps the physical ID', async (t) => {
  const { rules, send } = await setUp(t, [ingress('sg-2'), egress('sg-2')]);
  const answer = await send('Update', { ...props, DefaultSecurityGroupId: 'sg-2' }, { OldResourceProperties: props });
  assert.deepEqual([answer.Status, answer.PhysicalResourceId, [...rules]], ['SUCCESS', 'existing', [ingress('sg-1'), egress('sg-1')]]);
});

test('an Update waits for the right to the new group, and does without that to the former one', async (t) => {
  let attempts = 0;
  const { rules, send } = await setUp(t, [ingress('sg-2')], {
    revokeSecurityGroupEgress() { if (++attempts === 1) throw awsError('UnauthorizedOperation'); },
    authorizeSecurityGroupIngress() { throw awsError('UnauthorizedOperation'); },
  });
  const answer = await send('Update', { ...props, DefaultSecurityGroupId: 'sg-2' }, { OldResourceProperties: props });
  assert.deepEqual([answer.Status, attempts, rules.size], ['SUCCESS', 2, 0]);
});

test('a group that is gone does not fail a Delete, and a denial fails a Create', async (t) => {
  const throws = (name) => () => { throw awsError(name); };
  const gone = throws('InvalidGroup.NotFound');
  const { send } = await setUp(t, [], { authorizeSecurityGroupIngress: gone, authorizeSecurityGroupEgress: gone, revokeSecurityGroupEgress: throws('UnauthorizedOperation') }, 2000);
  assert.equal((await send('Delete', props)).Status, 'SUCCESS');
  assert.equal((await send('Create', props)).Status, 'FAILED');
});
