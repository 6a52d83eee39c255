// APIs defined by OpenAPI documents: inline, in a bucket and in an asset.
import * as path from 'node:path';
import { App, Size, Stack } from 'aws-cdk-lib';
import * as apigw from 'aws-cdk-lib/aws-apigateway';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Spec');
  const inline = new apigw.SpecRestApi(stack, 'Inline', {
    apiDefinition: apigw.ApiDefinition.fromInline({ openapi: '3.0.1', info: { version: '1', title: stack.region }, paths: { '/a': { get: { responses: { default: {}, 404: {}, 200: {} } } } } }),
    binaryMediaTypes: ['image/png'], minCompressionSize: Size.bytes(0), mode: apigw.RestApiMode.MERGE, restApiName: 'inline', description: 'd', endpointTypes: [apigw.EndpointType.REGIONAL],
    failOnWarnings: true, parameters: { ignore: 'documentation' }, disableExecuteApiEndpoint: true, cloudWatchRole: true, deployOptions: { stageName: 'v1' }, endpointExportName: 'inline', retainDeployments: true,
  });
  inline.root.addResource('b').addMethod('GET');
  new apigw.SpecRestApi(stack, 'Stored', { apiDefinition: apigw.ApiDefinition.fromBucket(new s3.Bucket(stack, 'Specs'), 'api.json', 'v1') });
  new apigw.SpecRestApi(stack, 'Asset', { apiDefinition: apigw.ApiDefinition.fromAsset(path.join(__dirname, 'api.json')) });
}
