package iam

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const flagImportedRolePolicyName = "@aws-cdk/aws-iam:importedRoleStackSafeDefaultPolicyName"

// FromRoleARNOptions says how an imported role takes grants.
type FromRoleARNOptions struct {
	// Mutable lets policies be attached to the role. If nil, it is true. A role that is
	// known to be in another account is never mutable.
	Mutable *bool
	// AddGrantsToResources puts each grant into the resource's policy. Without it, the
	// role is taken to have the permission already. It needs Mutable to be false.
	AddGrantsToResources bool
	// DefaultPolicyName is the ID of the policy that takes grants, and, under the flag
	// "@aws-cdk/aws-iam:importedRoleStackSafeDefaultPolicyName", its name. If empty, it is
	// "Policy", followed under that flag by what tells this import from others.
	DefaultPolicyName string
}

// FromRoleNameOptions says how a role imported by name takes grants.
type FromRoleNameOptions = FromRoleARNOptions

// RoleFromARN imports a role. Grants to it become a policy in the importing stack.
// If the ARN is a token, the role must have no path.
func RoleFromARN(scope cdk.Scope, id, arn string) *Role {
	return RoleFromARNWith(scope, id, arn, FromRoleARNOptions{})
}

// RoleFromARNWith is [RoleFromARN] with options.
func RoleFromARNWith(scope cdk.Scope, id, arn string, options FromRoleARNOptions) *Role {
	r := &Role{}
	cdk.Register(r, scope, id)
	return r.imported(arn, options)
}

// RoleFromName imports a role of the stack's account.
func RoleFromName(scope cdk.Scope, id, name string) *Role {
	return RoleFromNameWith(scope, id, name, FromRoleNameOptions{})
}

// RoleFromNameWith is [RoleFromName] with options.
func RoleFromNameWith(scope cdk.Scope, id, name string, options FromRoleNameOptions) *Role {
	r := &Role{}
	cdk.Register(r, scope, id)
	return r.imported(importedARN(r, "role", name), options)
}

func (r *Role) imported(arn string, options FromRoleARNOptions) *Role {
	env, name := splitARN(r, arn)
	r.arn, r.env, r.name = arn, env, withoutPath(name)
	mutable := l2.Or(options.Mutable, true)
	if mutable && options.AddGrantsToResources {
		l2.Fail(r, "AddGrantsToResources is set on a mutable role", "Set Mutable to false, or unset it.")
	}
	r.immutable = !mutable || l2.Differ(env.Account, cdk.StackOf(r).Account())
	r.grantsToResources, r.defaultPolicyName = options.AddGrantsToResources, options.DefaultPolicyName
	return r
}

func (r *Role) newImportedDefaultPolicy() *Policy {
	if !cdk.FeatureEnabled(r, flagImportedRolePolicyName) {
		return NewPolicy(r, cmp.Or(r.defaultPolicyName, "Policy"), PolicyProps{})
	}
	name := cmp.Or(r.defaultPolicyName, stackSafeName(r, "Policy"))
	return NewPolicy(r, name, PolicyProps{PolicyName: name})
}
