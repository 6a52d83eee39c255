package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-cloudfront-policies", cloudfrontPolicies) }

func cloudfrontPolicies(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Policies", cdk.StackProps{StackName: "my-policies"})
	cloudfrontCachePolicies(stack)
	cloudfrontRequestPolicies(stack)
	cloudfrontResponsePolicies(stack)
}

func cloudfrontCachePolicies(stack *cdk.Stack) {
	cache := cloudfront.NewCachePolicy(stack, "Cache", cloudfront.CachePolicyProps{
		CachePolicyName: "cache", Comment: "All props", MinTTL: time.Second, DefaultTTL: new(time.Duration(0)), MaxTTL: new(time.Hour),
		CookieBehavior: cloudfront.CacheCookieBehaviorDenyList("a"), HeaderBehavior: cloudfront.CacheHeaderBehaviorAllowList("X-A"),
		QueryStringBehavior: cloudfront.CacheQueryStringBehaviorAll(), EnableAcceptEncodingBrotli: true, EnableAcceptEncodingGzip: true,
	})
	cloudfront.NewCachePolicy(stack, "Long", cloudfront.CachePolicyProps{
		MinTTL: 400 * 24 * time.Hour, CookieBehavior: cloudfront.CacheCookieBehaviorAll(), QueryStringBehavior: cloudfront.CacheQueryStringBehaviorDenyList("q"),
	})
	cloudfront.NewCachePolicy(stack, "Brief"+cloudfrontDigits(13), cloudfront.CachePolicyProps{MaxTTL: new(5 * time.Second), CookieBehavior: cloudfront.CacheCookieBehaviorAllowList("a")})
	var ids []string
	for _, p := range []cloudfront.CachePolicyRef{
		cache, cloudfront.CachePolicyFromID(stack, "C", "c"), cloudfront.CachePolicyAmplify, cloudfront.CachePolicyCachingDisabled,
		cloudfront.CachePolicyCachingOptimized, cloudfront.CachePolicyCachingOptimizedForUncompressedObjects, cloudfront.CachePolicyElementalMediaPackage,
		cloudfront.CachePolicyUseOriginCacheControlHeaders, cloudfront.CachePolicyUseOriginCacheControlHeadersQueryStrings,
	} {
		ids = append(ids, p.CachePolicyID())
	}
	cloudfrontOutput(stack, "Caches", ids...)
}

func cloudfrontRequestPolicies(stack *cdk.Stack) {
	request := cloudfront.NewOriginRequestPolicy(stack, "Request", cloudfront.OriginRequestPolicyProps{
		OriginRequestPolicyName: "request", Comment: "All props", CookieBehavior: cloudfront.OriginRequestCookieBehaviorAllowList("a"),
		HeaderBehavior: cloudfront.OriginRequestHeaderBehaviorAll("CloudFront-Viewer-Country"), QueryStringBehavior: cloudfront.OriginRequestQueryStringBehaviorDenyList("q"),
	})
	cloudfront.NewOriginRequestPolicy(stack, "Plain", cloudfront.OriginRequestPolicyProps{})
	cloudfront.NewOriginRequestPolicy(stack, "All", cloudfront.OriginRequestPolicyProps{
		CookieBehavior: cloudfront.OriginRequestCookieBehaviorAll(), HeaderBehavior: cloudfront.OriginRequestHeaderBehaviorAll(),
		QueryStringBehavior: cloudfront.OriginRequestQueryStringBehaviorAll(),
	})
	cloudfront.NewOriginRequestPolicy(stack, "Deny", cloudfront.OriginRequestPolicyProps{
		CookieBehavior: cloudfront.OriginRequestCookieBehaviorDenyList("a"), HeaderBehavior: cloudfront.OriginRequestHeaderBehaviorDenyList("Host"),
		QueryStringBehavior: cloudfront.OriginRequestQueryStringBehaviorAllowList("q"),
	})
	cloudfront.NewOriginRequestPolicy(stack, "Allow", cloudfront.OriginRequestPolicyProps{HeaderBehavior: cloudfront.OriginRequestHeaderBehaviorAllowList("X-A")})
	var ids []string
	for _, p := range []cloudfront.OriginRequestPolicyRef{
		request, cloudfront.OriginRequestPolicyFromID(stack, "O", "o"), cloudfront.OriginRequestPolicyAllViewer, cloudfront.OriginRequestPolicyAllViewerAndCloudFront2022,
		cloudfront.OriginRequestPolicyAllViewerExceptHostHeader, cloudfront.OriginRequestPolicyCORSCustomOrigin, cloudfront.OriginRequestPolicyCORSS3Origin,
		cloudfront.OriginRequestPolicyElementalMediaTailor, cloudfront.OriginRequestPolicyHostHeaderOnly, cloudfront.OriginRequestPolicyUserAgentRefererHeaders,
	} {
		ids = append(ids, p.OriginRequestPolicyID())
	}
	cloudfrontOutput(stack, "Requests", ids...)
}

