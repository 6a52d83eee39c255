package elasticloadbalancingv2

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// NetworkListenerProps configures a [NetworkListener].
type NetworkListenerProps struct {
	// LoadBalancer is required, except by [NetworkLoadBalancer.AddListener].
	LoadBalancer *NetworkLoadBalancer
	// Port is required.
	Port int
	// Protocol is by default TLS if there are Certificates, and else TCP.
	Protocol Protocol
	// Certificates are required for TLS. The first is the default.
	Certificates []ListenerCertificate
	// SSLPolicy is by default [SSLPolicyTLS13_12PQ], or AWS's choice without the flag usePostQuantumTlsPolicy.
	SSLPolicy SSLPolicy
	// ALPNPolicy is for TLS only.
	ALPNPolicy ALPNPolicy
	// DefaultAction handles all traffic. It can also be added later.
	DefaultAction *NetworkListenerAction
	// DefaultTargetGroups is short for a DefaultAction that forwards to them.
	DefaultTargetGroups []*NetworkTargetGroup
	// TCPIdleTimeout drops a silent flow, after 60 to 6,000 seconds. If 0, AWS uses 350.
	TCPIdleTimeout time.Duration
}

// BaseNetworkListenerProps is the CDK's name for the props of [NetworkLoadBalancer.AddListener].
type BaseNetworkListenerProps = NetworkListenerProps

// NetworkListener takes TCP, TLS or UDP traffic on one port. It is of this app or imported.
type NetworkListener struct {
	listener
	balancer *NetworkLoadBalancer
	protocol Protocol
}

// NewNetworkListener adds a listener to a load balancer, which may be in another stack.
func NewNetworkListener(scope cdk.Scope, id string, props NetworkListenerProps) *NetworkListener {
	l := &NetworkListener{balancer: props.LoadBalancer, protocol: cmp.Or(props.Protocol, ProtocolTCP)}
	cdk.Register(l, scope, id)
	l.port = props.Port
	l2.Required(l, "Port", l.port)
	checkPort(l, l.port)
	if props.Protocol == "" && len(props.Certificates) > 0 {
		l.protocol = ProtocolTLS
	}
	if l.protocol != ProtocolTLS && (len(props.Certificates) > 0 || props.ALPNPolicy != "") {
		l2.Fail(l, "Certificates and ALPNPolicy need ProtocolTLS", "Use it, or leave them out.")
	}
	l1 := cfnelb.ListenerProps{Protocol: networkProtocol(l, l.protocol), SslPolicy: string(props.SSLPolicy)}
	if props.ALPNPolicy != "" {
		l1.AlpnPolicy = []string{l2.OneOf(l, "ALPNPolicy", props.ALPNPolicy, ALPNPolicyHTTP1Only, ALPNPolicyHTTP2Only, ALPNPolicyHTTP2Optional, ALPNPolicyHTTP2Preferred, ALPNPolicyNone)}
	}
	if l2.Required(l, "LoadBalancer", l.balancer) {
		l1.LoadBalancerArn = l.balancer.arn
		l.checkSourceNAT()
	}
	l.create(l1, l.protocol == ProtocolTLS)
	l.AddCertificates("DefaultCertificates", props.Certificates)
	l2.NotBoth(l, "TCPIdleTimeout", props.TCPIdleTimeout != 0, "ProtocolUDP", l.protocol == ProtocolUDP)
	setter(l.SetAttribute).number("tcp.idle_timeout.seconds", seconds(time.Minute, 6000*time.Second).Unless0(l, "TCPIdleTimeout", props.TCPIdleTimeout))

	l2.NotBoth(l, "DefaultAction", props.DefaultAction != nil, "DefaultTargetGroups", len(props.DefaultTargetGroups) > 0)
	if props.DefaultAction != nil {
		l.setDefaultAction(props.DefaultAction)
	} else if len(props.DefaultTargetGroups) > 0 {
		l.setDefaultAction(NetworkListenerActionForward(props.DefaultTargetGroups...))
	}
	return l
}

