// Adds audiences to an OpenID Connect provider. An account has one provider for each URL, which
// other apps may share, so neither it nor an audience is ever removed.
const { IAM } = require('@aws-sdk/client-iam');

const iam = new IAM({});

exports.handler = customResource({
  async put({ url, clientIdList }) {
    const audiences = [...new Set(String(clientIdList ?? '').split(',').map((id) => id.trim()).filter(Boolean))];
    const suffix = `:oidc-provider/${url.replace(/^https:\/\//, '')}`;
    const { OpenIDConnectProviderList } = await iam.listOpenIDConnectProviders({});
    const OpenIDConnectProviderArn = OpenIDConnectProviderList.find(({ Arn }) => Arn.endsWith(suffix))?.Arn;
    if (!OpenIDConnectProviderArn) {
      // Given no thumbprint, IAM fetches it.
      const created = await iam.createOpenIDConnectProvider({ Url: url, ClientIDList: audiences });
      return { providerArn: created.OpenIDConnectProviderArn, providerIds: audiences };
    }
    const { ClientIDList = [] } = await iam.getOpenIDConnectProvider({ OpenIDConnectProviderArn });
    for (const ClientID of audiences.filter((id) => !ClientIDList.includes(id))) {
      await iam.addClientIDToOpenIDConnectProvider({ OpenIDConnectProviderArn, ClientID });
    }
    return { providerArn: OpenIDConnectProviderArn, providerIds: audiences };
  },
});
