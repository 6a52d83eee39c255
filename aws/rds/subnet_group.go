package rds

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// SubnetGroupProps configures a [SubnetGroup].
type SubnetGroupProps struct {
	// Description and VPC are required.
	Description string
	VPC         *ec2.VPC
	// VPCSubnets are the private ones with egress if zero.
	VPCSubnets ec2.SubnetSelection
	// SubnetGroupName is stored in lower case. If empty, CloudFormation chooses one.
	SubnetGroupName string
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// SubnetGroup lists the subnets in which RDS may place a database.
type SubnetGroup struct {
	cdk.Construct
	l1   *cfnrds.DBSubnetGroup
	name string
}

// NewSubnetGroup adds a group.
func NewSubnetGroup(scope cdk.Scope, id string, props SubnetGroupProps) *SubnetGroup {
	g := &SubnetGroup{}
	cdk.Register(g, scope, id)
	l2.Required(g, "Description", props.Description)
	g.l1 = cfnrds.NewDBSubnetGroup(g, "Default", cfnrds.DBSubnetGroupProps{DBSubnetGroupDescription: props.Description, DBSubnetGroupName: lowerCase(props.SubnetGroupName)})
	if props.VPCSubnets.IsZero() {
		props.VPCSubnets.SubnetType = ec2.SubnetTypePrivateWithEgress
	}
	if l2.Required(g, "VPC", props.VPC) {
		g.l1.Props.SubnetIds = props.VPC.SelectSubnets(props.VPCSubnets).SubnetIDs
	}
	if props.RemovalPolicy != "" {
		g.l1.ApplyRemovalPolicy(props.RemovalPolicy)
	}
	g.name = g.l1.Ref()
	return g
}

// SubnetGroupFromName imports a group.
func SubnetGroupFromName(scope cdk.Scope, id, name string) *SubnetGroup {
	g := &SubnetGroup{name: name}
	cdk.Register(g, scope, id)
	l2.Required(g, "the name", name)
	return g
}

// Name returns the group's name.
func (g *SubnetGroup) Name() string { return g.name }

// L1 returns the CloudFormation resource, or nil for an imported group.
func (g *SubnetGroup) L1() *cfnrds.DBSubnetGroup { return g.l1 }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *SubnetGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(g, g.l1, policy)
}
