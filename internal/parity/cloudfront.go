package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-cloudfront-s3", cloudfrontShared)
	register("platform-cloudfront-distribution", cloudfrontDistribution)
	register("platform-cloudfront-stacks", cloudfrontStacks)
	register("platform-cloudfront-functions", cloudfrontFunctions)
	register("legacy-cloudfront", cloudfrontLegacy)
}

func cloudfrontCode() cloudfront.FunctionCode {
	return cloudfront.FunctionCodeFromInline("function handler(event) { return event.request; }")
}

func cloudfrontCertificate(stack *cdk.Stack) cloudfront.Certificate {
	return certificatemanager.CertificateFromARN(stack, "Certificate", "arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555")
}

func cloudfrontDigits(tens int) string { return strings.Repeat("0123456789", tens) }

func cloudfrontOutput(stack *cdk.Stack, id string, values ...string) {
	cdk.NewOutput(stack, id, cdk.OutputProps{Value: strings.Join(values, " ")})
}

func cloudfrontHost(name string) cloudfront.Origin {
	return cloudfrontorigins.NewHTTPOrigin(name+".example.com", cloudfrontorigins.HTTPOriginProps{})
}

func cloudfrontBucket(bucket *s3.Bucket, levels ...cloudfront.AccessLevel) cloudfront.Origin {
	return cloudfrontorigins.S3BucketOriginWithOriginAccessControl(bucket, cloudfrontorigins.S3BucketOriginWithOACProps{OriginAccessLevels: levels})
}

func cloudfrontPath(pattern string, origin cloudfront.Origin) cloudfront.AdditionalBehavior {
	return cloudfront.AdditionalBehavior{PathPattern: pattern, Behavior: cloudfront.BehaviorOptions{Origin: origin}}
}

func cloudfrontShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Cdn", cdk.StackProps{})
	site := s3.NewBucket(stack, "Site", s3.BucketProps{EnforceSSL: true})
	rewrite := cloudfront.NewFunction(stack, "Rewrite", cloudfront.FunctionProps{Code: cloudfrontCode()})
	distribution := cloudfront.NewDistribution(stack, "Distribution", cloudfront.DistributionProps{
		DefaultRootObject: "index.html", PriceClass: cloudfront.PriceClass200,
		DefaultBehavior: cloudfront.BehaviorOptions{
			Origin: cloudfrontBucket(site), ResponseHeadersPolicy: cloudfront.ResponseHeadersPolicySecurityHeaders,
			FunctionAssociations: []cloudfront.FunctionAssociation{{Function: rewrite, EventType: cloudfront.FunctionEventTypeViewerRequest}},
		},
		ErrorResponses: []cloudfront.ErrorResponse{{HTTPStatus: 403, ResponseHTTPStatus: 200, ResponsePagePath: "/index.html", TTL: new(10 * time.Second)}},
	})
	api := cloudfrontorigins.NewHTTPOrigin("api.example.com", cloudfrontorigins.HTTPOriginProps{OriginPath: "/v1", CustomHeaders: []cloudfront.CustomHeader{{Name: "x-from", Value: "cdn"}}})
	distribution.AddBehavior("/api/*", api, cloudfront.AddBehaviorOptions{
		AllowedMethods: cloudfront.AllowedMethodsAllowAll, OriginRequestPolicy: cloudfront.OriginRequestPolicyAllViewerExceptHostHeader,
		CachePolicy: cloudfront.NewCachePolicy(stack, "Short", cloudfront.CachePolicyProps{
			DefaultTTL: new(5 * time.Second), QueryStringBehavior: cloudfront.CacheQueryStringBehaviorAllowList("page"),
		}),
	})
	cloudfrontOutput(stack, "Domain", distribution.DomainName())
}

