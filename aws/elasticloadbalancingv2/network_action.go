package elasticloadbalancingv2

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// NetworkListenerAction says which target groups a network listener forwards to.
type NetworkListenerAction struct {
	groups   []NetworkWeightedTargetGroup
	options  ForwardOptions
	weighted bool
}

// NetworkForwardOptions configures a network listener's action.
type NetworkForwardOptions = ForwardOptions

// NetworkWeightedTargetGroup is a target group and its share of the flows.
type NetworkWeightedTargetGroup struct {
	// TargetGroup is required.
	TargetGroup *NetworkTargetGroup
	// Weight is from 0 to 999, and 1 if nil.
	Weight *int
}

// NetworkListenerActionForward sends flows to target groups.
func NetworkListenerActionForward(groups ...*NetworkTargetGroup) *NetworkListenerAction {
	return NetworkListenerActionForwardWith(groups, NetworkForwardOptions{})
}

// NetworkListenerActionForwardWith is [NetworkListenerActionForward] with options.
func NetworkListenerActionForwardWith(groups []*NetworkTargetGroup, options NetworkForwardOptions) *NetworkListenerAction {
	return &NetworkListenerAction{options: options, groups: l2.Map(groups, func(g *NetworkTargetGroup) NetworkWeightedTargetGroup {
		return NetworkWeightedTargetGroup{TargetGroup: g}
	})}
}

// NetworkListenerActionWeightedForward shares flows among target groups.
func NetworkListenerActionWeightedForward(groups []NetworkWeightedTargetGroup, options NetworkForwardOptions) *NetworkListenerAction {
	return &NetworkListenerAction{groups: slices.Clone(groups), options: options, weighted: true}
}
