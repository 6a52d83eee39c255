package ec2

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// InterfaceVPCEndpointOptions configures [VPC.AddInterfaceEndpoint].
type InterfaceVPCEndpointOptions struct {
	// Service is required.
	Service InterfaceVPCEndpointService
	// ServiceRegion is where the service is. If empty, it is where the endpoint is.
	ServiceRegion string
	// Subnets get a network interface, one in each zone. If zero, the private ones do.
	Subnets SubnetSelection
	// LookupSupportedAZs leaves out the zones that the service is not in. The stack needs an Env.
	LookupSupportedAZs bool
	// SecurityGroups guard the interfaces. If empty, a new one does.
	SecurityGroups []*SecurityGroup
	// Open lets the whole VPC reach the port of the service. If nil, it is true.
	Open *bool
	// PrivateDNSEnabled makes the usual host name of the service lead to the endpoint.
	// If nil, it is true for the services of AWS, and false for others.
	PrivateDNSEnabled *bool
	// PrivateDNSOnlyForInboundResolverEndpoint says for whom it does. If empty, EC2 decides.
	PrivateDNSOnlyForInboundResolverEndpoint VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint
	// IPAddressType says which addresses the endpoint has. If empty, EC2 decides.
	IPAddressType VPCEndpointIPAddressType
	// DNSRecordIPType says which records it has. If empty, EC2 decides.
	DNSRecordIPType VPCEndpointDNSRecordIPType
}

// InterfaceVPCEndpointProps configures an [InterfaceVPCEndpoint].
type InterfaceVPCEndpointProps struct {
	// VPC is required.
	VPC *VPC
	// Service is required.
	Service InterfaceVPCEndpointService
	// ServiceRegion is where the service is. If empty, it is where the endpoint is.
	ServiceRegion string
	// Subnets get a network interface, one in each zone. If zero, the private ones do.
	Subnets SubnetSelection
	// LookupSupportedAZs leaves out the zones that the service is not in. The stack needs an Env.
	LookupSupportedAZs bool
	// SecurityGroups guard the interfaces. If empty, a new one does.
	SecurityGroups []*SecurityGroup
	// Open lets the whole VPC reach the port of the service. If nil, it is true.
	Open *bool
	// PrivateDNSEnabled makes the usual host name of the service lead to the endpoint.
	// If nil, it is true for the services of AWS, and false for others.
	PrivateDNSEnabled *bool
	// PrivateDNSOnlyForInboundResolverEndpoint says for whom it does. If empty, EC2 decides.
	PrivateDNSOnlyForInboundResolverEndpoint VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint
	// IPAddressType says which addresses the endpoint has. If empty, EC2 decides.
	IPAddressType VPCEndpointIPAddressType
	// DNSRecordIPType says which records it has. If empty, EC2 decides.
	DNSRecordIPType VPCEndpointDNSRecordIPType
}

// InterfaceVPCEndpoint gives a service private addresses in a VPC.
type InterfaceVPCEndpoint struct {
	cdk.Construct
	vpcEndpoint
	connections *Connections
}

// NewInterfaceVPCEndpoint adds an interface endpoint.
func NewInterfaceVPCEndpoint(scope cdk.Scope, id string, props InterfaceVPCEndpointProps) *InterfaceVPCEndpoint {
	e := &InterfaceVPCEndpoint{connections: NewConnections(ConnectionsProps{DefaultPort: PortHTTPS()})}
	cdk.Register(e, scope, id)
	e.owner = e
	if hasVPC, hasService := l2.Required(e, "VPC", props.VPC), l2.Required(e, "Service", props.Service); !hasVPC || !hasService {
		e.create(cfnec2.VPCEndpointProps{}, "", "", "")
		return e
	}
	service := props.Service.inRegion(cdk.StackOf(e).Region())
	l2.Required(e, "the service's name", service.name)

	groups := l2.MapRequired(e, "SecurityGroups", props.SecurityGroups, func(g *SecurityGroup) *SecurityGroup { return g })
	if len(groups) == 0 {
		groups = []*SecurityGroup{NewSecurityGroup(e, "SecurityGroup", SecurityGroupProps{VPC: props.VPC})}
	}
	e.connections = NewConnections(ConnectionsProps{SecurityGroups: groups, DefaultPort: PortTCP(service.port)})
	if l2.Or(props.Open, true) {
		e.connections.AllowDefaultPortFrom(PeerIPv4(props.VPC.CIDRBlock()), "")
	}

	props.Subnets.OnePerAZ = true
	selected := props.VPC.SelectSubnets(props.Subnets)
	if props.LookupSupportedAZs {
		selected.Subnets = e.whereSupported(service.name, selected)
	}
	e.create(cfnec2.VPCEndpointProps{
		VpcEndpointType: "Interface", VpcId: props.VPC.id, ServiceName: service.name, ServiceRegion: props.ServiceRegion,
		PrivateDnsEnabled: new(l2.Or(props.PrivateDNSEnabled, service.privateDNS)),
		SecurityGroupIds:  l2.Map(groups, (*SecurityGroup).ID),
		SubnetIds:         l2.Map(selected.Subnets, (*Subnet).ID),
	}, props.IPAddressType, props.DNSRecordIPType, props.PrivateDNSOnlyForInboundResolverEndpoint)
	return e
}

