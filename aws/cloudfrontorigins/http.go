package cloudfrontorigins

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/internal/originconn"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// HTTPOriginProps configures an origin that is an HTTP server.
type HTTPOriginProps struct {
	// ProtocolPolicy is HTTPS only if empty, or HTTP only for a bucket's website.
	ProtocolPolicy cloudfront.OriginProtocolPolicy
	// OriginSSLProtocols is TLS 1.2 if empty.
	OriginSSLProtocols []cloudfront.OriginSSLPolicy
	// HTTPPort and HTTPSPort are 80 and 443 if 0.
	HTTPPort, HTTPSPort int
	// IPAddressType is IPv4 if empty.
	IPAddressType cloudfront.OriginIPAddressType
	// ReadTimeout is the longest wait for a response or its next packet. If 0, CloudFront uses 30 seconds.
	ReadTimeout time.Duration
	// KeepaliveTimeout is how long an idle connection is kept. If 0, CloudFront uses 5 seconds.
	KeepaliveTimeout time.Duration

	// The rest are as in [cloudfront.OriginProps].
	OriginID, OriginPath                         string
	ConnectionAttempts                           int
	ConnectionTimeout, ResponseCompletionTimeout time.Duration
	CustomHeaders                                []cloudfront.CustomHeader
	OriginAccessControlID                        string
	OriginShieldRegion                           string
	OriginShieldEnabled                          *bool
}

// LoadBalancerV2OriginProps configures an origin that is a load balancer.
type LoadBalancerV2OriginProps = HTTPOriginProps

// S3StaticWebsiteOriginProps configures an origin that is a bucket's website.
type S3StaticWebsiteOriginProps = HTTPOriginProps

func (p HTTPOriginProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// NewHTTPOrigin is the server with that host name.
func NewHTTPOrigin(domainName string, props HTTPOriginProps) cloudfront.Origin {
	return serverOrigin("the domain name", domainName, props, func() string { return domainName })
}

// NewLoadBalancerV2Origin is a load balancer that faces the internet. For an internal
// one, see [VPCOriginWithApplicationLoadBalancer].
func NewLoadBalancerV2Origin(balancer cloudfront.LoadBalancer, props LoadBalancerV2OriginProps) cloudfront.Origin {
	return serverOrigin("the load balancer", balancer, props, func() string { return balancer.DNSName() })
}

// NewS3StaticWebsiteOrigin is a bucket's website, which must be public.
func NewS3StaticWebsiteOrigin(bucket *s3.Bucket, props S3StaticWebsiteOriginProps) cloudfront.Origin {
	props.ProtocolPolicy = cmp.Or(props.ProtocolPolicy, cloudfront.OriginProtocolPolicyHTTPOnly)
	return serverOrigin("the bucket", bucket, props, bucket.WebsiteDomainName)
}

// serverOrigin is an HTTP origin. It calls host only if the required argument was given.
func serverOrigin(what string, required any, props HTTPOriginProps, host func() string) cloudfront.Origin {
	props.OriginSSLProtocols = slices.Clone(props.OriginSSLProtocols)
	return newOrigin(props.common(), func(scope cdk.Scope, _ cloudfront.OriginBindOptions, p *property) {
		if l2.Required(scope, what, required) {
			connect(scope, host(), props, p)
		}
	})
}

func connect(scope cdk.Scope, host string, props HTTPOriginProps, p *property) {
	l2.Matches(scope, "the domain name", host, `^[^/:]+$`, "a host name with no scheme, port or path")
	p.DomainName = host
	p.CustomOriginConfig = &cfncloudfront.Distribution_CustomOriginConfig{
		OriginProtocolPolicy:   originconn.Protocol(scope, cmp.Or(props.ProtocolPolicy, cloudfront.OriginProtocolPolicyHTTPSOnly)),
		OriginSSLProtocols:     originconn.SSLProtocols(scope, props.OriginSSLProtocols),
		HTTPPort:               originconn.Port(scope, "HTTPPort", props.HTTPPort),
		HTTPSPort:              originconn.Port(scope, "HTTPSPort", props.HTTPSPort),
		OriginReadTimeout:      readTimeout(scope, props.ReadTimeout, p),
		OriginKeepaliveTimeout: timeout(scope, "KeepaliveTimeout", props.KeepaliveTimeout),
		IpAddressType: l2.OneOf(scope, "IPAddressType", props.IPAddressType,
			cloudfront.OriginIPAddressTypeIPv4, cloudfront.OriginIPAddressTypeIPv6, cloudfront.OriginIPAddressTypeDualstack),
	}
}
