package cloudfront_test

import (
	"encoding/json"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnwafv2"
)

// A private bucket serves the site, and another server the API.
func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Web", cdk.StackProps{})
	site := s3.NewBucket(stack, "Site", s3.BucketProps{EnforceSSL: true})
	cdn := cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{
		DefaultRootObject: "index.html",
		DefaultBehavior: cloudfront.BehaviorOptions{
			Origin:                cloudfrontorigins.S3BucketOriginWithOriginAccessControl(site, cloudfrontorigins.S3BucketOriginWithOACProps{}),
			ResponseHeadersPolicy: cloudfront.ResponseHeadersPolicySecurityHeaders,
		},
	})
	api := cloudfrontorigins.NewHTTPOrigin("api.example.com", cloudfrontorigins.HTTPOriginProps{})
	cdn.AddBehavior("/api/*", api, cloudfront.AddBehaviorOptions{
		AllowedMethods: cloudfront.AllowedMethodsAllowAll,
		CachePolicy:    cloudfront.CachePolicyCachingDisabled,
	})

	behavior := cdn.L1().Props.DistributionConfig.CacheBehaviors[0]
	fmt.Println(behavior.PathPattern, behavior.ViewerProtocolPolicy)
	// Output: /api/* redirect-to-https
}

// A web ACL is an L1 of package cfnwafv2. For a distribution, its scope is CLOUDFRONT and its
// stack is in us-east-1. For a REST API's stage, a user pool or a load balancer, its scope is
// REGIONAL, and cfnwafv2.NewWebACLAssociation attaches it by the resource's ARN.
func ExampleDistribution_AttachWebACLID() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Web", cdk.StackProps{Env: cdk.Environment{Region: "us-east-1"}})
	metrics := func(name string) *cfnwafv2.WebACL_VisibilityConfig {
		return &cfnwafv2.WebACL_VisibilityConfig{MetricName: name, CloudWatchMetricsEnabled: new(true), SampledRequestsEnabled: new(true)}
	}
	acl := cfnwafv2.NewWebACL(stack, "Firewall", cfnwafv2.WebACLProps{
		Scope:            "CLOUDFRONT",
		DefaultAction:    &cfnwafv2.WebACL_DefaultAction{Allow: &cfnwafv2.WebACL_AllowAction{}},
		VisibilityConfig: metrics("all"),
		Rules: []cfnwafv2.WebACL_Rule{{
			Name:             "Flood",
			Priority:         new(0),
			Statement:        &cfnwafv2.WebACL_Statement{RateBasedStatement: &cfnwafv2.WebACL_RateBasedStatement{Limit: new(500), AggregateKeyType: "IP"}},
			Action:           &cfnwafv2.WebACL_RuleAction{Block: &cfnwafv2.WebACL_BlockAction{}},
			VisibilityConfig: metrics("flood"),
		}},
	})
	cdn := cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{
		DefaultBehavior: cloudfront.BehaviorOptions{Origin: cloudfrontorigins.NewHTTPOrigin("www.example.com", cloudfrontorigins.HTTPOriginProps{})},
	})

	cdn.AttachWebACLID(acl.AttrArn()) // The ARN, and not the ID.

	attached, _ := json.Marshal(stack.Resolve(cdn.L1().Props.DistributionConfig.WebACLId))
	fmt.Println(string(attached))
	// Output: {"Fn::GetAtt":["Firewall","Arn"]}
}
