package dynamodb

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// EnableScalingProps bounds a capacity. Both are required.
type EnableScalingProps struct {
	MinCapacity, MaxCapacity int
}

// UtilizationScalingProps configures [ScalableTableAttribute.ScaleOnUtilization].
type UtilizationScalingProps struct {
	// TargetUtilizationPercent is from 10 to 90. It is required.
	TargetUtilizationPercent float64
	// PolicyName is made from the construct's path if empty.
	PolicyName string
	// DisableScaleIn keeps the policy from ever lowering the capacity.
	DisableScaleIn *bool
	// ScaleInCooldown and ScaleOutCooldown are the pauses after a change. If nil, there are none.
	ScaleInCooldown, ScaleOutCooldown *time.Duration
}

// ScalableTableAttribute is the read or write capacity of a provisioned table or index.
type ScalableTableAttribute struct {
	cdk.Construct
	// target is nil if the capacity cannot be scaled, which has been reported.
	target *applicationautoscaling.ScalableTarget
	metric applicationautoscaling.PredefinedMetric
}

// ScaleOnUtilization keeps the share of the capacity in use near a target.
func (a *ScalableTableAttribute) ScaleOnUtilization(props UtilizationScalingProps) {
	if a.target != nil && l2.Between(a, "TargetUtilizationPercent", props.TargetUtilizationPercent, 10, 90) {
		a.target.ScaleToTrackMetric("Tracking", applicationautoscaling.BasicTargetTrackingScalingPolicyProps{
			PredefinedMetric: a.metric, TargetValue: props.TargetUtilizationPercent, PolicyName: props.PolicyName,
			DisableScaleIn: props.DisableScaleIn, ScaleInCooldown: props.ScaleInCooldown, ScaleOutCooldown: props.ScaleOutCooldown,
		})
	}
}

// ScaleOnSchedule changes the bounds of the capacity at set times.
func (a *ScalableTableAttribute) ScaleOnSchedule(id string, action applicationautoscaling.ScalingSchedule) {
	if a.target != nil {
		a.target.ScaleOnSchedule(id, action)
	}
}

// AutoScaleReadCapacity lets the table's read capacity change. The result says when it does.
func (t *Table) AutoScaleReadCapacity(props EnableScalingProps) *ScalableTableAttribute {
	return t.autoScale("table", "", "Read", props)
}

// AutoScaleWriteCapacity lets the table's write capacity change. The result says when it does.
func (t *Table) AutoScaleWriteCapacity(props EnableScalingProps) *ScalableTableAttribute {
	return t.autoScale("table", "", "Write", props)
}

// AutoScaleGlobalSecondaryIndexReadCapacity lets the read capacity of an index that has been added change.
func (t *Table) AutoScaleGlobalSecondaryIndexReadCapacity(indexName string, props EnableScalingProps) *ScalableTableAttribute {
	return t.autoScale("index", indexName, "Read", props)
}

// AutoScaleGlobalSecondaryIndexWriteCapacity lets the write capacity of an index that has been added change.
func (t *Table) AutoScaleGlobalSecondaryIndexWriteCapacity(indexName string, props EnableScalingProps) *ScalableTableAttribute {
	return t.autoScale("index", indexName, "Write", props)
}

func (t *Table) autoScale(kind, index, direction string, props EnableScalingProps) *ScalableTableAttribute {
	id := index + direction + "Scaling"
	if known, ok := t.Node().Child(id).(*ScalableTableAttribute); ok {
		l2.Fail(t, "the "+strings.ToLower(direction)+" capacity of this "+kind+" is already autoscaled", "Keep the result of the first call, and use that.")
		return known
	}
	a := &ScalableTableAttribute{metric: applicationautoscaling.PredefinedMetric("DynamoDB" + direction + "CapacityUtilization")}
	cdk.Register(a, t, id)
	if !l2.Owned(t, t.l1, "auto scaling") {
		return a
	}
	if t.onDemand {
		l2.Fail(t, "a table whose BillingMode is PAY_PER_REQUEST has no capacity to scale", "Leave auto scaling out, or use dynamodb.BillingModeProvisioned.")
		return a
	}
	resource := "table/" + t.name
	if kind == "index" {
		if !slices.ContainsFunc(t.l1.Props.GlobalSecondaryIndexes, func(i cfndynamodb.Table_GlobalSecondaryIndex) bool { return i.IndexName == index }) {
			l2.Fail(t, fmt.Sprintf("the table has no global index named %q", index), "Add the index first.")
			return a
		}
		resource += "/index/" + index
	}
	a.target = applicationautoscaling.NewAttributeTarget(a, applicationautoscaling.BaseScalableAttributeProps{
		ServiceNamespace: applicationautoscaling.ServiceNamespaceDynamoDB,
		ResourceID:       resource,
		Dimension:        "dynamodb:" + kind + ":" + direction + "CapacityUnits",
		Role:             t.scalingRole(),
		MinCapacity:      &props.MinCapacity,
		MaxCapacity:      props.MaxCapacity,
	})
	return a
}

// scalingRole imports the service-linked role, which AWS makes on first use.
func (t *Table) scalingRole() *iam.Role {
	const id = "ScalingRole"
	if role, ok := t.Node().Child(id).(*iam.Role); ok {
		return role
	}
	return iam.RoleFromARN(t, id, cdk.StackOf(t).FormatARN(cdk.ARN{
		Service: "iam", Region: cdk.Empty, Resource: "role",
		ResourceName: "aws-service-role/dynamodb.application-autoscaling.amazonaws.com/AWSServiceRoleForApplicationAutoScaling_DynamoDBTable",
	}))
}
