// Aliases of each kind of target.
import { App, CfnParameter, Stack } from 'aws-cdk-lib';
import * as apigateway from 'aws-cdk-lib/aws-apigateway';
import * as apigatewayv2 from 'aws-cdk-lib/aws-apigatewayv2';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as route53 from 'aws-cdk-lib/aws-route53';
import * as targets from 'aws-cdk-lib/aws-route53-targets';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: App): void {
  const stack = new Stack(app, 'Aliases', { env: { account: '111122223333', region: 'us-east-1' } });
  const zone = new route53.PublicHostedZone(stack, 'Zone', { zoneName: 'example.com' });
  const point = (recordName: string, target: route53.IAliasRecordTarget) => new route53.ARecord(stack, recordName, { zone, recordName, target: route53.RecordTarget.fromAlias(target) });
  const certificate = acm.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:111122223333:certificate/abc');

  const cdn = new targets.CloudFrontTarget(cloudfront.Distribution.fromDistributionAttributes(stack, 'Cdn', { distributionId: 'E1', domainName: 'd1.cloudfront.net' }));
  point('again', new targets.Route53RecordTarget(point('cdn', cdn)));
  new route53.HttpsRecord(stack, 'Https', { zone, recordName: 'cdn', target: route53.RecordTarget.fromAlias(cdn) });

  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
    vpcId: 'vpc-11111111', vpcCidrBlock: '10.0.0.0/16', availabilityZones: ['us-east-1a', 'us-east-1b'], privateSubnetIds: ['subnet-11111111', 'subnet-22222222'],
  });
  new route53.ARecord(stack, 'Primary', {
    zone, failover: route53.Failover.PRIMARY,
    target: route53.RecordTarget.fromAlias(new targets.LoadBalancerTarget(new elbv2.ApplicationLoadBalancer(stack, 'Alb', { vpc }), { evaluateTargetHealth: true })),
  });
  point('nlb', new targets.LoadBalancerTarget(new elbv2.NetworkLoadBalancer(stack, 'Nlb', { vpc })));
  point('queue', new targets.InterfaceVpcEndpointTarget(new ec2.InterfaceVpcEndpoint(stack, 'Endpoint', { vpc, service: ec2.InterfaceVpcEndpointAwsService.SQS })));

  const api = new apigateway.RestApi(stack, 'Api', { domainName: { domainName: 'rest.example.com', certificate } });
  api.root.addMethod('GET');
  point('rest', new targets.ApiGateway(api));
  const http = new apigatewayv2.DomainName(stack, 'Http', { domainName: 'http.example.com', certificate });
  point('http', new targets.ApiGatewayv2DomainProperties(http.regionalDomainName, http.regionalHostedZoneId));
  const pool = cognito.UserPool.fromUserPoolId(stack, 'Pool', 'us-east-1_abc');
  point('login', new targets.UserPoolDomainTarget(pool.addDomain('Domain', { customDomain: { domainName: 'login.example.com', certificate } })));

  point('www', new targets.BucketWebsiteTarget(s3.Bucket.fromBucketName(stack, 'Site', 'www.example.com'), { evaluateTargetHealth: false }));
  point('fast', new targets.GlobalAcceleratorDomainTarget('a1.awsglobalaccelerator.com', { evaluateTargetHealth: true }));
  point('shop', new targets.ElasticBeanstalkEnvironmentEndpointTarget('shop.eu-west-1.elasticbeanstalk.com'));
  point('blog', new targets.ElasticBeanstalkEnvironmentEndpointTarget('blog.elasticbeanstalk.com', { hostedZoneId: 'Z1111111111', evaluateTargetHealth: true }));

  const other = new Stack(app, 'Other', { env: { account: '111122223333', region: 'us-east-1' } });
  const weight = new CfnParameter(other, 'Weight', { type: 'Number', default: 1 }).valueAsNumber;
  new route53.AaaaRecord(other, 'Cdn', { zone, recordName: 'cdn', weight, target: route53.RecordTarget.fromAlias(cdn) });
}
