package main

import (
	"time"

	scaling "github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/aws/servicediscovery"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-ecs-fargate-alb", ecsFargateALB)
	register("platform-ecs-services", ecsServices)
	register("platform-ecs-balanced", ecsBalanced)
	register("platform-ecs-cloud-map", ecsCloudMap)
	register("legacy-ecs", ecsLegacy)
}

func ecsFargateALB(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Containers", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 2, NATGateways: new(1), RestrictDefaultSecurityGroup: new(false)})
	cluster := ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{VPC: vpc, ContainerInsightsV2: ecs.ContainerInsightsEnabled})
	task := ecs.NewFargateTaskDefinition(stack, "Task", ecs.FargateTaskDefinitionProps{CPU: 512, MemoryLimitMiB: 2048,
		RuntimePlatform: ecs.RuntimePlatform{CPUArchitecture: ecs.CPUArchitectureARM64, OperatingSystemFamily: ecs.OperatingSystemFamilyLinux}})
	api := task.AddContainer("api", ecs.ContainerDefinitionOptions{
		Image: ecs.ContainerImageFromRegistry("images.example.com/shop/api:1.2"), PortMappings: []ecs.PortMapping{{ContainerPort: 3000}},
		Logging:     ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "api", LogRetention: logs.RetentionDaysTwoWeeks}),
		Secrets:     []ecs.NamedSecret{{Name: "TOKEN", Secret: ecs.SecretFromSecretsManager(secretsmanager.NewSecret(stack, "Token", secretsmanager.SecretProps{}), "value")}},
		HealthCheck: &ecs.HealthCheck{Command: []string{"/api check"}, Interval: 15 * time.Second},
	})
	agent := task.AddContainer("agent", ecs.ContainerDefinitionOptions{Image: ecs.ContainerImageFromRegistry("images.example.com/agent:4"), Essential: new(false)})
	api.AddContainerDependencies(ecs.ContainerDependency{Container: agent, Condition: ecs.ContainerDependencyConditionStart})
	sqs.NewQueue(stack, "Jobs", sqs.QueueProps{}).GrantSendMessages(task.TaskRole())
	service := ecs.NewFargateService(stack, "Service", ecs.FargateServiceProps{Cluster: cluster, TaskDefinition: task, MinHealthyPercent: new(100), EnableExecuteCommand: new(true)})

	balancer := elbv2.NewApplicationLoadBalancer(stack, "Balancer", elbv2.ApplicationLoadBalancerProps{VPC: vpc, InternetFacing: true, IdleTimeout: 2 * time.Minute})
	balancer.AddRedirect(elbv2.ApplicationLoadBalancerRedirectConfig{})
	https := balancer.AddListener("Https", elbv2.BaseApplicationListenerProps{
		Port: 443, Certificates: []elbv2.ListenerCertificate{elbv2.ListenerCertificateFromARN("arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555")},
		DefaultAction: elbv2.ListenerActionFixedResponse(404, elbv2.FixedResponseOptions{ContentType: "text/plain", MessageBody: "Nothing here"}),
	})
	https.AddTargets("Api", elbv2.AddApplicationTargetsProps{
		Priority: 10, Conditions: []elbv2.ListenerCondition{elbv2.ListenerConditionPathPatterns("/api/*")}, Protocol: elbv2.ApplicationProtocolHTTP,
		Targets: []elbv2.ApplicationLoadBalancerTarget{service}, DeregistrationDelay: new(20 * time.Second),
	})
}

func ecsVPC(stack *cdk.Stack) *ec2.VPC {
	return ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-12345678", VPCCIDRBlock: "10.0.0.0/16", AvailabilityZones: []string{"us-east-1a", "us-east-1b"},
		PublicSubnetIDs: []string{"subnet-00000001", "subnet-00000002"}, PrivateSubnetIDs: []string{"subnet-00000003", "subnet-00000004"},
	})
}

