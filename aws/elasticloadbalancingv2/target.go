package elasticloadbalancingv2

import (
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ApplicationLoadBalancerTarget is something that an application target group can send requests to.
type ApplicationLoadBalancerTarget interface {
	// AttachToApplicationTargetGroup joins the group. A target with security groups calls
	// [ApplicationTargetGroup.RegisterConnectable]; one that registers itself waits for LoadBalancerAttached.
	AttachToApplicationTargetGroup(group *ApplicationTargetGroup) LoadBalancerTargetProps
}

// NetworkLoadBalancerTarget is something that a network target group can send flows to.
type NetworkLoadBalancerTarget interface {
	// AttachToNetworkTargetGroup joins the group.
	AttachToNetworkTargetGroup(group *NetworkTargetGroup) LoadBalancerTargetProps
}

// LoadBalancerTargetProps is what a target tells the group that it joins.
type LoadBalancerTargetProps struct {
	// TargetType must be the same for all of a group's targets.
	TargetType TargetType
	// Target is listed in the group. It is nil for a target that registers itself, as an ECS service does.
	Target *cfnelb.TargetGroup_TargetDescription
}
