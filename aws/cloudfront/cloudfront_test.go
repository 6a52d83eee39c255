package cloudfront_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

type certificate string

func (arn certificate) CertificateARN() string { return string(arn) }

// ownOrigin cannot be compared with ==.
type ownOrigin struct{ hosts []string }

func (own ownOrigin) BindToDistribution(cdk.Scope, cloudfront.OriginBindOptions) cloudfront.OriginBindConfig {
	return cloudfront.OriginBindConfig{OriginProperty: cfncloudfront.Distribution_Origin{DomainName: own.hosts[0]}}
}

func server() cloudfront.Origin {
	return cloudfrontorigins.NewHTTPOrigin("example.com", cloudfrontorigins.HTTPOriginProps{})
}

func distribution(s *cdk.Stack, props cloudfront.DistributionProps) *cloudfront.Distribution {
	props.DefaultBehavior.Origin = server()
	return cloudfront.NewDistribution(s, "D", props)
}

func behave(s *cdk.Stack, options cloudfront.BehaviorOptions) {
	distribution(s, cloudfront.DistributionProps{DefaultBehavior: options})
}

func newStack() *cdk.Stack { return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{}) }

func expectErrors(t *testing.T, cases map[string]func(*cdk.Stack)) {
	for want, build := range cases {
		t.Run(want, func(t *testing.T) {
			stack := newStack()
			build(stack)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestDistributionRefusals(t *testing.T) {
	var plain cloudfront.DistributionProps
	expectErrors(t, map[string]func(*cdk.Stack){
		"DefaultBehavior.Origin is required": func(s *cdk.Stack) {
			cloudfront.NewDistribution(s, "D", plain)
		},
		"\"/a\": Origin is required": func(s *cdk.Stack) {
			distribution(s, plain).AddBehavior("/a", nil, cloudfront.AddBehaviorOptions{})
		},
		"that of the default behaviour": func(s *cdk.Stack) {
			distribution(s, plain).AddBehavior("*", server(), cloudfront.AddBehaviorOptions{})
		},
		"two behaviours": func(s *cdk.Stack) {
			d := distribution(s, plain)
			d.AddBehavior("/a", server(), cloudfront.AddBehaviorOptions{})
			d.AddBehavior("/a", server(), cloudfront.AddBehaviorOptions{})
		},
		"the certificate is in eu-west-1": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{Certificate: certificate("arn:aws:acm:eu-west-1:111122223333:certificate/a")})
		},
		"the web ACL is in eu-west-1": func(s *cdk.Stack) {
			distribution(s, plain).AttachWebACLID("arn:aws:wafv2:eu-west-1:111122223333:regional/webacl/a/1")
		},
		"already has a web ACL": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{WebACLID: "a"}).AttachWebACLID("b")
		},
		"404 changes nothing": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{ErrorResponses: []cloudfront.ErrorResponse{{HTTPStatus: 404}}})
		},
		"and no page": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{ErrorResponses: []cloudfront.ErrorResponse{{HTTPStatus: 404, ResponseHTTPStatus: 200}}})
		},
		"two capital letters": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{GeoRestriction: cloudfront.GeoRestrictionAllowlist("usa")})
		},
		"GeoRestriction has an empty list": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{GeoRestriction: cloudfront.GeoRestrictionDenylist()})
		},
		"does not publish the metric CacheHitRate": func(s *cdk.Stack) {
			distribution(s, plain).MetricCacheHitRate(cloudwatch.MetricOptions{})
		},
		"the grantee is required": func(s *cdk.Stack) {
			distribution(s, plain).GrantCreateInvalidation(nil)
		},
		"AddBehavior": func(s *cdk.Stack) {
			cloudfront.DistributionFromAttributes(s, "D", cloudfront.DistributionAttributes{DistributionID: "a", DomainName: "b"}).AddBehavior("/a", server(), cloudfront.AddBehaviorOptions{})
		},
		"needs the method POST": func(s *cdk.Stack) {
			behave(s, cloudfront.BehaviorOptions{EnableGRPC: new(true)})
		},
		"needs HTTP/2": func(s *cdk.Stack) {
			distribution(s, cloudfront.DistributionProps{HTTPVersion: cloudfront.HTTPVersionHTTP3, DefaultBehavior: cloudfront.BehaviorOptions{EnableGRPC: new(true)}})
		},
		"Function is required": func(s *cdk.Stack) {
			behave(s, cloudfront.BehaviorOptions{FunctionAssociations: []cloudfront.FunctionAssociation{{}}})
		},
		"FunctionVersion is required": func(s *cdk.Stack) {
			behave(s, cloudfront.BehaviorOptions{EdgeLambdas: []cloudfront.EdgeLambda{{}}})
		},
		"IncludeBody is set": func(s *cdk.Stack) {
			version := lambda.VersionFromARN(s, "V", "arn:aws:lambda:us-east-1:111122223333:function:f:1")
			behave(s, cloudfront.BehaviorOptions{EdgeLambdas: []cloudfront.EdgeLambda{{FunctionVersion: version, EventType: cloudfront.LambdaEdgeEventTypeViewerResponse, IncludeBody: new(true)}}})
		},
		"TrustedKeyGroups holds nil": func(s *cdk.Stack) {
			behave(s, cloudfront.BehaviorOptions{TrustedKeyGroups: []*cloudfront.KeyGroup{nil}})
		},
	})
}

