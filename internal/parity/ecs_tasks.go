package main

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-ecs-tasks", ecsTasks) }

func ecsImage() ecs.ContainerImage { return ecs.ContainerImageFromRegistry("images.example.com/app:1") }

func ecsTasks(app *cdk.App, dir string) {
	stack := cdk.NewStack(app, "Tasks", cdk.StackProps{})
	secret := secretsmanager.NewSecret(stack, "Secret", secretsmanager.SecretProps{})
	parameter := ecs.SecretFromSSMParameter(ssm.NewStringParameter(stack, "Parameter", ssm.StringParameterProps{StringValue: "v"}))
	bucket := s3.BucketFromName(stack, "Bucket", "settings")
	repository := ecr.RepositoryFromName(stack, "Repository", "shop")
	role := func(id string) *iam.Role {
		return iam.NewRole(stack, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")})
	}

	full := ecs.NewFargateTaskDefinition(stack, "Full", ecs.FargateTaskDefinitionProps{
		CPU: 1024, MemoryLimitMiB: 4096, EphemeralStorageGiB: 30, PIDMode: ecs.PIDModeTask, EnableFaultInjection: new(true), Family: "full",
		RuntimePlatform: ecs.RuntimePlatform{OperatingSystemFamily: ecs.OperatingSystemFamilyLinux}, ExecutionRole: role("Execution"), TaskRole: role("Work"),
		Volumes: []ecs.Volume{{Name: "files", EFSVolumeConfiguration: &ecs.EFSVolumeConfiguration{
			FileSystemID: "fs-12345678", RootDirectory: "/", TransitEncryption: "ENABLED", TransitEncryptionPort: 2999,
			AuthorizationConfig: &ecs.AuthorizationConfig{AccessPointID: "fsap-12345678", IAM: "ENABLED"},
		}}},
		ProxyConfiguration: &ecs.ProxyConfiguration{ContainerName: "side", Properties: ecs.AppMeshProxyConfigurationProps{
			AppPorts: []int{80, 81}, ProxyEgressPort: 15001, ProxyIngressPort: 15000, IgnoredUID: new(1337), IgnoredGID: new(1338),
			EgressIgnoredIPs: []string{"10.0.0.1"}, EgressIgnoredPorts: []int{22},
		}},
	})
	linux := ecs.NewLinuxParameters(stack, "Linux", ecs.LinuxParametersProps{InitProcessEnabled: new(true)})
	first := full.AddContainer("Main", ecs.ContainerDefinitionOptions{
		Image: ecs.ContainerImageFromECRRepository(repository, "v1"), ContainerName: "main", Command: []string{"serve"}, EntryPoint: []string{"/app"}, CPU: new(256),
		MemoryLimitMiB: 1024, MemoryReservationMiB: 512, DockerLabels: map[string]string{"team": "shop"},
		Environment:      []ecs.EnvironmentVariable{{Name: "Z", Value: "1"}, {Name: "A"}},
		EnvironmentFiles: []ecs.EnvironmentFile{ecs.EnvironmentFileFromBucket(bucket, "a.env"), ecs.EnvironmentFileFromAsset(filepath.Join(dir, "app.env"))},
		Secrets: []ecs.NamedSecret{
			{Name: "WHOLE", Secret: ecs.SecretFromSecretsManager(secret, "")},
			{Name: "OLD", Secret: ecs.SecretFromSecretsManagerVersion(secret, ecs.SecretVersionInfo{VersionStage: "AWSPREVIOUS"}, "key")},
			{Name: "PLAIN", Secret: parameter},
		},
		HealthCheck: &ecs.HealthCheck{Command: []string{"curl", "localhost"}, Retries: 2, StartPeriod: new(10 * time.Second), Timeout: 3 * time.Second},
		Interactive: new(true), PseudoTerminal: new(true), ReadonlyRootFilesystem: new(true), LinuxParameters: linux, User: "app", WorkingDirectory: "/srv",
		Logging: ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{
			StreamPrefix: "main", LogGroup: logs.NewLogGroup(stack, "Logs", logs.LogGroupProps{}), Mode: ecs.AWSLogDriverModeNonBlocking,
			MaxBufferSize: 25 * cdk.MiB, DatetimeFormat: "%Y", MultilinePattern: "^I",
		}),
		PortMappings: []ecs.PortMapping{
			{ContainerPort: 80, HostPort: 80, Name: "web", AppProtocol: ecs.AppProtocolHTTP2}, {ContainerPort: 53, Protocol: ecs.ProtocolUDP}, {ContainerPortRange: "9000-9010"},
		},
		RestartAttemptPeriod: 2 * time.Minute, RestartIgnoredExitCodes: []int{0, 3}, StartTimeout: 20 * time.Second, StopTimeout: 40 * time.Second,
		SystemControls:     []ecs.SystemControl{{Namespace: "net.core.somaxconn", Value: "1024"}},
		Ulimits:            []ecs.Ulimit{{Name: ecs.UlimitNameNofile, SoftLimit: 1024, HardLimit: 2048}},
		VersionConsistency: ecs.VersionConsistencyEnabled,
	})
	linux.AddCapabilities(ecs.CapabilitySysPtrace)
	linux.DropCapabilities(ecs.CapabilityKill)
	first.AddEnvironment("Z", "2")
	first.AddDockerLabel("tier", "web")
	first.AddSecret("LATE", ecs.SecretFromSecretsManagerVersion(secret, ecs.SecretVersionInfo{VersionID: "abc"}, ""))
	first.AddMountPoints(ecs.MountPoint{SourceVolume: "files", ContainerPath: "/files"})
	first.AddScratch(ecs.ScratchSpace{Name: "scratch", ContainerPath: "/scratch", SourcePath: "/tmp"})
	side := full.AddContainer("side", ecs.ContainerDefinitionOptions{
		Image:               ecs.ContainerImageFromRegistryWith("images.example.com/side:1", ecs.RepositoryImageProps{Credentials: secret}),
		EnableRestartPolicy: new(true), HealthCheck: &ecs.HealthCheck{Command: []string{"CMD-SHELL", "true"}},
	})
	side.AddVolumesFrom(ecs.VolumeFrom{SourceContainer: "main", ReadOnly: true})
	first.AddContainerDependencies(ecs.ContainerDependency{Container: side})
	full.AddToTaskRolePolicy(iam.PolicyStatement{Actions: []string{"xray:PutTraceSegments"}, Resources: []string{"*"}})
	full.GrantRun(role("Runner"))

	routed := ecs.NewFargateTaskDefinition(stack, "Routed", ecs.FargateTaskDefinitionProps{})
	routed.AddContainer("app", ecs.ContainerDefinitionOptions{
		Image: ecs.ContainerImageFromAsset(filepath.Join(dir, "image"), ecs.AssetImageProps{}),
		Logging: ecs.LogDriversFirelens(ecs.FireLensLogDriverProps{
			Options: map[string]string{"Name": "datadog"}, SecretOptions: []ecs.NamedSecret{{Name: "apikey", Secret: parameter}},
		}),
	})
	ecsOwnRouter(stack, repository, ecs.SecretFromSecretsManager(secret, ""), parameter)
	ecsHostedTask(stack, bucket)
	ecs.NewTaskDefinition(stack, "Both", ecs.TaskDefinitionProps{Compatibility: ecs.CompatibilityEC2AndFargate, CPU: "256", MemoryMiB: "512", NetworkMode: ecs.NetworkModeAWSVPC}).
		AddContainer("app", ecs.ContainerDefinitionOptions{Image: ecs.ContainerImageFromTagParameter(repository, "/shop/tag")})

	imported := ecs.FargateTaskDefinitionFromAttributes(stack, "Imported", ecs.FargateTaskDefinitionAttributes{
		TaskDefinitionARN: "arn:aws:ecs:us-east-1:111122223333:task-definition/old:3", NetworkMode: ecs.NetworkModeAWSVPC,
		TaskRole: full.TaskRole(), ExecutionRole: full.ExecutionRole(),
	})
	ecsFacts(stack, imported.ARN(), imported.TaskRole().ARN(), routed.Family(), first.ImageName())
}

