package cloudfront

import (
	"time"
)

// ResponseHeadersPolicyProps configures a ResponseHeadersPolicy. Throughout, Override
// says that the policy's header replaces one of the same name from the origin.
type ResponseHeadersPolicyProps struct {
	// ResponseHeadersPolicyName is unique in the account. If empty, it is generated.
	ResponseHeadersPolicyName string
	// Comment describes the policy.
	Comment string
	// CORSBehavior adds the headers of cross-origin resource sharing.
	CORSBehavior *ResponseHeadersCORSBehavior
	// CustomHeadersBehavior adds any other headers.
	CustomHeadersBehavior *ResponseCustomHeadersBehavior
	// SecurityHeadersBehavior adds headers that restrict what a browser does.
	SecurityHeadersBehavior *ResponseSecurityHeadersBehavior
	// RemoveHeaders are taken out of the origin's responses.
	RemoveHeaders []string
	// ServerTimingSamplingRate is the percentage of responses, to four decimal places,
	// that get a Server-Timing header.
	ServerTimingSamplingRate float64
}

// ResponseHeadersCORSBehavior holds the values of the Access-Control headers.
type ResponseHeadersCORSBehavior struct {
	AccessControlAllowCredentials bool
	// AccessControlAllowHeaders and AccessControlAllowOrigins are required.
	AccessControlAllowHeaders, AccessControlAllowOrigins []string
	// AccessControlAllowMethods is required. It holds HTTP methods, or "ALL" alone.
	AccessControlAllowMethods []string
	// AccessControlExposeHeaders is not sent if empty.
	AccessControlExposeHeaders []string
	// AccessControlMaxAge is not sent if nil.
	AccessControlMaxAge *time.Duration
	// OriginOverride replaces the origin's own Access-Control headers.
	OriginOverride bool
}

// ResponseCustomHeadersBehavior lists headers to add.
type ResponseCustomHeadersBehavior struct {
	CustomHeaders []ResponseCustomHeader
}

// ResponseCustomHeader is a header to add.
type ResponseCustomHeader struct {
	Header, Value string
	Override      bool
}

// ResponseSecurityHeadersBehavior has a field for each security header. One that is nil is not sent.
type ResponseSecurityHeadersBehavior struct {
	ContentSecurityPolicy   *ResponseHeadersContentSecurityPolicy
	ContentTypeOptions      *ResponseHeadersContentTypeOptions
	FrameOptions            *ResponseHeadersFrameOptions
	ReferrerPolicy          *ResponseHeadersReferrerPolicy
	StrictTransportSecurity *ResponseHeadersStrictTransportSecurity
	XSSProtection           *ResponseHeadersXSSProtection
}

// ResponseHeadersContentSecurityPolicy is the header Content-Security-Policy.
type ResponseHeadersContentSecurityPolicy struct {
	ContentSecurityPolicy string
	Override              bool
}

// ResponseHeadersContentTypeOptions is the header X-Content-Type-Options: nosniff.
type ResponseHeadersContentTypeOptions struct {
	Override bool
}

// ResponseHeadersFrameOptions is the header X-Frame-Options.
type ResponseHeadersFrameOptions struct {
	FrameOption HeadersFrameOption
	Override    bool
}

// ResponseHeadersReferrerPolicy is the header Referrer-Policy.
type ResponseHeadersReferrerPolicy struct {
	ReferrerPolicy HeadersReferrerPolicy
	Override       bool
}

// ResponseHeadersStrictTransportSecurity is the header Strict-Transport-Security.
type ResponseHeadersStrictTransportSecurity struct {
	// AccessControlMaxAge is how long a browser keeps to HTTPS. 0 makes it forget the rule.
	AccessControlMaxAge time.Duration
	// IncludeSubdomains and Preload add the directives of those names, if true.
	IncludeSubdomains, Preload *bool
	Override                   bool
}

// ResponseHeadersXSSProtection is the header X-XSS-Protection.
type ResponseHeadersXSSProtection struct {
	// Protection makes the value 1, and not 0.
	Protection bool
	// ModeBlock adds mode=block, if true.
	ModeBlock *bool
	// ReportURI is where a browser reports an attack.
	ReportURI string
	Override  bool
}

// HeadersFrameOption says who may show a page in a frame.
type HeadersFrameOption string

// Nobody, or pages of the same origin.
const (
	HeadersFrameOptionDeny       HeadersFrameOption = "DENY"
	HeadersFrameOptionSameOrigin HeadersFrameOption = "SAMEORIGIN"
)

// HeadersReferrerPolicy says how much of a page's address a browser passes on.
type HeadersReferrerPolicy string

// The values of Referrer-Policy.
const (
	HeadersReferrerPolicyNoReferrer                  HeadersReferrerPolicy = "no-referrer"
	HeadersReferrerPolicyNoReferrerWhenDowngrade     HeadersReferrerPolicy = "no-referrer-when-downgrade"
	HeadersReferrerPolicyOrigin                      HeadersReferrerPolicy = "origin"
	HeadersReferrerPolicyOriginWhenCrossOrigin       HeadersReferrerPolicy = "origin-when-cross-origin"
	HeadersReferrerPolicySameOrigin                  HeadersReferrerPolicy = "same-origin"
	HeadersReferrerPolicyStrictOrigin                HeadersReferrerPolicy = "strict-origin"
	HeadersReferrerPolicyStrictOriginWhenCrossOrigin HeadersReferrerPolicy = "strict-origin-when-cross-origin"
	HeadersReferrerPolicyUnsafeURL                   HeadersReferrerPolicy = "unsafe-url"
)
