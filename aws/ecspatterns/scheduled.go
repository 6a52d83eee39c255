package ecspatterns

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ScheduledFargateTaskImageOptions describes a task of one container. Fields without a
// comment are as in [ecs.ContainerDefinitionProps] and [ecs.FargateTaskDefinitionProps].
type ScheduledFargateTaskImageOptions struct {
	// Image is required.
	Image ecs.ContainerImage
	// ContainerName is "ScheduledContainer" if empty.
	ContainerName string
	// LogDriver says where output goes. If nil, it goes to a new log group.
	LogDriver ecs.LogDriver

	Command                                  []string
	Environment                              []ecs.EnvironmentVariable
	Secrets                                  []ecs.NamedSecret
	CPU, MemoryLimitMiB, EphemeralStorageGiB int
}

// ScheduledFargateTaskDefinitionOptions names a task definition of yours.
type ScheduledFargateTaskDefinitionOptions struct {
	TaskDefinition *ecs.FargateTaskDefinition
}

// ScheduledFargateTaskProps configures a [ScheduledFargateTask].
type ScheduledFargateTaskProps struct {
	// Cluster and VPC are described with the package. At most one is set.
	Cluster *ecs.Cluster
	VPC     *ec2.VPC
	// One of these two is required.
	ScheduledFargateTaskImageOptions      ScheduledFargateTaskImageOptions
	ScheduledFargateTaskDefinitionOptions ScheduledFargateTaskDefinitionOptions
	// Schedule is a rate or a cron expression. It is required.
	Schedule applicationautoscaling.Schedule
	// DesiredTaskCount is how many tasks start each time, up to 10. If 0, it is 1.
	DesiredTaskCount int

	// These are as in [events.RuleProps].
	RuleName string
	Enabled  *bool

	// These are as in [eventstargets.ECSTaskProps].
	SubnetSelection ec2.SubnetSelection
	SecurityGroups  []*ec2.SecurityGroup
	PlatformVersion ecs.FargatePlatformVersion
	PropagateTags   ecs.PropagatedTagSource
	Tags            []eventstargets.Tag
}

// ScheduledFargateTask is a task that an EventBridge rule starts by the clock.
type ScheduledFargateTask struct {
	pattern
	rule   *events.Rule
	target *eventstargets.ECSTask
}

// NewScheduledFargateTask adds the rule, and what it needs and is not given.
func NewScheduledFargateTask(scope cdk.Scope, id string, props ScheduledFargateTaskProps) *ScheduledFargateTask {
	s := &ScheduledFargateTask{}
	cdk.Register(s, scope, id)
	s.useCluster(props.Cluster, props.VPC)
	l2.Between(s, "DesiredTaskCount", cmp.Or(props.DesiredTaskCount, 1), 1, 10)
	// A schedule that is missing or wrong has been reported by Bind.
	schedule := events.ScheduleExpression(cmp.Or(props.Schedule.Bind(s), "rate(1 day)"))
	s.rule = events.NewRule(s, "ScheduledEventRule", events.RuleProps{Schedule: schedule, RuleName: props.RuleName, Enabled: props.Enabled})

	o := props.ScheduledFargateTaskImageOptions
	s.useTask(taskPlan{
		given:     props.ScheduledFargateTaskDefinitionOptions.TaskDefinition,
		givenProp: "ScheduledFargateTaskDefinitionOptions", imageProp: "ScheduledFargateTaskImageOptions.Image",
		id: "ScheduledTaskDef", containerID: cmp.Or(o.ContainerName, "ScheduledContainer"),
		props:     ecs.FargateTaskDefinitionProps{CPU: o.CPU, MemoryLimitMiB: o.MemoryLimitMiB, EphemeralStorageGiB: o.EphemeralStorageGiB},
		container: ecs.ContainerDefinitionOptions{Image: o.Image, Command: o.Command, Environment: o.Environment, Secrets: o.Secrets, Logging: o.LogDriver},
	})
	s.target = eventstargets.NewECSTask(eventstargets.ECSTaskProps{
		Cluster: s.cluster, TaskDefinition: s.task, TaskCount: props.DesiredTaskCount, SubnetSelection: props.SubnetSelection,
		SecurityGroups: props.SecurityGroups, PlatformVersion: props.PlatformVersion, PropagateTags: props.PropagateTags, Tags: props.Tags,
	})
	s.rule.AddTarget(s.target)
	return s
}

// EventRule returns the rule.
func (s *ScheduledFargateTask) EventRule() *events.Rule { return s.rule }

// Task returns the rule's target.
func (s *ScheduledFargateTask) Task() *eventstargets.ECSTask { return s.target }
