package iam

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// fault is a mistake in a value that belongs to no construct. Nil is none.
type fault struct {
	message, fix string
	// position is where it was made, if that is not where it is reported.
	position cdk.Position
}

func faultOf(message, fix string) *fault { return &fault{message: message, fix: fix} }

func (f *fault) report(scope cdk.Scope) {
	switch {
	case f == nil:
	case f.position.File == "":
		l2.Fail(scope, f.message, f.fix)
	default:
		cdk.AnnotationsOf(scope).AddErrorAt(f.position, f.message, f.fix)
	}
}

// policyUse is the kind of policy that a statement is in.
type policyUse int

const (
	anyUse policyUse = iota
	identityUse
	resourceUse
	trustUse
)

// fault returns the first thing that is wrong with the statement in any policy.
func (s *PolicyStatement) fault() *fault {
	both := func(name string) *fault {
		return faultOf("a statement has both "+name+" and Not"+name, "Keep one of them.")
	}
	switch {
	case s.Effect != "" && s.Effect != EffectAllow && s.Effect != EffectDeny && !cdk.IsUnresolved(string(s.Effect)):
		return faultOf(fmt.Sprintf("a statement's Effect is %q", s.Effect), "Use EffectAllow or EffectDeny.")
	case len(s.Actions) > 0 && len(s.NotActions) > 0:
		return both("Actions")
	case len(s.Resources) > 0 && len(s.NotResources) > 0:
		return both("Resources")
	case len(s.Principals) > 0 && len(s.NotPrincipals) > 0:
		return both("Principals")
	}
	for _, actions := range [...][]string{s.Actions, s.NotActions} {
		for _, action := range actions {
			if !isAction(action) && !cdk.IsUnresolved(action) {
				return faultOf(fmt.Sprintf("%q is no action", action), `Write a service, a colon and a name that may have wildcards, as in "s3:Get*".`)
			}
		}
	}
	return nil
}

// faultIn returns the first thing that keeps the statement out of that kind of policy.
func (s *PolicyStatement) faultIn(use policyUse) *fault {
	hasPrincipal, hasResource := len(s.Principals)+len(s.NotPrincipals) > 0, len(s.Resources)+len(s.NotResources) > 0
	switch {
	case len(s.Actions)+len(s.NotActions) == 0:
		return faultOf("a statement has no action", "Set Actions or NotActions.")
	case use == identityUse && hasPrincipal:
		return faultOf("a statement in an identity's policy names a principal", "Remove it, or add the statement to the resource's policy.")
	case (use == resourceUse || use == trustUse) && !hasPrincipal:
		return faultOf("a statement in a resource's or trust policy names no principal", "Set Principals or NotPrincipals.")
	case (use == identityUse || use == resourceUse) && !hasResource:
		return faultOf("a statement names no resource", `Set Resources, to "*" if all are meant.`)
	case use == identityUse && !isMadeOf(s.Sid, "") && !cdk.IsUnresolved(s.Sid):
		return faultOf(fmt.Sprintf("a statement's Sid is %q", s.Sid), "In an identity's policy, use only letters and digits.")
	}
	return nil
}

func isAction(action string) bool {
	service, name, _ := strings.Cut(action, ":")
	return action == "*" || service != "" && name != "" && isMadeOf(service, "-") && isMadeOf(name, "*")
}

// isMadeOf reports whether text has only ASCII letters, digits and those in extra.
func isMadeOf(text, extra string) bool {
	for i := range len(text) {
		if c := text[i]; (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') && strings.IndexByte(extra, c) < 0 {
			return false
		}
	}
	return true
}

func validate(use policyUse, statements ...PolicyStatement) error {
	var errs []error
	for _, s := range statements {
		for _, f := range slices.DeleteFunc([]*fault{s.fault(), s.faultIn(use)}, func(f *fault) bool { return f == nil }) {
			errs = append(errs, errors.New(f.message+". "+f.fix))
		}
	}
	return errors.Join(errs...)
}

// ValidateForAnyPolicy says what keeps the statement out of every policy.
func (s PolicyStatement) ValidateForAnyPolicy() error { return validate(anyUse, s) }

// ValidateForIdentityPolicy says what keeps the statement out of a role's, user's or group's policy.
func (s PolicyStatement) ValidateForIdentityPolicy() error { return validate(identityUse, s) }

// ValidateForResourcePolicy says what keeps the statement out of a resource's policy.
func (s PolicyStatement) ValidateForResourcePolicy() error { return validate(resourceUse, s) }

// ValidateForTrustPolicy says what keeps the statement out of a role's trust policy.
func (s PolicyStatement) ValidateForTrustPolicy() error { return validate(trustUse, s) }

// ValidateForAnyPolicy checks each statement.
func (d *PolicyDocument) ValidateForAnyPolicy() error { return validate(anyUse, d.props.Statements...) }

// ValidateForIdentityPolicy checks each statement.
func (d *PolicyDocument) ValidateForIdentityPolicy() error {
	return validate(identityUse, d.props.Statements...)
}

// ValidateForResourcePolicy checks each statement.
func (d *PolicyDocument) ValidateForResourcePolicy() error {
	return validate(resourceUse, d.props.Statements...)
}

// ValidateForTrustPolicy checks each statement.
func (d *PolicyDocument) ValidateForTrustPolicy() error {
	return validate(trustUse, d.props.Statements...)
}
