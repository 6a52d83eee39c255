'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { CREATED, KEPT, withIAM } = require('./amplify.js');
const { awsError } = require('./harness.js');

test('audiences are added to the one provider of a URL, which is never deleted', async (t) => {
  const arn = (host) => `arn:aws:iam::111122223333:oidc-provider/${host}`;
  const providerArn = arn('accounts.google.com');
  const audiences = new Map([[arn('accounts.google.com.example'), ['x']]]);
  const { send } = await withIAM(t, 'openid', {
    listOpenIDConnectProviders: () => ({ OpenIDConnectProviderList: [...audiences.keys()].map((Arn) => ({ Arn })) }),
    createOpenIDConnectProvider({ Url, ClientIDList }) {
      const OpenIDConnectProviderArn = arn(new URL(Url).host);
      audiences.set(OpenIDConnectProviderArn, [...ClientIDList]);
      return { OpenIDConnectProviderArn };
    },
    getOpenIDConnectProvider: (input) => ({ ClientIDList: [...audiences.get(input.OpenIDConnectProviderArn)] }),
    addClientIDToOpenIDConnectProvider({ OpenIDConnectProviderArn, ClientID }) {
      if (ClientID === 'many') throw awsError('LimitExceededException');
      audiences.get(OpenIDConnectProviderArn).push(ClientID);
    },
  });
  const listing = (clientIdList) => ({ url: 'https://accounts.google.com', clientIdList });

  assert.deepEqual(await send('Create', listing('web, ios,web')), { ...CREATED, Data: { providerArn, providerIds: ['web', 'ios'] } });
  assert.deepEqual(await send('Update', listing('web,android')), { ...KEPT, Data: { providerArn, providerIds: ['web', 'android'] } });
  assert.match((await send('Update', listing('many'))).Reason, /LimitExceeded/);
  assert.deepEqual(await send('Delete', listing('web,android')), KEPT);
  assert.deepEqual([...audiences.values()], [['x'], ['web', 'ios', 'android']]);
});

test('each role trusts one kind of user of one identity pool, and keeps its other principals', async (t) => {
  const cognito = { Principal: { Federated: 'cognito-identity.amazonaws.com' }, Action: 'sts:AssumeRoleWithWebIdentity' };
  const deny = { ...cognito, Effect: 'Deny' };
  const allow = (pool, kind) => ({
    ...cognito,
    Effect: 'Allow',
    Condition: { StringEquals: { 'cognito-identity.amazonaws.com:aud': pool }, 'ForAnyValue:StringLike': { 'cognito-identity.amazonaws.com:amr': kind } },
  });
  const lambda = { Effect: 'Allow', Principal: { Service: 'lambda.amazonaws.com' }, Action: 'sts:AssumeRole' };
  const trust = { auth: [deny, lambda], unauth: deny };
  const { send } = await withIAM(t, 'update-roles', {
    getRole({ RoleName }) {
      if (!trust[RoleName]) throw awsError('NoSuchEntityException');
      return { Role: { AssumeRolePolicyDocument: encodeURIComponent(JSON.stringify({ Version: '2012-10-17', Statement: trust[RoleName] })) } };
    },
    updateAssumeRolePolicy({ RoleName, PolicyDocument }) { trust[RoleName] = JSON.parse(PolicyDocument).Statement; },
  });
  const roles = (idpId, authRoleName = 'auth') => ({ idpId, authRoleName, unauthRoleName: 'unauth' });

  assert.deepEqual(await send('Create', roles('first')), CREATED);
  assert.deepEqual(await send('Update', roles('second')), KEPT);
  assert.deepEqual(trust, { auth: [allow('second', 'authenticated'), lambda], unauth: [allow('second', 'unauthenticated')] });
  assert.equal((await send('Update', roles('second', 'gone'))).Status, 'FAILED');
  assert.deepEqual(await send('Delete', roles('second', 'gone')), KEPT);
  assert.deepEqual(trust.unauth, [deny]);
  assert.deepEqual(await send('Delete', roles('second')), KEPT);
  assert.deepEqual(trust.auth, [deny, lambda]);
});
