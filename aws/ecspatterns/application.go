package ecspatterns

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	flagClosedListener = "@aws-cdk/aws-ecs-patterns:secGroupsDisablesImplicitOpenListener"
	flagUniqueGroupID  = "@aws-cdk/aws-ecs-patterns:uniqueTargetGroupId"
)

// ApplicationLoadBalancedTaskImageOptions describes a task of one container. Fields without
// a comment are as in [ecs.ContainerDefinitionProps] and [ecs.FargateTaskDefinitionProps].
type ApplicationLoadBalancedTaskImageOptions struct {
	// Image is required.
	Image ecs.ContainerImage
	// ContainerName is "web" if empty.
	ContainerName string
	// ContainerPort is 80 if 0.
	ContainerPort int
	// LogDriver says where output goes. If nil, it goes to a new log group, unless EnableLogging is false.
	LogDriver     ecs.LogDriver
	EnableLogging *bool

	Command, EntryPoint     []string
	Environment             []ecs.EnvironmentVariable
	Secrets                 []ecs.NamedSecret
	DockerLabels            map[string]string
	Family                  string
	TaskRole, ExecutionRole *iam.Role
}

// plan completes a plan that holds the sizes.
func (o ApplicationLoadBalancedTaskImageOptions) plan(plan taskPlan) taskPlan {
	plan.givenProp, plan.imageProp = "TaskDefinition", "TaskImageOptions.Image"
	plan.id, plan.containerID, plan.logging = "TaskDef", cmp.Or(o.ContainerName, "web"), o.EnableLogging
	plan.props.Family, plan.props.TaskRole, plan.props.ExecutionRole = o.Family, o.TaskRole, o.ExecutionRole
	c := &plan.container
	c.Image, c.Logging, c.Command, c.EntryPoint = o.Image, o.LogDriver, o.Command, o.EntryPoint
	c.Environment, c.Secrets, c.DockerLabels = o.Environment, o.Secrets, o.DockerLabels
	c.PortMappings = []ecs.PortMapping{{ContainerPort: cmp.Or(o.ContainerPort, 80)}}
	return plan
}

