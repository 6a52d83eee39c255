package ec2

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// VPCEndpointServiceLoadBalancer is a network load balancer.
type VPCEndpointServiceLoadBalancer interface{ ARN() string }

// IPAddressType is a version of IP that a [VPCEndpointService] accepts.
type IPAddressType string

// The versions of IP.
const (
	IPAddressTypeIPv4 IPAddressType = "ipv4"
	IPAddressTypeIPv6 IPAddressType = "ipv6"
)

// VPCEndpointServiceProps configures a [VPCEndpointService].
type VPCEndpointServiceProps struct {
	// VPCEndpointServiceLoadBalancers get the traffic. At least one is required.
	VPCEndpointServiceLoadBalancers []VPCEndpointServiceLoadBalancer
	// AcceptanceRequired holds each new endpoint until it is accepted by hand. If nil, it is true.
	AcceptanceRequired *bool
	// AllowedPrincipals may make endpoints for the service. If empty, no other account may.
	AllowedPrincipals []iam.ARNPrincipal
	// AllowedRegions may have endpoints for it. If empty, only its own may.
	AllowedRegions []string
	// ContributorInsights turns on the built-in rules of that name. If nil, they are off.
	ContributorInsights *bool
	// SupportedIPAddressTypes are those that endpoints may have. If empty, EC2 decides.
	SupportedIPAddressTypes []IPAddressType
}

// VPCEndpointService offers network load balancers to other VPCs through PrivateLink.
type VPCEndpointService struct {
	cdk.Construct
	l1 *cfnec2.VPCEndpointService
}

// NewVPCEndpointService adds an endpoint service.
func NewVPCEndpointService(scope cdk.Scope, id string, props VPCEndpointServiceProps) *VPCEndpointService {
	const prop = "VPCEndpointServiceLoadBalancers"
	s := &VPCEndpointService{}
	cdk.Register(s, scope, id)
	l1 := cfnec2.VPCEndpointServiceProps{
		AcceptanceRequired: new(l2.Or(props.AcceptanceRequired, true)), ContributorInsightsEnabled: l2.Copy(props.ContributorInsights),
		SupportedRegions: slices.Clone(props.AllowedRegions),
		SupportedIpAddressTypes: l2.Map(props.SupportedIPAddressTypes, func(kind IPAddressType) string {
			return l2.OneOf(s, "SupportedIPAddressTypes", kind, IPAddressTypeIPv4, IPAddressTypeIPv6)
		}),
	}
	l2.Required(s, prop, props.VPCEndpointServiceLoadBalancers)
	for _, balancer := range props.VPCEndpointServiceLoadBalancers {
		if l2.Required(s, prop, balancer) {
			l1.NetworkLoadBalancerArns = append(l1.NetworkLoadBalancerArns, balancer.ARN())
		}
	}
	s.l1 = cfnec2.NewVPCEndpointService(s, id, l1)
	if len(props.AllowedPrincipals) > 0 {
		cfnec2.NewVPCEndpointServicePermissions(s, "Permissions", cfnec2.VPCEndpointServicePermissionsProps{
			ServiceId: s.ID(), AllowedPrincipals: l2.Strings(props.AllowedPrincipals),
		})
	}
	return s
}

// L1 returns the CloudFormation resource.
func (s *VPCEndpointService) L1() *cfnec2.VPCEndpointService { return s.l1 }

// ID returns the service's ID.
func (s *VPCEndpointService) ID() string { return s.l1.Ref() }

// Name returns the name by which endpoints ask for the service.
func (s *VPCEndpointService) Name() string {
	region, prefix := cdk.StackOf(s).Region(), awsServicePrefix
	if regional, _ := regionalEndpointPrefix(region); regional != "" {
		prefix = regional
	}
	return cdk.FnJoin(".", []string{prefix + ".vpce", region, s.ID()})
}
