'use strict';
// Keeps the NS record of a subdomain in a zone of another account.
const { Route53 } = require('@aws-sdk/client-route-53');
const { STS } = require('@aws-sdk/client-sts');
const { oncePermitted } = require('./__entrypoint__.js');

// Where Route 53 is run from, by the prefix of a partition's regions. Every account has that
// region enabled, whereas the parent's may not have opted in to this function's.
const HOME_REGIONS = {
  'cn-': 'cn-northwest-1', 'us-gov-': 'us-gov-west-1', 'us-iso-': 'us-iso-east-1', 'us-isob-': 'us-isob-east-1',
  'us-isof-': 'us-isof-south-1', 'eu-isoe-': 'eu-isoe-west-1', 'eusc-de-': 'eusc-de-east-1',
};

function homeRegion() {
  const prefix = Object.keys(HOME_REGIONS).find((start) => process.env.AWS_REGION.startsWith(start));
  return HOME_REGIONS[prefix] ?? 'us-east-1';
}

const absolute = (name) => name.toLowerCase().replace(/\.?$/, '.');

async function findZone(route53, name) {
  const { HostedZones } = await route53.listHostedZonesByName({ DNSName: name });
  const found = HostedZones.filter((zone) => zone.Name === absolute(name) && !zone.Config?.PrivateZone);
  if (found.length !== 1) {
    throw new Error(`The parent account has ${found.length} public zones named ${name}. Check the name, or give the zone's ID.`);
  }
  return found[0].Id;
}

// Returns the record that the properties describe: where it is, and a way to change it.
async function openRecord(props) {
  const region = props.AssumeRoleRegion ?? homeRegion();
  const { Credentials } = await new STS({ region }).assumeRole({ RoleArn: props.AssumeRoleArn, RoleSessionName: 'cross-account-zone-delegation' });
  const route53 = new Route53({
    region,
    maxAttempts: 10, // Route 53 allows an account five requests a second.
    credentials: { accessKeyId: Credentials.AccessKeyId, secretAccessKey: Credentials.SecretAccessKey, sessionToken: Credentials.SessionToken },
  });
  const HostedZoneId = (props.ParentZoneId ?? await findZone(route53, props.ParentZoneName)).replace('/hostedzone/', '');
  const ResourceRecordSet = {
    Name: props.DelegatedZoneName, Type: 'NS', TTL: Number(props.TTL),
    ResourceRecords: props.DelegatedZoneNameServers.map((Value) => ({ Value })),
  };
  return {
    place: `${HostedZoneId} ${absolute(props.DelegatedZoneName)}`,
    change: (Action) => route53.changeResourceRecordSets({ HostedZoneId, ChangeBatch: { Changes: [{ Action, ResourceRecordSet }] } }),
  };
}

// A record that is gone, or that someone has since pointed elsewhere, is no longer ours to delete.
async function remove(record) {
  try {
    await record.change('DELETE');
  } catch (error) {
    const notOurs = error.name === 'InvalidChangeBatch' && /not found|do not match/.test(error.message);
    if (!notOurs && error.name !== 'NoSuchHostedZone') throw error;
  }
}

exports.handler = async ({ RequestType, ResourceProperties: props, OldResourceProperties: old }, context) => {
  const record = await oncePermitted(context, () => openRecord(props));
  if (RequestType === 'Delete') return remove(record);
  await record.change('UPSERT');

  // The physical ID stays, so that CloudFormation sends no Delete: a parent's name and its ID
  // may mean the same record, and only a look at both tells.
  if (old && ['ParentZoneId', 'ParentZoneName', 'DelegatedZoneName'].some((key) => old[key] !== props[key])) {
    try {
      const former = await openRecord({ ...old, AssumeRoleArn: props.AssumeRoleArn, AssumeRoleRegion: props.AssumeRoleRegion });
      if (former.place !== record.place) await remove(former);
    } catch (error) {
      // By now the function may assume only the new role, which need not reach the former parent.
      if (old.AssumeRoleArn === props.AssumeRoleArn) throw error;
      console.error(`The former NS record of ${old.DelegatedZoneName} is left in place: ${error.message}`);
    }
  }
};
