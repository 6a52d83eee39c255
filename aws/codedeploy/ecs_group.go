package codedeploy

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncodedeploy"
)

// TargetGroup is a target group of an application or a network load balancer.
type TargetGroup interface {
	Name() string
	LoadBalancerARNs() []string
}

// Listener is a listener of an application or a network load balancer.
type Listener interface {
	ARN() string
	Port() int
}

// ECSBlueGreenDeploymentConfig says how traffic reaches the old tasks and the new.
type ECSBlueGreenDeploymentConfig struct {
	// BlueTargetGroup, which the service starts in, and GreenTargetGroup take turns. Both are required.
	BlueTargetGroup, GreenTargetGroup TargetGroup
	// Listener carries the traffic that is shifted. It is required.
	Listener Listener
	// TestListener, if set, reaches the new tasks before any traffic is shifted.
	TestListener Listener
	// DeploymentApprovalWaitTime is how long somebody has to approve the shift before the
	// deployment stops, in whole minutes. If 0, it needs no approval.
	DeploymentApprovalWaitTime time.Duration
	// TerminationWaitTime keeps the old tasks for a rollback, in whole minutes, up to two days.
	TerminationWaitTime time.Duration
}

// ECSDeploymentGroupProps configures an [ECSDeploymentGroup]. Fields without a comment are
// as in [LambdaDeploymentGroupProps].
type ECSDeploymentGroupProps struct {
	// Service is required, and must have ecs.DeploymentControllerTypeCodeDeploy.
	Service *ecs.FargateService
	// BlueGreenDeploymentConfig is required.
	BlueGreenDeploymentConfig ECSBlueGreenDeploymentConfig
	// DeploymentConfig is the pace. If nil, it is [ECSDeploymentConfigAllAtOnce].
	DeploymentConfig ECSDeploymentConfigRef

	Alarms                   []cloudwatch.AlarmRef
	IgnoreAlarmConfiguration bool
	IgnorePollAlarmsFailure  *bool
	AutoRollback             AutoRollbackConfig
	Application              *ECSApplication
	DeploymentGroupName      string
	Role                     *iam.Role
}

// ECSDeploymentGroup lets CodeDeploy replace a service's tasks. A stack's update starts no
// deployment: a pipeline or a person does. It is of this app or imported.
type ECSDeploymentGroup struct {
	group
	application *ECSApplication
	config      ECSDeploymentConfigRef
}

// NewECSDeploymentGroup adds a deployment group.
func NewECSDeploymentGroup(scope cdk.Scope, id string, props ECSDeploymentGroupProps) *ECSDeploymentGroup {
	g := &ECSDeploymentGroup{application: props.Application}
	cdk.Register(g, scope, id)
	g.useRole(props.Role, "AWSCodeDeployRoleForECS")
	if g.application == nil {
		g.application = NewECSApplication(g, "Application", ECSApplicationProps{})
	}
	g.config = ecsConfigIn(l2.Env(g), props.DeploymentConfig)
	g.create(&g.application.application, props.DeploymentGroupName,
		guards{props.Alarms, props.IgnoreAlarmConfiguration, props.IgnorePollAlarmsFailure, props.AutoRollback},
		cfncodedeploy.DeploymentGroupProps{
			DeploymentConfigName:             g.config.Name(),
			DeploymentStyle:                  &cfncodedeploy.DeploymentGroup_DeploymentStyle{DeploymentType: "BLUE_GREEN", DeploymentOption: "WITH_TRAFFIC_CONTROL"},
			ECSServices:                      g.services(props.Service),
			BlueGreenDeploymentConfiguration: props.BlueGreenDeploymentConfig.waits(g),
			LoadBalancerInfo:                 props.BlueGreenDeploymentConfig.routes(g),
		})
	if own, ok := g.config.(*ECSDeploymentConfig); ok {
		g.Node().AddDependency(own)
	}
	return g
}

