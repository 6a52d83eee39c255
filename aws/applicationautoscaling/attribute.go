package applicationautoscaling

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// EnableScalingProps bounds a capacity.
type EnableScalingProps struct {
	// MinCapacity is 1 if nil.
	MinCapacity *int
	// MaxCapacity is required.
	MaxCapacity int
}

// BaseScalableAttributeProps describes the capacity behind a scalable attribute.
type BaseScalableAttributeProps struct {
	ServiceNamespace ServiceNamespace
	// ResourceID names the resource, as in "table/orders".
	ResourceID string
	// Dimension names what is scaled, as in "dynamodb:table:ReadCapacityUnits".
	Dimension string
	// Role makes the changes.
	Role *iam.Role
	// MinCapacity is 1 if nil.
	MinCapacity *int
	MaxCapacity int
}

// NewAttributeTarget adds the target of a scalable attribute, which is a construct such as a
// table's read capacity that offers scaling in its own service's words. It is meant for
// construct libraries, where the CDK has the class BaseScalableAttribute.
func NewAttributeTarget(attribute cdk.Scope, props BaseScalableAttributeProps) *ScalableTarget {
	return NewScalableTarget(attribute, "Target", ScalableTargetProps{
		ServiceNamespace:  props.ServiceNamespace,
		ResourceID:        props.ResourceID,
		ScalableDimension: props.Dimension,
		Role:              props.Role,
		MinCapacity:       l2.Or(props.MinCapacity, 1),
		MaxCapacity:       props.MaxCapacity,
	})
}
