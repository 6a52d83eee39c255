package elasticloadbalancingv2

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ApplicationListenerProps configures an [ApplicationListener].
type ApplicationListenerProps struct {
	// LoadBalancer is required, except by [ApplicationLoadBalancer.AddListener].
	LoadBalancer *ApplicationLoadBalancer
	// Protocol follows from a usual Port if empty. One of the two is required.
	Protocol ApplicationProtocol
	// Port is 80 or 443 if 0, by Protocol.
	Port int
	// Certificates are required for HTTPS. The first is the default.
	Certificates []ListenerCertificate
	// SSLPolicy is by default [SSLPolicyTLS13_12PQ], or AWS's choice without the flag usePostQuantumTlsPolicy.
	SSLPolicy SSLPolicy
	// DefaultAction handles the requests that match no rule. It can also be added later.
	DefaultAction *ListenerAction
	// DefaultTargetGroups is short for a DefaultAction that forwards to them.
	DefaultTargetGroups []*ApplicationTargetGroup
	// Open lets anyone reach the port. It is true if nil; if false, allow clients through Connections.
	Open *bool
	// MutualAuthentication asks clients for certificates.
	MutualAuthentication *MutualAuthentication
}

// BaseApplicationListenerProps is the CDK's name for the props of [ApplicationLoadBalancer.AddListener].
type BaseApplicationListenerProps = ApplicationListenerProps

// MutualAuthentication says how a listener checks clients' certificates.
type MutualAuthentication struct {
	// MutualAuthenticationMode is off if empty. The other fields go only with the mode verify.
	MutualAuthenticationMode MutualAuthenticationMode
	// TrustStore holds the authorities that are trusted. Verifying requires it.
	TrustStore *TrustStore
	// IgnoreClientCertificateExpiry accepts expired certificates.
	IgnoreClientCertificateExpiry *bool
	// AdvertiseTrustStoreCANames tells clients which authorities are trusted.
	AdvertiseTrustStoreCANames *bool
}

// ApplicationListener takes HTTP or HTTPS requests on one port. It is of this app or imported.
type ApplicationListener struct {
	listener
	balancer    *ApplicationLoadBalancer
	protocol    ApplicationProtocol
	connections *ec2.Connections
}

// NewApplicationListener adds a listener to a load balancer, which may be in another stack.
func NewApplicationListener(scope cdk.Scope, id string, props ApplicationListenerProps) *ApplicationListener {
	l := &ApplicationListener{balancer: props.LoadBalancer}
	cdk.Register(l, scope, id)
	l.protocol, l.port = protocolAndPort(l, props.Protocol, props.Port)
	if !l2.Required(l, "Port or Protocol", l.port) {
		l.port = 80
	}
	l1 := cfnelb.ListenerProps{Protocol: string(l.protocol), SslPolicy: string(props.SSLPolicy), MutualAuthentication: l.mutualAuthentication(props.MutualAuthentication)}
	connections := ec2.ConnectionsProps{DefaultPort: ec2.PortTCP(l.port)}
	if l2.Required(l, "LoadBalancer", l.balancer) {
		l1.LoadBalancerArn = l.balancer.arn
		connections.SecurityGroups = l.balancer.connections.SecurityGroups()
	}
	l.create(l1, l.protocol == ApplicationProtocolHTTPS)
	if l.protocol == ApplicationProtocolHTTP && len(props.Certificates) > 0 {
		l2.Fail(l, "an HTTP listener takes no Certificates", "Use ApplicationProtocolHTTPS, or leave them out.")
	}
	l.AddCertificates("DefaultCertificates", props.Certificates)
	l.connections = ec2.NewConnections(connections)

	l2.NotBoth(l, "DefaultAction", props.DefaultAction != nil, "DefaultTargetGroups", len(props.DefaultTargetGroups) > 0)
	if props.DefaultAction != nil {
		l.setDefaultAction(props.DefaultAction)
	} else if len(props.DefaultTargetGroups) > 0 {
		l.setDefaultAction(ListenerActionForward(props.DefaultTargetGroups...))
	}
	if l2.Or(props.Open, true) && l.balancer != nil {
		l.open()
	}
	return l
}

