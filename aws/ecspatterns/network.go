package ecspatterns

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
)

// NetworkLoadBalancedTaskImageOptions describes a task of one container. Its fields are as
// in [ApplicationLoadBalancedTaskImageOptions].
type NetworkLoadBalancedTaskImageOptions struct {
	Image                   ecs.ContainerImage
	ContainerName           string
	ContainerPort           int
	LogDriver               ecs.LogDriver
	EnableLogging           *bool
	Environment             []ecs.EnvironmentVariable
	Secrets                 []ecs.NamedSecret
	DockerLabels            map[string]string
	Family                  string
	TaskRole, ExecutionRole *iam.Role
}

// NetworkLoadBalancedFargateServiceProps configures a [NetworkLoadBalancedFargateService].
type NetworkLoadBalancedFargateServiceProps struct {
	// Cluster and VPC are described with the package. At most one is set.
	Cluster *ecs.Cluster
	VPC     *ec2.VPC
	// One of TaskImageOptions and TaskDefinition is required.
	TaskImageOptions NetworkLoadBalancedTaskImageOptions
	TaskDefinition   *ecs.FargateTaskDefinition
	// These size the task definition that is made, as in [ecs.FargateTaskDefinitionProps].
	CPU, MemoryLimitMiB, EphemeralStorageGiB int
	RuntimePlatform                          ecs.RuntimePlatform

	// LoadBalancer gets the listener. If nil, one is made from the next two.
	LoadBalancer *elbv2.NetworkLoadBalancer
	// PublicLoadBalancer faces the internet. If nil, it is true.
	PublicLoadBalancer *bool
	// IPAddressType is IPv4 if empty.
	IPAddressType elbv2.IPAddressType
	// ListenerCertificate makes clients, and the container, speak TLS. If nil, they speak TCP.
	ListenerCertificate elbv2.ListenerCertificate
	// ListenerPort is, if 0, 443 with a certificate and 80 without.
	ListenerPort int

	// DomainName gets a record in DomainZone. If empty, there is none.
	DomainName string
	DomainZone *route53.HostedZone
	// RecordType is an alias if empty.
	RecordType RecordType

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
	DesiredCount               *int
	CloudMapOptions            *ecs.CloudMapOptions
}

// NetworkLoadBalancedFargateService is a service that takes TCP connections behind a load
// balancer, whose name is an output of the stack. It opens no security group: use the
// Connections of the load balancer and of the service.
type NetworkLoadBalancedFargateService struct {
	servicePattern
	balancer *elbv2.NetworkLoadBalancer
	listener *elbv2.NetworkListener
	group    *elbv2.NetworkTargetGroup
}

// NewNetworkLoadBalancedFargateService adds the service, and what it needs and is not given.
func NewNetworkLoadBalancedFargateService(scope cdk.Scope, id string, props NetworkLoadBalancedFargateServiceProps) *NetworkLoadBalancedFargateService {
	s := &NetworkLoadBalancedFargateService{balancer: props.LoadBalancer}
	cdk.Register(s, scope, id)
	s.useCluster(props.Cluster, props.VPC)
	if s.balancer == nil {
		s.balancer = elbv2.NewNetworkLoadBalancer(s, "LB", elbv2.NetworkLoadBalancerProps{
			VPC: s.cluster.VPC(), InternetFacing: l2.Or(props.PublicLoadBalancer, true), IPAddressType: props.IPAddressType,
		})
	} else {
		s.warnOfUnused("LoadBalancer", map[string]bool{"IPAddressType": props.IPAddressType != ""})
	}
	o, port := props.TaskImageOptions, 80
	var certificates []elbv2.ListenerCertificate
	if !l2.IsNil(props.ListenerCertificate) {
		port, certificates = 443, []elbv2.ListenerCertificate{props.ListenerCertificate}
	}
	s.listener = s.balancer.AddListener("PublicListener", elbv2.NetworkListenerProps{Port: cmp.Or(props.ListenerPort, port), Certificates: certificates})
	s.group = s.listener.AddTargets("ECS", elbv2.AddNetworkTargetsProps{Port: cmp.Or(o.ContainerPort, port)})
	if props.DomainName != "" {
		s.publish(s.balancer, props.DomainName, props.DomainZone, props.RecordType)
	}
	if props.LoadBalancer == nil {
		s.output("LoadBalancerDNS", s.balancer.DNSName())
	}

	s.useTask(ApplicationLoadBalancedTaskImageOptions{
		Image: o.Image, ContainerName: o.ContainerName, ContainerPort: o.ContainerPort, LogDriver: o.LogDriver, EnableLogging: o.EnableLogging,
		Environment: o.Environment, Secrets: o.Secrets, DockerLabels: o.DockerLabels, Family: o.Family, TaskRole: o.TaskRole, ExecutionRole: o.ExecutionRole,
	}.plan(taskPlan{given: props.TaskDefinition, props: ecs.FargateTaskDefinitionProps{
		CPU: props.CPU, MemoryLimitMiB: props.MemoryLimitMiB, EphemeralStorageGiB: props.EphemeralStorageGiB, RuntimePlatform: props.RuntimePlatform,
	}}))
	s.checkCount(props.DesiredCount)
	s.service = ecs.NewFargateService(s, "Service", ecs.FargateServiceProps{
		Cluster: s.cluster, TaskDefinition: s.task, ServiceName: props.ServiceName, VPCSubnets: props.TaskSubnets, AssignPublicIP: props.AssignPublicIP,
		SecurityGroups: props.SecurityGroups, PlatformVersion: props.PlatformVersion, CapacityProviderStrategies: props.CapacityProviderStrategies,
		MinHealthyPercent: props.MinHealthyPercent, MaxHealthyPercent: props.MaxHealthyPercent, HealthCheckGracePeriod: props.HealthCheckGracePeriod,
		CircuitBreaker: props.CircuitBreaker, DeploymentController: props.DeploymentController, EnableECSManagedTags: props.EnableECSManagedTags,
		EnableExecuteCommand: props.EnableExecuteCommand, PropagateTags: props.PropagateTags, DesiredCount: props.DesiredCount, CloudMapOptions: props.CloudMapOptions,
	})
	s.group.AddTarget(s.service)
	return s
}

// LoadBalancer returns the load balancer, given or made.
func (s *NetworkLoadBalancedFargateService) LoadBalancer() *elbv2.NetworkLoadBalancer {
	return s.balancer
}

// Listener returns the listener that forwards to the service.
func (s *NetworkLoadBalancedFargateService) Listener() *elbv2.NetworkListener { return s.listener }

// TargetGroup returns the group that holds the tasks.
func (s *NetworkLoadBalancedFargateService) TargetGroup() *elbv2.NetworkTargetGroup { return s.group }
