package ecs_test

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	task := ecs.NewFargateTaskDefinition(stack, "Task", ecs.FargateTaskDefinitionProps{CPU: 512, MemoryLimitMiB: 1024})
	task.AddContainer("web", ecs.ContainerDefinitionOptions{
		Image:        ecs.ContainerImageFromTagParameter(ecr.RepositoryFromName(stack, "Images", "web"), "/shop/web/tag"),
		PortMappings: []ecs.PortMapping{{ContainerPort: 8080}},
		Logging:      ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "web"}),
	})
	service := ecs.NewFargateService(stack, "Web", ecs.FargateServiceProps{
		Cluster:        ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{}),
		TaskDefinition: task,
		CircuitBreaker: &ecs.DeploymentCircuitBreaker{Rollback: true},
	})
	fmt.Println(service.TaskDefinition().DefaultContainer().ContainerPort())
	// Output: 8080
}
