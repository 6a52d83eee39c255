package ec2

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// SubnetProps configures a [Subnet].
type SubnetProps struct {
	// VPCID is required.
	VPCID string
	// AvailabilityZone is required.
	AvailabilityZone string
	// CIDRBlock is the IPv4 range. It or IPv4IPAMAllocation is required.
	CIDRBlock string
	// IPv4IPAMAllocation has IP Address Manager choose the range.
	IPv4IPAMAllocation *SubnetIPv4IPAMAllocation
	// IPv6CIDRBlock is the IPv6 range. If empty, there is none.
	IPv6CIDRBlock string
	// MapPublicIPOnLaunch gives instances a public IPv4 address. If nil, they get none.
	MapPublicIPOnLaunch *bool
	// AssignIPv6AddressOnCreation gives network interfaces an IPv6 address. If nil, they get none.
	AssignIPv6AddressOnCreation *bool
}

// SubnetIPv4IPAMAllocation is a subnet's share of an IPAM pool.
type SubnetIPv4IPAMAllocation struct {
	// IPAMPool is required.
	IPAMPool *cfnec2.IPAMPool
	// NetmaskLength is from 16 to 28. It is required.
	NetmaskLength int
}

// Subnet is a range of a VPC in one zone, with its route table. It is of this app or imported.
type Subnet struct {
	cdk.Construct
	// l1 is nil if the subnet is imported.
	l1                                *cfnec2.Subnet
	id, zone, cidrBlock, routeTableID string
	// kind is empty for a subnet that is in no VPC's groups.
	kind         SubnetType
	connectivity cdk.DependencyGroup
}

// NewSubnet adds a subnet with an empty route table. [NewVPC] makes its own subnets,
// and does not select those made here.
func NewSubnet(scope cdk.Scope, id string, props SubnetProps) *Subnet {
	s := &Subnet{zone: props.AvailabilityZone, cidrBlock: props.CIDRBlock}
	cdk.Register(s, scope, id)
	cdk.TagsOf(s).Add("Name", s.Node().Path())
	l2.Required(s, "VPCID", props.VPCID)
	l2.Required(s, "AvailabilityZone", props.AvailabilityZone)
	l1 := cfnec2.SubnetProps{
		VpcId: props.VPCID, AvailabilityZone: props.AvailabilityZone, CidrBlock: props.CIDRBlock, Ipv6CidrBlock: props.IPv6CIDRBlock,
		MapPublicIpOnLaunch: l2.Copy(props.MapPublicIPOnLaunch), AssignIpv6AddressOnCreation: l2.Copy(props.AssignIPv6AddressOnCreation),
	}
	if ipam := props.IPv4IPAMAllocation; ipam == nil {
		l2.Required(s, "CIDRBlock", props.CIDRBlock)
	} else if l2.NotBoth(s, "CIDRBlock", props.CIDRBlock != "", "IPv4IPAMAllocation", true) && l2.Required(s, "IPv4IPAMAllocation.IPAMPool", ipam.IPAMPool) {
		l2.Between(s, "IPv4IPAMAllocation.NetmaskLength", ipam.NetmaskLength, widestMask, narrowestMask)
		l1.Ipv4IpamPoolId, l1.Ipv4NetmaskLength = ipam.IPAMPool.Ref(), new(ipam.NetmaskLength)
	}
	s.l1 = cfnec2.NewSubnet(s, "Subnet", l1)
	s.id, s.cidrBlock = s.l1.Ref(), cmp.Or(s.cidrBlock, s.l1.AttrCidrBlock())
	s.routeTableID = cfnec2.NewRouteTable(s, "RouteTable", cfnec2.RouteTableProps{VpcId: props.VPCID}).Ref()
	s.connectivity.Add(cfnec2.NewSubnetRouteTableAssociation(s, "RouteTableAssociation",
		cfnec2.SubnetRouteTableAssociationProps{SubnetId: s.id, RouteTableId: s.routeTableID}))
	return s
}

// PublicSubnetProps configures [NewPublicSubnet].
type PublicSubnetProps = SubnetProps

// NewPublicSubnet is [NewSubnet]: only its routes make a subnet public. See [Subnet.AddDefaultInternetRoute].
func NewPublicSubnet(scope cdk.Scope, id string, props PublicSubnetProps) *Subnet {
	return NewSubnet(scope, id, props)
}

// PrivateSubnetProps configures [NewPrivateSubnet].
type PrivateSubnetProps = SubnetProps

