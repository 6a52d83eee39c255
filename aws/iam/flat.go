package iam

import (
	"cmp"
	"reflect"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// flatStatement is a statement whose principals have been spelt out for one stack.
type flatStatement struct {
	sid                       string
	effect                    Effect
	actions, notActions       valueSet[string]
	resources, notResources   valueSet[string]
	principals, notPrincipals valueSet[flatPrincipal]
	conditions                Conditions
	// size and waiters are set only while a role's policy is being divided.
	size    int
	waiters []*cdk.DependencyGroup
}

type flatPrincipal struct {
	PrincipalID
	instance any
}

// flatten reports on scope the principals that a statement cannot name.
func (s PolicyStatement) flatten(scope cdk.Scope, stack *cdk.Stack) *flatStatement {
	flat := &flatStatement{
		sid: s.Sid, effect: cmp.Or(s.Effect, EffectAllow), conditions: s.Conditions,
		actions: setOf(s.Actions), notActions: setOf(s.NotActions),
		resources: setOf(s.Resources), notResources: setOf(s.NotResources),
	}
	principals, into := s.Principals, &flat.principals
	if len(principals) == 0 {
		principals, into = s.NotPrincipals, &flat.notPrincipals
	}
	var conditions Conditions
	for i, p := range principals {
		fragment := fragmentFor(p, stack)
		if i == 0 {
			conditions = fragment.Conditions
		} else if !sameConditions(conditions, fragment.Conditions) {
			l2.Fail(scope, "the principals of a statement have different conditions", "Give each a statement of its own.")
		}
		fragment.fault.report(scope)
		for _, id := range fragment.IDs {
			into.add(flatPrincipal{id, fragment.instance})
		}
	}
	for _, p := range into.items {
		if p.isStar() != into.items[0].isStar() {
			l2.Fail(scope, "a statement names StarPrincipal beside another principal", "Give it a statement of its own.")
			break
		}
	}
	if flat.conditions = nil; len(conditions)+len(s.Conditions) > 0 {
		flat.conditions = conditions.With(s.Conditions)
	}
	return flat
}

func (p flatPrincipal) isStar() bool { return p.Kind == PrincipalKindStar }

func (s *flatStatement) namesStar() bool {
	return len(s.principals.items) > 0 && s.principals.items[0].isStar()
}

func sameConditions(a, b Conditions) bool {
	return len(a) == len(b) && (len(a) == 0 || reflect.DeepEqual(a, b))
}

// identityStatement is the inverse of flatten for a statement without principals.
func (s *flatStatement) identityStatement() PolicyStatement {
	return PolicyStatement{
		Sid: s.sid, Effect: s.effect, Conditions: s.conditions,
		Actions: s.actions.items, NotActions: s.notActions.items, Resources: s.resources.items, NotResources: s.notResources.items,
	}
}