func TestOtherRefusals(t *testing.T) {
	expectErrors(t, map[string]func(*cdk.Stack){
		"CachePolicyName": func(s *cdk.Stack) {
			cloudfront.NewCachePolicy(s, "P", cloudfront.CachePolicyProps{CachePolicyName: "a b"})
		},
		"MinTTL": func(s *cdk.Stack) {
			cloudfront.NewCachePolicy(s, "P", cloudfront.CachePolicyProps{MinTTL: 30})
		},
		"CookieBehavior has an empty list": func(s *cdk.Stack) {
			cloudfront.NewCachePolicy(s, "P", cloudfront.CachePolicyProps{CookieBehavior: cloudfront.CacheCookieBehaviorAllowList()})
		},
		"cannot list Authorization": func(s *cdk.Stack) {
			cloudfront.NewOriginRequestPolicy(s, "P", cloudfront.OriginRequestPolicyProps{HeaderBehavior: cloudfront.OriginRequestHeaderBehaviorAllowList("Authorization")})
		},
		"CloudFront-": func(s *cdk.Stack) {
			cloudfront.NewOriginRequestPolicy(s, "P", cloudfront.OriginRequestPolicyProps{HeaderBehavior: cloudfront.OriginRequestHeaderBehaviorAll("X-A")})
		},
		"cannot remove": func(s *cdk.Stack) {
			cloudfront.NewResponseHeadersPolicy(s, "P", cloudfront.ResponseHeadersPolicyProps{RemoveHeaders: []string{"Via"}})
		},
		"ServerTimingSamplingRate is 1.23456": func(s *cdk.Stack) {
			cloudfront.NewResponseHeadersPolicy(s, "P", cloudfront.ResponseHeadersPolicyProps{ServerTimingSamplingRate: 1.23456})
		},
		"AccessControlAllowOrigins is required": func(s *cdk.Stack) {
			cloudfront.NewResponseHeadersPolicy(s, "P", cloudfront.ResponseHeadersPolicyProps{CORSBehavior: &cloudfront.ResponseHeadersCORSBehavior{}})
		},
		"Code is required": func(s *cdk.Stack) {
			cloudfront.NewFunction(s, "F", cloudfront.FunctionProps{})
		},
		"missing.js": func(s *cdk.Stack) {
			cloudfront.NewFunction(s, "F", cloudfront.FunctionProps{Code: cloudfront.FunctionCodeFromFile(cloudfront.FileCodeOptions{FilePath: "missing.js"})})
		},
		"cannot go with the runtime": func(s *cdk.Stack) {
			store := cloudfront.NewKeyValueStore(s, "K", cloudfront.KeyValueStoreProps{})
			cloudfront.NewFunction(s, "F", cloudfront.FunctionProps{Code: cloudfront.FunctionCodeFromInline("a"), Runtime: cloudfront.FunctionRuntimeJS1_0, KeyValueStore: store})
		},
		"bucket is required": func(s *cdk.Stack) {
			cloudfront.NewKeyValueStore(s, "K", cloudfront.KeyValueStoreProps{Source: cloudfront.ImportSourceFromBucket(nil, "a")})
		},
		"not known until deployment": func(s *cdk.Stack) {
			cloudfront.NewKeyValueStore(s, "K", cloudfront.KeyValueStoreProps{Source: cloudfront.ImportSourceFromInline(s.Region())})
		},
		"a CloudFront ARN": func(s *cdk.Stack) {
			cloudfront.KeyValueStoreFromARN(s, "K", "store")
		},
		"not a public key": func(s *cdk.Stack) {
			cloudfront.NewPublicKey(s, "K", cloudfront.PublicKeyProps{EncodedKey: "ssh-rsa AAAA"})
		},
		"Items is required": func(s *cdk.Stack) {
			cloudfront.NewKeyGroup(s, "G", cloudfront.KeyGroupProps{})
		},
		"SamplingRate is 0": func(s *cdk.Stack) {
			cloudfront.NewRealtimeLogConfig(s, "L", cloudfront.RealtimeLogConfigProps{})
		},
		"stream is required": func(s *cdk.Stack) {
			cloudfront.NewRealtimeLogConfig(s, "L", cloudfront.RealtimeLogConfigProps{EndPoints: []cloudfront.Endpoint{{}}})
		},
		"Signing": func(s *cdk.Stack) {
			cloudfront.NewS3OriginAccessControl(s, "C", cloudfront.OriginAccessControlProps{Signing: "always"})
		},
		"Endpoint is required": func(s *cdk.Stack) {
			cloudfront.NewVPCOrigin(s, "V", cloudfront.VPCOriginProps{})
		},
		"VPCOriginID is required": func(s *cdk.Stack) {
			cloudfront.VPCOriginFromAttributes(s, "V", cloudfront.VPCOriginAttributes{})
		},
	})
}

