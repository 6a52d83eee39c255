package rds

import (
	"cmp"
	"maps"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// ParameterGroupProps configures a [ParameterGroup].
type ParameterGroupProps struct {
	// Engine is required, and must have a version.
	Engine Engine
	// Parameters are the settings that differ from the engine's defaults.
	Parameters map[string]string
	// Name is chosen by CloudFormation if empty.
	Name string
	// Description names the engine if empty.
	Description string
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// ParameterGroup holds settings of an engine. It reaches the template when an instance or a
// cluster uses it, as the kind of resource that each needs.
type ParameterGroup struct {
	cdk.Construct
	props    ParameterGroupProps
	family   string
	imported bool
	instance *cfnrds.DBParameterGroup
	cluster  *cfnrds.DBClusterParameterGroup
}

// NewParameterGroup adds a group.
func NewParameterGroup(scope cdk.Scope, id string, props ParameterGroupProps) *ParameterGroup {
	g := &ParameterGroup{props: props, family: "unknown"}
	cdk.Register(g, scope, id)
	g.props.Parameters = map[string]string{}
	maps.Copy(g.props.Parameters, props.Parameters)
	if l2.Required(g, "Engine", props.Engine) && hasVersion(g, props.Engine.facts(), "a parameter group") {
		g.family = props.Engine.facts().family
	}
	return g
}

func hasVersion(scope cdk.Scope, e engine, user string) bool {
	if e.family == "" && e.name != "" {
		l2.Fail(scope, "the engine "+e.name+" has no version, which "+user+" needs", "Set Version in the engine's props.")
	}
	return e.family != ""
}

// ParameterGroupForInstance adds a group for instances, which is deployed even if none uses it.
func ParameterGroupForInstance(scope cdk.Scope, id string, props ParameterGroupProps) *ParameterGroup {
	g := NewParameterGroup(scope, id, props)
	g.BindToInstance()
	return g
}

// ParameterGroupForCluster adds a group for clusters, which is deployed even if none uses it.
func ParameterGroupForCluster(scope cdk.Scope, id string, props ParameterGroupProps) *ParameterGroup {
	g := NewParameterGroup(scope, id, props)
	g.BindToCluster()
	return g
}

// ParameterGroupFromName imports a group.
func ParameterGroupFromName(scope cdk.Scope, id, name string) *ParameterGroup {
	g := &ParameterGroup{props: ParameterGroupProps{Name: name}, imported: true}
	cdk.Register(g, scope, id)
	l2.Required(g, "the name", name)
	return g
}

// AddParameter sets a parameter. It returns false, and does nothing, if the group is imported.
func (g *ParameterGroup) AddParameter(key, value string) bool {
	if !g.imported {
		g.props.Parameters[key] = value
	}
	return !g.imported
}

// BindToInstance returns the name by which an instance uses the group.
func (g *ParameterGroup) BindToInstance() string {
	if g.imported {
		return g.props.Name
	}
	if g.instance == nil {
		g.instance = cfnrds.NewDBParameterGroup(g, g.freeID("InstanceParameterGroup"), cfnrds.DBParameterGroupProps{
			DBParameterGroupName: g.props.Name, Family: g.family, Parameters: g.parameters(),
			Description: cmp.Or(g.props.Description, "Parameter group for "+g.family),
		})
		g.ApplyRemovalPolicy(g.props.RemovalPolicy)
	}
	return g.instance.Ref()
}

// BindToCluster returns the name by which a cluster uses the group.
func (g *ParameterGroup) BindToCluster() string {
	if g.imported {
		return g.props.Name
	}
	if g.cluster == nil {
		g.cluster = cfnrds.NewDBClusterParameterGroup(g, g.freeID("ClusterParameterGroup"), cfnrds.DBClusterParameterGroupProps{
			DBClusterParameterGroupName: g.props.Name, Family: g.family, Parameters: g.parameters(),
			Description: cmp.Or(g.props.Description, "Cluster parameter group for "+g.family),
		})
		g.ApplyRemovalPolicy(g.props.RemovalPolicy)
	}
	return g.cluster.Ref()
}

func (g *ParameterGroup) parameters() string {
	return cdk.Lazy(g, func() any { return g.props.Parameters })
}

func (g *ParameterGroup) freeID(second string) string {
	if g.instance == nil && g.cluster == nil {
		return "Resource"
	}
	return second
}

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *ParameterGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	if g.props.RemovalPolicy = policy; policy == "" {
		return
	}
	if g.instance != nil || g.imported {
		l2.ApplyRemovalPolicy(g, g.instance, policy)
	}
	if g.cluster != nil {
		g.cluster.ApplyRemovalPolicy(policy)
	}
}

// parameterGroupOf returns the group that a pair of props asks for, or nil.
func parameterGroupOf(scope cdk.Scope, id string, e engine, group *ParameterGroup, parameters map[string]string) *ParameterGroup {
	if parameters == nil || e.name == "" || !l2.NotBoth(scope, "ParameterGroup", group != nil, "Parameters", true) {
		return group
	}
	return NewParameterGroup(scope, id, ParameterGroupProps{Engine: e, Parameters: parameters})
}
