package iam

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Grantee is anything that can be given permissions: a principal, or a construct
// that acts as one, such as a function.
type Grantee interface {
	GrantPrincipal() Principal
}

// Principal is somebody that a policy can name. One that has a policy of its own is
// also an [Identity].
type Principal interface {
	Grantee
	// PolicyFragment says how a policy in that stack names the principal.
	PolicyFragment(stack *cdk.Stack) PolicyFragment
}

// Identity is a principal with a policy of its own: a role, a user or a group.
type Identity interface {
	Principal
	// AddToPrincipalPolicy adds a statement to that policy, if it can be changed.
	AddToPrincipalPolicy(statement PolicyStatement) AddResult
}

// PrincipalKind is a key of a statement's Principal.
type PrincipalKind string

// The kinds of principal.
const (
	PrincipalKindAWS           PrincipalKind = "AWS"
	PrincipalKindService       PrincipalKind = "Service"
	PrincipalKindFederated     PrincipalKind = "Federated"
	PrincipalKindCanonicalUser PrincipalKind = "CanonicalUser"
	// PrincipalKindStar is the bare "*", which has no key.
	PrincipalKindStar PrincipalKind = "*"
)

// PrincipalID is one entry of a statement's Principal.
type PrincipalID struct {
	Kind  PrincipalKind
	Value string
}

// PolicyFragment is what a principal adds to a statement.
type PolicyFragment struct {
	IDs        []PrincipalID
	Conditions Conditions
	// AssumeRoleActions let the principal assume a role. If empty, it is sts:AssumeRole.
	AssumeRoleActions []string
	// Account is the principal's account, or "" if it has none or it is not known.
	Account string

	// instance keeps apart, when statements are merged, principals that have the same IDs.
	instance any
	// fault is why no policy can name the principal.
	fault *fault
}

// Distinct returns a fragment that merging takes for a principal unlike any other.
func (f PolicyFragment) Distinct() PolicyFragment {
	f.instance = new(byte)
	return f
}

// fragmentFor is [Principal.PolicyFragment] for a principal that may be nil.
func fragmentFor(p Principal, stack *cdk.Stack) PolicyFragment {
	if l2.IsNil(p) {
		return PolicyFragment{fault: faultOf("a principal is nil", "Set it, or leave it out.")}
	}
	return p.PolicyFragment(stack)
}

func fragmentOf(kind PrincipalKind, value string) PolicyFragment {
	fragment := PolicyFragment{IDs: []PrincipalID{{kind, value}}}
	if value == "" {
		fragment.fault = faultOf("a principal of the kind "+string(kind)+" is empty", "Give its name, ID or ARN.")
	}
	return fragment
}

// UnknownPrincipal stands for the role of an imported resource that was not told its
// role. A grant to it changes nothing, and warns that it must be made elsewhere.
type UnknownPrincipal struct {
	// Resource gets the warnings.
	Resource cdk.Scope
}

// GrantPrincipal returns p.
func (p UnknownPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names nobody, so using it in a policy is a mistake.
func (UnknownPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return PolicyFragment{fault: faultOf("a policy must name the role of an imported resource, which is not known", "Give the role when you import the resource.")}
}

// AddToPrincipalPolicy warns, and reports the statement as added.
func (p UnknownPrincipal) AddToPrincipalPolicy(statement PolicyStatement) AddResult {
	if l2.IsNil(p.Resource) {
		return AddResult{}
	}
	cdk.AnnotationsOf(p.Resource).AddWarning("@aws-cdk/aws-iam:unknownPrincipalAddStatementToRole",
		"the resource's role is not known, so allow it "+strings.Join(statement.Actions, ", ")+" where it is defined")
	return AddResult{Added: true}
}
