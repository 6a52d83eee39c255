package ecs

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/servicediscovery"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// FargateService keeps some copies of a task running, of this app or imported.
type FargateService struct {
	cdk.Construct
	// l1 and task are nil if the service is imported, or lacks its cluster or task.
	l1          *cfnecs.Service
	task        *TaskDefinition
	incomplete  bool
	env         cdk.Environment
	arn, name   string
	cluster     *Cluster
	controller  DeploymentControllerType
	connections *ec2.Connections
	cloudMap    *servicediscovery.Service
	scaling     *ScalableTaskCount
}

// BaseService is the CDK's name for a service of any launch type.
type BaseService = FargateService

// NewFargateService adds a service.
func NewFargateService(scope cdk.Scope, id string, props FargateServiceProps) *FargateService {
	s := &FargateService{cluster: props.Cluster, connections: ec2.NewConnections(ec2.ConnectionsProps{}), controller: DeploymentControllerTypeECS}
	cdk.Register(s, scope, id)
	s.env = l2.Env(s)
	if s.incomplete = !s.checkParts(props); s.incomplete {
		s.arn, s.name = id, id
		return s
	}
	s.task = props.TaskDefinition
	name := cdk.NewPhysicalName(s, props.ServiceName)
	s.l1 = cfnecs.NewService(s, "Service", s.render(props, name.Property()))
	s.name = name.Name(s.l1.AttrName())
	s.arn = name.Derived(s.l1.Ref(), func(name string) string { return formatARN(s, "service", s.cluster.name+"/"+name) })

	s.Node().AddDependency(s.task.taskRole)
	s.configureDeployments(props)
	if s.controller != DeploymentControllerTypeExternal {
		s.runTask(props)
		s.joinNetwork(props)
	} else {
		cdk.AnnotationsOf(s).AddWarning("@aws-cdk/aws-ecs:externalDeploymentController",
			"with an external controller, task sets choose the task definition, launch type and network, and the service names none")
	}
	if props.CloudMapOptions != nil {
		s.EnableCloudMap(*props.CloudMapOptions)
	}
	if props.ServiceConnectConfiguration != nil {
		s.EnableServiceConnect(*props.ServiceConnectConfiguration)
	}
	for _, volume := range props.VolumeConfigurations {
		s.AddVolume(volume)
	}
	if l2.Or(props.EnableExecuteCommand, false) {
		s.allowExecuteCommand()
	}
	s.Node().AddValidation(s.validate)
	return s
}

func (s *FargateService) checkParts(props FargateServiceProps) bool {
	hasCluster, hasTask := l2.Required(s, "Cluster", props.Cluster), l2.Required(s, "TaskDefinition", props.TaskDefinition)
	switch {
	case !hasCluster || !hasTask:
	case props.Cluster.vpc == nil:
		l2.Fail(s, "the VPC of the cluster is not known", "Import the cluster with ClusterFromAttributes.")
	case props.TaskDefinition.l1 == nil || !props.TaskDefinition.IsFargateCompatible():
		l2.Fail(s, "the task definition is imported, or not for Fargate", "Make it with NewFargateTaskDefinition.")
	default:
		return true
	}
	return false
}

func (s *FargateService) changeable(method string) bool {
	return !s.incomplete && l2.Owned(s, s.l1, method)
}

func (s *FargateService) render(props FargateServiceProps, name string) cfnecs.ServiceProps {
	checkStrategy(s, props.CapacityProviderStrategies)
	if props.DesiredCount != nil {
		l2.Between(s, "DesiredCount", *props.DesiredCount, 0, 1<<31-1)
	}
	l1 := cfnecs.ServiceProps{
		Cluster: s.cluster.name, ServiceName: name, DesiredCount: l2.Copy(props.DesiredCount), PlatformVersion: string(props.PlatformVersion),
		EnableECSManagedTags: &props.EnableECSManagedTags, EnableExecuteCommand: l2.Copy(props.EnableExecuteCommand),
		HealthCheckGracePeriodSeconds: seconds(0, 0).UnlessNil(s, "HealthCheckGracePeriod", props.HealthCheckGracePeriod),
		AvailabilityZoneRebalancing: l2.OneOf(s, "AvailabilityZoneRebalancing", props.AvailabilityZoneRebalancing,
			AvailabilityZoneRebalancingEnabled, AvailabilityZoneRebalancingDisabled),
		CapacityProviderStrategy: l2.Map(props.CapacityProviderStrategies, func(c CapacityProviderStrategy) cfnecs.Service_CapacityProviderStrategyItem {
			return cfnecs.Service_CapacityProviderStrategyItem{CapacityProvider: c.CapacityProvider, Base: l2.Copy(c.Base), Weight: l2.Copy(c.Weight)}
		}),
	}
	if props.PropagateTags != PropagatedTagSourceNone {
		l1.PropagateTags = l2.OneOf(s, "PropagateTags", props.PropagateTags, PropagatedTagSourceService, PropagatedTagSourceTaskDefinition)
	}
	// Only an empty list makes CloudFormation detach the last load balancer.
	if cdk.FeatureEnabled(s, "@aws-cdk/aws-ecs:removeEmptyLoadBalancers") {
		l1.LoadBalancers = []cfnecs.Service_LoadBalancer{}
	}
	return l1
}

