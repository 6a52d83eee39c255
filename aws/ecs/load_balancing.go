package ecs

import (
	"cmp"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// LoadBalancerTargetOptions picks the port of a service that gets traffic.
type LoadBalancerTargetOptions struct {
	// ContainerName is required.
	ContainerName string
	// ContainerPort is the container's first if 0.
	ContainerPort int
	// Protocol is that of ContainerPort, and TCP if empty.
	Protocol Protocol
	// AlternateTarget is needed by the strategies in which ECS moves traffic between two groups.
	AlternateTarget *AlternateTarget
}

// LoadBalancerTarget is one port of a service, as a target of either kind of load balancer.
type LoadBalancerTarget struct {
	service *FargateService
	// container is nil after a mistake.
	container *ContainerDefinition
	port      int
	protocol  Protocol
	alternate *AlternateTarget
}

// LoadBalancerTarget returns a target for any port. The service itself is the target for
// the first port of its default container.
func (s *FargateService) LoadBalancerTarget(options LoadBalancerTargetOptions) *LoadBalancerTarget {
	target := &LoadBalancerTarget{service: s, port: options.ContainerPort, protocol: cmp.Or(options.Protocol, ProtocolTCP), alternate: options.AlternateTarget}
	if !s.changeable("LoadBalancerTarget") {
		return target
	}
	container := s.task.FindContainer(options.ContainerName)
	switch {
	case container == nil:
		l2.Fail(s, fmt.Sprintf("the task has no container named %q to send traffic to", options.ContainerName), "Add the container first, and give its name.")
		return target
	case target.port == 0:
		target.port = container.ContainerPort()
		if len(container.ports) > 0 {
			target.protocol = container.ports[0].Protocol
		}
	case container.FindPortMapping(target.port, target.protocol) == nil:
		l2.Fail(s, fmt.Sprintf("the container %q does not map the port %d/%s", container.name, target.port, target.protocol), "Add it to PortMappings.")
	}
	target.container = container
	return target
}

func (s *FargateService) defaultTarget() *LoadBalancerTarget {
	if !s.changeable("a load balancer's AddTargets") {
		return &LoadBalancerTarget{service: s}
	}
	if s.task.defaultContainer == nil {
		l2.Fail(s, "the task has no essential container to send traffic to", "Add the container before the service becomes a target.")
		return &LoadBalancerTarget{service: s}
	}
	return s.LoadBalancerTarget(LoadBalancerTargetOptions{ContainerName: s.task.defaultContainer.name})
}

// AttachToApplicationTargetGroup is called by a group that gets the service as a target.
func (s *FargateService) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	return s.defaultTarget().AttachToApplicationTargetGroup(group)
}

// AttachToNetworkTargetGroup is called by a group that gets the service as a target.
func (s *FargateService) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	return s.defaultTarget().AttachToNetworkTargetGroup(group)
}

// AttachToApplicationTargetGroup registers the tasks, and lets the load balancer reach them.
func (t *LoadBalancerTarget) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	if t.container != nil && l2.Required(t.service, "the target group", group) {
		port := ec2.PortTCP(t.port)
		if t.protocol == ProtocolUDP {
			port = ec2.PortUDP(t.port)
		}
		group.RegisterConnectable(t.service, port)
		t.register(group.ARN(), group.LoadBalancerAttached())
	}
	return elbv2.LoadBalancerTargetProps{TargetType: elbv2.TargetTypeIP}
}

// AttachToNetworkTargetGroup registers the tasks. It opens no port in their security groups.
func (t *LoadBalancerTarget) AttachToNetworkTargetGroup(group *elbv2.NetworkTargetGroup) elbv2.LoadBalancerTargetProps {
	if t.container != nil && l2.Required(t.service, "the target group", group) {
		t.register(group.ARN(), group.LoadBalancerAttached())
	}
	return elbv2.LoadBalancerTargetProps{TargetType: elbv2.TargetTypeIP}
}

func (t *LoadBalancerTarget) register(groupARN string, attached *cdk.DependencyGroup) {
	l1 := t.service.l1
	l1.Props.LoadBalancers = append(l1.Props.LoadBalancers, cfnecs.Service_LoadBalancer{
		TargetGroupArn: groupARN, ContainerName: t.container.name, ContainerPort: new(t.port), AdvancedConfiguration: t.alternate.bind(t.service),
	})
	l1.Props.HealthCheckGracePeriodSeconds = cmp.Or(l1.Props.HealthCheckGracePeriodSeconds, new(60))
	// ECS refuses a target group that no listener uses yet.
	l1.Node().AddGroupDependency(attached)
}