func ecsFacts(stack *cdk.Stack, facts ...string) {
	cdk.NewOutput(stack, "Facts", cdk.OutputProps{Value: strings.Join(facts, " ")})
}

func ecsOwnRouter(stack *cdk.Stack, repository *ecr.Repository, token, key ecs.Secret) {
	own := ecs.NewFargateTaskDefinition(stack, "OwnRouter", ecs.FargateTaskDefinitionProps{})
	own.AddFirelensLogRouter("router", ecs.FirelensConfig{Type: ecs.FirelensLogRouterTypeFluentbit, Options: &ecs.FirelensOptions{
		ConfigFileType: ecs.FirelensConfigFileTypeFile, ConfigFileValue: "/extra.conf", EnableECSLogMetadata: new(false),
	}}, ecs.ContainerDefinitionOptions{Image: ecsImage(), MemoryReservationMiB: 50})
	own.AddContainer("app", ecs.ContainerDefinitionOptions{
		Image: ecsImage(), Logging: ecs.LogDriversFirelens(ecs.FireLensLogDriverProps{Options: map[string]string{"Name": "cloudwatch"}}),
	})
	own.AddContainer("splunk", ecs.ContainerDefinitionOptions{Image: ecs.ContainerImageFromECRRepository(repository, ""), Logging: ecs.LogDriversSplunk(ecs.SplunkLogDriverProps{
		SecretToken: token, URL: "https://splunk.example.com", CAName: "ca", CAPath: "/ca", Format: ecs.SplunkLogFormatJSON, Gzip: new(true), GzipLevel: new(0), Index: "i",
		InsecureSkipVerify: "false", Source: "s", SourceType: "st", VerifyConnection: new(false), Env: []string{"A", "B"}, EnvRegex: "^A", Labels: []string{"x", "y"}, Tag: "t",
	})})
	own.AddContainer("generic", ecs.ContainerDefinitionOptions{Image: ecsImage(), Logging: ecs.NewGenericLogDriver(ecs.GenericLogDriverProps{
		LogDriver: "awsfirelens", Options: map[string]string{"Name": "null"}, SecretOptions: []ecs.NamedSecret{{Name: "key", Secret: key}},
	})})
}

