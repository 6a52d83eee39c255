package elasticloadbalancingv2

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ApplicationLoadBalancerProps configures an [ApplicationLoadBalancer].
type ApplicationLoadBalancerProps struct {
	// VPC is required.
	VPC *ec2.VPC
	// VPCSubnets is by default the public subnets if InternetFacing, and else the VPC's default.
	VPCSubnets ec2.SubnetSelection
	// InternetFacing gives the load balancer public addresses.
	InternetFacing bool
	// LoadBalancerName is generated if empty.
	LoadBalancerName string
	// DeletionProtection makes deleting the load balancer fail.
	DeletionProtection bool
	// CrossZoneEnabled can only be true, which is the default. Target groups can turn it off.
	CrossZoneEnabled *bool
	// DenyAllIGWTraffic blocks IPv6 traffic from an internet gateway. If nil, that holds for an internal load balancer.
	DenyAllIGWTraffic *bool
	// MinimumCapacityUnit reserves capacity: 0, or at least 100 units.
	MinimumCapacityUnit *int
	// SecurityGroup is by default a new one, which allows only what listeners and targets need.
	SecurityGroup *ec2.SecurityGroup
	// IPAddressType is IPv4 if empty.
	IPAddressType IPAddressType
	// HTTP2Enabled is true if nil.
	HTTP2Enabled *bool
	// IdleTimeout closes a silent connection. If 0, AWS uses 60 seconds.
	IdleTimeout time.Duration
	// ClientKeepAlive is the longest life of a client's connection, from 1 minute to 7 days. If 0, AWS uses 1 hour.
	ClientKeepAlive time.Duration
	// DropInvalidHeaderFields removes headers whose names are not valid.
	DropInvalidHeaderFields *bool
	// DesyncMitigationMode is defensive if empty.
	DesyncMitigationMode DesyncMitigationMode
	// PreserveHostHeader passes the Host header on unchanged.
	PreserveHostHeader bool
	// XAmznTLSVersionAndCipherSuiteHeaders tells targets the client's TLS version and cipher.
	XAmznTLSVersionAndCipherSuiteHeaders bool
	// PreserveXFFClientPort adds the client's port to X-Forwarded-For.
	PreserveXFFClientPort bool
	// XFFHeaderProcessingMode is to append if empty.
	XFFHeaderProcessingMode XFFHeaderProcessingMode
	// WAFFailOpen lets requests through when AWS WAF cannot be reached.
	WAFFailOpen bool
}

// ApplicationLoadBalancer spreads HTTP requests over targets. It is of this app or imported.
type ApplicationLoadBalancer struct {
	loadBalancer
	listeners []*ApplicationListener
}

// NewApplicationLoadBalancer adds an application load balancer.
func NewApplicationLoadBalancer(scope cdk.Scope, id string, props ApplicationLoadBalancerProps) *ApplicationLoadBalancer {
	b := &ApplicationLoadBalancer{}
	cdk.Register(b, scope, id)
	b.create(loadBalancerProps{
		vpc: props.VPC, subnets: props.VPCSubnets, internetFacing: props.InternetFacing, name: props.LoadBalancerName,
		deletionProtection: props.DeletionProtection, crossZone: props.CrossZoneEnabled,
		denyAllIGWTraffic: props.DenyAllIGWTraffic, minimumCapacity: props.MinimumCapacityUnit,
	}, cfnelb.LoadBalancerProps{
		Type:           "application",
		IpAddressType:  l2.OneOf(b, "IPAddressType", props.IPAddressType, IPAddressTypeIPv4, IPAddressTypeDualStack, IPAddressTypeDualStackWithoutPublicIPv4),
		SecurityGroups: cdk.LazyList(b, b.securityGroupIDs),
	})
	b.check(props)
	groups := []*ec2.SecurityGroup{props.SecurityGroup}
	if props.SecurityGroup == nil {
		groups = b.ownSecurityGroups()
	}
	b.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups})

	set := setter(b.SetAttribute)
	set.flag("routing.http2.enabled", props.HTTP2Enabled)
	set.number("idle_timeout.timeout_seconds", seconds(time.Second, 4000*time.Second).Unless0(b, "IdleTimeout", props.IdleTimeout))
	set.flag("routing.http.drop_invalid_header_fields.enabled", props.DropInvalidHeaderFields)
	set.text("routing.http.desync_mitigation_mode", l2.OneOf(b, "DesyncMitigationMode", props.DesyncMitigationMode,
		DesyncMitigationModeMonitor, DesyncMitigationModeDefensive, DesyncMitigationModeStrictest))
	set.flag("routing.http.preserve_host_header.enabled", l2.Optional(props.PreserveHostHeader))
	set.flag("routing.http.x_amzn_tls_version_and_cipher_suite.enabled", l2.Optional(props.XAmznTLSVersionAndCipherSuiteHeaders))
	set.flag("routing.http.xff_client_port.enabled", l2.Optional(props.PreserveXFFClientPort))
	set.text("routing.http.xff_header_processing.mode", l2.OneOf(b, "XFFHeaderProcessingMode", props.XFFHeaderProcessingMode,
		XFFHeaderProcessingModeAppend, XFFHeaderProcessingModePreserve, XFFHeaderProcessingModeRemove))
	set.flag("waf.fail_open.enabled", l2.Optional(props.WAFFailOpen))
	set.number("client_keep_alive.seconds", seconds(time.Minute, week).Unless0(b, "ClientKeepAlive", props.ClientKeepAlive))
	return b
}

