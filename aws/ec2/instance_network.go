package ec2

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// securityGroup returns nil only if the VPC is missing.
func (i *Instance) securityGroup(props *InstanceProps) *SecurityGroup {
	if !l2.Required(i, "VPC", props.VPC) || props.SecurityGroup != nil {
		if props.SecurityGroup != nil && (props.AllowAllOutbound != nil || props.AllowAllIPv6Outbound) {
			cdk.AnnotationsOf(i).AddWarning("cairn/ec2:outboundOfGivenGroup",
				"AllowAllOutbound and AllowAllIPv6Outbound do not change the SecurityGroup that is given; set them on that group")
		}
		return props.SecurityGroup
	}
	return NewSecurityGroup(i, "InstanceSecurityGroup", SecurityGroupProps{
		VPC: props.VPC, AllowAllOutbound: props.AllowAllOutbound, AllowAllIPv6Outbound: props.AllowAllIPv6Outbound,
	})
}

func (i *Instance) joinNetwork(props *InstanceProps) {
	selected := props.VPC.SelectSubnets(props.VPCSubnets)
	subnets := selected.Subnets
	if zone := props.AvailabilityZone; zone != "" && len(subnets) > 0 {
		subnets = slices.DeleteFunc(slices.Clone(subnets), func(s *Subnet) bool { return s.AvailabilityZone() != zone })
		if len(subnets) != 1 && !selected.IsPendingLookup {
			l2.Fail(i, fmt.Sprintf("VPCSubnets has %d subnets in the zone %q", len(subnets), zone), "Select exactly one there, or name another AvailabilityZone.")
		}
	} else if len(subnets) == 0 && !selected.IsPendingLookup {
		l2.Fail(i, "VPCSubnets selects no subnet", "Select at least one.")
	}
	l1 := &i.l1.Props
	var subnetID string
	if len(subnets) > 0 {
		subnetID, l1.AvailabilityZone = subnets[0].ID(), subnets[0].AvailabilityZone()
	}

	public := props.AssociatePublicIPAddress
	if public == nil {
		l1.SubnetId, l1.PrivateIpAddress = subnetID, props.PrivateIPAddress
		return
	}
	// Only a network interface can say whether it has a public address.
	l1.NetworkInterfaces = []cfnec2.Instance_NetworkInterface{{
		DeviceIndex: "0", AssociatePublicIpAddress: new(*public), SubnetId: subnetID, PrivateIpAddress: props.PrivateIPAddress,
	}}
	l2.NotBoth(i, "AssociatePublicIPAddress", true, "IPv6AddressCount", l2.Or(props.IPv6AddressCount, 0) != 0)
	if *public {
		if !selected.HasPublic && !selected.IsPendingLookup {
			l2.Fail(i, "AssociatePublicIPAddress needs a public subnet", "Set VPCSubnets.SubnetType to SubnetTypePublic.")
		}
		i.l1.Node().AddGroupDependency(selected.InternetConnectivityEstablished)
	}
}

// Connections opens the instance's first security group to others.
func (i *Instance) Connections() *Connections { return i.connections }

// AddSecurityGroup puts the instance in one more group, which [Instance.Connections] does not change.
func (i *Instance) AddSecurityGroup(group *SecurityGroup) {
	if !l2.Required(i, "the security group", group) {
		return
	}
	ids := &i.l1.Props.SecurityGroupIds
	if interfaces := i.l1.Props.NetworkInterfaces; len(interfaces) > 0 {
		ids = &interfaces[0].GroupSet
	}
	*ids = append(*ids, group.ID())
}
