package ecs

import "time"

// ContainerDefinitionProps configures a [ContainerDefinition].
type ContainerDefinitionProps struct {
	// TaskDefinition is required by the constructors, and set by AddContainer.
	TaskDefinition *TaskDefinition
	// Image is required.
	Image ContainerImage
	// ContainerName is the construct's ID if empty.
	ContainerName string
	// Command, EntryPoint, User and WorkingDirectory replace those of the image.
	Command, EntryPoint    []string
	User, WorkingDirectory string
	// Essential stops the task when the container stops. If nil, it is true.
	Essential *bool
	// CPU reserves some of the task's units. If nil, none are.
	CPU *int
	// MemoryLimitMiB is where the container is killed, and MemoryReservationMiB what is
	// set aside for it. If 0, the task's memory is the only limit.
	MemoryLimitMiB, MemoryReservationMiB int
	// Environment holds variables, in order. Anyone who can read the task definition sees them.
	Environment []EnvironmentVariable
	// EnvironmentFiles hold more variables. The execution role must be allowed to read them.
	EnvironmentFiles []EnvironmentFile
	// Secrets are variables that are read when a task starts. The execution role is allowed to.
	Secrets []NamedSecret
	// Logging says where output goes. If nil, it is lost.
	Logging LogDriver
	// PortMappings are the ports that the container listens on. Load balancers use the first.
	PortMappings []PortMapping
	// HealthCheck is run in the container. If nil, ECS does not check it.
	HealthCheck *HealthCheck
	// StartTimeout is how long others wait for the container to reach the state that they
	// depend on, and StopTimeout how long it has to exit. If 0, ECS decides.
	StartTimeout, StopTimeout time.Duration
	// EnableRestartPolicy restarts the container when it exits, without replacing the
	// task. If nil, it is on only if one of the next two is set.
	EnableRestartPolicy *bool
	// RestartIgnoredExitCodes are up to 50 codes that cause no restart.
	RestartIgnoredExitCodes []int
	// RestartAttemptPeriod is how long the container must have run to be restarted, from
	// 1 to 30 minutes. If 0, ECS uses 5 minutes.
	RestartAttemptPeriod time.Duration
	// VersionConsistency is left to ECS if empty, which enables it.
	VersionConsistency VersionConsistency
	// DockerLabels are attached to the container.
	DockerLabels map[string]string
	// Interactive keeps standard input open, and PseudoTerminal gives a terminal.
	Interactive, PseudoTerminal *bool
	// ReadonlyRootFilesystem, if true, leaves only volumes writable.
	ReadonlyRootFilesystem *bool
	// LinuxParameters, SystemControls and Ulimits tune the kernel.
	LinuxParameters *LinuxParameters
	SystemControls  []SystemControl
	Ulimits         []Ulimit
	// CredentialSpecs holds at most one account of Active Directory.
	CredentialSpecs []CredentialSpec

	// The rest are options of docker run, for tasks on EC2 instances.
	DisableNetworking, Privileged *bool
	DNSSearchDomains, DNSServers  []string
	DockerSecurityOptions         []string
	ExtraHosts                    []ExtraHost
	GPUCount                      int
	Hostname                      string
}

// ContainerDefinitionOptions configures [TaskDefinition.AddContainer].
type ContainerDefinitionOptions = ContainerDefinitionProps

// EnvironmentVariable is a variable of a container.
type EnvironmentVariable struct{ Name, Value string }

// ExtraHost is a line of /etc/hosts.
type ExtraHost struct{ Hostname, IPAddress string }

// SystemControl sets a kernel parameter, such as "net.core.somaxconn".
type SystemControl struct{ Namespace, Value string }

// Ulimit limits a resource.
type Ulimit struct {
	Name                 UlimitName
	SoftLimit, HardLimit int
}

// HealthCheck is a command whose exit status says whether a container is well.
type HealthCheck struct {
	// Command is required. One string is run by the shell, and several are a program and
	// its arguments, unless the first is "CMD" or "CMD-SHELL".
	Command []string
	// Interval is from 5 to 300 seconds. If 0, it is 30.
	Interval time.Duration
	// Timeout is from 2 to 120 seconds, and no more than Interval. If 0, it is 5.
	Timeout time.Duration
	// Retries is how many failures in a row make the container unhealthy. If 0, it is 3.
	Retries int
	// StartPeriod is a time at the start in which failures do not count. If nil, there is none.
	StartPeriod *time.Duration
}

// MountPoint puts a volume of the task at a path.
type MountPoint struct {
	SourceVolume, ContainerPath string
	ReadOnly                    bool
}

// VolumeFrom mounts all that another container mounts.
type VolumeFrom struct {
	SourceContainer string
	ReadOnly        bool
}

// ScratchSpace is a folder of the machine, as a volume and its mount point.
type ScratchSpace struct {
	Name, SourcePath, ContainerPath string
	ReadOnly                        bool
}

// ContainerDependency makes a container start after another.
type ContainerDependency struct {
	// Container is required.
	Container *ContainerDefinition
	// Condition is ContainerDependencyConditionHealthy if empty.
	Condition ContainerDependencyCondition
}
