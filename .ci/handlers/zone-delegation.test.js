'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { awsError, provider, stubClient } = require('./harness.js');

const base = { AssumeRoleArn: 'role', DelegatedZoneName: 'dev.example.com', DelegatedZoneNameServers: ['a', 'b'], TTL: '60' };
const byName = { ...base, ParentZoneName: 'example.com' };
const byID = { ...base, ParentZoneId: 'Z1' };

async function setUp(t, { region = 'af-south-1', changeResourceRecordSets = () => {}, denials = 0 } = {}) {
  process.env.AWS_REGION = region;
  const sts = stubClient('STS', {
    assumeRole() {
      if (denials-- > 0) throw awsError('AccessDenied');
      return { Credentials: {} };
    },
  });
  const route53 = stubClient('Route53', {
    changeResourceRecordSets,
    listHostedZonesByName: () => ({ HostedZones: [
      { Id: '/hostedzone/Z0', Name: 'example.com.', Config: { PrivateZone: true } },
      { Id: '/hostedzone/Z1', Name: 'example.com.', Config: { PrivateZone: false } },
      { Id: '/hostedzone/Z2', Name: 'example.net.' },
    ] }),
  });
  const send = await provider(t, { folder: 'aws/route53/handlers/zone-delegation', sdk: { '@aws-sdk/client-sts': sts, '@aws-sdk/client-route-53': route53 } });
  const changes = () => route53.inputs('changeResourceRecordSets').map(({ HostedZoneId, ChangeBatch: { Changes: [change] } }) =>
    `${change.Action} ${HostedZoneId} ${change.ResourceRecordSet.Name}`);
  return { sts, route53, send, changes };
}

test('the record goes to the public zone of that name', async (t) => {
  const { route53, send } = await setUp(t);
  assert.equal((await send('Create', byName)).Status, 'SUCCESS');
  const ResourceRecordSet = { Name: 'dev.example.com', Type: 'NS', TTL: 60, ResourceRecords: [{ Value: 'a' }, { Value: 'b' }] };
  assert.deepEqual(route53.inputs('changeResourceRecordSets'), [{ HostedZoneId: 'Z1', ChangeBatch: { Changes: [{ Action: 'UPSERT', ResourceRecordSet }] } }]);
});

test('a right to the role that does not apply yet is waited for', async (t) => {
  const { send } = await setUp(t, { denials: 1 });
  assert.equal((await send('Create', byID)).Status, 'SUCCESS');
});

test('an unknown parent fails', async (t) => {
  const { send } = await setUp(t);
  assert.match((await send('Create', { ...base, ParentZoneName: 'example.org' })).Reason, /0 public zones named example.org/);
});

for (const [region, AssumeRoleRegion, want] of [['af-south-1', undefined, 'us-east-1'], ['cn-north-1', undefined, 'cn-northwest-1'], ['af-south-1', 'eu-west-1', 'eu-west-1']]) {
  test(`from ${region} the role is assumed in ${want}`, async (t) => {
    const { sts, send } = await setUp(t, { region });
    await send('Create', { ...byID, AssumeRoleRegion });
    assert.deepEqual(sts.calls.map((call) => [call.region, call.input.RoleArn]), [[want, 'role']]);
  });
}

test('naming the same parent by its ID deletes nothing', async (t) => {
  const { send, changes } = await setUp(t);
  assert.equal((await send('Update', byID, { OldResourceProperties: byName })).PhysicalResourceId, 'existing');
  assert.deepEqual(changes(), ['UPSERT Z1 dev.example.com']);
});

test('a new name deletes the former record', async (t) => {
  const { send, changes } = await setUp(t);
  await send('Update', { ...byID, DelegatedZoneName: 'new.example.com' }, { OldResourceProperties: byID });
  assert.deepEqual(changes(), ['UPSERT Z1 new.example.com', 'DELETE Z1 dev.example.com']);
});

for (const [name, message, status] of [['InvalidChangeBatch', 'but it was not found', 'SUCCESS'], ['NoSuchHostedZone', '', 'SUCCESS'], ['AccessDenied', '', 'FAILED']]) {
  test(`a delete that meets ${name} answers ${status}`, async (t) => {
    const { send, changes } = await setUp(t, { changeResourceRecordSets() { throw Object.assign(awsError(name), { message }); } });
    assert.equal((await send('Delete', byID)).Status, status);
    assert.deepEqual(changes(), ['DELETE Z1 dev.example.com']);
  });
}
