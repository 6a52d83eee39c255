package ecs_test

import (
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

type (
	taskProps    = ecs.FargateTaskDefinitionProps
	options      = ecs.ContainerDefinitionOptions
	serviceProps = ecs.FargateServiceProps
)

func newStack() *cdk.Stack { return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{}) }

func newTask(s *cdk.Stack, container options) *ecs.TaskDefinition {
	if container.Image == nil {
		container.Image = ecs.ContainerImageFromRegistry("app:1")
	}
	task := ecs.NewFargateTaskDefinition(s, "T", taskProps{})
	task.AddContainer("app", container)
	return task
}

func newService(s *cdk.Stack, props serviceProps) *ecs.FargateService {
	props.Cluster, props.TaskDefinition = ecs.NewCluster(s, "C", ecs.ClusterProps{}), newTask(s, options{})
	return ecs.NewFargateService(s, "Service", props)
}

func TestTaskRefusals(t *testing.T) {
	for want, props := range map[string]taskProps{
		"no task with 300 CPU units":        {CPU: 300},
		"1024 CPU units and 512 MiB":        {CPU: 1024},
		"8192 CPU units and 17408 MiB":      {CPU: 8192, MemoryLimitMiB: 17408},
		"no Windows task":                   {RuntimePlatform: ecs.RuntimePlatform{OperatingSystemFamily: ecs.OperatingSystemFamilyWindowsServer2022Core}},
		"EphemeralStorageGiB is 20":         {EphemeralStorageGiB: 20},
		"only for Linux":                    {PIDMode: ecs.PIDModeTask},
		"Volume.Name is required":           {Volumes: []ecs.Volume{{}}},
		`no container mounts the volume "v`: {Volumes: []ecs.Volume{{Name: "v", ConfiguredAtLaunch: new(true)}}},
	} {
		t.Run(want, func(t *testing.T) {
			s := newStack()
			ecs.NewFargateTaskDefinition(s, "T", props)
			cdktest.ExpectError(t, s, want, "ecs_test.go:")
		})
	}
}

func TestContainerRefusals(t *testing.T) {
	for want, container := range map[string]options{
		"above MemoryLimitMiB":        {MemoryLimitMiB: 128, MemoryReservationMiB: 256},
		"reserve 512 CPU units":       {CPU: new(512)},
		"cannot map the host's port":  {PortMappings: []ecs.PortMapping{{ContainerPort: 80, HostPort: 8080}}},
		"two port mappings named":     {PortMappings: []ecs.PortMapping{{ContainerPort: 80, Name: "a"}, {ContainerPort: 81, Name: "a"}}},
		"HealthCheck.Interval is":     {HealthCheck: &ecs.HealthCheck{Command: []string{"true"}, Interval: 30}},
		"need the restart policy":     {EnableRestartPolicy: new(false), RestartAttemptPeriod: time.Minute},
		`the secret "A" is required`:  {Secrets: []ecs.NamedSecret{{Name: "A", Secret: ecs.SecretFromSecretsManager(nil, "")}}},
		"repository of the image":     {Image: ecs.ContainerImageFromTagParameter(nil, "/tag")},
		"name of the tag's parameter": {Image: ecs.ContainerImageFromTagParameter(nil, "")},
		"needs the non-blocking mode": {Logging: ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "a", MaxBufferSize: cdk.MiB})},
	} {
		t.Run(want, func(t *testing.T) {
			s := newStack()
			newTask(s, container)
			cdktest.ExpectError(t, s, want)
		})
	}
}