func cloudfrontResponsePolicies(stack *cdk.Stack) {
	response := cloudfront.NewResponseHeadersPolicy(stack, "Response", cloudfront.ResponseHeadersPolicyProps{
		ResponseHeadersPolicyName: "response", Comment: "All props", RemoveHeaders: []string{"Server"}, ServerTimingSamplingRate: 12.5,
		CORSBehavior: &cloudfront.ResponseHeadersCORSBehavior{
			AccessControlAllowHeaders: []string{"X-A"}, AccessControlAllowMethods: []string{"GET"}, AccessControlAllowOrigins: []string{"*"},
			AccessControlExposeHeaders: []string{"X-B"}, AccessControlMaxAge: new(10 * time.Minute), OriginOverride: true,
		},
		CustomHeadersBehavior: &cloudfront.ResponseCustomHeadersBehavior{CustomHeaders: []cloudfront.ResponseCustomHeader{{Header: "X-C", Value: "c"}, {Header: "X-Empty", Override: true}}},
		SecurityHeadersBehavior: &cloudfront.ResponseSecurityHeadersBehavior{
			ContentSecurityPolicy: &cloudfront.ResponseHeadersContentSecurityPolicy{ContentSecurityPolicy: "default-src https:", Override: true},
			ContentTypeOptions:    &cloudfront.ResponseHeadersContentTypeOptions{},
			FrameOptions:          &cloudfront.ResponseHeadersFrameOptions{FrameOption: cloudfront.HeadersFrameOptionDeny, Override: true},
			ReferrerPolicy:        &cloudfront.ResponseHeadersReferrerPolicy{ReferrerPolicy: cloudfront.HeadersReferrerPolicyNoReferrer, Override: true},
			StrictTransportSecurity: &cloudfront.ResponseHeadersStrictTransportSecurity{
				AccessControlMaxAge: 365 * 24 * time.Hour, IncludeSubdomains: new(true), Preload: new(false), Override: true,
			},
			XSSProtection: &cloudfront.ResponseHeadersXSSProtection{Protection: true, ModeBlock: new(false), ReportURI: "https://example.com/report", Override: true},
		},
	})
	cloudfront.NewResponseHeadersPolicy(stack, "Bare"+cloudfrontDigits(13), cloudfront.ResponseHeadersPolicyProps{
		SecurityHeadersBehavior: &cloudfront.ResponseSecurityHeadersBehavior{StrictTransportSecurity: &cloudfront.ResponseHeadersStrictTransportSecurity{}},
	})
	var ids []string
	for _, p := range []cloudfront.ResponseHeadersPolicyRef{
		response, cloudfront.ResponseHeadersPolicyFromID(stack, "R", "r"), cloudfront.ResponseHeadersPolicyCORSAllowAllOrigins,
		cloudfront.ResponseHeadersPolicyCORSAllowAllOriginsAndSecurityHeaders, cloudfront.ResponseHeadersPolicyCORSAllowAllOriginsWithPreflight,
		cloudfront.ResponseHeadersPolicyCORSAllowAllOriginsWithPreflightAndSecurityHeaders, cloudfront.ResponseHeadersPolicySecurityHeaders,
	} {
		ids = append(ids, p.ResponseHeadersPolicyID())
	}
	cloudfrontOutput(stack, "Responses", ids...)
}
