// Package elasticloadbalancingv2targets has what target groups can send traffic to,
// beside ECS services, which are targets as they are.
package elasticloadbalancingv2targets

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// IPTarget is an address in the VPC or reachable from it. Its security group, if it has
// one, is left to you to open.
type IPTarget struct {
	// IPAddress is required.
	IPAddress string
	// Port is the group's if 0.
	Port int
	// AvailabilityZone is needed for an address outside the VPC. It is a zone, or "all".
	AvailabilityZone string
}

// AttachToApplicationTargetGroup implements [elbv2.ApplicationLoadBalancerTarget].
func (t IPTarget) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	return listed(group, elbv2.TargetTypeIP, "IPAddress", t.IPAddress, t.Port, t.AvailabilityZone)
}

// AttachToNetworkTargetGroup implements [elbv2.NetworkLoadBalancerTarget].
func (t IPTarget) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	return listed(group, elbv2.TargetTypeIP, "IPAddress", t.IPAddress, t.Port, t.AvailabilityZone)
}

// InstanceIDTarget is an EC2 instance, by its ID. Its security group is left to you to open.
type InstanceIDTarget struct {
	// InstanceID is required.
	InstanceID string
	// Port is the group's if 0.
	Port int
}

// AttachToApplicationTargetGroup implements [elbv2.ApplicationLoadBalancerTarget].
func (t InstanceIDTarget) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	return listed(group, elbv2.TargetTypeInstance, "InstanceID", t.InstanceID, t.Port, "")
}

// AttachToNetworkTargetGroup implements [elbv2.NetworkLoadBalancerTarget].
func (t InstanceIDTarget) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	return listed(group, elbv2.TargetTypeInstance, "InstanceID", t.InstanceID, t.Port, "")
}

// InstanceTarget is an EC2 instance of this app. Its security group is left to you to open.
type InstanceTarget struct {
	// Instance is required.
	Instance *ec2.Instance
	// Port is the group's if 0.
	Port int
}

// AttachToApplicationTargetGroup implements [elbv2.ApplicationLoadBalancerTarget].
func (t InstanceTarget) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	return t.attach(group)
}

// AttachToNetworkTargetGroup implements [elbv2.NetworkLoadBalancerTarget].
func (t InstanceTarget) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	return t.attach(group)
}

func (t InstanceTarget) attach(group cdk.Scope) elbv2.LoadBalancerTargetProps {
	if !l2.Required(group, "the target's Instance", t.Instance) {
		return elbv2.LoadBalancerTargetProps{}
	}
	return listed(group, elbv2.TargetTypeInstance, "Instance", t.Instance.ID(), t.Port, "")
}

// LambdaTarget is a function that answers an application load balancer's requests.
type LambdaTarget struct {
	// Function is required.
	Function lambda.Invocable
}

// AttachToApplicationTargetGroup lets load balancers invoke the function, before the group is made.
func (t LambdaTarget) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	if !l2.Required(group, "the target's Function", t.Function) {
		return elbv2.LoadBalancerTargetProps{}
	}
	t.Function.GrantInvoke(iam.ServicePrincipal("elasticloadbalancing.amazonaws.com")).ApplyBefore(group)
	return listed(group, elbv2.TargetTypeLambda, "Function", t.Function.ARN(), 0, "")
}

// ALBARNTarget is an application load balancer behind a network one, by its ARN.
type ALBARNTarget struct {
	// ALBARN is required.
	ALBARN string
	// Port is that of one of its listeners. It is the group's if 0.
	Port int
}

// AttachToNetworkTargetGroup implements [elbv2.NetworkLoadBalancerTarget].
func (t ALBARNTarget) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	return listed(group, elbv2.TargetTypeALB, "ALBARN", t.ALBARN, t.Port, "")
}

// ALBListenerTarget is a listener of an application load balancer behind a network one.
type ALBListenerTarget struct {
	// Listener is required, and must not be imported.
	Listener *elbv2.ApplicationListener
}

// AttachToNetworkTargetGroup has the group wait for the listener.
func (t ALBListenerTarget) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	if !l2.Required(group, "the target's Listener", t.Listener) {
		return elbv2.LoadBalancerTargetProps{}
	}
	if t.Listener.LoadBalancer() == nil {
		l2.Fail(group, "the load balancer of the target's Listener is not known", "Use ALBARNTarget.")
		return elbv2.LoadBalancerTargetProps{}
	}
	group.Node().AddDependency(t.Listener)
	return ALBARNTarget{t.Listener.LoadBalancer().ARN(), t.Listener.Port()}.AttachToNetworkTargetGroup(group)
}

func listed(group cdk.Scope, kind elbv2.TargetType, field, id string, port int, zone string) elbv2.LoadBalancerTargetProps {
	if !l2.Required(group, "the target's "+field, id) {
		return elbv2.LoadBalancerTargetProps{}
	}
	if port != 0 {
		l2.Between(group, "the target's Port", port, 1, 65535)
	}
	return elbv2.LoadBalancerTargetProps{TargetType: kind, Target: &cfnelb.TargetGroup_TargetDescription{Id: id, Port: l2.Optional(port), AvailabilityZone: zone}}
}
