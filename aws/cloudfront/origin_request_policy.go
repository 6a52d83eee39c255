package cloudfront

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// OriginRequestPolicy says what of a viewer's request the origin gets, beyond the cache key.
type OriginRequestPolicy struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.OriginRequestPolicy
	id string
}

// OriginRequestPolicyProps configures an OriginRequestPolicy.
type OriginRequestPolicyProps struct {
	// OriginRequestPolicyName is unique in the account. If empty, it is generated.
	OriginRequestPolicyName string
	// Comment describes the policy.
	Comment string
	// CookieBehavior, HeaderBehavior and QueryStringBehavior pass on nothing if they are zero.
	CookieBehavior      OriginRequestCookieBehavior
	HeaderBehavior      OriginRequestHeaderBehavior
	QueryStringBehavior OriginRequestQueryStringBehavior
}

const allViewerAndCloudFront = "allViewerAndWhitelistCloudFront"

// NewOriginRequestPolicy adds an origin request policy.
func NewOriginRequestPolicy(scope cdk.Scope, id string, props OriginRequestPolicyProps) *OriginRequestPolicy {
	p := &OriginRequestPolicy{}
	cdk.Register(p, scope, id)
	checkPolicyName(p, "OriginRequestPolicyName", props.OriginRequestPolicyName)
	cookies, headers, queries := props.CookieBehavior, props.HeaderBehavior, props.QueryStringBehavior
	for _, name := range headers.names {
		switch {
		case headers.mode == allViewerAndCloudFront:
			l2.Matches(p, "HeaderBehavior", name, `^CloudFront-`, `a header that starts with "CloudFront-"`)
		case headers.mode == allowList && (strings.EqualFold(name, "Authorization") || strings.EqualFold(name, "Accept-Encoding")):
			l2.Fail(p, "HeaderBehavior cannot list "+name, "Pass it on through a cache policy.")
		}
	}
	p.l1 = cfncloudfront.NewOriginRequestPolicy(p, "Resource", cfncloudfront.OriginRequestPolicyProps{
		OriginRequestPolicyConfig: &cfncloudfront.OriginRequestPolicy_OriginRequestPolicyConfig{
			Name:               cmp.Or(props.OriginRequestPolicyName, cdk.UniqueID(p)),
			Comment:            props.Comment,
			CookiesConfig:      &cfncloudfront.OriginRequestPolicy_CookiesConfig{CookieBehavior: cookies.checkedMode(p, "CookieBehavior"), Cookies: cookies.names},
			HeadersConfig:      &cfncloudfront.OriginRequestPolicy_HeadersConfig{HeaderBehavior: headers.checkedMode(p, "HeaderBehavior"), Headers: headers.names},
			QueryStringsConfig: &cfncloudfront.OriginRequestPolicy_QueryStringsConfig{QueryStringBehavior: queries.checkedMode(p, "QueryStringBehavior"), QueryStrings: queries.names},
		},
	})
	p.id = p.l1.Ref()
	return p
}

// OriginRequestPolicyFromID refers to a policy that is defined elsewhere.
func OriginRequestPolicyFromID(scope cdk.Scope, id, policyID string) *OriginRequestPolicy {
	p := &OriginRequestPolicy{id: policyID}
	cdk.Register(p, scope, id)
	l2.Required(p, "policyID", policyID)
	return p
}

// ID returns the policy's ID.
func (p *OriginRequestPolicy) ID() string { return p.id }

// L1 returns the CloudFormation resource, or nil if the policy is imported.
func (p *OriginRequestPolicy) L1() *cfncloudfront.OriginRequestPolicy { return p.l1 }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *OriginRequestPolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// OriginRequestPolicyID implements [OriginRequestPolicyRef].
func (p *OriginRequestPolicy) OriginRequestPolicyID() string { return p.id }

// OriginRequestPolicyRef is a [*OriginRequestPolicy] or a [ManagedOriginRequestPolicy].
type OriginRequestPolicyRef interface {
	OriginRequestPolicyID() string
}

// ManagedOriginRequestPolicy is the ID of a policy that AWS provides.
type ManagedOriginRequestPolicy string

// OriginRequestPolicyID implements [OriginRequestPolicyRef].
func (p ManagedOriginRequestPolicy) OriginRequestPolicyID() string { return string(p) }

