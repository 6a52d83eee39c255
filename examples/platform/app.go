package main

import (
	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/ecspatterns"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/route53targets"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func newApp(scope cdk.Scope, s settings, certificate *certificatemanager.Certificate) *cdk.Stack {
	stack := cdk.NewStack(scope, "App", s.stackProps("The web service and its address"))
	publish(stack, s, newService(stack, s), certificate)
	return stack
}

func newService(stack *cdk.Stack, s settings) *elbv2.ApplicationLoadBalancer {
	vpc := importVPC(stack, s, appSubnets)
	database := secretsmanager.SecretFromCompleteARN(stack, "DatabaseSecret", databaseSecret.read(stack))
	// Somebody fills this secret in by hand, so the app only refers to it.
	payments := secretsmanager.SecretFromName(stack, "PaymentsSecret", "platform/payments")

	web := ecspatterns.NewApplicationLoadBalancedFargateService(stack, "Web", ecspatterns.ApplicationLoadBalancedFargateServiceProps{
		VPC:                vpc,
		PublicLoadBalancer: new(false),
		CPU:                512,
		MemoryLimitMiB:     1024,
		MinHealthyPercent:  new(100),
		CircuitBreaker:     &ecs.DeploymentCircuitBreaker{Rollback: true},
		SecurityGroups: []*ec2.SecurityGroup{
			ec2.NewSecurityGroup(stack, "Tasks", ec2.SecurityGroupProps{VPC: vpc}),
			ec2.SecurityGroupFromIDWith(stack, "DatabaseClients", databaseClients.read(stack), ec2.SecurityGroupImportOptions{Mutable: new(false)}),
		},
		TaskImageOptions: ecspatterns.ApplicationLoadBalancedTaskImageOptions{
			// A deployment keeps whichever image was released last.
			Image:         ecs.ContainerImageFromTagParameter(ecr.RepositoryFromName(stack, "Images", repositoryName), imageTag.name()),
			ContainerPort: 8080,
			Environment:   []ecs.EnvironmentVariable{{Name: "DATABASE_HOST", Value: databaseHost.read(stack)}},
			Secrets: []ecs.NamedSecret{
				{Name: "DATABASE_USER", Secret: ecs.SecretFromSecretsManager(database, "username")},
				{Name: "DATABASE_PASSWORD", Secret: ecs.SecretFromSecretsManager(database, "password")},
				{Name: "PAYMENTS_KEY", Secret: ecs.SecretFromSecretsManager(payments, "")},
			},
		},
	})
	web.TargetGroup().ConfigureHealthCheck(elbv2.HealthCheck{Path: "/healthz"})
	web.Service().AutoScaleTaskCount(applicationautoscaling.EnableScalingProps{MinCapacity: &s.minTasks, MaxCapacity: s.maxTasks}).
		ScaleOnCPUUtilization("Cpu", ecs.CPUUtilizationScalingProps{TargetUtilizationPercent: 60})
	return web.LoadBalancer()
}

// publish puts CloudFront in front of the load balancer, which has no public address.
func publish(stack *cdk.Stack, s settings, balancer *elbv2.ApplicationLoadBalancer, certificate *certificatemanager.Certificate) {
	distribution := cloudfront.NewDistribution(stack, "Cdn", cloudfront.DistributionProps{
		DomainNames: []string{s.host()},
		Certificate: certificate,
		DefaultBehavior: cloudfront.BehaviorOptions{
			Origin: cloudfrontorigins.VPCOriginWithApplicationLoadBalancer(balancer, cloudfrontorigins.VPCOriginWithEndpointProps{
				ProtocolPolicy: cloudfront.OriginProtocolPolicyHTTPOnly,
			}),
			ViewerProtocolPolicy: cloudfront.ViewerProtocolPolicyRedirectToHTTPS,
			AllowedMethods:       cloudfront.AllowedMethodsAllowAll,
			CachePolicy:          cloudfront.CachePolicyCachingDisabled,
			OriginRequestPolicy:  cloudfront.OriginRequestPolicyAllViewer,
		},
	})
	zone, target := importZone(stack, s), route53.RecordTargetFromAlias(route53targets.NewCloudFrontTarget(distribution))
	route53.NewARecord(stack, "V4", route53.ARecordProps{Zone: zone, RecordName: s.host(), Target: target})
	route53.NewAAAARecord(stack, "V6", route53.AAAARecordProps{Zone: zone, RecordName: s.host(), Target: target})
	cdk.NewOutput(stack, "Url", cdk.OutputProps{Value: "https://" + s.host()})
}
