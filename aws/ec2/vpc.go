package ec2

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// VPC is a private network, of this app or imported.
type VPC struct {
	cdk.Construct
	// l1 is nil if the VPC is imported.
	l1                              *cfnec2.VPC
	env                             cdk.Environment
	id, cidrBlock                   string
	zones                           []string
	subnets                         []*Subnet
	internetGatewayID, vpnGatewayID string
	connectivity                    cdk.DependencyGroup
	// ipv6Range is nil unless the VPC is dual-stack.
	ipv6Range *cfnec2.VPCCidrBlock
	// pendingLookup and broken both mean that the subnets are not the real ones, so
	// that a selection which finds none is no mistake of its own.
	pendingLookup, broken bool
}

// NewVPC adds a VPC with its subnets, gateways and routes. With zero props, each zone
// gets a public subnet with a NAT gateway, and a private subnet.
func NewVPC(scope cdk.Scope, id string, props VPCProps) *VPC {
	v := &VPC{}
	cdk.Register(v, scope, id)
	v.env = l2.Env(v)

	l1 := cfnec2.VPCProps{
		EnableDnsHostnames: new(l2.Or(props.EnableDNSHostnames, true)),
		EnableDnsSupport:   new(l2.Or(props.EnableDNSSupport, true)),
		InstanceTenancy: l2.OneOf(v, "DefaultInstanceTenancy", cmp.Or(props.DefaultInstanceTenancy, DefaultInstanceTenancyDefault),
			DefaultInstanceTenancyDefault, DefaultInstanceTenancyDedicated),
	}
	if l2.Or(props.EnableDNSHostnames, false) && !*l1.EnableDnsSupport {
		l2.Fail(v, "EnableDNSHostnames needs EnableDNSSupport", "Turn both on, or both off.")
	}
	props.IPAddresses.configure(&l1)
	v.l1 = cfnec2.NewVPC(v, "Resource", l1)
	v.id, v.cidrBlock = v.l1.Ref(), v.l1.AttrCidrBlock()
	cdk.TagsOf(v).Add("Name", cmp.Or(props.VPCName, v.Node().Path()))

	l2.OneOf(v, "IPProtocol", props.IPProtocol, IPProtocolIPv4Only, IPProtocolDualStack)
	if props.IPProtocol == IPProtocolDualStack {
		v.ipv6Range = cfnec2.NewVPCCidrBlock(v, "ipv6cidr", cfnec2.VPCCidrBlockProps{VpcId: v.id, AmazonProvidedIpv6CidrBlock: new(true)})
	} else if props.IPv6Addresses.amazonProvided {
		l2.Fail(v, "IPv6Addresses needs a dual-stack VPC", "Set IPProtocol to IPProtocolDualStack, or leave it out.")
	}

	v.chooseZones(props)
	groups := subnetGroupsOf(props)
	v.addSubnets(groups, props)
	v.connectToInternet(groups, props)
	v.connectToVPN(props)
	for _, id := range slices.Sorted(maps.Keys(props.GatewayEndpoints)) {
		v.AddGatewayEndpoint(id, props.GatewayEndpoints[id])
	}
	for _, id := range slices.Sorted(maps.Keys(props.FlowLogs)) {
		v.AddFlowLog(id, props.FlowLogs[id])
	}
	if l2.Or(props.RestrictDefaultSecurityGroup, cdk.FeatureEnabled(v, "@aws-cdk/aws-ec2:restrictDefaultSecurityGroup")) {
		v.restrictDefaultSecurityGroup()
	}
	return v
}

func (v *VPC) chooseZones(props VPCProps) {
	l2.NotBoth(v, "AvailabilityZones", len(props.AvailabilityZones) > 0, "MaxAZs", props.MaxAZs != 0)
	available := cdk.StackOf(v).AvailabilityZones()
	if len(props.AvailabilityZones) == 0 {
		count := cmp.Or(props.MaxAZs, 3)
		if count < 1 {
			l2.Fail(v, fmt.Sprintf("MaxAZs is %d", count), "Give at least 1, as a plain number.")
			count = 1
		}
		v.zones = slices.Clone(available[:min(count, len(available))])
		return
	}
	v.zones = slices.Clone(props.AvailabilityZones)
	if slices.ContainsFunc(available, func(zone string) bool { return cdk.IsUnresolved(zone) || isPlaceholderZone(zone) }) {
		return
	}
	for _, zone := range v.zones {
		if !cdk.IsUnresolved(zone) && !slices.Contains(available, zone) {
			l2.Fail(v, fmt.Sprintf("AvailabilityZones names %q, which the stack does not have", zone), "Choose from "+strings.Join(available, ", ")+".")
		}
	}
}