func ecsTask(stack *cdk.Stack, id string, ports ...ecs.PortMapping) *ecs.TaskDefinition {
	task := ecs.NewFargateTaskDefinition(stack, id, ecs.FargateTaskDefinitionProps{})
	task.AddContainer("app", ecs.ContainerDefinitionOptions{Image: ecsImage(), PortMappings: ports})
	return task
}

func ecsServices(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Services", cdk.StackProps{})
	vpc := ecsVPC(stack)
	task := func(id string) *ecs.TaskDefinition {
		return ecsTask(stack, id, ecs.PortMapping{ContainerPort: 80, Name: "web"}, ecs.PortMapping{ContainerPort: 81, Name: "admin"})
	}
	key, storageKey := kms.NewKey(stack, "Key", kms.KeyProps{}), kms.NewKey(stack, "StorageKey", kms.KeyProps{})
	cluster := ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{
		VPC: vpc, ClusterName: "shop", ContainerInsightsV2: ecs.ContainerInsightsEnhanced, EnableFargateCapacityProviders: true,
		ExecuteCommandConfiguration: &ecs.ExecuteCommandConfiguration{KMSKey: key, Logging: ecs.ExecuteCommandLoggingOverride, LogConfiguration: &ecs.ExecuteCommandLogConfiguration{
			CloudWatchLogGroup: logs.NewLogGroup(stack, "Sessions", logs.LogGroupProps{}), CloudWatchEncryptionEnabled: new(true),
			S3Bucket: s3.BucketFromName(stack, "Bucket", "sessions"), S3EncryptionEnabled: new(true), S3KeyPrefix: "exec",
		}},
		ManagedStorageConfiguration: &ecs.ManagedStorageConfiguration{FargateEphemeralStorageKMSKey: storageKey, KMSKey: storageKey},
	})
	cluster.AddDefaultCapacityProviderStrategy(
		ecs.CapacityProviderStrategy{CapacityProvider: "FARGATE", Base: new(1), Weight: new(1)}, ecs.CapacityProviderStrategy{CapacityProvider: "FARGATE_SPOT", Weight: new(3)})
	full := ecsFullService(stack, cluster, task("FullTask"), key)

	diskTask := task("DiskTask")
	volume := ecs.NewServiceManagedVolume(stack, "Volume", ecs.ServiceManagedVolumeProps{Name: "data", ManagedEBSVolume: ecs.ServiceManagedEBSVolumeConfiguration{
		Size: 20 * cdk.GiB, Encrypted: new(true), KMSKeyID: key, FileSystemType: ecs.FileSystemTypeExt4, IOPS: 3000, Throughput: 125, VolumeType: ec2.EBSDeviceVolumeTypeGP3,
		SnapshotID: "snap-12345678", VolumeInitializationRate: 100 * cdk.MiB,
		TagSpecifications: []ecs.EBSTagSpecification{{Tags: map[string]string{"a": "b"}, PropagateTags: ecs.EBSPropagatedTagSourceService}},
	}})
	volume.MountIn(diskTask.DefaultContainer(), ecs.ContainerMountPoint{ContainerPath: "/data"})
	diskTask.AddVolume(volume.Volume())
	plain := ecs.NewCluster(stack, "Plain", ecs.ClusterProps{VPC: vpc, ManagedStorageConfiguration: &ecs.ManagedStorageConfiguration{FargateEphemeralStorageKMSKey: key}})
	ecs.NewFargateService(stack, "Disk", ecs.FargateServiceProps{
		Cluster: plain, TaskDefinition: diskTask, VolumeConfigurations: []*ecs.ServiceManagedVolume{volume}, EnableExecuteCommand: new(true),
		CircuitBreaker: &ecs.DeploymentCircuitBreaker{Enable: new(false)}, VPCSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic},
		SecurityGroups: []*ec2.SecurityGroup{ec2.NewSecurityGroup(stack, "Group", ec2.SecurityGroupProps{VPC: vpc})},
	}).ForceNewDeployment("two")

	old := ecs.ClusterFromAttributes(stack, "Old", ecs.ClusterAttributes{
		ClusterName: "old", VPC: vpc, SecurityGroups: []*ec2.SecurityGroup{}, ExecuteCommandConfiguration: &ecs.ExecuteCommandConfiguration{Logging: ecs.ExecuteCommandLoggingNone},
	})
	ecs.NewFargateService(stack, "Released", ecs.FargateServiceProps{
		Cluster: old, TaskDefinition: task("ReleasedTask"), DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeCodeDeploy}, EnableExecuteCommand: new(true),
	})
	ecs.NewFargateService(stack, "Latest", ecs.FargateServiceProps{Cluster: old, TaskDefinition: task("LatestTask"), TaskDefinitionRevision: ecs.TaskDefinitionRevisionLatest})
	ecs.NewFargateService(stack, "Pinned", ecs.FargateServiceProps{Cluster: old, TaskDefinition: task("PinnedTask"), TaskDefinitionRevision: ecs.TaskDefinitionRevisionOf(1)})
	ecs.NewFargateService(stack, "External", ecs.FargateServiceProps{
		Cluster: old, TaskDefinition: task("ExternalTask"), DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeExternal},
	})
	const arn = "arn:aws:ecs:us-east-1:111122223333:service/old/api"
	byName := ecs.FargateServiceFromAttributes(stack, "ByName", ecs.FargateServiceAttributes{Cluster: old, ServiceName: "api"})
	withCluster := ecs.BaseServiceFromARNWithCluster(stack, "WithCluster", arn)
	ecsFacts(stack, old.ARN(), cluster.ARNForTasks("*"), full.ARN(), full.Name(), byName.ARN(), withCluster.Name(), withCluster.Cluster().ARN(),
		ecs.FargateServiceFromARN(stack, "ByArn", arn).Name(), ecs.ClusterFromARN(stack, "ClusterByArn", "arn:aws:ecs:us-east-1:111122223333:cluster/far").Name())
}

