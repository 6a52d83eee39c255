package ec2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// PlacementGroupStrategy says how instances are laid over hardware.
type PlacementGroupStrategy string

// The strategies.
const (
	PlacementGroupStrategyCluster   PlacementGroupStrategy = "cluster"   // close together
	PlacementGroupStrategyPartition PlacementGroupStrategy = "partition" // in sets that share no rack
	PlacementGroupStrategySpread    PlacementGroupStrategy = "spread"    // each apart
)

// PlacementGroupSpreadLevel is what the instances of a spread group do not share.
type PlacementGroupSpreadLevel string

// The levels.
const (
	PlacementGroupSpreadLevelHost PlacementGroupSpreadLevel = "host" // on Outposts only
	PlacementGroupSpreadLevelRack PlacementGroupSpreadLevel = "rack"
)

// PlacementGroupProps configures [NewPlacementGroup]. CloudFormation chooses the group's name.
type PlacementGroupProps struct {
	// Strategy follows from Partitions or SpreadLevel if empty. With neither, it is a cluster.
	Strategy PlacementGroupStrategy
	// Partitions is from 1 to 7.
	Partitions int
	// SpreadLevel is the rack if empty.
	SpreadLevel PlacementGroupSpreadLevel
}

// PlacementGroup keeps instances together or apart. It is of this app or imported.
type PlacementGroup struct {
	cdk.Construct
	// l1 is nil if the group is imported.
	l1    *cfnec2.PlacementGroup
	name  string
	props PlacementGroupProps
}

// NewPlacementGroup adds a placement group.
func NewPlacementGroup(scope cdk.Scope, id string, props PlacementGroupProps) *PlacementGroup {
	g := &PlacementGroup{props: props}
	cdk.Register(g, scope, id)
	if props.Partitions != 0 {
		l2.Between(g, "Partitions", props.Partitions, 1, 7)
		g.implyStrategy("Partitions", PlacementGroupStrategyPartition)
	}
	if props.SpreadLevel != "" {
		g.implyStrategy("SpreadLevel", PlacementGroupStrategySpread)
	}
	g.l1 = cfnec2.NewPlacementGroup(g, "Resource", cfnec2.PlacementGroupProps{
		Strategy:       l2.OneOf(g, "Strategy", g.props.Strategy, PlacementGroupStrategyCluster, PlacementGroupStrategyPartition, PlacementGroupStrategySpread),
		SpreadLevel:    l2.OneOf(g, "SpreadLevel", props.SpreadLevel, PlacementGroupSpreadLevelHost, PlacementGroupSpreadLevelRack),
		PartitionCount: l2.Optional(props.Partitions),
	})
	g.name = g.l1.AttrGroupName()
	return g
}

func (g *PlacementGroup) implyStrategy(prop string, strategy PlacementGroupStrategy) {
	if g.props.Strategy = cmp.Or(g.props.Strategy, strategy); g.props.Strategy != strategy {
		l2.Fail(g, prop+" cannot go with the strategy "+string(g.props.Strategy), "Leave it out, or use the strategy "+string(strategy)+".")
	}
}

// PlacementGroupFromName imports a placement group.
func PlacementGroupFromName(scope cdk.Scope, id, name string) *PlacementGroup {
	g := &PlacementGroup{name: name}
	cdk.Register(g, scope, id)
	l2.Required(g, "the name", name)
	return g
}

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *PlacementGroup) L1() *cfnec2.PlacementGroup { return g.l1 }

// Name returns the group's name.
func (g *PlacementGroup) Name() string { return g.name }

// Strategy returns the strategy, or "" if it is left to EC2 or not known.
func (g *PlacementGroup) Strategy() PlacementGroupStrategy { return g.props.Strategy }

// Partitions returns the prop of that name.
func (g *PlacementGroup) Partitions() int { return g.props.Partitions }

// SpreadLevel returns the prop of that name.
func (g *PlacementGroup) SpreadLevel() PlacementGroupSpreadLevel { return g.props.SpreadLevel }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *PlacementGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(g, g.l1, policy)
}
