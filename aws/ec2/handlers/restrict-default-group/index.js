'use strict';
// Takes away the two rules that a VPC's default security group starts with, and gives
// them back when the resource is deleted. Rules that someone added are left alone.
const { EC2 } = require('@aws-sdk/client-ec2');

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
// the role has lost its right to that group, which goes with its VPC anyway.
exports.handler = async ({ RequestType, ResourceProperties }) => {
  await (RequestType === 'Delete' ? restore : revoke)(new EC2(), ResourceProperties);
};
