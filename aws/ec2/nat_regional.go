package ec2

import (
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// RegionalNATGatewayProviderProps configures [NATProviderRegionalGateway]. With none of
// the first three fields, EC2 manages the addresses.
type RegionalNATGatewayProviderProps struct {
	// AllocationID names an Elastic IP for the gateway.
	AllocationID string
	// EIP is one of this app, in place of AllocationID.
	EIP *cfnec2.EIP
	// AvailabilityZoneAddresses fixes the zones and their addresses, in place of the two above.
	AvailabilityZoneAddresses []AvailabilityZoneAddress
	// MaxDrainDuration is as in [NATGatewayProps].
	MaxDrainDuration time.Duration
}

// AvailabilityZoneAddress is a regional NAT gateway's addresses in one zone.
type AvailabilityZoneAddress struct {
	// AllocationIDs name Elastic IPs. At least one is required.
	AllocationIDs []string
	// AvailabilityZone or AvailabilityZoneID is required.
	AvailabilityZone, AvailabilityZoneID string
}

// RegionalNATGatewayProvider is a [NATProvider] whose one gateway serves all zones, and needs no public subnet.
type RegionalNATGatewayProvider struct {
	props  RegionalNATGatewayProviderProps
	router natRouter
}

// NATProviderRegionalGateway returns a provider of one regional NAT gateway.
func NATProviderRegionalGateway(props RegionalNATGatewayProviderProps) *RegionalNATGatewayProvider {
	props.AvailabilityZoneAddresses = slices.Clone(props.AvailabilityZoneAddresses)
	return &RegionalNATGatewayProvider{props: props}
}

// ConfigureNAT implements [NATProvider].
func (p *RegionalNATGatewayProvider) ConfigureNAT(options ConfigureNATOptions) {
	v := options.VPC
	l1 := cfnec2.NatGatewayProps{
		VpcId: v.id, AvailabilityMode: "regional", ConnectivityType: "public",
		AllocationId: p.props.AllocationID, MaxDrainDurationSeconds: natDrainSeconds(v, p.props.MaxDrainDuration),
	}
	if p.props.EIP != nil && l2.NotBoth(v, "AllocationID", l1.AllocationId != "", "EIP", true) {
		l1.AllocationId = p.props.EIP.AttrAllocationId()
	}
	for _, zone := range p.props.AvailabilityZoneAddresses {
		l2.Required(v, "AllocationIDs", zone.AllocationIDs)
		l2.Required(v, "AvailabilityZone or AvailabilityZoneID", zone.AvailabilityZone+zone.AvailabilityZoneID)
		l1.AvailabilityZoneAddresses = append(l1.AvailabilityZoneAddresses, cfnec2.NatGateway_AvailabilityZoneAddress{
			AllocationIds: slices.Clone(zone.AllocationIDs), AvailabilityZone: zone.AvailabilityZone, AvailabilityZoneId: zone.AvailabilityZoneID,
		})
	}
	if l1.AllocationId != "" && l1.AvailabilityZoneAddresses != nil {
		cdk.AnnotationsOf(v).AddWarning("@aws-cdk/aws-ec2:regionalNatGatewayAllocationIdIgnored", "AvailabilityZoneAddresses is set, so AllocationID and EIP are not used")
		l1.AllocationId = ""
	}
	gateway := cfnec2.NewNatGateway(v, "RegionalNatGateway", l1)
	gateway.Node().AddGroupDependency(&v.connectivity)
	p.router = natRouter{gateways: []GatewayConfig{{AZ: "regional", GatewayID: gateway.AttrNatGatewayId()}}}
	for _, subnet := range options.PrivateSubnets {
		p.ConfigureSubnet(subnet)
	}
}

// ConfigureSubnet routes one more subnet through the gateway.
func (p *RegionalNATGatewayProvider) ConfigureSubnet(subnet *Subnet) {
	p.router.route(subnet, RouterTypeNATGateway)
}

// ConfiguredGateways returns the gateway, whose AZ is "regional", once a VPC has used the provider.
func (p *RegionalNATGatewayProvider) ConfiguredGateways() []GatewayConfig {
	return slices.Clone(p.router.gateways)
}
