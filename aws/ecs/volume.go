package ecs

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// Volume is storage that a task's containers can mount. With only a name, it is an empty
// folder that lives as long as the task.
type Volume struct {
	// Name is what mount points refer to. It is required.
	Name string
	// ConfiguredAtLaunch, if true, leaves the volume to a [ServiceManagedVolume].
	ConfiguredAtLaunch *bool
	// EFSVolumeConfiguration mounts an EFS file system.
	EFSVolumeConfiguration *EFSVolumeConfiguration
	// DockerVolumeConfiguration is not for Fargate.
	DockerVolumeConfiguration *DockerVolumeConfiguration
	// Host mounts a folder of the machine.
	Host *Host
}

// Host is a folder of the machine that runs a task.
type Host struct {
	// SourcePath is not for Fargate. If empty, the folder is a new one.
	SourcePath string
}

// EFSVolumeConfiguration says how an EFS file system is mounted.
type EFSVolumeConfiguration struct {
	// FileSystemID is required.
	FileSystemID string
	// RootDirectory is "/" if empty.
	RootDirectory string
	// TransitEncryption is "ENABLED" or, by default, "DISABLED".
	TransitEncryption string
	// TransitEncryptionPort is chosen by the mount helper if 0.
	TransitEncryptionPort int
	// AuthorizationConfig needs TransitEncryption.
	AuthorizationConfig *AuthorizationConfig
}

// AuthorizationConfig says as whom an EFS file system is mounted.
type AuthorizationConfig struct {
	// AccessPointID mounts an access point in place of the root.
	AccessPointID string
	// IAM is "ENABLED" to mount as the task role or, by default, "DISABLED".
	IAM string
}

// DockerVolumeConfiguration describes a volume of a Docker volume driver.
type DockerVolumeConfiguration struct {
	// Driver and Scope are required.
	Driver string
	Scope  Scope
	// Autoprovision, if true, makes a shared volume that is missing.
	Autoprovision *bool
	// DriverOpts and Labels go to the driver.
	DriverOpts, Labels map[string]string
}

// AddVolume adds a volume.
func (t *TaskDefinition) AddVolume(volume Volume) {
	if !l2.Owned(t, t.l1, "AddVolume") || !l2.Required(t, "Volume.Name", volume.Name) {
		return
	}
	rendered := cfnecs.TaskDefinition_Volume{Name: volume.Name, ConfiguredAtLaunch: l2.Copy(volume.ConfiguredAtLaunch)}
	l2.NotBoth(t, "Volume.ConfiguredAtLaunch", l2.Or(volume.ConfiguredAtLaunch, false),
		"another configuration", volume.Host != nil || volume.DockerVolumeConfiguration != nil || volume.EFSVolumeConfiguration != nil)
	if volume.Host != nil {
		rendered.Host = &cfnecs.TaskDefinition_HostVolumeProperties{SourcePath: volume.Host.SourcePath}
	}
	if docker := volume.DockerVolumeConfiguration; docker != nil {
		rendered.DockerVolumeConfiguration = &cfnecs.TaskDefinition_DockerVolumeConfiguration{
			Driver: docker.Driver, Scope: l2.OneOf(t, "DockerVolumeConfiguration.Scope", docker.Scope, ScopeTask, ScopeShared),
			Autoprovision: l2.Copy(docker.Autoprovision), DriverOpts: maps.Clone(docker.DriverOpts), Labels: maps.Clone(docker.Labels),
		}
	}
	if efs := volume.EFSVolumeConfiguration; efs != nil {
		l2.Required(t, "EFSVolumeConfiguration.FileSystemID", efs.FileSystemID)
		rendered.EFSVolumeConfiguration = &cfnecs.TaskDefinition_EFSVolumeConfiguration{
			FilesystemId: efs.FileSystemID, RootDirectory: efs.RootDirectory, TransitEncryptionPort: l2.Optional(efs.TransitEncryptionPort),
			TransitEncryption: l2.OneOf(t, "EFSVolumeConfiguration.TransitEncryption", efs.TransitEncryption, "ENABLED", "DISABLED"),
		}
		if auth := efs.AuthorizationConfig; auth != nil {
			rendered.EFSVolumeConfiguration.AuthorizationConfig = &cfnecs.TaskDefinition_AuthorizationConfig{
				AccessPointId: auth.AccessPointID, IAM: l2.OneOf(t, "AuthorizationConfig.IAM", auth.IAM, "ENABLED", "DISABLED"),
			}
		}
	}
	t.l1.Props.Volumes = append(t.l1.Props.Volumes, rendered)
}

func (t *TaskDefinition) checkLaunchVolume() {
	found := false
	for _, volume := range t.l1.Props.Volumes {
		if !l2.Or(volume.ConfiguredAtLaunch, false) {
			continue
		}
		if found {
			l2.Fail(t, "two volumes are configured at launch", "Keep one.")
		}
		found = true
		if !slices.ContainsFunc(t.containers, func(c *ContainerDefinition) bool { return c.mounts(volume.Name) }) {
			l2.Fail(t, fmt.Sprintf("no container mounts the volume %q, which is configured at launch", volume.Name), "Call MountIn or AddMountPoints.")
		}
	}
}
