package main

import (
	"path/filepath"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/ecspatterns"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-ecs-pattern", ecspatternsShared)
	register("legacy-containers", ecspatternsTwoStacks)
	register("legacy-ecspatterns", ecspatternsLegacy)
	register("app-platform-and-team", ecspatternsTeam)
	register("app-three-tier", ecspatternsThreeTier)
}

func ecspatternsShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Web", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 2, NATGateways: new(1), RestrictDefaultSecurityGroup: new(false)})
	web := ecspatterns.NewApplicationLoadBalancedFargateService(stack, "Service", ecspatterns.ApplicationLoadBalancedFargateServiceProps{
		VPC: vpc, CPU: 512, MemoryLimitMiB: 1024, DesiredCount: new(2), MinHealthyPercent: new(100), CircuitBreaker: &ecs.DeploymentCircuitBreaker{Rollback: true},
		TaskImageOptions: ecspatterns.ApplicationLoadBalancedTaskImageOptions{
			Image:         ecs.ContainerImageFromECRRepository(ecr.NewRepository(stack, "Images", ecr.RepositoryProps{}), "dummy"),
			ContainerPort: 8080, Environment: []ecs.EnvironmentVariable{{Name: "MODE", Value: "web"}},
		},
	})
	web.TargetGroup().ConfigureHealthCheck(elbv2.HealthCheck{Path: "/healthz", HealthyThresholdCount: 2})
	scaling := web.Service().AutoScaleTaskCount(applicationautoscaling.EnableScalingProps{MinCapacity: new(2), MaxCapacity: 8})
	scaling.ScaleOnCPUUtilization("Cpu", ecs.CPUUtilizationScalingProps{TargetUtilizationPercent: 60})
	scaling.ScaleOnRequestCount("Requests", ecs.RequestCountScalingProps{RequestsPerTarget: 500, TargetGroup: web.TargetGroup()})
}

func ecspatternsTwoStacks(app *cdk.App, _ string) {
	vpc := ec2.NewVPC(cdk.NewStack(app, "Network", cdk.StackProps{}), "Vpc", ec2.VPCProps{MaxAZs: 2, NATGateways: new(1)})
	stack := cdk.NewStack(app, "Web", cdk.StackProps{})
	web := ecspatterns.NewApplicationLoadBalancedFargateService(stack, "Service", ecspatterns.ApplicationLoadBalancedFargateServiceProps{
		VPC: vpc, MinHealthyPercent: new(100), CircuitBreaker: &ecs.DeploymentCircuitBreaker{Rollback: true},
		Certificate:      certificatemanager.CertificateFromARN(stack, "Certificate", "arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555"),
		TaskImageOptions: ecspatterns.ApplicationLoadBalancedTaskImageOptions{Image: ecs.ContainerImageFromRegistry("images.example.com/shop/web:3")},
	})
	web.Service().AutoScaleTaskCount(applicationautoscaling.EnableScalingProps{MaxCapacity: 4}).
		ScaleOnMemoryUtilization("Memory", ecs.MemoryUtilizationScalingProps{TargetUtilizationPercent: 75})
}

func ecspatternsLegacy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Old", cdk.StackProps{})
	image := ecs.ContainerImageFromRegistry("images.example.com/shop/web:1")
	ecspatterns.NewQueueProcessingFargateService(stack, "Queue", ecspatterns.QueueProcessingFargateServiceProps{Image: image})
	ecspatterns.NewNetworkLoadBalancedFargateService(stack, "Network", ecspatterns.NetworkLoadBalancedFargateServiceProps{
		TaskImageOptions: ecspatterns.NetworkLoadBalancedTaskImageOptions{Image: image},
	})
	ecspatterns.NewApplicationLoadBalancedFargateService(stack, "Private", ecspatterns.ApplicationLoadBalancedFargateServiceProps{
		TaskImageOptions: ecspatterns.ApplicationLoadBalancedTaskImageOptions{Image: image}, PublicLoadBalancer: new(false),
	})
	ecspatterns.NewScheduledFargateTask(stack, "Job", ecspatterns.ScheduledFargateTaskProps{
		Schedule: applicationautoscaling.ScheduleExpression("rate(1 day)"), ScheduledFargateTaskImageOptions: ecspatterns.ScheduledFargateTaskImageOptions{Image: image},
	})
}

