package ecs

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ServiceManagedVolumeProps configures a [ServiceManagedVolume].
type ServiceManagedVolumeProps struct {
	// Name is that of the volume in the task definition. It is required.
	Name             string
	ManagedEBSVolume ServiceManagedEBSVolumeConfiguration
}

// ServiceManagedEBSVolumeConfiguration describes the volume that each task gets. EBS decides
// for an unset field.
type ServiceManagedEBSVolumeConfiguration struct {
	// Size, in whole GiB, or SnapshotID is required.
	Size       cdk.Size
	SnapshotID string
	// VolumeInitializationRate is how much of the snapshot is fetched each second, from 100 to 300 MiB.
	VolumeInitializationRate cdk.Size
	VolumeType               ec2.EBSDeviceVolumeType
	// IOPS is for gp3, io1 and io2, and Throughput, in MiB/s, for gp3.
	IOPS, Throughput int
	FileSystemType   FileSystemType
	Encrypted        *bool
	KMSKeyID         *kms.Key
	// TagSpecifications tag the volumes.
	TagSpecifications []EBSTagSpecification
	// Role is what ECS manages the volumes as. If nil, one is made.
	Role *iam.Role
}

// EBSTagSpecification gives a volume tags of its own, and those of a source.
type EBSTagSpecification struct {
	Tags          map[string]string
	PropagateTags EBSPropagatedTagSource
}

// ContainerMountPoint says where a container sees a volume.
type ContainerMountPoint struct {
	ContainerPath string
	ReadOnly      bool
}

// ServiceManagedVolume is an EBS volume that ECS makes for each task of a service, and
// deletes with it.
type ServiceManagedVolume struct {
	cdk.Construct
	name     string
	role     *iam.Role
	rendered cfnecs.Service_ServiceManagedEBSVolumeConfiguration
}

// NewServiceManagedVolume describes a volume. Add its Volume to the task definition, mount
// it, and add it to the service.
func NewServiceManagedVolume(scope cdk.Scope, id string, props ServiceManagedVolumeProps) *ServiceManagedVolume {
	ebs := props.ManagedEBSVolume
	v := &ServiceManagedVolume{name: props.Name, role: ebs.Role}
	cdk.Register(v, scope, id)
	l2.Required(v, "Name", v.name)
	v.check(ebs)
	if v.role == nil {
		v.role = newInfrastructureRole(v, "EBSRole", "service-role/AmazonECSInfrastructureRolePolicyForVolumes")
	}
	v.rendered = cfnecs.Service_ServiceManagedEBSVolumeConfiguration{
		RoleArn: v.role.ARN(), SnapshotId: ebs.SnapshotID, VolumeType: string(ebs.VolumeType), Encrypted: l2.Copy(ebs.Encrypted),
		Iops: l2.Optional(ebs.IOPS), Throughput: l2.Optional(ebs.Throughput),
		SizeInGiB:                l2.SizeIn(v, "Size", ebs.Size, cdk.GiB, cdk.GiB, 64*cdk.TiB),
		VolumeInitializationRate: l2.SizeIn(v, "VolumeInitializationRate", ebs.VolumeInitializationRate, cdk.MiB, 100*cdk.MiB, 300*cdk.MiB),
		FilesystemType:           l2.OneOf(v, "FileSystemType", ebs.FileSystemType, FileSystemTypeExt3, FileSystemTypeExt4, FileSystemTypeXFS, FileSystemTypeNTFS),
		TagSpecifications:        l2.Map(ebs.TagSpecifications, v.renderTags),
	}
	if ebs.KMSKeyID != nil {
		v.rendered.KmsKeyId = ebs.KMSKeyID.ID()
	}
	return v
}

func (v *ServiceManagedVolume) check(ebs ServiceManagedEBSVolumeConfiguration) {
	l2.Required(v, "Size or SnapshotID", ebs.Size != 0 || ebs.SnapshotID != "")
	if ebs.VolumeInitializationRate != 0 {
		l2.Required(v, "with VolumeInitializationRate, SnapshotID", ebs.SnapshotID)
	}
	kind := string(cmp.Or(ebs.VolumeType, "gp2"))
	provisioned := kind == "io1" || kind == "io2"
	if provisioned {
		l2.Required(v, "for io1 and io2, IOPS", ebs.IOPS)
	}
	l2.NotBoth(v, "IOPS", ebs.IOPS != 0, "the volume type "+kind, !provisioned && kind != "gp3")
	l2.NotBoth(v, "Throughput", ebs.Throughput != 0, "the volume type "+kind, kind != "gp3")
}

func (v *ServiceManagedVolume) renderTags(spec EBSTagSpecification) cfnecs.Service_EBSTagSpecification {
	return cfnecs.Service_EBSTagSpecification{
		ResourceType:  "volume",
		PropagateTags: l2.OneOf(v, "PropagateTags", spec.PropagateTags, EBSPropagatedTagSourceService, EBSPropagatedTagSourceTaskDefinition),
		Tags:          l2.Map(slices.Sorted(maps.Keys(spec.Tags)), func(key string) cdk.Tag { return cdk.Tag{Key: key, Value: spec.Tags[key]} }),
	}
}

// Name returns the name of the volume in the task definition.
func (v *ServiceManagedVolume) Name() string { return v.name }

// Role returns what ECS manages the volumes as.
func (v *ServiceManagedVolume) Role() *iam.Role { return v.role }

// Volume returns the argument for [TaskDefinition.AddVolume].
func (v *ServiceManagedVolume) Volume() Volume {
	return Volume{Name: v.name, ConfiguredAtLaunch: new(true)}
}

// MountIn mounts the volume in a container.
func (v *ServiceManagedVolume) MountIn(container *ContainerDefinition, at ContainerMountPoint) {
	if l2.Required(v, "container", container) {
		container.AddMountPoints(MountPoint{SourceVolume: v.name, ContainerPath: at.ContainerPath, ReadOnly: at.ReadOnly})
	}
}

// AddVolume gives each task an EBS volume. It can be called once.
func (s *FargateService) AddVolume(volume *ServiceManagedVolume) {
	if !s.changeable("AddVolume") || !l2.Required(s, "the volume", volume) {
		return
	}
	if s.l1.Props.VolumeConfigurations != nil {
		l2.Fail(s, "the service has two managed volumes", "Keep one.")
	}
	s.l1.Props.VolumeConfigurations = []cfnecs.Service_ServiceVolumeConfiguration{{Name: volume.name, ManagedEBSVolume: new(volume.rendered)}}
}
