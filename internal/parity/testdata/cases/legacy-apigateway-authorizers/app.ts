// Authorizers, validators, access logs and keys, without the feature flags and with them.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as apigw from 'aws-cdk-lib/aws-apigateway';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as logs from 'aws-cdk-lib/aws-logs';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  for (const on of [false, true]) {
    const stack = new Stack(app, on ? 'On' : 'Off', on ? { env: { account: '111122223333', region: 'eu-west-1' } } : {});
    for (const flag of ['authorizerChangeDeploymentLogicalId', 'disableCloudWatchRole', 'logGroupDestinationArnWithoutWildcard', 'requestValidatorUniqueId', 'usagePlanKeyOrderInsensitiveId']) {
      stack.node.setContext('@aws-cdk/aws-apigateway:' + flag, on);
    }
    const fn = new lambda.Function(stack, 'Fn', stub());
    const named = new lambda.Function(stack, 'Named', { ...stub(), functionName: 'named' });
    const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('apigateway.amazonaws.com') });
    const api = new apigw.RestApi(stack, 'Api', { deployOptions: { accessLogDestination: new apigw.LogGroupLogDestination(new logs.LogGroup(stack, 'Logs')) } });
    const token = new apigw.TokenAuthorizer(stack, 'Token', { handler: named, authorizerName: 'token', identitySource: apigw.IdentitySource.header('X-Token'), validationRegex: '^a', resultsCacheTtl: Duration.seconds(0), assumeRole: role });
    api.root.addMethod('GET', undefined, { authorizer: token, requestValidatorOptions: { validateRequestParameters: true } });
    api.root.addMethod('HEAD', undefined, { authorizer: token, authorizationType: apigw.AuthorizationType.CUSTOM });
    const request = new apigw.RequestAuthorizer(stack, 'Request', { handler: fn, identitySources: [apigw.IdentitySource.queryString('q'), apigw.IdentitySource.context('c'), apigw.IdentitySource.stageVariable('v')] });
    api.root.addMethod('PUT', undefined, { authorizer: request });
    api.root.addMethod('DELETE', undefined, { authorizer: new apigw.RequestAuthorizer(stack, 'Old', { handler: lambda.Function.fromFunctionArn(stack, 'OldFn', 'arn:aws:lambda:us-east-1:444455556666:function:old'), identitySources: [], resultsCacheTtl: Duration.seconds(0), authorizerName: 'old', assumeRole: role }) });
    const pools = [cognito.UserPool.fromUserPoolId(stack, 'Pool', 'eu-west-1_abc')];
    api.root.addMethod('POST', undefined, { authorizer: new apigw.CognitoUserPoolsAuthorizer(stack, 'Users', { cognitoUserPools: pools, authorizerName: 'users', identitySource: apigw.IdentitySource.header('X-Id'), resultsCacheTtl: Duration.minutes(1) }), authorizationScopes: ['a/b'] });
    api.root.addMethod('PATCH', undefined, { authorizer: new apigw.TokenAuthorizer(stack, 'Alias', { handler: fn.addAlias('live') }), authorizationScopes: ['a/b'] });
    const plan = api.addUsagePlan('Plan');
    plan.addApiKey(api.addApiKey('One'));
    plan.addApiKey(api.addApiKey('Two'));
    new CfnOutput(stack, 'Arn', { value: token.authorizerArn });
  }
}