func ecspatternsTeam(app *cdk.App, dir string) {
	platform := cdk.NewStack(app, "Platform", cdk.StackProps{Tags: map[string]string{"owner": "platform"}})
	shared := ec2.NewVPC(platform, "Vpc", ec2.VPCProps{MaxAZs: 1, RestrictDefaultSecurityGroup: new(false)})
	ssm.NewStringParameter(platform, "VpcId", ssm.StringParameterProps{ParameterName: "/platform/vpc-id", StringValue: shared.ID()})
	ssm.NewStringParameter(platform, "SubnetId", ssm.StringParameterProps{ParameterName: "/platform/subnet-id", StringValue: shared.PrivateSubnets()[0].ID()})
	iam.NewManagedPolicy(platform, "Boundary", iam.ManagedPolicyProps{
		ManagedPolicyName: "team-boundary", Statements: []iam.PolicyStatement{{Actions: []string{"sqs:*", "logs:*", "ecr:*", "ecs:*"}, Resources: []string{"*"}}},
	})

	team := cdk.NewStack(app, "Team", cdk.StackProps{Tags: map[string]string{"owner": "search"}, PermissionsBoundary: cdk.PermissionsBoundaryFromName("team-boundary")})
	team.AddDependency(platform, "")
	vpc := ec2.VPCFromAttributes(team, "Vpc", ec2.VPCAttributes{
		VPCID: ssm.ValueForStringParameter(team, "/platform/vpc-id"), AvailabilityZones: team.AvailabilityZones()[:1],
		PrivateSubnetIDs: []string{ssm.ValueForStringParameter(team, "/platform/subnet-id")},
	})
	cluster := ecs.NewCluster(team, "Cluster", ecs.ClusterProps{VPC: vpc})
	image := ecs.ContainerImageFromAsset(filepath.Join(dir, "indexer"), ecs.AssetImageProps{})
	ecspatterns.NewQueueProcessingFargateService(team, "Indexer", ecspatterns.QueueProcessingFargateServiceProps{
		Cluster: cluster, Image: image, MaxScalingCapacity: 4, MinHealthyPercent: new(100), CircuitBreaker: &ecs.DeploymentCircuitBreaker{Rollback: true},
	})
	ecspatterns.NewScheduledFargateTask(team, "Rebuild", ecspatterns.ScheduledFargateTaskProps{
		Cluster: cluster, Schedule: applicationautoscaling.ScheduleCron(applicationautoscaling.CronOptions{Minute: "0", Hour: "18"}),
		ScheduledFargateTaskImageOptions: ecspatterns.ScheduledFargateTaskImageOptions{Image: image, Command: []string{"rebuild"}},
	})
}

func ecspatternsThreeTier(app *cdk.App, _ string) {
	env := cdk.Environment{Account: "111122223333", Region: "ap-northeast-1"}
	vpc := ec2.NewVPC(cdk.NewStack(app, "NetworkStack", cdk.StackProps{Env: env}), "Vpc", ec2.VPCProps{MaxAZs: 2, NATGateways: new(1)})
	db := rds.NewDatabaseInstance(cdk.NewStack(app, "DataStack", cdk.StackProps{Env: env, TerminationProtection: true}), "Db", rds.DatabaseInstanceProps{
		VPC: vpc, Engine: rds.DatabaseInstanceEngineMySQL(rds.MySQLInstanceEngineProps{Version: rds.MySQLEngineVersionOf("8.4.5", "8.4")}),
		Credentials: rds.CredentialsFromGeneratedSecret("shop", rds.CredentialsBaseOptions{}), StorageEncrypted: new(true),
	})
	stack := cdk.NewStack(app, "ServiceStack", cdk.StackProps{Env: env})
	web := ecspatterns.NewApplicationLoadBalancedFargateService(stack, "Web", ecspatterns.ApplicationLoadBalancedFargateServiceProps{
		VPC: vpc, DesiredCount: new(2), MinHealthyPercent: new(100), CircuitBreaker: &ecs.DeploymentCircuitBreaker{Rollback: true},
		Protocol: elbv2.ApplicationProtocolHTTPS, RedirectHTTP: true, DomainName: "www.example.com", DomainZone: ecspatternsZone(stack),
		TaskImageOptions: ecspatterns.ApplicationLoadBalancedTaskImageOptions{
			Image:       ecs.ContainerImageFromECRRepository(ecr.RepositoryFromName(stack, "Images", "shop/web"), "latest"),
			Environment: []ecs.EnvironmentVariable{{Name: "DB_HOST", Value: db.DBInstanceEndpointAddress()}},
			Secrets:     []ecs.NamedSecret{{Name: "DB_PASSWORD", Secret: ecs.SecretFromSecretsManager(db.Secret(), "password")}},
		},
	})
	web.Service().Connections().AllowToDefaultPort(db, "")
	cdk.TagsOf(app).Add("env", "prod")
}

func ecspatternsZone(stack *cdk.Stack) *route53.HostedZone {
	return route53.HostedZoneFromAttributes(stack, "Zone", route53.HostedZoneAttributes{HostedZoneID: "Z0123456789ABCDEFGHIJ", ZoneName: "example.com"})
}
