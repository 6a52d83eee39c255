// Resources, proxies, CORS, integrations, models and validators, all of which reach the deployment's hash.
import { App, CfnOutput, Duration, Stack, Tags } from 'aws-cdk-lib';
import * as apigw from 'aws-cdk-lib/aws-apigateway';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Methods');
  const fn = new lambda.Function(stack, 'Fn', stub());
  const named = new lambda.Function(stack, 'Named', { ...stub(), functionName: 'named' });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('apigateway.amazonaws.com') });
  const api = new apigw.RestApi(stack, 'Api', { defaultIntegration: new apigw.HttpIntegration('https://example.com'), defaultMethodOptions: { apiKeyRequired: true, operationName: 'any', requestParameters: { 'method.request.header.z': false } } });
  Tags.of(stack).add('team', 'web');
  api.root.addMethod('get');
  const T = apigw.JsonSchemaType;
  const model = api.addModel('Item', { modelName: 'Item', description: 'An <item>', contentType: 'text/json', schema: {
    schema: apigw.JsonSchemaVersion.DRAFT7, id: 'item', title: 'Item', description: 'd', type: [T.OBJECT, T.NULL], required: ['z'],
    properties: {
      z: { type: T.STRING, minLength: 0, maxLength: 5, pattern: '^a', format: 'email', enum: ['a', 'ab'], default: 'a' },
      ref: { ref: '#/definitions/n' },
      list: { type: T.ARRAY, items: { type: T.STRING }, minItems: 1, maxItems: 3, uniqueItems: true, contains: { type: T.STRING } },
      pair: { items: [{ type: T.STRING }, { ref: '#/definitions/n' }], additionalItems: false },
    },
    additionalProperties: false, minProperties: 1, maxProperties: 9, patternProperties: { '^x': { not: { type: T.NULL } } }, propertyNames: { maxLength: 9 },
    dependencies: { z: ['list'], list: { required: ['z'] } },
    definitions: { n: { type: T.NUMBER, minimum: 0, maximum: 1.5, exclusiveMinimum: true, exclusiveMaximum: false, multipleOf: 0.5 } },
    allOf: [{ title: 'a' }], anyOf: [{ title: 'b' }], oneOf: [{ additionalProperties: { type: T.BOOLEAN } }],
  } });
  const validator = api.addRequestValidator('Check', { requestValidatorName: 'check', validateRequestBody: false, validateRequestParameters: true });
  const items = api.root.addResource('items', { defaultIntegration: new apigw.LambdaIntegration(named, { allowTestInvoke: false }), defaultMethodOptions: { authorizationType: apigw.AuthorizationType.IAM } });
  const list = items.addMethod('GET');
  list.grantExecute(role);
  const put = api.root.resourceForPath('/items/{id}/parts').addMethod('PUT', new apigw.LambdaIntegration(fn, {
    proxy: false, cacheKeyParameters: ['method.request.path.id'], cacheNamespace: 'ns', connectionType: apigw.ConnectionType.INTERNET, contentHandling: apigw.ContentHandling.CONVERT_TO_TEXT,
    passthroughBehavior: apigw.PassthroughBehavior.NEVER, timeout: Duration.seconds(10),
    requestParameters: { 'integration.request.path.z': 'method.request.path.id', 'integration.request.header.a': "'a'" }, requestTemplates: { 'text/plain': 'é<&>', 'application/json': '' },
    integrationResponses: [{ statusCode: '400', selectionPattern: 'Bad.*', contentHandling: apigw.ContentHandling.CONVERT_TO_BINARY, responseParameters: { 'method.response.header.z': "'z'", 'method.response.header.a': "'a'" }, responseTemplates: { 'text/plain': 'no', 'application/json': '{}' } }],
  }), {
    apiKeyRequired: false, operationName: 'put', requestValidator: validator, requestParameters: { 'method.request.path.id': true, 'method.request.header.a': false },
    requestModels: { 'text/json': model, 'application/json': apigw.Model.EMPTY_MODEL },
    methodResponses: [{ statusCode: '400', responseParameters: { 'method.response.header.z': true, 'method.response.header.a': false }, responseModels: { 'text/plain': apigw.Model.ERROR_MODEL, 'application/json': apigw.Model.fromModelName(stack, 'Old', 'Old') } }],
  });
  put.addMethodResponse({ statusCode: '200' });
  put.addMethodResponse({ statusCode: '400', responseParameters: { 'method.response.header.m': true } });
  items.addMethod('POST', new apigw.LambdaIntegration(fn, { scopePermissionToMethod: false, responseTransferMode: apigw.ResponseTransferMode.STREAM }), { requestValidatorOptions: { validateRequestBody: true } });
  items.addMethod('PATCH', new apigw.LambdaIntegration(fn, { scopePermissionToMethod: false }), { requestValidator: apigw.RequestValidator.fromRequestValidatorId(stack, 'OldCheck', 'abc') });
  items.addMethod('DELETE', new apigw.LambdaIntegration(lambda.Function.fromFunctionName(stack, 'Imported', 'imported'), { credentialsRole: role }));
  const aws = api.root.addResource('aws');
  aws.addMethod('GET', new apigw.AwsIntegration({ service: 's3', subdomain: 'files', path: 'a/{b}', integrationHttpMethod: 'GET', region: 'us-west-2', options: { credentialsPassthrough: true } }));
  aws.addMethod('POST', new apigw.AwsIntegration({ service: 'sqs', action: 'SendMessage', actionParameters: { Z: 'a b&c', A: "it's" }, options: { credentialsRole: role } }));
  aws.addMethod('PUT', new apigw.AwsIntegration({ service: 'dynamodb', action: 'PutItem', proxy: true }));
  aws.addMethod('HEAD', new apigw.HttpIntegration('https://example.com/h', { httpMethod: 'POST', proxy: false, options: { timeout: Duration.millis(50) } }));
  aws.addMethod('PATCH', new apigw.Integration({ type: apigw.IntegrationType.HTTP_PROXY, uri: 'https://example.com/p', integrationHttpMethod: 'ANY' }));
  aws.addCorsPreflight({ allowOrigins: ['https://a.example', 'https://b.example', 'https://c.example'], allowCredentials: true, allowHeaders: ['X-A', 'X-B'], allowMethods: ['GET', 'PUT'], exposeHeaders: ['X-C', 'X-D'], maxAge: Duration.hours(1), statusCode: 200 });
  api.root.addResource('files', { defaultCorsPreflightOptions: { allowOrigins: ['https://a.example'], allowMethods: ['ANY'], disableCache: true } }).addProxy({ autoConfigurePathParameter: true });
  api.root.addProxy({ anyMethod: false, defaultIntegration: new apigw.MockIntegration(), defaultMethodOptions: { operationName: 'rest' }, defaultCorsPreflightOptions: { allowOrigins: ['*'] } }).addMethod('POST');
  api.addGatewayResponse('Denied', { type: apigw.ResponseType.ACCESS_DENIED, statusCode: '404', responseHeaders: { Z: "'z'", A: "'a'" }, templates: { 'text/plain': 'no', 'application/json': '{}' } });
  api.addGatewayResponse('Other', { type: apigw.ResponseType.DEFAULT_5XX });
  api.latestDeployment!.addToLogicalId({ z: 1, a: role.roleArn });
  new CfnOutput(stack, 'Arns', { value: [put.methodArn, put.testMethodArn, put.methodId, api.arnForExecuteApi(), api.arnForExecuteApi('ANY', '/a', 's'), api.deploymentStage.stageArn].join(' ') });

  new apigw.LambdaRestApi(stack, 'Explicit', { handler: fn, proxy: false, integrationOptions: { timeout: Duration.seconds(5) }, defaultCorsPreflightOptions: { allowOrigins: ['*'] } }).root.addResource('a').addMethod('GET');
  new apigw.LambdaRestApi(stack, 'Greedy', { handler: named, defaultCorsPreflightOptions: { allowOrigins: ['*'] }, defaultMethodOptions: { apiKeyRequired: true } });

  const other = new Stack(app, 'Other');
  const imported = apigw.RestApi.fromRestApiAttributes(other, 'Api', { restApiId: api.restApiId, rootResourceId: api.restApiRootResourceId, restApiName: 'n' });
  imported.root.addResource('more').addMethod('GET', new apigw.LambdaIntegration(new lambda.Function(other, 'Fn', stub())));
  apigw.Resource.fromResourceAttributes(other, 'Deep', { restApi: imported, resourceId: 'r1', path: '/deep' }).addResource('er').addMethod('GET');
  const deployment = new apigw.Deployment(other, 'Deployment', { api: imported, description: 'by hand', retainDeployments: true, stageName: 'live' });
  deployment.addToLogicalId('v2');
  new apigw.Deployment(other, 'Plain', { api: apigw.RestApi.fromRestApiId(other, 'ById', 'abc123') });

  const front = new Stack(app, 'Front');
  new apigw.LambdaRestApi(front, 'Api', { handler: new lambda.Function(new Stack(app, 'Back'), 'Fn', stub()) });
}
