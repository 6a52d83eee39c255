package ecspatterns

import (
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// sharedClusterID is aws-cdk-lib's, so that a ported app keeps its cluster.
const sharedClusterID = "EcsDefaultClusterMnL3mNNYN"

// pattern is what all patterns have.
type pattern struct {
	cdk.Construct
	cluster *ecs.Cluster
	task    *ecs.FargateTaskDefinition
}

// Cluster returns the cluster that the tasks run in.
func (p *pattern) Cluster() *ecs.Cluster { return p.cluster }

// TaskDefinition returns the task definition, given or made.
func (p *pattern) TaskDefinition() *ecs.FargateTaskDefinition { return p.task }

// useCluster takes the given cluster, or the stack's shared one for the VPC.
func (p *pattern) useCluster(given *ecs.Cluster, vpc *ec2.VPC) {
	l2.NotBoth(p, "Cluster", given != nil, "VPC", vpc != nil)
	if p.cluster = given; given != nil {
		return
	}
	stack, id := cdk.StackOf(p), sharedClusterID
	if vpc != nil {
		id += vpc.Node().ID()
	}
	if p.cluster, _ = stack.Node().Child(id).(*ecs.Cluster); p.cluster == nil {
		p.cluster = ecs.NewCluster(stack, id, ecs.ClusterProps{VPC: vpc})
	}
}

// taskPlan is a task definition of the user's, or else the makings of one.
type taskPlan struct {
	given *ecs.FargateTaskDefinition
	// givenProp and imageProp name the two ways in messages.
	givenProp, imageProp string

	id, containerID string
	props           ecs.FargateTaskDefinitionProps
	container       ecs.ContainerDefinitionOptions
	// logging gives a container without a driver one for CloudWatch. If nil, it is true.
	logging *bool
}

func (p *pattern) useTask(plan taskPlan) {
	container, hasImage := plan.container, !l2.IsNil(plan.container.Image)
	l2.NotBoth(p, plan.givenProp, plan.given != nil, plan.imageProp, hasImage)
	if p.task = plan.given; p.task != nil {
		size := plan.props
		p.warnOfUnused(plan.givenProp, map[string]bool{
			"CPU": size.CPU != 0, "MemoryLimitMiB": size.MemoryLimitMiB != 0, "EphemeralStorageGiB": size.EphemeralStorageGiB != 0,
			"RuntimePlatform": size.RuntimePlatform != ecs.RuntimePlatform{}, "Family": size.Family != "",
			"Command": container.Command != nil, "Environment": container.Environment != nil, "Secrets": container.Secrets != nil,
			"HealthCheck": container.HealthCheck != nil, "LogDriver": !l2.IsNil(container.Logging),
			"ContainerCPU": container.CPU != nil, "ContainerMemoryLimitMiB": container.MemoryLimitMiB != 0,
		})
		return
	}
	if !l2.Required(p, plan.givenProp+" or "+plan.imageProp, hasImage) {
		// Synthesis has failed; a stand-in keeps the other parts from reporting it again.
		container.Image = ecs.ContainerImageFromRegistry("missing")
	}
	if l2.IsNil(container.Logging) && l2.Or(plan.logging, true) {
		container.Logging = ecs.NewAWSLogDriver(ecs.AWSLogDriverProps{StreamPrefix: p.Node().ID()})
	}
	p.task = ecs.NewFargateTaskDefinition(p, plan.id, plan.props)
	p.task.AddContainer(plan.containerID, container)
}

// warnOfUnused names the props that are set but have no effect because of another.
func (p *pattern) warnOfUnused(because string, isSet map[string]bool) {
	for _, prop := range slices.Sorted(maps.Keys(isSet)) {
		if isSet[prop] {
			cdk.AnnotationsOf(p).AddWarning("@aws-cdk/aws-ecs-patterns:unused"+prop, prop+" has no effect, since "+because+" is set")
		}
	}
}

func (p *pattern) output(id, value string) { cdk.NewOutput(p, id, cdk.OutputProps{Value: value}) }

// servicePattern is a pattern whose tasks are kept running.
type servicePattern struct {
	pattern
	service *ecs.FargateService
}

// Service returns the service.
func (p *servicePattern) Service() *ecs.FargateService { return p.service }

func (p *servicePattern) checkCount(desired *int) {
	if count := l2.Or(desired, 1); count < 1 && !cdk.IsUnresolved(count) {
		l2.Fail(p, "DesiredCount is less than 1, which leaves the load balancer without a target", "Give at least 1, or leave it out.")
	}
}
