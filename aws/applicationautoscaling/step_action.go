package applicationautoscaling

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfn "github.com/cairn-cdk/cairn/cfn/cfnapplicationautoscaling"
)

// AdjustmentType says what the number in a step means.
type AdjustmentType string

// The meanings of a step's number.
const (
	AdjustmentTypeChangeInCapacity        AdjustmentType = "ChangeInCapacity"
	AdjustmentTypePercentChangeInCapacity AdjustmentType = "PercentChangeInCapacity"
	AdjustmentTypeExactCapacity           AdjustmentType = "ExactCapacity"
)

// MetricAggregationType says how the latest data points are combined to pick a step.
type MetricAggregationType string

// The ways to combine data points.
const (
	MetricAggregationTypeAverage MetricAggregationType = "Average"
	MetricAggregationTypeMinimum MetricAggregationType = "Minimum"
	MetricAggregationTypeMaximum MetricAggregationType = "Maximum"
)

// StepScalingActionProps configures a [StepScalingAction].
type StepScalingActionProps struct {
	// ScalingTarget is required.
	ScalingTarget *ScalableTarget
	// PolicyName is made from the construct's path if empty.
	PolicyName string
	// AdjustmentType defaults to [AdjustmentTypeChangeInCapacity].
	AdjustmentType AdjustmentType
	// Cooldown is the pause after a change. If nil, the default of the resource's service applies.
	Cooldown *time.Duration
	// MetricAggregationType defaults to [MetricAggregationTypeAverage].
	MetricAggregationType MetricAggregationType
	// MinAdjustmentMagnitude is the least change that a percentage makes.
	MinAdjustmentMagnitude *int
}

// AdjustmentTier is one step of a [StepScalingAction].
type AdjustmentTier struct {
	// Adjustment is read by the action's AdjustmentType.
	Adjustment int
	// LowerBound and UpperBound are distances from the alarm's threshold. One of them may be nil, for no bound.
	LowerBound, UpperBound *float64
}

// StepScalingAction changes a capacity by how far a metric is beyond an alarm's threshold.
// It does nothing until it is made the action of an alarm; a [StepScalingPolicy] does that for you.
type StepScalingAction struct {
	cdk.Construct
	l1 *cfn.ScalingPolicy
}

// NewStepScalingAction adds an action without steps.
func NewStepScalingAction(scope cdk.Scope, id string, props StepScalingActionProps) *StepScalingAction {
	a := &StepScalingAction{}
	cdk.Register(a, scope, id)
	a.l1 = newPolicy(a, props.ScalingTarget, cfn.ScalingPolicyProps{
		PolicyName: props.PolicyName,
		PolicyType: "StepScaling",
		StepScalingPolicyConfiguration: &cfn.ScalingPolicy_StepScalingPolicyConfiguration{
			AdjustmentType: l2.OneOf(a, "AdjustmentType", props.AdjustmentType,
				AdjustmentTypeChangeInCapacity, AdjustmentTypePercentChangeInCapacity, AdjustmentTypeExactCapacity),
			MetricAggregationType: l2.OneOf(a, "MetricAggregationType", props.MetricAggregationType,
				MetricAggregationTypeAverage, MetricAggregationTypeMinimum, MetricAggregationTypeMaximum),
			Cooldown:               cooldown(a, "Cooldown", props.Cooldown),
			MinAdjustmentMagnitude: l2.Copy(props.MinAdjustmentMagnitude),
			StepAdjustments:        []cfn.ScalingPolicy_StepAdjustment{},
		},
	})
	return a
}

// AddAdjustment adds a step.
func (a *StepScalingAction) AddAdjustment(tier AdjustmentTier) {
	if tier.LowerBound == nil && tier.UpperBound == nil {
		l2.Fail(a, "the adjustment has no bound", "Set LowerBound, UpperBound or both.")
	}
	config := a.l1.Props.StepScalingPolicyConfiguration
	config.StepAdjustments = append(config.StepAdjustments, cfn.ScalingPolicy_StepAdjustment{
		MetricIntervalLowerBound: l2.Copy(tier.LowerBound),
		MetricIntervalUpperBound: l2.Copy(tier.UpperBound),
		ScalingAdjustment:        &tier.Adjustment,
	})
}

// L1 returns the CloudFormation resource.
func (a *StepScalingAction) L1() *cfn.ScalingPolicy { return a.l1 }

// ARN returns the ARN of the scaling policy.
func (a *StepScalingAction) ARN() string { return a.l1.Ref() }

// BindToAlarm makes the action a [cloudwatch.AlarmAction].
func (a *StepScalingAction) BindToAlarm(cloudwatch.AlarmRef) string { return a.ARN() }