func (s *FargateService) runTask(props FargateServiceProps) {
	l1, revision := &s.l1.Props, props.TaskDefinitionRevision
	if len(props.CapacityProviderStrategies) == 0 {
		l1.LaunchType = "FARGATE"
	}
	// CloudFormation may not change the task definition of a service that CodeDeploy releases.
	if s.controller == DeploymentControllerTypeCodeDeploy {
		l2.NotBoth(s, "the CodeDeploy controller", true, "a numbered TaskDefinitionRevision", revision != "" && revision != TaskDefinitionRevisionLatest)
		revision = TaskDefinitionRevisionLatest
	}
	if revision == "" {
		l1.TaskDefinition = s.task.arn
		return
	}
	s.Node().AddDependency(s.task)
	l1.TaskDefinition = s.task.family
	if revision != TaskDefinitionRevisionLatest {
		l2.Matches(s, "TaskDefinitionRevision", string(revision), `^[1-9]\d*$`, "a number from 1")
		l1.TaskDefinition += ":" + string(revision)
	}
}

func (s *FargateService) joinNetwork(props FargateServiceProps) {
	vpc, subnets := s.cluster.vpc, props.VPCSubnets
	if props.AssignPublicIP && subnets.IsZero() {
		subnets.SubnetType = ec2.SubnetTypePublic
	}
	groups := l2.MapRequired(s, "SecurityGroups", props.SecurityGroups, func(g *ec2.SecurityGroup) *ec2.SecurityGroup { return g })
	if len(groups) == 0 {
		groups = append(groups, ec2.NewSecurityGroup(s, "SecurityGroup", ec2.SecurityGroupProps{VPC: vpc}))
	}
	s.connections.AddSecurityGroup(groups...)
	s.l1.Props.NetworkConfiguration = &cfnecs.Service_NetworkConfiguration{AwsvpcConfiguration: &cfnecs.Service_AwsVpcConfiguration{
		AssignPublicIp: enabledOrDisabled(props.AssignPublicIP),
		Subnets:        vpc.SelectSubnets(subnets).SubnetIDs, SecurityGroups: l2.Map(groups, (*ec2.SecurityGroup).ID),
	}}
}

func (s *FargateService) validate() {
	if s.task.defaultContainer == nil {
		l2.Fail(s, "the task definition has no essential container", "Add one with AddContainer.")
	}
	version := FargatePlatformVersion(s.l1.Props.PlatformVersion)
	old := slices.Contains([]FargatePlatformVersion{FargatePlatformVersion1_0, FargatePlatformVersion1_1, FargatePlatformVersion1_2, FargatePlatformVersion1_3}, version)
	readsFields := slices.ContainsFunc(s.task.containers, func(c *ContainerDefinition) bool { return c.readsJSONFields })
	needsNew := readsFields || s.task.l1.Props.EphemeralStorage != nil || s.task.l1.Props.PidMode != ""
	if old && needsNew && !s.task.platform.OperatingSystemFamily.IsWindows() {
		l2.Fail(s, fmt.Sprintf("the platform version %s has no fields of secrets, EphemeralStorageGiB or PIDMode, and the task uses one", version),
			"Leave PlatformVersion out.")
	}
}

// L1 returns the CloudFormation resource, or nil if the service is imported.
func (s *FargateService) L1() *cfnecs.Service { return s.l1 }

// ARN returns the service's ARN.
func (s *FargateService) ARN() string { return s.arn }

// Name returns the service's name.
func (s *FargateService) Name() string { return s.name }

// Env returns the service's account and region.
func (s *FargateService) Env() cdk.Environment { return s.env }

// Cluster returns the service's cluster, or nil if it was imported without one.
func (s *FargateService) Cluster() *Cluster { return s.cluster }

// TaskDefinition returns what the service runs, or nil if it is imported.
func (s *FargateService) TaskDefinition() *TaskDefinition { return s.task }

// Connections returns the security groups of the tasks.
func (s *FargateService) Connections() *ec2.Connections { return s.connections }

// DeploymentControllerType returns who replaces the tasks, or "" if the service is imported.
func (s *FargateService) DeploymentControllerType() DeploymentControllerType { return s.controller }

// ApplyRemovalPolicy says what becomes of the service when it leaves its stack.
func (s *FargateService) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	if !s.incomplete {
		l2.ApplyRemovalPolicy(s, s.l1, policy)
	}
}

func (s *FargateService) clusterName() string {
	if s.cluster == nil && !s.incomplete {
		l2.Fail(s, "the cluster of the imported service is not known", "Import it with FargateServiceFromAttributes.")
	}
	return cmp.Or(s.cluster, &Cluster{name: "unknown"}).name
}
