package cloudfront

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// CachePolicy says what tells cached responses apart, and how long they are kept.
type CachePolicy struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.CachePolicy
	id string
}

// CachePolicyProps configures a CachePolicy.
type CachePolicyProps struct {
	// CachePolicyName is unique in the account. If empty, it is generated.
	CachePolicyName string
	// Comment has at most 128 characters.
	Comment string
	// MinTTL is the shortest time that a response is kept, whatever the origin says.
	MinTTL time.Duration
	// DefaultTTL holds where the origin says nothing. If nil, it is a day. It is raised to MinTTL.
	DefaultTTL *time.Duration
	// MaxTTL is the longest time. If nil, it is a year. It is raised to DefaultTTL.
	MaxTTL *time.Duration
	// CookieBehavior, HeaderBehavior and QueryStringBehavior make the cache key, which
	// the origin also gets. If they are zero, the key is the path alone.
	CookieBehavior      CacheCookieBehavior
	HeaderBehavior      CacheHeaderBehavior
	QueryStringBehavior CacheQueryStringBehavior
	// EnableAcceptEncodingBrotli and EnableAcceptEncodingGzip cache responses that are compressed that way.
	EnableAcceptEncodingBrotli, EnableAcceptEncodingGzip bool
}

// NewCachePolicy adds a cache policy.
func NewCachePolicy(scope cdk.Scope, id string, props CachePolicyProps) *CachePolicy {
	p := &CachePolicy{}
	cdk.Register(p, scope, id)
	checkPolicyName(p, "CachePolicyName", props.CachePolicyName)
	if firstChars(props.Comment, maxComment) != props.Comment {
		l2.Fail(p, fmt.Sprintf("Comment has more than %d characters", maxComment), "Shorten it.")
	}
	minTTL := seconds().Count(p, "MinTTL", props.MinTTL)
	defaultTTL := raised(seconds().Count(p, "DefaultTTL", l2.Or(props.DefaultTTL, l2.Day)), minTTL)
	maxTTL := raised(seconds().Count(p, "MaxTTL", l2.Or(props.MaxTTL, 365*l2.Day)), defaultTTL)
	cookies, headers, queries := props.CookieBehavior, props.HeaderBehavior, props.QueryStringBehavior
	p.l1 = cfncloudfront.NewCachePolicy(p, "Resource", cfncloudfront.CachePolicyProps{CachePolicyConfig: &cfncloudfront.CachePolicy_CachePolicyConfig{
		// Names are global, so one app in two regions needs two.
		Name:       cmp.Or(props.CachePolicyName, firstChars(cdk.UniqueID(p), 110)+"-"+cdk.StackOf(p).Region()),
		Comment:    props.Comment,
		MinTTL:     new(float64(minTTL)),
		DefaultTTL: new(float64(defaultTTL)),
		MaxTTL:     new(float64(maxTTL)),
		ParametersInCacheKeyAndForwardedToOrigin: &cfncloudfront.CachePolicy_ParametersInCacheKeyAndForwardedToOrigin{
			CookiesConfig:              &cfncloudfront.CachePolicy_CookiesConfig{CookieBehavior: cookies.checkedMode(p, "CookieBehavior"), Cookies: cookies.names},
			HeadersConfig:              &cfncloudfront.CachePolicy_HeadersConfig{HeaderBehavior: headers.checkedMode(p, "HeaderBehavior"), Headers: headers.names},
			QueryStringsConfig:         &cfncloudfront.CachePolicy_QueryStringsConfig{QueryStringBehavior: queries.checkedMode(p, "QueryStringBehavior"), QueryStrings: queries.names},
			EnableAcceptEncodingBrotli: &props.EnableAcceptEncodingBrotli,
			EnableAcceptEncodingGzip:   &props.EnableAcceptEncodingGzip,
		},
	}})
	p.id = p.l1.Ref()
	return p
}

// raised is max for numbers that may be tokens, which cannot be compared.
func raised(value, floor int) int {
	if cdk.IsUnresolved(value) || cdk.IsUnresolved(floor) {
		return value
	}
	return max(value, floor)
}

// CachePolicyFromID refers to a policy that is defined elsewhere.
func CachePolicyFromID(scope cdk.Scope, id, policyID string) *CachePolicy {
	p := &CachePolicy{id: policyID}
	cdk.Register(p, scope, id)
	l2.Required(p, "policyID", policyID)
	return p
}