func networkProtocol(scope cdk.Scope, protocol Protocol) string {
	return l2.OneOf(scope, "Protocol", protocol, ProtocolTCP, ProtocolTLS, ProtocolUDP, ProtocolTCPUDP)
}

func (l *NetworkListener) checkSourceNAT() {
	udp := l.protocol == ProtocolUDP || l.protocol == ProtocolTCPUDP
	if udp && l.balancer.ipAddressType == IPAddressTypeDualStack && l.balancer.l1.Props.EnablePrefixForIpv6SourceNat != "on" {
		l2.Fail(l, "UDP on a dual-stack load balancer needs EnablePrefixForIPv6SourceNAT", "Set it on the load balancer.")
	}
}

// NetworkListenerFromARN imports a network listener.
func NetworkListenerFromARN(scope cdk.Scope, id, arn string) *NetworkListener {
	l := &NetworkListener{}
	cdk.Register(l, scope, id)
	l2.Required(l, "the ARN", arn)
	l.arn = arn
	return l
}

// LoadBalancer returns the listener's load balancer, or nil if the listener is imported.
func (l *NetworkListener) LoadBalancer() *NetworkLoadBalancer { return l.balancer }

// AddNetworkActionProps configures [NetworkListener.AddAction].
type AddNetworkActionProps struct {
	// Action is required.
	Action *NetworkListenerAction
}

// AddAction sets the listener's action. The ID is not used: a network listener has no rules.
func (l *NetworkListener) AddAction(_ string, props AddNetworkActionProps) {
	l.setDefaultAction(props.Action)
}

// AddTargetGroups forwards all traffic to target groups. The ID is not used.
func (l *NetworkListener) AddTargetGroups(_ string, groups ...*NetworkTargetGroup) {
	l.setDefaultAction(NetworkListenerActionForward(groups...))
}

// AddNetworkTargetsProps configures [NetworkListener.AddTargets]. The fields are as in [NetworkTargetGroupProps].
type AddNetworkTargetsProps struct {
	Targets []NetworkLoadBalancerTarget
	Port    int
	// Protocol is the listener's if empty.
	Protocol            Protocol
	TargetGroupName     string
	HealthCheck         HealthCheck
	DeregistrationDelay *time.Duration
	PreserveClientIP    *bool
	ProxyProtocolV2     *bool
}

// AddTargets makes a target group in the load balancer's VPC, and forwards all traffic to it.
func (l *NetworkListener) AddTargets(id string, props AddNetworkTargetsProps) *NetworkTargetGroup {
	var vpc *ec2.VPC
	if l.balancer != nil {
		vpc = l.balancer.vpc
	}
	group := NewNetworkTargetGroup(l, id+"Group", NetworkTargetGroupProps{
		VPC: vpc, Targets: props.Targets, Port: props.Port, Protocol: cmp.Or(props.Protocol, l.protocol),
		TargetGroupName: props.TargetGroupName, HealthCheck: props.HealthCheck, DeregistrationDelay: props.DeregistrationDelay,
		PreserveClientIP: props.PreserveClientIP, ProxyProtocolV2: props.ProxyProtocolV2,
	})
	group.noVPCFix = importedVPCFix
	l.AddTargetGroups(id, group)
	return group
}

func (l *NetworkListener) setDefaultAction(action *NetworkListenerAction) {
	if !l2.Owned(l, l.l1, "AddAction, AddTargets or AddTargetGroups") || !l2.Required(l, "Action", action) {
		l.hasAction = true
		return
	}
	var tuples []cfnelb.Listener_TargetGroupTuple
	l2.Required(l, "a target group to forward to", action.groups)
	for _, g := range action.groups {
		if l2.Required(l, "each target group", g.TargetGroup) {
			g.TargetGroup.RegisterListener(l)
			tuples = append(tuples, cfnelb.Listener_TargetGroupTuple{TargetGroupArn: g.TargetGroup.arn, Weight: l2.Copy(g.Weight)})
		}
	}
	l.setDefaultActions([]cfnelb.Listener_Action{forward(l, tuples, action.options, action.weighted)})
}
