package ec2

import (
	"fmt"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// NATProvider gives a VPC's private subnets their way to the internet.
type NATProvider interface {
	// ConfigureNAT makes the gateways, and routes the private subnets through them. [NewVPC] calls it.
	ConfigureNAT(options ConfigureNATOptions)
}

// ConfigureNATOptions is what a [NATProvider] works on.
type ConfigureNATOptions struct {
	// VPC has its subnets and its internet gateway by now.
	VPC *VPC
	// NATSubnets are the public subnets that get a gateway each.
	NATSubnets []*Subnet
	// PrivateSubnets are those that need a route.
	PrivateSubnets []*Subnet
}

// GatewayConfig is a NAT gateway or instance that a provider has made.
type GatewayConfig struct {
	// AZ is its availability zone.
	AZ string
	// GatewayID is the ID of the gateway or instance.
	GatewayID string
}

// natRouter spreads private subnets over gateways.
type natRouter struct {
	gateways []GatewayConfig
	turn     int
}

// route uses the gateway in the subnet's zone, or else each of the others in turn.
func (r *natRouter) route(subnet *Subnet, kind RouterType) {
	if subnet == nil {
		return
	}
	if len(r.gateways) == 0 {
		l2.Fail(subnet, "the NAT provider has no gateways to route to", "Pass it to NewVPC as NATGatewayProvider first.")
		return
	}
	var id string
	for _, gateway := range r.gateways {
		if gateway.AZ == subnet.zone {
			id = gateway.GatewayID
		}
	}
	if id == "" {
		id = r.gateways[r.turn%len(r.gateways)].GatewayID
		r.turn++
	}
	subnet.AddRoute("DefaultRoute", AddRouteOptions{RouterType: kind, RouterID: id, EnablesInternetConnectivity: true})
}

// NATGatewayProps configures [NATProviderGateway].
type NATGatewayProps struct {
	// EIPAllocationIDs has an Elastic IP for each gateway. If empty, new ones are made.
	EIPAllocationIDs []string
	// MaxDrainDuration is how long connections may go on when an address is released, in
	// whole seconds up to 4000. If 0, it is 350 seconds.
	MaxDrainDuration time.Duration
}

// NATGatewayProvider is a [NATProvider] that puts NAT gateways into public subnets.
type NATGatewayProvider struct {
	props  NATGatewayProps
	router natRouter
}

// NATProviderGateway returns the provider that a VPC has by default.
func NATProviderGateway(props NATGatewayProps) *NATGatewayProvider {
	props.EIPAllocationIDs = slices.Clone(props.EIPAllocationIDs)
	return &NATGatewayProvider{props: props}
}

// ConfigureNAT implements [NATProvider].
func (p *NATGatewayProvider) ConfigureNAT(options ConfigureNATOptions) {
	addresses := p.props.EIPAllocationIDs
	if !cdk.IsUnresolved(addresses) && len(addresses) > 0 && len(addresses) < len(options.NATSubnets) {
		l2.Fail(options.VPC, fmt.Sprintf("EIPAllocationIDs has %d addresses for %d NAT gateways", len(addresses), len(options.NATSubnets)), "Give one for each, or lower NATGateways.")
		addresses = nil
	}
	p.router = natRouter{}
	for i, subnet := range options.NATSubnets {
		var address string
		if cdk.IsUnresolved(addresses) {
			address = cdk.FnSelect(i, addresses)
		} else if len(addresses) > 0 {
			address = addresses[i]
		}
		gateway := subnet.AddNATGatewayWith(address, AddNATGatewayOptions{MaxDrainDuration: p.props.MaxDrainDuration})
		p.router.gateways = append(p.router.gateways, GatewayConfig{AZ: subnet.zone, GatewayID: gateway.Ref()})
	}
	for _, subnet := range options.PrivateSubnets {
		p.ConfigureSubnet(subnet)
	}
}

// ConfigureSubnet routes one more subnet through the gateways.
func (p *NATGatewayProvider) ConfigureSubnet(subnet *Subnet) {
	p.router.route(subnet, RouterTypeNATGateway)
}

// ConfiguredGateways returns the gateways, once a VPC has used the provider.
func (p *NATGatewayProvider) ConfiguredGateways() []GatewayConfig {
	return slices.Clone(p.router.gateways)
}

// AddNATGatewayOptions configures [Subnet.AddNATGatewayWith].
type AddNATGatewayOptions struct {
	// MaxDrainDuration is as in [NATGatewayProps].
	MaxDrainDuration time.Duration
}

// AddNATGateway puts a NAT gateway into a public subnet. If eipAllocationID is empty, it gets a new Elastic IP.
func (s *Subnet) AddNATGateway(eipAllocationID string) *cfnec2.NatGateway {
	return s.AddNATGatewayWith(eipAllocationID, AddNATGatewayOptions{})
}

// AddNATGatewayWith is [Subnet.AddNATGateway] with options.
func (s *Subnet) AddNATGatewayWith(eipAllocationID string, options AddNATGatewayOptions) *cfnec2.NatGateway {
	if eipAllocationID == "" {
		eipAllocationID = cfnec2.NewEIP(s, "EIP", cfnec2.EIPProps{Domain: "vpc"}).AttrAllocationId()
	}
	gateway := cfnec2.NewNatGateway(s, "NATGateway", cfnec2.NatGatewayProps{
		SubnetId: s.id, AllocationId: eipAllocationID, MaxDrainDurationSeconds: natDrainSeconds(s, options.MaxDrainDuration),
	})
	gateway.Node().AddGroupDependency(&s.connectivity)
	return gateway
}

func natDrainSeconds(scope cdk.Scope, d time.Duration) *int {
	return l2.Span{Unit: time.Second, Least: time.Second, Most: 4000 * time.Second}.Unless0(scope, "MaxDrainDuration", d)
}
