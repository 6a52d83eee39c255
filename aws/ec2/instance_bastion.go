package ec2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const bastionOn2023Flag = "@aws-cdk/aws-ec2:bastionHostUseAmazonLinux2023ByDefault"

// BastionHostLinuxProps configures [NewBastionHostLinux].
type BastionHostLinuxProps struct {
	// VPC is required.
	VPC *VPC
	// SubnetSelection offers subnets, of which the first is used. If zero, they are the private ones.
	SubnetSelection SubnetSelection
	// InstanceName is "BastionHost" if empty.
	InstanceName string
	// InstanceType is t3.nano if empty.
	InstanceType InstanceType
	// MachineImage must run the SSM agent. If nil, it is the newest Amazon Linux 2023, or
	// Amazon Linux 2 if the flag "@aws-cdk/aws-ec2:bastionHostUseAmazonLinux2023ByDefault" is off.
	MachineImage MachineImage
	// The rest are those of [InstanceProps].
	AvailabilityZone          string
	SecurityGroup             *SecurityGroup
	BlockDevices              []BlockDevice
	RequireIMDSv2             bool
	UserDataCausesReplacement bool
}

// BastionHostLinux is a small instance through which Session Manager reaches into a VPC, with no port open.
type BastionHostLinux struct {
	cdk.Construct
	instance *Instance
}

// NewBastionHostLinux adds a bastion host, and an output with its ID.
func NewBastionHostLinux(scope cdk.Scope, id string, props BastionHostLinuxProps) *BastionHostLinux {
	b := &BastionHostLinux{}
	cdk.Register(b, scope, id)
	instanceType, image := cmp.Or(props.InstanceType, InstanceTypeOf(InstanceClassT3, InstanceSizeNano)), props.MachineImage
	switch cpu := AmazonLinuxCPUType(instanceType.Architecture()); {
	case !l2.IsNil(image):
	case cdk.IsUnresolved(instanceType):
		l2.Fail(b, "InstanceType is a token, so the processor of the default image is not known", "Set MachineImage.")
		fallthrough
	case cdk.FeatureEnabled(b, bastionOn2023Flag):
		image = MachineImageLatestAmazonLinux2023(AmazonLinux2023ImageSSMParameterProps{CPUType: cpu})
	default:
		image = MachineImageLatestAmazonLinux2(AmazonLinux2ImageSSMParameterProps{CPUType: cpu})
	}
	b.instance = NewInstance(b, "Resource", InstanceProps{
		VPC: props.VPC, VPCSubnets: props.SubnetSelection, AvailabilityZone: props.AvailabilityZone, SecurityGroup: props.SecurityGroup,
		InstanceName: cmp.Or(props.InstanceName, "BastionHost"), InstanceType: instanceType, MachineImage: image,
		BlockDevices: props.BlockDevices, RequireIMDSv2: props.RequireIMDSv2, UserDataCausesReplacement: props.UserDataCausesReplacement,
	})
	b.instance.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"ssmmessages:*", "ssm:UpdateInstanceInformation", "ec2messages:*"}, Resources: []string{"*"}})
	cdk.NewOutput(b, "BastionHostId", cdk.OutputProps{
		Value: b.ID(), Description: "Instance ID of the bastion host. Use this to connect via SSM Session Manager",
	})
	return b
}

// AllowSSHAccessFrom opens port 22 to the peers, as EC2 Instance Connect needs.
func (b *BastionHostLinux) AllowSSHAccessFrom(peers ...Peer) {
	for _, peer := range peers {
		b.Connections().AllowFrom(peer, PortSSH(), "SSH access")
	}
}

// Instance returns the host's instance.
func (b *BastionHostLinux) Instance() *Instance { return b.instance }

// ID is [Instance.ID].
func (b *BastionHostLinux) ID() string { return b.instance.ID() }

// AvailabilityZone is [Instance.AvailabilityZone].
func (b *BastionHostLinux) AvailabilityZone() string { return b.instance.AvailabilityZone() }

// PrivateDNSName is [Instance.PrivateDNSName].
func (b *BastionHostLinux) PrivateDNSName() string { return b.instance.PrivateDNSName() }

// PrivateIP is [Instance.PrivateIP].
func (b *BastionHostLinux) PrivateIP() string { return b.instance.PrivateIP() }

// PublicDNSName is [Instance.PublicDNSName].
func (b *BastionHostLinux) PublicDNSName() string { return b.instance.PublicDNSName() }

// PublicIP is [Instance.PublicIP].
func (b *BastionHostLinux) PublicIP() string { return b.instance.PublicIP() }

// Connections is [Instance.Connections].
func (b *BastionHostLinux) Connections() *Connections { return b.instance.Connections() }

// Role is [Instance.Role].
func (b *BastionHostLinux) Role() *iam.Role { return b.instance.Role() }

// GrantPrincipal is [Instance.GrantPrincipal].
func (b *BastionHostLinux) GrantPrincipal() iam.Principal { return b.instance.GrantPrincipal() }
