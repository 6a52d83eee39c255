package l2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/cdk"
)

// Env returns the account and region of a construct's stack, as tokens where they are not known.
func Env(scope cdk.Scope) cdk.Environment {
	stack := cdk.StackOf(scope)
	return cdk.Environment{Account: stack.Account(), Region: stack.Region()}
}

// EnvOfARN returns the account and region that an ARN names, or else those of the stack.
func EnvOfARN(scope cdk.Scope, arn cdk.ARN) cdk.Environment {
	named := func(part string) string {
		if part == cdk.Empty {
			return ""
		}
		return part
	}
	env := Env(scope)
	return cdk.Environment{Account: cmp.Or(named(arn.Account), env.Account), Region: cmp.Or(named(arn.Region), env.Region)}
}

// Same reports whether two accounts or regions are taken to be one: they are equal,
// or neither is known until deployment.
func Same(a, b string) bool { return a == b || cdk.IsUnresolved(a) && cdk.IsUnresolved(b) }

// Differ reports whether two accounts or regions are both known, and differ.
func Differ(a, b string) bool { return a != b && !cdk.IsUnresolved(a) && !cdk.IsUnresolved(b) }

// Owned reports whether a construct has an L1. If it is imported and has none, calling
// the method, which would change the resource, is a mistake.
func Owned[R any](scope cdk.Scope, l1 *R, method string) bool {
	if l1 == nil {
		Fail(scope, method+" cannot change an imported resource", "Make the change where the resource is defined.")
	}
	return l1 != nil
}

// ApplyRemovalPolicy is the body of every L2's method of that name.
func ApplyRemovalPolicy[R any, P interface {
	*R
	ApplyRemovalPolicy(cdk.RemovalPolicy)
}](scope cdk.Scope, l1 P, policy cdk.RemovalPolicy) {
	if Owned(scope, (*R)(l1), "ApplyRemovalPolicy") {
		l1.ApplyRemovalPolicy(policy)
	}
}
