package ecs

import (
	"math"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// LinuxParametersProps configures [LinuxParameters]. Fargate takes only InitProcessEnabled.
type LinuxParametersProps struct {
	// InitProcessEnabled, if true, runs an init process that forwards signals and reaps children.
	InitProcessEnabled *bool
	// SharedMemorySize is the size of /dev/shm in MiB. If 0, Docker decides.
	SharedMemorySize int
	// MaxSwap is in whole MiB. If nil, the instance's setting holds.
	MaxSwap *cdk.Size
	// Swappiness is from 0 to 100, and needs MaxSwap. If nil, it is 60.
	Swappiness *int
}

// Device is a device of the machine that a container may use.
type Device struct {
	// HostPath is required. ContainerPath is the same if empty.
	HostPath, ContainerPath string
	Permissions             []DevicePermission
}

// Tmpfs is a file system in memory, with a Size in MiB.
type Tmpfs struct {
	ContainerPath string
	Size          int
	MountOptions  []TmpfsMountOption
}

// LinuxParameters holds kernel settings, which several containers can share.
type LinuxParameters struct {
	cdk.Construct
	rendered cfnecs.TaskDefinition_LinuxParameters
}

// NewLinuxParameters adds a set of kernel settings.
func NewLinuxParameters(scope cdk.Scope, id string, props LinuxParametersProps) *LinuxParameters {
	p := &LinuxParameters{rendered: cfnecs.TaskDefinition_LinuxParameters{
		InitProcessEnabled: l2.Copy(props.InitProcessEnabled), SharedMemorySize: l2.Optional(props.SharedMemorySize),
		Swappiness: l2.Copy(props.Swappiness), Capabilities: &cfnecs.TaskDefinition_KernelCapabilities{},
	}}
	cdk.Register(p, scope, id)
	l2.Between(p, "SharedMemorySize", props.SharedMemorySize, 0, math.MaxInt32)
	if props.MaxSwap != nil {
		p.rendered.MaxSwap = new(l2.Or(l2.SizeIn(p, "MaxSwap", *props.MaxSwap, cdk.MiB, 0, math.MaxInt64), 0))
	}
	if props.Swappiness != nil {
		l2.Required(p, "with Swappiness, MaxSwap", props.MaxSwap)
		l2.Between(p, "Swappiness", *props.Swappiness, 0, 100)
	}
	return p
}

// AddCapabilities gives privileges beyond Docker's defaults.
func (p *LinuxParameters) AddCapabilities(capabilities ...Capability) {
	p.rendered.Capabilities.Add = append(p.rendered.Capabilities.Add, l2.Strings(capabilities)...)
}

// DropCapabilities takes privileges away.
func (p *LinuxParameters) DropCapabilities(capabilities ...Capability) {
	p.rendered.Capabilities.Drop = append(p.rendered.Capabilities.Drop, l2.Strings(capabilities)...)
}

// AddDevices exposes devices of the machine.
func (p *LinuxParameters) AddDevices(devices ...Device) {
	for _, d := range devices {
		l2.Required(p, "Device.HostPath", d.HostPath)
		p.rendered.Devices = append(p.rendered.Devices, cfnecs.TaskDefinition_Device{HostPath: d.HostPath, ContainerPath: d.ContainerPath, Permissions: l2.Strings(d.Permissions)})
	}
}

// AddTmpfs mounts file systems in memory.
func (p *LinuxParameters) AddTmpfs(mounts ...Tmpfs) {
	for _, m := range mounts {
		l2.Required(p, "Tmpfs.ContainerPath", m.ContainerPath)
		p.rendered.Tmpfs = append(p.rendered.Tmpfs, cfnecs.TaskDefinition_Tmpfs{ContainerPath: m.ContainerPath, Size: &m.Size, MountOptions: l2.Strings(m.MountOptions)})
	}
}
