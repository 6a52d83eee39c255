package iam

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Effect says whether a statement allows or denies.
type Effect string

// The effects.
const (
	EffectAllow Effect = "Allow"
	EffectDeny  Effect = "Deny"
)

// Conditions holds values by operator and context key, as in
// {"Bool": {"aws:SecureTransport": "true"}}.
type Conditions map[string]map[string]any

// With returns the conditions of both. Where both set a key, that of more wins.
func (c Conditions) With(more Conditions) Conditions {
	if len(c) == 0 && len(more) == 0 {
		return nil
	}
	both := Conditions{}
	for _, each := range []Conditions{c, more} {
		for operator, values := range each {
			if both[operator] == nil {
				both[operator] = map[string]any{}
			}
			maps.Copy(both[operator], values)
		}
	}
	return both
}

// PolicyStatement is one rule of a policy. It is copied when it is added to one.
type PolicyStatement struct {
	// Sid names the statement. One that has a name is never merged with another.
	Sid string
	// Effect is [EffectAllow] if empty.
	Effect Effect
	// Actions, such as "s3:GetObject", are what the statement is about. NotActions
	// means all but those. One of the two is required.
	Actions, NotActions []string
	// Resources are ARNs, which may have wildcards. NotResources means all but those.
	// An identity's policy needs one of the two.
	Resources, NotResources []string
	// Principals are whom the statement is about. NotPrincipals means all but those.
	// A resource's policy needs one of the two, and an identity's takes neither.
	Principals, NotPrincipals []Principal
	// Conditions must all hold for the statement to apply.
	Conditions Conditions
}

func (s PolicyStatement) clone() PolicyStatement {
	s.Actions, s.NotActions = slices.Clone(s.Actions), slices.Clone(s.NotActions)
	s.Resources, s.NotResources = slices.Clone(s.Resources), slices.Clone(s.NotResources)
	s.Principals, s.NotPrincipals = slices.Clone(s.Principals), slices.Clone(s.NotPrincipals)
	s.Conditions = s.Conditions.With(nil)
	return s
}

// flatStatement is a statement whose principals have been spelt out for one stack.
type flatStatement struct {
	sid                       string
	effect                    Effect
	actions, notActions       []string
	resources, notResources   []string
	principals, notPrincipals []PrincipalID
	conditions                Conditions
}

func (s PolicyStatement) flatten(stack *cdk.Stack) flatStatement {
	flat := flatStatement{
		sid: s.Sid, effect: cmp.Or(s.Effect, EffectAllow), conditions: s.Conditions,
		actions: distinct(s.Actions), notActions: distinct(s.NotActions),
		resources: distinct(s.Resources), notResources: distinct(s.NotResources),
	}
	ids := func(principals []Principal) (all []PrincipalID) {
		for _, p := range principals {
			if !l2.IsNil(p) {
				fragment := p.PolicyFragment(stack)
				all = append(all, fragment.IDs...)
				flat.conditions = fragment.Conditions.With(flat.conditions)
			}
		}
		return distinct(all)
	}
	flat.principals, flat.notPrincipals = ids(s.Principals), ids(s.NotPrincipals)
	return flat
}

// distinct returns a new list without repeats, in the order of first appearance.
func distinct[T comparable](items []T) []T {
	const few = 16
	result := make([]T, 0, len(items))
	if len(items) <= few {
		for _, item := range items {
			if !slices.Contains(result, item) {
				result = append(result, item)
			}
		}
		return result
	}
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		if !seen[item] {
			seen[item], result = true, append(result, item)
		}
	}
	return result
}
