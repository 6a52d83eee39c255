package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/ecs"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/route53targets"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("app-split-services", splitServices)
	register("legacy-split-services", splitServices)
}

func splitServices(app *cdk.App, _ string) {
	network := cdk.NewStack(app, "Network", cdk.StackProps{})
	vpc := ec2.NewVPC(network, "Vpc", ec2.VPCProps{NATGateways: new(1)})
	cluster := ecs.NewCluster(network, "Cluster", ecs.ClusterProps{VPC: vpc})
	images := ecr.NewRepository(network, "Images", ecr.RepositoryProps{})
	zone := route53.NewPrivateHostedZone(network, "Zone", route53.PrivateHostedZoneProps{VPC: vpc, ZoneName: "inside.example"})

	front := cdk.NewStack(app, "Front", cdk.StackProps{})
	balancer := elbv2.NewApplicationLoadBalancer(front, "Balancer", elbv2.ApplicationLoadBalancerProps{VPC: vpc})
	listener := balancer.AddListener("Http", elbv2.BaseApplicationListenerProps{Port: 80, DefaultAction: elbv2.ListenerActionFixedResponse(404, elbv2.FixedResponseOptions{})})
	route53.NewARecord(front, "Name", route53.ARecordProps{Zone: zone, RecordName: "api",
		Target: route53.RecordTargetFromAlias(route53targets.NewLoadBalancerTarget(balancer, route53targets.AliasRecordTargetProps{}))})

	data := cdk.NewStack(app, "Data", cdk.StackProps{})
	db := rds.NewDatabaseCluster(data, "Db", rds.DatabaseClusterProps{
		VPC: vpc, Engine: rds.DatabaseClusterEngineAuroraMySQL(rds.AuroraMySQLClusterEngineProps{Version: rds.AuroraMySQLEngineVersionOf("8.0.mysql_aurora.3.08.0", "8.0")}),
		Writer: rds.ClusterInstanceProvisioned("writer", rds.ProvisionedClusterInstanceProps{}), StorageEncryptionKey: kms.NewKey(data, "Key", kms.KeyProps{}), IAMAuthentication: new(true),
	})

	services := cdk.NewStack(app, "Services", cdk.StackProps{})
	for i, scope := range []*cdk.Stack{services, cdk.NewNestedStack(services, "Inner", cdk.NestedStackProps{})} {
		task := ecs.NewFargateTaskDefinition(scope, "Task", ecs.FargateTaskDefinitionProps{})
		task.AddContainer("web", ecs.ContainerDefinitionOptions{
			Image: ecs.ContainerImageFromECRRepository(images, "v1"), PortMappings: []ecs.PortMapping{{ContainerPort: 8080}},
			Logging:     ecs.LogDriversAWSLogs(ecs.AWSLogDriverProps{StreamPrefix: "web"}),
			Environment: []ecs.EnvironmentVariable{{Name: "DB", Value: db.Endpoint().SocketAddress()}},
			Secrets:     []ecs.NamedSecret{{Name: "PASSWORD", Secret: ecs.SecretFromSecretsManager(db.Secret(), "password")}},
		})
		service := ecs.NewFargateService(scope, "Service", ecs.FargateServiceProps{Cluster: cluster, TaskDefinition: task, MinHealthyPercent: new(50)})
		group := elbv2.NewApplicationTargetGroup(scope, "Group", elbv2.ApplicationTargetGroupProps{
			VPC: vpc, Port: 8080, Targets: []elbv2.ApplicationLoadBalancerTarget{service}, StickinessCookieDuration: time.Hour})
		elbv2.NewApplicationListenerRule(scope, "Rule", elbv2.ApplicationListenerRuleProps{Listener: listener, Priority: i + 1,
			Conditions: []elbv2.ListenerCondition{elbv2.ListenerConditionPathPatterns(fmt.Sprintf("/%d/*", i))}, TargetGroups: []*elbv2.ApplicationTargetGroup{group}})
		service.Connections().AllowToDefaultPort(db, "")
		db.GrantConnect(task.TaskRole(), "web")
		service.AutoScaleTaskCount(applicationautoscaling.EnableScalingProps{MaxCapacity: 3}).
			ScaleOnRequestCount("Load", ecs.RequestCountScalingProps{RequestsPerTarget: 100, TargetGroup: group})
	}
	cdk.TagsOf(app).Add("team", "web")
}
