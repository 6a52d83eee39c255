package ec2

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// VPCAttributes describes a VPC that exists.
//
// Each list of subnet IDs holds whole groups, one after the other, and each group has
// one subnet for each of AvailabilityZones, in that order.
type VPCAttributes struct {
	// VPCID is required.
	VPCID string
	// AvailabilityZones is required.
	AvailabilityZones []string
	// VPCCIDRBlock is the IPv4 range. If empty, asking for it is a mistake.
	VPCCIDRBlock string
	// Region is where the VPC is. If empty, it is the stack's.
	Region string
	// VPNGatewayID is the VPC's VPN gateway. If empty, it has none.
	VPNGatewayID string

	// The IDs of the subnets of each type. If empty, there are none.
	PublicSubnetIDs, PrivateSubnetIDs, IsolatedSubnetIDs []string
	// A name for each group. If empty, it is "Public", "Private" or "Isolated".
	PublicSubnetNames, PrivateSubnetNames, IsolatedSubnetNames []string
	// A route table for each subnet. If empty, asking for one is a mistake.
	PublicSubnetRouteTableIDs, PrivateSubnetRouteTableIDs, IsolatedSubnetRouteTableIDs []string
	// A range for each subnet. If empty, asking for one is a mistake.
	PublicSubnetIPv4CIDRBlocks, PrivateSubnetIPv4CIDRBlocks, IsolatedSubnetIPv4CIDRBlocks []string
}

// VPCFromAttributes refers to a VPC that exists. A list token, whose length is not
// known, counts as one subnet: it works only where all the subnets' IDs are passed on
// together. [cdk.FnImportListValue] and [cdk.FnSplitN] give lists without that limit.
func VPCFromAttributes(scope cdk.Scope, id string, attrs VPCAttributes) *VPC {
	v := &VPC{id: attrs.VPCID, cidrBlock: attrs.VPCCIDRBlock, vpnGatewayID: attrs.VPNGatewayID, zones: slices.Clone(attrs.AvailabilityZones)}
	cdk.Register(v, scope, id)
	v.env = l2.Env(v)
	v.env.Region = cmp.Or(attrs.Region, v.env.Region)
	l2.Required(v, "VPCID", attrs.VPCID)
	v.importSubnets(SubnetTypePublic, attrs.PublicSubnetIDs, attrs.PublicSubnetNames, attrs.PublicSubnetRouteTableIDs, attrs.PublicSubnetIPv4CIDRBlocks)
	v.importSubnets(SubnetTypePrivateWithEgress, attrs.PrivateSubnetIDs, attrs.PrivateSubnetNames, attrs.PrivateSubnetRouteTableIDs, attrs.PrivateSubnetIPv4CIDRBlocks)
	v.importSubnets(SubnetTypePrivateIsolated, attrs.IsolatedSubnetIDs, attrs.IsolatedSubnetNames, attrs.IsolatedSubnetRouteTableIDs, attrs.IsolatedSubnetIPv4CIDRBlocks)
	return v
}

func (v *VPC) importSubnets(kind SubnetType, ids, names, routeTables, ranges []string) {
	if len(ids) == 0 {
		return
	}
	prop, zones := string(kind)+"Subnet", len(v.zones)
	if zones == 0 || len(ids)%zones != 0 {
		l2.Fail(v, fmt.Sprintf("%sIDs has %d subnets for %d AvailabilityZones", prop, len(ids), zones), "Give each group one subnet in each zone.")
		v.broken = true
		return
	}
	// sized returns an optional list at the length that it must have.
	sized := func(suffix string, list []string, length int, each string) []string {
		if len(list) == length {
			return list
		}
		if len(list) > 0 {
			l2.Fail(v, fmt.Sprintf("%s%s has %d items, and needs %d", prop, suffix, len(list), length), "Give one for each "+each+", or none.")
		}
		return make([]string, length)
	}
	names = sized("Names", names, len(ids)/zones, "group")
	routeTables, ranges = sized("RouteTableIDs", routeTables, len(ids), "subnet"), sized("IPv4CIDRBlocks", ranges, len(ids), "subnet")
	for i, id := range ids {
		v.importSubnet(kind, cmp.Or(names[i/zones], string(kind)), i, SubnetAttributes{
			SubnetID: id, AvailabilityZone: v.zones[i%zones], RouteTableID: routeTables[i], IPv4CIDRBlock: ranges[i],
		})
	}
}

func (v *VPC) importSubnet(kind SubnetType, group string, index int, attrs SubnetAttributes) {
	subnet := SubnetFromAttributes(v, subnetConstructID(group, index), attrs)
	subnet.kind = kind
	v.subnets = append(v.subnets, subnet)
}
