package elasticloadbalancingv2

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// NetworkLoadBalancerProps configures a [NetworkLoadBalancer].
type NetworkLoadBalancerProps struct {
	// VPC is required.
	VPC *ec2.VPC
	// VPCSubnets is by default the public subnets if InternetFacing, and else the VPC's default.
	VPCSubnets ec2.SubnetSelection
	// SubnetMappings takes the place of VPCSubnets where the addresses matter.
	SubnetMappings []SubnetMapping
	// InternetFacing gives the load balancer public addresses.
	InternetFacing bool
	// LoadBalancerName is generated if empty.
	LoadBalancerName string
	// DeletionProtection makes deleting the load balancer fail.
	DeletionProtection bool
	// CrossZoneEnabled sends traffic to targets in every zone. It is false if nil.
	CrossZoneEnabled *bool
	// DenyAllIGWTraffic blocks IPv6 traffic from an internet gateway. If nil, that holds for an internal load balancer.
	DenyAllIGWTraffic *bool
	// MinimumCapacityUnit reserves capacity: 0, or from 2,750 to 45,000 units for each zone.
	MinimumCapacityUnit *int
	// SecurityGroups is by default one new group that allows nothing, or none without the
	// flag networkLoadBalancerWithSecurityGroupByDefault.
	SecurityGroups []*ec2.SecurityGroup
	// DisableSecurityGroups makes no default group. AWS cannot add groups to such a load balancer later.
	DisableSecurityGroups bool
	// EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic is true if nil.
	EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic *bool
	// IPAddressType is IPv4 if empty.
	IPAddressType IPAddressType
	// EnablePrefixForIPv6SourceNAT is needed for UDP listeners on a dual-stack load balancer.
	EnablePrefixForIPv6SourceNAT *bool
	// ClientRoutingPolicy is any zone if empty.
	ClientRoutingPolicy ClientRoutingPolicy
	// ZonalShift lets traffic be moved out of an impaired zone.
	ZonalShift *bool
}

// SubnetMapping places a network load balancer in a subnet. AWS chooses the addresses that are left out.
type SubnetMapping struct {
	// Subnet is required.
	Subnet *ec2.Subnet
	// AllocationID names an Elastic IP, for an internet-facing load balancer.
	AllocationID string
	// PrivateIPv4Address is for an internal load balancer.
	PrivateIPv4Address string
	// IPv6Address is for a dual-stack load balancer.
	IPv6Address string
	// SourceNATIPv6Prefix goes with EnablePrefixForIPv6SourceNAT.
	SourceNATIPv6Prefix SourceNATIPv6Prefix
}

// SourceNATIPv6Prefix is the /80 range that a load balancer sends UDP from.
type SourceNATIPv6Prefix string

// SourceNATIPv6PrefixAutoAssigned lets AWS choose the range.
func SourceNATIPv6PrefixAutoAssigned() SourceNATIPv6Prefix { return "auto_assigned" }

// SourceNATIPv6PrefixFromIPv6Prefix names a /80 range of the subnet.
func SourceNATIPv6PrefixFromIPv6Prefix(prefix string) SourceNATIPv6Prefix {
	return SourceNATIPv6Prefix(prefix)
}

// NetworkLoadBalancer spreads TCP and UDP flows over targets. It is of this app or imported.
type NetworkLoadBalancer struct{ loadBalancer }

// NewNetworkLoadBalancer adds a network load balancer. Its listeners open no security
// group: use Connections.
func NewNetworkLoadBalancer(scope cdk.Scope, id string, props NetworkLoadBalancerProps) *NetworkLoadBalancer {
	b := &NetworkLoadBalancer{}
	cdk.Register(b, scope, id)
	l2.NotBoth(b, "VPCSubnets", !props.VPCSubnets.IsZero(), "SubnetMappings", len(props.SubnetMappings) > 0)
	l2.NotBoth(b, "SecurityGroups", len(props.SecurityGroups) > 0, "DisableSecurityGroups", props.DisableSecurityGroups)
	groupIDs := cdk.LazyList(b, func() []string {
		if ids := b.securityGroupIDs(); ids != nil || props.SecurityGroups == nil {
			return ids
		}
		return []string{}
	})
	b.create(loadBalancerProps{
		vpc: props.VPC, subnets: props.VPCSubnets, internetFacing: props.InternetFacing, name: props.LoadBalancerName,
		deletionProtection: props.DeletionProtection, crossZone: props.CrossZoneEnabled,
		denyAllIGWTraffic: props.DenyAllIGWTraffic, minimumCapacity: props.MinimumCapacityUnit,
	}, cfnelb.LoadBalancerProps{
		Type:                         "network",
		IpAddressType:                l2.OneOf(b, "IPAddressType", props.IPAddressType, IPAddressTypeIPv4, IPAddressTypeDualStack),
		SecurityGroups:               groupIDs,
		SubnetMappings:               l2.Map(props.SubnetMappings, func(m SubnetMapping) cfnelb.LoadBalancer_SubnetMapping { return b.mapSubnet(m, props) }),
		EnablePrefixForIpv6SourceNat: onOff(props.EnablePrefixForIPv6SourceNAT),
		EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic: onOff(props.EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic),
	})
	for _, mapping := range props.SubnetMappings {
		if props.InternetFacing && mapping.Subnet != nil {
			b.l1.Node().AddGroupDependency(mapping.Subnet.InternetConnectivityEstablished())
		}
	}
	if units, zones := l2.Or(props.MinimumCapacityUnit, 0), len(b.l1.Props.Subnets)+len(props.SubnetMappings); units != 0 && zones > 0 && !cdk.IsUnresolved(units) {
		l2.Between(b, "MinimumCapacityUnit", units, 2750*zones, 45000*zones)
	}
	groups := l2.MapRequired(b, "SecurityGroups", props.SecurityGroups, func(g *ec2.SecurityGroup) *ec2.SecurityGroup { return g })
	if props.SecurityGroups == nil && !props.DisableSecurityGroups && cdk.FeatureEnabled(b, "@aws-cdk/aws-elasticloadbalancingv2:networkLoadBalancerWithSecurityGroupByDefault") {
		groups = b.ownSecurityGroups()
	}
	b.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups})

	set := setter(b.SetAttribute)
	set.text("dns_record.client_routing_policy", l2.OneOf(b, "ClientRoutingPolicy", props.ClientRoutingPolicy,
		ClientRoutingPolicyAvailabilityZoneAffinity, ClientRoutingPolicyPartialAvailabilityZoneAffinity, ClientRoutingPolicyAnyAvailabilityZone))
	set.flag("zonal_shift.config.enabled", props.ZonalShift)
	return b
}

