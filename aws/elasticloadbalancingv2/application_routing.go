package elasticloadbalancingv2

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AddApplicationActionProps configures [ApplicationListener.AddAction].
type AddApplicationActionProps struct {
	// Action is required.
	Action *ListenerAction
	// Priority orders the rules, lowest first. It goes with Conditions; with neither, the action is the default.
	Priority int
	// Conditions must all hold for a request to match.
	Conditions []ListenerCondition
	// RemoveSuffix leaves "Rule" off the end of the rule's ID. As in the CDK, only an imported listener heeds it.
	RemoveSuffix bool
}

// AddAction adds a rule, or sets the default action.
func (l *ApplicationListener) AddAction(id string, props AddApplicationActionProps) {
	if !l2.Required(l, "Action", props.Action) {
		l.hasAction = true
		return
	}
	if (props.Priority != 0) != (len(props.Conditions) > 0) {
		l2.Fail(l, fmt.Sprintf("%q has only one of Priority and Conditions", id), "Give both for a rule, or neither for the default action.")
		l.hasAction = true
		return
	}
	switch {
	case props.Priority != 0:
		if props.RemoveSuffix && l.l1 != nil {
			cdk.AnnotationsOf(l).AddWarning("cairn/elasticloadbalancingv2:removeSuffix", "RemoveSuffix is only for an imported listener; NewApplicationListenerRule takes any ID")
		}
		if !props.RemoveSuffix || l.l1 != nil {
			id += "Rule"
		}
		NewApplicationListenerRule(l, id, ApplicationListenerRuleProps{Listener: l, Priority: props.Priority, Conditions: props.Conditions, Action: props.Action})
	case l.l1 == nil:
		l2.Fail(l, "the default action of an imported listener cannot be changed", "Give Priority and Conditions, to add a rule.")
	default:
		l.setDefaultAction(props.Action)
	}
}

// AddApplicationTargetGroupsProps configures [ApplicationListener.AddTargetGroups].
type AddApplicationTargetGroupsProps struct {
	// TargetGroups are required.
	TargetGroups []*ApplicationTargetGroup
	// Priority orders the rules, lowest first. It goes with Conditions; with neither, the groups are the default.
	Priority int
	// Conditions must all hold for a request to match.
	Conditions []ListenerCondition
}

// AddTargetGroups forwards requests to target groups, by a rule or by default.
func (l *ApplicationListener) AddTargetGroups(id string, props AddApplicationTargetGroupsProps) {
	l.AddAction(id, AddApplicationActionProps{
		Action: ListenerActionForward(props.TargetGroups...), Priority: props.Priority, Conditions: props.Conditions, RemoveSuffix: l.l1 == nil,
	})
}

// AddApplicationTargetsProps configures [ApplicationListener.AddTargets]. Priority and
// Conditions are as in [AddApplicationTargetGroupsProps], the rest as in [ApplicationTargetGroupProps].
type AddApplicationTargetsProps struct {
	Priority   int
	Conditions []ListenerCondition

	Targets                    []ApplicationLoadBalancerTarget
	Protocol                   ApplicationProtocol
	ProtocolVersion            ApplicationProtocolVersion
	Port                       int
	TargetGroupName            string
	HealthCheck                HealthCheck
	DeregistrationDelay        *time.Duration
	SlowStart                  *time.Duration
	StickinessCookieDuration   time.Duration
	StickinessCookieName       string
	LoadBalancingAlgorithmType TargetGroupLoadBalancingAlgorithmType
	EnableAnomalyMitigation    *bool
}

// AddTargets makes a target group in the load balancer's VPC, and forwards requests to it.
func (l *ApplicationListener) AddTargets(id string, props AddApplicationTargetsProps) *ApplicationTargetGroup {
	var vpc *ec2.VPC
	if l.balancer != nil {
		vpc = l.balancer.vpc
	}
	group := NewApplicationTargetGroup(l, id+"Group", ApplicationTargetGroupProps{
		VPC: vpc, Targets: props.Targets, Protocol: props.Protocol, ProtocolVersion: props.ProtocolVersion, Port: props.Port,
		TargetGroupName: props.TargetGroupName, HealthCheck: props.HealthCheck, DeregistrationDelay: props.DeregistrationDelay,
		SlowStart: props.SlowStart, StickinessCookieDuration: props.StickinessCookieDuration, StickinessCookieName: props.StickinessCookieName,
		LoadBalancingAlgorithmType: props.LoadBalancingAlgorithmType, EnableAnomalyMitigation: props.EnableAnomalyMitigation,
	})
	group.noVPCFix = importedVPCFix
	l.AddTargetGroups(id, AddApplicationTargetGroupsProps{TargetGroups: []*ApplicationTargetGroup{group}, Priority: props.Priority, Conditions: props.Conditions})
	return group
}
