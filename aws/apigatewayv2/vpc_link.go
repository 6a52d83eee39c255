package apigatewayv2

import (
	"cmp"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// VPCLinkProps configures a [VPCLink].
type VPCLinkProps struct {
	// VPC is required.
	VPC *ec2.VPC
	// Subnets is by default the private subnets.
	Subnets ec2.SubnetSelection
	// SecurityGroups guard the link's network interfaces. By default there are none.
	SecurityGroups []*ec2.SecurityGroup
	// VPCLinkName is made from the construct's path if empty.
	VPCLinkName string
}

// VPCLink lets HTTP APIs reach into a VPC. It is of this app or imported.
type VPCLink struct {
	cdk.Construct
	// l1 is nil if the link is imported.
	l1  *cfnapigatewayv2.VpcLink
	id  string
	vpc *ec2.VPC
}

// NewVPCLink adds a link.
func NewVPCLink(scope cdk.Scope, id string, props VPCLinkProps) *VPCLink {
	l := &VPCLink{vpc: props.VPC}
	cdk.Register(l, scope, id)
	l.l1 = cfnapigatewayv2.NewVpcLink(l, "Resource", cfnapigatewayv2.VpcLinkProps{Name: cmp.Or(props.VPCLinkName, cdk.UniqueID(l)), SecurityGroupIds: []string{}})
	l.id = l.l1.Ref()
	if props.Subnets.IsZero() {
		props.Subnets.SubnetType = ec2.SubnetTypePrivateWithEgress
	}
	if l2.Required(l, "VPC", props.VPC) {
		l.AddSubnets(props.VPC.SelectSubnets(props.Subnets).Subnets...)
	}
	l.AddSecurityGroups(props.SecurityGroups...)
	return l
}

// VPCLinkAttributes describes a link that exists. Both fields are required.
type VPCLinkAttributes struct {
	VPCLinkID string
	VPC       *ec2.VPC
}

// VPCLinkFromAttributes imports a link.
func VPCLinkFromAttributes(scope cdk.Scope, id string, attrs VPCLinkAttributes) *VPCLink {
	l := &VPCLink{id: attrs.VPCLinkID, vpc: attrs.VPC}
	cdk.Register(l, scope, id)
	l2.Required(l, "VPCLinkID", attrs.VPCLinkID)
	l2.Required(l, "VPC", attrs.VPC)
	return l
}

// L1 returns the CloudFormation resource, or nil if the link is imported.
func (l *VPCLink) L1() *cfnapigatewayv2.VpcLink { return l.l1 }

// ID returns the link's ID.
func (l *VPCLink) ID() string { return l.id }

// VPC returns the VPC that the link leads into.
func (l *VPCLink) VPC() *ec2.VPC { return l.vpc }

// AddSubnets gives the link a network interface in more subnets.
func (l *VPCLink) AddSubnets(subnets ...*ec2.Subnet) {
	if l2.Owned(l, l.l1, "AddSubnets") {
		l.l1.Props.SubnetIds = append(l.l1.Props.SubnetIds, l2.MapRequired(l, "Subnets", subnets, (*ec2.Subnet).ID)...)
	}
}

// AddSecurityGroups gives the link more security groups.
func (l *VPCLink) AddSecurityGroups(groups ...*ec2.SecurityGroup) {
	if l2.Owned(l, l.l1, "AddSecurityGroups") {
		l.l1.Props.SecurityGroupIds = append(l.l1.Props.SecurityGroupIds, l2.MapRequired(l, "SecurityGroups", groups, (*ec2.SecurityGroup).ID)...)
	}
}

// ApplyRemovalPolicy says what becomes of the link when it leaves its stack.
func (l *VPCLink) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(l, l.l1, policy)
}

// AddVPCLink returns the API's link into a VPC. Only the first call for a VPC makes one, from its props.
func (a *HTTPAPI) AddVPCLink(props VPCLinkProps) *VPCLink {
	for _, link := range a.vpcLinks {
		if link.vpc == props.VPC || link.vpc != nil && props.VPC != nil && link.vpc.ID() == props.VPC.ID() {
			return link
		}
	}
	link := NewVPCLink(a, fmt.Sprintf("VpcLink-%d", len(a.vpcLinks)+1), props)
	a.vpcLinks = append(a.vpcLinks, link)
	return link
}