func ecsFullService(stack *cdk.Stack, cluster *ecs.Cluster, task *ecs.TaskDefinition, key *kms.Key) *ecs.FargateService {
	cluster.GrantTaskProtection(task.TaskRole())
	full := ecs.NewFargateService(stack, "Full", ecs.FargateServiceProps{
		Cluster: cluster, TaskDefinition: task, ServiceName: "full", AssignPublicIP: true, DesiredCount: new(0), MinHealthyPercent: new(0), MaxHealthyPercent: 150,
		AvailabilityZoneRebalancing: ecs.AvailabilityZoneRebalancingEnabled, PlatformVersion: ecs.FargatePlatformVersion1_4,
		CapacityProviderStrategies: []ecs.CapacityProviderStrategy{{CapacityProvider: "FARGATE_SPOT", Weight: new(2), Base: new(0)}},
		CircuitBreaker:             &ecs.DeploymentCircuitBreaker{Rollback: true},
		DeploymentAlarms:           &ecs.DeploymentAlarmConfig{AlarmNames: []string{"errors"}, Behavior: ecs.AlarmBehaviorFailOnAlarm},
		EnableECSManagedTags:       true, EnableExecuteCommand: new(true),
		ForceNewDeployment: &ecs.ForceNewDeployment{Enabled: true, Nonce: "one"}, PropagateTags: ecs.PropagatedTagSourceService,
		ServiceConnectConfiguration: &ecs.ServiceConnectProps{
			Namespace: "shop.local", LogDriver: ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "connect"}),
			AccessLogConfiguration: &ecs.ServiceConnectAccessLogConfiguration{Format: ecs.ServiceConnectAccessLogFormatJSON, IncludeQueryParameters: new(true)},
			Services: []ecs.ServiceConnectService{{
				PortMappingName: "web", DiscoveryName: "front", DNSName: "front.local", Port: 8080, IngressPortOverride: 8081,
				IdleTimeout: new(time.Duration(0)), PerRequestTimeout: new(30 * time.Second),
				TLS: &ecs.ServiceConnectTLSConfiguration{
					AWSPCAAuthorityARN: "arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/1", KMSKey: key, Role: iam.RoleFromName(stack, "Tls", "tls"),
				},
			}, {PortMappingName: "admin"}},
		},
	})
	count := full.AutoScaleTaskCount(scaling.EnableScalingProps{MinCapacity: new(2), MaxCapacity: 9})
	yes, in, out := new(true), new(time.Minute), new(2*time.Minute)
	count.ScaleOnCPUUtilization("Cpu", ecs.CPUUtilizationScalingProps{TargetUtilizationPercent: 60, PolicyName: "cpu", DisableScaleIn: yes, ScaleInCooldown: in, ScaleOutCooldown: out})
	count.ScaleOnMemoryUtilization("Memory", ecs.MemoryUtilizationScalingProps{TargetUtilizationPercent: 70, PolicyName: "memory", DisableScaleIn: yes, ScaleInCooldown: in, ScaleOutCooldown: out})
	count.ScaleToTrackCustomMetric("Custom", ecs.TrackCustomMetricProps{
		Metric: full.MetricMemoryUtilization(cloudwatch.MetricOptions{}), TargetValue: 5, PolicyName: "custom", DisableScaleIn: yes, ScaleInCooldown: in, ScaleOutCooldown: out,
	})
	count.ScaleOnSchedule("Night", scaling.ScalingSchedule{Schedule: scaling.ScheduleExpression("rate(1 day)"), MinCapacity: new(1)})
	busy := cloudwatch.CreateAlarmOptions{Threshold: 90, EvaluationPeriods: 1}
	cluster.MetricCPUUtilization(cloudwatch.MetricOptions{}).CreateAlarm(stack, "Busy", busy)
	full.MetricCPUUtilization(cloudwatch.MetricOptions{}).CreateAlarm(stack, "FullBusy", busy)
	return full
}