func cloudfrontDistribution(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Cdn", cdk.StackProps{StackName: "my-cdn", Env: cdk.Environment{Account: "111122223333", Region: "us-east-1"}})
	origin, certificate := cloudfrontHost("www"), cloudfrontCertificate(stack)
	edge := lambda.NewFunction(stack, "Edge", stubFunction())
	edge.AddEnvironmentWith("DEBUG", "1", lambda.EnvironmentOptions{RemoveInEdge: true})
	role := iam.NewRole(stack, "Deployer", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codebuild.amazonaws.com")})
	stream := kinesis.NewStream(stack, "Stream", kinesis.StreamProps{Encryption: kinesis.StreamEncryptionKMS})
	live := cloudfront.NewRealtimeLogConfig(stack, "Live", cloudfront.RealtimeLogConfigProps{
		EndPoints: []cloudfront.Endpoint{cloudfront.EndpointFromKinesisStream(stream, nil)}, Fields: []string{"timestamp", "c-ip"}, SamplingRate: 50,
	})
	cloudfront.NewRealtimeLogConfig(stack, "Named", cloudfront.RealtimeLogConfigProps{
		EndPoints: []cloudfront.Endpoint{cloudfront.EndpointFromKinesisStream(stream, role)}, Fields: []string{"timestamp"}, SamplingRate: 1, RealtimeLogConfigName: "named",
	})
	full := cloudfront.NewDistribution(stack, "Full", cloudfront.DistributionProps{
		DefaultBehavior: cloudfront.BehaviorOptions{
			Origin: origin, AllowedMethods: cloudfront.AllowedMethodsAllowGetHeadOptions, CachedMethods: cloudfront.CachedMethodsCacheGetHeadOptions,
			CachePolicy: cloudfront.CachePolicyCachingDisabled, Compress: new(false), SmoothStreaming: new(true), RealtimeLogConfig: live, EnableGRPC: new(false),
			OriginRequestPolicy: cloudfront.OriginRequestPolicyAllViewer, ViewerProtocolPolicy: cloudfront.ViewerProtocolPolicyHTTPSOnly,
			TrustedKeyGroups: []*cloudfront.KeyGroup{cloudfront.KeyGroupFromID(stack, "Signers", "group-id")},
			EdgeLambdas: []cloudfront.EdgeLambda{
				{FunctionVersion: edge.CurrentVersion(), EventType: cloudfront.LambdaEdgeEventTypeOriginRequest, IncludeBody: new(true)},
				{FunctionVersion: edge.CurrentVersion(), EventType: cloudfront.LambdaEdgeEventTypeViewerResponse},
			},
		},
		AdditionalBehaviors: []cloudfront.AdditionalBehavior{
			{PathPattern: "/z/*", Behavior: cloudfront.BehaviorOptions{Origin: cloudfrontHost("z"), AllowedMethods: cloudfront.AllowedMethodsAllowAll, EnableGRPC: new(true)}},
			cloudfrontPath("/a/*", origin),
		},
		Certificate: certificate, DomainNames: []string{"cdn.example.com"}, Comment: cloudfrontDigits(13), Enabled: new(false), EnableIPv6: new(false), EnableLogging: true,
		LogFilePrefix: "cdn/", LogIncludesCookies: new(true), GeoRestriction: cloudfront.GeoRestrictionAllowlist("US", "GB"),
		HTTPVersion: cloudfront.HTTPVersionHTTP2And3, MinimumProtocolVersion: cloudfront.SecurityPolicyProtocolTLSV1_2_2019,
		SSLSupportMethod: cloudfront.SSLMethodVIP, PublishAdditionalMetrics: true, WebACLID: "arn:aws:wafv2:us-east-1:111122223333:global/webacl/a/1",
		ErrorResponses: []cloudfront.ErrorResponse{
			{HTTPStatus: 404, ResponsePagePath: "/404.html"}, {HTTPStatus: 500, TTL: new(time.Duration(0))},
		},
	})
	full.AddBehavior("/m/*", origin, cloudfront.AddBehaviorOptions{
		CachedMethods: cloudfront.CachedMethodsCacheGetHead, Compress: new(true), SmoothStreaming: new(false), RealtimeLogConfig: live, EnableGRPC: new(false),
		ResponseHeadersPolicy: cloudfront.ResponseHeadersPolicyCORSAllowAllOrigins, ViewerProtocolPolicy: cloudfront.ViewerProtocolPolicyAllowAll,
		TrustedKeyGroups: []*cloudfront.KeyGroup{cloudfront.KeyGroupFromID(stack, "Others", "other-id")},
		EdgeLambdas: []cloudfront.EdgeLambda{{
			FunctionVersion: lambda.VersionFromARN(stack, "Old", "arn:aws:lambda:us-east-1:111122223333:function:old:3"), EventType: cloudfront.LambdaEdgeEventTypeOriginResponse,
		}},
		FunctionAssociations: []cloudfront.FunctionAssociation{{
			Function: cloudfront.FunctionFromAttributes(stack, "Fn", cloudfront.FunctionAttributes{
				FunctionARN: "arn:aws:cloudfront::111122223333:function/fn", FunctionName: "fn", FunctionRuntime: cloudfront.FunctionRuntimeJS2_0,
			}),
			EventType: cloudfront.FunctionEventTypeViewerResponse,
		}},
	})
	small := cloudfront.NewDistribution(stack, "Small", cloudfront.DistributionProps{
		DefaultBehavior: cloudfront.BehaviorOptions{Origin: origin}, Certificate: certificate, DomainNames: []string{"small.example.com"},
		LogBucket: s3.BucketFromName(stack, "Logs", "logs"), GeoRestriction: cloudfront.GeoRestrictionDenylist("AQ"),
	})
	small.AttachWebACLID("arn:aws:wafv2:us-east-1:111122223333:global/webacl/b/2")
	imported := cloudfront.DistributionFromAttributes(stack, "Imported", cloudfront.DistributionAttributes{DistributionID: "E123", DomainName: "d1.cloudfront.net"})
	full.GrantCreateInvalidation(role)
	imported.Grant(role, "cloudfront:GetDistribution")
	small.Grant(role, "cloudfront:ListInvalidations")
	var o cloudwatch.MetricOptions
	cloudwatch.NewDashboard(stack, "Board", cloudwatch.DashboardProps{Widgets: [][]cloudwatch.Widget{{cloudwatch.NewGraphWidget(cloudwatch.GraphWidgetProps{Left: []cloudwatch.Series{
		full.Metric("Requests", o), full.MetricRequests(o), full.MetricBytesDownloaded(o), full.MetricBytesUploaded(o), full.MetricTotalErrorRate(o),
		full.Metric4xxErrorRate(o), full.Metric5xxErrorRate(o), full.MetricOriginLatency(o), full.MetricCacheHitRate(o), full.Metric401ErrorRate(o),
		full.Metric403ErrorRate(o), full.Metric404ErrorRate(o), full.Metric502ErrorRate(o), full.Metric503ErrorRate(o), full.Metric504ErrorRate(o),
	}})}}})
	full.MetricRequests(o).CreateAlarm(stack, "Busy", cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
	cloudfrontOutput(stack, "Facts", full.ARN(), full.ID(), imported.ARN(), imported.DomainName())
}

func cloudfrontStacks(app *cdk.App, _ string) {
	props := cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}}
	data := cdk.NewStack(app, "Data", props)
	bucket := s3.NewBucket(data, "Files", s3.BucketProps{})
	cache := cloudfront.NewCachePolicy(data, "Cache", cloudfront.CachePolicyProps{})
	fn := cloudfront.NewFunction(data, "Rewrite"+cloudfrontDigits(7), cloudfront.FunctionProps{Code: cloudfrontCode()})
	cloudfront.NewDistribution(cdk.NewStack(app, "Cdn", props), "Cdn"+cloudfrontDigits(13), cloudfront.DistributionProps{DefaultBehavior: cloudfront.BehaviorOptions{
		Origin: cloudfrontorigins.S3BucketOriginWithOriginAccessIdentity(bucket, cloudfrontorigins.S3BucketOriginWithOAIProps{}), CachePolicy: cache,
		FunctionAssociations: []cloudfront.FunctionAssociation{{Function: fn, EventType: cloudfront.FunctionEventTypeViewerRequest}},
	}})
}

