package ec2

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// NATTrafficDirection says what the security group of NAT instances allows at first.
type NATTrafficDirection string

// What NAT instances allow. Inbound means from any address, the internet included.
const (
	NATTrafficDirectionInboundAndOutbound NATTrafficDirection = "INBOUND_AND_OUTBOUND"
	NATTrafficDirectionOutboundOnly       NATTrafficDirection = "OUTBOUND_ONLY"
	NATTrafficDirectionNone               NATTrafficDirection = "NONE"
)

// NATInstanceProps configures [NATProviderInstanceV2].
type NATInstanceProps struct {
	// InstanceType is required.
	InstanceType InstanceType
	// MachineImage is the latest Amazon Linux 2023 for the instance type if nil.
	MachineImage MachineImage
	// UserData sets up forwarding. If nil, it runs [NATInstanceProviderV2DefaultUserDataCommands].
	UserData UserData
	// DefaultAllowedTraffic is everything, from and to anywhere, if empty. It is safer to
	// allow only outbound traffic, and let the VPC in through the provider's Connections.
	DefaultAllowedTraffic NATTrafficDirection
	// KeyPair allows SSH. If nil, there is none.
	KeyPair *KeyPair
	// AssociatePublicIPAddress gives each instance a public address. If nil, its subnet decides.
	AssociatePublicIPAddress *bool
	// CreditSpecification is for burstable types. If empty, the type decides.
	CreditSpecification CPUCredits
}

// NATInstanceProviderV2DefaultUserDataCommands returns the commands that make Amazon Linux forward traffic.
func NATInstanceProviderV2DefaultUserDataCommands() []string {
	return []string{
		"yum install iptables-services -y",
		"systemctl enable iptables",
		"systemctl start iptables",
		`echo "net.ipv4.ip_forward=1" > /etc/sysctl.d/custom-ip-forwarding.conf`,
		"sudo sysctl -p /etc/sysctl.d/custom-ip-forwarding.conf",
		"sudo /sbin/iptables -t nat -A POSTROUTING -o $(route | awk '/^default/{print $NF}') -j MASQUERADE",
		"sudo /sbin/iptables -F FORWARD",
		"sudo service iptables save",
	}
}

// NATInstanceProviderV2 is a [NATProvider] that uses instances, which cost less than
// NAT gateways and are yours to keep running.
type NATInstanceProviderV2 struct {
	props       NATInstanceProps
	router      natRouter
	group       *SecurityGroup
	connections *Connections
	instances   []*Instance
}

// NATProviderInstanceV2 returns a provider of NAT instances.
func NATProviderInstanceV2(props NATInstanceProps) *NATInstanceProviderV2 {
	return &NATInstanceProviderV2{props: props, connections: NewConnections(ConnectionsProps{})}
}

// ConfigureNAT implements [NATProvider].
func (p *NATInstanceProviderV2) ConfigureNAT(options ConfigureNATOptions) {
	v, props := options.VPC, p.props
	if !l2.Required(v, "the NAT provider's InstanceType", props.InstanceType) {
		return
	}
	if l2.IsNil(props.MachineImage) {
		cpu := AmazonLinuxCPUTypeX8664
		if props.InstanceType.Architecture() == InstanceArchitectureARM64 {
			cpu = AmazonLinuxCPUTypeARM64
		}
		props.MachineImage = NewAmazonLinuxImage(AmazonLinuxImageProps{Generation: AmazonLinuxGenerationAmazonLinux2023, CPUType: cpu})
	}
	if l2.IsNil(props.UserData) {
		props.UserData = UserDataForLinux()
		props.UserData.AddCommands(NATInstanceProviderV2DefaultUserDataCommands()...)
	}
	traffic := props.DefaultAllowedTraffic
	l2.OneOf(v, "DefaultAllowedTraffic", traffic, NATTrafficDirectionInboundAndOutbound, NATTrafficDirectionOutboundOnly, NATTrafficDirectionNone)
	p.group = NewSecurityGroup(v, "NatSecurityGroup", SecurityGroupProps{
		VPC: v, Description: "Security Group for NAT instances", AllowAllOutbound: new(traffic != NATTrafficDirectionNone),
	})
	p.connections.AddSecurityGroup(p.group)
	if traffic == "" || traffic == NATTrafficDirectionInboundAndOutbound {
		p.group.Connections().AllowFromAnyIPv4(PortAllTraffic(), "")
	}

	p.router, p.instances = natRouter{}, nil
	for _, subnet := range options.NATSubnets {
		instance := NewInstance(subnet, "NatInstance", InstanceProps{
			VPC: v, VPCSubnets: SubnetSelection{Subnets: []*Subnet{subnet}}, SecurityGroup: p.group, SourceDestCheck: new(false),
			InstanceType: props.InstanceType, MachineImage: props.MachineImage, UserData: props.UserData, KeyPair: props.KeyPair,
			AssociatePublicIPAddress: props.AssociatePublicIPAddress, CreditSpecification: props.CreditSpecification,
		})
		p.instances = append(p.instances, instance)
		p.router.gateways = append(p.router.gateways, GatewayConfig{AZ: subnet.zone, GatewayID: instance.ID()})
	}
	for _, subnet := range options.PrivateSubnets {
		p.ConfigureSubnet(subnet)
	}
}

// ConfigureSubnet routes one more subnet through the instances.
func (p *NATInstanceProviderV2) ConfigureSubnet(subnet *Subnet) {
	p.router.route(subnet, RouterTypeInstance)
}

// ConfiguredGateways returns the instances' zones and IDs, once a VPC has used the provider.
func (p *NATInstanceProviderV2) ConfiguredGateways() []GatewayConfig {
	return slices.Clone(p.router.gateways)
}

// GatewayInstances returns the instances, once a VPC has used the provider.
func (p *NATInstanceProviderV2) GatewayInstances() []*Instance { return slices.Clone(p.instances) }

// SecurityGroup returns the instances' group, or nil until a VPC has used the provider.
func (p *NATInstanceProviderV2) SecurityGroup() *SecurityGroup { return p.group }

// Connections says who may send traffic through the instances.
func (p *NATInstanceProviderV2) Connections() *Connections { return p.connections }