func ecsBalanced(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Balanced", cdk.StackProps{})
	vpc := ecsVPC(stack)
	cluster := ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{VPC: vpc})
	task := ecsTask(stack, "Task", ecs.PortMapping{ContainerPort: 80}, ecs.PortMapping{ContainerPort: 81}, ecs.PortMapping{ContainerPort: 53, Protocol: ecs.ProtocolUDP})
	listener := elbv2.NewApplicationLoadBalancer(stack, "Alb", elbv2.ApplicationLoadBalancerProps{VPC: vpc}).AddListener("Http", elbv2.BaseApplicationListenerProps{Port: 80})
	network := elbv2.NewNetworkLoadBalancer(stack, "Nlb", elbv2.NetworkLoadBalancerProps{VPC: vpc}).AddListener("Tcp", elbv2.BaseNetworkListenerProps{Port: 81})

	ecs.NewFargateService(stack, "Linear", ecs.FargateServiceProps{
		Cluster: cluster, TaskDefinition: task, HealthCheckGracePeriod: new(time.Duration(0)), DeploymentStrategy: ecs.DeploymentStrategyLinear,
		LinearConfiguration: &ecs.TrafficShiftConfig{StepPercent: 20, StepBakeTime: new(3 * time.Minute)},
	}).RegisterLoadBalancerTargets(
		ecs.ECSTarget{ContainerName: "app", NewTargetGroupID: "Web", Listener: ecs.ListenerConfigApplicationListener(listener, elbv2.AddApplicationTargetsProps{})},
		ecs.ECSTarget{ContainerName: "app", ContainerPort: 81, Protocol: ecs.ProtocolTCP, NewTargetGroupID: "Raw", Listener: ecs.ListenerConfigNetworkListener(network, elbv2.AddNetworkTargetsProps{})})

	hook := ecs.NewDeploymentLifecycleLambdaTarget(lambda.FunctionFromName(stack, "Hook", "check"), "Before", ecs.DeploymentLifecycleLambdaTargetProps{
		LifecycleStages: []ecs.DeploymentLifecycleStage{ecs.DeploymentLifecycleStagePreScaleUp},
	})
	canary := ecs.NewFargateService(stack, "Canary", ecs.FargateServiceProps{
		Cluster: cluster, TaskDefinition: task, BakeTime: new(5 * time.Minute), DeploymentStrategy: ecs.DeploymentStrategyCanary,
		CanaryConfiguration: &ecs.TrafficShiftConfig{StepPercent: 2.5, StepBakeTime: new(4 * time.Minute)}, LifecycleHooks: []*ecs.DeploymentLifecycleLambdaTarget{hook},
	})
	group := elbv2.ApplicationTargetGroupProps{VPC: vpc, Port: 80, TargetType: elbv2.TargetTypeIP}
	blue, green := elbv2.NewApplicationTargetGroup(stack, "Blue", group), elbv2.NewApplicationTargetGroup(stack, "Green", group)
	rule := func(id string, priority int, target *elbv2.ApplicationTargetGroup) *elbv2.ApplicationListenerRule {
		return elbv2.NewApplicationListenerRule(stack, id, elbv2.ApplicationListenerRuleProps{
			Listener: listener, Priority: priority, Conditions: []elbv2.ListenerCondition{elbv2.ListenerConditionPathPatterns("/" + id)}, TargetGroups: []*elbv2.ApplicationTargetGroup{target},
		})
	}
	blue.AddTarget(canary.LoadBalancerTarget(ecs.LoadBalancerTargetOptions{
		ContainerName: "app", ContainerPort: 81, Protocol: ecs.ProtocolTCP,
		AlternateTarget: ecs.NewAlternateTarget("Alternate", ecs.AlternateTargetProps{AlternateTargetGroup: green, ProductionListener: rule("Live", 1, blue), TestListener: rule("Test", 2, green)}),
	}))
	canary.AutoScaleTaskCount(scaling.EnableScalingProps{MaxCapacity: 4}).ScaleOnRequestCount("Requests", ecs.RequestCountScalingProps{
		RequestsPerTarget: 100, TargetGroup: blue, PolicyName: "requests", DisableScaleIn: new(false), ScaleInCooldown: new(time.Minute), ScaleOutCooldown: new(2 * time.Minute),
	})
}

