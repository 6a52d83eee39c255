package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/codedeploy"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecs"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-ecs-blue-green", ecspatternsBlueGreen)
	register("platform-ecspatterns-release", ecspatternsRelease)
}

func ecspatternsBlueGreen(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "BlueGreen", cdk.StackProps{})
	vpc := ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: cdk.FnImportValue("vpc-id"), AvailabilityZones: stack.AvailabilityZones(),
		PrivateSubnetIDs: cdk.FnImportListValue("private-subnets", 2), PrivateSubnetRouteTableIDs: cdk.FnImportListValue("private-route-tables", 2),
	})
	task := ecs.NewFargateTaskDefinition(stack, "Task", ecs.FargateTaskDefinitionProps{})
	task.AddContainer("web", ecs.ContainerDefinitionOptions{
		Image: ecs.ContainerImageFromRegistry("images.example.com/shop/web:1"), PortMappings: []ecs.PortMapping{{ContainerPort: 80}},
	})
	service := ecs.NewFargateService(stack, "Service", ecs.FargateServiceProps{
		Cluster: ecs.NewCluster(stack, "Cluster", ecs.ClusterProps{VPC: vpc}), TaskDefinition: task, MinHealthyPercent: new(100),
		DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeCodeDeploy},
	})
	group := elbv2.ApplicationTargetGroupProps{VPC: vpc, Port: 80, TargetType: elbv2.TargetTypeIP}
	blue, green := elbv2.NewApplicationTargetGroup(stack, "Blue", group), elbv2.NewApplicationTargetGroup(stack, "Green", group)
	listener := elbv2.NewApplicationLoadBalancer(stack, "Balancer", elbv2.ApplicationLoadBalancerProps{VPC: vpc}).
		AddListener("Live", elbv2.ApplicationListenerProps{Port: 80, DefaultTargetGroups: []*elbv2.ApplicationTargetGroup{blue}})
	service.AttachToApplicationTargetGroup(blue)
	codedeploy.NewECSDeploymentGroup(stack, "Release", codedeploy.ECSDeploymentGroupProps{
		Service: service, DeploymentConfig: codedeploy.ECSDeploymentConfigCanary10Percent5Minutes,
		BlueGreenDeploymentConfig: codedeploy.ECSBlueGreenDeploymentConfig{Listener: listener, BlueTargetGroup: blue, GreenTargetGroup: green, TerminationWaitTime: 10 * time.Minute},
	})
}

func ecspatternsRelease(app *cdk.App, _ string) {
	f := ecspatternsBase(app, "Release")
	stack := f.stack
	service := ecs.NewFargateService(stack, "Service", ecs.FargateServiceProps{
		Cluster: f.cluster, TaskDefinition: f.task, DeploymentController: &ecs.DeploymentController{Type: ecs.DeploymentControllerTypeCodeDeploy},
	})
	group := elbv2.NetworkTargetGroupProps{VPC: f.vpc, Port: 80, TargetType: elbv2.TargetTypeIP}
	blue, green := elbv2.NewNetworkTargetGroup(stack, "Blue", group), elbv2.NewNetworkTargetGroup(stack, "Green", group)
	balancer := elbv2.NewNetworkLoadBalancer(stack, "Balancer", elbv2.NetworkLoadBalancerProps{VPC: f.vpc})
	live := balancer.AddListener("Live", elbv2.NetworkListenerProps{Port: 80, DefaultTargetGroups: []*elbv2.NetworkTargetGroup{blue}})
	test := balancer.AddListener("Test", elbv2.NetworkListenerProps{Port: 81, DefaultTargetGroups: []*elbv2.NetworkTargetGroup{green}})
	service.AttachToNetworkTargetGroup(blue)
	full := codedeploy.NewECSDeploymentGroup(stack, "Full", codedeploy.ECSDeploymentGroupProps{
		Service: service, Application: codedeploy.NewECSApplication(stack, "Application", codedeploy.ECSApplicationProps{ApplicationName: "shop"}),
		DeploymentConfig: codedeploy.NewECSDeploymentConfig(stack, "Config", codedeploy.ECSDeploymentConfigProps{
			DeploymentConfigName: "slow",
			TrafficRouting:       codedeploy.TrafficRoutingTimeBasedLinear(codedeploy.TimeBasedLinearTrafficRoutingProps{Interval: 5 * time.Minute, Percentage: 20}),
		}),
		DeploymentGroupName: "full", Alarms: []cloudwatch.AlarmRef{cloudwatch.AlarmFromName(stack, "Alarm", "errors")},
		AutoRollback: codedeploy.AutoRollbackConfig{StoppedDeployment: new(true)}, IgnoreAlarmConfiguration: true, IgnorePollAlarmsFailure: new(true),
		Role: iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codedeploy.amazonaws.com")}),
		BlueGreenDeploymentConfig: codedeploy.ECSBlueGreenDeploymentConfig{
			Listener: live, TestListener: test, BlueTargetGroup: blue, GreenTargetGroup: green, DeploymentApprovalWaitTime: time.Hour, TerminationWaitTime: 5 * time.Minute,
		},
	})
	plain := codedeploy.NewECSDeploymentGroup(stack, "Plain", codedeploy.ECSDeploymentGroupProps{
		Service:                   ecs.BaseServiceFromARNWithCluster(stack, "Old", "arn:aws:ecs:eu-west-1:111122223333:service/shop/old"),
		BlueGreenDeploymentConfig: codedeploy.ECSBlueGreenDeploymentConfig{Listener: live, BlueTargetGroup: blue, GreenTargetGroup: green},
	})
	imported := codedeploy.ECSDeploymentGroupFromAttributes(stack, "Imported", codedeploy.ECSDeploymentGroupAttributes{
		Application:         codedeploy.ECSApplicationFromARN(stack, "Far", "arn:aws:codedeploy:us-east-1:444455556666:application:far"),
		DeploymentGroupName: "far", DeploymentConfig: codedeploy.ECSDeploymentConfigLinear10PercentEvery1Minutes,
	})
	for i, value := range []string{
		full.ARN(), plain.DeploymentConfig().ARN(), imported.ARN(), imported.DeploymentConfig().ARN(),
		codedeploy.ECSApplicationFromName(stack, "Named", "named").ARN(), codedeploy.ECSDeploymentConfigFromName(stack, "Pace", "pace").ARN(),
		codedeploy.NewECSDeploymentConfig(stack, "AtOnce", codedeploy.ECSDeploymentConfigProps{}).Name(),
	} {
		cdk.NewOutput(stack, fmt.Sprint("Out", i), cdk.OutputProps{Value: value})
	}
}
