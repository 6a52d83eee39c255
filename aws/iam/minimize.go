package iam

import (
	"reflect"
	"slices"
)

// minimize merges statements until no two can be merged.
func minimize(statements []flatStatement) []flatStatement {
	for merged := true; merged; {
		merged = false
		for i := 0; i < len(statements); i++ {
			for j := i + 1; j < len(statements); {
				if statements[i].absorb(statements[j]) {
					statements, merged = slices.Delete(statements, j, j+1), true
				} else {
					j++
				}
			}
		}
	}
	return statements
}

// absorb takes other into s if they differ in at most one of actions, resources and
// principals. With two differences, the union would allow more than either did.
func (s *flatStatement) absorb(other flatStatement) bool {
	if s.effect != other.effect || s.sid != "" || other.sid != "" {
		return false
	}
	differences := 0
	for _, same := range [...]bool{sameSet(s.actions, other.actions), sameSet(s.resources, other.resources), sameSet(s.principals, other.principals)} {
		if !same {
			differences++
		}
	}
	if differences > 1 || !sameSet(s.notActions, other.notActions) || !sameSet(s.notResources, other.notResources) ||
		!sameSet(s.notPrincipals, other.notPrincipals) || !reflect.DeepEqual(s.conditions, other.conditions) {
		return false
	}
	s.actions, s.resources = distinct(append(s.actions, other.actions...)), distinct(append(s.resources, other.resources...))
	s.principals = distinct(append(s.principals, other.principals...))
	return true
}

// sameSet compares two lists that have no repeats.
func sameSet[T comparable](a, b []T) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(item T) bool { return !slices.Contains(b, item) })
}
