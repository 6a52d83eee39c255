package cloudfront

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/s3"
)

// DistributionProps configures a Distribution.
type DistributionProps struct {
	// DefaultBehavior serves the requests that match no other behaviour. Its Origin is required.
	DefaultBehavior BehaviorOptions
	// AdditionalBehaviors are tried in order, before the default one.
	AdditionalBehaviors []AdditionalBehavior
	// Certificate covers DomainNames, and must be in us-east-1. If nil, CloudFront's own is used.
	Certificate Certificate
	// DomainNames are served beside the generated name under cloudfront.net.
	DomainNames []string
	// MinimumProtocolVersion is the security policy for viewers, and needs Certificate.
	// If empty, it is [SecurityPolicyProtocolTLSV1_2_2021].
	MinimumProtocolVersion SecurityPolicyProtocol
	// SSLSupportMethod needs Certificate. If empty, it is [SSLMethodSNI].
	SSLSupportMethod SSLMethod
	// Comment describes the distribution. It is cut to 128 characters.
	Comment string
	// DefaultRootObject, such as "index.html", answers a request for "/".
	DefaultRootObject string
	// Enabled says whether requests are served. If nil, they are.
	Enabled *bool
	// EnableIPv6 says whether the distribution has IPv6 addresses. If nil, it has.
	EnableIPv6 *bool
	// EnableLogging writes access logs, to a new bucket unless LogBucket is set.
	EnableLogging bool
	// LogBucket takes the access logs, and turns logging on. It must allow ACLs.
	LogBucket *s3.Bucket
	// LogFilePrefix starts the key of each log file.
	LogFilePrefix string
	// LogIncludesCookies says whether cookies are logged. If nil, they are not.
	LogIncludesCookies *bool
	// ErrorResponses replace or cache the origins' errors.
	ErrorResponses []ErrorResponse
	// GeoRestriction limits the countries that are served. If zero, all are.
	GeoRestriction GeoRestriction
	// HTTPVersion is the newest version that viewers may use. If empty, it is [HTTPVersionHTTP2].
	HTTPVersion HTTPVersion
	// PriceClass limits the edge locations. If empty, all are used.
	PriceClass PriceClass
	// PublishAdditionalMetrics turns on, at a charge, the metrics of cache hits, origin
	// latency and single status codes.
	PublishAdditionalMetrics bool
	// WebACLID is the ARN of a WAF web ACL in us-east-1 whose scope is CLOUDFRONT, or
	// the ID of a WAF Classic one.
	WebACLID string
}

// Certificate is an ACM certificate, such as a *certificatemanager.Certificate.
type Certificate interface {
	CertificateARN() string
}

// ErrorResponse says what a distribution does when an origin answers with an error.
type ErrorResponse struct {
	// HTTPStatus is the origin's status code. It is required, with at least one other field.
	HTTPStatus int
	// ResponseHTTPStatus is the code that comes with ResponsePagePath. If 0, it is HTTPStatus.
	ResponseHTTPStatus int
	// ResponsePagePath, such as "/404.html", is the page that the viewer gets.
	ResponsePagePath string
	// TTL is how long the error is cached. If nil, CloudFront uses 10 seconds.
	TTL *time.Duration
}

// GeoRestriction says which countries a distribution serves.
type GeoRestriction struct{ selection }

// GeoRestrictionAllowlist serves only these countries, given as ISO 3166-1 codes such as "US".
func GeoRestrictionAllowlist(locations ...string) GeoRestriction {
	return GeoRestriction{only(locations)}
}

// GeoRestrictionDenylist serves all but these countries.
func GeoRestrictionDenylist(locations ...string) GeoRestriction {
	return GeoRestriction{listed("blacklist", locations)}
}

// HTTPVersion is a choice of protocols between viewers and CloudFront.
type HTTPVersion string

// The HTTP versions. Each also allows HTTP/1.1.
const (
	HTTPVersionHTTP1_1   HTTPVersion = "http1.1"
	HTTPVersionHTTP2     HTTPVersion = "http2"
	HTTPVersionHTTP2And3 HTTPVersion = "http2and3"
	HTTPVersionHTTP3     HTTPVersion = "http3"
)

// PriceClass is a set of edge locations.
type PriceClass string

// The price classes, from the fewest locations to all.
const (
	PriceClass100 PriceClass = "PriceClass_100"
	PriceClass200 PriceClass = "PriceClass_200"
	PriceClassAll PriceClass = "PriceClass_All"
)

// SSLMethod is how CloudFront knows which certificate to present.
type SSLMethod string

// The methods. All but SNI take dedicated addresses, at a charge.
const (
	SSLMethodSNI      SSLMethod = "sni-only"
	SSLMethodVIP      SSLMethod = "vip"
	SSLMethodStaticIP SSLMethod = "static-ip"
)

// SecurityPolicyProtocol is the oldest protocol, and the ciphers, that viewers may use.
// A policy that has no constant can be given by its name.
type SecurityPolicyProtocol string

// The security policies.
const (
	SecurityPolicyProtocolSSLV3        SecurityPolicyProtocol = "SSLv3"
	SecurityPolicyProtocolTLSV1        SecurityPolicyProtocol = "TLSv1"
	SecurityPolicyProtocolTLSV1_2016   SecurityPolicyProtocol = "TLSv1_2016"
	SecurityPolicyProtocolTLSV1_1_2016 SecurityPolicyProtocol = "TLSv1.1_2016"
	SecurityPolicyProtocolTLSV1_2_2018 SecurityPolicyProtocol = "TLSv1.2_2018"
	SecurityPolicyProtocolTLSV1_2_2019 SecurityPolicyProtocol = "TLSv1.2_2019"
	SecurityPolicyProtocolTLSV1_2_2021 SecurityPolicyProtocol = "TLSv1.2_2021"
	SecurityPolicyProtocolTLSV1_2_2025 SecurityPolicyProtocol = "TLSv1.2_2025"
	SecurityPolicyProtocolTLSV1_3_2025 SecurityPolicyProtocol = "TLSv1.3_2025"
)