func cloudfrontFunctions(app *cdk.App, dir string) {
	stack := cdk.NewStack(app, "Edge", cdk.StackProps{StackName: "my-edge"})
	store := cloudfront.NewKeyValueStore(stack, "Store", cloudfront.KeyValueStoreProps{
		KeyValueStoreName: "store", Comment: "Redirects", Source: cloudfront.ImportSourceFromAsset(dir + "/data.json"),
	})
	cloudfront.NewKeyValueStore(stack, "FromBucket"+cloudfrontDigits(7), cloudfront.KeyValueStoreProps{
		Source: cloudfront.ImportSourceFromBucket(s3.BucketFromName(stack, "Data", "data"), "a.json"),
	})
	cloudfront.NewKeyValueStore(stack, "Inline", cloudfront.KeyValueStoreProps{Source: cloudfront.ImportSourceFromInline(`{"data":[]}`)})
	imported := cloudfront.KeyValueStoreFromARN(stack, "Imported", "arn:aws:cloudfront::111122223333:key-value-store/abc")
	named := cloudfront.NewFunction(stack, "Named", cloudfront.FunctionProps{
		Code: cloudfrontCode(), FunctionName: "named", Comment: "All props", AutoPublish: new(false), KeyValueStore: store, Runtime: cloudfront.FunctionRuntimeJS2_0,
	})
	cloudfront.NewFunction(stack, "From_File"+cloudfrontDigits(7), cloudfront.FunctionProps{
		Code: cloudfront.FunctionCodeFromFile(cloudfront.FileCodeOptions{FilePath: dir + "/handler.js"}), Runtime: cloudfront.FunctionRuntimeJS1_0,
	})
	const encodedKey = "-----BEGIN PUBLIC KEY-----\nMFkw\n-----END PUBLIC KEY-----"
	items := []*cloudfront.PublicKey{
		cloudfront.NewPublicKey(stack, "Key", cloudfront.PublicKeyProps{EncodedKey: encodedKey, PublicKeyName: "key", Comment: "Signs"}),
		cloudfront.NewPublicKey(stack, "Long"+cloudfrontDigits(9), cloudfront.PublicKeyProps{EncodedKey: encodedKey}),
		cloudfront.PublicKeyFromID(stack, "Old", "K1"),
	}
	group := cloudfront.NewKeyGroup(stack, "Group", cloudfront.KeyGroupProps{Items: items, KeyGroupName: "group", Comment: "Signers"})
	cloudfront.NewKeyGroup(stack, "Unnamed"+cloudfrontDigits(9), cloudfront.KeyGroupProps{Items: items})
	type controlProps = cloudfront.OriginAccessControlProps
	control := cloudfront.NewS3OriginAccessControl(stack, "S3", controlProps{OriginAccessControlName: "s3", Description: "Bucket", Signing: cloudfront.SigningNever})
	cloudfront.NewFunctionURLOriginAccessControl(stack, "Url", controlProps{OriginAccessControlName: "url", Description: "Function", Signing: cloudfront.SigningSigV4NoOverride})
	cloudfront.NewMediaPackageV2OriginAccessControl(stack, "Media", controlProps{OriginAccessControlName: "media", Description: "Video", Signing: cloudfront.SigningSigV4Always})
	cloudfront.NewMediaPackageV2OriginAccessControl(stack, "Default"+cloudfrontDigits(7), controlProps{})
	identity := cloudfront.NewOriginAccessIdentity(stack, "Identity", cloudfront.OriginAccessIdentityProps{Comment: strings.Repeat("y", 130)})
	cloudfront.NewOriginAccessIdentity(stack, "Plain", cloudfront.OriginAccessIdentityProps{})
	cloudfrontOutput(stack, "Facts", store.ID(), store.Status(), imported.ID(), named.Name(), named.ARN(), named.Stage(), group.ID(), control.ID(), identity.ID())
}

