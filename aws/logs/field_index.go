package logs

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// FieldIndexPolicyProps configures a [FieldIndexPolicy].
type FieldIndexPolicyProps struct {
	// Fields are the fields to index, at most 20.
	Fields []string
}

// FieldIndexPolicy indexes fields of events, so that queries for their values scan less.
type FieldIndexPolicy struct{ fields []string }

// NewFieldIndexPolicy returns a policy for [LogGroupProps].
func NewFieldIndexPolicy(props FieldIndexPolicyProps) *FieldIndexPolicy {
	return &FieldIndexPolicy{append([]string{}, props.Fields...)}
}

func renderFieldIndexes(scope cdk.Scope, policies []*FieldIndexPolicy) []any {
	return l2.MapRequired(scope, "FieldIndexPolicies", policies, func(p *FieldIndexPolicy) any {
		l2.Between(scope, "the number of Fields to index", len(p.fields), 0, 20)
		return cdk.Object{{Key: "Fields", Value: p.fields}}
	})
}
