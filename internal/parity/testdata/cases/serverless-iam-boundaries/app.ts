// Permissions boundaries from the context, of a stack and of a scope.
import { App, PermissionsBoundary, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';

export function build(app: App): void {
  const role = (stack: Stack, id: string) => new iam.Role(stack, id, { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const fromContext = new Stack(app, 'FromContext');
  role(fromContext, 'Role');
  new iam.CfnUser(fromContext, 'User');
  iam.PermissionsBoundary.of(role(fromContext, 'Free')).clear();
  iam.PermissionsBoundary.of(role(fromContext, 'Tight')).apply(iam.ManagedPolicy.fromManagedPolicyArn(fromContext, 'Policy', 'arn:aws:iam::111122223333:policy/tight'));

  const own = new Stack(app, 'Own', {
    env: { account: '111122223333', region: 'eu-west-1' },
    permissionsBoundary: PermissionsBoundary.fromArn('arn:aws:iam::${AWS::AccountId}:policy/limit-${AWS::Region}'),
  });
  role(own, 'Role');
}
