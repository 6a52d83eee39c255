'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { CREATED, KEPT, withCognito } = require('./amplify.js');
const { awsError } = require('./harness.js');

test('a domain is created, changed and deleted, and stays if the new one is taken', async (t) => {
  const owners = new Map([['taken', 'other']]);
  const domainOf = (pool) => [...owners.keys()].find((domain) => owners.get(domain) === pool);
  const { send, client } = await withCognito(t, 'hosted-ui-domain', {
    describeUserPool({ UserPoolId }) {
      if (UserPoolId !== 'pool') throw awsError('ResourceNotFoundException');
      return { UserPool: { Domain: domainOf(UserPoolId) } };
    },
    describeUserPoolDomain: ({ Domain }) => ({ DomainDescription: { UserPoolId: owners.get(Domain) } }),
    createUserPoolDomain({ UserPoolId, Domain }) {
      if (owners.has(Domain) || domainOf(UserPoolId)) throw awsError('InvalidParameterException');
      owners.set(Domain, UserPoolId);
    },
    deleteUserPoolDomain({ Domain }) { if (!owners.delete(Domain)) throw awsError('InvalidParameterException'); },
  });
  const named = (hostedUIDomainName, userPoolId = 'pool') => ({ hostedUIDomainName, userPoolId });

  assert.deepEqual(await send('Create', named('first')), CREATED);
  assert.deepEqual(await send('Update', named('first')), KEPT);
  assert.deepEqual(client.inputs('deleteUserPoolDomain'), []);
  assert.deepEqual(await send('Update', named('second')), KEPT);
  assert.match((await send('Update', named('taken'))).Reason, /taken belongs to another user pool/);
  assert.deepEqual(await send('Delete', named('first')), KEPT);
  assert.equal(domainOf('pool'), 'second');
  for (const pool of ['pool', 'pool', 'gone']) assert.deepEqual(await send('Delete', named('second', pool)), KEPT);
  assert.deepEqual([...owners.keys()], ['taken']);
});

const google = { ProviderName: 'Google', client_id: 'id', client_secret: 'hush' };
const apple = { ProviderName: 'SignInWithApple', client_id: 'id', team_id: 'team', key_id: 'key', private_key: 'hush' };
const social = (names, credentials) => ({
  userPoolId: 'pool',
  hostedUIProviderMeta: JSON.stringify(names.map((ProviderName) => ({ ProviderName, authorize_scopes: 'email', AttributeMapping: { username: 'sub' } }))),
  hostedUIProviderCreds: JSON.stringify(credentials),
});

async function providers(t) {
  const pool = new Map([['Okta', {}]]);
  const { send } = await withCognito(t, 'hosted-ui-providers', {
    listIdentityProviders: ({ NextToken = 0 }) => ({
      Providers: [{ ProviderName: [...pool.keys()][NextToken] }], NextToken: NextToken + 1 < pool.size ? NextToken + 1 : undefined,
    }),
    createIdentityProvider({ ProviderName, ...provider }) {
      if (pool.has(ProviderName)) throw awsError('DuplicateProviderException');
      if (provider.ProviderDetails.client_id === 'bad') throw new Error(`refused ${JSON.stringify(provider.ProviderDetails)}`);
      pool.set(ProviderName, provider);
    },
    updateIdentityProvider({ ProviderName, ...provider }) { Object.assign(pool.get(ProviderName), provider); },
    deleteIdentityProvider({ ProviderName }) { if (!pool.delete(ProviderName)) throw awsError('ResourceNotFoundException'); },
  });
  return { send, pool };
}

test('social providers follow the list, and other providers stay', async (t) => {
  const { send, pool } = await providers(t);
  const both = social(['Google', 'SignInWithApple'], [google, apple]);
  assert.deepEqual(await send('Create', both), CREATED);
  assert.deepEqual(pool.get('SignInWithApple'), {
    UserPoolId: 'pool', ProviderType: 'SignInWithApple', AttributeMapping: { username: 'sub' },
    ProviderDetails: { client_id: 'id', team_id: 'team', key_id: 'key', private_key: 'hush', authorize_scopes: 'email' },
  });
  for (let i = 0; i < 2; i++) {
    assert.deepEqual(await send('Update', social(['Google'], [{ ...google, client_secret: 'new' }]), { OldResourceProperties: both }), KEPT);
  }
  assert.deepEqual(pool.get('Google').ProviderDetails, { client_id: 'id', client_secret: 'new', authorize_scopes: 'email' });
  assert.deepEqual(await send('Delete', both), KEPT);
  assert.deepEqual([...pool.keys()], ['Okta', 'Google']);
});

test('a push without credentials changes no provider, nor does the rollback of a bad list', async (t) => {
  const { send, pool } = await providers(t);
  const first = social(['Google'], [google]);
  await send('Create', first);
  const before = structuredClone(pool);
  for (const next of [social(['Google'], []), social([], []), social(['Google'], [{ ProviderName: 'Google' }])]) {
    assert.deepEqual(await send('Update', next, { OldResourceProperties: first }), KEPT);
  }
  assert.deepEqual(await send('Update', first, { OldResourceProperties: { hostedUIProviderMeta: '[{' } }), KEPT);
  assert.deepEqual(pool, before);
});

test('a failure names its cause, and neither it nor the log holds the secret', async (t) => {
  const { send } = await providers(t);
  for (const [properties, cause] of [
    [{ ...social(['Google'], []), hostedUIProviderCreds: '[hush]' }, /hostedUIProviderCreds must be a JSON list/],
    [social(['Google'], [{ ...google, client_id: '' }]), /lacks client_id for Google/],
    [social(['Google'], [{ ...google, client_id: 'bad' }]), /Google: refused/],
    [social(['SignInWithApple'], [{ ...apple, client_id: 'bad' }]), /SignInWithApple: refused/],
  ]) {
    const { Status, Reason } = await send('Create', properties);
    assert.equal(Status, 'FAILED');
    assert.match(Reason, cause);
    assert.doesNotMatch(Reason, /hush/);
    assert.deepEqual(console.error.mock.calls.at(-1).arguments, [Reason]);
  }
});
