package iam

import (
	"slices"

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
}

func fragmentOf(kind PrincipalKind, value string) PolicyFragment {
	return PolicyFragment{IDs: []PrincipalID{{kind, value}}}
}

// ServicePrincipal is an AWS service, such as "lambda.amazonaws.com".
type ServicePrincipal string

// GrantPrincipal returns p.
func (p ServicePrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the service.
func (p ServicePrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindService, string(p))
}

// ARNPrincipal is the role, user or account with that ARN.
type ARNPrincipal string

// GrantPrincipal returns p.
func (p ARNPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the ARN.
func (p ARNPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindAWS, string(p))
}

// AccountPrincipal is the account with that ID, which passes access on through its own policies.
type AccountPrincipal string

// GrantPrincipal returns p.
func (p AccountPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the account's root.
func (p AccountPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	fragment := fragmentOf(PrincipalKindAWS, "arn:"+stack.Partition()+":iam::"+string(p)+":root")
	fragment.Account = string(p)
	return fragment
}

// AccountRootPrincipal is the account of the stack that holds the policy.
type AccountRootPrincipal struct{}

// GrantPrincipal returns p.
func (p AccountRootPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the root of the stack's account.
func (AccountRootPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	return AccountPrincipal(stack.Account()).PolicyFragment(stack)
}

// AnyPrincipal is everybody, written {"AWS": "*"}.
type AnyPrincipal struct{}

// GrantPrincipal returns p.
func (p AnyPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names everybody.
func (AnyPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindAWS, "*")
}

// StarPrincipal is everybody, written "*", which some services tell apart from [AnyPrincipal].
type StarPrincipal struct{}

// GrantPrincipal returns p.
func (p StarPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names everybody.
func (StarPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindStar, "*")
}

// OrganizationPrincipal is everybody in the organization with that ID.
type OrganizationPrincipal string

// GrantPrincipal returns p.
func (p OrganizationPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names everybody, on the condition that they belong to the organization.
func (p OrganizationPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	fragment := fragmentOf(PrincipalKindAWS, "*")
	fragment.Conditions = Conditions{"StringEquals": {"aws:PrincipalOrgID": string(p)}}
	return fragment
}

// FederatedPrincipal is the users of an identity provider.
type FederatedPrincipal struct {
	// Federated is the provider's ARN or name, such as "cognito-identity.amazonaws.com".
	Federated string
	// Conditions say which of its users are meant. With none, all are.
	Conditions Conditions
	// AssumeRoleAction is sts:AssumeRole if empty.
	AssumeRoleAction string
}

// GrantPrincipal returns p.
func (p FederatedPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the provider.
func (p FederatedPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	fragment := fragmentOf(PrincipalKindFederated, p.Federated)
	if fragment.Conditions = p.Conditions; p.AssumeRoleAction != "" {
		fragment.AssumeRoleActions = []string{p.AssumeRoleAction}
	}
	return fragment
}

// PrincipalWithConditions is a principal, where the conditions hold.
type PrincipalWithConditions struct {
	Principal  Principal
	Conditions Conditions
}

// GrantPrincipal returns p.
func (p PrincipalWithConditions) GrantPrincipal() Principal { return p }

// PolicyFragment adds the conditions to the principal's own.
func (p PrincipalWithConditions) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	fragment := p.Principal.PolicyFragment(stack)
	fragment.Conditions = fragment.Conditions.With(p.Conditions)
	return fragment
}

// CompositePrincipal is several principals. A role that trusts it gets a statement for each.
type CompositePrincipal []Principal

// GrantPrincipal returns p.
func (p CompositePrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names them all.
func (p CompositePrincipal) PolicyFragment(stack *cdk.Stack) (all PolicyFragment) {
	for _, each := range p {
		fragment := each.PolicyFragment(stack)
		all.IDs, all.Conditions = slices.Concat(all.IDs, fragment.IDs), all.Conditions.With(fragment.Conditions)
	}
	return all
}
