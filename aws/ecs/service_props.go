package ecs

import (
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
)

// FargateServiceProps configures a [FargateService].
type FargateServiceProps struct {
	// Cluster and TaskDefinition are required.
	Cluster        *Cluster
	TaskDefinition *TaskDefinition
	// TaskDefinitionRevision is the revision that this app deploys if empty.
	TaskDefinitionRevision TaskDefinitionRevision
	// ServiceName is chosen by CloudFormation if empty.
	ServiceName string
	// DesiredCount is the number of tasks. If nil, a new service has 1, and an update keeps the number.
	DesiredCount *int
	// PlatformVersion is the latest if empty.
	PlatformVersion FargatePlatformVersion
	// CapacityProviderStrategies spreads the tasks over Fargate and Fargate Spot.
	CapacityProviderStrategies []CapacityProviderStrategy

	// AssignPublicIP gives each task a public address.
	AssignPublicIP bool
	// VPCSubnets is the public subnets if zero and AssignPublicIP is set, and else the VPC's default.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroups are those of the tasks. If empty, one is made.
	SecurityGroups []*ec2.SecurityGroup
	// AvailabilityZoneRebalancing needs a MaxHealthyPercent above 100. If empty, ECS decides.
	AvailabilityZoneRebalancing AvailabilityZoneRebalancing
	// HealthCheckGracePeriod is how long a new task's failed checks are ignored. If nil, it
	// is a minute for a service behind a load balancer.
	HealthCheckGracePeriod *time.Duration
	// CloudMapOptions gives the tasks DNS records.
	CloudMapOptions *CloudMapOptions
	// ServiceConnectConfiguration joins the service to others through a proxy.
	ServiceConnectConfiguration *ServiceConnectProps

	// DeploymentController is ECS if nil.
	DeploymentController *DeploymentController
	// MinHealthyPercent and MaxHealthyPercent bound the number of tasks during a
	// deployment. If unset, they are 50 and 200.
	MinHealthyPercent *int
	MaxHealthyPercent int
	// CircuitBreaker ends a deployment whose tasks do not start. If nil, that can take hours.
	CircuitBreaker *DeploymentCircuitBreaker
	// DeploymentAlarms ends a deployment when an alarm goes off.
	DeploymentAlarms *DeploymentAlarmConfig
	// DeploymentStrategy is rolling if empty.
	DeploymentStrategy DeploymentStrategy
	// LinearConfiguration and CanaryConfiguration each go with the strategy of their name.
	LinearConfiguration, CanaryConfiguration *TrafficShiftConfig
	// BakeTime is how long old tasks stay after traffic has moved, in whole minutes. If nil, ECS decides.
	BakeTime *time.Duration
	// LifecycleHooks run at stages of a deployment.
	LifecycleHooks []*DeploymentLifecycleLambdaTarget
	// ForceNewDeployment replaces the tasks though nothing else changed.
	ForceNewDeployment *ForceNewDeployment

	// EnableExecuteCommand, if true, allows sessions in the containers, and gives the task role what they need.
	EnableExecuteCommand *bool
	// EnableECSManagedTags tags each task with its cluster and service.
	EnableECSManagedTags bool
	// PropagateTags gives the tasks no tags if empty.
	PropagateTags PropagatedTagSource
	// VolumeConfigurations holds at most one EBS volume for each task.
	VolumeConfigurations []*ServiceManagedVolume
}

// TaskDefinitionRevision picks a revision of a task definition's family.
type TaskDefinitionRevision string

// TaskDefinitionRevisionLatest is the newest revision, whoever registered it.
const TaskDefinitionRevisionLatest TaskDefinitionRevision = "latest"

// TaskDefinitionRevisionOf picks a revision by its number, from 1.
func TaskDefinitionRevisionOf(revision int) TaskDefinitionRevision {
	return TaskDefinitionRevision(strconv.Itoa(revision))
}

// DeploymentController says who replaces a service's tasks.
type DeploymentController struct {
	// Type is ECS if empty.
	Type DeploymentControllerType
}

// DeploymentCircuitBreaker ends a deployment whose tasks do not start.
type DeploymentCircuitBreaker struct {
	// Enable is true if nil.
	Enable *bool
	// Rollback returns to the last deployment that worked.
	Rollback bool
}

// DeploymentAlarmConfig names the alarms that end a deployment.
type DeploymentAlarmConfig struct {
	// AlarmNames is required.
	AlarmNames []string
	// Behavior is to roll back if empty.
	Behavior AlarmBehavior
}

// DeploymentAlarmOptions configures [FargateService.EnableDeploymentAlarms].
type DeploymentAlarmOptions struct {
	// Behavior is that of earlier alarms if empty, or else to roll back.
	Behavior AlarmBehavior
}

// TrafficShiftConfig describes the steps in which traffic moves. ECS decides for an unset field.
type TrafficShiftConfig struct {
	// StepPercent is a multiple of 0.1, from 0.1 for a canary and from 3 for linear steps.
	StepPercent float64
	// StepBakeTime is the wait after a step, in whole minutes up to a day.
	StepBakeTime *time.Duration
}

// ForceNewDeployment replaces a service's tasks whenever its Nonce changes.
type ForceNewDeployment struct {
	Enabled bool
	Nonce   string
}
