package ec2

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// The tags by which a lookup puts subnets back into their groups.
const subnetNameTag, subnetTypeTag = "aws-cdk:subnet-name", "aws-cdk:subnet-type"

// DefaultSubnets returns the groups of a VPC that is given none: Public and Private.
func DefaultSubnets() []SubnetConfiguration {
	return []SubnetConfiguration{{Name: "Public", SubnetType: SubnetTypePublic}, {Name: "Private", SubnetType: SubnetTypePrivateWithEgress}}
}

// DefaultSubnetsNoNAT returns the groups of a VPC that is given none and has no NAT gateways: Public and Isolated.
func DefaultSubnetsNoNAT() []SubnetConfiguration {
	return []SubnetConfiguration{{Name: "Public", SubnetType: SubnetTypePublic}, {Name: "Isolated", SubnetType: SubnetTypePrivateIsolated}}
}

func subnetGroupsOf(props VPCProps) []SubnetConfiguration {
	switch {
	case props.SubnetConfiguration != nil:
		return props.SubnetConfiguration
	case l2.Or(props.NATGateways, 1) == 0:
		return DefaultSubnetsNoNAT()
	}
	return DefaultSubnets()
}

func subnetConstructID(group string, zone int) string { return group + "Subnet" + strconv.Itoa(zone+1) }

func (v *VPC) addSubnets(groups []SubnetConfiguration, props VPCProps) {
	const mostReservedZones = 1 << (narrowestMask - widestMask)
	if cdk.IsUnresolved(props.ReservedAZs) {
		l2.Fail(v, "ReservedAZs is not known until deployment", "Give it as a plain number.")
		v.broken = true
	}
	if v.broken || !v.checkGroups(groups) || !l2.Between(v, "ReservedAZs", props.ReservedAZs, 0, mostReservedZones) {
		v.broken = true
		return
	}
	perGroup := len(v.zones) + props.ReservedAZs
	var masks []int
	for _, group := range groups {
		masks = append(masks, slices.Repeat([]int{group.CIDRMask}, perGroup)...)
	}
	ranges := props.IPAddresses.allocate(v, masks)
	if len(ranges) != len(masks) {
		v.broken = true
		ranges = slices.Repeat([]string{DefaultCIDRRange}, len(masks))
	}
	for g, group := range groups {
		if group.Reserved {
			continue
		}
		for z, zone := range v.zones {
			slot := g*perGroup + z
			subnet := SubnetProps{AvailabilityZone: zone, VPCID: v.id, CIDRBlock: ranges[slot]}
			if v.ipv6Range != nil {
				subnet.IPv6CIDRBlock = cdk.FnSelect(slot, cdk.FnCIDR(cdk.FnSelect(0, v.IPv6CIDRBlocks()), len(masks), "64"))
				subnet.AssignIPv6AddressOnCreation = new(l2.Or(group.IPv6AssignAddressOnCreation, true))
			}
			v.addSubnet(subnetConstructID(group.Name, z), group, subnet)
		}
	}
}

func (v *VPC) addSubnet(id string, group SubnetConfiguration, props SubnetProps) {
	props.MapPublicIPOnLaunch = new(l2.Or(group.MapPublicIPOnLaunch, group.SubnetType == SubnetTypePublic && v.ipv6Range == nil))
	subnet := NewSubnet(v, id, props)
	subnet.kind = group.SubnetType
	onlySubnet := cdk.TagOptions{IncludeResourceTypes: []string{subnet.l1.Type()}}
	cdk.TagsOf(subnet).AddWith(subnetNameTag, group.Name, onlySubnet)
	cdk.TagsOf(subnet).AddWith(subnetTypeTag, string(group.SubnetType), onlySubnet)
	if v.ipv6Range != nil {
		subnet.Node().AddDependency(v.ipv6Range)
	}
	v.subnets = append(v.subnets, subnet)
}

func (v *VPC) checkGroups(groups []SubnetConfiguration) bool {
	usable := true
	for i, group := range groups {
		prop := fmt.Sprintf("SubnetConfiguration[%d].", i)
		named := l2.Required(v, prop+"Name", group.Name)
		typed := l2.Required(v, prop+"SubnetType", group.SubnetType) && checkSubnetType(v, prop+"SubnetType", group.SubnetType)
		sized := group.CIDRMask == 0 || v.checkMask(prop+"CIDRMask", group.CIDRMask)
		usable = usable && named && typed && sized
		if named && !group.Reserved && slices.ContainsFunc(groups[:i], func(g SubnetConfiguration) bool { return g.Name == group.Name && !g.Reserved }) {
			l2.Fail(v, fmt.Sprintf("two subnet groups are named %q", group.Name), "Give each a name of its own.")
			usable = false
		}
		if group.MapPublicIPOnLaunch != nil && group.SubnetType != SubnetTypePublic {
			l2.Fail(v, prop+"MapPublicIPOnLaunch is set on a group that is not public", "Leave it out.")
		}
		if group.IPv6AssignAddressOnCreation != nil && v.ipv6Range == nil {
			l2.Fail(v, prop+"IPv6AssignAddressOnCreation needs a dual-stack VPC", "Set IPProtocol to IPProtocolDualStack, or leave it out.")
		}
	}
	return usable
}

func checkSubnetType(scope cdk.Scope, prop string, kind SubnetType) bool {
	kinds := []SubnetType{SubnetTypePublic, SubnetTypePrivateWithEgress, SubnetTypePrivateIsolated}
	l2.OneOf(scope, prop, kind, kinds...)
	return slices.Contains(kinds, kind)
}
