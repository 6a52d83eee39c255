'use strict';
// Keeps an IAM OpenID Connect provider. The physical ID is its ARN.
const { IAM } = require('@aws-sdk/client-iam');

const without = (list, others) => list.filter((item) => !others.includes(item));

async function create(iam, { Url, ClientIDList, ThumbprintList }) {
  // Given no thumbprint, IAM fetches one.
  const created = await iam.createOpenIDConnectProvider({ Url, ClientIDList, ...(ThumbprintList?.length && { ThumbprintList }) });
  return created.OpenIDConnectProviderArn;
}

async function update(iam, OpenIDConnectProviderArn, old, { ClientIDList = [], ThumbprintList = [] }) {
  if (ThumbprintList.length > 0) await iam.updateOpenIDConnectProviderThumbprint({ OpenIDConnectProviderArn, ThumbprintList });
  const before = old.ClientIDList ?? [];
  // Removing first keeps the list within its quota.
  for (const ClientID of without(before, ClientIDList)) await iam.removeClientIDFromOpenIDConnectProvider({ OpenIDConnectProviderArn, ClientID });
  for (const ClientID of without(ClientIDList, before)) await iam.addClientIDToOpenIDConnectProvider({ OpenIDConnectProviderArn, ClientID });
}

exports.handler = async ({ RequestType, PhysicalResourceId, ResourceProperties: props, OldResourceProperties: old }) => {
  const iam = new IAM({});
  if (RequestType === 'Delete') {
    await iam.deleteOpenIDConnectProvider({ OpenIDConnectProviderArn: PhysicalResourceId }).catch((error) => {
      if (error.name !== 'NoSuchEntityException') throw error;
    });
    return {};
  }
  const Data = { Thumbprints: JSON.stringify(props.ThumbprintList ?? []) };
  // A new ID has CloudFormation delete the old provider once the stack is updated.
  if (RequestType === 'Create' || props.Url !== old.Url) return { PhysicalResourceId: await create(iam, props), Data };
  await update(iam, PhysicalResourceId, old, props);
  return { PhysicalResourceId, Data };
};