// isPlaceholderZone reports whether a zone stands in for one that is yet to be looked up.
func isPlaceholderZone(zone string) bool { return strings.HasPrefix(zone, "dummy1") }

func (v *VPC) connectToInternet(groups []SubnetConfiguration, props VPCProps) {
	has := func(kind SubnetType) bool {
		return slices.ContainsFunc(groups, func(g SubnetConfiguration) bool { return g.SubnetType == kind && !g.Reserved })
	}
	hasPublic, hasPrivate := has(SubnetTypePublic), has(SubnetTypePrivateWithEgress)
	natCount := l2.Or(props.NATGateways, 0)
	if props.NATGateways == nil && hasPrivate {
		natCount = len(v.zones)
	}
	_, regional := props.NATGatewayProvider.(*RegionalNATGatewayProvider)
	switch {
	case natCount < 0:
		l2.Fail(v, fmt.Sprintf("NATGateways is %d", natCount), "Give 0 or more, as a plain number.")
	case regional && l2.Or(props.NATGateways, 1) == 0:
		l2.Fail(v, "NATGateways is 0, and NATGatewayProvider is a regional gateway", "Leave one of them out.")
	case natCount > 0 && !hasPublic && !regional && !v.broken:
		l2.Fail(v, "there is no public subnet to hold the NAT gateways", "Add a group of SubnetTypePublic, or set NATGateways to new(0).")
	}

	if (hasPublic || hasPrivate) && l2.Or(props.CreateInternetGateway, true) {
		v.addInternetGateway()
		if natCount > 0 && !v.broken {
			v.addNAT(natCount, props)
		}
	}
	onlyIfPrivate := cdk.FeatureEnabled(v, "@aws-cdk/aws-ec2:requirePrivateSubnetsForEgressOnlyInternetGateway")
	if v.ipv6Range != nil && (len(v.PrivateSubnets()) > 0 || !onlyIfPrivate) {
		gateway := cfnec2.NewEgressOnlyInternetGateway(v, "EIGW6", cfnec2.EgressOnlyInternetGatewayProps{VpcId: v.id})
		for _, subnet := range v.PrivateSubnets() {
			subnet.AddIPv6DefaultEgressOnlyInternetRoute(gateway.Ref())
		}
	}
}

func (v *VPC) addInternetGateway() {
	gateway := cfnec2.NewInternetGateway(v, "IGW", cfnec2.InternetGatewayProps{})
	v.internetGatewayID = gateway.Ref()
	attachment := cfnec2.NewVPCGatewayAttachment(v, "VPCGW", cfnec2.VPCGatewayAttachmentProps{InternetGatewayId: gateway.Ref(), VpcId: v.id})
	v.connectivity.Add(gateway)
	for _, subnet := range v.PublicSubnets() {
		subnet.AddDefaultInternetRoute(gateway.Ref(), attachment)
		if v.ipv6Range != nil {
			subnet.AddIPv6DefaultInternetRoute(gateway.Ref(), attachment)
		}
	}
}

func (v *VPC) addNAT(count int, props VPCProps) {
	hosts := v.PublicSubnets()
	if !props.NATGatewaySubnets.IsZero() {
		hosts = v.SelectSubnets(props.NATGatewaySubnets).Subnets
	}
	if slices.ContainsFunc(hosts, func(s *Subnet) bool { return s.kind != SubnetTypePublic }) {
		l2.Fail(v, "NATGatewaySubnets selects a subnet that is not public", "Select a group of SubnetTypePublic.")
		return
	}
	provider := props.NATGatewayProvider
	if l2.IsNil(provider) {
		provider = NATProviderGateway(NATGatewayProps{})
	}
	if _, regional := provider.(*RegionalNATGatewayProvider); regional || len(hosts) > 0 {
		provider.ConfigureNAT(ConfigureNATOptions{VPC: v, NATSubnets: hosts[:min(count, len(hosts))], PrivateSubnets: v.PrivateSubnets()})
	}
}

// L1 returns the CloudFormation resource, or nil if the VPC is imported.
func (v *VPC) L1() *cfnec2.VPC { return v.l1 }

// ID returns the VPC's ID.
func (v *VPC) ID() string { return v.id }

