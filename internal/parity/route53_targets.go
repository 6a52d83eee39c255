package main

import (
	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/route53targets"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-route53-targets", route53Targets) }

func route53Targets(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Aliases", route53In("us-east-1"))
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com"})
	point := func(name string, target route53.AliasRecordTarget) *route53.ARecord {
		return route53.NewARecord(stack, name, route53.ARecordProps{Zone: zone, RecordName: name, Target: route53.RecordTargetFromAlias(target)})
	}
	certificate := certificatemanager.CertificateFromARN(stack, "Certificate", "arn:aws:acm:us-east-1:111122223333:certificate/abc")

	cdn := route53targets.NewCloudFrontTarget(cloudfront.DistributionFromAttributes(stack, "Cdn", cloudfront.DistributionAttributes{DistributionID: "E1", DomainName: "d1.cloudfront.net"}))
	point("again", route53targets.NewRoute53RecordTarget(point("cdn", cdn)))
	route53.NewHTTPSRecord(stack, "Https", route53.HTTPSRecordProps{Zone: zone, RecordName: "cdn", Target: route53.RecordTargetFromAlias(cdn)})

	vpc := ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-11111111", VPCCIDRBlock: "10.0.0.0/16", AvailabilityZones: []string{"us-east-1a", "us-east-1b"}, PrivateSubnetIDs: []string{"subnet-11111111", "subnet-22222222"},
	})
	watched := route53targets.AliasRecordTargetProps{EvaluateTargetHealth: new(true)}
	alb := elasticloadbalancingv2.NewApplicationLoadBalancer(stack, "Alb", elasticloadbalancingv2.ApplicationLoadBalancerProps{VPC: vpc})
	route53.NewARecord(stack, "Primary", route53.ARecordProps{
		Zone: zone, Failover: route53.FailoverPrimary, Target: route53.RecordTargetFromAlias(route53targets.NewLoadBalancerTarget(alb, watched)),
	})
	nlb := elasticloadbalancingv2.NewNetworkLoadBalancer(stack, "Nlb", elasticloadbalancingv2.NetworkLoadBalancerProps{VPC: vpc})
	point("nlb", route53targets.NewLoadBalancerTarget(nlb, route53targets.AliasRecordTargetProps{}))
	endpoint := ec2.NewInterfaceVPCEndpoint(stack, "Endpoint", ec2.InterfaceVPCEndpointProps{VPC: vpc, Service: ec2.InterfaceVPCEndpointAWSServiceSQS})
	point("queue", route53targets.NewInterfaceVPCEndpointTarget(endpoint))

	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{DomainName: &apigateway.DomainNameOptions{DomainName: "rest.example.com", Certificate: certificate}})
	api.Root().AddMethod("GET", nil, apigateway.MethodOptions{})
	point("rest", route53targets.NewAPIGateway(api))
	http := apigatewayv2.NewDomainName(stack, "Http", apigatewayv2.DomainNameProps{DomainName: "http.example.com", Certificate: certificate})
	point("http", route53targets.NewAPIGatewayV2DomainProperties(http.RegionalDomainName(), http.RegionalHostedZoneID()))
	point("login", route53targets.NewUserPoolDomainTarget(cognito.UserPoolFromID(stack, "Pool", "us-east-1_abc").AddDomain("Domain", cognito.UserPoolDomainOptions{
		CustomDomain: &cognito.CustomDomainOptions{DomainName: "login.example.com", Certificate: certificate},
	})))

	site := s3.BucketFromName(stack, "Site", "www.example.com")
	point("www", route53targets.NewBucketWebsiteTarget(site, route53targets.AliasRecordTargetProps{EvaluateTargetHealth: new(false)}))
	point("fast", route53targets.NewGlobalAcceleratorDomainTarget("a1.awsglobalaccelerator.com", watched))
	point("shop", route53targets.NewElasticBeanstalkEnvironmentEndpointTarget("shop.eu-west-1.elasticbeanstalk.com", route53targets.ElasticBeanstalkTargetProps{}))
	point("blog", route53targets.NewElasticBeanstalkEnvironmentEndpointTarget("blog.elasticbeanstalk.com", route53targets.ElasticBeanstalkTargetProps{
		HostedZoneID: "Z1111111111", EvaluateTargetHealth: new(true),
	}))

	other := cdk.NewStack(app, "Other", route53In("us-east-1"))
	weight := cdk.NewParameter(other, "Weight", cdk.ParameterProps{Type: "Number", Default: 1}).ValueAsInt()
	route53.NewAAAARecord(other, "Cdn", route53.AAAARecordProps{Zone: zone, RecordName: "cdn", Weight: &weight, Target: route53.RecordTargetFromAlias(cdn)})
}
