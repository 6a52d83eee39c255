// Lets an identity pool's users assume the auth and unauth roles. The roles exist before the pool,
// so they start by denying Cognito, and go back to that. Their trust in other principals stays.
const { IAM } = require('@aws-sdk/client-iam');

const COGNITO = 'cognito-identity.amazonaws.com';
const iam = new IAM({});

exports.handler = customResource({
  async put({ idpId, authRoleName, unauthRoleName }) {
    const allow = (kind) => ({
      Effect: 'Allow',
      Condition: { StringEquals: { [`${COGNITO}:aud`]: idpId }, 'ForAnyValue:StringLike': { [`${COGNITO}:amr`]: kind } },
    });
    await setCognitoTrust(authRoleName, allow('authenticated'));
    await setCognitoTrust(unauthRoleName, allow('unauthenticated'));
  },

  async remove({ authRoleName, unauthRoleName }) {
    for (const name of [authRoleName, unauthRoleName]) await setCognitoTrust(name, { Effect: 'Deny' }).catch(ignoreMissing);
  },
});

async function setCognitoTrust(RoleName, rule) {
  const { Role } = await iam.getRole({ RoleName });
  const policy = JSON.parse(decodeURIComponent(Role.AssumeRolePolicyDocument));
  const others = [policy.Statement].flat().filter(({ Principal }) => ![Principal?.Federated].flat().includes(COGNITO));
  const ours = { ...rule, Principal: { Federated: COGNITO }, Action: 'sts:AssumeRoleWithWebIdentity' };
  await iam.updateAssumeRolePolicy({ RoleName, PolicyDocument: JSON.stringify({ ...policy, Statement: [ours, ...others] }) });
}