// ARN returns the VPC's ARN. As in the CDK, it names the stack's region, even for a VPC imported from another.
func (v *VPC) ARN() string {
	return cdk.StackOf(v).FormatARN(cdk.ARN{Service: "ec2", Account: v.env.Account, Resource: "vpc", ResourceName: v.id})
}

// Env returns the VPC's account and region.
func (v *VPC) Env() cdk.Environment { return v.env }

// CIDRBlock returns the IPv4 range. It is a mistake to ask a VPC that was imported without one.
func (v *VPC) CIDRBlock() string {
	if v.cidrBlock == "" {
		l2.Fail(v, "the VPC's range is needed, and it was imported without one", "Set VPCCIDRBlock in its attributes.")
		return DefaultCIDRRange
	}
	return v.cidrBlock
}

// AvailabilityZones returns the zones that the VPC spans, without reserved ones.
func (v *VPC) AvailabilityZones() []string { return slices.Clone(v.zones) }

// PublicSubnets returns the subnets of [SubnetTypePublic].
func (v *VPC) PublicSubnets() []*Subnet { return v.subnetsOfType(SubnetTypePublic) }

// PrivateSubnets returns the subnets of [SubnetTypePrivateWithEgress].
func (v *VPC) PrivateSubnets() []*Subnet { return v.subnetsOfType(SubnetTypePrivateWithEgress) }

// IsolatedSubnets returns the subnets of [SubnetTypePrivateIsolated].
func (v *VPC) IsolatedSubnets() []*Subnet { return v.subnetsOfType(SubnetTypePrivateIsolated) }

func (v *VPC) subnetsOfType(kind SubnetType) []*Subnet {
	return subnetsWhere(v.subnets, func(s *Subnet) bool { return s.kind == kind })
}

// InternetGatewayID returns the ID of the internet gateway, or "" if there is none or the VPC is imported.
func (v *VPC) InternetGatewayID() string { return v.internetGatewayID }

// VPNGatewayID returns the ID of the VPN gateway, or "" if there is none.
func (v *VPC) VPNGatewayID() string { return v.vpnGatewayID }

// InternetConnectivityEstablished returns what to wait for until the internet gateway exists.
func (v *VPC) InternetConnectivityEstablished() *cdk.DependencyGroup { return &v.connectivity }

// DNSHostnamesEnabled reports whether instances get public host names. It is false for an imported VPC.
func (v *VPC) DNSHostnamesEnabled() bool {
	return v.l1 != nil && l2.Or(v.l1.Props.EnableDnsHostnames, false)
}

// DNSSupportEnabled reports whether Amazon's resolver is on. It is false for an imported VPC.
func (v *VPC) DNSSupportEnabled() bool {
	return v.l1 != nil && l2.Or(v.l1.Props.EnableDnsSupport, true)
}

// DefaultNetworkACL returns the ID of the default network ACL. The VPC must not be imported.
func (v *VPC) DefaultNetworkACL() string {
	return ownedAttribute(v, v.l1, "DefaultNetworkACL", (*cfnec2.VPC).AttrDefaultNetworkAcl)
}

// DefaultSecurityGroup returns the ID of the default security group. The VPC must not be imported.
func (v *VPC) DefaultSecurityGroup() string {
	return ownedAttribute(v, v.l1, "DefaultSecurityGroup", (*cfnec2.VPC).AttrDefaultSecurityGroup)
}

// CIDRBlockAssociations returns a list token for the association IDs of the IPv4 ranges. The VPC must not be imported.
func (v *VPC) CIDRBlockAssociations() []string {
	return ownedAttribute(v, v.l1, "CIDRBlockAssociations", (*cfnec2.VPC).AttrCidrBlockAssociations)
}

// IPv6CIDRBlocks returns a list token for the IPv6 ranges. The VPC must not be imported.
func (v *VPC) IPv6CIDRBlocks() []string {
	return ownedAttribute(v, v.l1, "IPv6CIDRBlocks", (*cfnec2.VPC).AttrIpv6CidrBlocks)
}

// ApplyRemovalPolicy says what becomes of the VPC itself, not its subnets, when it leaves its stack.
func (v *VPC) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(v, v.l1, policy) }

// ownedAttribute reads what only CloudFormation knows of a resource.
func ownedAttribute[R, T any](scope cdk.Scope, l1 *R, method string, read func(*R) T) (value T) {
	if l1 == nil {
		l2.Fail(scope, method+" is not known for an imported resource", "Give the value itself where it is needed.")
		return value
	}
	return read(l1)
}
