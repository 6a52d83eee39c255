package ec2

// VPCProps configures a [VPC].
type VPCProps struct {
	// VPCName is the Name tag. If empty, it is the construct's path.
	VPCName string
	// IPAddresses is the IPv4 range. If zero, it is 10.0.0.0/16.
	IPAddresses IPAddresses
	// IPProtocol says whether there is an IPv6 range too. If empty, there is not.
	IPProtocol IPProtocol
	// IPv6Addresses needs IPProtocolDualStack. If zero, Amazon provides the range.
	IPv6Addresses IPv6Addresses

	// AvailabilityZones names the zones to use. If empty, they are the stack's first MaxAZs.
	AvailabilityZones []string
	// MaxAZs is the most zones to use. If 0, it is 3. A stack with no account and region has only 2.
	MaxAZs int
	// ReservedAZs keeps addresses free in each group for so many more zones.
	ReservedAZs int
	// SubnetConfiguration lists the groups of subnets. If nil, there is a public group and a
	// private one, which is isolated if NATGateways is 0. An empty list gives no subnets.
	SubnetConfiguration []SubnetConfiguration

	// CreateInternetGateway adds the gateway that public subnets and NAT need. If nil, it is true
	// unless all subnets are isolated.
	CreateInternetGateway *bool
	// NATGateways is how many NAT gateways or instances the private subnets share. If nil,
	// each zone has one.
	NATGateways *int
	// NATGatewayProvider makes them. If nil, they are NAT gateways.
	NATGatewayProvider NATProvider
	// NATGatewaySubnets says which public subnets hold them. If zero, the first ones do.
	NATGatewaySubnets SubnetSelection

	// VPNGateway attaches a VPN gateway. If nil, there is one if VPNGatewayASN or VPNConnections is set.
	VPNGateway *bool
	// VPNGatewayASN is the gateway's number in BGP. If 0, EC2 chooses.
	VPNGatewayASN int
	// VPNConnections are added as by [VPC.AddVPNConnection], with the keys as IDs.
	VPNConnections map[string]VPNConnectionOptions
	// VPNRoutePropagation says which subnets learn the VPN's routes. If empty, those of the zero selection do.
	VPNRoutePropagation []SubnetSelection

	// GatewayEndpoints are added as by [VPC.AddGatewayEndpoint], with the keys as IDs.
	GatewayEndpoints map[string]GatewayVPCEndpointOptions
	// FlowLogs are added as by [VPC.AddFlowLog], with the keys as IDs.
	FlowLogs map[string]FlowLogOptions

	// EnableDNSHostnames gives instances public host names. If nil, it is true.
	EnableDNSHostnames *bool
	// EnableDNSSupport turns on Amazon's resolver. If nil, it is true.
	EnableDNSSupport *bool
	// DefaultInstanceTenancy says whether instances share hardware with other accounts. If empty, they do.
	DefaultInstanceTenancy DefaultInstanceTenancy
	// RestrictDefaultSecurityGroup removes the default security group's rules, with a custom resource.
	// If nil, the feature flag @aws-cdk/aws-ec2:restrictDefaultSecurityGroup decides.
	// Turning it off restores the rules. A VPC that is replaced and retained gets them back
	// only if you have let the handler's role change its group too.
	RestrictDefaultSecurityGroup *bool
}

// SubnetConfiguration describes a group of subnets, one in each zone.
type SubnetConfiguration struct {
	// Name selects the group, and starts its subnets' construct IDs. It is required.
	Name string
	// SubnetType is required.
	SubnetType SubnetType
	// CIDRMask is each subnet's prefix length, from 16 to 28. Groups that leave it 0 share
	// equally what the others leave.
	CIDRMask int
	// Reserved keeps the addresses free, and makes no subnets.
	Reserved bool
	// MapPublicIPOnLaunch gives instances in a public group a public IPv4 address. If nil,
	// it is true unless the VPC is dual-stack.
	MapPublicIPOnLaunch *bool
	// IPv6AssignAddressOnCreation gives network interfaces an IPv6 address. It needs a
	// dual-stack VPC. If nil, it is true there.
	IPv6AssignAddressOnCreation *bool
}

// SubnetType says how a subnet is connected to the internet.
type SubnetType string

const (
	// SubnetTypePublic has a route to an internet gateway.
	SubnetTypePublic SubnetType = "Public"
	// SubnetTypePrivateWithEgress can reach the internet, but cannot be reached from it.
	SubnetTypePrivateWithEgress SubnetType = "Private"
	// SubnetTypePrivateIsolated has no route out of the VPC.
	SubnetTypePrivateIsolated SubnetType = "Isolated"
)

// IPProtocol says which versions of IP a VPC has.
type IPProtocol string

// The choices of IP versions.
const (
	IPProtocolIPv4Only  IPProtocol = "Ipv4_Only"
	IPProtocolDualStack IPProtocol = "Dual_Stack"
)

// DefaultInstanceTenancy says on whose hardware a VPC's instances run.
type DefaultInstanceTenancy string

// The tenancies of a VPC.
const (
	DefaultInstanceTenancyDefault   DefaultInstanceTenancy = "default"
	DefaultInstanceTenancyDedicated DefaultInstanceTenancy = "dedicated"
)
