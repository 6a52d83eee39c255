package ec2

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// VPNConnectionType is the protocol of a VPN.
type VPNConnectionType string

// VPNConnectionTypeIPsec1 is the only protocol that EC2 has.
const VPNConnectionTypeIPsec1 VPNConnectionType = "ipsec.1"

// VPNGatewayProps configures a [VPNGateway].
type VPNGatewayProps struct {
	// Type is VPNConnectionTypeIPsec1 if empty.
	Type VPNConnectionType
	// AmazonSideASN is the gateway's number in BGP. If 0, EC2 chooses.
	AmazonSideASN int
}

// VPNGateway is Amazon's end of site-to-site VPN connections.
type VPNGateway struct {
	cdk.Construct
	l1 *cfnec2.VPNGateway
}

// NewVPNGateway adds a gateway that is attached to nothing. [VPC.EnableVPNGateway] adds one that is.
func NewVPNGateway(scope cdk.Scope, id string, props VPNGatewayProps) *VPNGateway {
	g := &VPNGateway{}
	cdk.Register(g, scope, id)
	g.l1 = cfnec2.NewVPNGateway(g, "Default", cfnec2.VPNGatewayProps{
		Type: l2.OneOf(g, "Type", cmp.Or(props.Type, VPNConnectionTypeIPsec1), VPNConnectionTypeIPsec1), AmazonSideAsn: l2.Optional(props.AmazonSideASN),
	})
	return g
}

// L1 returns the CloudFormation resource.
func (g *VPNGateway) L1() *cfnec2.VPNGateway { return g.l1 }

// ID returns the gateway's ID.
func (g *VPNGateway) ID() string { return g.l1.Ref() }

// EnableVPNGatewayOptions configures [VPC.EnableVPNGateway].
type EnableVPNGatewayOptions struct {
	// Type is VPNConnectionTypeIPsec1 if empty.
	Type VPNConnectionType
	// AmazonSideASN is the gateway's number in BGP. If 0, EC2 chooses.
	AmazonSideASN int
	// VPNRoutePropagation says which subnets learn the VPN's routes. If empty, those of the zero selection do.
	VPNRoutePropagation []SubnetSelection
}

// EnableVPNGateway attaches a new VPN gateway to a VPC that has none.
func (v *VPC) EnableVPNGateway(options EnableVPNGatewayOptions) {
	if v.vpnGatewayID != "" {
		l2.Fail(v, "the VPC has a VPN gateway already", "Enable it once, before adding connections.")
		return
	}
	v.vpnGatewayID = NewVPNGateway(v, "VpnGateway", VPNGatewayProps{Type: options.Type, AmazonSideASN: options.AmazonSideASN}).ID()
	attachment := cfnec2.NewVPCGatewayAttachment(v, "VPCVPNGW", cfnec2.VPCGatewayAttachmentProps{VpcId: v.id, VpnGatewayId: v.vpnGatewayID})
	selections := options.VPNRoutePropagation
	if len(selections) == 0 {
		selections = []SubnetSelection{{}}
	}
	propagation := cfnec2.NewVPNGatewayRoutePropagation(v, "RoutePropagation", cfnec2.VPNGatewayRoutePropagationProps{
		VpnGatewayId: v.vpnGatewayID, RouteTableIds: v.routeTablesOf(selections),
	})
	propagation.Node().AddDependency(attachment)
}

func (v *VPC) connectToVPN(props VPCProps) {
	needed := len(props.VPNConnections) > 0 || props.VPNGatewayASN != 0
	if !l2.Or(props.VPNGateway, needed) {
		if needed || len(props.VPNRoutePropagation) > 0 {
			l2.Fail(v, "VPNConnections, VPNGatewayASN and VPNRoutePropagation need a VPN gateway", "Set VPNGateway to new(true), or leave them out.")
		}
		return
	}
	v.EnableVPNGateway(EnableVPNGatewayOptions{AmazonSideASN: props.VPNGatewayASN, VPNRoutePropagation: props.VPNRoutePropagation})
	for _, id := range slices.Sorted(maps.Keys(props.VPNConnections)) {
		v.AddVPNConnection(id, props.VPNConnections[id])
	}
}