func ecsHostedTask(stack *cdk.Stack, bucket *s3.Bucket) {
	hosted := ecs.NewTaskDefinition(stack, "Hosted", ecs.TaskDefinitionProps{Compatibility: ecs.CompatibilityEC2, IPCMode: ecs.IPCModeTask, Volumes: []ecs.Volume{
		{Name: "docker", DockerVolumeConfiguration: &ecs.DockerVolumeConfiguration{
			Driver: "local", Scope: ecs.ScopeShared, Autoprovision: new(true), DriverOpts: map[string]string{"a": "b"}, Labels: map[string]string{"c": "d"},
		}},
		{Name: "host", Host: &ecs.Host{SourcePath: "/var"}},
	}})
	swap := ecs.NewLinuxParameters(stack, "Swap", ecs.LinuxParametersProps{MaxSwap: new(cdk.GiB), Swappiness: new(10), SharedMemorySize: 64})
	swap.AddDevices(ecs.Device{HostPath: "/dev/a", ContainerPath: "/dev/b", Permissions: []ecs.DevicePermission{ecs.DevicePermissionRead}})
	swap.AddTmpfs(ecs.Tmpfs{ContainerPath: "/run", Size: 8, MountOptions: []ecs.TmpfsMountOption{ecs.TmpfsMountOptionNoexec}})
	hosted.AddContainer("app", ecs.ContainerDefinitionOptions{
		Image: ecsImage(), MemoryLimitMiB: 128, DisableNetworking: new(false), DNSSearchDomains: []string{"example.com"}, DNSServers: []string{"10.0.0.2"},
		DockerSecurityOptions: []string{"no-new-privileges"}, ExtraHosts: []ecs.ExtraHost{{Hostname: "db", IPAddress: "10.0.0.9"}}, GPUCount: 1, Hostname: "app",
		Privileged: new(true), LinuxParameters: swap, PortMappings: []ecs.PortMapping{{ContainerPort: 80}},
		CredentialSpecs: []ecs.CredentialSpec{ecs.DomainlessCredentialSpec(bucket.ARNForObjects("spec"))},
		Logging:         ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "app"}),
	})
	hosted.AddFirelensLogRouter("router", ecs.FirelensConfig{Type: ecs.FirelensLogRouterTypeFluentd, Options: &ecs.FirelensOptions{
		ConfigFileType: ecs.FirelensConfigFileTypeS3, ConfigFileValue: "arn:aws:s3:::settings/fluent.conf",
	}}, ecs.ContainerDefinitionOptions{Image: ecsImage(), MemoryLimitMiB: 64})
}