func (l *ApplicationListener) open() {
	description := fmt.Sprintf("Allow from anyone on port %d", l.port)
	l.connections.AllowDefaultPortFrom(ec2.PeerAnyIPv4(), description)
	kind := l.balancer.ipAddressType
	if kind == IPAddressTypeDualStack || kind == IPAddressTypeDualStackWithoutPublicIPv4 &&
		cdk.FeatureEnabled(l, "@aws-cdk/aws-elasticloadbalancingV2:albDualstackWithoutPublicIpv4SecurityGroupRulesDefault") {
		l.connections.AllowDefaultPortFrom(ec2.PeerAnyIPv6(), description)
	}
}

func (l *ApplicationListener) mutualAuthentication(m *MutualAuthentication) *cfnelb.Listener_MutualAuthentication {
	if m == nil {
		return nil
	}
	l1 := &cfnelb.Listener_MutualAuthentication{
		Mode:                          l2.OneOf(l, "MutualAuthenticationMode", m.MutualAuthenticationMode, MutualAuthenticationModeOff, MutualAuthenticationModePassThrough, MutualAuthenticationModeVerify),
		IgnoreClientCertificateExpiry: l2.Copy(m.IgnoreClientCertificateExpiry),
		AdvertiseTrustStoreCaNames:    onOff(m.AdvertiseTrustStoreCANames),
	}
	if m.MutualAuthenticationMode != MutualAuthenticationModeVerify {
		if m.TrustStore != nil || m.IgnoreClientCertificateExpiry != nil || m.AdvertiseTrustStoreCANames != nil {
			l2.Fail(l, "TrustStore, IgnoreClientCertificateExpiry and AdvertiseTrustStoreCANames need MutualAuthenticationModeVerify", "Use that mode, or leave them out.")
		}
	} else if l2.Required(l, "MutualAuthentication.TrustStore", m.TrustStore) {
		l1.TrustStoreArn = m.TrustStore.arn
	}
	return l1
}

// ApplicationListenerAttributes describes an application listener that exists.
type ApplicationListenerAttributes struct {
	// ListenerARN is required.
	ListenerARN string
	// SecurityGroup is the load balancer's, and is required.
	SecurityGroup *ec2.SecurityGroup
	// DefaultPort is the port that the listener listens on, for Connections.
	DefaultPort int
}

// ApplicationListenerFromAttributes imports a listener, which can be given rules and certificates.
func ApplicationListenerFromAttributes(scope cdk.Scope, id string, attrs ApplicationListenerAttributes) *ApplicationListener {
	l := &ApplicationListener{}
	cdk.Register(l, scope, id)
	l2.Required(l, "ListenerARN", attrs.ListenerARN)
	l.arn, l.port = attrs.ListenerARN, attrs.DefaultPort
	var connections ec2.ConnectionsProps
	if l2.Required(l, "SecurityGroup", attrs.SecurityGroup) {
		connections.SecurityGroups = []*ec2.SecurityGroup{attrs.SecurityGroup}
	}
	if l.port != 0 {
		connections.DefaultPort = ec2.PortTCP(l.port)
	}
	l.connections = ec2.NewConnections(connections)
	return l
}

// LoadBalancer returns the listener's load balancer, or nil if the listener is imported.
func (l *ApplicationListener) LoadBalancer() *ApplicationLoadBalancer { return l.balancer }

// Protocol returns the listener's protocol, or "" if it is imported.
func (l *ApplicationListener) Protocol() ApplicationProtocol { return l.protocol }

// Connections controls the load balancer's security groups, with the listener's port as the default.
func (l *ApplicationListener) Connections() *ec2.Connections { return l.connections }

// RegisterConnectable lets the load balancer reach a target. Target groups call it.
func (l *ApplicationListener) RegisterConnectable(target ec2.Connectable, port ec2.Port) {
	const description = "Load balancer to target"
	switch {
	case !l2.Required(l, "the target", target):
	case l.balancer == nil:
		l.connections.AllowTo(target, port, description)
	default:
		target.Connections().AllowFrom(l.balancer, port, description)
	}
}

func (l *ApplicationListener) setDefaultAction(action *ListenerAction) {
	l.setDefaultActions(action.bind(l, l))
}
