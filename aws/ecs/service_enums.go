package ecs

// FargatePlatformVersion is a release of the Fargate runtime.
type FargatePlatformVersion string

// The platform versions.
const (
	FargatePlatformVersionLatest FargatePlatformVersion = "LATEST"
	FargatePlatformVersion1_4    FargatePlatformVersion = "1.4.0"
	FargatePlatformVersion1_3    FargatePlatformVersion = "1.3.0"
	FargatePlatformVersion1_2    FargatePlatformVersion = "1.2.0"
	FargatePlatformVersion1_1    FargatePlatformVersion = "1.1.0"
	FargatePlatformVersion1_0    FargatePlatformVersion = "1.0.0"
)

// DeploymentControllerType says who replaces a service's tasks.
type DeploymentControllerType string

// The deployment controllers.
const (
	DeploymentControllerTypeECS        DeploymentControllerType = "ECS"
	DeploymentControllerTypeCodeDeploy DeploymentControllerType = "CODE_DEPLOY"
	DeploymentControllerTypeExternal   DeploymentControllerType = "EXTERNAL"
)

// DeploymentStrategy says how ECS moves traffic to new tasks.
type DeploymentStrategy string

// The deployment strategies.
const (
	DeploymentStrategyRolling   DeploymentStrategy = "ROLLING"
	DeploymentStrategyBlueGreen DeploymentStrategy = "BLUE_GREEN"
	DeploymentStrategyLinear    DeploymentStrategy = "LINEAR"
	DeploymentStrategyCanary    DeploymentStrategy = "CANARY"
)

// DeploymentLifecycleStage is a point of a deployment at which a hook can run.
type DeploymentLifecycleStage string

// The stages, in order.
const (
	DeploymentLifecycleStageReconcileService           DeploymentLifecycleStage = "RECONCILE_SERVICE"
	DeploymentLifecycleStagePreScaleUp                 DeploymentLifecycleStage = "PRE_SCALE_UP"
	DeploymentLifecycleStagePostScaleUp                DeploymentLifecycleStage = "POST_SCALE_UP"
	DeploymentLifecycleStageTestTrafficShift           DeploymentLifecycleStage = "TEST_TRAFFIC_SHIFT"
	DeploymentLifecycleStagePostTestTrafficShift       DeploymentLifecycleStage = "POST_TEST_TRAFFIC_SHIFT"
	DeploymentLifecycleStageProductionTrafficShift     DeploymentLifecycleStage = "PRODUCTION_TRAFFIC_SHIFT"
	DeploymentLifecycleStagePostProductionTrafficShift DeploymentLifecycleStage = "POST_PRODUCTION_TRAFFIC_SHIFT"
)

// AlarmBehavior says what an alarm does to a deployment.
type AlarmBehavior string

// The reactions to an alarm.
const (
	AlarmBehaviorRollbackOnAlarm AlarmBehavior = "ROLLBACK_ON_ALARM"
	AlarmBehaviorFailOnAlarm     AlarmBehavior = "FAIL_ON_ALARM"
)

// PropagatedTagSource says whose tags the tasks get.
type PropagatedTagSource string

// The sources of tags.
const (
	PropagatedTagSourceService        PropagatedTagSource = "SERVICE"
	PropagatedTagSourceTaskDefinition PropagatedTagSource = "TASK_DEFINITION"
	PropagatedTagSourceNone           PropagatedTagSource = "NONE"
)

// AvailabilityZoneRebalancing says whether ECS moves tasks to keep zones even.
type AvailabilityZoneRebalancing string

// The settings of rebalancing.
const (
	AvailabilityZoneRebalancingEnabled  AvailabilityZoneRebalancing = "ENABLED"
	AvailabilityZoneRebalancingDisabled AvailabilityZoneRebalancing = "DISABLED"
)

// ServiceConnectAccessLogFormat is the form of the proxy's access log.
type ServiceConnectAccessLogFormat string

// The formats of an access log.
const (
	ServiceConnectAccessLogFormatText ServiceConnectAccessLogFormat = "TEXT"
	ServiceConnectAccessLogFormatJSON ServiceConnectAccessLogFormat = "JSON"
)

// FileSystemType is how a new EBS volume is formatted.
type FileSystemType string

// The file systems.
const (
	FileSystemTypeExt3 FileSystemType = "ext3"
	FileSystemTypeExt4 FileSystemType = "ext4"
	FileSystemTypeXFS  FileSystemType = "xfs"
	FileSystemTypeNTFS FileSystemType = "ntfs"
)

// EBSPropagatedTagSource says whose tags a volume gets.
type EBSPropagatedTagSource string

// The sources of a volume's tags.
const (
	EBSPropagatedTagSourceService        EBSPropagatedTagSource = "SERVICE"
	EBSPropagatedTagSourceTaskDefinition EBSPropagatedTagSource = "TASK_DEFINITION"
)
