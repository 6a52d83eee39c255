package ecs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

const tasksService = "ecs-tasks.amazonaws.com"

// TaskDefinition is a set of containers that run together, of this app or imported.
type TaskDefinition struct {
	cdk.Construct
	// l1 is nil if the task definition is imported.
	l1                      *cfnecs.TaskDefinition
	arn, family             string
	compatibility           Compatibility
	networkMode             NetworkMode
	platform                RuntimePlatform
	cpu, memoryMiB          int
	taskRole, executionRole *iam.Role
	containers              []*ContainerDefinition
	defaultContainer        *ContainerDefinition
}

// FargateTaskDefinition is a [TaskDefinition] whose tasks run on Fargate.
type FargateTaskDefinition = TaskDefinition

// NewFargateTaskDefinition adds a task definition for Fargate.
func NewFargateTaskDefinition(scope cdk.Scope, id string, props FargateTaskDefinitionProps) *FargateTaskDefinition {
	t := &TaskDefinition{cpu: cmp.Or(props.CPU, 256), memoryMiB: cmp.Or(props.MemoryLimitMiB, 512)}
	cdk.Register(t, scope, id)
	t.define(TaskDefinitionProps{
		Compatibility: CompatibilityFargate, CPU: numberText(t, t.cpu), MemoryMiB: numberText(t, t.memoryMiB),
		EphemeralStorageGiB: props.EphemeralStorageGiB, RuntimePlatform: props.RuntimePlatform, PIDMode: props.PIDMode,
		Family: props.Family, TaskRole: props.TaskRole, ExecutionRole: props.ExecutionRole, Volumes: props.Volumes,
		ProxyConfiguration: props.ProxyConfiguration, EnableFaultInjection: props.EnableFaultInjection,
	})
	return t
}

// NewTaskDefinition adds a task definition for Fargate, EC2 instances or both.
func NewTaskDefinition(scope cdk.Scope, id string, props TaskDefinitionProps) *TaskDefinition {
	t := &TaskDefinition{}
	cdk.Register(t, scope, id)
	l2.Required(t, "Compatibility", props.Compatibility)
	t.cpu, _ = strconv.Atoi(props.CPU)
	t.memoryMiB, _ = strconv.Atoi(props.MemoryMiB)
	t.define(props)
	return t
}

func (t *TaskDefinition) define(props TaskDefinitionProps) {
	l2.OneOf(t, "Compatibility", props.Compatibility, CompatibilityFargate, CompatibilityEC2, CompatibilityEC2AndFargate)
	t.compatibility, t.platform = props.Compatibility, props.RuntimePlatform
	t.family = cmp.Or(props.Family, cdk.UniqueID(t))
	t.networkMode = cmp.Or(props.NetworkMode, NetworkModeBridge)
	if t.IsFargateCompatible() {
		t.networkMode = cmp.Or(props.NetworkMode, NetworkModeAWSVPC)
		t.checkForFargate(props)
	}
	t.taskRole, t.executionRole = props.TaskRole, props.ExecutionRole
	if t.taskRole == nil {
		t.taskRole = iam.NewRole(t, "TaskRole", iam.RoleProps{AssumedBy: iam.ServicePrincipal(tasksService)})
	}
	l1 := cfnecs.TaskDefinitionProps{
		Family: t.family, Cpu: props.CPU, Memory: props.MemoryMiB, TaskRoleArn: t.taskRole.ARN(),
		NetworkMode:          l2.OneOf(t, "NetworkMode", t.networkMode, NetworkModeAWSVPC, NetworkModeBridge, NetworkModeHost, NetworkModeNone),
		PidMode:              l2.OneOf(t, "PIDMode", props.PIDMode, PIDModeHost, PIDModeTask),
		IpcMode:              l2.OneOf(t, "IPCMode", props.IPCMode, IPCModeNone, IPCModeHost, IPCModeTask),
		ProxyConfiguration:   props.ProxyConfiguration.render(t),
		EnableFaultInjection: l2.Copy(props.EnableFaultInjection),
	}
	if t.executionRole != nil {
		l1.ExecutionRoleArn = t.executionRole.ARN()
	}
	if t.IsEC2Compatible() {
		l1.RequiresCompatibilities = []string{"EC2"}
	}
	if t.IsFargateCompatible() {
		l1.RequiresCompatibilities = append(l1.RequiresCompatibilities, "FARGATE")
	}
	if t.platform != (RuntimePlatform{}) {
		l1.RuntimePlatform = &cfnecs.TaskDefinition_RuntimePlatform{
			CpuArchitecture: string(t.platform.CPUArchitecture), OperatingSystemFamily: string(t.platform.OperatingSystemFamily),
		}
	}
	if size := props.EphemeralStorageGiB; size != 0 {
		l2.Between(t, "EphemeralStorageGiB", size, 21, 200)
		l1.EphemeralStorage = &cfnecs.TaskDefinition_EphemeralStorage{SizeInGiB: &size}
	}
	t.l1 = cfnecs.NewTaskDefinition(t, "Resource", l1)
	t.arn = t.l1.Ref()
	for _, volume := range props.Volumes {
		t.AddVolume(volume)
	}
	t.Node().AddValidation(t.validate)
}

