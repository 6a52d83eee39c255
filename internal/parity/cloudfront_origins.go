package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-cloudfront-origins", cloudfrontOrigins)
	register("platform-cloudfront-vpc", cloudfrontVPC)
}

func cloudfrontNumbered(distribution *cloudfront.Distribution, origins ...cloudfront.Origin) {
	for i, origin := range origins {
		distribution.AddBehavior(fmt.Sprintf("/%d/*", i), origin, cloudfront.AddBehaviorOptions{})
	}
}

func cloudfrontOrigins(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Origins", cdk.StackProps{})
	bucket := s3.NewBucket(stack, "Files", s3.BucketProps{})
	secret := s3.NewBucket(stack, "Secret", s3.BucketProps{Encryption: s3.BucketEncryptionKMS})
	site := s3.NewBucket(stack, "Site", s3.BucketProps{WebsiteIndexDocument: "index.html"})
	imported := s3.BucketFromName(stack, "Imported", "imported")
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{DeployOptions: apigateway.StageOptions{StageName: "live"}})
	api.Root().AddMethod("GET", nil, apigateway.MethodOptions{})
	url := lambda.NewFunction(stack, "Fn", stubFunction()).AddFunctionURL(lambda.FunctionURLOptions{})
	headers := []cloudfront.CustomHeader{{Name: "x-b", Value: "1"}, {Name: "x-a", Value: "2"}}
	server := func(id string) cloudfrontorigins.HTTPOriginProps {
		return cloudfrontorigins.HTTPOriginProps{
			OriginID: id, OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			ReadTimeout: 45 * time.Second, KeepaliveTimeout: 20 * time.Second, IPAddressType: cloudfront.OriginIPAddressTypeDualstack, HTTPPort: 8080, HTTPSPort: 8443,
			OriginSSLProtocols: []cloudfront.OriginSSLPolicy{cloudfront.OriginSSLPolicyTLSV1_1}, ProtocolPolicy: cloudfront.OriginProtocolPolicyMatchViewer,
		}
	}
	shared := cloudfrontBucket(secret)
	cloudfrontNumbered(cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{DefaultBehavior: cloudfront.BehaviorOptions{Origin: shared}}),
		cloudfrontorigins.NewHTTPOrigin("a.example.com", server("http")),
		cloudfrontorigins.NewHTTPOrigin("b.example.com", cloudfrontorigins.HTTPOriginProps{OriginShieldEnabled: new(false), OriginPath: "/"}),
		cloudfrontorigins.NewS3StaticWebsiteOrigin(site, cloudfrontorigins.S3StaticWebsiteOriginProps{}),
		cloudfrontorigins.NewS3StaticWebsiteOrigin(site, server("site")),
		cloudfrontorigins.NewRestAPIOrigin(api, cloudfrontorigins.RestAPIOriginProps{}),
		cloudfrontorigins.NewRestAPIOrigin(api, cloudfrontorigins.RestAPIOriginProps{
			OriginID: "api", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			ReadTimeout: 45 * time.Second, KeepaliveTimeout: 20 * time.Second,
		}),
		cloudfrontorigins.NewFunctionURLOrigin(url, cloudfrontorigins.FunctionURLOriginProps{}),
		cloudfrontorigins.NewFunctionURLOrigin(url, cloudfrontorigins.FunctionURLOriginProps{
			OriginID: "url", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			ReadTimeout: 45 * time.Second, KeepaliveTimeout: 20 * time.Second, IPAddressType: cloudfront.OriginIPAddressTypeDualstack,
		}),
		cloudfrontorigins.FunctionURLOriginWithOriginAccessControl(url, cloudfrontorigins.FunctionURLOriginWithOACProps{}),
		cloudfrontorigins.FunctionURLOriginWithOriginAccessControl(url, cloudfrontorigins.FunctionURLOriginWithOACProps{
			OriginID: "signed", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			ReadTimeout: 45 * time.Second, KeepaliveTimeout: 20 * time.Second, IPAddressType: cloudfront.OriginIPAddressTypeDualstack,
			OriginAccessControl: cloudfront.NewFunctionURLOriginAccessControl(stack, "UrlControl", cloudfront.OriginAccessControlProps{}),
		}),
		cloudfrontorigins.S3BucketOriginWithBucketDefaults(bucket, cloudfront.OriginProps{
			OriginID: "defaults", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
		}),
		cloudfrontBucket(imported),
		cloudfrontorigins.S3BucketOriginWithOriginAccessControl(bucket, cloudfrontorigins.S3BucketOriginWithOACProps{
			OriginID: "control", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			OriginAccessControl: cloudfront.OriginAccessControlFromID(stack, "Control", "E2"),
			OriginAccessLevels: []cloudfront.AccessLevel{
				cloudfront.AccessLevelRead, cloudfront.AccessLevelReadVersioned, cloudfront.AccessLevelList, cloudfront.AccessLevelWrite, cloudfront.AccessLevelDelete,
			},
		}),
		cloudfrontBucket(secret, cloudfront.AccessLevelWrite, cloudfront.AccessLevelList, cloudfront.AccessLevelReadVersioned, cloudfront.AccessLevelDelete),
		cloudfrontorigins.S3BucketOriginWithOriginAccessIdentity(bucket, cloudfrontorigins.S3BucketOriginWithOAIProps{}),
		cloudfrontorigins.S3BucketOriginWithOriginAccessIdentity(site, cloudfrontorigins.S3BucketOriginWithOAIProps{
			OriginID: "identity", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			OriginAccessIdentity: cloudfront.OriginAccessIdentityFromID(stack, "Identity", "E3"),
		}),
		cloudfrontorigins.NewOriginGroup(cloudfrontorigins.OriginGroupProps{PrimaryOrigin: cloudfrontHost("c"), FallbackOrigin: cloudfrontBucket(site)}),
		cloudfrontorigins.NewOriginGroup(cloudfrontorigins.OriginGroupProps{
			PrimaryOrigin:       cloudfrontorigins.NewHTTPOrigin("d.example.com", cloudfrontorigins.HTTPOriginProps{OriginID: "first"}),
			FallbackOrigin:      cloudfrontorigins.NewHTTPOrigin("e.example.com", cloudfrontorigins.HTTPOriginProps{OriginID: "second"}),
			FallbackStatusCodes: []int{404}, SelectionCriteria: cloudfront.OriginSelectionCriteriaMediaQualityBased,
		}),
		cloudfrontHost("f"),
	)
	fallback := cloudfrontHost("g")
	group := cloudfrontorigins.NewOriginGroup(cloudfrontorigins.OriginGroupProps{PrimaryOrigin: shared, FallbackOrigin: fallback})
	cloudfront.NewDistribution(stack, "Second", cloudfront.DistributionProps{
		DefaultBehavior:     cloudfront.BehaviorOptions{Origin: group},
		AdditionalBehaviors: []cloudfront.AdditionalBehavior{cloudfrontPath("/g", group), cloudfrontPath("/f", fallback), cloudfrontPath("/s", shared)},
	})
}

