package ec2

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// RouterType is the kind of thing that a route leads to.
type RouterType string

// The targets of routes. RouterTypeGateway is an internet gateway or a VPN gateway.
const (
	RouterTypeCarrierGateway            RouterType = "CarrierGateway"
	RouterTypeCoreNetwork               RouterType = "CoreNetwork"
	RouterTypeEgressOnlyInternetGateway RouterType = "EgressOnlyInternetGateway"
	RouterTypeGateway                   RouterType = "Gateway"
	RouterTypeInstance                  RouterType = "Instance"
	RouterTypeLocalGateway              RouterType = "LocalGateway"
	RouterTypeNATGateway                RouterType = "NatGateway"
	RouterTypeNetworkInterface          RouterType = "NetworkInterface"
	RouterTypeTransitGateway            RouterType = "TransitGateway"
	RouterTypeVPCEndpoint               RouterType = "VpcEndpoint"
	RouterTypeVPCPeeringConnection      RouterType = "VpcPeeringConnection"
)

// AddRouteOptions describes a route.
type AddRouteOptions struct {
	// RouterType is required.
	RouterType RouterType
	// RouterID is the target's ID, or a core network's ARN. It is required.
	RouterID string
	// DestinationCIDRBlock is an IPv4 range. If both destinations are empty, it is 0.0.0.0/0.
	DestinationCIDRBlock string
	// DestinationIPv6CIDRBlock is an IPv6 range, in place of an IPv4 one.
	DestinationIPv6CIDRBlock string
	// EnablesInternetConnectivity makes whatever needs the internet from this subnet wait for the route.
	EnablesInternetConnectivity bool
}

// AddRoute adds a route to the subnet's table. The subnet must not be imported.
func (s *Subnet) AddRoute(id string, options AddRouteOptions) { s.addRoute(id, options, nil) }

func (s *Subnet) addRoute(id string, options AddRouteOptions, after cdk.Scope) {
	if !l2.Owned(s, s.l1, "AddRoute") || !l2.Required(s, "RouterID", options.RouterID) {
		return
	}
	l1 := cfnec2.RouteProps{RouteTableId: s.routeTableID, DestinationCidrBlock: options.DestinationCIDRBlock, DestinationIpv6CidrBlock: options.DestinationIPv6CIDRBlock}
	l2.NotBoth(s, "DestinationCIDRBlock", l1.DestinationCidrBlock != "", "DestinationIPv6CIDRBlock", l1.DestinationIpv6CidrBlock != "")
	if l1.DestinationCidrBlock == "" && l1.DestinationIpv6CidrBlock == "" {
		l1.DestinationCidrBlock = "0.0.0.0/0"
	}
	target, ok := map[RouterType]*string{
		RouterTypeCarrierGateway:            &l1.CarrierGatewayId,
		RouterTypeCoreNetwork:               &l1.CoreNetworkArn,
		RouterTypeEgressOnlyInternetGateway: &l1.EgressOnlyInternetGatewayId,
		RouterTypeGateway:                   &l1.GatewayId,
		RouterTypeInstance:                  &l1.InstanceId,
		RouterTypeLocalGateway:              &l1.LocalGatewayId,
		RouterTypeNATGateway:                &l1.NatGatewayId,
		RouterTypeNetworkInterface:          &l1.NetworkInterfaceId,
		RouterTypeTransitGateway:            &l1.TransitGatewayId,
		RouterTypeVPCEndpoint:               &l1.VpcEndpointId,
		RouterTypeVPCPeeringConnection:      &l1.VpcPeeringConnectionId,
	}[options.RouterType]
	if !ok {
		l2.Fail(s, fmt.Sprintf("RouterType is %q", options.RouterType), "Use one of the RouterType constants.")
		return
	}
	*target = options.RouterID
	route := cfnec2.NewRoute(s, id, l1)
	if !l2.IsNil(after) {
		route.Node().AddDependency(after)
	}
	if options.EnablesInternetConnectivity {
		s.connectivity.Add(route)
	}
}

// AddDefaultInternetRoute sends IPv4 traffic to an internet gateway, once it is attached.
// The attachment is nil if it exists already.
func (s *Subnet) AddDefaultInternetRoute(gatewayID string, gatewayAttachment cdk.Scope) {
	s.addRoute("DefaultRoute", AddRouteOptions{RouterType: RouterTypeGateway, RouterID: gatewayID, EnablesInternetConnectivity: true}, gatewayAttachment)
}

// AddIPv6DefaultInternetRoute is [Subnet.AddDefaultInternetRoute] for IPv6.
func (s *Subnet) AddIPv6DefaultInternetRoute(gatewayID string, gatewayAttachment cdk.Scope) {
	s.addRoute("DefaultRoute6", ipv6InternetRoute(RouterTypeGateway, gatewayID, "::/0"), gatewayAttachment)
}

// AddIPv6DefaultEgressOnlyInternetRoute sends IPv6 traffic to an egress-only internet gateway.
func (s *Subnet) AddIPv6DefaultEgressOnlyInternetRoute(gatewayID string) {
	s.AddRoute("DefaultRoute6", ipv6InternetRoute(RouterTypeEgressOnlyInternetGateway, gatewayID, "::/0"))
}

// AddDefaultNATRoute sends IPv4 traffic to a NAT gateway.
func (s *Subnet) AddDefaultNATRoute(natGatewayID string) {
	s.AddRoute("DefaultRoute", AddRouteOptions{RouterType: RouterTypeNATGateway, RouterID: natGatewayID, EnablesInternetConnectivity: true})
}

// AddIPv6NAT64Route lets IPv6 clients reach IPv4 servers through a NAT gateway.
func (s *Subnet) AddIPv6NAT64Route(natGatewayID string) {
	s.AddRoute("Nat64", ipv6InternetRoute(RouterTypeNATGateway, natGatewayID, "64:ff9b::/96"))
}

func ipv6InternetRoute(kind RouterType, id, destination string) AddRouteOptions {
	return AddRouteOptions{RouterType: kind, RouterID: id, DestinationIPv6CIDRBlock: destination, EnablesInternetConnectivity: true}
}