func (b *ApplicationLoadBalancer) check(props ApplicationLoadBalancerProps) {
	if !l2.Or(props.CrossZoneEnabled, true) {
		l2.Fail(b, "CrossZoneEnabled cannot be false for an application load balancer", "Set it on the target groups.")
	}
	if props.IPAddressType == IPAddressTypeDualStackWithoutPublicIPv4 && !props.InternetFacing {
		l2.Fail(b, "IPAddressTypeDualStackWithoutPublicIPv4 needs InternetFacing", "Set it, or use IPAddressTypeDualStack.")
	}
	if units := l2.Or(props.MinimumCapacityUnit, 0); units != 0 && units < 100 && !cdk.IsUnresolved(units) {
		l2.Fail(b, fmt.Sprintf("MinimumCapacityUnit is %d", units), "Give 0, or at least 100.")
	}
}

// ApplicationLoadBalancerAttributes describes an application load balancer that exists.
type ApplicationLoadBalancerAttributes struct {
	// LoadBalancerARN and SecurityGroupID are required.
	LoadBalancerARN, SecurityGroupID string
	// LoadBalancerDNSName and LoadBalancerCanonicalHostedZoneID are needed for an alias record.
	LoadBalancerDNSName, LoadBalancerCanonicalHostedZoneID string
	// SecurityGroupAllowsAllOutbound is true if nil, so that no egress rule is added.
	SecurityGroupAllowsAllOutbound *bool
	// VPC is needed for [ApplicationListener.AddTargets].
	VPC *ec2.VPC
}

// ApplicationLoadBalancerFromAttributes imports an application load balancer.
func ApplicationLoadBalancerFromAttributes(scope cdk.Scope, id string, attrs ApplicationLoadBalancerAttributes) *ApplicationLoadBalancer {
	b := &ApplicationLoadBalancer{}
	cdk.Register(b, scope, id)
	b.adopt(attrs.LoadBalancerARN, attrs.LoadBalancerDNSName, attrs.LoadBalancerCanonicalHostedZoneID, attrs.VPC)
	var groups []*ec2.SecurityGroup
	if l2.Required(b, "SecurityGroupID", attrs.SecurityGroupID) {
		groups = append(groups, ec2.SecurityGroupFromIDWith(b, "SecurityGroup", attrs.SecurityGroupID,
			ec2.SecurityGroupImportOptions{AllowAllOutbound: attrs.SecurityGroupAllowsAllOutbound}))
	}
	b.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups})
	return b
}

// AddListener adds a listener. The LoadBalancer of props is left out.
func (b *ApplicationLoadBalancer) AddListener(id string, props ApplicationListenerProps) *ApplicationListener {
	if props.LoadBalancer != nil && props.LoadBalancer != b {
		l2.Fail(b, "AddListener was given another LoadBalancer", "Leave it out.")
	}
	props.LoadBalancer = b
	listener := NewApplicationListener(b, id, props)
	b.listeners = append(b.listeners, listener)
	return listener
}

// Listeners returns the listeners that AddListener and AddRedirect made.
func (b *ApplicationLoadBalancer) Listeners() []*ApplicationListener {
	return slices.Clone(b.listeners)
}

// ApplicationLoadBalancerRedirectConfig configures [ApplicationLoadBalancer.AddRedirect].
type ApplicationLoadBalancerRedirectConfig struct {
	// SourceProtocol and TargetProtocol are HTTP and HTTPS if empty.
	SourceProtocol, TargetProtocol ApplicationProtocol
	// SourcePort and TargetPort are 80 and 443 if 0.
	SourcePort, TargetPort int
	// Open lets anyone reach the source port. It is true if nil.
	Open *bool
}

// AddRedirect adds a listener that answers with a permanent redirect, by default from HTTP to HTTPS.
func (b *ApplicationLoadBalancer) AddRedirect(config ApplicationLoadBalancerRedirectConfig) *ApplicationListener {
	from, to := cmp.Or(config.SourcePort, 80), cmp.Or(config.TargetPort, 443)
	return b.AddListener(fmt.Sprintf("Redirect%dTo%d", from, to), ApplicationListenerProps{
		Protocol: cmp.Or(config.SourceProtocol, ApplicationProtocolHTTP), Port: from, Open: config.Open,
		DefaultAction: ListenerActionRedirect(RedirectOptions{
			Port: strconv.Itoa(to), Protocol: string(cmp.Or(config.TargetProtocol, ApplicationProtocolHTTPS)), Permanent: true,
		}),
	})
}
