package ec2

import (
	"cmp"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

const gp3VolumeFlag = "@aws-cdk/aws-ec2:ebsDefaultGp3Volume"

// VolumeProps configures [NewVolume].
type VolumeProps struct {
	// AvailabilityZone is required. Only instances there can attach the volume.
	AvailabilityZone string
	// VolumeName becomes the tag Name.
	VolumeName string
	// Size is in whole GiB. It is required, unless there is a snapshot.
	Size cdk.Size
	// SnapshotID is what the volume starts with. If empty, it is blank.
	SnapshotID string
	// VolumeInitializationRate is how much of the snapshot is fetched each second, from 100 to 300 MiB. If 0, EBS decides.
	VolumeInitializationRate cdk.Size
	// VolumeType is gp3 if empty, or gp2 if the flag "@aws-cdk/aws-ec2:ebsDefaultGp3Volume" is off.
	VolumeType EBSDeviceVolumeType
	// IOPS is required for io1 and io2, and optional for gp3.
	IOPS int
	// Throughput is for gp3, from 125 to 2,000 MiB a second. If 0, it is 125.
	Throughput int
	// EnableMultiAttach lets several instances attach an io1 or io2 volume.
	EnableMultiAttach bool
	// AutoEnableIO keeps the volume in use when its data may be inconsistent. If nil, it is false.
	AutoEnableIO *bool
	// Encrypted follows the account's setting if nil.
	Encrypted *bool
	// EncryptionKey needs Encrypted. If nil, it is the account's key for EBS.
	EncryptionKey *kms.Key
	// RemovalPolicy keeps the volume if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// Volume is an EBS volume that lives apart from any instance, of this app or imported.
type Volume struct {
	cdk.Construct
	// l1 is nil if the volume is imported.
	l1       *cfnec2.Volume
	id, zone string
	key      *kms.Key
}

// NewVolume adds a volume.
func NewVolume(scope cdk.Scope, id string, props VolumeProps) *Volume {
	v := &Volume{zone: props.AvailabilityZone, key: props.EncryptionKey}
	cdk.Register(v, scope, id)
	if props.VolumeType == "" {
		if props.VolumeType = EBSDeviceVolumeTypeGP2; cdk.FeatureEnabled(v, gp3VolumeFlag) {
			props.VolumeType = EBSDeviceVolumeTypeGP3
		}
	}
	v.check(props)
	v.l1 = cfnec2.NewVolume(v, "Resource", cfnec2.VolumeProps{
		AvailabilityZone: props.AvailabilityZone, SnapshotId: props.SnapshotID, VolumeType: props.VolumeType.check(v, props.IOPS),
		Size:                     l2.SizeIn(v, "Size", props.Size, cdk.GiB, cdk.GiB, 64*cdk.TiB),
		VolumeInitializationRate: l2.SizeIn(v, "VolumeInitializationRate", props.VolumeInitializationRate, cdk.MiB, 100*cdk.MiB, 300*cdk.MiB),
		Iops:                     l2.Optional(props.IOPS), Throughput: l2.Optional(props.Throughput),
		MultiAttachEnabled: new(props.EnableMultiAttach), AutoEnableIO: l2.Copy(props.AutoEnableIO), Encrypted: l2.Copy(props.Encrypted),
	})
	v.id = v.l1.Ref()
	v.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyRetain))
	if props.VolumeName != "" {
		cdk.TagsOf(v.l1).Add("Name", props.VolumeName)
	}
	if v.key != nil {
		v.l1.Props.KmsKeyId = v.key.ARN()
		throughEC2 := iam.PrincipalWithConditions{Principal: iam.AccountRootPrincipal{}, Conditions: iam.Conditions{
			"StringEquals": {"kms:ViaService": v.regionalService(), "kms:CallerAccount": cdk.StackOf(v).Account()},
		}}
		v.key.Grant(throughEC2, "kms:DescribeKey", "kms:GenerateDataKeyWithoutPlainText")
	}
	return v
}

func (v *Volume) regionalService() string { return "ec2." + cdk.StackOf(v).Region() + ".amazonaws.com" }

func (v *Volume) check(props VolumeProps) {
	l2.Required(v, "AvailabilityZone", props.AvailabilityZone)
	l2.Required(v, "Size or SnapshotID", props.Size != 0 || props.SnapshotID != "")
	l2.Matches(v, "SnapshotID", props.SnapshotID, `^snap-[0-9a-fA-F]+$`, `"snap-" and hexadecimal digits`)
	if props.EncryptionKey != nil && !l2.Or(props.Encrypted, false) {
		l2.Fail(v, "EncryptionKey needs Encrypted", "Set Encrypted to true.")
	}
	if props.VolumeInitializationRate != 0 && props.SnapshotID == "" {
		l2.Fail(v, "VolumeInitializationRate needs SnapshotID", "Leave it out for a blank volume.")
	}
	v.needsType("IOPS", props.IOPS != 0, props.VolumeType, props.VolumeType.takesIOPS(), "io1, io2 or gp3")
	v.needsType("EnableMultiAttach", props.EnableMultiAttach, props.VolumeType, props.VolumeType.needsIOPS(), "io1 or io2")
	v.needsType("Throughput", props.Throughput != 0, props.VolumeType, props.VolumeType == EBSDeviceVolumeTypeGP3, "gp3")
	if props.Throughput != 0 {
		l2.Between(v, "Throughput", props.Throughput, 125, 2000)
	}
}

func (v *Volume) needsType(prop string, set bool, got EBSDeviceVolumeType, fits bool, want string) {
	if set && !fits {
		l2.Fail(v, fmt.Sprintf("%s cannot go with a volume of type %s", prop, got), "Leave it out, or set VolumeType to "+want+".")
	}
}

// VolumeAttributes describes a volume that exists.
type VolumeAttributes struct {
	// VolumeID and AvailabilityZone are required.
	VolumeID, AvailabilityZone string
	// EncryptionKey is the key that grants must cover, if the volume has its own.
	EncryptionKey *kms.Key
}

// VolumeFromAttributes imports a volume.
func VolumeFromAttributes(scope cdk.Scope, id string, attrs VolumeAttributes) *Volume {
	v := &Volume{id: attrs.VolumeID, zone: attrs.AvailabilityZone, key: attrs.EncryptionKey}
	cdk.Register(v, scope, id)
	l2.Required(v, "VolumeID", attrs.VolumeID)
	l2.Required(v, "AvailabilityZone", attrs.AvailabilityZone)
	l2.Matches(v, "VolumeID", attrs.VolumeID, `^vol-[0-9a-fA-F]+$`, `"vol-" and hexadecimal digits`)
	return v
}

// L1 returns the CloudFormation resource, or nil if the volume is imported.
func (v *Volume) L1() *cfnec2.Volume { return v.l1 }

// ID returns the volume's ID.
func (v *Volume) ID() string { return v.id }

// AvailabilityZone returns where the volume is.
func (v *Volume) AvailabilityZone() string { return v.zone }

// EncryptionKey returns the volume's own KMS key, or nil.
func (v *Volume) EncryptionKey() *kms.Key { return v.key }

// ApplyRemovalPolicy says what becomes of the volume when it leaves its stack.
func (v *Volume) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(v, v.l1, policy) }