func TestServiceRefusals(t *testing.T) {
	codeDeploy := &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeCodeDeploy}
	for want, props := range map[string]serviceProps{
		"CircuitBreaker needs the ECS":    {DeploymentController: codeDeploy, CircuitBreaker: &ecs.DeploymentCircuitBreaker{}},
		"numbered TaskDefinitionRevision": {DeploymentController: codeDeploy, TaskDefinitionRevision: ecs.TaskDefinitionRevisionOf(2)},
		"needs the strategy LINEAR":       {LinearConfiguration: &ecs.TrafficShiftConfig{}},
		"multiple of 0.1":                 {DeploymentStrategy: ecs.DeploymentStrategyCanary, CanaryConfiguration: &ecs.TrafficShiftConfig{StepPercent: 1.25}},
		"MaxHealthyPercent is 100":        {AvailabilityZoneRebalancing: ecs.AvailabilityZoneRebalancingEnabled, MaxHealthyPercent: 100},
		"needs a DNS namespace":           {CloudMapOptions: &ecs.CloudMapOptions{}},
		"Connect needs a namespace":       {ServiceConnectConfiguration: &ecs.ServiceConnectProps{}},
		`no port mapping named "web"`:     {ServiceConnectConfiguration: &ecs.ServiceConnectProps{Namespace: "n", Services: []ecs.ServiceConnectService{{PortMappingName: "web"}}}},
	} {
		t.Run(want, func(t *testing.T) {
			s := newStack()
			newService(s, props)
			cdktest.ExpectError(t, s, want)
		})
	}
}

func TestZeroArgumentsAreReported(t *testing.T) {
	use := func(service *ecs.FargateService) {
		service.AttachToApplicationTargetGroup(nil)
		service.AttachToNetworkTargetGroup(nil)
		service.RegisterLoadBalancerTargets(ecs.ECSTarget{})
		service.AddLifecycleHook(nil)
		service.AddVolume(nil)
		service.EnableCloudMap(ecs.CloudMapOptions{})
		service.EnableServiceConnect(ecs.ServiceConnectProps{})
		service.EnableDeploymentAlarms(nil, ecs.DeploymentAlarmOptions{})
		service.MetricCPUUtilization(cloudwatch.MetricOptions{})
		service.AutoScaleTaskCount(applicationautoscaling.EnableScalingProps{}).ScaleOnRequestCount("R", ecs.RequestCountScalingProps{})
	}
	for want, build := range map[string]func(*cdk.Stack){
		"Cluster is required":         func(s *cdk.Stack) { use(ecs.NewFargateService(s, "A", serviceProps{})) },
		"no port to send traffic to":  func(s *cdk.Stack) { use(newService(s, serviceProps{})) },
		"cluster of the imported":     func(s *cdk.Stack) { use(ecs.FargateServiceFromARN(s, "A", "")) },
		"TaskDefinition is required":  func(s *cdk.Stack) { ecs.NewContainerDefinition(s, "A", options{}).ContainerPort() },
		"Size or SnapshotID":          func(s *cdk.Stack) { ecs.NewServiceManagedVolume(s, "A", ecs.ServiceManagedVolumeProps{}) },
		"the strategy is required":    func(s *cdk.Stack) { ecs.NewCluster(s, "A", ecs.ClusterProps{}).AddDefaultCapacityProviderStrategy() },
		"TaskDefinitionARN is requir": func(s *cdk.Stack) { ecs.FargateTaskDefinitionFromARN(s, "A", "").AddContainer("a", options{}) },
	} {
		t.Run(want, func(t *testing.T) {
			s := newStack()
			build(s)
			cdktest.ExpectError(t, s, want)
		})
	}
}

func TestDeploymentAlarmsAddUp(t *testing.T) {
	s := newStack()
	service := newService(s, serviceProps{DeploymentAlarms: &ecs.DeploymentAlarmConfig{AlarmNames: []string{"a"}}})
	service.EnableDeploymentAlarms([]string{"b"}, ecs.DeploymentAlarmOptions{})
	cdktest.FromStack(t, s).HasResourceProperties("AWS::ECS::Service", map[string]any{
		"DeploymentConfiguration": map[string]any{"Alarms": map[string]any{"AlarmNames": []any{"a", "b"}, "Rollback": true}},
	})
}
