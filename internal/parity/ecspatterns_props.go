package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/ecspatterns"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-ecspatterns-application", ecspatternsApplication)
	register("platform-ecspatterns-network", ecspatternsNetwork)
	register("platform-ecspatterns-queue", ecspatternsQueue)
	register("platform-ecspatterns-scheduled", ecspatternsScheduled)
}

const ecspatternsCertificate = "arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555"

// ecspatternsFixture is what the cases start with.
type ecspatternsFixture struct {
	stack     *cdk.Stack
	vpc       *ec2.VPC
	cluster   *ecs.Cluster
	image     ecs.ContainerImage
	task      *ecs.FargateTaskDefinition
	groups    []*ec2.SecurityGroup
	secrets   []ecs.NamedSecret
	variables []ecs.EnvironmentVariable
	logs      ecs.LogDriver
}

func ecspatternsBase(app *cdk.App, id string) ecspatternsFixture {
	f := ecspatternsFixture{stack: cdk.NewStack(app, id, cdk.StackProps{}), image: ecs.ContainerImageFromRegistry("images.example.com/shop/web:1")}
	f.vpc = ec2.VPCFromAttributes(f.stack, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-12345678", AvailabilityZones: []string{"eu-west-1a", "eu-west-1b"},
		PublicSubnetIDs: []string{"subnet-0000000a", "subnet-0000000b"}, PrivateSubnetIDs: []string{"subnet-0000001a", "subnet-0000001b"},
	})
	f.cluster = ecs.NewCluster(f.stack, "Cluster", ecs.ClusterProps{VPC: f.vpc, EnableFargateCapacityProviders: true})
	f.task = ecs.NewFargateTaskDefinition(f.stack, "Task", ecs.FargateTaskDefinitionProps{})
	f.task.AddContainer("main", ecs.ContainerDefinitionOptions{Image: f.image, PortMappings: []ecs.PortMapping{{ContainerPort: 8080}}})
	return f
}

func ecspatternsFull(app *cdk.App, id string) ecspatternsFixture {
	f := ecspatternsBase(app, id)
	f.groups = []*ec2.SecurityGroup{ec2.NewSecurityGroup(f.stack, "Group", ec2.SecurityGroupProps{VPC: f.vpc})}
	f.secrets = []ecs.NamedSecret{{Name: "TOKEN", Secret: ecs.SecretFromSecretsManager(secretsmanager.NewSecret(f.stack, "Secret", secretsmanager.SecretProps{}), "")}}
	f.variables = []ecs.EnvironmentVariable{{Name: "Z", Value: "1"}, {Name: "A", Value: "2"}}
	f.logs = ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "own"})
	return f
}

