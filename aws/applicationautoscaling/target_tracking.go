package applicationautoscaling

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfn "github.com/cairn-cdk/cairn/cfn/cfnapplicationautoscaling"
)

// TargetTrackingScalingPolicyProps configures a [TargetTrackingScalingPolicy].
type TargetTrackingScalingPolicyProps struct {
	// ScalingTarget is required.
	ScalingTarget *ScalableTarget
	// TargetValue is where the metric is held.
	TargetValue float64
	// PredefinedMetric is the metric to track. It or CustomMetric is required.
	PredefinedMetric PredefinedMetric
	// ResourceLabel names the target group of [PredefinedMetricALBRequestCountPerTarget].
	ResourceLabel string
	// CustomMetric must fall as the capacity rises. Its statistic is no percentile or the like.
	CustomMetric *cloudwatch.Metric
	// PolicyName is made from the construct's path if empty.
	PolicyName string
	// DisableScaleIn, if true, lets the policy only add capacity.
	DisableScaleIn *bool
	// ScaleInCooldown and ScaleOutCooldown are the pauses after removing and adding capacity.
	// If nil, the default of the resource's service applies.
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// BasicTargetTrackingScalingPolicyProps is [TargetTrackingScalingPolicyProps] without the target.
type BasicTargetTrackingScalingPolicyProps struct {
	TargetValue                       float64
	PredefinedMetric                  PredefinedMetric
	ResourceLabel                     string
	CustomMetric                      *cloudwatch.Metric
	PolicyName                        string
	DisableScaleIn                    *bool
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// TargetTrackingScalingPolicy changes a capacity to hold a metric at a value.
type TargetTrackingScalingPolicy struct {
	cdk.Construct
	l1 *cfn.ScalingPolicy
}

// NewTargetTrackingScalingPolicy adds a target tracking policy.
func NewTargetTrackingScalingPolicy(scope cdk.Scope, id string, props TargetTrackingScalingPolicyProps) *TargetTrackingScalingPolicy {
	p := &TargetTrackingScalingPolicy{}
	cdk.Register(p, scope, id)
	config := &cfn.ScalingPolicy_TargetTrackingScalingPolicyConfiguration{
		TargetValue:      &props.TargetValue,
		DisableScaleIn:   l2.Copy(props.DisableScaleIn),
		ScaleInCooldown:  cooldown(p, "ScaleInCooldown", props.ScaleInCooldown),
		ScaleOutCooldown: cooldown(p, "ScaleOutCooldown", props.ScaleOutCooldown),
	}
	switch {
	case (props.CustomMetric == nil) == (props.PredefinedMetric == ""):
		l2.Fail(p, "the policy needs exactly one metric", "Set either PredefinedMetric or CustomMetric.")
	case props.CustomMetric != nil:
		config.CustomizedMetricSpecification = p.customMetric(props.CustomMetric)
	default:
		config.PredefinedMetricSpecification = &cfn.ScalingPolicy_PredefinedMetricSpecification{
			PredefinedMetricType: string(props.PredefinedMetric), ResourceLabel: props.ResourceLabel,
		}
	}
	l2.NotBoth(p, "CustomMetric", props.CustomMetric != nil, "ResourceLabel", props.ResourceLabel != "")
	p.l1 = newPolicy(p, props.ScalingTarget, cfn.ScalingPolicyProps{
		PolicyName: props.PolicyName, PolicyType: "TargetTrackingScaling", TargetTrackingScalingPolicyConfiguration: config,
	})
	return p
}

func (p *TargetTrackingScalingPolicy) customMetric(m *cloudwatch.Metric) *cfn.ScalingPolicy_CustomizedMetricSpecification {
	m.Validate(p)
	return &cfn.ScalingPolicy_CustomizedMetricSpecification{
		Namespace:  m.Namespace(),
		MetricName: m.MetricName(),
		Unit:       string(m.Unit()),
		Statistic: l2.OneOf(p, "the statistic of CustomMetric", m.Statistic(),
			cloudwatch.StatsAverage, cloudwatch.StatsMinimum, cloudwatch.StatsMaximum, cloudwatch.StatsSampleCount, cloudwatch.StatsSum),
		Dimensions: l2.Map(m.Dimensions(), func(d cloudwatch.Dimension) cfn.ScalingPolicy_MetricDimension {
			return cfn.ScalingPolicy_MetricDimension{Name: d.Name, Value: d.Value}
		}),
	}
}

// L1 returns the CloudFormation resource.
func (p *TargetTrackingScalingPolicy) L1() *cfn.ScalingPolicy { return p.l1 }

// ARN returns the policy's ARN.
func (p *TargetTrackingScalingPolicy) ARN() string { return p.l1.Ref() }
