package eventstargets

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// ECSTaskProps configures [NewECSTask].
type ECSTaskProps struct {
	// Cluster and TaskDefinition are required. An imported task definition needs its
	// NetworkMode, and on Fargate its TaskRole.
	Cluster        *ecs.Cluster
	TaskDefinition *ecs.TaskDefinition
	// TaskCount is how many tasks each event starts. If 0, it is 1.
	TaskCount int
	// LaunchType is EC2 if empty and the task definition allows it, and otherwise Fargate.
	LaunchType ecs.LaunchType
	// PlatformVersion is the latest if empty.
	PlatformVersion ecs.FargatePlatformVersion
	// SubnetSelection is the private subnets if zero. It and the next two are for the network mode awsvpc.
	SubnetSelection ec2.SubnetSelection
	// AssignPublicIP needs Fargate and public subnets. If nil, it is true where the
	// selection's type is public.
	AssignPublicIP *bool
	// SecurityGroups is, if empty, one that is added under the task definition.
	SecurityGroups []*ec2.SecurityGroup
	// EnableExecuteCommand, if true, turns ECS Exec on.
	EnableExecuteCommand *bool
	// PropagateTags copies the task definition's tags to the tasks. If empty, none are.
	PropagateTags ecs.PropagatedTagSource
	// Tags are put on the tasks.
	Tags []Tag

	// These are sent as the target's input, to replace what the task definition says. The
	// keys are aws-cdk-lib's, which for the two roles and a container's MemoryLimit are not
	// those of ECS's TaskOverride, so set these three in the task definition if you can.
	ContainerOverrides            []ContainerOverride
	CPU, Memory                   string
	EphemeralStorage              *EphemeralStorageOverride
	InferenceAcceleratorOverrides []InferenceAcceleratorOverride
	ExecutionRole, TaskRole       *iam.Role

	// Role is what EventBridge assumes, and is given the permission. If nil, a role is added.
	Role *iam.Role
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// Tag is a tag of a task.
type Tag struct{ Key, Value string }

// ContainerOverride changes one container. Its strings may hold fields of the event, and
// what is zero stays as it is.
type ContainerOverride struct {
	// ContainerName is required.
	ContainerName     string                    `json:"name"`
	Command           []string                  `json:"command,omitzero"`
	Environment       []TaskEnvironmentVariable `json:"environment,omitzero"`
	CPU               int                       `json:"cpu,omitzero"`
	MemoryLimit       int                       `json:"memoryLimit,omitzero"`
	MemoryReservation int                       `json:"memoryReservation,omitzero"`
}

// TaskEnvironmentVariable is a variable that is added to a container's, or replaces one.
type TaskEnvironmentVariable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// EphemeralStorageOverride is the size of a task's disk.
type EphemeralStorageOverride struct {
	SizeInGiB int `json:"sizeInGiB"`
}

// InferenceAcceleratorOverride changes the type of an Elastic Inference device.
type InferenceAcceleratorOverride struct {
	DeviceName string `json:"deviceName"`
	DeviceType string `json:"deviceType"`
}

// ECSTask is a target that starts tasks in a cluster.
type ECSTask struct {
	props ECSTaskProps
}

// NewECSTask returns a target that starts tasks. It adds the role and the security group that props lack.
func NewECSTask(props ECSTaskProps) *ECSTask {
	if task := props.TaskDefinition; task != nil && props.Cluster != nil {
		props.Role = roleOr(props.Role, task)
		if task.NetworkMode() == ecs.NetworkModeAWSVPC && len(props.SecurityGroups) == 0 && props.Cluster.VPC() != nil {
			group, ok := task.Node().Child("SecurityGroup").(*ec2.SecurityGroup)
			if !ok {
				group = ec2.NewSecurityGroup(task, "SecurityGroup", ec2.SecurityGroupProps{VPC: props.Cluster.VPC()})
			}
			props.SecurityGroups = []*ec2.SecurityGroup{group}
		}
	}
	return &ECSTask{props}
}

// SecurityGroups returns the groups that the tasks run in.
func (t *ECSTask) SecurityGroups() []*ec2.SecurityGroup { return t.props.SecurityGroups }

// BindToRule lets the role run the task in the cluster.
func (t *ECSTask) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	p := t.props
	if !l2.Required(rule, "the target's Cluster", p.Cluster) || !l2.Required(rule, "the target's TaskDefinition", p.TaskDefinition) {
		return events.RuleTargetConfig{}
	}
	t.grantRun(rule)
	config := delivery{p.DeadLetterQueue, p.MaxEventAge, p.RetryAttempts}.config(rule, p.TaskDefinition, p.Cluster.ARN(), t.overrides(rule))
	config.Role = p.Role
	config.ECSParameters = &cfnevents.Rule_EcsParameters{
		TaskDefinitionArn: p.TaskDefinition.ARN(), TaskCount: new(cmp.Or(p.TaskCount, 1)), EnableExecuteCommand: l2.Copy(p.EnableExecuteCommand),
		PropagateTags: l2.OneOf(rule, "PropagateTags", p.PropagateTags, ecs.PropagatedTagSourceTaskDefinition, ecs.PropagatedTagSourceNone),
		TagList:       l2.Map(p.Tags, func(tag Tag) cdk.Tag { return cdk.Tag{Key: tag.Key, Value: tag.Value} }),
	}
	switch mode := p.TaskDefinition.NetworkMode(); {
	case mode == "":
		l2.Fail(rule, "the network mode of the imported task definition is not known", "Import it from attributes, with NetworkMode.")
	case mode == ecs.NetworkModeAWSVPC && p.Cluster.VPC() == nil:
		l2.Fail(rule, "the VPC of the imported cluster is not known", "Import it with ClusterFromAttributes.")
	case mode == ecs.NetworkModeAWSVPC:
		t.place(rule, config.ECSParameters)
	case len(p.SecurityGroups) > 0:
		cdk.AnnotationsOf(p.TaskDefinition).AddWarning("@aws-cdk/aws-events-targets:ecsTaskSecurityGroupIgnored",
			fmt.Sprintf("the target's SecurityGroups have no effect in the network mode %q", mode))
	}
	return config
}

