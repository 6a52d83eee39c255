package ecs

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
)

// FargateTaskDefinitionProps configures a [FargateTaskDefinition].
type FargateTaskDefinitionProps struct {
	// CPU is in units of 1/1024 of a vCPU. If 0, it is 256.
	CPU int
	// MemoryLimitMiB must be a size that Fargate offers with the CPU. If 0, it is 512.
	MemoryLimitMiB int
	// EphemeralStorageGiB is from 21 to 200. If 0, a task has 20.
	EphemeralStorageGiB int
	// RuntimePlatform is Linux on x86-64 if zero.
	RuntimePlatform RuntimePlatform
	// PIDMode can be PIDModeTask, if RuntimePlatform names Linux. If empty, containers share no processes.
	PIDMode PIDMode
	// Family names the line of revisions. If empty, it is made from the construct's path.
	Family string
	// TaskRole is what the containers act as. If nil, one is made.
	TaskRole *iam.Role
	// ExecutionRole pulls images, reads secrets and writes logs. If nil, one is made when it is needed.
	ExecutionRole *iam.Role
	// Volumes can be mounted by the containers.
	Volumes []Volume
	// ProxyConfiguration sends the task's traffic through one of its containers.
	ProxyConfiguration *ProxyConfiguration
	// EnableFaultInjection, if true, lets AWS Fault Injection Service disturb the tasks.
	EnableFaultInjection *bool
}

// TaskDefinitionProps configures a [TaskDefinition]. Fields without a comment are as in
// [FargateTaskDefinitionProps].
type TaskDefinitionProps struct {
	// Compatibility is required.
	Compatibility Compatibility
	// CPU and MemoryMiB are numbers as text. Fargate requires both.
	CPU, MemoryMiB string
	// NetworkMode is NetworkModeAWSVPC if empty and the task can run on Fargate, and else NetworkModeBridge.
	NetworkMode NetworkMode
	// IPCMode is not for Fargate. If empty, the Docker daemon decides.
	IPCMode IPCMode

	EphemeralStorageGiB     int
	RuntimePlatform         RuntimePlatform
	PIDMode                 PIDMode
	Family                  string
	TaskRole, ExecutionRole *iam.Role
	Volumes                 []Volume
	ProxyConfiguration      *ProxyConfiguration
	EnableFaultInjection    *bool
}

// RuntimePlatform is what a task's images are built for. ECS chooses for an empty field.
type RuntimePlatform struct {
	CPUArchitecture       CPUArchitecture
	OperatingSystemFamily OperatingSystemFamily
}

// IsLinux reports whether the system is Linux.
func (f OperatingSystemFamily) IsLinux() bool { return f == OperatingSystemFamilyLinux }

// IsWindows reports whether the system is a Windows.
func (f OperatingSystemFamily) IsWindows() bool { return strings.HasPrefix(string(f), "WINDOWS") }
