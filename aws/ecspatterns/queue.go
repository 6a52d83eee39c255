package ecspatterns

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// QueueProcessingFargateServiceProps configures a [QueueProcessingFargateService].
type QueueProcessingFargateServiceProps struct {
	// Cluster and VPC are described with the package. At most one is set.
	Cluster *ecs.Cluster
	VPC     *ec2.VPC
	// One of Image and TaskDefinition is required.
	Image          ecs.ContainerImage
	TaskDefinition *ecs.FargateTaskDefinition
	// These size the task definition that is made, as in [ecs.FargateTaskDefinitionProps].
	CPU, MemoryLimitMiB, EphemeralStorageGiB int
	RuntimePlatform                          ecs.RuntimePlatform
	Family                                   string
	// ContainerName is "QueueProcessingContainer" if empty.
	ContainerName string
	// Environment holds the container's variables, to which QUEUE_NAME is added.
	Environment []ecs.EnvironmentVariable
	// LogDriver says where output goes. If nil, it goes to a new log group, unless EnableLogging is false.
	LogDriver     ecs.LogDriver
	EnableLogging *bool
	// These are as in [ecs.ContainerDefinitionProps].
	Command     []string
	Secrets     []ecs.NamedSecret
	HealthCheck *ecs.HealthCheck

	// Queue holds the work. If nil, one is made from the next three, with a dead-letter queue.
	Queue *sqs.Queue
	// MaxReceiveCount is how often a message is tried. If 0, it is 3.
	MaxReceiveCount int
	// VisibilityTimeout is how long a try may take. If nil, SQS uses 30 seconds.
	VisibilityTimeout *time.Duration
	// RetentionPeriod is how long dead letters are kept. If 0, it is 14 days.
	RetentionPeriod time.Duration

	// MinScalingCapacity is the fewest tasks. If nil, it is 1.
	MinScalingCapacity *int
	// MaxScalingCapacity is the most tasks. If 0, it is 2.
	MaxScalingCapacity int
	// ScalingSteps follow the number of waiting messages. If nil, a task is stopped at none,
	// one is added from 100, and five from 500.
	ScalingSteps []applicationautoscaling.ScalingInterval
	// Cooldown is the pause after a step. If nil, it is 5 minutes.
	Cooldown *time.Duration
	// CPUTargetUtilizationPercent is the load that tasks are also scaled to. If 0, it is 50.
	CPUTargetUtilizationPercent float64
	// DisableCPUBasedScaling scales by the queue alone.
	DisableCPUBasedScaling bool

	// These are as in [ecs.FargateServiceProps], where TaskSubnets is VPCSubnets.
	ServiceName                string
	TaskSubnets                ec2.SubnetSelection
	AssignPublicIP             bool
	SecurityGroups             []*ec2.SecurityGroup
	PlatformVersion            ecs.FargatePlatformVersion
	CapacityProviderStrategies []ecs.CapacityProviderStrategy
	MinHealthyPercent          *int
	MaxHealthyPercent          int
	HealthCheckGracePeriod     *time.Duration
	CircuitBreaker             *ecs.DeploymentCircuitBreaker
	DeploymentController       *ecs.DeploymentController
	EnableECSManagedTags       bool
	EnableExecuteCommand       *bool
	PropagateTags              ecs.PropagatedTagSource
}

// QueueProcessingFargateService is a service that consumes a queue, and grows and shrinks
// with it. The names and ARNs of its queues are outputs of the stack.
type QueueProcessingFargateService struct {
	servicePattern
	queue, deadLetters *sqs.Queue
}