func ecsCloudMap(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Discovery", cdk.StackProps{})
	vpc := ecsVPC(stack)
	private := servicediscovery.NewPrivateDNSNamespace(stack, "Private", servicediscovery.PrivateDNSNamespaceProps{VPC: vpc, Name: "shop.local", Description: "inside"})
	private.CreateService("Balanced", servicediscovery.ServiceProps{DNSRecordType: servicediscovery.DNSRecordTypeAAndAAAA, LoadBalancer: true, Description: "both"})
	private.CreateService("Api", servicediscovery.ServiceProps{DiscoveryType: servicediscovery.DiscoveryTypeAPI})
	servicediscovery.NewHTTPNamespace(stack, "Http", servicediscovery.HTTPNamespaceProps{Name: "shop", Description: "no DNS"}).
		CreateService("Checked", servicediscovery.ServiceProps{HealthCheck: &servicediscovery.HealthCheckConfig{}})
	public := servicediscovery.NewPublicDNSNamespace(stack, "Public", servicediscovery.PublicDNSNamespaceProps{Name: "example.com", Description: "outside"})
	listed := servicediscovery.NewService(stack, "Listed", servicediscovery.ServiceProps{
		Namespace: public, Name: "listed", DNSTTL: new(30 * time.Second), RoutingPolicy: servicediscovery.RoutingPolicyMultivalue,
		CustomHealthCheck: &servicediscovery.HealthCheckCustomConfig{FailureThreshold: 1},
	})

	cluster := ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{VPC: vpc, DefaultCloudMapNamespace: &ecs.CloudMapNamespaceOptions{Name: "mesh", Type: servicediscovery.NamespaceTypeHTTP}})
	task := ecsTask(stack, "Task", ecs.PortMapping{ContainerPort: 80}, ecs.PortMapping{ContainerPort: 81})
	ecs.NewFargateService(stack, "Srv", ecs.FargateServiceProps{Cluster: cluster, TaskDefinition: task, CloudMapOptions: &ecs.CloudMapOptions{
		CloudMapNamespace: private, DNSRecordType: servicediscovery.DNSRecordTypeSRV, DNSTTL: new(10 * time.Second), FailureThreshold: 2,
		Container: task.DefaultContainer(), ContainerPort: 81,
	}})
	associated := ecs.NewFargateService(stack, "Associated", ecs.FargateServiceProps{Cluster: cluster, TaskDefinition: task})
	associated.AssociateCloudMapService(ecs.AssociateCloudMapServiceOptions{Service: listed})
	associated.EnableDeploymentAlarms([]string{"latency"}, ecs.DeploymentAlarmOptions{})

	arn := cdk.NewParameter(stack, "Arn", cdk.ParameterProps{Default: "arn:aws:ecs:us-east-1:111122223333:service/old/api"}).ValueAsString()
	withCluster := ecs.BaseServiceFromARNWithCluster(stack, "WithCluster", arn)
	ecsFacts(stack, ecs.FargateServiceFromARN(stack, "ByArn", arn).Name(), withCluster.Name(), withCluster.Cluster().ARN())

	windows := ecs.NewTaskDefinition(stack, "Windows", ecs.TaskDefinitionProps{
		Compatibility: ecs.CompatibilityFargate, CPU: "1024", MemoryMiB: "2048", Family: "windows", EphemeralStorageGiB: 40, TaskRole: task.TaskRole(), ExecutionRole: task.TaskRole(),
		RuntimePlatform: ecs.RuntimePlatform{OperatingSystemFamily: ecs.OperatingSystemFamilyWindowsServer2022Core}, EnableFaultInjection: new(false),
	})
	ecs.NewContainerDefinition(stack, "Apart", ecs.ContainerDefinitionProps{TaskDefinition: windows, Image: ecsImage()})
	ecs.NewTaskDefinition(stack, "Proxied", ecs.TaskDefinitionProps{
		Compatibility: ecs.CompatibilityEC2, NetworkMode: ecs.NetworkModeAWSVPC, PIDMode: ecs.PIDModeHost,
		ProxyConfiguration: &ecs.ProxyConfiguration{ContainerName: "app", Properties: ecs.AppMeshProxyConfigurationProps{AppPorts: []int{80}, ProxyEgressPort: 1, ProxyIngressPort: 2, IgnoredUID: new(3)}},
	}).AddContainer("app", ecs.ContainerDefinitionOptions{Image: ecsImage(), MemoryLimitMiB: 64})
}