func TestPropsWithNoEffectWarn(t *testing.T) {
	for want, props := range map[string]cloudfront.DistributionProps{
		"MinimumProtocolVersion": {MinimumProtocolVersion: cloudfront.SecurityPolicyProtocolTLSV1},
		"SSLSupportMethod":       {SSLSupportMethod: cloudfront.SSLMethodVIP},
		"LogFilePrefix":          {LogFilePrefix: "a"},
		"DomainNames is empty":   {Certificate: certificate("arn:aws:acm:us-east-1:111122223333:certificate/a")},
	} {
		t.Run(want, func(t *testing.T) { cdktest.ExpectWarning(t, distribution(newStack(), props), want) })
	}
}

func TestOriginOfTheUsersOwn(t *testing.T) {
	d := cloudfront.NewDistribution(newStack(), "D", cloudfront.DistributionProps{DefaultBehavior: cloudfront.BehaviorOptions{Origin: ownOrigin{[]string{"a.com"}}}})
	d.AddBehavior("/b", ownOrigin{[]string{"b.com"}}, cloudfront.AddBehaviorOptions{})
	config := d.L1().Props.DistributionConfig
	if got, want := config.CacheBehaviors[0].TargetOriginId, config.Origins[1].Id; got != want || got == "" {
		t.Errorf("target = %q, want the generated ID %q", got, want)
	}
}
