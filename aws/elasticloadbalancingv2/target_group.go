package elasticloadbalancingv2

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

const importedVPCFix = "Import the load balancer with its VPC, or make the target group yourself and call AddTargetGroups."

// targetGroup is what both kinds of target group share.
type targetGroup struct {
	cdk.Construct
	// l1 is nil if the group is imported.
	l1                  *cfnelb.TargetGroup
	env                 cdk.Environment
	namespace           string
	arn, name, fullName string
	healthCheck         HealthCheck
	attached            cdk.DependencyGroup
	// firstBalancer is the full name of the first load balancer that sends to the group, if one does.
	firstBalancer string
	// balancerARNs is what an import was given.
	balancerARNs string
	// noVPCFix is the way out of a missing VPC, if that is not to set the prop.
	noVPCFix string
}

type targetGroupProps struct {
	vpc                 *ec2.VPC
	name                string
	targetType          TargetType
	ipAddressType       TargetGroupIPAddressType
	healthCheck         HealthCheck
	health              TargetGroupHealth
	deregistrationDelay *time.Duration
	crossZone           *bool
}

func (g *targetGroup) create(namespace string, props targetGroupProps, l1 cfnelb.TargetGroupProps) {
	g.env, g.namespace = l2.Env(g), namespace
	checkName(g, "TargetGroupName", props.name)
	l1.Name = props.name
	l1.IpAddressType = l2.OneOf(g, "IPAddressType", props.ipAddressType, TargetGroupIPAddressTypeIPv4, TargetGroupIPAddressTypeIPv6)
	if props.vpc != nil {
		l1.VpcId = props.vpc.ID()
	}
	g.l1 = cfnelb.NewTargetGroup(g, "Resource", l1)
	g.arn, g.name, g.fullName = g.l1.Ref(), g.l1.AttrTargetGroupName(), g.l1.AttrTargetGroupFullName()
	g.setType(props.targetType)
	g.ConfigureHealthCheck(props.healthCheck)

	set := setter(g.SetAttribute)
	set.number("deregistration_delay.timeout_seconds", seconds(0, time.Hour).UnlessNil(g, "DeregistrationDelay", props.deregistrationDelay))
	set.flag("load_balancing.cross_zone.enabled", props.crossZone)
	g.requireHealthy(props.health)

	where := cdk.CallerPosition()
	g.Node().AddValidation(func() { g.validate(where) })
}

// validate waits for synthesis, since the targets decide what the group needs.
func (g *targetGroup) validate(where cdk.Position) {
	p, notes := g.l1.Props, cdk.AnnotationsOf(g)
	if p.TargetType == "" {
		notes.AddWarning("@aws-cdk/aws-elbv2:targetGroupSpecifyTargetTypeForEmptyTargetGroup", "the target group has no targets and no TargetType, so AWS takes it to be for instances")
	}
	if g.TargetType() == TargetTypeLambda {
		if p.Port != nil {
			notes.AddErrorAt(where, "a target group for a Lambda function has no Port or Protocol", "Leave them out.")
		}
		return
	}
	if p.VpcId == "" {
		notes.AddErrorAt(where, "the target group has no VPC", cmp.Or(g.noVPCFix, "Set VPC."))
	}
	if p.Port == nil {
		notes.AddErrorAt(where, "the target group has no port", "Set Port.")
	}
}

func (g *targetGroup) setType(kind TargetType) {
	g.l1.Props.TargetType = l2.OneOf(g, "TargetType", kind, TargetTypeInstance, TargetTypeIP, TargetTypeLambda, TargetTypeALB)
	if kind == TargetTypeLambda {
		g.l1.Props.VpcId = ""
	}
}

