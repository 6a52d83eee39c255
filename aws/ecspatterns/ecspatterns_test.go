package ecspatterns_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/ecspatterns"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	image := ecs.ContainerImageFromRegistry("images.example.com/shop:1")
	web := ecspatterns.NewApplicationLoadBalancedFargateService(stack, "Web", ecspatterns.ApplicationLoadBalancedFargateServiceProps{
		TaskImageOptions: ecspatterns.ApplicationLoadBalancedTaskImageOptions{Image: image, ContainerPort: 8080},
	})
	web.TargetGroup().ConfigureHealthCheck(elbv2.HealthCheck{Path: "/healthz"})
	worker := ecspatterns.NewQueueProcessingFargateService(stack, "Worker", ecspatterns.QueueProcessingFargateServiceProps{Image: image})
	worker.SQSQueue().GrantSendMessages(web.TaskDefinition().TaskRole())
	fmt.Println(web.Cluster() == worker.Cluster())
	// Output: true
}

func TestRefusals(t *testing.T) {
	type (
		build      = func(s *cdk.Stack)
		webProps   = ecspatterns.ApplicationLoadBalancedFargateServiceProps
		queueProps = ecspatterns.QueueProcessingFargateServiceProps
		jobProps   = ecspatterns.ScheduledFargateTaskProps
	)
	image := ecs.ContainerImageFromRegistry("images.example.com/shop:1")
	web := func(props webProps) build {
		props.TaskImageOptions.Image = image
		return func(s *cdk.Stack) { ecspatterns.NewApplicationLoadBalancedFargateService(s, "P", props) }
	}
	job := func(props jobProps) build {
		props.ScheduledFargateTaskImageOptions.Image = image
		return func(s *cdk.Stack) { ecspatterns.NewScheduledFargateTask(s, "P", props) }
	}
	bare := func(s *cdk.Stack) *ecs.Cluster {
		return ecs.ClusterFromARN(s, "C", "arn:aws:ecs:eu-west-1:111122223333:cluster/shop")
	}
	hourly := applicationautoscaling.ScheduleRate(time.Hour)
	for want, build := range map[string]build{
		"HTTPS needs a certificate":   web(webProps{Protocol: elbv2.ApplicationProtocolHTTPS}),
		"RedirectHTTP need HTTPS":     web(webProps{RedirectHTTP: true}),
		"DomainZone is required":      web(webProps{DomainName: "example.com"}),
		"DesiredCount is less than 1": web(webProps{DesiredCount: new(0)}),
		"DesiredTaskCount is 11":      job(jobProps{Schedule: hourly, DesiredTaskCount: 11}),
		"Schedule is required":        job(jobProps{}),
		"VPC is required":             func(s *cdk.Stack) { web(webProps{Cluster: bare(s)})(s) },
		"VPC of the imported cluster": func(s *cdk.Stack) { job(jobProps{Cluster: bare(s), Schedule: hourly})(s) },
		"Cluster and VPC": func(s *cdk.Stack) {
			cluster := ecs.NewCluster(s, "C", ecs.ClusterProps{})
			web(webProps{Cluster: cluster, VPC: cluster.VPC()})(s)
		},
		"TaskDefinition and TaskImageOptions.Image": func(s *cdk.Stack) {
			web(webProps{TaskDefinition: ecs.NewFargateTaskDefinition(s, "T", ecs.FargateTaskDefinitionProps{})})(s)
		},
		"TaskDefinition or TaskImageOptions.Image is required": func(s *cdk.Stack) {
			ecspatterns.NewNetworkLoadBalancedFargateService(s, "P", ecspatterns.NetworkLoadBalancedFargateServiceProps{})
		},
		"TaskDefinition or Image is required": func(s *cdk.Stack) { ecspatterns.NewQueueProcessingFargateService(s, "P", queueProps{}) },
		"Queue and MaxReceiveCount": func(s *cdk.Stack) {
			ecspatterns.NewQueueProcessingFargateService(s, "P", queueProps{Image: image, Queue: sqs.NewQueue(s, "Q", sqs.QueueProps{}), MaxReceiveCount: 2})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