// NewPrivateSubnet is [NewSubnet]: only its routes give a subnet a way out. See [Subnet.AddDefaultNATRoute].
func NewPrivateSubnet(scope cdk.Scope, id string, props PrivateSubnetProps) *Subnet {
	return NewSubnet(scope, id, props)
}

// SubnetAttributes describes a subnet that exists. It is a mistake to use a subnet for
// something that needs an attribute which was left out.
type SubnetAttributes struct {
	// SubnetID is required.
	SubnetID string
	// AvailabilityZone is needed to select by zone, and to place an instance.
	AvailabilityZone string
	// IPv4CIDRBlock is needed to select by address.
	IPv4CIDRBlock string
	// RouteTableID is needed for gateway endpoints and VPN routes.
	RouteTableID string
}

// SubnetFromAttributes refers to a subnet that exists.
func SubnetFromAttributes(scope cdk.Scope, id string, attrs SubnetAttributes) *Subnet {
	s := &Subnet{id: attrs.SubnetID, zone: attrs.AvailabilityZone, cidrBlock: attrs.IPv4CIDRBlock, routeTableID: attrs.RouteTableID}
	cdk.Register(s, scope, id)
	l2.Required(s, "SubnetID", attrs.SubnetID)
	return s
}

// SubnetFromID refers to a subnet that exists, of which only the ID is known.
func SubnetFromID(scope cdk.Scope, id, subnetID string) *Subnet {
	return SubnetFromAttributes(scope, id, SubnetAttributes{SubnetID: subnetID})
}

// L1 returns the CloudFormation resource, or nil if the subnet is imported.
func (s *Subnet) L1() *cfnec2.Subnet { return s.l1 }

// ID returns the subnet's ID.
func (s *Subnet) ID() string { return s.id }

// AvailabilityZone returns the subnet's zone.
func (s *Subnet) AvailabilityZone() string { return s.known("availability zone", s.zone, "unknown") }

// IPv4CIDRBlock returns the subnet's IPv4 range.
func (s *Subnet) IPv4CIDRBlock() string { return s.known("IPv4 range", s.cidrBlock, DefaultCIDRRange) }

// RouteTableID returns the ID of the subnet's route table.
func (s *Subnet) RouteTableID() string { return s.known("route table", s.routeTableID, "unknown") }

func (s *Subnet) known(what, value, standIn string) string {
	if value == "" && s.l1 == nil {
		l2.Fail(s, "the subnet's "+what+" is needed, and it was imported without one", "Add it to the attributes of the subnet or its VPC.")
	}
	return cmp.Or(value, standIn)
}

// groupName is the construct ID without the "Subnet1" that a VPC puts at its end.
func (s *Subnet) groupName() string {
	id := s.Node().ID()
	if name, ok := strings.CutSuffix(strings.TrimRight(id, "0123456789"), "Subnet"); ok {
		return name
	}
	return id
}

// InternetConnectivityEstablished returns what to wait for until the subnet's routes to the internet work.
func (s *Subnet) InternetConnectivityEstablished() *cdk.DependencyGroup { return &s.connectivity }

// VPCID returns the ID of the subnet's VPC. The subnet must not be imported.
func (s *Subnet) VPCID() string { return ownedAttribute(s, s.l1, "VPCID", (*cfnec2.Subnet).AttrVpcId) }

// IPv6CIDRBlocks returns a list token for the IPv6 ranges. The subnet must not be imported.
func (s *Subnet) IPv6CIDRBlocks() []string {
	return ownedAttribute(s, s.l1, "IPv6CIDRBlocks", (*cfnec2.Subnet).AttrIpv6CidrBlocks)
}

// OutpostARN returns the ARN of the subnet's Outpost. The subnet must not be imported.
func (s *Subnet) OutpostARN() string {
	return ownedAttribute(s, s.l1, "OutpostARN", (*cfnec2.Subnet).AttrOutpostArn)
}

// NetworkACLAssociationID returns the ID of the link to the network ACL. The subnet must not be imported.
func (s *Subnet) NetworkACLAssociationID() string {
	return ownedAttribute(s, s.l1, "NetworkACLAssociationID", (*cfnec2.Subnet).AttrNetworkAclAssociationId)
}

// ApplyRemovalPolicy says what becomes of the subnet when it leaves its stack.
func (s *Subnet) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(s, s.l1, policy) }
