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

// ApplicationTargetGroupProps configures an [ApplicationTargetGroup].
type ApplicationTargetGroupProps struct {
	// VPC is required, except for a Lambda target.
	VPC *ec2.VPC
	// Targets can also be added later.
	Targets []ApplicationLoadBalancerTarget
	// TargetType follows from the targets if empty.
	TargetType TargetType
	// Protocol follows from a usual Port if empty. One of the two is required, except for a Lambda target.
	Protocol ApplicationProtocol
	// Port is 80 or 443 if 0, by Protocol.
	Port int
	// ProtocolVersion is HTTP/1.1 if empty.
	ProtocolVersion ApplicationProtocolVersion
	// TargetGroupName is generated if empty.
	TargetGroupName string
	// IPAddressType is IPv4 if empty.
	IPAddressType TargetGroupIPAddressType
	// HealthCheck says how targets are probed.
	HealthCheck HealthCheck
	// TargetGroupHealth says how few healthy targets a zone may have.
	TargetGroupHealth TargetGroupHealth
	// DeregistrationDelay is how long a leaving target may finish its work, up to 1 hour. If nil, AWS uses 5 minutes.
	DeregistrationDelay *time.Duration
	// CrossZoneEnabled follows the load balancer if nil.
	CrossZoneEnabled *bool
	// SlowStart raises a new target's share over 30 to 900 seconds. It is off if nil or 0.
	SlowStart *time.Duration
	// StickinessCookieDuration keeps a client with one target, for up to 7 days.
	StickinessCookieDuration time.Duration
	// StickinessCookieName names a cookie of the application to stick by, in place of the load balancer's own.
	StickinessCookieName string
	// LoadBalancingAlgorithmType is round robin if empty.
	LoadBalancingAlgorithmType TargetGroupLoadBalancingAlgorithmType
	// EnableAnomalyMitigation sends less to targets that fail more. It needs the weighted random algorithm.
	EnableAnomalyMitigation *bool
	// MultiValueHeadersEnabled gives a Lambda target all the values of a repeated header or parameter.
	MultiValueHeadersEnabled bool
}

// ApplicationTargetGroup is a set of targets for HTTP requests. It is of this app or imported.
type ApplicationTargetGroup struct {
	targetGroup
	port int
	// Every listener must reach every member, whichever of the two comes first.
	listeners []*ApplicationListener
	members   []member
}

type member struct {
	target ec2.Connectable
	port   ec2.Port
}

// NewApplicationTargetGroup adds a target group.
func NewApplicationTargetGroup(scope cdk.Scope, id string, props ApplicationTargetGroupProps) *ApplicationTargetGroup {
	g := &ApplicationTargetGroup{}
	cdk.Register(g, scope, id)
	protocol, port := protocolAndPort(g, props.Protocol, props.Port)
	g.port = port
	g.create(applicationNamespace, targetGroupProps{
		vpc: props.VPC, name: props.TargetGroupName, targetType: props.TargetType, ipAddressType: props.IPAddressType, healthCheck: props.HealthCheck,
		health: props.TargetGroupHealth, deregistrationDelay: props.DeregistrationDelay, crossZone: props.CrossZoneEnabled,
	}, cfnelb.TargetGroupProps{
		Protocol: string(protocol), Port: l2.Optional(port),
		ProtocolVersion: l2.OneOf(g, "ProtocolVersion", props.ProtocolVersion, ApplicationProtocolVersionGRPC, ApplicationProtocolVersionHTTP1, ApplicationProtocolVersionHTTP2),
	})
	g.balance(props)
	g.AddTarget(props.Targets...)
	if props.EnableAnomalyMitigation != nil {
		g.SetAttribute("load_balancing.algorithm.anomaly_mitigation", onOff(props.EnableAnomalyMitigation))
	}
	if props.MultiValueHeadersEnabled {
		if g.TargetType() != TargetTypeLambda {
			l2.Fail(g, "MultiValueHeadersEnabled is only for a Lambda target", "Give one, set TargetTypeLambda, or leave it out.")
		}
		g.SetAttribute("lambda.multi_value_headers.enabled", "true")
	}
	return g
}

