package cloudfrontorigins_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

// Requests that the bucket cannot answer go to a server.
func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Web", cdk.StackProps{})
	cache := s3.NewBucket(stack, "Thumbnails", s3.BucketProps{})
	cdn := cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{
		DefaultBehavior: cloudfront.BehaviorOptions{Origin: cloudfrontorigins.NewOriginGroup(cloudfrontorigins.OriginGroupProps{
			PrimaryOrigin:       cloudfrontorigins.S3BucketOriginWithOriginAccessControl(cache, cloudfrontorigins.S3BucketOriginWithOACProps{OriginID: "stored"}),
			FallbackOrigin:      cloudfrontorigins.NewHTTPOrigin("resize.example.com", cloudfrontorigins.HTTPOriginProps{OriginID: "fresh"}),
			FallbackStatusCodes: []int{403, 404},
		})},
	})
	fmt.Println(cdn.L1().Props.DistributionConfig.OriginGroups.Items[0].Members.Items)
	// Output: [{stored} {fresh}]
}

func newStack() *cdk.Stack { return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{}) }

func serve(s *cdk.Stack, origin cloudfront.Origin) {
	cloudfront.NewDistribution(s, "D", cloudfront.DistributionProps{DefaultBehavior: cloudfront.BehaviorOptions{Origin: origin}})
}

func TestRefusals(t *testing.T) {
	type props = cloudfrontorigins.HTTPOriginProps
	server := func(p props) cloudfront.Origin { return cloudfrontorigins.NewHTTPOrigin("example.com", p) }
	pair := func(first, second cloudfront.Origin) cloudfront.Origin {
		return cloudfrontorigins.NewOriginGroup(cloudfrontorigins.OriginGroupProps{PrimaryOrigin: first, FallbackOrigin: second})
	}
	s := newStack()
	fn := lambda.NewFunction(s, "F", lambda.FunctionProps{Runtime: lambda.RuntimeNodeJS22X, Handler: "index.handler", Code: lambda.CodeFromInline("a")})
	public := fn.AddFunctionURL(lambda.FunctionURLOptions{AuthType: lambda.FunctionURLAuthTypeNone})
	bucket := s3.BucketFromName(s, "B", "files")
	for want, origin := range map[string]cloudfront.Origin{
		"the domain name is required": cloudfrontorigins.NewHTTPOrigin("", props{}),
		"no scheme":                   cloudfrontorigins.NewHTTPOrigin("https://example.com", props{}),
		"HTTPPort is 81":              server(props{HTTPPort: 81}),
		"ConnectionAttempts is 4":     server(props{ConnectionAttempts: 4}),
		"ConnectionTimeout is 11s":    server(props{ConnectionTimeout: 11 * time.Second}),
		"less than the ReadTimeout":   server(props{ReadTimeout: time.Minute, ResponseCompletionTimeout: time.Second}),
		"CustomHeaders has Host":      server(props{CustomHeaders: []cloudfront.CustomHeader{{Name: "Host"}}}),
		"CustomHeaders has X-Amz-A":   server(props{CustomHeaders: []cloudfront.CustomHeader{{Name: "X-Amz-A"}}}),
		"two origins have the ID":     pair(server(props{OriginID: "a"}), server(props{OriginID: "a"})),
		"PrimaryOrigin is required":   pair(nil, nil),
		"PrimaryOrigin is itself":     pair(pair(server(props{}), server(props{})), server(props{})),
		"fallback of an origin group": pair(server(props{}), pair(server(props{}), server(props{}))),
		"bucket is required":          cloudfrontorigins.NewS3StaticWebsiteOrigin(nil, props{}),
		"the bucket is required":      cloudfrontorigins.S3BucketOriginWithOriginAccessControl(nil, cloudfrontorigins.S3BucketOriginWithOACProps{}),
		"OriginAccessLevels has":      cloudfrontorigins.S3BucketOriginWithOriginAccessControl(bucket, cloudfrontorigins.S3BucketOriginWithOACProps{OriginAccessLevels: []cloudfront.AccessLevel{"ALL"}}),
		"load balancer is required":   cloudfrontorigins.NewLoadBalancerV2Origin(nil, props{}),
		"the API is required":         cloudfrontorigins.NewRestAPIOrigin(nil, cloudfrontorigins.RestAPIOriginProps{}),
		"function URL is required":    cloudfrontorigins.NewFunctionURLOrigin(nil, cloudfrontorigins.FunctionURLOriginProps{}),
		"has no authentication":       cloudfrontorigins.FunctionURLOriginWithOriginAccessControl(public, cloudfrontorigins.FunctionURLOriginWithOACProps{}),
		"instance is required":        cloudfrontorigins.VPCOriginWithEC2Instance(nil, cloudfrontorigins.VPCOriginWithEndpointProps{}),
		"DomainName is required":      cloudfrontorigins.VPCOriginWithVPCOrigin(cloudfront.VPCOriginFromID(s, "V", "vo_1"), cloudfrontorigins.VPCOriginProps{}),
	} {
		t.Run(want, func(t *testing.T) {
			stack := newStack()
			serve(stack, origin)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestBucketWarnings(t *testing.T) {
	for want, bucket := range map[string]func(*cdk.Stack) *s3.Bucket{
		"the bucket is imported": func(s *cdk.Stack) *s3.Bucket { return s3.BucketFromName(s, "B", "files") },
		"admits every distribution": func(s *cdk.Stack) *s3.Bucket {
			return s3.NewBucket(s, "B", s3.BucketProps{Encryption: s3.BucketEncryptionKMS})
		},
	} {
		t.Run(want, func(t *testing.T) {
			stack := newStack()
			serve(stack, cloudfrontorigins.S3BucketOriginWithOriginAccessControl(bucket(stack), cloudfrontorigins.S3BucketOriginWithOACProps{}))
			cdktest.ExpectWarning(t, stack, want)
		})
	}
}
