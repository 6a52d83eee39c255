package applicationautoscaling

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// StepScalingPolicyProps configures a [StepScalingPolicy].
type StepScalingPolicyProps struct {
	// ScalingTarget is required.
	ScalingTarget *ScalableTarget
	// Metric is the metric or math expression to scale on. It is required.
	Metric cloudwatch.Series
	// ScalingSteps are from 2 to 40 ranges of the metric. They may leave one range in which nothing changes.
	ScalingSteps []ScalingInterval
	// AdjustmentType defaults to [AdjustmentTypeChangeInCapacity].
	AdjustmentType AdjustmentType
	// Cooldown is the pause after a change. If nil, the default of the resource's service applies.
	Cooldown *time.Duration
	// EvaluationPeriods is how many of the metric's latest periods count. If 0, it is 1.
	EvaluationPeriods int
	// DatapointsToAlarm is how many of those must breach. If 0, all must.
	DatapointsToAlarm int
	// MetricAggregationType defaults to the metric's statistic if that is one, or else to the average.
	MetricAggregationType MetricAggregationType
	// MinAdjustmentMagnitude is the least change that a percentage makes.
	MinAdjustmentMagnitude *int
}

// BasicStepScalingPolicyProps is [StepScalingPolicyProps] without the target.
type BasicStepScalingPolicyProps struct {
	Metric                 cloudwatch.Series
	ScalingSteps           []ScalingInterval
	AdjustmentType         AdjustmentType
	Cooldown               *time.Duration
	EvaluationPeriods      int
	DatapointsToAlarm      int
	MetricAggregationType  MetricAggregationType
	MinAdjustmentMagnitude *int
}

// StepScalingPolicy changes a capacity in steps, by the value of a metric. It has an alarm
// and an action for the steps on each side of the range in which nothing changes.
type StepScalingPolicy struct {
	cdk.Construct
	lowerAction, upperAction *StepScalingAction
	lowerAlarm, upperAlarm   *cloudwatch.Alarm
}

// NewStepScalingPolicy adds a step scaling policy.
func NewStepScalingPolicy(scope cdk.Scope, id string, props StepScalingPolicyProps) *StepScalingPolicy {
	p := &StepScalingPolicy{}
	cdk.Register(p, scope, id)
	if !p.check(props) {
		return p
	}
	props.AdjustmentType = cmp.Or(props.AdjustmentType, AdjustmentTypeChangeInCapacity)
	props.MetricAggregationType = cmp.Or(props.MetricAggregationType, aggregationOf(props.Metric))
	below, above, err := splitSteps(props.ScalingSteps, props.AdjustmentType == AdjustmentTypeExactCapacity)
	if err != nil {
		l2.Fail(p, "ScalingSteps "+err.Error(), "Give ranges that do not overlap, and that leave at most one range in which nothing changes.")
	}
	if len(below) > 0 {
		threshold := below[len(below)-1].upper
		tiers := tiersAround(threshold, below)
		tiers[0].LowerBound = nil
		slices.Reverse(tiers)
		p.lowerAction, p.lowerAlarm = p.addSide("Lower", props, cloudwatch.ComparisonOperatorLessThanOrEqualToThreshold, threshold, tiers)
	}
	if len(above) > 0 {
		threshold := above[0].lower
		tiers := tiersAround(threshold, above)
		tiers[len(tiers)-1].UpperBound = nil
		p.upperAction, p.upperAlarm = p.addSide("Upper", props, cloudwatch.ComparisonOperatorGreaterThanOrEqualToThreshold, threshold, tiers)
	}
	return p
}

func (p *StepScalingPolicy) check(props StepScalingPolicyProps) bool {
	periods, points := props.EvaluationPeriods, props.DatapointsToAlarm
	switch {
	case known(periods) && periods < 0:
		l2.Fail(p, fmt.Sprintf("EvaluationPeriods is %d", periods), "Give at least 1.")
	case points != 0 && periods == 0:
		l2.Fail(p, "DatapointsToAlarm is set without EvaluationPeriods", "Set both.")
	case points != 0 && known(periods):
		l2.Between(p, "DatapointsToAlarm", points, 1, periods)
	}
	return l2.Required(p, "ScalingTarget", props.ScalingTarget) && l2.Required(p, "Metric", props.Metric) &&
		l2.Between(p, "the number of ScalingSteps", len(props.ScalingSteps), 2, 40)
}

func aggregationOf(series cloudwatch.Series) MetricAggregationType {
	metric, ok := series.(*cloudwatch.Metric)
	if !ok {
		return ""
	}
	if statistic := metric.Statistic(); statistic == cloudwatch.StatsMinimum || statistic == cloudwatch.StatsMaximum {
		return MetricAggregationType(statistic)
	}
	return MetricAggregationTypeAverage
}

func tiersAround(threshold float64, steps []step) []AdjustmentTier {
	return l2.Map(steps, func(s step) AdjustmentTier {
		return AdjustmentTier{Adjustment: s.change, LowerBound: new(s.lower - threshold), UpperBound: new(s.upper - threshold)}
	})
}

func (p *StepScalingPolicy) addSide(side string, props StepScalingPolicyProps, operator cloudwatch.ComparisonOperator,
	threshold float64, tiers []AdjustmentTier,
) (*StepScalingAction, *cloudwatch.Alarm) {
	action := NewStepScalingAction(p, side+"Policy", StepScalingActionProps{
		ScalingTarget: props.ScalingTarget, AdjustmentType: props.AdjustmentType, Cooldown: props.Cooldown,
		MetricAggregationType: props.MetricAggregationType, MinAdjustmentMagnitude: props.MinAdjustmentMagnitude,
	})
	for _, tier := range tiers {
		action.AddAdjustment(tier)
	}
	alarm := cloudwatch.NewAlarm(p, side+"Alarm", cloudwatch.AlarmProps{
		Metric: props.Metric, AlarmDescription: side + " threshold scaling alarm", ComparisonOperator: operator, Threshold: threshold,
		EvaluationPeriods: cmp.Or(props.EvaluationPeriods, 1), DatapointsToAlarm: props.DatapointsToAlarm,
	})
	alarm.AddAlarmAction(action)
	return action, alarm
}

// LowerAction returns the action for low values, or nil if there are no such steps.
func (p *StepScalingPolicy) LowerAction() *StepScalingAction { return p.lowerAction }

// LowerAlarm returns the alarm for low values, or nil if there are no such steps.
func (p *StepScalingPolicy) LowerAlarm() *cloudwatch.Alarm { return p.lowerAlarm }

// UpperAction returns the action for high values, or nil if there are no such steps.
func (p *StepScalingPolicy) UpperAction() *StepScalingAction { return p.upperAction }

// UpperAlarm returns the alarm for high values, or nil if there are no such steps.
func (p *StepScalingPolicy) UpperAlarm() *cloudwatch.Alarm { return p.upperAlarm }