func (f ecspatternsFixture) role(id string) *iam.Role {
	return iam.NewRole(f.stack, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")})
}

func ecspatternsApplication(app *cdk.App, _ string) {
	type (
		props = ecspatterns.ApplicationLoadBalancedFargateServiceProps
		image = ecspatterns.ApplicationLoadBalancedTaskImageOptions
	)
	f := ecspatternsFull(app, "Web")
	zone := ecspatternsZone(f.stack)
	f.cluster.AddDefaultCloudMapNamespace(ecs.CloudMapNamespaceOptions{Name: "shop.internal"})
	ecspatterns.NewApplicationLoadBalancedFargateService(f.stack, "Full", props{
		Cluster: f.cluster, CPU: 1024, MemoryLimitMiB: 2048, EphemeralStorageGiB: 30,
		RuntimePlatform: ecs.RuntimePlatform{CPUArchitecture: ecs.CPUArchitectureARM64, OperatingSystemFamily: ecs.OperatingSystemFamilyLinux},
		AssignPublicIP:  true, SecurityGroups: f.groups, TaskSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}, PlatformVersion: ecs.FargatePlatformVersion1_4,
		CapacityProviderStrategies: []ecs.CapacityProviderStrategy{{CapacityProvider: "FARGATE_SPOT", Weight: new(1)}},
		CircuitBreaker:             &ecs.DeploymentCircuitBreaker{Rollback: true}, DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeECS},
		EnableECSManagedTags: true, EnableExecuteCommand: new(true), HealthCheckGracePeriod: new(2 * time.Minute), MinHealthyPercent: new(75), MaxHealthyPercent: 150,
		PropagateTags: ecs.PropagatedTagSourceService, ServiceName: "full", DesiredCount: new(3), CloudMapOptions: &ecs.CloudMapOptions{Name: "full"},
		ContainerCPU: new(512), ContainerMemoryLimitMiB: 1024, HealthCheck: &ecs.HealthCheck{Command: []string{"true"}},
		Certificate: certificatemanager.CertificateFromARN(f.stack, "Certificate", ecspatternsCertificate),
		DomainName:  "full.example.com", DomainZone: zone, RecordType: ecspatterns.ApplicationLoadBalancedServiceRecordTypeCNAME, RedirectHTTP: true,
		IdleTimeout: 2 * time.Minute, IPAddressType: elbv2.IPAddressTypeDualStack, ListenerPort: 8443, LoadBalancerName: "full", OpenListener: new(false), PublicLoadBalancer: new(false),
		ProtocolVersion: elbv2.ApplicationProtocolVersionHTTP2, TargetProtocol: elbv2.ApplicationProtocolHTTPS, SSLPolicy: elbv2.SSLPolicyRecommendedTLS,
		TaskImageOptions: image{
			Image: f.image, ContainerName: "app", ContainerPort: 3000, DockerLabels: map[string]string{"team": "shop"}, Environment: f.variables, Secrets: f.secrets, Family: "full",
			ExecutionRole: f.role("Execution"), TaskRole: f.role("Running"), LogDriver: f.logs, Command: []string{"serve"}, EntryPoint: []string{"/bin/app"},
		},
	})
	ecspatterns.NewApplicationLoadBalancedFargateService(f.stack, "Given", props{
		Cluster: f.cluster, TaskDefinition: f.task, LoadBalancer: elbv2.NewApplicationLoadBalancer(f.stack, "Balancer", elbv2.ApplicationLoadBalancerProps{VPC: f.vpc}),
		DomainName: "given.example.com", DomainZone: zone, Protocol: elbv2.ApplicationProtocolHTTPS, RecordType: ecspatterns.ApplicationLoadBalancedServiceRecordTypeNone,
	})
	ecspatterns.NewApplicationLoadBalancedFargateService(f.stack, "Quiet", props{
		VPC: f.vpc, DomainName: "quiet", DomainZone: zone, IPAddressType: elbv2.IPAddressTypeDualStack, TaskImageOptions: image{Image: f.image, EnableLogging: new(false)},
	})
	ecspatterns.NewApplicationLoadBalancedFargateService(f.stack, "Imported", props{
		VPC: f.vpc, TaskImageOptions: image{Image: f.image}, ListenerPort: 81,
		LoadBalancer: elbv2.ApplicationLoadBalancerFromAttributes(f.stack, "Shared", elbv2.ApplicationLoadBalancerAttributes{
			LoadBalancerARN: "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shared/50dc6c495c0c9188",
			SecurityGroupID: "sg-12345678", LoadBalancerDNSName: "shared.example.com", VPC: f.vpc,
		}),
	})
}

