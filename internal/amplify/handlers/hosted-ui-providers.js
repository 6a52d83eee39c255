// Gives a user pool its social identity providers. They go with the pool, so deleting does nothing.
const { CognitoIdentityProvider } = require('@aws-sdk/client-cognito-identity-provider');

const cognito = new CognitoIdentityProvider({});

exports.handler = customResource({
  async put(properties, old) {
    const UserPoolId = properties.userPoolId;
    const [wanted, credentials] = ['hostedUIProviderMeta', 'hostedUIProviderCreds'].map((name) => {
      const list = providersIn(properties[name]);
      if (!list) throw new Error(`${name} must be a JSON list of objects, each with a ProviderName`);
      return list;
    });
    // Credentials are passed only when they change. With none at all, the providers stay as they are.
    if (credentials.length === 0) return;

    const existing = await providerNames(UserPoolId);
    for (const { ProviderName, AttributeMapping, authorize_scopes } of wanted) {
      const details = detailsOf(ProviderName, credentials);
      if (!details) continue;
      const provider = { UserPoolId, ProviderName, AttributeMapping, ProviderDetails: { ...details, authorize_scopes } };
      try {
        if (existing.has(ProviderName)) await cognito.updateIdentityProvider(provider);
        else await cognito.createIdentityProvider({ ...provider, ProviderType: ProviderName });
      } catch (error) {
        // A refusal may quote the value that it refuses.
        const message = error.message.replaceAll(details.client_secret ?? details.private_key, '****');
        throw Object.assign(new Error(`${ProviderName}: ${message}`), { name: error.name });
      }
    }

    // Only what this resource listed is deleted: the pool may have other providers, such as SAML.
    // In a rollback the old list is the one that failed, and may not parse.
    for (const { ProviderName } of providersIn(old.hostedUIProviderMeta) ?? []) {
      if (wanted.some((provider) => provider.ProviderName === ProviderName)) continue;
      await cognito.deleteIdentityProvider({ UserPoolId, ProviderName }).catch(ignoreMissing);
    }
  },
});

// Gives undefined for anything but such a list. The parser's own error would quote secrets.
function providersIn(text) {
  try {
    const list = JSON.parse(text || '[]');
    return list.every((item) => typeof item.ProviderName === 'string') ? list : undefined;
  } catch {
    return undefined;
  }
}

// Gives undefined for a provider that is listed without credentials.
function detailsOf(name, credentials) {
  const given = credentials.find((item) => item.ProviderName === name) ?? {};
  const keys = name === 'SignInWithApple' ? ['client_id', 'team_id', 'key_id', 'private_key'] : ['client_id', 'client_secret'];
  const missing = keys.filter((key) => !given[key]);
  if (missing.length === keys.length) return undefined;
  if (missing.length > 0) throw new Error(`hostedUIProviderCreds lacks ${missing.join(', ')} for ${name}`);
  return Object.fromEntries(keys.map((key) => [key, given[key]]));
}

async function providerNames(UserPoolId) {
  const names = new Set();
  let NextToken;
  do {
    const page = await cognito.listIdentityProviders({ UserPoolId, MaxResults: 60, NextToken });
    for (const { ProviderName } of page.Providers) names.add(ProviderName);
    NextToken = page.NextToken;
  } while (NextToken);
  return names;
}