func cloudfrontVPC(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Private", cdk.StackProps{StackName: "my-private"})
	vpc := ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{VPCID: "vpc-11111111", AvailabilityZones: []string{"us-east-1a", "us-east-1b"}, PrivateSubnetIDs: []string{"subnet-11111111", "subnet-22222222"}})
	alb := elasticloadbalancingv2.NewApplicationLoadBalancer(stack, "Alb", elasticloadbalancingv2.ApplicationLoadBalancerProps{VPC: vpc})
	nlb := elasticloadbalancingv2.NewNetworkLoadBalancer(stack, "Nlb", elasticloadbalancingv2.NetworkLoadBalancerProps{VPC: vpc})
	instance := ec2.NewInstance(stack, "Server", ec2.InstanceProps{VPC: vpc, InstanceType: "t3.micro", MachineImage: ec2.MachineImageLatestAmazonLinux2023(ec2.AmazonLinux2023ImageSSMParameterProps{})})
	headers := []cloudfront.CustomHeader{{Name: "x-b", Value: "1"}, {Name: "x-a", Value: "2"}}
	tls := []cloudfront.OriginSSLPolicy{cloudfront.OriginSSLPolicyTLSV1_1}
	own := cloudfront.NewVPCOrigin(stack, "Own"+cloudfrontDigits(7), cloudfront.VPCOriginProps{
		Endpoint: cloudfront.VPCOriginEndpointNetworkLoadBalancer(nlb),
		HTTPPort: 8080, HTTPSPort: 8443, ProtocolPolicy: cloudfront.OriginProtocolPolicyHTTPOnly, OriginSSLProtocols: tls,
	})
	byID := cloudfront.VPCOriginFromID(stack, "ById", "vo_1")
	byARN := cloudfront.VPCOriginFromARN(stack, "ByArn", "arn:aws:cloudfront::111122223333:vpcorigin/vo_2")
	distribution := cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{DefaultBehavior: cloudfront.BehaviorOptions{
		Origin: cloudfrontorigins.VPCOriginWithApplicationLoadBalancer(alb, cloudfrontorigins.VPCOriginWithEndpointProps{}),
	}})
	cloudfrontNumbered(distribution,
		cloudfrontorigins.NewLoadBalancerV2Origin(alb, cloudfrontorigins.LoadBalancerV2OriginProps{ProtocolPolicy: cloudfront.OriginProtocolPolicyHTTPOnly}),
		cloudfrontorigins.VPCOriginWithNetworkLoadBalancer(nlb, cloudfrontorigins.VPCOriginWithEndpointProps{
			OriginID: "nlb", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			ReadTimeout: 45 * time.Second, KeepaliveTimeout: 20 * time.Second, DomainName: "app.example.com", VPCOriginName: "nlb",
			HTTPPort: 8080, HTTPSPort: 8443, ProtocolPolicy: cloudfront.OriginProtocolPolicyHTTPOnly, OriginSSLProtocols: tls,
		}),
		cloudfrontorigins.VPCOriginWithVPCOrigin(own, cloudfrontorigins.VPCOriginProps{}),
		cloudfrontorigins.VPCOriginWithEC2Instance(instance, cloudfrontorigins.VPCOriginWithEndpointProps{}),
		cloudfrontorigins.VPCOriginWithVPCOrigin(byARN, cloudfrontorigins.VPCOriginProps{
			OriginID: "imported", OriginPath: "v1/", ConnectionAttempts: 2, ConnectionTimeout: 5 * time.Second, CustomHeaders: headers,
			OriginAccessControlID: "E1", OriginShieldEnabled: new(true), OriginShieldRegion: "eu-west-1", ResponseCompletionTimeout: 90 * time.Second,
			ReadTimeout: 45 * time.Second, KeepaliveTimeout: 20 * time.Second, DomainName: "app.example.com",
		}),
	)
	cloudfrontOutput(stack, "Arns", own.ARN(), byID.ARN())
}
