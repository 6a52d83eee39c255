package ec2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// NetworkACLProps configures a [NetworkACL].
type NetworkACLProps struct {
	// VPC is required.
	VPC *VPC
	// NetworkACLName is the Name tag. If empty, it is the construct's path.
	NetworkACLName string
	// SubnetSelection says which subnets it guards. If nil, it guards none yet.
	SubnetSelection *SubnetSelection
}

// NetworkACL is a stateless firewall for whole subnets. It denies what no entry allows.
type NetworkACL struct {
	cdk.Construct
	// l1 and vpc are nil if the ACL is imported.
	l1  *cfnec2.NetworkAcl
	vpc *VPC
	id  string
}

// NewNetworkACL adds a network ACL with no entries.
func NewNetworkACL(scope cdk.Scope, id string, props NetworkACLProps) *NetworkACL {
	a := &NetworkACL{vpc: props.VPC}
	cdk.Register(a, scope, id)
	var l1 cfnec2.NetworkAclProps
	if l2.Required(a, "VPC", props.VPC) {
		l1.VpcId = props.VPC.id
	}
	a.l1 = cfnec2.NewNetworkAcl(a, "Resource", l1)
	a.id = a.l1.Ref()
	cdk.TagsOf(a).Add("Name", cmp.Or(props.NetworkACLName, a.Node().Path()))
	if props.SubnetSelection != nil {
		a.AssociateWithSubnet("DefaultAssociation", *props.SubnetSelection)
	}
	return a
}

// NetworkACLFromID refers to a network ACL that exists. Entries can be added to it.
func NetworkACLFromID(scope cdk.Scope, id, networkACLID string) *NetworkACL {
	a := &NetworkACL{id: networkACLID}
	cdk.Register(a, scope, id)
	l2.Required(a, "networkACLID", networkACLID)
	return a
}

// L1 returns the CloudFormation resource, or nil if the ACL is imported.
func (a *NetworkACL) L1() *cfnec2.NetworkAcl { return a.l1 }

// ID returns the ACL's ID.
func (a *NetworkACL) ID() string { return a.id }

// VPCID returns the ID of the ACL's VPC. The ACL must not be imported.
func (a *NetworkACL) VPCID() string {
	return ownedAttribute(a, a.l1, "VPCID", func(l1 *cfnec2.NetworkAcl) string { return l1.Props.VpcId })
}

// AssociateWithSubnet makes the ACL guard the selected subnets. For an imported ACL, use [Subnet.AssociateNetworkACL].
func (a *NetworkACL) AssociateWithSubnet(id string, selection SubnetSelection) {
	if l2.Owned(a, a.l1, "AssociateWithSubnet") {
		for _, subnet := range a.vpc.SelectSubnets(selection).Subnets {
			subnet.AssociateNetworkACL(id, a)
		}
	}
}

// ApplyRemovalPolicy says what becomes of the ACL when it leaves its stack.
func (a *NetworkACL) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(a, a.l1, policy)
}

// AssociateNetworkACL makes an ACL guard the subnet, in place of the VPC's default one.
func (s *Subnet) AssociateNetworkACL(id string, acl *NetworkACL) {
	if l2.Required(s, "acl", acl) {
		NewSubnetNetworkACLAssociation(acl, id+cdk.UniqueID(s), SubnetNetworkACLAssociationProps{NetworkACL: acl, Subnet: s})
	}
}

// SubnetNetworkACLAssociationProps configures a [SubnetNetworkACLAssociation].
type SubnetNetworkACLAssociationProps struct {
	// NetworkACL is required.
	NetworkACL *NetworkACL
	// Subnet is required.
	Subnet *Subnet
}

// SubnetNetworkACLAssociation makes a network ACL guard a subnet.
type SubnetNetworkACLAssociation struct {
	cdk.Construct
	l1 *cfnec2.SubnetNetworkAclAssociation
}

// NewSubnetNetworkACLAssociation adds an association.
func NewSubnetNetworkACLAssociation(scope cdk.Scope, id string, props SubnetNetworkACLAssociationProps) *SubnetNetworkACLAssociation {
	a := &SubnetNetworkACLAssociation{}
	cdk.Register(a, scope, id)
	var l1 cfnec2.SubnetNetworkAclAssociationProps
	if l2.Required(a, "NetworkACL", props.NetworkACL) {
		l1.NetworkAclId = props.NetworkACL.id
	}
	if l2.Required(a, "Subnet", props.Subnet) {
		l1.SubnetId = props.Subnet.id
	}
	a.l1 = cfnec2.NewSubnetNetworkAclAssociation(a, "Resource", l1)
	return a
}

// L1 returns the CloudFormation resource.
func (a *SubnetNetworkACLAssociation) L1() *cfnec2.SubnetNetworkAclAssociation { return a.l1 }

// ID returns the association's ID.
func (a *SubnetNetworkACLAssociation) ID() string { return a.l1.AttrAssociationId() }
