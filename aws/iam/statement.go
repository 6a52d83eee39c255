package iam

import (
	"maps"
	"slices"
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
