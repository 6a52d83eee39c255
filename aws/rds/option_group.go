package rds

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// OptionGroupProps configures an [OptionGroup].
type OptionGroupProps struct {
	// Engine is required, and must have a version.
	Engine InstanceEngine
	// Configurations are the features to turn on.
	Configurations []OptionConfiguration
	// OptionGroupName is chosen by CloudFormation if empty.
	OptionGroupName string
	// Description names the engine if empty.
	Description string
}

// OptionConfiguration turns on one feature of an engine.
type OptionConfiguration struct {
	// Name is required.
	Name string
	// Version is the default one if empty.
	Version string
	// Settings are written in order.
	Settings []OptionSetting
	// Port is where the feature listens, if it does. It needs VPC.
	Port int
	VPC  *ec2.VPC
	// SecurityGroups guard the port. If empty, one is made.
	SecurityGroups []*ec2.SecurityGroup
}

// OptionSetting is one setting of an option.
type OptionSetting struct{ Name, Value string }

// OptionGroup is a set of an engine's optional features.
type OptionGroup struct {
	cdk.Construct
	l1          *cfnrds.OptionGroup
	name        string
	connections map[string]*ec2.Connections
}

// NewOptionGroup adds a group.
func NewOptionGroup(scope cdk.Scope, id string, props OptionGroupProps) *OptionGroup {
	g, e := &OptionGroup{connections: map[string]*ec2.Connections{}}, props.Engine
	cdk.Register(g, scope, id)
	if l2.Required(g, "Engine", e.name) {
		hasVersion(g, e.engine, "an option group")
	}
	g.l1 = cfnrds.NewOptionGroup(g, "Resource", cfnrds.OptionGroupProps{
		EngineName: e.name, MajorEngineVersion: e.major, OptionGroupName: props.OptionGroupName,
		OptionGroupDescription: cmp.Or(props.Description, "Option group for "+e.name+" "+e.major),
		OptionConfigurations:   []cfnrds.OptionGroup_OptionConfiguration{},
	})
	g.name = cmp.Or(props.OptionGroupName, g.l1.Ref())
	for _, c := range props.Configurations {
		g.AddConfiguration(c)
	}
	return g
}

// OptionGroupFromName imports a group.
func OptionGroupFromName(scope cdk.Scope, id, name string) *OptionGroup {
	g := &OptionGroup{name: name}
	cdk.Register(g, scope, id)
	l2.Required(g, "the name", name)
	return g
}

// AddConfiguration turns on a feature. It returns false, and does nothing, if the group is imported.
func (g *OptionGroup) AddConfiguration(c OptionConfiguration) bool {
	if g.l1 == nil {
		return false
	}
	l2.Required(g, "the option's Name", c.Name)
	option := cfnrds.OptionGroup_OptionConfiguration{
		OptionName: c.Name, OptionVersion: c.Version, Port: l2.Optional(c.Port),
		OptionSettings: l2.Map(c.Settings, func(s OptionSetting) cfnrds.OptionGroup_OptionSetting {
			return cfnrds.OptionGroup_OptionSetting{Name: s.Name, Value: s.Value}
		}),
	}
	if c.Port != 0 && l2.Required(g, "the VPC of an option with a Port", c.VPC) {
		groups := securityGroupsOr(g, "SecurityGroup"+c.Name, c.SecurityGroups, c.VPC, "Security group for "+c.Name+" option")
		g.connections[c.Name] = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups, DefaultPort: ec2.PortTCP(c.Port)})
		option.VpcSecurityGroupMemberships = l2.Map(groups, (*ec2.SecurityGroup).ID)
	} else if c.Port == 0 && len(c.SecurityGroups) > 0 {
		l2.Fail(g, "the option "+c.Name+" has SecurityGroups but no Port", "Set both or neither.")
	}
	g.l1.Props.OptionConfigurations = append(g.l1.Props.OptionConfigurations, option)
	return true
}

// OptionConnections opens the port of the named option to others.
func (g *OptionGroup) OptionConnections(name string) *ec2.Connections {
	if c, ok := g.connections[name]; ok {
		return c
	}
	l2.Fail(g, "the group has no option "+name+" with a Port", "Add it first.")
	return ec2.NewConnections(ec2.ConnectionsProps{DefaultPort: ec2.PortAllTCP()})
}

// Name returns the group's name.
func (g *OptionGroup) Name() string { return g.name }

// L1 returns the CloudFormation resource, or nil for an imported group.
func (g *OptionGroup) L1() *cfnrds.OptionGroup { return g.l1 }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *OptionGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(g, g.l1, policy)
}
