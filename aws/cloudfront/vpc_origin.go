package cloudfront

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/internal/originconn"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// VPCOrigin lets CloudFront reach a load balancer or an instance in a private subnet.
type VPCOrigin struct {
	cdk.Construct
	// l1 is nil for an import.
	l1                  *cfncloudfront.VpcOrigin
	arn, id, domainName string
}

// VPCOriginProps configures a VPCOrigin.
type VPCOriginProps struct {
	// Endpoint is required.
	Endpoint VPCOriginEndpoint
	// VPCOriginName is generated if empty.
	VPCOriginName string
	// HTTPPort and HTTPSPort are 80 and 443 if 0.
	HTTPPort, HTTPSPort int
	// ProtocolPolicy is [OriginProtocolPolicyMatchViewer] if empty.
	ProtocolPolicy OriginProtocolPolicy
	// OriginSSLProtocols is TLS 1.2 if empty.
	OriginSSLProtocols []OriginSSLPolicy
}

// VPCOriginEndpoint is what a VPC origin leads to.
type VPCOriginEndpoint struct {
	EndpointARN string
	// DomainName is where requests are sent, unless a distribution's origin names another host.
	DomainName string
}

// LoadBalancer is an application or network load balancer of package elasticloadbalancingv2.
type LoadBalancer interface {
	ARN() string
	DNSName() string
}

// Instance is an EC2 instance, such as an *ec2.Instance.
type Instance interface {
	cdk.Scope
	ID() string
	PrivateDNSName() string
}

// VPCOriginEndpointApplicationLoadBalancer leads to an application load balancer.
func VPCOriginEndpointApplicationLoadBalancer(balancer LoadBalancer) VPCOriginEndpoint {
	if l2.IsNil(balancer) {
		return VPCOriginEndpoint{}
	}
	return VPCOriginEndpoint{EndpointARN: balancer.ARN(), DomainName: balancer.DNSName()}
}

// VPCOriginEndpointNetworkLoadBalancer leads to a network load balancer, which must have a security group.
func VPCOriginEndpointNetworkLoadBalancer(balancer LoadBalancer) VPCOriginEndpoint {
	return VPCOriginEndpointApplicationLoadBalancer(balancer)
}

// VPCOriginEndpointEC2Instance leads to an instance.
func VPCOriginEndpointEC2Instance(instance Instance) VPCOriginEndpoint {
	if l2.IsNil(instance) {
		return VPCOriginEndpoint{}
	}
	arn := cdk.StackOf(instance).FormatARN(cdk.ARN{Service: "ec2", Resource: "instance", ResourceName: instance.ID()})
	return VPCOriginEndpoint{EndpointARN: arn, DomainName: instance.PrivateDNSName()}
}

// NewVPCOrigin adds a VPC origin.
func NewVPCOrigin(scope cdk.Scope, id string, props VPCOriginProps) *VPCOrigin {
	o := &VPCOrigin{domainName: props.Endpoint.DomainName}
	cdk.Register(o, scope, id)
	l2.Required(o, "Endpoint", props.Endpoint.EndpointARN)
	o.l1 = cfncloudfront.NewVpcOrigin(o, "Resource", cfncloudfront.VpcOriginProps{VpcOriginEndpointConfig: &cfncloudfront.VpcOrigin_VpcOriginEndpointConfig{
		Name:                 cmp.Or(props.VPCOriginName, generatedName(o, 64)),
		Arn:                  props.Endpoint.EndpointARN,
		HTTPPort:             originconn.Port(o, "HTTPPort", props.HTTPPort),
		HTTPSPort:            originconn.Port(o, "HTTPSPort", props.HTTPSPort),
		OriginProtocolPolicy: originconn.Protocol(o, props.ProtocolPolicy),
		OriginSSLProtocols:   originconn.SSLProtocols(o, props.OriginSSLProtocols),
	}})
	o.arn, o.id = o.l1.AttrArn(), o.l1.AttrId()
	return o
}

// VPCOriginAttributes describes a VPC origin that is defined elsewhere.
type VPCOriginAttributes struct {
	// One of VPCOriginARN and VPCOriginID is required.
	VPCOriginARN, VPCOriginID string
	// DomainName, if empty, must be given where the origin is used.
	DomainName string
}

// VPCOriginFromAttributes refers to a VPC origin that is defined elsewhere.
func VPCOriginFromAttributes(scope cdk.Scope, id string, attrs VPCOriginAttributes) *VPCOrigin {
	o := &VPCOrigin{arn: attrs.VPCOriginARN, id: attrs.VPCOriginID, domainName: attrs.DomainName}
	cdk.Register(o, scope, id)
	switch {
	case !l2.Required(o, "VPCOriginARN or VPCOriginID", o.arn+o.id):
	case o.id == "":
		o.id = idInARN(o, "VPCOriginARN", o.arn)
	case o.arn == "":
		o.arn = globalARN(o, "vpcorigin", o.id)
	}
	return o
}

// VPCOriginFromARN refers to a VPC origin by its ARN.
func VPCOriginFromARN(scope cdk.Scope, id, arn string) *VPCOrigin {
	return VPCOriginFromAttributes(scope, id, VPCOriginAttributes{VPCOriginARN: arn})
}

// VPCOriginFromID refers to a VPC origin by its ID.
func VPCOriginFromID(scope cdk.Scope, id, originID string) *VPCOrigin {
	return VPCOriginFromAttributes(scope, id, VPCOriginAttributes{VPCOriginID: originID})
}

// ARN returns the VPC origin's ARN.
func (o *VPCOrigin) ARN() string { return o.arn }

// ID returns the VPC origin's ID.
func (o *VPCOrigin) ID() string { return o.id }

// DomainName returns the endpoint's host, or "" if it is not known.
func (o *VPCOrigin) DomainName() string { return o.domainName }

// L1 returns the CloudFormation resource, or nil if the VPC origin is imported.
func (o *VPCOrigin) L1() *cfncloudfront.VpcOrigin { return o.l1 }

// ApplyRemovalPolicy says what becomes of the VPC origin when it leaves its stack.
func (o *VPCOrigin) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(o, o.l1, policy)
}
