// Package l2 holds what all L2 constructs share: checking props, converting them
// to what L1s take, and the behaviour of imported resources.
//
// A check reports on the construct, returns whether the value passed, and lets
// tokens pass. The constructor goes on either way.
package l2

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"sync"

	"github.com/cairn-cdk/cairn/cdk"
)

// Fail reports a mistake in the call that the user is making, with the way out.
func Fail(scope cdk.Scope, message, fix string) { cdk.AnnotationsOf(scope).AddError(message, fix) }

// IsNil reports whether a value is nil, or an interface that holds a nil pointer.
func IsNil(value any) bool {
	v := reflect.ValueOf(value)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}

// Required checks that a prop or argument is not zero, nil or an empty list.
func Required(scope cdk.Scope, prop string, value any) bool {
	if v := reflect.ValueOf(value); IsNil(value) || v.IsZero() && v.Kind() != reflect.Struct || v.Kind() == reflect.Slice && v.Len() == 0 {
		Fail(scope, prop+" is required", "Set it.")
		return false
	}
	return true
}

// Between checks that a number is within bounds, both included.
func Between[N int | float64](scope cdk.Scope, prop string, value, least, most N) bool {
	if least <= value && value <= most || cdk.IsUnresolved(value) {
		return true
	}
	Fail(scope, fmt.Sprintf("%s is %v", prop, value), fmt.Sprintf("Give a number from %v to %v.", least, most))
	return false
}

// OneOf checks an enum, and returns it as an L1 takes it. Empty passes.
func OneOf[E ~string](scope cdk.Scope, prop string, value E, choices ...E) string {
	if value != "" && !slices.Contains(choices, value) && !cdk.IsUnresolved(string(value)) {
		Fail(scope, fmt.Sprintf("%s is %q", prop, value), fmt.Sprintf("Use one of %q.", choices))
	}
	return string(value)
}

// Matches checks text against a pattern, which rule puts into words. Empty passes.
// The pattern is compiled only for text that needs it, which keeps start-up short.
func Matches(scope cdk.Scope, prop, value, pattern, rule string) bool {
	if value == "" || cdk.IsUnresolved(value) || compiled(pattern).MatchString(value) {
		return true
	}
	Fail(scope, fmt.Sprintf("%s is %q", prop, value), "Use "+rule+".")
	return false
}

var patterns sync.Map

func compiled(pattern string) *regexp.Regexp {
	re, ok := patterns.Load(pattern)
	if !ok {
		re, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	return re.(*regexp.Regexp)
}

// NotBoth checks that at most one of two props is set.
func NotBoth(scope cdk.Scope, first string, hasFirst bool, second string, hasSecond bool) bool {
	if hasFirst && hasSecond {
		Fail(scope, "both "+first+" and "+second+" are set", "Keep one of them.")
	}
	return !hasFirst || !hasSecond
}