// ListenerConfig says how [FargateService.RegisterLoadBalancerTargets] adds a target group to a listener.
type ListenerConfig func(id string, target *LoadBalancerTarget)

// ListenerConfigApplicationListener adds groups to a listener. If props has no Port, it is
// 443 for HTTPS and else 80.
func ListenerConfigApplicationListener(listener *elbv2.ApplicationListener, props elbv2.AddApplicationTargetsProps) ListenerConfig {
	if listener == nil {
		return nil
	}
	if props.Protocol == elbv2.ApplicationProtocolHTTPS {
		props.Port = cmp.Or(props.Port, 443)
	}
	props.Port = cmp.Or(props.Port, 80)
	return func(id string, target *LoadBalancerTarget) { listener.AddTargets(id, props).AddTarget(target) }
}

// ListenerConfigNetworkListener adds groups to a listener. If props has no Port, it is 80.
func ListenerConfigNetworkListener(listener *elbv2.NetworkListener, props elbv2.AddNetworkTargetsProps) ListenerConfig {
	if listener == nil {
		return nil
	}
	props.Port = cmp.Or(props.Port, 80)
	return func(id string, target *LoadBalancerTarget) { listener.AddTargets(id, props).AddTarget(target) }
}

// ECSTarget is a port of a service, and the new target group for it.
type ECSTarget struct { //nolint:revive // The CDK has this name.
	// ContainerName, ContainerPort and Protocol are as in [LoadBalancerTargetOptions].
	ContainerName string
	ContainerPort int
	Protocol      Protocol
	// NewTargetGroupID and Listener are required.
	NewTargetGroupID string
	Listener         ListenerConfig
}

// RegisterLoadBalancerTargets makes a target group for each of some ports.
func (s *FargateService) RegisterLoadBalancerTargets(targets ...ECSTarget) {
	for _, t := range targets {
		if l2.Required(s, "Listener", t.Listener != nil) && l2.Required(s, "NewTargetGroupID", t.NewTargetGroupID) {
			t.Listener(t.NewTargetGroupID, s.LoadBalancerTarget(LoadBalancerTargetOptions{ContainerName: t.ContainerName, ContainerPort: t.ContainerPort, Protocol: t.Protocol}))
		}
	}
}

// Routing is a target group, a rule of an application listener, or a network listener.
type Routing interface{ ARN() string }

// AlternateTargetProps configures an [AlternateTarget].
type AlternateTargetProps struct {
	// AlternateTargetGroup gets the new tasks. It is required.
	AlternateTargetGroup Routing
	// ProductionListener, which is required, and TestListener are each an
	// *ApplicationListenerRule or a *NetworkListener, which ECS points at either group.
	ProductionListener, TestListener Routing
	// Role is what ECS changes the load balancer as. If nil, one is made.
	Role *iam.Role
}

// AlternateTarget is the second target group of a blue/green, linear or canary deployment by ECS.
type AlternateTarget struct {
	id    string
	props AlternateTargetProps
}

// NewAlternateTarget describes a second target group. The id names the role that is made for it.
func NewAlternateTarget(id string, props AlternateTargetProps) *AlternateTarget {
	return &AlternateTarget{id, props}
}

func (a *AlternateTarget) bind(s *FargateService) *cfnecs.Service_AdvancedConfiguration {
	if a == nil || !s.needsECSController("AlternateTarget") ||
		!l2.Required(s, "AlternateTargetGroup", a.props.AlternateTargetGroup) || !l2.Required(s, "ProductionListener", a.props.ProductionListener) {
		return nil
	}
	role := a.props.Role
	if role == nil {
		role = newInfrastructureRole(s, a.id+"Role", "AmazonECSInfrastructureRolePolicyForLoadBalancers")
	}
	rendered := &cfnecs.Service_AdvancedConfiguration{
		AlternateTargetGroupArn: a.props.AlternateTargetGroup.ARN(), ProductionListenerRule: a.props.ProductionListener.ARN(), RoleArn: role.ARN(),
	}
	if !l2.IsNil(a.props.TestListener) {
		rendered.TestListenerRule = a.props.TestListener.ARN()
	}
	return rendered
}
