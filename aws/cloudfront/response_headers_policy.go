package cloudfront

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// ResponseHeadersPolicy adds headers to a distribution's responses, or removes them.
type ResponseHeadersPolicy struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.ResponseHeadersPolicy
	id string
}

// NewResponseHeadersPolicy adds a response headers policy.
func NewResponseHeadersPolicy(scope cdk.Scope, id string, props ResponseHeadersPolicyProps) *ResponseHeadersPolicy {
	p := &ResponseHeadersPolicy{}
	cdk.Register(p, scope, id)
	config := &cfncloudfront.ResponseHeadersPolicy_ResponseHeadersPolicyConfig{
		Name:                      cmp.Or(props.ResponseHeadersPolicyName, generatedName(p, 128)),
		Comment:                   props.Comment,
		CorsConfig:                p.cors(props.CORSBehavior),
		SecurityHeadersConfig:     p.security(props.SecurityHeadersBehavior),
		ServerTimingHeadersConfig: p.serverTiming(props.ServerTimingSamplingRate),
	}
	if custom := props.CustomHeadersBehavior; custom != nil && len(custom.CustomHeaders) > 0 {
		config.CustomHeadersConfig = &cfncloudfront.ResponseHeadersPolicy_CustomHeadersConfig{Items: l2.Map(custom.CustomHeaders, p.customHeader)}
	}
	if len(props.RemoveHeaders) > 0 {
		config.RemoveHeadersConfig = &cfncloudfront.ResponseHeadersPolicy_RemoveHeadersConfig{Items: l2.Map(props.RemoveHeaders, p.removedHeader)}
	}
	p.l1 = cfncloudfront.NewResponseHeadersPolicy(p, "Resource", cfncloudfront.ResponseHeadersPolicyProps{ResponseHeadersPolicyConfig: config})
	p.id = p.l1.Ref()
	return p
}

func (p *ResponseHeadersPolicy) customHeader(h ResponseCustomHeader) cfncloudfront.ResponseHeadersPolicy_CustomHeader {
	l2.Required(p, "CustomHeaders.Header", h.Header)
	return cfncloudfront.ResponseHeadersPolicy_CustomHeader{Header: h.Header, Value: cmp.Or(h.Value, cdk.Empty), Override: &h.Override}
}

func (p *ResponseHeadersPolicy) removedHeader(name string) cfncloudfront.ResponseHeadersPolicy_RemoveHeader {
	switch strings.ToLower(name) {
	case "content-encoding", "content-length", "transfer-encoding", "warning", "via":
		l2.Fail(p, fmt.Sprintf("RemoveHeaders has %s, which CloudFront cannot remove", name), "Take it off the list.")
	}
	return cfncloudfront.ResponseHeadersPolicy_RemoveHeader{Header: name}
}

func (p *ResponseHeadersPolicy) serverTiming(rate float64) *cfncloudfront.ResponseHeadersPolicy_ServerTimingHeadersConfig {
	if rate == 0 {
		return nil
	}
	if l2.Between(p, "ServerTimingSamplingRate", rate, 0, 100) && !cdk.IsUnresolved(rate) && math.Round(rate*1e4)/1e4 != rate {
		l2.Fail(p, fmt.Sprintf("ServerTimingSamplingRate is %v", rate), "Give at most four decimal places.")
	}
	return &cfncloudfront.ResponseHeadersPolicy_ServerTimingHeadersConfig{Enabled: new(true), SamplingRate: &rate}
}

func (p *ResponseHeadersPolicy) cors(c *ResponseHeadersCORSBehavior) *cfncloudfront.ResponseHeadersPolicy_CorsConfig {
	if c == nil {
		return nil
	}
	required := func(prop string, values []string) []string {
		l2.Required(p, "CORSBehavior."+prop, values)
		return slices.Clone(values)
	}
	for _, method := range c.AccessControlAllowMethods {
		l2.OneOf(p, "CORSBehavior.AccessControlAllowMethods", method, "GET", "DELETE", "HEAD", "OPTIONS", "PATCH", "POST", "PUT", "ALL")
	}
	if len(c.AccessControlAllowMethods) > 1 && slices.Contains(c.AccessControlAllowMethods, "ALL") {
		l2.Fail(p, `CORSBehavior.AccessControlAllowMethods has "ALL" beside other methods`, `Give "ALL" alone.`)
	}
	config := &cfncloudfront.ResponseHeadersPolicy_CorsConfig{
		AccessControlAllowCredentials: new(c.AccessControlAllowCredentials),
		AccessControlAllowHeaders:     &cfncloudfront.ResponseHeadersPolicy_AccessControlAllowHeaders{Items: required("AccessControlAllowHeaders", c.AccessControlAllowHeaders)},
		AccessControlAllowMethods:     &cfncloudfront.ResponseHeadersPolicy_AccessControlAllowMethods{Items: required("AccessControlAllowMethods", c.AccessControlAllowMethods)},
		AccessControlAllowOrigins:     &cfncloudfront.ResponseHeadersPolicy_AccessControlAllowOrigins{Items: required("AccessControlAllowOrigins", c.AccessControlAllowOrigins)},
		AccessControlMaxAgeSec:        seconds().UnlessNil(p, "CORSBehavior.AccessControlMaxAge", c.AccessControlMaxAge),
		OriginOverride:                new(c.OriginOverride),
	}
	if c.AccessControlExposeHeaders != nil {
		config.AccessControlExposeHeaders = &cfncloudfront.ResponseHeadersPolicy_AccessControlExposeHeaders{Items: slices.Clone(c.AccessControlExposeHeaders)}
	}
	return config
}

