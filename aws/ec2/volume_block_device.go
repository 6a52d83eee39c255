package ec2

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// EBSDeviceVolumeType is a kind of disk.
type EBSDeviceVolumeType string

// The kinds of disk.
const (
	EBSDeviceVolumeTypeStandard EBSDeviceVolumeType = "standard" // magnetic
	EBSDeviceVolumeTypeIO1      EBSDeviceVolumeType = "io1"      // SSD with provisioned IOPS
	EBSDeviceVolumeTypeIO2      EBSDeviceVolumeType = "io2"      // the same, more durable
	EBSDeviceVolumeTypeGP2      EBSDeviceVolumeType = "gp2"      // SSD whose speed follows its size
	EBSDeviceVolumeTypeGP3      EBSDeviceVolumeType = "gp3"      // SSD whose speed is set apart from its size
	EBSDeviceVolumeTypeST1      EBSDeviceVolumeType = "st1"      // hard disk for throughput
	EBSDeviceVolumeTypeSC1      EBSDeviceVolumeType = "sc1"      // hard disk for cold data
)

// check returns the type as an L1 takes it, and reports IOPS that it needs and lacks.
func (t EBSDeviceVolumeType) check(scope cdk.Scope, iops int) string {
	if t.needsIOPS() && iops == 0 {
		l2.Fail(scope, fmt.Sprintf("a volume of type %s needs IOPS", t), "Set it.")
	}
	return l2.OneOf(scope, "VolumeType", t, EBSDeviceVolumeTypeStandard, EBSDeviceVolumeTypeIO1, EBSDeviceVolumeTypeIO2,
		EBSDeviceVolumeTypeGP2, EBSDeviceVolumeTypeGP3, EBSDeviceVolumeTypeST1, EBSDeviceVolumeTypeSC1)
}

func (t EBSDeviceVolumeType) needsIOPS() bool {
	return t == EBSDeviceVolumeTypeIO1 || t == EBSDeviceVolumeTypeIO2
}

func (t EBSDeviceVolumeType) takesIOPS() bool { return t.needsIOPS() || t == EBSDeviceVolumeTypeGP3 }

// BlockDevice is a disk that an instance has from its launch.
type BlockDevice struct {
	// DeviceName is required, as in "/dev/xvda".
	DeviceName string
	// Volume is required, unless MappingEnabled is false.
	Volume BlockDeviceVolume
	// MappingEnabled set to false removes the image's device of that name. If nil, it is true.
	MappingEnabled *bool
}

// BlockDeviceVolume is the storage behind a [BlockDevice]. One field is set.
type BlockDeviceVolume struct {
	EBSDevice *EBSDeviceProps
	// VirtualName names a disk of the host, as in "ephemeral0".
	VirtualName string
}

// EBSDeviceProps describes any EBS volume of a block device.
type EBSDeviceProps struct {
	// VolumeSize is in GiB. If 0, it is the snapshot's.
	VolumeSize int
	// SnapshotID is what the volume starts with. If empty, it is blank.
	SnapshotID string
	// The rest are those of [EBSDeviceOptions].
	VolumeType          EBSDeviceVolumeType
	IOPS                int
	DeleteOnTermination *bool
	Encrypted           *bool
	KMSKey              *kms.Key
}

// EBSDeviceOptions configures a blank volume. CloudFormation cannot set the
// throughput of an instance's block device; a [Volume] can have one.
type EBSDeviceOptions struct {
	// VolumeType is left to EC2 if empty.
	VolumeType EBSDeviceVolumeType
	// IOPS is required for io1 and io2, and optional for gp3.
	IOPS int
	// DeleteOnTermination is left to EC2 if nil.
	DeleteOnTermination *bool
	// Encrypted follows the account's setting if nil.
	Encrypted *bool
	// KMSKey needs Encrypted. If nil, it is the account's key for EBS.
	KMSKey *kms.Key
}

// EBSDeviceSnapshotOptions configures a volume that starts as a snapshot.
type EBSDeviceSnapshotOptions struct {
	// VolumeSize is in GiB. If 0, it is the snapshot's.
	VolumeSize int
	// The rest are those of [EBSDeviceOptions].
	VolumeType          EBSDeviceVolumeType
	IOPS                int
	DeleteOnTermination *bool
}

// BlockDeviceVolumeEBS returns a blank volume.
func BlockDeviceVolumeEBS(sizeGiB int, o EBSDeviceOptions) BlockDeviceVolume {
	return BlockDeviceVolume{EBSDevice: &EBSDeviceProps{
		VolumeSize: sizeGiB, VolumeType: o.VolumeType, IOPS: o.IOPS, DeleteOnTermination: o.DeleteOnTermination, Encrypted: o.Encrypted, KMSKey: o.KMSKey,
	}}
}

// BlockDeviceVolumeEBSFromSnapshot returns a volume that starts as a snapshot.
func BlockDeviceVolumeEBSFromSnapshot(snapshotID string, o EBSDeviceSnapshotOptions) BlockDeviceVolume {
	return BlockDeviceVolume{EBSDevice: &EBSDeviceProps{
		SnapshotID: snapshotID, VolumeSize: o.VolumeSize, VolumeType: o.VolumeType, IOPS: o.IOPS, DeleteOnTermination: o.DeleteOnTermination,
	}}
}

// BlockDeviceVolumeEphemeral returns a disk of the host, counted from 0, whose data is lost when the instance stops.
func BlockDeviceVolumeEphemeral(index int) BlockDeviceVolume {
	return BlockDeviceVolume{VirtualName: fmt.Sprintf("ephemeral%d", index)}
}

func (d BlockDevice) instanceMapping(scope cdk.Scope) cfnec2.Instance_BlockDeviceMapping {
	l2.Required(scope, "the block device's DeviceName", d.DeviceName)
	l2.Matches(scope, "the VirtualName of "+d.DeviceName, d.Volume.VirtualName, `^ephemeral\d+$`, `"ephemeral" and a number from 0`)
	mapping := cfnec2.Instance_BlockDeviceMapping{DeviceName: d.DeviceName, VirtualName: d.Volume.VirtualName}
	if !l2.Or(d.MappingEnabled, true) {
		mapping.NoDevice = cdk.Object{}
	} else if d.Volume == (BlockDeviceVolume{}) {
		l2.Required(scope, "the Volume of "+d.DeviceName, nil)
	}
	ebs := d.Volume.EBSDevice
	if ebs == nil {
		return mapping
	}
	if ebs.IOPS != 0 && !ebs.VolumeType.takesIOPS() {
		cdk.AnnotationsOf(scope).AddWarning("@aws-cdk/aws-ec2:iopsIgnored", "the IOPS of "+d.DeviceName+" count only if VolumeType is io1, io2 or gp3")
	}
	mapping.Ebs = &cfnec2.Instance_Ebs{
		VolumeSize: l2.Optional(ebs.VolumeSize), SnapshotId: ebs.SnapshotID, VolumeType: ebs.VolumeType.check(scope, ebs.IOPS), Iops: l2.Optional(ebs.IOPS),
		DeleteOnTermination: l2.Copy(ebs.DeleteOnTermination), Encrypted: l2.Copy(ebs.Encrypted),
	}
	if ebs.KMSKey != nil {
		mapping.Ebs.KmsKeyId = ebs.KMSKey.ARN()
	}
	return mapping
}