func (e *InterfaceVPCEndpoint) whereSupported(service string, selected SelectedSubnets) []*Subnet {
	zones := l2.Map(selected.Subnets, (*Subnet).AvailabilityZone)
	if cdk.IsUnresolved(service) || slices.ContainsFunc(zones, func(zone string) bool { return cdk.IsUnresolved(zone) }) {
		l2.Fail(e, "LookupSupportedAZs needs the service's name and the subnets' zones before deployment", "Set the stack's Env, and give them as plain text.")
		return selected.Subnets
	}
	placeholder := cdk.StackOf(e).AvailabilityZones()
	supported, found := cdk.LookupContext(e, cdk.ContextQuery{
		Provider: "endpoint-service-availability-zones", Props: map[string]any{"serviceName": service}, DummyValue: placeholder,
	}, placeholder)
	if !found || selected.IsPendingLookup || slices.ContainsFunc(zones, isPlaceholderZone) {
		return selected.Subnets
	}
	subnets := subnetsWhere(selected.Subnets, func(s *Subnet) bool { return slices.Contains(supported, s.zone) })
	if len(subnets) == 0 && len(zones) > 0 {
		l2.Fail(e, fmt.Sprintf("%s is in none of the subnets' zones: %s", service, strings.Join(zones, ", ")), "Select a subnet in one of "+strings.Join(supported, ", ")+".")
	}
	return subnets
}

// InterfaceVPCEndpointAttributes describes an interface endpoint that exists.
type InterfaceVPCEndpointAttributes struct {
	// VPCEndpointID is required.
	VPCEndpointID string
	// Port is the service's. It is required.
	Port int
	// SecurityGroups get the rules that are added through Connections.
	SecurityGroups []*SecurityGroup
}

// InterfaceVPCEndpointFromAttributes refers to an interface endpoint that exists.
func InterfaceVPCEndpointFromAttributes(scope cdk.Scope, id string, attrs InterfaceVPCEndpointAttributes) *InterfaceVPCEndpoint {
	e := &InterfaceVPCEndpoint{}
	cdk.Register(e, scope, id)
	e.owner, e.id = e, attrs.VPCEndpointID
	l2.Required(e, "VPCEndpointID", attrs.VPCEndpointID)
	l2.Required(e, "Port", attrs.Port)
	groups := l2.MapRequired(e, "SecurityGroups", attrs.SecurityGroups, func(g *SecurityGroup) *SecurityGroup { return g })
	e.connections = NewConnections(ConnectionsProps{SecurityGroups: groups, DefaultPort: PortTCP(attrs.Port)})
	return e
}

// Connections says who may reach the endpoint. Its default port is the service's.
func (e *InterfaceVPCEndpoint) Connections() *Connections { return e.connections }

// AddInterfaceEndpoint adds an interface endpoint to the VPC.
func (v *VPC) AddInterfaceEndpoint(id string, options InterfaceVPCEndpointOptions) *InterfaceVPCEndpoint {
	return NewInterfaceVPCEndpoint(v, id, InterfaceVPCEndpointProps{
		VPC: v, Service: options.Service, ServiceRegion: options.ServiceRegion, Subnets: options.Subnets, LookupSupportedAZs: options.LookupSupportedAZs,
		SecurityGroups: options.SecurityGroups, Open: options.Open, IPAddressType: options.IPAddressType, DNSRecordIPType: options.DNSRecordIPType,
		PrivateDNSEnabled: options.PrivateDNSEnabled, PrivateDNSOnlyForInboundResolverEndpoint: options.PrivateDNSOnlyForInboundResolverEndpoint,
	})
}
