package elasticloadbalancingv2

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// NetworkTargetGroupProps configures a [NetworkTargetGroup].
type NetworkTargetGroupProps struct {
	// VPC is required.
	VPC *ec2.VPC
	// Port is required.
	Port int
	// Protocol is TCP if empty.
	Protocol Protocol
	// Targets can also be added later.
	Targets []NetworkLoadBalancerTarget
	// TargetType follows from the targets if empty.
	TargetType TargetType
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
	// ConnectionTermination closes a leaving target's connections after the delay.
	ConnectionTermination *bool
	// CrossZoneEnabled follows the load balancer if nil.
	CrossZoneEnabled *bool
	// PreserveClientIP shows targets the client's address. If nil, it does, except to IP targets over TCP or TLS.
	PreserveClientIP *bool
	// ProxyProtocolV2 starts each connection with a header that describes the client.
	ProxyProtocolV2 *bool
}

// NetworkTargetGroup is a set of targets for TCP or UDP flows. It is of this app or imported.
type NetworkTargetGroup struct{ targetGroup }

// NewNetworkTargetGroup adds a target group.
func NewNetworkTargetGroup(scope cdk.Scope, id string, props NetworkTargetGroupProps) *NetworkTargetGroup {
	g := &NetworkTargetGroup{}
	cdk.Register(g, scope, id)
	checkPort(g, props.Port)
	g.create(networkNamespace, targetGroupProps{
		vpc: props.VPC, name: props.TargetGroupName, targetType: props.TargetType, ipAddressType: props.IPAddressType, healthCheck: props.HealthCheck,
		health: props.TargetGroupHealth, deregistrationDelay: props.DeregistrationDelay, crossZone: props.CrossZoneEnabled,
	}, cfnelb.TargetGroupProps{Protocol: networkProtocol(g, cmp.Or(props.Protocol, ProtocolTCP)), Port: l2.Optional(props.Port)})
	set := setter(g.SetAttribute)
	set.flag("proxy_protocol_v2.enabled", props.ProxyProtocolV2)
	set.flag("preserve_client_ip.enabled", props.PreserveClientIP)
	set.flag("deregistration_delay.connection_termination.enabled", props.ConnectionTermination)
	g.AddTarget(props.Targets...)
	return g
}

// NetworkTargetGroupFromAttributes imports a target group.
func NetworkTargetGroupFromAttributes(scope cdk.Scope, id string, attrs TargetGroupAttributes) *NetworkTargetGroup {
	g := &NetworkTargetGroup{}
	cdk.Register(g, scope, id)
	g.adopt(networkNamespace, attrs)
	return g
}

// AddTarget adds targets, which must all be of one type.
func (g *NetworkTargetGroup) AddTarget(targets ...NetworkLoadBalancerTarget) {
	for _, target := range targets {
		if l2.Required(g, "each target", target) {
			g.add(target.AttachToNetworkTargetGroup(g))
		}
	}
}

// RegisterListener tells the group that a listener sends to it. Actions call it.
func (g *NetworkTargetGroup) RegisterListener(listener *NetworkListener) {
	if l2.Required(g, "the listener", listener) {
		g.attach(listener.arn, listener)
	}
}
