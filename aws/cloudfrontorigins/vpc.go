package cloudfrontorigins

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// VPCOriginProps configures the use of a [cloudfront.VPCOrigin].
type VPCOriginProps struct {
	// DomainName is the host that requests name. If empty, it is the endpoint's.
	DomainName string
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

func (p VPCOriginProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// VPCOriginWithEndpointProps configures a new [cloudfront.VPCOrigin] and its use.
type VPCOriginWithEndpointProps struct {
	// DomainName is the host that requests name. If empty, it is the endpoint's.
	DomainName string
	// ReadTimeout is the longest wait for a response or its next packet. If 0, CloudFront uses 30 seconds.
	ReadTimeout time.Duration
	// KeepaliveTimeout is how long an idle connection is kept. If 0, CloudFront uses 5 seconds.
	KeepaliveTimeout time.Duration

	// These are as in [cloudfront.VPCOriginProps].
	VPCOriginName       string
	HTTPPort, HTTPSPort int
	ProtocolPolicy      cloudfront.OriginProtocolPolicy
	OriginSSLProtocols  []cloudfront.OriginSSLPolicy

	// The rest are as in [cloudfront.OriginProps].
	OriginID, OriginPath                         string
	ConnectionAttempts                           int
	ConnectionTimeout, ResponseCompletionTimeout time.Duration
	CustomHeaders                                []cloudfront.CustomHeader
	OriginAccessControlID                        string
	OriginShieldRegion                           string
	OriginShieldEnabled                          *bool
}

func (p VPCOriginWithEndpointProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// VPCOriginWithVPCOrigin is a VPC origin that is already defined.
func VPCOriginWithVPCOrigin(origin *cloudfront.VPCOrigin, props VPCOriginProps) cloudfront.Origin {
	return newOrigin(props.common(), func(scope cdk.Scope, _ cloudfront.OriginBindOptions, p *property) {
		if l2.Required(scope, "the VPC origin", origin) {
			connectInVPC(scope, origin, props, p)
		}
	})
}

// VPCOriginWithApplicationLoadBalancer is an internal application load balancer. Its
// security group must be made to admit CloudFront.
func VPCOriginWithApplicationLoadBalancer(balancer cloudfront.LoadBalancer, props VPCOriginWithEndpointProps) cloudfront.Origin {
	return endpointOrigin(cloudfront.VPCOriginEndpointApplicationLoadBalancer(balancer), props)
}

// VPCOriginWithNetworkLoadBalancer is an internal network load balancer. Its security
// group must be made to admit CloudFront.
func VPCOriginWithNetworkLoadBalancer(balancer cloudfront.LoadBalancer, props VPCOriginWithEndpointProps) cloudfront.Origin {
	return endpointOrigin(cloudfront.VPCOriginEndpointNetworkLoadBalancer(balancer), props)
}

// VPCOriginWithEC2Instance is an instance in a private subnet. Its security group must be
// made to admit CloudFront.
func VPCOriginWithEC2Instance(instance cloudfront.Instance, props VPCOriginWithEndpointProps) cloudfront.Origin {
	return endpointOrigin(cloudfront.VPCOriginEndpointEC2Instance(instance), props)
}

func endpointOrigin(endpoint cloudfront.VPCOriginEndpoint, props VPCOriginWithEndpointProps) cloudfront.Origin {
	definition := cloudfront.VPCOriginProps{
		Endpoint: endpoint, VPCOriginName: props.VPCOriginName, HTTPPort: props.HTTPPort, HTTPSPort: props.HTTPSPort,
		ProtocolPolicy: props.ProtocolPolicy, OriginSSLProtocols: slices.Clone(props.OriginSSLProtocols),
	}
	var origin *cloudfront.VPCOrigin
	return newOrigin(props.common(), func(scope cdk.Scope, _ cloudfront.OriginBindOptions, p *property) {
		if !l2.Required(scope, "the load balancer or instance", endpoint.EndpointARN) {
			return
		}
		if origin == nil {
			origin = cloudfront.NewVPCOrigin(scope, "VpcOrigin", definition)
		}
		connectInVPC(scope, origin, VPCOriginProps{DomainName: props.DomainName, ReadTimeout: props.ReadTimeout, KeepaliveTimeout: props.KeepaliveTimeout}, p)
	})
}

func connectInVPC(scope cdk.Scope, origin *cloudfront.VPCOrigin, props VPCOriginProps, p *property) {
	p.DomainName = cmp.Or(props.DomainName, origin.DomainName())
	l2.Required(scope, "DomainName", p.DomainName)
	p.VpcOriginConfig = &cfncloudfront.Distribution_VpcOriginConfig{
		VpcOriginId:            origin.ID(),
		OriginReadTimeout:      readTimeout(scope, props.ReadTimeout, p),
		OriginKeepaliveTimeout: timeout(scope, "KeepaliveTimeout", props.KeepaliveTimeout),
	}
}
