// The other props of secrets, attachments, hosted rotation, imports and grants to another account.
import { App, CfnOutput, Duration, SecretValue, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sm from 'aws-cdk-lib/aws-secretsmanager';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Vault', { env: { account: '111122223333', region: 'eu-west-1' } });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.AccountRootPrincipal() });
  stack.addTransform('AWS::Serverless-2016-10-31');
  const key = new kms.Key(stack, 'Key');
  const master = new sm.Secret(stack, 'Master', {
    secretName: 'shop-db-master', description: 'Owns the database', encryptionKey: key,
    generateSecretString: { excludeCharacters: '"@', excludeLowercase: true, excludeNumbers: false, excludeUppercase: false, includeSpace: true, requireEachIncludedType: false },
    replicaRegions: [{ region: 'us-east-1' }, { region: 'eu-central-1', encryptionKey: kms.Key.fromKeyArn(stack, 'Far', 'arn:aws:kms:eu-central-1:111122223333:key/11111111-2222-3333-4444-555555555555') }],
  });
  master.grantRead(role, ['AWSCURRENT']);
  master.grantWrite(role);
  master.addRotationSchedule('Rotation', { hostedRotation: sm.HostedRotation.mysqlSingleUser({ functionName: 'rotate-master' }), automaticallyAfter: Duration.hours(36), rotateImmediatelyOnUpdate: false });
  const user = new sm.Secret(stack, 'User', { encryptionKey: key, secretStringValue: SecretValue.unsafePlainText('{}') })
    .attach({ asSecretAttachmentTarget: () => ({ targetId: 'db', targetType: sm.AttachmentTargetType.RDS_DB_INSTANCE }) });
  user.addRotationSchedule('Rotation', { hostedRotation: sm.HostedRotation.postgreSqlMultiUser({ masterSecret: master }), automaticallyAfter: Duration.days(0) });
  user.grantRead(new iam.AccountPrincipal('777788889999'));

  const complete = sm.Secret.fromSecretAttributes(stack, 'Complete', { secretCompleteArn: 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:api-key-AbCdEf', encryptionKey: key });
  const partial = sm.Secret.fromSecretPartialArn(stack, 'Partial', 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:token');
  partial.grantRead(role);
  new sm.RotationSchedule(stack, 'Hosted', { secret: partial, hostedRotation: sm.HostedRotation.mongoDbMultiUser({ masterSecret: partial, functionName: 'rotate-token', excludeCharacters: '%' }) });
  new sm.RotationSchedule(stack, 'Custom', { secret: complete, rotationLambda: new lambda.Function(stack, 'Rotate', stub()), automaticallyAfter: Duration.days(1), rotateImmediatelyOnUpdate: true });
  new sm.ResourcePolicy(stack, 'Policy', { secret: complete }).document.addStatements(new iam.PolicyStatement({ actions: ['secretsmanager:DescribeSecret'], resources: ['*'], principals: [role] }));
  new CfnOutput(stack, 'Names', { value: [master.secretName, user.secretName, complete.secretName, partial.secretName, partial.cfnDynamicReferenceKey({ jsonField: 'a', versionId: '1' })].join(' ') });

  const other = new Stack(app, 'Other', { env: { account: '444455556666', region: 'eu-west-1' } });
  master.grantRead(new iam.Role(other, 'Reader', { roleName: 'reader', assumedBy: new iam.AccountRootPrincipal() }));
}