func cloudfrontLegacy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Cdn", cdk.StackProps{})
	cloudfront.NewFunction(stack, "Plain", cloudfront.FunctionProps{Code: cloudfrontCode()})
	cloudfront.NewFunction(stack, "Stored", cloudfront.FunctionProps{Code: cloudfrontCode(), KeyValueStore: cloudfront.NewKeyValueStore(stack, "Store", cloudfront.KeyValueStoreProps{})})
	bucket := s3.NewBucket(stack, "Files", s3.BucketProps{Encryption: s3.BucketEncryptionKMS})
	cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{
		DefaultBehavior: cloudfront.BehaviorOptions{
			Origin: cloudfrontBucket(bucket, cloudfront.AccessLevelWrite, cloudfront.AccessLevelList, cloudfront.AccessLevelRead, cloudfront.AccessLevelReadVersioned),
		},
		AdditionalBehaviors: []cloudfront.AdditionalBehavior{
			cloudfrontPath("/old/*", cloudfrontorigins.S3BucketOriginWithOriginAccessIdentity(bucket, cloudfrontorigins.S3BucketOriginWithOAIProps{})),
			{PathPattern: "/empty/*", Behavior: cloudfront.BehaviorOptions{
				Origin: cloudfrontHost("a"), EdgeLambdas: []cloudfront.EdgeLambda{}, FunctionAssociations: []cloudfront.FunctionAssociation{}, TrustedKeyGroups: []*cloudfront.KeyGroup{},
			}},
		},
		EnableLogging: true, DomainNames: []string{"cdn.example.com"}, Certificate: cloudfrontCertificate(stack),
	})
}