func (g *ApplicationTargetGroup) balance(props ApplicationTargetGroupProps) {
	weighted := props.LoadBalancingAlgorithmType == TargetGroupLoadBalancingAlgorithmTypeWeightedRandom
	if l2.Or(props.EnableAnomalyMitigation, false) && !weighted {
		l2.Fail(g, "EnableAnomalyMitigation needs the weighted random algorithm", "Set LoadBalancingAlgorithmType, or leave it out.")
	}
	set := setter(g.SetAttribute)
	if slow := props.SlowStart; slow != nil {
		l2.NotBoth(g, "SlowStart", *slow != 0, "the weighted random algorithm", weighted)
		set.number("slow_start.duration_seconds", cmp.Or(seconds(30*time.Second, 900*time.Second).Unless0(g, "SlowStart", *slow), new(0)))
	}
	switch {
	case props.StickinessCookieDuration != 0:
		g.EnableCookieStickiness(props.StickinessCookieDuration, props.StickinessCookieName)
	case props.StickinessCookieName != "":
		l2.Fail(g, "StickinessCookieName needs StickinessCookieDuration", "Set it, or leave the name out.")
	default:
		set("stickiness.enabled", "false")
	}
	set.text("load_balancing.algorithm.type", l2.OneOf(g, "LoadBalancingAlgorithmType", props.LoadBalancingAlgorithmType,
		TargetGroupLoadBalancingAlgorithmTypeRoundRobin, TargetGroupLoadBalancingAlgorithmTypeLeastOutstandingRequests, TargetGroupLoadBalancingAlgorithmTypeWeightedRandom))
}

// ApplicationTargetGroupFromAttributes imports a target group. Security groups are not opened for its targets.
func ApplicationTargetGroupFromAttributes(scope cdk.Scope, id string, attrs TargetGroupAttributes) *ApplicationTargetGroup {
	g := &ApplicationTargetGroup{}
	cdk.Register(g, scope, id)
	g.adopt(applicationNamespace, attrs)
	return g
}

// AddTarget adds targets, which must all be of one type.
func (g *ApplicationTargetGroup) AddTarget(targets ...ApplicationLoadBalancerTarget) {
	for _, target := range targets {
		if l2.Required(g, "each target", target) {
			g.add(target.AttachToApplicationTargetGroup(g))
		}
	}
	if g.TargetType() == TargetTypeLambda {
		g.RemoveAttribute("stickiness.enabled")
	}
}

// EnableCookieStickiness keeps a client with one target, for up to 7 days. It goes by the
// application's cookie of that name, or if the name is empty by one of the load balancer's own.
func (g *ApplicationTargetGroup) EnableCookieStickiness(duration time.Duration, cookieName string) {
	if !l2.Owned(g, g.l1, "EnableCookieStickiness") {
		return
	}
	if strings.HasPrefix(cookieName, "AWSALB") {
		l2.Fail(g, fmt.Sprintf(`the cookie name %q starts with "AWSALB", which AWS reserves`, cookieName), "Choose another name.")
	}
	kind := "lb_cookie"
	if cookieName != "" {
		kind = "app_cookie"
	}
	set := setter(g.SetAttribute)
	set("stickiness.enabled", "true")
	set("stickiness.type", kind)
	set.text("stickiness.app_cookie.cookie_name", cookieName)
	set.number("stickiness."+kind+".duration_seconds", new(seconds(time.Second, week).Count(g, "the stickiness duration", duration)))
}

// RegisterConnectable lets the group's load balancers, present and future, reach a target
// on a port. The zero Port stands for the group's own. Targets call it.
func (g *ApplicationTargetGroup) RegisterConnectable(target ec2.Connectable, port ec2.Port) {
	if !l2.Required(g, "the target", target) {
		return
	}
	if g.l1 == nil {
		cdk.AnnotationsOf(g).AddWarning("@aws-cdk/aws-elbv2:albTargetGroupCannotRegisterConnectable", "the target group is imported, so no security group is opened for its target")
		return
	}
	if port == (ec2.Port{}) {
		port = ec2.PortTCP(g.port)
	}
	g.members = append(g.members, member{target, port})
	for _, listener := range g.listeners {
		listener.RegisterConnectable(target, port)
	}
}

// RegisterListener tells the group that a listener sends to it, through a rule or, if that
// is nil, by default. Actions call it.
func (g *ApplicationTargetGroup) RegisterListener(listener *ApplicationListener, through cdk.Scope) {
	if !l2.Required(g, "the listener", listener) {
		return
	}
	if g.l1 == nil {
		cdk.AnnotationsOf(g).AddWarning("@aws-cdk/aws-elbv2:albTargetGroupCannotRegisterListener", "the target group is imported, so no security group is opened for its listener")
		return
	}
	if l2.IsNil(through) {
		through = listener
	}
	for _, m := range g.members {
		listener.RegisterConnectable(m.target, m.port)
	}
	g.listeners = append(g.listeners, listener)
	g.attach(listener.arn, through)
}
