package applicationautoscaling

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfn "github.com/cairn-cdk/cairn/cfn/cfnapplicationautoscaling"
)

// ScalableTargetProps configures a [ScalableTarget].
type ScalableTargetProps struct {
	// ServiceNamespace is required.
	ServiceNamespace ServiceNamespace
	// ResourceID names the resource, as in "table/orders". It is required.
	ResourceID string
	// ScalableDimension names what is scaled, as in "dynamodb:table:ReadCapacityUnits". It is required.
	ScalableDimension string
	// MinCapacity and MaxCapacity bound the capacity.
	MinCapacity, MaxCapacity int
	// Role makes the changes. If nil, one is created.
	Role *iam.Role
}

// ScalableTarget is one capacity of one resource, which policies and schedules change.
// It is of this app or imported.
type ScalableTarget struct {
	cdk.Construct
	l1            *cfn.ScalableTarget
	role          *iam.Role
	id, dimension string
	namespace     ServiceNamespace
}

// NewScalableTarget adds a scalable target.
func NewScalableTarget(scope cdk.Scope, id string, props ScalableTargetProps) *ScalableTarget {
	t := &ScalableTarget{role: props.Role, dimension: props.ScalableDimension, namespace: props.ServiceNamespace}
	cdk.Register(t, scope, id)
	l2.Required(t, "ServiceNamespace", props.ServiceNamespace)
	l2.Required(t, "ResourceID", props.ResourceID)
	l2.Required(t, "ScalableDimension", props.ScalableDimension)
	least, most := props.MinCapacity, props.MaxCapacity
	if known(least) && least < 0 || known(most) && (most < 0 || known(least) && least > most) {
		l2.Fail(t, fmt.Sprintf("MinCapacity is %d and MaxCapacity is %d", least, most), "Give no negative number, and a MaxCapacity of at least MinCapacity.")
	}
	if t.role == nil {
		t.role = iam.NewRole(t, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("application-autoscaling.amazonaws.com")})
	}
	t.l1 = cfn.NewScalableTarget(t, "Resource", cfn.ScalableTargetProps{
		ServiceNamespace:  string(props.ServiceNamespace),
		ResourceId:        props.ResourceID,
		ScalableDimension: props.ScalableDimension,
		MinCapacity:       &least,
		MaxCapacity:       &most,
		RoleARN:           t.role.ARN(),
	})
	t.id = t.l1.Ref()
	return t
}

func known(n int) bool { return !cdk.IsUnresolved(n) }

// ScalableTargetAttributes describes a target that exists.
type ScalableTargetAttributes struct {
	// ScalableTargetID is required.
	ScalableTargetID  string
	ScalableDimension string
	ServiceNamespace  ServiceNamespace
}

// ScalableTargetFromAttributes imports a target. It takes policies, but no schedules.
func ScalableTargetFromAttributes(scope cdk.Scope, id string, attributes ScalableTargetAttributes) *ScalableTarget {
	t := &ScalableTarget{id: attributes.ScalableTargetID, dimension: attributes.ScalableDimension, namespace: attributes.ServiceNamespace}
	cdk.Register(t, scope, id)
	l2.Required(t, "ScalableTargetID", t.id)
	return t
}

// ScalableTargetFromID imports a target by an ID such as "service/main/web|ecs:service:DesiredCount|ecs".
func ScalableTargetFromID(scope cdk.Scope, id, targetID string) *ScalableTarget {
	return ScalableTargetFromAttributes(scope, id, ScalableTargetAttributes{ScalableTargetID: targetID})
}

// L1 returns the CloudFormation resource, or nil if the target is imported.
func (t *ScalableTarget) L1() *cfn.ScalableTarget { return t.l1 }

// ID returns the target's ID.
func (t *ScalableTarget) ID() string { return t.id }

// ScalableDimension returns what is scaled, or "" if the target was imported by ID.
func (t *ScalableTarget) ScalableDimension() string { return t.dimension }

// ServiceNamespace returns the resource's service, or "" if the target was imported by ID.
func (t *ScalableTarget) ServiceNamespace() ServiceNamespace { return t.namespace }

// Role returns the role that makes the changes, or nil if the target is imported.
func (t *ScalableTarget) Role() *iam.Role { return t.role }

