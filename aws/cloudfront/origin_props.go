package cloudfront

import (
	"time"
)

// OriginProps holds what can be set on every kind of origin.
type OriginProps struct {
	// OriginID names the origin in its distribution. If empty, it is generated.
	OriginID string
	// OriginPath is put before the path of each request. "/" means none.
	OriginPath string
	// ConnectionAttempts is from 1 to 3. If 0, CloudFront uses 3.
	ConnectionAttempts int
	// ConnectionTimeout is from 1 to 10 seconds. If 0, CloudFront uses 10.
	ConnectionTimeout time.Duration
	// ResponseCompletionTimeout limits the time for a whole response, and is no less
	// than the read timeout. If 0, there is no limit.
	ResponseCompletionTimeout time.Duration
	// CustomHeaders are added to each request to the origin.
	CustomHeaders []CustomHeader
	// OriginAccessControlID names the access control that signs requests to the origin.
	OriginAccessControlID string
	// OriginShieldRegion puts one more cache, in that region, in front of the origin.
	OriginShieldRegion string
	// OriginShieldEnabled, if false, turns that cache off.
	OriginShieldEnabled *bool
}

// CustomHeader is a header that CloudFront sends to an origin.
type CustomHeader struct{ Name, Value string }

// OriginProtocolPolicy is the protocol between CloudFront and an origin.
type OriginProtocolPolicy string

// The protocol is fixed, or is the one that the viewer used.
const (
	OriginProtocolPolicyHTTPOnly    OriginProtocolPolicy = "http-only"
	OriginProtocolPolicyMatchViewer OriginProtocolPolicy = "match-viewer"
	OriginProtocolPolicyHTTPSOnly   OriginProtocolPolicy = "https-only"
)

// OriginSSLPolicy is a version of TLS between CloudFront and an origin.
type OriginSSLPolicy string

// The versions.
const (
	OriginSSLPolicySSLV3   OriginSSLPolicy = "SSLv3"
	OriginSSLPolicyTLSV1   OriginSSLPolicy = "TLSv1"
	OriginSSLPolicyTLSV1_1 OriginSSLPolicy = "TLSv1.1"
	OriginSSLPolicyTLSV1_2 OriginSSLPolicy = "TLSv1.2"
)

// OriginIPAddressType is the version of IP by which CloudFront reaches an origin.
type OriginIPAddressType string

// One version, or either.
const (
	OriginIPAddressTypeIPv4      OriginIPAddressType = "ipv4"
	OriginIPAddressTypeIPv6      OriginIPAddressType = "ipv6"
	OriginIPAddressTypeDualstack OriginIPAddressType = "dualstack"
)

// OriginSelectionCriteria is how an origin group picks an origin.
type OriginSelectionCriteria string

// The first origin until it fails, or the MediaPackage origin with the better quality score.
const (
	OriginSelectionCriteriaDefault           OriginSelectionCriteria = "default"
	OriginSelectionCriteriaMediaQualityBased OriginSelectionCriteria = "media-quality-based"
)

// AccessLevel is something that a distribution may do with a bucket.
type AccessLevel string

// Get objects, get their old versions, list, put and delete them.
const (
	AccessLevelRead          AccessLevel = "READ"
	AccessLevelReadVersioned AccessLevel = "READ_VERSIONED"
	AccessLevelList          AccessLevel = "LIST"
	AccessLevelWrite         AccessLevel = "WRITE"
	AccessLevelDelete        AccessLevel = "DELETE"
)
