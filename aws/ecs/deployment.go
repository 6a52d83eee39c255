package ecs

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

const ecsService = "ecs.amazonaws.com"

func minutesUpToADay() l2.Span { return l2.Span{Unit: time.Minute, Most: l2.Day} }

func (s *FargateService) configureDeployments(props FargateServiceProps) {
	s.chooseController(props)
	config := &cfnecs.Service_DeploymentConfiguration{
		MinimumHealthyPercent: new(l2.Or(props.MinHealthyPercent, 50)), MaximumPercent: new(cmp.Or(props.MaxHealthyPercent, 200)),
		BakeTimeInMinutes: minutesUpToADay().UnlessNil(s, "BakeTime", props.BakeTime),
		Strategy: l2.OneOf(s, "DeploymentStrategy", props.DeploymentStrategy,
			DeploymentStrategyRolling, DeploymentStrategyBlueGreen, DeploymentStrategyLinear, DeploymentStrategyCanary),
	}
	s.l1.Props.DeploymentConfiguration = config
	if most := *config.MaximumPercent; props.AvailabilityZoneRebalancing == AvailabilityZoneRebalancingEnabled && !cdk.IsUnresolved(most) && most <= 100 {
		l2.Fail(s, fmt.Sprintf("AvailabilityZoneRebalancing starts extra tasks, and MaxHealthyPercent is %d", most), "Raise it above 100.")
	}
	if breaker := props.CircuitBreaker; breaker != nil && s.needsECSController("CircuitBreaker") {
		config.DeploymentCircuitBreaker = &cfnecs.Service_DeploymentCircuitBreaker{Enable: new(l2.Or(breaker.Enable, true)), Rollback: new(breaker.Rollback)}
	}
	if shift := props.LinearConfiguration; shift != nil {
		percent, wait := s.trafficSteps("LinearConfiguration", *shift, 3, DeploymentStrategyLinear)
		config.LinearConfiguration = &cfnecs.Service_LinearConfiguration{StepPercent: percent, StepBakeTimeInMinutes: wait}
	}
	if shift := props.CanaryConfiguration; shift != nil {
		percent, wait := s.trafficSteps("CanaryConfiguration", *shift, 0.1, DeploymentStrategyCanary)
		config.CanaryConfiguration = &cfnecs.Service_CanaryConfiguration{CanaryPercent: percent, CanaryBakeTimeInMinutes: wait}
	}
	if alarms := props.DeploymentAlarms; alarms != nil {
		s.EnableDeploymentAlarms(alarms.AlarmNames, DeploymentAlarmOptions{alarms.Behavior})
	} else if s.writesEmptyAlarms() {
		config.Alarms = &cfnecs.Service_DeploymentAlarms{AlarmNames: []string{}, Enable: new(false), Rollback: new(false)}
	}
	for _, hook := range props.LifecycleHooks {
		s.AddLifecycleHook(hook)
	}
	if props.ForceNewDeployment != nil {
		s.force(*props.ForceNewDeployment)
	}
}

func (s *FargateService) chooseController(props FargateServiceProps) {
	controller := props.DeploymentController
	if controller == nil && props.CircuitBreaker != nil && !cdk.FeatureEnabled(s, "@aws-cdk/aws-ecs:disableExplicitDeploymentControllerForCircuitBreaker") {
		controller = &DeploymentController{DeploymentControllerTypeECS}
	}
	if controller != nil {
		s.controller = cmp.Or(controller.Type, DeploymentControllerTypeECS)
		s.l1.Props.DeploymentController = &cfnecs.Service_DeploymentController{Type: l2.OneOf(s, "DeploymentController.Type", controller.Type,
			DeploymentControllerTypeECS, DeploymentControllerTypeCodeDeploy, DeploymentControllerTypeExternal)}
	}
}

func (s *FargateService) writesEmptyAlarms() bool {
	return s.IsUsingECSDeploymentController() && !cdk.FeatureEnabled(s, "@aws-cdk/aws-ecs:removeDefaultDeploymentAlarm") &&
		!strings.HasPrefix(s.env.Region, "us-gov-") && !strings.HasPrefix(s.env.Region, "us-iso")
}

func (s *FargateService) trafficSteps(prop string, shift TrafficShiftConfig, least float64, strategy DeploymentStrategy) (percent *float64, minutes *int) {
	if s.l1.Props.DeploymentConfiguration.Strategy != string(strategy) {
		l2.Fail(s, fmt.Sprintf("%s needs the strategy %s", prop, strategy), "Set DeploymentStrategy.")
	}
	if step := shift.StepPercent; step != 0 && !cdk.IsUnresolved(step) && l2.Between(s, prop+".StepPercent", step, least, 100) && math.Round(step*10)/10 != step {
		l2.Fail(s, fmt.Sprintf("%s.StepPercent is %v", prop, step), "Give a multiple of 0.1.")
	}
	return l2.Optional(shift.StepPercent), minutesUpToADay().UnlessNil(s, prop+".StepBakeTime", shift.StepBakeTime)
}