// NewQueueProcessingFargateService adds the service, and what it needs and is not given.
func NewQueueProcessingFargateService(scope cdk.Scope, id string, props QueueProcessingFargateServiceProps) *QueueProcessingFargateService {
	s := &QueueProcessingFargateService{}
	cdk.Register(s, scope, id)
	s.useCluster(props.Cluster, props.VPC)
	s.useQueue(props)
	if props.TaskDefinition == nil {
		props.Environment = withVariable(props.Environment, ecs.EnvironmentVariable{Name: "QUEUE_NAME", Value: s.queue.Name()})
	}
	s.useTask(taskPlan{
		given: props.TaskDefinition, givenProp: "TaskDefinition", imageProp: "Image",
		id: "QueueProcessingTaskDef", containerID: cmp.Or(props.ContainerName, "QueueProcessingContainer"), logging: props.EnableLogging,
		props: ecs.FargateTaskDefinitionProps{
			CPU: props.CPU, MemoryLimitMiB: props.MemoryLimitMiB, EphemeralStorageGiB: props.EphemeralStorageGiB, RuntimePlatform: props.RuntimePlatform,
			Family: props.Family,
		},
		container: ecs.ContainerDefinitionOptions{
			Image: props.Image, Command: props.Command, Environment: props.Environment, Secrets: props.Secrets, Logging: props.LogDriver, HealthCheck: props.HealthCheck,
		},
	})
	s.service = ecs.NewFargateService(s, "QueueProcessingFargateService", ecs.FargateServiceProps{
		Cluster: s.cluster, TaskDefinition: s.task, ServiceName: props.ServiceName, VPCSubnets: props.TaskSubnets, AssignPublicIP: props.AssignPublicIP,
		SecurityGroups: props.SecurityGroups, PlatformVersion: props.PlatformVersion, CapacityProviderStrategies: props.CapacityProviderStrategies,
		MinHealthyPercent: props.MinHealthyPercent, MaxHealthyPercent: props.MaxHealthyPercent, HealthCheckGracePeriod: props.HealthCheckGracePeriod,
		CircuitBreaker: props.CircuitBreaker, DeploymentController: props.DeploymentController, EnableECSManagedTags: props.EnableECSManagedTags,
		EnableExecuteCommand: props.EnableExecuteCommand, PropagateTags: props.PropagateTags,
	})
	s.scale(props)
	s.queue.GrantConsumeMessages(s.task.TaskRole())
	return s
}

// withVariable returns a copy of variables in which one is replaced, or added at the end.
func withVariable(variables []ecs.EnvironmentVariable, variable ecs.EnvironmentVariable) []ecs.EnvironmentVariable {
	variables = slices.Clone(variables)
	i := slices.IndexFunc(variables, func(other ecs.EnvironmentVariable) bool { return other.Name == variable.Name })
	if i < 0 {
		return append(variables, variable)
	}
	variables[i] = variable
	return variables
}

func (s *QueueProcessingFargateService) useQueue(props QueueProcessingFargateServiceProps) {
	s.queue = props.Queue
	l2.NotBoth(s, "Queue", s.queue != nil, "MaxReceiveCount, VisibilityTimeout or RetentionPeriod",
		props.MaxReceiveCount != 0 || props.VisibilityTimeout != nil || props.RetentionPeriod != 0)
	if s.queue == nil {
		s.deadLetters = sqs.NewQueue(s, "EcsProcessingDeadLetterQueue", sqs.QueueProps{RetentionPeriod: cmp.Or(props.RetentionPeriod, 14*l2.Day)})
		s.queue = sqs.NewQueue(s, "EcsProcessingQueue", sqs.QueueProps{
			VisibilityTimeout: props.VisibilityTimeout,
			DeadLetterQueue:   &sqs.DeadLetterQueue{Queue: s.deadLetters, MaxReceiveCount: cmp.Or(props.MaxReceiveCount, 3)},
		})
		s.output("SQSDeadLetterQueue", s.deadLetters.Name())
		s.output("SQSDeadLetterQueueArn", s.deadLetters.ARN())
	}
	s.output("SQSQueue", s.queue.Name())
	s.output("SQSQueueArn", s.queue.ARN())
}

func (s *QueueProcessingFargateService) scale(props QueueProcessingFargateServiceProps) {
	count := s.service.AutoScaleTaskCount(applicationautoscaling.EnableScalingProps{
		MinCapacity: props.MinScalingCapacity, MaxCapacity: cmp.Or(props.MaxScalingCapacity, 2),
	})
	if props.DisableCPUBasedScaling {
		s.warnOfUnused("DisableCPUBasedScaling", map[string]bool{"CPUTargetUtilizationPercent": props.CPUTargetUtilizationPercent != 0})
	} else {
		count.ScaleOnCPUUtilization("CpuScaling", ecs.CPUUtilizationScalingProps{TargetUtilizationPercent: cmp.Or(props.CPUTargetUtilizationPercent, 50)})
	}
	steps := props.ScalingSteps
	if steps == nil {
		steps = []applicationautoscaling.ScalingInterval{{Upper: new(0.0), Change: -1}, {Lower: new(100.0), Change: 1}, {Lower: new(500.0), Change: 5}}
	}
	count.ScaleOnMetric("QueueMessagesVisibleScaling", applicationautoscaling.BasicStepScalingPolicyProps{
		Metric: s.queue.MetricApproximateNumberOfMessagesVisible(cloudwatch.MetricOptions{}), ScalingSteps: steps, Cooldown: props.Cooldown,
	})
}

// SQSQueue returns the queue, given or made.
func (s *QueueProcessingFargateService) SQSQueue() *sqs.Queue { return s.queue }

// DeadLetterQueue returns where messages go that keep failing, or nil if the queue was given.
func (s *QueueProcessingFargateService) DeadLetterQueue() *sqs.Queue { return s.deadLetters }