// ID returns the policy's ID.
func (p *CachePolicy) ID() string { return p.id }

// L1 returns the CloudFormation resource, or nil if the policy is imported.
func (p *CachePolicy) L1() *cfncloudfront.CachePolicy { return p.l1 }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *CachePolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// CachePolicyID implements [CachePolicyRef].
func (p *CachePolicy) CachePolicyID() string { return p.id }

// CachePolicyRef is a [*CachePolicy] or a [ManagedCachePolicy].
type CachePolicyRef interface {
	CachePolicyID() string
}

// ManagedCachePolicy is the ID of a policy that AWS provides.
type ManagedCachePolicy string

// CachePolicyID implements [CachePolicyRef].
func (p ManagedCachePolicy) CachePolicyID() string { return string(p) }

// The managed policies, which CloudFront's developer guide describes.
const (
	CachePolicyAmplify                                  ManagedCachePolicy = "2e54312d-136d-493c-8eb9-b001f22f67d2"
	CachePolicyCachingDisabled                          ManagedCachePolicy = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
	CachePolicyCachingOptimized                         ManagedCachePolicy = "658327ea-f89d-4fab-a63d-7e88639e58f6"
	CachePolicyCachingOptimizedForUncompressedObjects   ManagedCachePolicy = "b2884449-e4de-46a7-ac36-70bc7f1ddd6d"
	CachePolicyElementalMediaPackage                    ManagedCachePolicy = "08627262-05a9-4f76-9ded-b50ca2e3a84f"
	CachePolicyUseOriginCacheControlHeaders             ManagedCachePolicy = "83da9c7e-98b4-4e11-a168-04f0df8e2c65"
	CachePolicyUseOriginCacheControlHeadersQueryStrings ManagedCachePolicy = "4cc15a8a-d715-48a4-82b8-cc0b614638fe"
)

// CacheCookieBehavior says which cookies go into the cache key. If zero, none do.
type CacheCookieBehavior struct{ selection }

// CacheCookieBehaviorNone picks no cookies.
func CacheCookieBehaviorNone() CacheCookieBehavior { return CacheCookieBehavior{} }

// CacheCookieBehaviorAllowList picks only these cookies.
func CacheCookieBehaviorAllowList(cookies ...string) CacheCookieBehavior {
	return CacheCookieBehavior{only(cookies)}
}

// CacheCookieBehaviorDenyList picks all cookies but these.
func CacheCookieBehaviorDenyList(cookies ...string) CacheCookieBehavior {
	return CacheCookieBehavior{allExcept(cookies)}
}

// CacheCookieBehaviorAll picks all cookies.
func CacheCookieBehaviorAll() CacheCookieBehavior {
	return CacheCookieBehavior{selection{mode: "all"}}
}

// CacheHeaderBehavior says which headers go into the cache key. If zero, none do.
type CacheHeaderBehavior struct{ selection }

// CacheHeaderBehaviorNone picks no headers.
func CacheHeaderBehaviorNone() CacheHeaderBehavior { return CacheHeaderBehavior{} }

// CacheHeaderBehaviorAllowList picks only these headers.
func CacheHeaderBehaviorAllowList(headers ...string) CacheHeaderBehavior {
	return CacheHeaderBehavior{only(headers)}
}

// CacheQueryStringBehavior says which query parameters go into the cache key. If zero, none do.
type CacheQueryStringBehavior struct{ selection }

// CacheQueryStringBehaviorNone picks no query parameters.
func CacheQueryStringBehaviorNone() CacheQueryStringBehavior { return CacheQueryStringBehavior{} }

// CacheQueryStringBehaviorAllowList picks only these query parameters.
func CacheQueryStringBehaviorAllowList(names ...string) CacheQueryStringBehavior {
	return CacheQueryStringBehavior{only(names)}
}

// CacheQueryStringBehaviorDenyList picks all query parameters but these.
func CacheQueryStringBehaviorDenyList(names ...string) CacheQueryStringBehavior {
	return CacheQueryStringBehavior{allExcept(names)}
}

// CacheQueryStringBehaviorAll picks all query parameters.
func CacheQueryStringBehaviorAll() CacheQueryStringBehavior {
	return CacheQueryStringBehavior{selection{mode: "all"}}
}
