// HTTP APIs with every integration and authorizer, stages, domain names, grants, metrics and imports.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import * as v2 from 'aws-cdk-lib/aws-apigatewayv2';
import * as authorizers from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import * as integrations from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import * as events from 'aws-cdk-lib/aws-events';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as s3 from 'aws-cdk-lib/aws-s3';
import * as sqs from 'aws-cdk-lib/aws-sqs';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Full');
  const { GET, POST, PUT } = v2.HttpMethod, Sub = v2.HttpIntegrationSubtype, V = v2.MappingValue;
  const fn = new lambda.Function(stack, 'Fn', stub());
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('apigateway.amazonaws.com') });
  const certificate = acm.Certificate.fromCertificateArn(stack, 'Cert', 'arn:aws:acm:us-east-1:111122223333:certificate/abc');
  const domain = new v2.DomainName(stack, 'Domain', { domainName: 'api.example.com', certificate, certificateName: 'c', securityPolicy: v2.SecurityPolicy.TLS_1_2, ipAddressType: v2.IpAddressType.DUAL_STACK, endpointType: v2.EndpointType.REGIONAL, ownershipCertificate: certificate, mtls: { bucket: s3.Bucket.fromBucketName(stack, 'Trust', 'trust'), key: 'ca.pem', version: '1' } });
  domain.addEndpoint({ certificate, endpointType: v2.EndpointType.EDGE });
  const api = new v2.HttpApi(stack, 'Api', {
    apiName: 'full', description: 'd', disableExecuteApiEndpoint: false, ipAddressType: v2.IpAddressType.IPV4, routeSelectionExpression: true,
    corsPreflight: { allowCredentials: true, allowHeaders: ['a'], exposeHeaders: ['b'], allowOrigins: ['https://example.com'], allowMethods: [v2.CorsHttpMethod.ANY], maxAge: Duration.seconds(0) },
    defaultAuthorizer: new authorizers.HttpJwtAuthorizer('Jwt', 'https://login.example.com', { jwtAudience: ['a'], authorizerName: 'jwt', identitySource: ['$request.header.X'] }), defaultAuthorizationScopes: ['read'],
    defaultDomainMapping: { domainName: domain, mappingKey: 'v1' },
    defaultIntegration: new integrations.HttpLambdaIntegration('Fallback', fn, { payloadFormatVersion: v2.PayloadFormatVersion.VERSION_1_0, timeout: Duration.seconds(3), parameterMapping: new v2.ParameterMapping().appendHeader('a', V.requestHeader('b')).overwriteHeader('c', V.requestBody('d')).removeHeader('e').appendQueryString('f', V.requestQueryString('g')).overwriteQueryString('h', V.contextVariable('i')).removeQueryString('j').overwritePath(V.requestPath()) }),
  });
  const open = new v2.HttpNoneAuthorizer();
  const shared = new integrations.HttpLambdaIntegration('Shared', fn, { scopePermissionToRoute: false });
  api.addRoutes({ path: '/open', methods: [GET, PUT], integration: shared, authorizer: open });
  const [signed] = api.addRoutes({ path: '/signed/{id}/x', integration: new integrations.HttpUrlIntegration('Url', 'https://example.com', { method: POST, timeout: Duration.seconds(2), parameterMapping: v2.ParameterMapping.fromObject({ 'append:header.a': V.stageVariable('s'), 'append:header.b': V.requestPathParam('id') }) }), authorizer: new authorizers.HttpIamAuthorizer(), authorizationScopes: [] });
  signed.grantInvoke(role);
  signed.grantInvoke(role, { httpMethods: [GET, PUT] });
  const queue = new sqs.Queue(stack, 'Queue');
  [undefined, Sub.SQS_RECEIVE_MESSAGE, Sub.SQS_DELETE_MESSAGE, Sub.SQS_PURGE_QUEUE].forEach((subtype, i) => api.addRoutes({ path: '/q' + i, methods: [POST], integration: new integrations.HttpSqsIntegration('Sqs', { queue, subtype }) }));
  const stateMachine = new sfn.StateMachine(stack, 'Machine', { definitionBody: sfn.DefinitionBody.fromChainable(new sfn.Pass(stack, 'Pass')), stateMachineType: sfn.StateMachineType.EXPRESS });
  [undefined, Sub.STEPFUNCTIONS_START_SYNC_EXECUTION, Sub.STEPFUNCTIONS_STOP_EXECUTION].forEach((subtype, i) => api.addRoutes({ path: '/s' + i, methods: [POST], integration: new integrations.HttpStepFunctionsIntegration('Sfn', { stateMachine, subtype, parameterMapping: i == 2 ? new v2.ParameterMapping().custom('ExecutionArn', '$request.body.arn') : undefined }) }));
  api.addRoutes({ path: '/e', integration: new integrations.HttpEventBridgeIntegration('Events', { eventBusRef: new events.EventBus(stack, 'Bus').eventBusRef }) });
  const pool = new cognito.UserPool(stack, 'Pool');
  api.addRoutes({ path: '/pool', integration: shared, authorizer: new authorizers.HttpUserPoolAuthorizer('Pool', pool), authorizationScopes: ['write'] });
  api.addRoutes({ path: '/client', integration: shared, authorizer: new authorizers.HttpUserPoolAuthorizer('Client', pool, { authorizerName: 'client', identitySource: ['$request.header.Y'], userPoolClients: [pool.addClient('App')], userPoolRegion: 'eu-west-1' }) });
  const stage = api.addStage('Dev', { stageName: 'dev', description: 'dev', detailedMetricsEnabled: true, stageVariables: { z: '1' }, domainMapping: { domainName: domain }, accessLogSettings: { destination: new v2.LogGroupLogDestination(new logs.LogGroup(stack, 'Logs')) } });
  stage.addStageVariable('a', '2');

  const bare = new v2.HttpApi(stack, 'Bare', { createDefaultStage: false });
  const each = new integrations.HttpLambdaIntegration('Each', fn);
  const [first] = bare.addRoutes({ path: '/', methods: [GET], integration: each, authorizer: new authorizers.HttpLambdaAuthorizer('Policy', fn) });
  bare.addRoutes({ path: '/b/{id}', integration: each, authorizer: new authorizers.HttpLambdaAuthorizer('Both', fn, { authorizerName: 'both', identitySource: [], resultsCacheTtl: Duration.seconds(0), role, responseTypes: [authorizers.HttpLambdaResponseType.IAM, authorizers.HttpLambdaResponseType.SIMPLE] }) });
  const own = new v2.HttpStage(stack, 'Own', { httpApi: bare, autoDeploy: false, throttle: { rateLimit: 1.5 }, accessLogSettings: { destination: new v2.LogGroupLogDestination(logs.LogGroup.fromLogGroupName(stack, 'OldLogs', 'old')), format: AccessLogFormat.clf() } });
  const mapping = new v2.ApiMapping(stack, 'Mapping', { api: bare, stage: own, apiMappingKey: 'bare', domainName: v2.DomainName.fromDomainNameAttributes(stack, 'OldDomain', { name: 'o.example.com', regionalDomainName: 'r', regionalHostedZoneId: 'Z' }) });
  new v2.HttpIntegration(stack, 'Raw', { httpApi: bare, integrationType: v2.HttpIntegrationType.HTTP_PROXY, integrationUri: 'https://example.com', method: GET, connectionId: 'link', connectionType: v2.HttpConnectionType.VPC_LINK, secureServerName: 'example.com', credentials: v2.IntegrationCredentials.useCallerIdentity() });
  new v2.HttpAuthorizer(stack, 'RawAuth', { httpApi: bare, type: v2.HttpAuthorizerType.LAMBDA, identitySource: ['$request.header.Z'], authorizerUri: 'arn:aws:apigateway:eu-west-1:lambda:path/x' });

  const other = new Stack(app, 'Other');
  const imported = v2.HttpApi.fromHttpApiAttributes(other, 'Api', { httpApiId: 'abc', apiEndpoint: 'https://abc.example.com' });
  const fallback = new v2.HttpRoute(other, 'Route', { httpApi: imported, routeKey: v2.HttpRouteKey.DEFAULT, integration: new integrations.HttpLambdaIntegration('Fn', new lambda.Function(other, 'Fn', stub())), authorizer: v2.HttpAuthorizer.fromHttpAuthorizerAttributes(other, 'Auth', { authorizerId: 'a1', authorizerType: 'JWT' }) });
  new CfnOutput(other, 'Values', { value: [fallback.routeArn, imported.apiEndpoint, imported.arnForExecuteApi('GET', '/a', 's')].join(' ') });
  new CfnOutput(stack, 'Values', { value: [api.apiEndpoint, stage.url, stage.domainUrl, api.defaultStage!.domainUrl, own.url, mapping.domainUrl, first.routeArn, signed.routeArn, api.arnForExecuteApi(), api.arnForExecuteApi('ANY', '/a'), domain.regionalDomainName, domain.regionalHostedZoneId].join(' ') });
  [api.metricClientError(), api.metricServerError(), api.metricCount(), api.metricDataProcessed(), api.metricIntegrationLatency(), api.metricLatency(), stage.metricCount(), stage.metric('X')]
    .forEach((m, i) => m.createAlarm(stack, 'Alarm' + i, { threshold: 1, evaluationPeriods: 1 }));
}
