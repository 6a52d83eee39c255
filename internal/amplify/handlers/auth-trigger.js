// Attaches Lambda triggers to a user pool, and leaves those that were attached in another way.
const { isDeepStrictEqual } = require('node:util');
const { CognitoIdentityProvider } = require('@aws-sdk/client-cognito-identity-provider');

const cognito = new CognitoIdentityProvider({});

exports.handler = customResource({
  put: ({ userpoolId, lambdaConfig }, old) => replaceTriggers(userpoolId, old.lambdaConfig, lambdaConfig),
  remove: ({ userpoolId, lambdaConfig }) => replaceTriggers(userpoolId, lambdaConfig, []).catch(ignoreMissing),
});

async function replaceTriggers(UserPoolId, before = [], after = []) {
  const { UserPool: pool } = await cognito.describeUserPool({ UserPoolId });
  const current = pool.LambdaConfig ?? {};
  const LambdaConfig = { ...current };
  for (const { triggerType, lambdaFunctionArn } of before) {
    if (LambdaConfig[triggerType] === lambdaFunctionArn) delete LambdaConfig[triggerType];
  }
  for (const { triggerType, lambdaFunctionArn } of after) LambdaConfig[triggerType] = lambdaFunctionArn;

  // This trigger is described twice, the second time with its event version, and the two must agree.
  const LambdaArn = LambdaConfig.PreTokenGeneration;
  if (current.PreTokenGenerationConfig && LambdaArn !== current.PreTokenGeneration) {
    if (LambdaArn) LambdaConfig.PreTokenGenerationConfig = { ...current.PreTokenGenerationConfig, LambdaArn };
    else delete LambdaConfig.PreTokenGenerationConfig;
  }
  if (isDeepStrictEqual(LambdaConfig, current)) return;

  // Cognito describes this retired setting beside its successor, but refuses the two together.
  if (pool.Policies?.PasswordPolicy?.TemporaryPasswordValidityDays !== undefined) {
    delete pool.AdminCreateUserConfig?.UnusedAccountValidityDays;
  }
  // UpdateUserPool resets every setting that it is not given. The SDK sends only the members that
  // the request has, so passing the whole description also keeps settings newer than this code.
  await cognito.updateUserPool({ ...pool, UserPoolId, PoolName: pool.Name, LambdaConfig });
}