func ecsLegacy(app *cdk.App, _ string) {
	cluster := ecs.NewCluster(cdk.NewStack(app, "Base", cdk.StackProps{}), "Cluster", ecs.ClusterProps{
		DefaultCloudMapNamespace: &ecs.CloudMapNamespaceOptions{Name: "shop.local", UseForServiceConnect: true},
	})
	stack := cdk.NewStack(app, "Legacy", cdk.StackProps{})
	task := ecs.NewFargateTaskDefinition(stack, "Task", ecs.FargateTaskDefinitionProps{})
	task.AddContainer("app", ecs.ContainerDefinitionOptions{
		Image: ecsImage(), PortMappings: []ecs.PortMapping{{ContainerPort: 80}}, Logging: ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "app"}),
	})
	ecs.NewFargateService(stack, "Service", ecs.FargateServiceProps{
		Cluster: cluster, TaskDefinition: task, CircuitBreaker: &ecs.DeploymentCircuitBreaker{Rollback: true}, EnableExecuteCommand: new(true),
		CloudMapOptions: &ecs.CloudMapOptions{Name: "app"}, ServiceConnectConfiguration: &ecs.ServiceConnectProps{},
	}).Connections().AllowFromAnyIPv4(ec2.PortTCP(80), "")
	ecsFacts(stack, ecs.FargateServiceFromAttributes(stack, "ByName", ecs.FargateServiceAttributes{Cluster: cluster, ServiceName: "api"}).ARN())
}
