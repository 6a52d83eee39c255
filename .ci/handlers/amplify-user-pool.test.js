'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { CREATED, KEPT, withCognito } = require('./amplify.js');
const { awsError } = require('./harness.js');

test('second factors are set, and deleting leaves them', async (t) => {
  const { send, client } = await withCognito(t, 'mfa', {
    setUserPoolMfaConfig({ UserPoolId }) { if (UserPoolId !== 'pool') throw awsError('ResourceNotFoundException'); },
  });
  const totp = { userPoolId: 'pool', mfaConfiguration: 'ON', totpEnabled: 'true' };
  const both = { ...totp, smsConfigCaller: 'role', smsConfigExternalId: 'external', smsAuthenticationMessage: '{####}' };
  const SmsMfaConfiguration = { SmsAuthenticationMessage: '{####}', SmsConfiguration: { SnsCallerArn: 'role', ExternalId: 'external' } };

  assert.deepEqual(await send('Create', both), CREATED);
  for (const next of [totp, { ...both, totpEnabled: 'false' }, { ...both, mfaConfiguration: 'OFF' }]) assert.deepEqual(await send('Update', next), KEPT);
  assert.deepEqual(await send('Delete', both), KEPT);
  assert.deepEqual(client.inputs('setUserPoolMfaConfig'), [
    { UserPoolId: 'pool', MfaConfiguration: 'ON', SoftwareTokenMfaConfiguration: { Enabled: true }, SmsMfaConfiguration },
    { UserPoolId: 'pool', MfaConfiguration: 'ON', SoftwareTokenMfaConfiguration: { Enabled: true } },
    { UserPoolId: 'pool', MfaConfiguration: 'ON', SoftwareTokenMfaConfiguration: { Enabled: false }, SmsMfaConfiguration },
    { UserPoolId: 'pool', MfaConfiguration: 'OFF' },
  ]);
  assert.equal((await send('Update', { ...both, userPoolId: 'gone' })).Status, 'FAILED');
});

const settings = {
  Name: 'members', DeletionProtection: 'ACTIVE', UserPoolTier: 'PLUS', MfaConfiguration: 'ON', UserPoolTags: { team: 'a' },
  Policies: { PasswordPolicy: { TemporaryPasswordValidityDays: 3 } }, AdminCreateUserConfig: { AllowAdminCreateUserOnly: true },
};
const triggers = (arns, userpoolId = 'pool') => ({
  userpoolId, lambdaConfig: Object.entries(arns).map(([triggerType, lambdaFunctionArn]) => ({ triggerType, lambdaFunctionArn })),
});

// A pool that, like Cognito's, forgets whatever an update leaves out.
async function userPool(t, LambdaConfig) {
  let pool = { ...settings, LambdaConfig };
  const loaded = await withCognito(t, 'auth-trigger', {
    describeUserPool({ UserPoolId }) {
      if (UserPoolId !== 'pool') throw awsError('ResourceNotFoundException');
      return { UserPool: structuredClone({ ...pool, AdminCreateUserConfig: { ...pool.AdminCreateUserConfig, UnusedAccountValidityDays: 3 } }) };
    },
    updateUserPool({ UserPoolId, PoolName, ...rest }) {
      assert.equal(UserPoolId, 'pool');
      assert.equal(rest.AdminCreateUserConfig.UnusedAccountValidityDays, undefined);
      pool = { ...rest, Name: PoolName };
    },
  });
  return { ...loaded, expect: (want) => assert.deepEqual(pool, { ...settings, LambdaConfig: want }) };
}

test('triggers are attached, changed and detached, and all else in the pool stays', async (t) => {
  const others = { CustomEmailSender: { LambdaArn: 'mail', LambdaVersion: 'V1_0' }, KMSKeyID: 'key' };
  const { send, client, expect } = await userPool(t, others);
  const first = { PreSignUp: 'a', PostConfirmation: 'b' };
  const second = { PreSignUp: 'c' };

  assert.deepEqual(await send('Create', triggers(first)), CREATED);
  expect({ ...others, ...first });
  for (const old of [first, second]) assert.deepEqual(await send('Update', triggers(second), { OldResourceProperties: triggers(old) }), KEPT);
  assert.deepEqual(await send('Delete', triggers(first)), KEPT);
  expect({ ...others, ...second });
  assert.equal(client.inputs('updateUserPool').length, 2);
  for (const pool of ['pool', 'pool', 'gone']) assert.deepEqual(await send('Delete', triggers(second, pool)), KEPT);
  expect(others);
  assert.equal((await send('Create', triggers(first, 'gone'))).Status, 'FAILED');
});

test('a new nonce attaches triggers that an update of the pool dropped', async (t) => {
  const { send, expect } = await userPool(t, undefined);
  const same = triggers({ PreSignUp: 'a' });
  assert.deepEqual(await send('Update', { ...same, nonce: '2' }, { OldResourceProperties: { ...same, nonce: '1' } }), KEPT);
  expect({ PreSignUp: 'a' });
});

test('the token trigger keeps its event version, and goes whole', async (t) => {
  const config = (LambdaArn) => ({ PreTokenGeneration: LambdaArn, PreTokenGenerationConfig: { LambdaArn, LambdaVersion: 'V2_0' } });
  const { send, expect } = await userPool(t, config('a'));
  await send('Update', triggers({ PreTokenGeneration: 'b' }), { OldResourceProperties: triggers({ PreTokenGeneration: 'a' }) });
  expect(config('b'));
  await send('Delete', triggers({ PreTokenGeneration: 'b' }));
  expect({});
});