// ApplyRemovalPolicy says what becomes of the target when it leaves its stack.
func (t *ScalableTarget) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(t, t.l1, policy)
}

// AddToRolePolicy gives the target's role a permission.
func (t *ScalableTarget) AddToRolePolicy(statement iam.PolicyStatement) {
	if l2.Owned(t, t.l1, "AddToRolePolicy") {
		t.role.AddToPrincipalPolicy(statement)
	}
}

// ScalingSchedule moves the bounds of a capacity at set times.
type ScalingSchedule struct {
	// Schedule is required.
	Schedule Schedule
	// MinCapacity and MaxCapacity are the new bounds. One that is nil stays as it is; at least one is required.
	MinCapacity, MaxCapacity *int
	// StartTime and EndTime limit when the schedule applies. If zero, there is no limit.
	StartTime, EndTime time.Time
	// TimeZone is the zone of the schedule, such as "Asia/Tokyo". If empty, it is UTC.
	TimeZone string
}

// ScaleOnSchedule moves the bounds at set times. The ID names the scheduled action.
func (t *ScalableTarget) ScaleOnSchedule(id string, action ScalingSchedule) {
	if !l2.Owned(t, t.l1, "ScaleOnSchedule") {
		return
	}
	if action.MinCapacity == nil && action.MaxCapacity == nil {
		l2.Fail(t, fmt.Sprintf("the schedule %q changes nothing", id), "Set MinCapacity, MaxCapacity or both.")
	}
	t.l1.Props.ScheduledActions = append(t.l1.Props.ScheduledActions, cfn.ScalableTarget_ScheduledAction{
		ScheduledActionName:  id,
		Schedule:             action.Schedule.Bind(t),
		StartTime:            action.StartTime.UTC(),
		EndTime:              action.EndTime.UTC(),
		Timezone:             action.TimeZone,
		ScalableTargetAction: &cfn.ScalableTarget_ScalableTargetAction{MinCapacity: l2.Copy(action.MinCapacity), MaxCapacity: l2.Copy(action.MaxCapacity)},
	})
}

// ScaleOnMetric changes the capacity in steps, by the value of a metric.
func (t *ScalableTarget) ScaleOnMetric(id string, props BasicStepScalingPolicyProps) *StepScalingPolicy {
	return NewStepScalingPolicy(t, id, StepScalingPolicyProps{
		ScalingTarget: t, Metric: props.Metric, ScalingSteps: props.ScalingSteps, AdjustmentType: props.AdjustmentType,
		Cooldown: props.Cooldown, EvaluationPeriods: props.EvaluationPeriods, DatapointsToAlarm: props.DatapointsToAlarm,
		MetricAggregationType: props.MetricAggregationType, MinAdjustmentMagnitude: props.MinAdjustmentMagnitude,
	})
}

// ScaleToTrackMetric changes the capacity to hold a metric at a value.
func (t *ScalableTarget) ScaleToTrackMetric(id string, props BasicTargetTrackingScalingPolicyProps) *TargetTrackingScalingPolicy {
	return NewTargetTrackingScalingPolicy(t, id, TargetTrackingScalingPolicyProps{
		ScalingTarget: t, TargetValue: props.TargetValue, PredefinedMetric: props.PredefinedMetric, ResourceLabel: props.ResourceLabel,
		CustomMetric: props.CustomMetric, PolicyName: props.PolicyName, DisableScaleIn: props.DisableScaleIn,
		ScaleInCooldown: props.ScaleInCooldown, ScaleOutCooldown: props.ScaleOutCooldown,
	})
}

// newPolicy adds the resource of a scaling policy, of either type.
func newPolicy(policy cdk.Scope, target *ScalableTarget, props cfn.ScalingPolicyProps) *cfn.ScalingPolicy {
	if props.PolicyName == "" {
		props.PolicyName = cdk.UniqueID(policy)
	}
	if l2.Required(policy, "ScalingTarget", target) {
		props.ScalingTargetId = target.id
	}
	return cfn.NewScalingPolicy(policy, "Resource", props)
}

func cooldown(scope cdk.Scope, prop string, d *time.Duration) *int {
	return l2.Span{Unit: time.Second}.UnlessNil(scope, prop, d)
}