func ecspatternsNetwork(app *cdk.App, _ string) {
	type (
		props = ecspatterns.NetworkLoadBalancedFargateServiceProps
		image = ecspatterns.NetworkLoadBalancedTaskImageOptions
	)
	f := ecspatternsFull(app, "Web")
	zone := ecspatternsZone(f.stack)
	f.cluster.AddDefaultCloudMapNamespace(ecs.CloudMapNamespaceOptions{Name: "shop.internal"})
	ecspatterns.NewNetworkLoadBalancedFargateService(f.stack, "Full", props{
		Cluster: f.cluster, CPU: 1024, MemoryLimitMiB: 2048, EphemeralStorageGiB: 30,
		RuntimePlatform: ecs.RuntimePlatform{CPUArchitecture: ecs.CPUArchitectureARM64, OperatingSystemFamily: ecs.OperatingSystemFamilyLinux},
		AssignPublicIP:  true, SecurityGroups: f.groups, TaskSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}, PlatformVersion: ecs.FargatePlatformVersion1_4,
		CapacityProviderStrategies: []ecs.CapacityProviderStrategy{{CapacityProvider: "FARGATE_SPOT", Weight: new(1)}},
		CircuitBreaker:             &ecs.DeploymentCircuitBreaker{Rollback: true}, DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeECS},
		EnableECSManagedTags: true, EnableExecuteCommand: new(true), HealthCheckGracePeriod: new(2 * time.Minute), MinHealthyPercent: new(75), MaxHealthyPercent: 150,
		PropagateTags: ecs.PropagatedTagSourceService, ServiceName: "full", DesiredCount: new(3), CloudMapOptions: &ecs.CloudMapOptions{Name: "full"},
		DomainName: "full.example.com", DomainZone: zone, RecordType: ecspatterns.NetworkLoadBalancedServiceRecordTypeCNAME,
		IPAddressType: elbv2.IPAddressTypeDualStack, ListenerPort: 8443, PublicLoadBalancer: new(false),
		TaskImageOptions: image{
			Image: f.image, ContainerName: "app", ContainerPort: 3000, DockerLabels: map[string]string{"team": "shop"}, Environment: f.variables, Secrets: f.secrets, Family: "full",
			ExecutionRole: f.role("Execution"), TaskRole: f.role("Running"), LogDriver: f.logs,
		},
	})
	ecspatterns.NewNetworkLoadBalancedFargateService(f.stack, "Given", props{
		Cluster: f.cluster, TaskDefinition: f.task, LoadBalancer: elbv2.NewNetworkLoadBalancer(f.stack, "Balancer", elbv2.NetworkLoadBalancerProps{VPC: f.vpc}),
	})
	ecspatterns.NewNetworkLoadBalancedFargateService(f.stack, "Secure", props{
		VPC: f.vpc, DomainName: "secure", DomainZone: zone, TaskImageOptions: image{Image: f.image, EnableLogging: new(false)},
		ListenerCertificate: elbv2.ListenerCertificateFromARN(ecspatternsCertificate),
	})
	ecspatterns.NewNetworkLoadBalancedFargateService(f.stack, "Plain", props{VPC: f.vpc, TaskImageOptions: image{Image: f.image}})
}

func ecspatternsQueue(app *cdk.App, _ string) {
	type props = ecspatterns.QueueProcessingFargateServiceProps
	f := ecspatternsFull(app, "Work")
	ecspatterns.NewQueueProcessingFargateService(f.stack, "Full", props{
		Cluster: f.cluster, CPU: 1024, MemoryLimitMiB: 2048, EphemeralStorageGiB: 30,
		RuntimePlatform: ecs.RuntimePlatform{CPUArchitecture: ecs.CPUArchitectureARM64, OperatingSystemFamily: ecs.OperatingSystemFamilyLinux},
		AssignPublicIP:  true, SecurityGroups: f.groups, TaskSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}, PlatformVersion: ecs.FargatePlatformVersion1_4,
		CapacityProviderStrategies: []ecs.CapacityProviderStrategy{{CapacityProvider: "FARGATE_SPOT", Weight: new(1)}},
		CircuitBreaker:             &ecs.DeploymentCircuitBreaker{Rollback: true}, DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeECS},
		EnableECSManagedTags: true, EnableExecuteCommand: new(true), HealthCheckGracePeriod: new(2 * time.Minute), MinHealthyPercent: new(75), MaxHealthyPercent: 150,
		PropagateTags: ecs.PropagatedTagSourceService, ServiceName: "full",
		Image: f.image, ContainerName: "worker", Command: []string{"work"}, Environment: f.variables, Secrets: f.secrets, Family: "full",
		HealthCheck: &ecs.HealthCheck{Command: []string{"true"}}, LogDriver: f.logs, Cooldown: new(2 * time.Minute), CPUTargetUtilizationPercent: 70,
		MinScalingCapacity: new(0), MaxScalingCapacity: 9, ScalingSteps: []applicationautoscaling.ScalingInterval{{Upper: new(0.0), Change: -1}, {Lower: new(10.0), Change: 2}},
		MaxReceiveCount: 5, RetentionPeriod: 48 * time.Hour, VisibilityTimeout: new(5 * time.Minute),
	})
	ecspatterns.NewQueueProcessingFargateService(f.stack, "Given", props{
		Cluster: f.cluster, TaskDefinition: f.task, Queue: sqs.NewQueue(f.stack, "Queue", sqs.QueueProps{}), DisableCPUBasedScaling: true,
	})
	ecspatterns.NewQueueProcessingFargateService(f.stack, "Quiet", props{
		VPC: f.vpc, Image: f.image, EnableLogging: new(false), Environment: []ecs.EnvironmentVariable{{Name: "QUEUE_NAME", Value: "mine"}, {Name: "B", Value: "1"}},
	})
}

