package lambda

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AutoScalingOptions bounds an alias's provisioned concurrency.
type AutoScalingOptions struct {
	// MinCapacity is 1 if nil.
	MinCapacity *int
	// MaxCapacity is required.
	MaxCapacity int
}

// UtilizationScalingOptions configures [ScalableFunctionAttribute.ScaleOnUtilization].
type UtilizationScalingOptions struct {
	// UtilizationTarget is the share of the provisioned concurrency to keep busy, from 0.1 to 0.9.
	UtilizationTarget float64
	// DisableScaleIn, if true, never lowers the capacity.
	DisableScaleIn *bool
	// PolicyName is made from the construct's path if empty.
	PolicyName string
	// ScaleInCooldown and ScaleOutCooldown are the pauses after a change. If nil, there is none.
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// ScalableFunctionAttribute is the provisioned concurrency of an alias.
type ScalableFunctionAttribute struct {
	cdk.Construct
	target *applicationautoscaling.ScalableTarget
}

// AddAutoScaling lets the alias's provisioned concurrency change. It can be called once.
func (a *Alias) AddAutoScaling(options AutoScalingOptions) *ScalableFunctionAttribute {
	if a.scaling != nil {
		l2.Fail(a, "AddAutoScaling is called twice", "Keep the result of the first call, and add the policies to it.")
		return a.scaling
	}
	a.refuseIfTenantIsolated(a, "provisioned concurrency")
	role := iam.RoleFromARN(a, "ScalingRole", cdk.StackOf(a).FormatARN(cdk.ARN{Service: "iam", Region: cdk.Empty,
		Resource: "role/aws-service-role/lambda.application-autoscaling.amazonaws.com", ResourceName: "AWSServiceRoleForApplicationAutoScaling_LambdaConcurrency"}))
	a.scaling = &ScalableFunctionAttribute{}
	cdk.Register(a.scaling, a, "AliasScaling")
	a.scaling.target = applicationautoscaling.NewScalableTarget(a.scaling, "Target", applicationautoscaling.ScalableTargetProps{
		ServiceNamespace: applicationautoscaling.ServiceNamespaceLambda, ScalableDimension: "lambda:function:ProvisionedConcurrency",
		ResourceID: "function:" + a.name, MinCapacity: l2.Or(options.MinCapacity, 1), MaxCapacity: options.MaxCapacity, Role: role,
	})
	return a.scaling
}

// ScaleOnUtilization keeps a share of the provisioned concurrency busy.
func (s *ScalableFunctionAttribute) ScaleOnUtilization(options UtilizationScalingOptions) {
	l2.Between(s, "UtilizationTarget", options.UtilizationTarget, 0.1, 0.9)
	s.target.ScaleToTrackMetric("Tracking", applicationautoscaling.BasicTargetTrackingScalingPolicyProps{
		PredefinedMetric: applicationautoscaling.PredefinedMetricLambdaProvisionedConcurrencyUtilization, TargetValue: options.UtilizationTarget,
		PolicyName: options.PolicyName, DisableScaleIn: options.DisableScaleIn, ScaleInCooldown: options.ScaleInCooldown, ScaleOutCooldown: options.ScaleOutCooldown,
	})
}

// ScaleOnSchedule changes the bounds at set times.
func (s *ScalableFunctionAttribute) ScaleOnSchedule(id string, action applicationautoscaling.ScalingSchedule) {
	s.target.ScaleOnSchedule(id, action)
}
