package ec2

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// SecurityGroupFromLookupByID imports a group, and looks up whether it allows all outbound
// traffic. The answer is kept in cdk.context.json, and the stack must have an account and a region.
func SecurityGroupFromLookupByID(scope cdk.Scope, id, securityGroupID string) *SecurityGroup {
	g := registerSecurityGroup(scope, id)
	if l2.Required(g, "the security group's ID", securityGroupID) {
		g.lookUp(map[string]any{"securityGroupId": securityGroupID})
	}
	return g
}

// SecurityGroupFromLookupByName is [SecurityGroupFromLookupByID] for the group that has a name in a VPC.
func SecurityGroupFromLookupByName(scope cdk.Scope, id, name string, vpc *VPC) *SecurityGroup {
	g := registerSecurityGroup(scope, id)
	if l2.Required(g, "the security group's name", name) && l2.Required(g, "the VPC", vpc) {
		g.lookUp(map[string]any{"securityGroupName": name, "vpcId": vpc.ID()})
	}
	return g
}

func (g *SecurityGroup) lookUp(props map[string]any) {
	type answer struct {
		ID               string `json:"securityGroupId"`
		AllowAllOutbound bool   `json:"allowAllOutbound"`
	}
	placeholder := answer{ID: "sg-12345678", AllowAllOutbound: true}
	found, _ := cdk.LookupContext(g, cdk.ContextQuery{Provider: "security-group", Props: props, DummyValue: placeholder}, placeholder)
	g.id, g.allowAllOutbound = found.ID, found.AllowAllOutbound
}