func (g *targetGroup) add(target LoadBalancerTargetProps) {
	switch kind := g.TargetType(); {
	case target.TargetType == "":
		// The target has reported why it cannot join.
	case g.l1 == nil:
		if target.Target != nil {
			l2.Fail(g, "an imported target group takes only targets that register themselves, such as ECS services", "Add the target where the group is defined.")
		}
	case kind != "" && kind != target.TargetType:
		l2.Fail(g, fmt.Sprintf("a target of type %q cannot join a group of type %q", target.TargetType, kind), "Give each type its own target group.")
	case kind == TargetTypeLambda && len(g.l1.Props.Targets) > 0:
		l2.Fail(g, "a target group holds only one Lambda function", "Give each function its own target group.")
	default:
		g.setType(target.TargetType)
		if target.Target != nil {
			g.l1.Props.Targets = append(g.l1.Props.Targets, *target.Target)
		}
	}
}

// attach records that through, a listener or a rule, links the group to a load balancer.
func (g *targetGroup) attach(listenerARN string, through cdk.Scope) {
	if g.l1 == nil {
		return
	}
	g.attached.Add(through)
	if g.firstBalancer == "" {
		g.firstBalancer = balancerFullName(listenerARN)
	}
}

// TargetGroupAttributes describes a target group that exists.
type TargetGroupAttributes struct {
	// TargetGroupARN is required.
	TargetGroupARN string
	// LoadBalancerARNs names the load balancer that sends to the group. Metrics need it.
	LoadBalancerARNs string
}

func (g *targetGroup) adopt(namespace string, attrs TargetGroupAttributes) {
	arn := splitARN(g, "TargetGroupARN", attrs.TargetGroupARN)
	g.env, g.namespace, g.arn, g.balancerARNs = l2.Env(g), namespace, attrs.TargetGroupARN, attrs.LoadBalancerARNs
	g.name, _, _ = strings.Cut(arn.ResourceName, "/")
	g.fullName = arn.Resource + "/" + arn.ResourceName
	first, _, _ := strings.Cut(attrs.LoadBalancerARNs, ",")
	g.firstBalancer = balancerFullName(first)
}

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *targetGroup) L1() *cfnelb.TargetGroup { return g.l1 }

// ARN returns the group's ARN.
func (g *targetGroup) ARN() string { return g.arn }

// Name returns the group's name.
func (g *targetGroup) Name() string { return g.name }

// FullName returns the name by which metrics know the group, such as "targetgroup/web/73e2d6bc24d8a067".
func (g *targetGroup) FullName() string { return g.fullName }

// Env returns the account and region of the group's stack.
func (g *targetGroup) Env() cdk.Environment { return g.env }

// TargetType returns the type of the group's targets, or "" if it is not known yet.
func (g *targetGroup) TargetType() TargetType {
	if g.l1 == nil {
		return ""
	}
	return TargetType(g.l1.Props.TargetType)
}

// LoadBalancerARNs returns the load balancers that send to the group.
func (g *targetGroup) LoadBalancerARNs() []string {
	switch {
	case g.l1 != nil:
		return g.l1.AttrLoadBalancerArns()
	case g.balancerARNs == "":
		return nil
	}
	return strings.Split(g.balancerARNs, ",")
}

// LoadBalancerAttached returns the listeners and rules that link the group to a load
// balancer, now or later. What needs that link passes it to [cdk.Node.AddGroupDependency].
func (g *targetGroup) LoadBalancerAttached() *cdk.DependencyGroup { return &g.attached }

// FirstLoadBalancerFullName returns the full name of the first load balancer that sends to
// the group. One must do so already.
func (g *targetGroup) FirstLoadBalancerFullName() string {
	if g.firstBalancer == "" {
		l2.Fail(g, "the target group's load balancer is not known", "Add the group to a listener first, or import it with LoadBalancerARNs.")
		return "unknown"
	}
	return g.firstBalancer
}

// SetAttribute sets an attribute of the group, such as one that has no prop.
func (g *targetGroup) SetAttribute(key, value string) {
	if l2.Owned(g, g.l1, "SetAttribute") {
		g.l1.Props.TargetGroupAttributes = withAttribute(g.l1.Props.TargetGroupAttributes, key, value)
	}
}

// RemoveAttribute leaves an attribute to AWS's default.
func (g *targetGroup) RemoveAttribute(key string) {
	if l2.Owned(g, g.l1, "RemoveAttribute") {
		g.l1.Props.TargetGroupAttributes = withoutAttribute(g.l1.Props.TargetGroupAttributes, key)
	}
}
