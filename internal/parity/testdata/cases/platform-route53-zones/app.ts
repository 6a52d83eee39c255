// Zones of every kind, DNSSEC, lookups, and delegation within and across accounts.
import { App, CfnOutput, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as route53 from 'aws-cdk-lib/aws-route53';

export function build(app: App): void {
  const env = { account: '111122223333', region: 'us-east-1' };
  const stack = new Stack(app, 'Zones', { env });
  const queryLogsLogGroupArn = 'arn:aws:logs:us-east-1:111122223333:log-group:queries';
  const shared = { comment: 'Ours', addTrailingDot: false, queryLogsLogGroupArn };
  const zone = new route53.PublicHostedZone(stack, 'Public', { zoneName: 'example.com', acceleratedRecoveryEnabled: true, ...shared });
  const plain = new route53.HostedZone(stack, 'Plain', { zoneName: 'example.net', ...shared });
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', { vpcId: 'vpc-11111111', availabilityZones: ['us-east-1a'] });
  const far = ec2.Vpc.fromVpcAttributes(stack, 'Far', { vpcId: 'vpc-22222222', availabilityZones: ['eu-west-1a'], region: 'eu-west-1' });
  new route53.PrivateHostedZone(stack, 'Private', { zoneName: 'corp.internal', vpc, ...shared }).addVpc(far);
  new route53.HostedZone(stack, 'Both', { zoneName: 'lab.internal.', vpcs: [vpc, far] });

  const kmsKey = new kms.Key(stack, 'Key', { keySpec: kms.KeySpec.ECC_NIST_P256, keyUsage: kms.KeyUsage.SIGN_VERIFY });
  zone.enableDnssec({ kmsKey });
  plain.enableDnssec({ kmsKey, keySigningKeyName: 'first' });
  new route53.KeySigningKey(stack, 'Spare', { hostedZone: zone, kmsKey, keySigningKeyName: 'spare', status: route53.KeySigningKeyStatus.INACTIVE });
  const old = route53.KeySigningKey.fromKeySigningKeyAttributes(stack, 'Old', { hostedZone: zone, keySigningKeyName: 'old' });
  new CfnOutput(stack, 'OldKey', { value: old.keySigningKeyId });

  const role = new iam.Role(stack, 'Delegator', { assumedBy: new iam.AccountPrincipal('444455556666') });
  zone.grantDelegation(role, { delegatedZoneNames: ['a.example.com', '*.b_c.example.com'] });
  route53.HostedZone.fromHostedZoneId(stack, 'ById', 'Z1111111111').grantDelegation(role);
  const dev = new route53.PublicHostedZone(stack, 'Dev', { zoneName: 'dev.example.com' });
  zone.addDelegation(dev, { comment: 'To the team', ttl: Duration.hours(1) });

  const child = new Stack(app, 'Child', { env });
  new route53.TxtRecord(child, 'Note', { zone, values: ['across stacks'] });
  const found = route53.HostedZone.fromLookup(child, 'Found', { domainName: 'found.internal', privateZone: true, vpcId: 'vpc-11111111' });
  new route53.TxtRecord(child, 'Looked', { zone: found, values: ['up'] });
  const delegatedZone = new route53.PublicHostedZone(child, 'Sub', { zoneName: 'sub.example.org' });
  const delegationRole = iam.Role.fromRoleArn(child, 'Parent', 'arn:aws:iam::444455556666:role/delegation');
  new route53.CrossAccountZoneDelegationRecord(child, 'ByName', { delegatedZone, delegationRole, parentHostedZoneName: 'example.org' });
  new route53.CrossAccountZoneDelegationRecord(child, 'ById', {
    delegatedZone, delegationRole, parentHostedZoneId: 'Z2222222222', ttl: Duration.hours(1), assumeRoleRegion: 'eu-west-1', removalPolicy: RemovalPolicy.RETAIN,
  });
}