func (t *ECSTask) overrides(rule *events.Rule) events.RuleTargetInput {
	p := t.props
	for _, container := range p.ContainerOverrides {
		l2.Required(rule, "ContainerOverride.ContainerName", container.ContainerName)
	}
	arnOf := func(role *iam.Role) string {
		if role == nil {
			return ""
		}
		return role.ARN()
	}
	return events.RuleTargetInputFromObject(struct {
		Containers    []ContainerOverride            `json:"containerOverrides,omitzero"`
		CPU           string                         `json:"cpu,omitzero"`
		Storage       *EphemeralStorageOverride      `json:"ephemeralStorage,omitzero"`
		ExecutionRole string                         `json:"executionRole,omitzero"`
		Accelerators  []InferenceAcceleratorOverride `json:"inferenceAcceleratorOverrides,omitzero"`
		Memory        string                         `json:"memory,omitzero"`
		TaskRole      string                         `json:"taskRole,omitzero"`
	}{p.ContainerOverrides, p.CPU, p.EphemeralStorage, arnOf(p.ExecutionRole), p.InferenceAcceleratorOverrides, p.Memory, arnOf(p.TaskRole)})
}

// place says where tasks with a network interface of their own run.
func (t *ECSTask) place(rule *events.Rule, parameters *cfnevents.Rule_EcsParameters) {
	p := t.props
	launch := cmp.Or(p.LaunchType, ecs.LaunchTypeFargate)
	if p.TaskDefinition.IsEC2Compatible() {
		launch = cmp.Or(p.LaunchType, ecs.LaunchTypeEC2)
	}
	if p.SubnetSelection.IsZero() {
		p.SubnetSelection.SubnetType = ec2.SubnetTypePrivateWithEgress
	}
	public := p.SubnetSelection.SubnetType == ec2.SubnetTypePublic
	address := "DISABLED"
	if l2.Or(p.AssignPublicIP, public) {
		address = "ENABLED"
		if !public || launch != ecs.LaunchTypeFargate {
			l2.Fail(rule, "only a Fargate task in public subnets can have a public address", "Set AssignPublicIP to false, or select ec2.SubnetTypePublic on Fargate.")
		}
	}
	parameters.LaunchType, parameters.PlatformVersion = string(launch), string(p.PlatformVersion)
	parameters.NetworkConfiguration = &cfnevents.Rule_NetworkConfiguration{AwsVpcConfiguration: &cfnevents.Rule_AwsVpcConfiguration{
		AssignPublicIp: address,
		Subnets:        p.Cluster.VPC().SelectSubnets(p.SubnetSelection).SubnetIDs,
		SecurityGroups: l2.MapRequired(rule, "SecurityGroups", p.SecurityGroups, (*ec2.SecurityGroup).ID),
	}}
}

func (t *ECSTask) grantRun(rule *events.Rule) {
	task, cluster, role := t.props.TaskDefinition, t.props.Cluster, t.props.Role
	revisions := task.ARN()
	if !cdk.IsUnresolved(revisions) && !strings.Contains(revisions[strings.LastIndex(revisions, "/")+1:], ":") {
		revisions += ":*"
	}
	role.AddToPrincipalPolicy(iam.PolicyStatement{
		Actions: []string{"ecs:RunTask"}, Resources: []string{revisions}, Conditions: iam.Conditions{"ArnEquals": {"ecs:cluster": cluster.ARN()}},
	})
	allow(role, "arn:"+cdk.StackOf(cluster).Partition()+":ecs:"+cluster.Env().Region+":*:task/"+cluster.Name()+"/*", "ecs:TagResource")
	if task.ExecutionRole() != nil {
		allow(role, task.ExecutionRole().ARN(), "iam:PassRole")
	}
	if task.IsFargateCompatible() && l2.Required(rule, "the TaskRole of the imported task definition", task.TaskRole()) {
		allow(role, task.TaskRole().ARN(), "iam:PassRole")
	}
}
