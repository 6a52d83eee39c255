package ec2

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
)

// InstanceProps configures [NewInstance].
type InstanceProps struct {
	// InstanceType, MachineImage and VPC are required.
	InstanceType InstanceType
	MachineImage MachineImage
	VPC          *VPC
	// InstanceName is the tag Name. If empty, it is the construct's path.
	InstanceName string

	// VPCSubnets offers subnets, of which the first is used. If zero, they are the private ones.
	VPCSubnets SubnetSelection
	// AvailabilityZone picks the subnet of that zone instead.
	AvailabilityZone string
	// PlacementGroup keeps the instance near to or apart from others.
	PlacementGroup *PlacementGroup
	// SecurityGroup is made if nil.
	SecurityGroup *SecurityGroup
	// AllowAllOutbound and AllowAllIPv6Outbound configure a group that is made; see [SecurityGroupProps].
	AllowAllOutbound     *bool
	AllowAllIPv6Outbound bool
	// AssociatePublicIPAddress can be true only in a public subnet. If nil, the subnet decides.
	AssociatePublicIPAddress *bool
	// PrivateIPAddress is chosen by EC2 if empty.
	PrivateIPAddress string
	// IPv6AddressCount cannot go with AssociatePublicIPAddress. If nil, the subnet decides.
	IPv6AddressCount *int
	// SourceDestCheck must be false for an instance that routes others' traffic. If nil, it is true.
	SourceDestCheck *bool

	// Role is what programs on the instance act as. If nil, one is made.
	Role *iam.Role
	// InstanceProfile brings its own role, and cannot go with Role.
	InstanceProfile *iam.InstanceProfile
	// SSMSessionPermissions lets the role take part in Session Manager.
	SSMSessionPermissions bool
	// KeyPair allows logging in with SSH or, on Windows, decrypting the password.
	KeyPair *KeyPair

	// UserData is the image's if nil.
	UserData UserData
	// UserDataCausesReplacement replaces the instance when its user data changes. Otherwise
	// it is restarted, which does not run the script again.
	UserDataCausesReplacement bool
	// ResourceSignalTimeout makes the deployment wait that long for a signal; see
	// [UserData.AddSignalOnExitCommand]. If 0, it waits for none.
	ResourceSignalTimeout time.Duration

	// BlockDevices add to or change the image's disks.
	BlockDevices []BlockDevice
	// EBSOptimized gives EBS its own bandwidth. If nil, the instance type decides.
	EBSOptimized *bool
	// PropagateTagsToVolumeOnCreation copies the tags to the block devices. If nil, it is false.
	PropagateTagsToVolumeOnCreation *bool

	// RequireIMDSv2 demands a session token for instance metadata, through a launch
	// template. It cannot go with the five props below.
	RequireIMDSv2 bool
	// HTTPTokens says the same on the instance itself. If empty, the image and the account decide.
	HTTPTokens HTTPTokens
	// HTTPEndpoint turns the metadata service on. If nil, it is true.
	HTTPEndpoint *bool
	// HTTPProtocolIPv6 serves it over IPv6 too. If nil, it is false.
	HTTPProtocolIPv6 *bool
	// HTTPPutResponseHopLimit is from 1 to 64; containers need 2. If 0, EC2 decides.
	HTTPPutResponseHopLimit int
	// InstanceMetadataTags shows the tags in the metadata. If nil, it is false.
	InstanceMetadataTags *bool

	// CreditSpecification is for burstable types. If empty, the type decides.
	CreditSpecification CPUCredits
	// DetailedMonitoring sends metrics each minute. If nil, it is every five.
	DetailedMonitoring *bool
	// DisableAPITermination refuses to terminate the instance, also for CloudFormation. If nil, it is false.
	DisableAPITermination *bool
	// InstanceInitiatedShutdownBehavior stops the instance if empty.
	InstanceInitiatedShutdownBehavior InstanceInitiatedShutdownBehavior
	// EnclaveEnabled and HibernationEnabled cannot both be true. If nil, they are false.
	EnclaveEnabled, HibernationEnabled *bool
}

// CPUCredits says what a burstable instance does when its credits run out.
type CPUCredits string

// The modes of bursting.
const (
	CPUCreditsStandard  CPUCredits = "standard"  // it slows down
	CPUCreditsUnlimited CPUCredits = "unlimited" // it is charged for more
)

// HTTPTokens says whether the metadata service demands a session token.
type HTTPTokens string

// The demands.
const (
	HTTPTokensOptional HTTPTokens = "optional"
	HTTPTokensRequired HTTPTokens = "required"
)

// InstanceInitiatedShutdownBehavior is what a shutdown from within does to an instance.
type InstanceInitiatedShutdownBehavior string

// The outcomes of a shutdown.
const (
	InstanceInitiatedShutdownBehaviorStop      InstanceInitiatedShutdownBehavior = "stop"
	InstanceInitiatedShutdownBehaviorTerminate InstanceInitiatedShutdownBehavior = "terminate"
)