// ApplicationLoadBalancedFargateServiceProps configures an [ApplicationLoadBalancedFargateService].
type ApplicationLoadBalancedFargateServiceProps struct {
	// Cluster and VPC are described with the package. At most one is set.
	Cluster *ecs.Cluster
	VPC     *ec2.VPC
	// One of TaskImageOptions and TaskDefinition is required.
	TaskImageOptions ApplicationLoadBalancedTaskImageOptions
	TaskDefinition   *ecs.FargateTaskDefinition
	// These size the task definition that is made, as in [ecs.FargateTaskDefinitionProps].
	CPU, MemoryLimitMiB, EphemeralStorageGiB int
	RuntimePlatform                          ecs.RuntimePlatform
	// ContainerCPU and ContainerMemoryLimitMiB are the container's part of that. If unset, it can use all.
	ContainerCPU            *int
	ContainerMemoryLimitMiB int
	// HealthCheck is run in the container. The load balancer's own is set on the target group.
	HealthCheck *ecs.HealthCheck

	// LoadBalancer gets the listener. If nil, one is made from the next four.
	LoadBalancer *elbv2.ApplicationLoadBalancer
	// PublicLoadBalancer faces the internet. If nil, it is true.
	PublicLoadBalancer *bool
	// These are as in [elbv2.ApplicationLoadBalancerProps].
	LoadBalancerName string
	IdleTimeout      time.Duration
	IPAddressType    elbv2.IPAddressType

	// Protocol is what clients speak: if empty, HTTPS with a Certificate and HTTP without.
	Protocol elbv2.ApplicationProtocol
	// Certificate is for HTTPS. If nil, one is made for DomainName, and validated in DomainZone.
	Certificate *certificatemanager.Certificate
	// SSLPolicy is the listener's default if empty.
	SSLPolicy elbv2.SSLPolicy
	// ListenerPort is that of Protocol if 0.
	ListenerPort int
	// OpenListener lets any address connect. If nil, it is true unless LoadBalancer is given.
	OpenListener *bool
	// RedirectHTTP sends requests on port 80 to HTTPS.
	RedirectHTTP bool
	// TargetProtocol and ProtocolVersion are what the container speaks, by default HTTP/1.1.
	TargetProtocol  elbv2.ApplicationProtocol
	ProtocolVersion elbv2.ApplicationProtocolVersion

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

// ApplicationLoadBalancedFargateService is a service that answers HTTP behind a load
// balancer. Its address is an output of the stack.
type ApplicationLoadBalancedFargateService struct {
	servicePattern
	balancer           *elbv2.ApplicationLoadBalancer
	listener, redirect *elbv2.ApplicationListener
	group              *elbv2.ApplicationTargetGroup
	certificate        *certificatemanager.Certificate
}

// NewApplicationLoadBalancedFargateService adds the service, and what it needs and is not given.
func NewApplicationLoadBalancedFargateService(scope cdk.Scope, id string, props ApplicationLoadBalancedFargateServiceProps) *ApplicationLoadBalancedFargateService {
	s := &ApplicationLoadBalancedFargateService{balancer: props.LoadBalancer, certificate: props.Certificate}
	cdk.Register(s, scope, id)
	s.useCluster(props.Cluster, props.VPC)
	if s.balancer == nil {
		s.balancer = elbv2.NewApplicationLoadBalancer(s, "LB", elbv2.ApplicationLoadBalancerProps{
			VPC: s.cluster.VPC(), InternetFacing: l2.Or(props.PublicLoadBalancer, true),
			LoadBalancerName: props.LoadBalancerName, IdleTimeout: props.IdleTimeout, IPAddressType: props.IPAddressType,
		})
	} else {
		s.warnOfUnused("LoadBalancer", map[string]bool{"IdleTimeout": props.IdleTimeout != 0, "IPAddressType": props.IPAddressType != ""})
	}
	s.listen(props)
	host := s.publish(s.balancer, props.DomainName, props.DomainZone, props.RecordType)
	s.output("LoadBalancerDNS", s.balancer.DNSName())
	s.output("ServiceURL", strings.ToLower(string(s.listener.Protocol()))+"://"+host)

	s.useTask(props.TaskImageOptions.plan(taskPlan{
		given: props.TaskDefinition,
		props: ecs.FargateTaskDefinitionProps{
			CPU: props.CPU, MemoryLimitMiB: props.MemoryLimitMiB, EphemeralStorageGiB: props.EphemeralStorageGiB, RuntimePlatform: props.RuntimePlatform,
		},
		container: ecs.ContainerDefinitionOptions{CPU: props.ContainerCPU, MemoryLimitMiB: props.ContainerMemoryLimitMiB, HealthCheck: props.HealthCheck},
	}))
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

func (s *ApplicationLoadBalancedFargateService) listen(props ApplicationLoadBalancedFargateServiceProps) {
	protocol := cmp.Or(props.Protocol, elbv2.ApplicationProtocolHTTP)
	if s.certificate != nil {
		protocol = cmp.Or(props.Protocol, elbv2.ApplicationProtocolHTTPS)
	}
	secure := protocol == elbv2.ApplicationProtocolHTTPS
	if !secure && (s.certificate != nil || props.RedirectHTTP) {
		l2.Fail(s, "Certificate and RedirectHTTP need HTTPS", "Set Protocol to ApplicationProtocolHTTPS, or leave them out.")
	}
	open := new(l2.Or(props.OpenListener, props.LoadBalancer == nil || !cdk.FeatureEnabled(s, flagClosedListener)))
	s.listener = s.balancer.AddListener("PublicListener", elbv2.ApplicationListenerProps{Protocol: protocol, Port: props.ListenerPort, Open: open, SSLPolicy: props.SSLPolicy})
	s.group = s.listener.AddTargets(s.groupID(props), elbv2.AddApplicationTargetsProps{
		Protocol: cmp.Or(props.TargetProtocol, elbv2.ApplicationProtocolHTTP), ProtocolVersion: props.ProtocolVersion,
	})
	if !secure {
		return
	}
	s.listener.AddCertificates("Arns", []elbv2.ListenerCertificate{s.obtainCertificate(props.DomainName, props.DomainZone)})
	if props.RedirectHTTP {
		s.redirect = s.balancer.AddListener("PublicRedirectListener", elbv2.ApplicationListenerProps{
			Protocol: elbv2.ApplicationProtocolHTTP, Port: 80, Open: open,
			DefaultAction: elbv2.ListenerActionRedirect(elbv2.RedirectOptions{Protocol: string(protocol), Port: strconv.Itoa(s.listener.Port()), Permanent: true}),
		})
		// The main listener may be leaving port 80 in the same update.
		s.redirect.Node().AddDependency(s.listener)
	}
}

// groupID changes with what replaces the load balancer, since a target group cannot serve two.
func (s *ApplicationLoadBalancedFargateService) groupID(props ApplicationLoadBalancedFargateServiceProps) string {
	if !cdk.FeatureEnabled(s, flagUniqueGroupID) {
		return "ECS"
	}
	id := "ECS"
	if !cdk.IsUnresolved(props.LoadBalancerName) {
		id += props.LoadBalancerName
	}
	if !l2.Or(props.PublicLoadBalancer, true) {
		id += "Private"
	}
	return id
}

func (s *ApplicationLoadBalancedFargateService) obtainCertificate(name string, zone *route53.HostedZone) elbv2.ListenerCertificate {
	if s.certificate != nil {
		return s.certificate
	}
	if name == "" || zone == nil {
		l2.Fail(s, "HTTPS needs a certificate", "Set Certificate, or DomainName and DomainZone to have one made.")
		return elbv2.ListenerCertificateFromARN("missing")
	}
	s.certificate = certificatemanager.NewCertificate(s, "Certificate", certificatemanager.CertificateProps{
		DomainName: name, Validation: certificatemanager.CertificateValidationFromDNS(zone),
	})
	return s.certificate
}

// LoadBalancer returns the load balancer, given or made.
func (s *ApplicationLoadBalancedFargateService) LoadBalancer() *elbv2.ApplicationLoadBalancer {
	return s.balancer
}

// Listener returns the listener that forwards to the service.
func (s *ApplicationLoadBalancedFargateService) Listener() *elbv2.ApplicationListener {
	return s.listener
}

// RedirectListener returns the listener that RedirectHTTP adds, or nil.
func (s *ApplicationLoadBalancedFargateService) RedirectListener() *elbv2.ApplicationListener {
	return s.redirect
}

// TargetGroup returns the group that holds the tasks.
func (s *ApplicationLoadBalancedFargateService) TargetGroup() *elbv2.ApplicationTargetGroup {
	return s.group
}

// Certificate returns the certificate, given or made, or nil for HTTP.
func (s *ApplicationLoadBalancedFargateService) Certificate() *certificatemanager.Certificate {
	return s.certificate
}
