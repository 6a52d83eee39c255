// Constructs that a parent's method usually makes, made directly, and a statement that excludes.
import { App, Stack } from 'aws-cdk-lib';
import * as apigateway from 'aws-cdk-lib/aws-apigateway';
import * as v2 from 'aws-cdk-lib/aws-apigatewayv2';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as s3 from 'aws-cdk-lib/aws-s3';
import * as secretsmanager from 'aws-cdk-lib/aws-secretsmanager';

export function build(app: App): void {
  const stack = new Stack(app, 'Direct');
  const rest = new apigateway.RestApi(stack, 'Rest');
  const books = new apigateway.Resource(stack, 'Books', { parent: rest.root, pathPart: 'books' });
  new apigateway.Method(stack, 'List', { resource: books, httpMethod: 'GET' });
  new apigateway.ProxyResource(stack, 'Others', { parent: books });

  const httpApi = new v2.HttpApi(stack, 'Http');
  const identitySource = ['$request.header.Authorization'];
  new v2.HttpAuthorizer(stack, 'Jwt', { httpApi, identitySource, type: v2.HttpAuthorizerType.JWT, jwtIssuer: 'https://login.example.com', jwtAudience: ['b', 'a'] });
  new v2.HttpAuthorizer(stack, 'Simple', { httpApi, identitySource, type: v2.HttpAuthorizerType.LAMBDA, enableSimpleResponses: true, authorizerUri: 'arn:aws:apigateway:us-east-1:lambda:path/check' });
  new v2.HttpIntegration(stack, 'Purge', {
    httpApi, integrationType: v2.HttpIntegrationType.AWS_PROXY, integrationSubtype: v2.HttpIntegrationSubtype.SQS_PURGE_QUEUE, payloadFormatVersion: v2.PayloadFormatVersion.VERSION_1_0,
  });

  new secretsmanager.SecretTargetAttachment(stack, 'Attached', {
    secret: new secretsmanager.Secret(stack, 'Secret'),
    target: { asSecretAttachmentTarget: () => ({ targetId: 'orders', targetType: secretsmanager.AttachmentTargetType.RDS_DB_INSTANCE }) },
  });

  new s3.Bucket(stack, 'Bucket').addToResourcePolicy(new iam.PolicyStatement({
    effect: iam.Effect.DENY, actions: ['s3:GetObject'], notResources: ['arn:aws:s3:::b/*', 'arn:aws:s3:::a/*'],
    notPrincipals: [new iam.ArnPrincipal('arn:aws:iam::111122223333:role/b'), new iam.ArnPrincipal('arn:aws:iam::111122223333:role/a')],
  }));
}
