// Without flags: nothing is merged or sorted, repeats are dropped, and imports and aliases behave the old way.
import { App, CfnOutput, CfnResource, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as secretsmanager from 'aws-cdk-lib/aws-secretsmanager';

export function build(app: App): void {
  const stack = new Stack(app, 'Legacy');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.CompositePrincipal(new iam.ServicePrincipal('sns.amazonaws.com'), new iam.AccountRootPrincipal()) });
  for (const identity of [role, iam.Role.fromRoleName(stack, 'Imported', 'imported'), iam.User.fromUserName(stack, 'User', 'kim')]) {
    for (const actions of [['s3:PutObject', 's3:GetObject'], ['s3:GetObject', 's3:PutObject'], ['s3:PutObject', 's3:GetObject'], ['s3:ListBucket']]) {
      identity.addToPrincipalPolicy(new iam.PolicyStatement({ actions, resources: ['*'] }));
    }
  }
  const key = new kms.Key(stack, 'Key', { admins: [role] });
  key.grantEncryptDecrypt(role);
  kms.Alias.fromAliasName(stack, 'Backups', 'alias/backups').grantDecrypt(role);
  new CfnOutput(stack, 'AliasName', { value: key.addAlias('data').aliasName });
  const attached = new secretsmanager.Secret(stack, 'Secret', { encryptionKey: key })
    .attach({ asSecretAttachmentTarget: () => ({ targetId: 'db', targetType: secretsmanager.AttachmentTargetType.RDS_DB_CLUSTER }) });
  attached.grantRead(role);
  attached.grantWrite(role);
  attached.denyAccountRootDelete();

  // What waits for a grant waits for the policy that the statement overflows into.
  const big = new iam.Role(stack, 'Big', { assumedBy: new iam.AccountRootPrincipal() });
  const grants = Array.from({ length: 8 }, (_, i) => iam.Grant.addToPrincipal({ grantee: big, actions: ['s3:GetObject'], resourceArns: [`arn:aws:s3:::b/${i}${'x'.repeat(1500)}`] }));
  grants[0].applyBefore(new CfnResource(stack, 'First', { type: 'AWS::SQS::Queue' }));
  grants[7].applyBefore(new CfnResource(stack, 'Last', { type: 'AWS::SQS::Queue' }));
  new CfnResource(stack, 'Whole', { type: 'AWS::SQS::Queue' }).node.addDependency(big.withoutPolicyUpdates());
}