func (g *ECSDeploymentGroup) services(service *ecs.FargateService) []cfncodedeploy.DeploymentGroup_ECSService {
	if !l2.Required(g, "Service", service) {
		return nil
	}
	if service.L1() != nil && service.DeploymentControllerType() != ecs.DeploymentControllerTypeCodeDeploy {
		l2.Fail(g, "the service is not deployed by CodeDeploy", "Give its DeploymentController the type ecs.DeploymentControllerTypeCodeDeploy.")
	}
	if !l2.Required(g, "the cluster of Service", service.Cluster()) {
		return nil
	}
	return []cfncodedeploy.DeploymentGroup_ECSService{{ClusterName: service.Cluster().Name(), ServiceName: service.Name()}}
}

func (c ECSBlueGreenDeploymentConfig) waits(scope cdk.Scope) *cfncodedeploy.DeploymentGroup_BlueGreenDeploymentConfiguration {
	minutes := l2.Span{Unit: time.Minute, Most: 2 * l2.Day}
	onTimeout := "CONTINUE_DEPLOYMENT"
	if c.DeploymentApprovalWaitTime != 0 {
		onTimeout = "STOP_DEPLOYMENT"
	}
	return &cfncodedeploy.DeploymentGroup_BlueGreenDeploymentConfiguration{
		DeploymentReadyOption: &cfncodedeploy.DeploymentGroup_DeploymentReadyOption{
			ActionOnTimeout: onTimeout, WaitTimeInMinutes: new(minutes.Count(scope, "DeploymentApprovalWaitTime", c.DeploymentApprovalWaitTime)),
		},
		TerminateBlueInstancesOnDeploymentSuccess: &cfncodedeploy.DeploymentGroup_BlueInstanceTerminationOption{
			Action: "TERMINATE", TerminationWaitTimeInMinutes: new(minutes.Count(scope, "TerminationWaitTime", c.TerminationWaitTime)),
		},
	}
}

func (c ECSBlueGreenDeploymentConfig) routes(scope cdk.Scope) *cfncodedeploy.DeploymentGroup_LoadBalancerInfo {
	const prop = "BlueGreenDeploymentConfig."
	if !l2.Required(scope, prop+"BlueTargetGroup", c.BlueTargetGroup) || !l2.Required(scope, prop+"GreenTargetGroup", c.GreenTargetGroup) ||
		!l2.Required(scope, prop+"Listener", c.Listener) {
		return nil
	}
	pair := cfncodedeploy.DeploymentGroup_TargetGroupPairInfo{
		TargetGroups:     []cfncodedeploy.DeploymentGroup_TargetGroupInfo{{Name: c.BlueTargetGroup.Name()}, {Name: c.GreenTargetGroup.Name()}},
		ProdTrafficRoute: &cfncodedeploy.DeploymentGroup_TrafficRoute{ListenerArns: []string{c.Listener.ARN()}},
	}
	if !l2.IsNil(c.TestListener) {
		pair.TestTrafficRoute = &cfncodedeploy.DeploymentGroup_TrafficRoute{ListenerArns: []string{c.TestListener.ARN()}}
	}
	return &cfncodedeploy.DeploymentGroup_LoadBalancerInfo{TargetGroupPairInfoList: []cfncodedeploy.DeploymentGroup_TargetGroupPairInfo{pair}}
}

// ECSDeploymentGroupAttributes describes a group that exists.
type ECSDeploymentGroupAttributes struct {
	// Application and DeploymentGroupName are required.
	Application         *ECSApplication
	DeploymentGroupName string
	// DeploymentConfig is [ECSDeploymentConfigAllAtOnce] if nil.
	DeploymentConfig ECSDeploymentConfigRef
}

// ECSDeploymentGroupFromAttributes imports a group, in the account and region of its application.
func ECSDeploymentGroupFromAttributes(scope cdk.Scope, id string, attributes ECSDeploymentGroupAttributes) *ECSDeploymentGroup {
	g := &ECSDeploymentGroup{application: attributes.Application}
	cdk.Register(g, scope, id)
	if l2.Required(g, "Application", g.application) {
		g.importName(&g.application.application, attributes.DeploymentGroupName)
	}
	g.config = ecsConfigIn(g.env, attributes.DeploymentConfig)
	return g
}

// Application returns the application that holds the group.
func (g *ECSDeploymentGroup) Application() *ECSApplication { return g.application }

// DeploymentConfig returns the group's pace.
func (g *ECSDeploymentGroup) DeploymentConfig() ECSDeploymentConfigRef { return g.config }