// The managed policies, which CloudFront's developer guide describes.
const (
	OriginRequestPolicyAllViewer                  ManagedOriginRequestPolicy = "216adef6-5c7f-47e4-b989-5492eafa07d3"
	OriginRequestPolicyAllViewerAndCloudFront2022 ManagedOriginRequestPolicy = "33f36d7e-f396-46d9-90e0-52428a34d9dc"
	OriginRequestPolicyAllViewerExceptHostHeader  ManagedOriginRequestPolicy = "b689b0a8-53d0-40ab-baf2-68738e2966ac"
	OriginRequestPolicyCORSCustomOrigin           ManagedOriginRequestPolicy = "59781a5b-3903-41f3-afcb-af62929ccde1"
	OriginRequestPolicyCORSS3Origin               ManagedOriginRequestPolicy = "88a5eaf4-2fd4-4709-b370-b4c650ea3fcf"
	OriginRequestPolicyElementalMediaTailor       ManagedOriginRequestPolicy = "775133bc-15f2-49f9-abea-afb2e0bf67d2"
	OriginRequestPolicyHostHeaderOnly             ManagedOriginRequestPolicy = "bf0718e1-ba1e-49d1-88b1-f726733018ae"
	OriginRequestPolicyUserAgentRefererHeaders    ManagedOriginRequestPolicy = "acba4595-bd28-49b8-b9fe-13317c0390fa"
)

// OriginRequestCookieBehavior says which cookies go to the origin. If zero, none do.
type OriginRequestCookieBehavior struct{ selection }

// OriginRequestCookieBehaviorNone picks no cookies.
func OriginRequestCookieBehaviorNone() OriginRequestCookieBehavior {
	return OriginRequestCookieBehavior{}
}

// OriginRequestCookieBehaviorAllowList picks only these cookies.
func OriginRequestCookieBehaviorAllowList(cookies ...string) OriginRequestCookieBehavior {
	return OriginRequestCookieBehavior{only(cookies)}
}

// OriginRequestCookieBehaviorDenyList picks all cookies but these.
func OriginRequestCookieBehaviorDenyList(cookies ...string) OriginRequestCookieBehavior {
	return OriginRequestCookieBehavior{allExcept(cookies)}
}

// OriginRequestCookieBehaviorAll picks all cookies.
func OriginRequestCookieBehaviorAll() OriginRequestCookieBehavior {
	return OriginRequestCookieBehavior{selection{mode: "all"}}
}

// OriginRequestQueryStringBehavior says which query parameters go to the origin. If zero, none do.
type OriginRequestQueryStringBehavior struct{ selection }

// OriginRequestQueryStringBehaviorNone picks no query parameters.
func OriginRequestQueryStringBehaviorNone() OriginRequestQueryStringBehavior {
	return OriginRequestQueryStringBehavior{}
}

// OriginRequestQueryStringBehaviorAllowList picks only these query parameters.
func OriginRequestQueryStringBehaviorAllowList(names ...string) OriginRequestQueryStringBehavior {
	return OriginRequestQueryStringBehavior{only(names)}
}

// OriginRequestQueryStringBehaviorDenyList picks all query parameters but these.
func OriginRequestQueryStringBehaviorDenyList(names ...string) OriginRequestQueryStringBehavior {
	return OriginRequestQueryStringBehavior{allExcept(names)}
}

// OriginRequestQueryStringBehaviorAll picks all query parameters.
func OriginRequestQueryStringBehaviorAll() OriginRequestQueryStringBehavior {
	return OriginRequestQueryStringBehavior{selection{mode: "all"}}
}

// OriginRequestHeaderBehavior says which headers go to the origin. If zero, none do.
type OriginRequestHeaderBehavior struct{ selection }

// OriginRequestHeaderBehaviorNone picks no headers.
func OriginRequestHeaderBehaviorNone() OriginRequestHeaderBehavior {
	return OriginRequestHeaderBehavior{}
}

// OriginRequestHeaderBehaviorAllowList picks only these headers.
func OriginRequestHeaderBehaviorAllowList(headers ...string) OriginRequestHeaderBehavior {
	return OriginRequestHeaderBehavior{only(headers)}
}

// OriginRequestHeaderBehaviorDenyList picks all headers but these.
func OriginRequestHeaderBehaviorDenyList(headers ...string) OriginRequestHeaderBehavior {
	return OriginRequestHeaderBehavior{allExcept(headers)}
}

// OriginRequestHeaderBehaviorAll picks all the viewer's headers, and these that CloudFront
// adds, such as "CloudFront-Viewer-Country".
func OriginRequestHeaderBehaviorAll(cloudFrontHeaders ...string) OriginRequestHeaderBehavior {
	if len(cloudFrontHeaders) == 0 {
		return OriginRequestHeaderBehavior{selection{mode: "allViewer"}}
	}
	return OriginRequestHeaderBehavior{listed(allViewerAndCloudFront, cloudFrontHeaders)}
}
