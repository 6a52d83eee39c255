package ecs

// Compatibility says where the tasks of a definition can run.
type Compatibility string

// The places where tasks run.
const (
	CompatibilityFargate       Compatibility = "FARGATE"
	CompatibilityEC2           Compatibility = "EC2"
	CompatibilityEC2AndFargate Compatibility = "EC2_AND_FARGATE"
)

// NetworkMode says how containers reach the network.
type NetworkMode string

// The network modes. Fargate has only NetworkModeAWSVPC.
const (
	NetworkModeAWSVPC NetworkMode = "awsvpc"
	NetworkModeBridge NetworkMode = "bridge"
	NetworkModeHost   NetworkMode = "host"
	NetworkModeNone   NetworkMode = "none"
)

// PIDMode says with whom containers share a process namespace.
type PIDMode string

// The PID modes. Fargate has only PIDModeTask.
const (
	PIDModeHost PIDMode = "host"
	PIDModeTask PIDMode = "task"
)

// IPCMode says with whom containers share an IPC namespace.
type IPCMode string

// The IPC modes.
const (
	IPCModeNone IPCMode = "none"
	IPCModeHost IPCMode = "host"
	IPCModeTask IPCMode = "task"
)

// CPUArchitecture is the kind of processor that a task needs.
type CPUArchitecture string

// The architectures.
const (
	CPUArchitectureARM64  CPUArchitecture = "ARM64"
	CPUArchitectureX86_64 CPUArchitecture = "X86_64"
)

// OperatingSystemFamily is the system that a task needs.
type OperatingSystemFamily string

// The operating systems.
const (
	OperatingSystemFamilyLinux                 OperatingSystemFamily = "LINUX"
	OperatingSystemFamilyWindowsServer2004Core OperatingSystemFamily = "WINDOWS_SERVER_2004_CORE"
	OperatingSystemFamilyWindowsServer2016Full OperatingSystemFamily = "WINDOWS_SERVER_2016_FULL"
	OperatingSystemFamilyWindowsServer2019Core OperatingSystemFamily = "WINDOWS_SERVER_2019_CORE"
	OperatingSystemFamilyWindowsServer2019Full OperatingSystemFamily = "WINDOWS_SERVER_2019_FULL"
	OperatingSystemFamilyWindowsServer2022Core OperatingSystemFamily = "WINDOWS_SERVER_2022_CORE"
	OperatingSystemFamilyWindowsServer2022Full OperatingSystemFamily = "WINDOWS_SERVER_2022_FULL"
	OperatingSystemFamilyWindowsServer2025Core OperatingSystemFamily = "WINDOWS_SERVER_2025_CORE"
	OperatingSystemFamilyWindowsServer2025Full OperatingSystemFamily = "WINDOWS_SERVER_2025_FULL"
	OperatingSystemFamilyWindowsServer20H2Core OperatingSystemFamily = "WINDOWS_SERVER_20H2_CORE"
)

// Scope says how long a Docker volume lives.
type Scope string

// The scopes of a Docker volume.
const (
	ScopeTask   Scope = "task"
	ScopeShared Scope = "shared"
)
