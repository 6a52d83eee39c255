// Every prop of IAM's identities and providers, the other principals, and imports.
import { App, CfnOutput, CfnResource, RemovalPolicy, SecretValue, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';

export function build(app: App): void {
  const stack = new Stack(app, 'Identities', { env: { account: '111122223333', region: 'eu-west-1' } });
  const allow = (action: string) => new iam.PolicyStatement({ actions: [action], resources: ['*'] });
  const limit = iam.ManagedPolicy.fromManagedPolicyName(stack, 'Limit', 'team/limit');
  const readOnly = iam.ManagedPolicy.fromAwsManagedPolicyName('ReadOnlyAccess');
  const group = new iam.Group(stack, 'Group', { groupName: 'staff', path: '/people/', managedPolicies: [readOnly, limit] });
  const user = new iam.User(stack, 'User', {
    userName: 'kim', path: '/people/', groups: [group, iam.Group.fromGroupName(stack, 'Admins', 'admins')], managedPolicies: [readOnly],
    permissionsBoundary: limit, password: SecretValue.secretsManager('first-password'), passwordResetRequired: true,
  });
  user.addToPolicy(allow('s3:ListAllMyBuckets'));
  group.addToPolicy(allow('sqs:ListQueues'));
  const key = new iam.AccessKey(stack, 'Key', { user, serial: 2, status: iam.AccessKeyStatus.INACTIVE });

  const oidc = new iam.OidcProviderNative(stack, 'Oidc', { url: 'https://ci.example.com', clientIds: ['b', 'a'], thumbprints: ['a'.repeat(40)], removalPolicy: RemovalPolicy.RETAIN });
  const saml = new iam.SamlProvider(stack, 'Saml', { name: 'corporate', metadataDocument: iam.SamlMetadataDocument.fromXml(`<x>${'y'.repeat(1000)}</x>`) });
  const role = new iam.Role(stack, 'Role', {
    description: 'Trusts many', externalIds: ['two', 'one'],
    assumedBy: new iam.CompositePrincipal(
      new iam.OpenIdConnectPrincipal(oidc, { StringEquals: { 'ci.example.com:aud': 'a' } }).withSessionTags(),
      new iam.SamlConsolePrincipal(saml), new iam.SamlPrincipal(saml, {}),
      new iam.ServicePrincipal('sns'), new iam.ServicePrincipal('s3.amazonaws.com', { region: 'af-south-1', conditions: { Bool: { 'aws:SecureTransport': true } } }),
      iam.ServicePrincipal.fromStaticServicePrincipleName('ec2.amazonaws.com.cn'),
      new iam.ArnPrincipal('arn:aws:iam::444455556666:role/partner').inOrganization('o-1234567890'), new iam.OrganizationPrincipal('o-abcdefghij'),
    ),
  });
  const managed = new iam.ManagedPolicy(stack, 'Managed', {
    managedPolicyName: 'shared', path: '/team/', roles: [role], users: [user], groups: [group],
    document: iam.PolicyDocument.fromJson({ Version: '2012-10-17', Statement: [{ Effect: 'Deny', NotAction: ['s3:*', 'iam:*'], NotResource: role.roleArn, Condition: { NumericLessThan: { 'aws:MultiFactorAuthAge': 3600 } } }] }),
  });
  role.grantPassRole(managed.grantPrincipal);
  const inline = new iam.Policy(stack, 'Inline', {
    policyName: 'inline', force: true, roles: [role], users: [user], groups: [group],
    document: new iam.PolicyDocument({ assignSids: true, minimize: false, statements: [allow('sns:Publish'), allow('sns:Publish'), allow('sns:ListTopics')] }),
  });
  role.grant(inline.grantPrincipal, 'iam:GetRole');
  new iam.InstanceProfile(stack, 'Profile', { role, instanceProfileName: 'servers', path: '/ec2/' });
  const profile = new iam.InstanceProfile(stack, 'DefaultProfile');

  const waiter = new CfnResource(stack, 'Waiter', { type: 'AWS::SQS::Queue' });
  profile.role!.grantPassRole(role).applyBefore(waiter);
  role.grantPassRole(profile.role!.withoutPolicyUpdates());
  role.grantPassRole(iam.Role.fromRoleName(stack, 'Frozen', 'frozen', { mutable: false, addGrantsToResources: true }));
  role.grantPassRole(iam.Role.fromRoleArn(stack, 'Foreign', 'arn:aws:iam::444455556666:role/foreign'));
  const named = iam.Role.fromRoleName(stack, 'Named', 'named', { defaultPolicyName: 'FromShop' });
  role.grantPassRole(named);
  named.addManagedPolicy(managed);
  const guest = iam.User.fromUserAttributes(stack, 'Guest', { userArn: 'arn:aws:iam::111122223333:user/outside/guest' });
  role.grantAssumeRole(guest);
  group.addUser(guest);
  role.grantAssumeRole(iam.Group.fromGroupArn(stack, 'Guests', 'arn:aws:iam::111122223333:group/guests'));
  role.applyRemovalPolicy(RemovalPolicy.RETAIN);

  const old = iam.InstanceProfile.fromInstanceProfileAttributes(stack, 'Old', { instanceProfileArn: 'arn:aws:iam::111122223333:instance-profile/a/old', role: named });
  new CfnOutput(stack, 'Names', { value: [key.accessKeyId, oidc.oidcProviderIssuer, role.roleId, managed.managedPolicyName, inline.policyName, profile.instanceProfileArn, old.instanceProfileName].join(' ') });
  const other = new Stack(app, 'Other', { env: { account: '444455556666', region: 'eu-west-1' } });
  new iam.Group(other, 'Group');
  new CfnOutput(other, 'Arns', { value: [user.userArn, group.groupArn, profile.role!.roleArn].join(' ') });
}