func (p *ResponseHeadersPolicy) security(s *ResponseSecurityHeadersBehavior) *cfncloudfront.ResponseHeadersPolicy_SecurityHeadersConfig {
	if s == nil {
		return nil
	}
	config := &cfncloudfront.ResponseHeadersPolicy_SecurityHeadersConfig{}
	if h := s.ContentSecurityPolicy; h != nil && l2.Required(p, "ContentSecurityPolicy", h.ContentSecurityPolicy) {
		config.ContentSecurityPolicy = &cfncloudfront.ResponseHeadersPolicy_ContentSecurityPolicy{ContentSecurityPolicy: h.ContentSecurityPolicy, Override: new(h.Override)}
	}
	if h := s.ContentTypeOptions; h != nil {
		config.ContentTypeOptions = &cfncloudfront.ResponseHeadersPolicy_ContentTypeOptions{Override: new(h.Override)}
	}
	if h := s.FrameOptions; h != nil && l2.Required(p, "FrameOption", h.FrameOption) {
		option := l2.OneOf(p, "FrameOption", h.FrameOption, HeadersFrameOptionDeny, HeadersFrameOptionSameOrigin)
		config.FrameOptions = &cfncloudfront.ResponseHeadersPolicy_FrameOptions{FrameOption: option, Override: new(h.Override)}
	}
	if h := s.ReferrerPolicy; h != nil && l2.Required(p, "ReferrerPolicy", h.ReferrerPolicy) {
		policy := l2.OneOf(p, "ReferrerPolicy", h.ReferrerPolicy, HeadersReferrerPolicyNoReferrer, HeadersReferrerPolicyNoReferrerWhenDowngrade,
			HeadersReferrerPolicyOrigin, HeadersReferrerPolicyOriginWhenCrossOrigin, HeadersReferrerPolicySameOrigin,
			HeadersReferrerPolicyStrictOrigin, HeadersReferrerPolicyStrictOriginWhenCrossOrigin, HeadersReferrerPolicyUnsafeURL)
		config.ReferrerPolicy = &cfncloudfront.ResponseHeadersPolicy_ReferrerPolicy{ReferrerPolicy: policy, Override: new(h.Override)}
	}
	if h := s.StrictTransportSecurity; h != nil {
		config.StrictTransportSecurity = &cfncloudfront.ResponseHeadersPolicy_StrictTransportSecurity{
			AccessControlMaxAgeSec: new(seconds().Count(p, "StrictTransportSecurity.AccessControlMaxAge", h.AccessControlMaxAge)),
			IncludeSubdomains:      l2.Copy(h.IncludeSubdomains), Preload: l2.Copy(h.Preload), Override: new(h.Override),
		}
	}
	if h := s.XSSProtection; h != nil {
		config.XSSProtection = &cfncloudfront.ResponseHeadersPolicy_XSSProtection{
			Protection: new(h.Protection), ModeBlock: l2.Copy(h.ModeBlock), ReportUri: h.ReportURI, Override: new(h.Override),
		}
	}
	return config
}

// ResponseHeadersPolicyFromID refers to a policy that is defined elsewhere.
func ResponseHeadersPolicyFromID(scope cdk.Scope, id, policyID string) *ResponseHeadersPolicy {
	p := &ResponseHeadersPolicy{id: policyID}
	cdk.Register(p, scope, id)
	l2.Required(p, "policyID", policyID)
	return p
}

// ID returns the policy's ID.
func (p *ResponseHeadersPolicy) ID() string { return p.id }

// L1 returns the CloudFormation resource, or nil if the policy is imported.
func (p *ResponseHeadersPolicy) L1() *cfncloudfront.ResponseHeadersPolicy { return p.l1 }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *ResponseHeadersPolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// ResponseHeadersPolicyID implements [ResponseHeadersPolicyRef].
func (p *ResponseHeadersPolicy) ResponseHeadersPolicyID() string { return p.id }

// ResponseHeadersPolicyRef is a [*ResponseHeadersPolicy] or a [ManagedResponseHeadersPolicy].
type ResponseHeadersPolicyRef interface {
	ResponseHeadersPolicyID() string
}

// ManagedResponseHeadersPolicy is the ID of a policy that AWS provides.
type ManagedResponseHeadersPolicy string

// ResponseHeadersPolicyID implements [ResponseHeadersPolicyRef].
func (p ManagedResponseHeadersPolicy) ResponseHeadersPolicyID() string { return string(p) }

// The managed policies, which CloudFront's developer guide describes.
const (
	ResponseHeadersPolicyCORSAllowAllOrigins                                ManagedResponseHeadersPolicy = "60669652-455b-4ae9-85a4-c4c02393f86c"
	ResponseHeadersPolicyCORSAllowAllOriginsAndSecurityHeaders              ManagedResponseHeadersPolicy = "e61eb60c-9c35-4d20-a928-2b84e02af89c"
	ResponseHeadersPolicyCORSAllowAllOriginsWithPreflight                   ManagedResponseHeadersPolicy = "5cc3b908-e619-4b99-88e5-2cf7f45965bd"
	ResponseHeadersPolicyCORSAllowAllOriginsWithPreflightAndSecurityHeaders ManagedResponseHeadersPolicy = "eaab4381-ed33-4a86-88ca-d9558dc6cd63"
	ResponseHeadersPolicySecurityHeaders                                    ManagedResponseHeadersPolicy = "67f7725c-6f97-4210-82d7-5512b31e9d03"
)
