// What methods inherit, proxies that pass their path on, keys in an unusual order, and a stage that is set later.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as apigw from 'aws-cdk-lib/aws-apigateway';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';

export function build(app: App): void {
  const stack = new Stack(app, 'Defaults');
  const fn = lambda.Function.fromFunctionAttributes(stack, 'Fn', { functionArn: 'arn:aws:lambda:us-east-1:444455556666:function:old', sameEnvironment: true });
  const role = iam.Role.fromRoleArn(stack, 'Role', 'arn:aws:iam::444455556666:role/r');
  const api = new apigw.RestApi(stack, 'Api', { defaultMethodOptions: {
    authorizer: { authorizerId: 'a1', authorizationType: apigw.AuthorizationType.COGNITO }, authorizationScopes: ['s'],
    methodResponses: [{ responseModels: { 'a/b': apigw.Model.EMPTY_MODEL }, statusCode: '200' }],
    requestModels: { 'a/b': apigw.Model.EMPTY_MODEL }, requestValidatorOptions: { validateRequestBody: true },
  } });
  api.root.addMethod('GET', new apigw.LambdaIntegration(fn, { credentialsRole: role, timeout: Duration.seconds(60), responseTransferMode: apigw.ResponseTransferMode.BUFFERED, connectionType: apigw.ConnectionType.INTERNET, integrationResponses: [{ selectionPattern: 'x', statusCode: '200' }] }));
  api.root.addMethod('PUT', undefined, { authorizationType: apigw.AuthorizationType.NONE, authorizer: { authorizerId: '' } });
  api.root.addCorsPreflight({ allowOrigins: ['*'] });
  api.addModel('Plain', { schema: { properties: { 2: {}, 1: {} }, type: apigw.JsonSchemaType.OBJECT } });
  const proxy = api.root.addProxy({ autoConfigurePathParameter: true, defaultIntegration: new apigw.LambdaIntegration(fn) });
  proxy.addMethod('POST', new apigw.HttpIntegration('https://example.com/{proxy}', { options: { requestParameters: { 'integration.request.header.a': "'a'" } } }), { requestParameters: { 'method.request.header.a': true } });
  proxy.addMethod('HEAD', new apigw.MockIntegration());
  api.root.addResource('bare').addProxy({ autoConfigurePathParameter: true });

  const manual = new apigw.RestApi(stack, 'Manual', { deploy: false });
  manual.root.addMethod('GET', new apigw.LambdaIntegration(fn));
  manual.deploymentStage = new apigw.Stage(stack, 'Stage', { deployment: new apigw.Deployment(stack, 'Deployment', { api: manual }), methodOptions: { '/a/GET': { cachingEnabled: true } }, accessLogDestination: { bind: () => ({ destinationArn: 'arn:aws:logs:us-east-1:444455556666:log-group:g' }) }, accessLogFormat: apigw.AccessLogFormat.jsonWithStandardFields({ caller: false, httpMethod: true, ip: true, protocol: false, requestTime: false, resourcePath: false, responseLength: false, status: true, user: false }) });
  new CfnOutput(stack, 'Url', { value: manual.url });
}
