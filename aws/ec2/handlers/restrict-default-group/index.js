'use strict';
// Takes away the two rules that a VPC's default security group starts with, and gives
// them back when the resource is deleted. Rules that someone added are left alone.
const { EC2 } = require('@aws-sdk/client-ec2');
const { oncePermitted } = require('./__entrypoint__.js');

function defaultRules({ DefaultSecurityGroupId: GroupId, Account: UserId }) {
  const rule = (peer) => ({ GroupId, IpPermissions: [{ IpProtocol: '-1', ...peer }] });
  return { ingress: rule({ UserIdGroupPairs: [{ GroupId, UserId }] }), egress: rule({ IpRanges: [{ CidrIp: '0.0.0.0/0' }] }) };
}

async function tolerate(names, call) {
  try {
    await call;
  } catch (error) {
    if (!names.includes(error.name)) throw error;
  }
}

async function revoke(ec2, props) {
  const { ingress, egress } = defaultRules(props);
  const done = ['InvalidPermission.NotFound'];
  await tolerate(done, ec2.revokeSecurityGroupEgress(egress));
  await tolerate(done, ec2.revokeSecurityGroupIngress(ingress));
}

async function restore(ec2, props) {
  const { ingress, egress } = defaultRules(props);
  const done = ['InvalidPermission.Duplicate', 'InvalidGroup.NotFound'];
  await tolerate(done, ec2.authorizeSecurityGroupIngress(ingress));
  await tolerate(done, ec2.authorizeSecurityGroupEgress(egress));
}

// The physical ID never changes: a Delete for a replaced VPC's group would come after
// the role has lost its right to that group, and fail.
exports.handler = async ({ RequestType, ResourceProperties: props, OldResourceProperties: old }, context) => {
  const ec2 = new EC2();
  if (RequestType === 'Delete') return restore(ec2, props);
  await oncePermitted(context, () => revoke(ec2, props));
  if (old && old.DefaultSecurityGroupId !== props.DefaultSecurityGroupId) {
    // The role's own policy names only the new group. The former one, if it is retained, is safe as it is.
    await restore(ec2, old).catch((error) => console.error(`${old.DefaultSecurityGroupId} stays without its default rules: ${error.message}`));
  }
};
