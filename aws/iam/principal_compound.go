package iam

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
)

// PrincipalWithConditions is a principal, where the conditions hold.
type PrincipalWithConditions struct {
	Principal  Principal
	Conditions Conditions
}

// GrantPrincipal returns p.
func (p PrincipalWithConditions) GrantPrincipal() Principal { return p }

// PolicyFragment adds the conditions to the principal's own.
func (p PrincipalWithConditions) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	fragment := fragmentFor(p.Principal, stack)
	fragment.Conditions = fragment.Conditions.With(p.Conditions)
	return fragment
}

// SessionTagsPrincipal is a principal that may pass session tags when it assumes a role.
type SessionTagsPrincipal struct {
	Principal Principal
}

// GrantPrincipal returns p.
func (p SessionTagsPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment adds sts:TagSession to the principal's ways of assuming a role.
func (p SessionTagsPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	fragment := fragmentFor(p.Principal, stack)
	fragment.AssumeRoleActions = slices.Concat(fragment.assumeRoleActions(), []string{"sts:TagSession"})
	return fragment
}

func (f PolicyFragment) assumeRoleActions() []string {
	if len(f.AssumeRoleActions) == 0 {
		return []string{"sts:AssumeRole"}
	}
	return f.AssumeRoleActions
}

// CompositePrincipal is several principals. A role that trusts it gets a statement for
// each. Anywhere else they share one, so none may have conditions.
type CompositePrincipal []Principal

// GrantPrincipal returns p.
func (p CompositePrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names them all.
func (p CompositePrincipal) PolicyFragment(stack *cdk.Stack) (all PolicyFragment) {
	if len(p) == 0 {
		all.fault = faultOf("a CompositePrincipal is empty", "Give it at least one principal.")
	}
	for _, each := range p {
		fragment := fragmentFor(each, stack)
		all.IDs, all.fault = append(all.IDs, fragment.IDs...), cmp.Or(all.fault, fragment.fault)
		if len(fragment.Conditions) > 0 {
			all.fault = faultOf("a part of a CompositePrincipal has conditions, which would hold for all its parts", "Give that principal a statement of its own.")
		}
	}
	return all
}

// partsOf takes composites apart, also inside the principals that wrap another.
func partsOf(p Principal) []Principal {
	var parts []Principal
	switch p := p.(type) {
	case CompositePrincipal:
		for _, each := range p {
			parts = append(parts, partsOf(each)...)
		}
	case PrincipalWithConditions:
		for _, part := range partsOf(p.Principal) {
			parts = append(parts, PrincipalWithConditions{part, p.Conditions})
		}
	case SessionTagsPrincipal:
		for _, part := range partsOf(p.Principal) {
			parts = append(parts, SessionTagsPrincipal{part})
		}
	}
	if parts == nil {
		return []Principal{p}
	}
	return parts
}
