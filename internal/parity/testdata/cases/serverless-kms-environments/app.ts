// The other props of keys and aliases, and grants across stacks, regions and accounts.
import { App, CfnOutput, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';

export function build(app: App): void {
  const stackIn = (id: string, account: string, region: string) => new Stack(app, id, { env: { account, region } });
  const roleIn = (stack: Stack) => new iam.Role(stack, 'Role', { roleName: stack.stackName, assumedBy: new iam.AccountRootPrincipal() });
  const home = stackIn('Home', '111122223333', 'eu-west-1');
  const local = roleIn(home);
  const key = new kms.Key(home, 'Key', { enabled: false, multiRegion: true, enableKeyRotation: false });
  key.grantDecrypt(roleIn(stackIn('Beside', '111122223333', 'eu-west-1')));
  key.grantEncrypt(roleIn(stackIn('Abroad', '111122223333', 'us-east-1')));
  const later = stackIn('Later', '444455556666', 'eu-west-1');
  later.addStackDependency(home);
  const laterRole = roleIn(later);
  key.grantDecrypt(laterRole);
  key.grantSign(laterRole);
  key.grantVerify(iam.Role.fromRoleArn(home, 'Partner', 'arn:aws:iam::777788889999:role/partner'));
  key.grant(new kms.ViaServicePrincipal('s3.eu-west-1.amazonaws.com'), 'kms:DescribeKey');
  key.grantDecrypt(new iam.AccountRootPrincipal());
  const shared = new iam.AccountPrincipal('777788889999');
  key.grantGenerateMac(shared);
  key.grantVerifyMac(shared);

  const own = new kms.Key(home, 'Own', { policy: new iam.PolicyDocument({ statements: [new iam.PolicyStatement({ actions: ['kms:*'], resources: ['*'], principals: [local] })] }) });
  const alias = new kms.Alias(home, 'Alias', { aliasName: `shop-${own.keyId}`, targetKey: own, removalPolicy: RemovalPolicy.RETAIN });
  alias.grantSignVerify(local);
  const known = kms.Alias.fromAliasAttributes(home, 'Known', { aliasName: 'alias/known', aliasTargetKey: own });
  known.grantDecrypt(new iam.ServicePrincipal('sns.amazonaws.com'));
  const raw = new kms.CfnKey(home, 'Raw', { keyPolicy: { Statement: [{ Effect: 'Allow', Action: 'kms:*', Resource: '*', Principal: { AWS: local.roleArn } }] } });
  kms.Key.fromCfnKey(raw).grantDecrypt(local);
  kms.Key.fromKeyArn(home, 'Theirs', 'arn:aws:kms:eu-west-1:444455556666:key/1234').grantEncrypt(laterRole);
  new CfnOutput(home, 'Ids', { value: [alias.keyId, known.keyArn, kms.Alias.fromAliasName(home, 'ByName', 'alias/by-name').keyArn].join(' ') });
}
