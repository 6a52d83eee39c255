// Gives a user pool the domain prefix of its hosted UI.
const { CognitoIdentityProvider } = require('@aws-sdk/client-cognito-identity-provider');

const cognito = new CognitoIdentityProvider({});

exports.handler = customResource({
  async put({ userPoolId: UserPoolId, hostedUIDomainName: Domain }) {
    const current = await domainOf(UserPoolId);
    if (current === Domain) return;
    // A pool has one prefix, so the old one must go first. It stays if the new one is taken.
    const found = await cognito.describeUserPoolDomain({ Domain }).catch(ignoreMissing);
    if (found?.DomainDescription?.UserPoolId) {
      throw new Error(`the domain prefix ${Domain} belongs to another user pool; choose another hostedUIDomainName`);
    }
    if (current) await cognito.deleteUserPoolDomain({ UserPoolId, Domain: current });
    await cognito.createUserPoolDomain({ UserPoolId, Domain });
  },

  async remove({ userPoolId: UserPoolId, hostedUIDomainName: Domain }) {
    if ((await domainOf(UserPoolId).catch(ignoreMissing)) !== Domain) return;
    await cognito.deleteUserPoolDomain({ UserPoolId, Domain }).catch(ignoreMissing);
  },
});

async function domainOf(UserPoolId) {
  return (await cognito.describeUserPool({ UserPoolId })).UserPool.Domain;
}