func (b *NetworkLoadBalancer) mapSubnet(m SubnetMapping, props NetworkLoadBalancerProps) cfnelb.LoadBalancer_SubnetMapping {
	if !l2.Required(b, "SubnetMappings.Subnet", m.Subnet) {
		return cfnelb.LoadBalancer_SubnetMapping{}
	}
	l2.NotBoth(b, "SubnetMappings.PrivateIPv4Address", m.PrivateIPv4Address != "", "InternetFacing", props.InternetFacing)
	if m.AllocationID != "" && !props.InternetFacing {
		l2.Fail(b, "SubnetMappings.AllocationID needs InternetFacing", "Set it, or use PrivateIPv4Address.")
	}
	if m.SourceNATIPv6Prefix != "" && !l2.Or(props.EnablePrefixForIPv6SourceNAT, false) {
		l2.Fail(b, "SubnetMappings.SourceNATIPv6Prefix needs EnablePrefixForIPv6SourceNAT", "Set it, or leave the prefix out.")
	}
	l2.Matches(b, "SubnetMappings.SourceNATIPv6Prefix", string(m.SourceNATIPv6Prefix), `^auto_assigned$|/80$`, "an IPv6 range of size /80")
	return cfnelb.LoadBalancer_SubnetMapping{
		SubnetId: m.Subnet.ID(), AllocationId: m.AllocationID, PrivateIPv4Address: m.PrivateIPv4Address,
		IPv6Address: m.IPv6Address, SourceNatIpv6Prefix: string(m.SourceNATIPv6Prefix),
	}
}

func onOff(value *bool) string {
	switch {
	case value == nil:
		return ""
	case *value:
		return "on"
	}
	return "off"
}

// NetworkLoadBalancerAttributes describes a network load balancer that exists.
type NetworkLoadBalancerAttributes struct {
	// LoadBalancerARN is required.
	LoadBalancerARN string
	// LoadBalancerDNSName and LoadBalancerCanonicalHostedZoneID are needed for an alias record.
	LoadBalancerDNSName, LoadBalancerCanonicalHostedZoneID string
	// LoadBalancerSecurityGroups are the IDs of the groups that Connections controls.
	LoadBalancerSecurityGroups []string
	// VPC is needed for [NetworkListener.AddTargets].
	VPC *ec2.VPC
}

// NetworkLoadBalancerFromAttributes imports a network load balancer.
func NetworkLoadBalancerFromAttributes(scope cdk.Scope, id string, attrs NetworkLoadBalancerAttributes) *NetworkLoadBalancer {
	b := &NetworkLoadBalancer{}
	cdk.Register(b, scope, id)
	b.adopt(attrs.LoadBalancerARN, attrs.LoadBalancerDNSName, attrs.LoadBalancerCanonicalHostedZoneID, attrs.VPC)
	var groups []*ec2.SecurityGroup
	for i, groupID := range attrs.LoadBalancerSecurityGroups {
		groups = append(groups, ec2.SecurityGroupFromID(b, fmt.Sprintf("SecurityGroup-%d", i), groupID))
	}
	b.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups})
	return b
}

// AddListener adds a listener. The LoadBalancer of props is left out.
func (b *NetworkLoadBalancer) AddListener(id string, props NetworkListenerProps) *NetworkListener {
	if props.LoadBalancer != nil && props.LoadBalancer != b {
		l2.Fail(b, "AddListener was given another LoadBalancer", "Leave it out.")
	}
	props.LoadBalancer = b
	return NewNetworkListener(b, id, props)
}

// SecurityGroups returns the IDs of the security groups that the load balancer has so far.
func (b *NetworkLoadBalancer) SecurityGroups() []string { return b.securityGroupIDs() }
