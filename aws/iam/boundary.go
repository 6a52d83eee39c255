package iam

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// PermissionsBoundary sets the upper limit of what the roles and users in a part of the
// tree may do. Where several reach one role, the nearest wins, and then the last.
type PermissionsBoundary struct {
	scope cdk.Scope
}

// PermissionsBoundaryOf returns the boundary of a construct and all below it.
func PermissionsBoundaryOf(scope cdk.Scope) PermissionsBoundary { return PermissionsBoundary{scope} }

// Apply sets the boundary on every role and user, L1s and those added later included.
func (b PermissionsBoundary) Apply(policy ManagedPolicyRef) {
	if l2.Required(b.scope, "the boundary's policy", policy) {
		b.each(func(r overridable) { r.AddPropertyOverride("PermissionsBoundary", policy.ManagedPolicyARN()) })
	}
}

// Clear takes the boundary off every role and user.
func (b PermissionsBoundary) Clear() {
	b.each(func(r overridable) { r.AddPropertyDeletionOverride("PermissionsBoundary") })
}

// overridable is any L1.
type overridable interface {
	Type() string
	AddPropertyOverride(path string, value any)
	AddPropertyDeletionOverride(path string)
}

func (b PermissionsBoundary) each(change func(overridable)) {
	cdk.AspectsOf(b.scope).AddWithPriority(mutatingPriority(b.scope), func(c cdk.Scope) {
		if r, ok := c.(overridable); ok && (r.Type() == "AWS::IAM::Role" || r.Type() == "AWS::IAM::User") {
			change(r)
		}
	})
}