func ecspatternsScheduled(app *cdk.App, _ string) {
	f := ecspatternsFull(app, "Jobs")
	schedule, public := applicationautoscaling.ScheduleRate(time.Hour), ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}
	ecspatterns.NewScheduledFargateTask(f.stack, "Full", ecspatterns.ScheduledFargateTaskProps{
		Cluster: f.cluster, Schedule: schedule, DesiredTaskCount: 2, Enabled: new(false), PropagateTags: ecs.PropagatedTagSourceTaskDefinition, RuleName: "full",
		SecurityGroups: f.groups, SubnetSelection: public, Tags: []eventstargets.Tag{{Key: "team", Value: "shop"}}, PlatformVersion: ecs.FargatePlatformVersion1_4,
		ScheduledFargateTaskImageOptions: ecspatterns.ScheduledFargateTaskImageOptions{
			CPU: 1024, MemoryLimitMiB: 2048, EphemeralStorageGiB: 30,
			Image: f.image, Command: []string{"run"}, ContainerName: "job", Environment: f.variables, Secrets: f.secrets, LogDriver: f.logs,
		},
	})
	ecspatterns.NewScheduledFargateTask(f.stack, "Given", ecspatterns.ScheduledFargateTaskProps{
		VPC: f.vpc, Schedule: schedule, ScheduledFargateTaskDefinitionOptions: ecspatterns.ScheduledFargateTaskDefinitionOptions{TaskDefinition: f.task},
	})

	rule := events.NewRule(f.stack, "Rule", events.RuleProps{EventPattern: events.EventPattern{Source: []string{"shop"}}})
	rule.AddTarget(eventstargets.NewECSTask(eventstargets.ECSTaskProps{Cluster: f.cluster, TaskDefinition: f.task}))
	rule.AddTarget(eventstargets.NewECSTask(eventstargets.ECSTaskProps{
		Cluster: f.cluster, TaskDefinition: f.task, AssignPublicIP: new(false), SubnetSelection: public, EnableExecuteCommand: new(true),
		ContainerOverrides: []eventstargets.ContainerOverride{{
			ContainerName: "main", Command: []string{"echo", events.EventFieldFromPath("$.detail.id")},
			Environment: []eventstargets.TaskEnvironmentVariable{{Name: "A", Value: "1"}}, CPU: 128, MemoryLimit: 256, MemoryReservation: 128,
		}},
		CPU: "512", Memory: "1024", EphemeralStorage: &eventstargets.EphemeralStorageOverride{SizeInGiB: 30}, ExecutionRole: f.role("Execution"), TaskRole: f.role("Running"),
		InferenceAcceleratorOverrides: []eventstargets.InferenceAcceleratorOverride{{DeviceName: "one", DeviceType: "eia2.medium"}}, LaunchType: ecs.LaunchTypeFargate,
		PlatformVersion: ecs.FargatePlatformVersionLatest, PropagateTags: ecs.PropagatedTagSourceTaskDefinition, SecurityGroups: f.groups,
		Tags: []eventstargets.Tag{{Key: "a", Value: "b"}}, TaskCount: 3,
		Role:            iam.NewRole(f.stack, "Starter", iam.RoleProps{AssumedBy: iam.ServicePrincipal("events.amazonaws.com")}),
		DeadLetterQueue: sqs.NewQueue(f.stack, "Dead", sqs.QueueProps{}), MaxEventAge: time.Hour, RetryAttempts: new(2),
	}))
	runImported := func(id string, mode ecs.NetworkMode, revision string) {
		rule.AddTarget(eventstargets.NewECSTask(eventstargets.ECSTaskProps{
			Cluster: f.cluster, ContainerOverrides: []eventstargets.ContainerOverride{{ContainerName: "main", Command: []string{"a"}}},
			TaskDefinition: ecs.TaskDefinitionFromAttributes(f.stack, id, ecs.TaskDefinitionAttributes{
				TaskDefinitionARN: "arn:aws:ecs:eu-west-1:111122223333:task-definition/old" + revision,
				Compatibility:     ecs.CompatibilityEC2, NetworkMode: mode, TaskRole: f.role(id + "Role"),
			}),
		}))
	}
	runImported("Bridged", ecs.NetworkModeBridge, ":3")
	runImported("Latest", ecs.NetworkModeAWSVPC, "")
}
