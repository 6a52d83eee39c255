package ecs

import (
	"time"

	scaling "github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// CPUUtilizationScalingProps configures [ScalableTaskCount.ScaleOnCPUUtilization].
type CPUUtilizationScalingProps struct {
	// TargetUtilizationPercent is the average to keep. It is required.
	TargetUtilizationPercent float64
	// PolicyName is made from the construct's path if empty.
	PolicyName string
	// DisableScaleIn, if true, never removes tasks.
	DisableScaleIn *bool
	// ScaleInCooldown and ScaleOutCooldown are the pauses after a change. If nil, they are 5 minutes.
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// MemoryUtilizationScalingProps configures [ScalableTaskCount.ScaleOnMemoryUtilization].
type MemoryUtilizationScalingProps = CPUUtilizationScalingProps

// RequestCountScalingProps configures [ScalableTaskCount.ScaleOnRequestCount].
type RequestCountScalingProps struct {
	// RequestsPerTarget is the number a minute to keep, in TargetGroup. Both are required.
	RequestsPerTarget float64
	TargetGroup       *elbv2.ApplicationTargetGroup

	// The rest are as in [CPUUtilizationScalingProps].
	PolicyName                        string
	DisableScaleIn                    *bool
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// TrackCustomMetricProps configures [ScalableTaskCount.ScaleToTrackCustomMetric].
type TrackCustomMetricProps struct {
	// Metric must fall as tasks are added, and is kept at TargetValue. Both are required.
	Metric      *cloudwatch.Metric
	TargetValue float64

	// The rest are as in [CPUUtilizationScalingProps].
	PolicyName                        string
	DisableScaleIn                    *bool
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// ScalableTaskCount is the number of a service's tasks.
type ScalableTaskCount struct {
	cdk.Construct
	target *scaling.ScalableTarget
}

// AutoScaleTaskCount lets the number of tasks change within bounds. It can be called once.
func (s *FargateService) AutoScaleTaskCount(props scaling.EnableScalingProps) *ScalableTaskCount {
	if s.scaling != nil {
		l2.Fail(s, "AutoScaleTaskCount is called twice", "Keep the result of the first call, and add the policies to it.")
		return s.scaling
	}
	role := iam.RoleFromARN(s, "ScalingRole", cdk.StackOf(s).FormatARN(cdk.ARN{Service: "iam", Region: cdk.Empty,
		Resource: "role/aws-service-role/ecs.application-autoscaling.amazonaws.com", ResourceName: "AWSServiceRoleForApplicationAutoScaling_ECSService"}))
	s.scaling = &ScalableTaskCount{}
	cdk.Register(s.scaling, s, "TaskCount")
	s.scaling.target = scaling.NewAttributeTarget(s.scaling, scaling.BaseScalableAttributeProps{
		ServiceNamespace: scaling.ServiceNamespaceECS, ResourceID: "service/" + s.clusterName() + "/" + s.name, Dimension: "ecs:service:DesiredCount",
		Role: role, MinCapacity: props.MinCapacity, MaxCapacity: props.MaxCapacity,
	})
	return s.scaling
}

// ScaleOnCPUUtilization keeps a share of the tasks' CPU busy.
func (c *ScalableTaskCount) ScaleOnCPUUtilization(id string, props CPUUtilizationScalingProps) {
	c.trackUtilization(id, scaling.PredefinedMetricECSServiceAverageCPUUtilization, props)
}

// ScaleOnMemoryUtilization keeps a share of the tasks' memory in use.
func (c *ScalableTaskCount) ScaleOnMemoryUtilization(id string, props MemoryUtilizationScalingProps) {
	c.trackUtilization(id, scaling.PredefinedMetricECSServiceAverageMemoryUtilization, props)
}

func (c *ScalableTaskCount) trackUtilization(id string, metric scaling.PredefinedMetric, props CPUUtilizationScalingProps) {
	l2.Required(c, "TargetUtilizationPercent", props.TargetUtilizationPercent)
	c.target.ScaleToTrackMetric(id, scaling.BasicTargetTrackingScalingPolicyProps{
		PredefinedMetric: metric, TargetValue: props.TargetUtilizationPercent,
		PolicyName: props.PolicyName, DisableScaleIn: props.DisableScaleIn, ScaleInCooldown: props.ScaleInCooldown, ScaleOutCooldown: props.ScaleOutCooldown,
	})
}

// ScaleOnRequestCount keeps the number of requests that each task gets from a load balancer.
func (c *ScalableTaskCount) ScaleOnRequestCount(id string, props RequestCountScalingProps) {
	if !l2.Required(c, "TargetGroup", props.TargetGroup) || !l2.Required(c, "RequestsPerTarget", props.RequestsPerTarget) {
		return
	}
	c.target.ScaleToTrackMetric(id, scaling.BasicTargetTrackingScalingPolicyProps{
		PredefinedMetric: scaling.PredefinedMetricALBRequestCountPerTarget, TargetValue: props.RequestsPerTarget,
		ResourceLabel: props.TargetGroup.FirstLoadBalancerFullName() + "/" + props.TargetGroup.FullName(),
		PolicyName:    props.PolicyName, DisableScaleIn: props.DisableScaleIn, ScaleInCooldown: props.ScaleInCooldown, ScaleOutCooldown: props.ScaleOutCooldown,
	})
}

// ScaleToTrackCustomMetric keeps any metric at a value.
func (c *ScalableTaskCount) ScaleToTrackCustomMetric(id string, props TrackCustomMetricProps) {
	if l2.Required(c, "Metric", props.Metric) {
		c.target.ScaleToTrackMetric(id, scaling.BasicTargetTrackingScalingPolicyProps{
			CustomMetric: props.Metric, TargetValue: props.TargetValue,
			PolicyName: props.PolicyName, DisableScaleIn: props.DisableScaleIn, ScaleInCooldown: props.ScaleInCooldown, ScaleOutCooldown: props.ScaleOutCooldown,
		})
	}
}

// ScaleOnMetric adds and removes tasks in steps.
func (c *ScalableTaskCount) ScaleOnMetric(id string, props scaling.BasicStepScalingPolicyProps) {
	c.target.ScaleOnMetric(id, props)
}

// ScaleOnSchedule changes the bounds at set times.
func (c *ScalableTaskCount) ScaleOnSchedule(id string, action scaling.ScalingSchedule) {
	c.target.ScaleOnSchedule(id, action)
}
