// Package elasticloadbalancingv2 makes application and network load balancers.
//
// A load balancer has listeners, whose actions send traffic to target groups. An
// application listener opens the security groups on the way: its own to clients, and
// those of its targets to the load balancer. A service of package ecs is a target as it
// is; package elasticloadbalancingv2targets has the other kinds.
package elasticloadbalancingv2