func (t *TaskDefinition) checkForFargate(props TaskDefinitionProps) {
	t.checkFargateSize(props.CPU, props.MemoryMiB)
	if t.networkMode != NetworkModeAWSVPC {
		l2.Fail(t, fmt.Sprintf("Fargate does not have the network mode %q", t.networkMode), "Leave NetworkMode out.")
	}
	if props.PIDMode != "" && (props.PIDMode != PIDModeTask || !t.platform.OperatingSystemFamily.IsLinux()) {
		l2.Fail(t, "on Fargate, PIDMode can only be PIDModeTask, and only for Linux",
			"Use PIDModeTask and set RuntimePlatform.OperatingSystemFamily to Linux, or leave PIDMode out.")
	}
}

func (t *TaskDefinition) validate() {
	cpu, portNames := 0, map[string]bool{}
	for _, c := range t.containers {
		definition := c.definition()
		if units := l2.Or(definition.Cpu, 0); !cdk.IsUnresolved(units) {
			cpu += units
		}
		if t.IsEC2Compatible() && t.l1.Props.Memory == "" && !c.MemoryLimitSpecified() {
			l2.Fail(c, "on EC2, the container or its task needs a memory limit", "Set MemoryLimitMiB or MemoryReservationMiB.")
		}
		for _, port := range c.ports {
			if port.Name != "" && portNames[port.Name] {
				l2.Fail(c, fmt.Sprintf("the task has two port mappings named %q", port.Name), "Rename one.")
			}
			portNames[port.Name] = true
		}
	}
	if t.cpu > 0 && cpu > t.cpu {
		l2.Fail(t, fmt.Sprintf("the containers reserve %d CPU units, and the task has %d", cpu, t.cpu), "Raise the task's CPU, or lower the containers'.")
	}
	t.checkLaunchVolume()
}

// AddContainer adds a container. The first essential one is the default container, to
// which load balancers send traffic.
func (t *TaskDefinition) AddContainer(id string, options ContainerDefinitionOptions) *ContainerDefinition {
	options.TaskDefinition = cmp.Or(options.TaskDefinition, t)
	return NewContainerDefinition(t, id, options)
}

// TaskDefinitionExtension is a reusable change to a task definition, such as a sidecar.
type TaskDefinitionExtension interface {
	Extend(task *TaskDefinition)
}

// AddExtension applies an extension.
func (t *TaskDefinition) AddExtension(extension TaskDefinitionExtension) {
	if l2.Required(t, "extension", extension) {
		extension.Extend(t)
	}
}

// FindContainer returns the container with a name, or nil.
func (t *TaskDefinition) FindContainer(name string) *ContainerDefinition {
	if i := slices.IndexFunc(t.containers, func(c *ContainerDefinition) bool { return c.name == name }); i >= 0 {
		return t.containers[i]
	}
	return nil
}

// FindPortMappingByName returns the port mapping with a name in any container, or nil.
func (t *TaskDefinition) FindPortMappingByName(name string) *PortMapping {
	for _, c := range t.containers {
		if port := c.FindPortMappingByName(name); port != nil {
			return port
		}
	}
	return nil
}

// DefaultContainer returns the container to which load balancers send traffic, or nil.
func (t *TaskDefinition) DefaultContainer() *ContainerDefinition { return t.defaultContainer }

// SetDefaultContainer chooses another default container than the first essential one.
func (t *TaskDefinition) SetDefaultContainer(container *ContainerDefinition) {
	if !slices.Contains(t.containers, container) {
		l2.Fail(t, "the default container is not one of the task's", "Pass a result of AddContainer.")
		return
	}
	t.defaultContainer = container
}

// L1 returns the CloudFormation resource, or nil if the task definition is imported.
func (t *TaskDefinition) L1() *cfnecs.TaskDefinition { return t.l1 }

// ARN returns the ARN, which ends in the revision.
func (t *TaskDefinition) ARN() string { return t.arn }

// Family returns the name that all revisions share, or "" if the task definition is imported.
func (t *TaskDefinition) Family() string { return t.family }

// CPU returns the task's CPU units, or 0 if they are not known.
func (t *TaskDefinition) CPU() int { return t.cpu }

// MemoryMiB returns the task's memory, or 0 if it is not known.
func (t *TaskDefinition) MemoryMiB() int { return t.memoryMiB }

// Compatibility returns where the tasks can run.
func (t *TaskDefinition) Compatibility() Compatibility { return t.compatibility }

// IsFargateCompatible reports whether the tasks can run on Fargate.
func (t *TaskDefinition) IsFargateCompatible() bool {
	return t.compatibility == CompatibilityFargate || t.compatibility == CompatibilityEC2AndFargate
}

// IsEC2Compatible reports whether the tasks can run on EC2 instances.
func (t *TaskDefinition) IsEC2Compatible() bool {
	return t.compatibility == CompatibilityEC2 || t.compatibility == CompatibilityEC2AndFargate
}

// NetworkMode returns the network mode, or "" if it was not given on import.
func (t *TaskDefinition) NetworkMode() NetworkMode { return t.networkMode }

// RuntimePlatform returns the platform that was asked for.
func (t *TaskDefinition) RuntimePlatform() RuntimePlatform { return t.platform }

// ApplyRemovalPolicy says what becomes of a revision when it leaves its stack.
func (t *TaskDefinition) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(t, t.l1, policy)
}