// IsUsingECSDeploymentController reports whether ECS itself replaces the tasks.
func (s *FargateService) IsUsingECSDeploymentController() bool {
	return s.controller == DeploymentControllerTypeECS
}

func (s *FargateService) needsECSController(feature string) bool {
	if !s.changeable(feature) {
		return false
	}
	if !s.IsUsingECSDeploymentController() {
		l2.Fail(s, fmt.Sprintf("%s needs the ECS deployment controller, and the service has %s", feature, s.controller), "Leave it out, or leave DeploymentController out.")
	}
	return s.IsUsingECSDeploymentController()
}

// EnableDeploymentAlarms adds alarms that end a deployment. For an alarm on the service's
// own metrics, pass a fixed name, since a reference to it would make a cycle.
func (s *FargateService) EnableDeploymentAlarms(names []string, options DeploymentAlarmOptions) {
	if !s.needsECSController("DeploymentAlarms") || !l2.Required(s, "AlarmNames", names) {
		return
	}
	l2.OneOf(s, "Behavior", options.Behavior, AlarmBehaviorRollbackOnAlarm, AlarmBehaviorFailOnAlarm)
	config, rollback := s.l1.Props.DeploymentConfiguration, options.Behavior != AlarmBehaviorFailOnAlarm
	if config.Alarms == nil || len(config.Alarms.AlarmNames) == 0 {
		config.Alarms = &cfnecs.Service_DeploymentAlarms{Enable: new(true), Rollback: &rollback}
	} else if options.Behavior != "" && rollback != l2.Or(config.Alarms.Rollback, false) {
		l2.Fail(s, "the deployment alarms differ in their Behavior", "Give all the same.")
	}
	config.Alarms.AlarmNames = append(config.Alarms.AlarmNames, names...)
}

// ForceNewDeployment replaces the tasks whenever the nonce changes. It is required, since
// synthesis does not read the clock.
func (s *FargateService) ForceNewDeployment(nonce string) {
	l2.Required(s, "the nonce", nonce)
	s.force(ForceNewDeployment{true, nonce})
}

func (s *FargateService) force(force ForceNewDeployment) {
	if s.needsECSController("ForceNewDeployment") {
		l2.Matches(s, "Nonce", force.Nonce, `^.{1,255}$`, "at most 255 characters")
		s.l1.Props.ForceNewDeployment = &cfnecs.Service_ForceNewDeployment{EnableForceNewDeployment: &force.Enabled, ForceNewDeploymentNonce: force.Nonce}
	}
}

// HookFunction is a Lambda function, alias or version.
type HookFunction interface {
	ARN() string
	GrantInvoke(g iam.Grantee) *iam.Grant
}

// DeploymentLifecycleLambdaTargetProps configures a [DeploymentLifecycleLambdaTarget].
type DeploymentLifecycleLambdaTargetProps struct {
	// LifecycleStages is required.
	LifecycleStages []DeploymentLifecycleStage
	// Role must be allowed to invoke the function. If nil, one is made.
	Role *iam.Role
}

// DeploymentLifecycleLambdaTarget is a function that ECS asks whether a deployment may go on.
type DeploymentLifecycleLambdaTarget struct {
	handler HookFunction
	id      string
	stages  []string
	role    *iam.Role
}

// NewDeploymentLifecycleLambdaTarget makes a hook. The id names the role that is made for it.
func NewDeploymentLifecycleLambdaTarget(handler HookFunction, id string, props DeploymentLifecycleLambdaTargetProps) *DeploymentLifecycleLambdaTarget {
	return &DeploymentLifecycleLambdaTarget{handler, id, l2.Strings(props.LifecycleStages), props.Role}
}

// AddLifecycleHook runs a function at stages of each deployment.
func (s *FargateService) AddLifecycleHook(hook *DeploymentLifecycleLambdaTarget) {
	if !s.needsECSController("LifecycleHooks") || !l2.Required(s, "the hook", hook) || !l2.Required(s, "the hook's function", hook.handler) {
		return
	}
	l2.Required(s, "LifecycleStages", hook.stages)
	role := hook.role
	if role == nil {
		role = iam.NewRole(s, hook.id+"Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal(ecsService)})
		hook.handler.GrantInvoke(role)
		// As in the CDK, the role does not inherit the service's dependencies.
		for part := range role.Node().All() {
			if resource := cdk.ResourceOf(part); resource != nil {
				resource.AddDeletionOverride("DependsOn")
			}
		}
	}
	config := s.l1.Props.DeploymentConfiguration
	config.LifecycleHooks = append(config.LifecycleHooks,
		cfnecs.Service_DeploymentLifecycleHook{HookTargetArn: hook.handler.ARN(), RoleArn: role.ARN(), LifecycleStages: hook.stages})
}

func newInfrastructureRole(scope cdk.Scope, id string, policy iam.AWSManagedPolicy) *iam.Role {
	return iam.NewRole(scope, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal(ecsService), ManagedPolicies: []iam.ManagedPolicyRef{policy}})
}
