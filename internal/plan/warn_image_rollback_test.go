package plan_test

import (
	"encoding/json"
	"testing"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestTagParameterCuresImageRollback(t *testing.T) {
	type imageSource func(*ecr.Repository, string) ecs.ContainerImage
	app := func(memory int, image imageSource, tag string) []warnStack {
		stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "App", cdk.StackProps{})
		vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 1, RestrictDefaultSecurityGroup: new(false)})
		task := ecs.NewFargateTaskDefinition(stack, "Task", ecs.FargateTaskDefinitionProps{MemoryLimitMiB: memory})
		task.L1().OverrideLogicalID("T")
		task.AddContainer("web", ecs.ContainerDefinitionOptions{Image: image(ecr.RepositoryFromName(stack, "Images", "web"), tag)})
		ecs.NewFargateService(stack, "Service", ecs.FargateServiceProps{Cluster: ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{VPC: vpc}), TaskDefinition: task})
		template, err := json.Marshal(cdktest.FromStack(t, stack).JSON())
		if err != nil {
			t.Fatal(err)
		}
		return []warnStack{
			{name: "Tags", template: warnResources(warnResource("P", "AWS::SSM::Parameter", "Type: String, Name: /tag, Value: latest"))},
			{name: "App", after: []string{"Tags"}, template: string(template)},
		}
	}
	grow := func(image imageSource, tag, want string) warnCase {
		return warnCase{before: app(512, image, tag), after: app(1024, image, tag), want: want}
	}
	checkWarnCases(t, "image-rollback", map[string]warnCase{
		"fixed tag":     grow(ecs.ContainerImageFromECRRepository, "latest", "App/T"),
		"tag parameter": grow(ecs.ContainerImageFromTagParameter, "/tag", ""),
	})
}
