package codedeploy_test

import (
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/codedeploy"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestECSRefusals(t *testing.T) {
	type props = codedeploy.ECSDeploymentGroupProps
	for want, build := range map[string]func(s *cdk.Stack) props{
		"Service is required":         func(*cdk.Stack) props { return props{} },
		"BlueTargetGroup is required": func(*cdk.Stack) props { return props{} },
		"TerminationWaitTime is 72h": func(*cdk.Stack) props {
			return props{BlueGreenDeploymentConfig: codedeploy.ECSBlueGreenDeploymentConfig{TerminationWaitTime: 72 * time.Hour}}
		},
		"the cluster of Service is required": func(s *cdk.Stack) props {
			return props{Service: ecs.FargateServiceFromARN(s, "Old", "arn:aws:ecs:eu-west-1:111122223333:service/shop/old")}
		},
		"not deployed by CodeDeploy": func(s *cdk.Stack) props {
			return props{Service: ecs.NewFargateService(s, "Service", ecs.FargateServiceProps{
				Cluster: ecs.NewCluster(s, "C", ecs.ClusterProps{}), TaskDefinition: ecs.NewFargateTaskDefinition(s, "T", ecs.FargateTaskDefinitionProps{}),
			})}
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			s := cdk.NewStack(app, "S", cdk.StackProps{})
			codedeploy.NewECSDeploymentGroup(s, "G", build(s))
			cdktest.ExpectError(t, app, want)
		})
	}
}
