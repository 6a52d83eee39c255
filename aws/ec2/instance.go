package ec2

import (
	"cmp"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// Instance is one virtual machine.
type Instance struct {
	cdk.Construct
	l1          *cfnec2.Instance
	role        *iam.Role
	connections *Connections
	os          OperatingSystemType
	userData    UserData
}

// NewInstance adds an instance, with a security group and a role unless they are given.
func NewInstance(scope cdk.Scope, id string, props InstanceProps) *Instance {
	i := &Instance{}
	cdk.Register(i, scope, id)
	l1 := i.settings(&props)
	group := i.securityGroup(&props)
	i.connections = NewConnections(ConnectionsProps{SecurityGroups: []*SecurityGroup{group}})
	cdk.TagsOf(i).Add("Name", cmp.Or(props.InstanceName, i.Node().Path()))
	l1.IamInstanceProfile = i.setRole(&props)
	l1.ImageId = i.setImage(&props)
	l1.UserData = cdk.FnBase64(cdk.LazyString(i, i.userData.Render))

	i.l1 = cfnec2.NewInstance(i, "Resource", l1)
	i.l1.Node().AddDependency(i.role)
	if props.VPC != nil {
		i.joinNetwork(&props)
	}
	if group != nil {
		i.AddSecurityGroup(group)
	}
	if (l2.Span{Unit: time.Second, Least: time.Second, Most: 12 * time.Hour}).Unless0(i, "ResourceSignalTimeout", props.ResourceSignalTimeout) != nil {
		i.l1.Options.CreationPolicy = &cdk.CreationPolicy{ResourceSignal: &cdk.ResourceSignal{Timeout: cdk.ISODuration(props.ResourceSignalTimeout)}}
	}
	if props.UserDataCausesReplacement {
		i.hashUserDataIntoLogicalID()
	}
	if props.RequireIMDSv2 {
		cdk.AspectsOf(i).AddWithPriority(cdk.AspectPriorityMutating, NewInstanceRequireIMDSv2Aspect(InstanceRequireIMDSv2AspectProps{}))
	}
	return i
}

// settings checks and converts the props that touch nothing but the instance's own resource.
func (i *Instance) settings(props *InstanceProps) cfnec2.InstanceProps {
	l2.Required(i, "InstanceType", props.InstanceType)
	l2.NotBoth(i, "EnclaveEnabled", l2.Or(props.EnclaveEnabled, false), "HibernationEnabled", l2.Or(props.HibernationEnabled, false))
	l1 := cfnec2.InstanceProps{
		InstanceType:                    string(props.InstanceType),
		SourceDestCheck:                 l2.Copy(props.SourceDestCheck),
		Ipv6AddressCount:                l2.Copy(props.IPv6AddressCount),
		EbsOptimized:                    l2.Copy(props.EBSOptimized),
		PropagateTagsToVolumeOnCreation: l2.Copy(props.PropagateTagsToVolumeOnCreation),
		Monitoring:                      l2.Copy(props.DetailedMonitoring),
		DisableApiTermination:           l2.Copy(props.DisableAPITermination),
		MetadataOptions:                 i.metadataOptions(props),
		BlockDeviceMappings:             l2.Map(props.BlockDevices, func(d BlockDevice) cfnec2.Instance_BlockDeviceMapping { return d.instanceMapping(i) }),
		InstanceInitiatedShutdownBehavior: l2.OneOf(i, "InstanceInitiatedShutdownBehavior", props.InstanceInitiatedShutdownBehavior,
			InstanceInitiatedShutdownBehaviorStop, InstanceInitiatedShutdownBehaviorTerminate),
	}
	if props.CreditSpecification != "" {
		l1.CreditSpecification = &cfnec2.Instance_CreditSpecification{CPUCredits: l2.OneOf(i, "CreditSpecification", props.CreditSpecification, CPUCreditsStandard, CPUCreditsUnlimited)}
	}
	if props.EnclaveEnabled != nil {
		l1.EnclaveOptions = &cfnec2.Instance_EnclaveOptions{Enabled: l2.Copy(props.EnclaveEnabled)}
	}
	if props.HibernationEnabled != nil {
		l1.HibernationOptions = &cfnec2.Instance_HibernationOptions{Configured: l2.Copy(props.HibernationEnabled)}
	}
	if props.KeyPair != nil {
		l1.KeyName = props.KeyPair.Name()
	}
	if props.PlacementGroup != nil {
		l1.PlacementGroupName = props.PlacementGroup.Name()
	}
	return l1
}

// setRole returns the name of the instance profile.
func (i *Instance) setRole(props *InstanceProps) string {
	l2.NotBoth(i, "Role", props.Role != nil, "InstanceProfile", props.InstanceProfile != nil)
	i.role = props.Role
	if props.InstanceProfile != nil {
		if i.role = props.InstanceProfile.Role(); i.role == nil {
			l2.Fail(i, "the role of InstanceProfile is not known", "Import the profile with InstanceProfileFromAttributes, and give its role.")
		}
	}
	if i.role == nil {
		i.role = iam.NewRole(i, "InstanceRole", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ec2.amazonaws.com")})
	}
	if props.SSMSessionPermissions {
		i.role.AddManagedPolicy(iam.AWSManagedPolicy("AmazonSSMManagedInstanceCore"))
	}
	if props.InstanceProfile != nil {
		return props.InstanceProfile.Name()
	}
	return cfniam.NewInstanceProfile(i, "InstanceProfile", cfniam.InstanceProfileProps{Roles: []string{i.role.Name()}}).Ref()
}

// setImage returns the ID of the image.
func (i *Instance) setImage(props *InstanceProps) string {
	image := MachineImageConfig{OSType: OperatingSystemTypeLinux}
	if l2.Required(i, "MachineImage", props.MachineImage) {
		image = props.MachineImage.GetImage(i)
	}
	i.os = image.OSType
	switch {
	case !l2.IsNil(props.UserData):
		i.userData = props.UserData
	case !l2.IsNil(image.UserData):
		i.userData = image.UserData
	default:
		i.userData = UserDataForOperatingSystem(i.os)
	}
	if props.KeyPair != nil && props.KeyPair.Type() == KeyPairTypeED25519 && i.os == OperatingSystemTypeWindows {
		l2.Fail(i, "Windows cannot use a KeyPair of type ED25519", "Use an RSA pair.")
	}
	return image.ImageID
}

func (i *Instance) hashUserDataIntoLogicalID() {
	stack, own := cdk.StackOf(i), i.l1.LogicalID()
	plain, _ := stack.Resolve(own).(string)
	i.l1.OverrideLogicalID(cdk.LazyString(i.l1, func() string {
		// A script that signals the instance holds the very ID that is being made.
		script := stack.Resolve(strings.ReplaceAll(i.userData.Render(), own, plain))
		return plain + l2.MD5Hex(l2.JSONText(script))[:16]
	}))
}

// L1 returns the CloudFormation resource.
func (i *Instance) L1() *cfnec2.Instance { return i.l1 }

// ID returns the instance's ID.
func (i *Instance) ID() string { return i.l1.Ref() }

// AvailabilityZone returns where the instance runs.
func (i *Instance) AvailabilityZone() string { return i.l1.AttrAvailabilityZone() }

// PrivateDNSName returns the instance's name within the VPC.
func (i *Instance) PrivateDNSName() string { return i.l1.AttrPrivateDnsName() }

// PrivateIP returns the instance's address within the VPC.
func (i *Instance) PrivateIP() string { return i.l1.AttrPrivateIp() }

// PublicDNSName returns the name of an instance that has a public address.
func (i *Instance) PublicDNSName() string { return i.l1.AttrPublicDnsName() }

// PublicIP returns the address of an instance that has a public one.
func (i *Instance) PublicIP() string { return i.l1.AttrPublicIp() }

// OSType returns the image's operating system.
func (i *Instance) OSType() OperatingSystemType { return i.os }

// Role returns what programs on the instance act as.
func (i *Instance) Role() *iam.Role { return i.role }

// GrantPrincipal returns the role, which makes the instance an [iam.Grantee].
func (i *Instance) GrantPrincipal() iam.Principal { return i.role }

// AddToRolePolicy lets programs on the instance do what the statement says.
func (i *Instance) AddToRolePolicy(statement iam.PolicyStatement) {
	i.role.AddToPrincipalPolicy(statement)
}

// UserData returns the script that runs at the first start.
func (i *Instance) UserData() UserData { return i.userData }

// AddUserData appends lines to that script.
func (i *Instance) AddUserData(commands ...string) { i.userData.AddCommands(commands...) }

// ApplyRemovalPolicy says what becomes of the instance when it leaves its stack.
func (i *Instance) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(i, i.l1, policy)
}
