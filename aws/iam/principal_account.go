package iam

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
)

// ARNPrincipal is the role, user or account with that ARN.
type ARNPrincipal string

// GrantPrincipal returns p.
func (p ARNPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the ARN.
func (p ARNPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindAWS, string(p))
}

// InOrganization is p, as long as it belongs to the organization with that ID.
func (p ARNPrincipal) InOrganization(id string) Principal {
	return PrincipalWithConditions{p, Conditions{"StringEquals": {"aws:PrincipalOrgID": id}}}
}

// AccountPrincipal is the account with that ID, which passes access on through its own policies.
// Statements that name the same ID may be merged; [NewAccountPrincipal] keeps them apart.
type AccountPrincipal string

// GrantPrincipal returns p.
func (p AccountPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the account's root.
func (p AccountPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	fragment := fragmentOf(PrincipalKindAWS, "arn:"+stack.Partition()+":iam::"+string(p)+":root")
	if fragment.Account = string(p); p == "" {
		fragment.fault = faultOf("an AccountPrincipal is empty", "Give the account's ID.")
	}
	return fragment
}

// AccountRootPrincipal is the account of the stack that holds the policy.
// Each use counts as another principal when statements are merged;
// [NewAccountRootPrincipal] gives one to share.
type AccountRootPrincipal struct{}

// GrantPrincipal returns p.
func (p AccountRootPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the root of the stack's account.
func (AccountRootPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	return NewAccountPrincipal(stack.Account()).PolicyFragment(stack)
}

// NewAccountPrincipal returns an [AccountPrincipal] that merging takes to be equal only
// to itself, like each AccountPrincipal object of aws-cdk-lib. What is allowed is the
// same either way; use it where a ported app must keep its statements as they were.
func NewAccountPrincipal(id string) Principal { return &singularPrincipal{AccountPrincipal(id)} }

// NewAccountRootPrincipal is [NewAccountPrincipal] for an [AccountRootPrincipal].
func NewAccountRootPrincipal() Principal { return &singularPrincipal{AccountRootPrincipal{}} }

type singularPrincipal struct{ account Principal }

func (p *singularPrincipal) GrantPrincipal() Principal { return p }

func (p *singularPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	fragment := p.account.PolicyFragment(stack)
	fragment.instance = p
	return fragment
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
	id, ok := strings.CutPrefix(string(p), "o-")
	if (!ok || len(id) < 10 || len(id) > 32 || !isMadeOf(id, "") || strings.ToLower(id) != id) && !cdk.IsUnresolved(string(p)) {
		fragment.fault = faultOf(fmt.Sprintf("%q is no organization's ID", p), `Write "o-" and 10 to 32 lower-case letters and digits.`)
	}
	return fragment
}

// CanonicalUserPrincipal is the S3 user with that canonical ID, such as a CloudFront
// origin access identity.
type CanonicalUserPrincipal string

// GrantPrincipal returns p.
func (p CanonicalUserPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the user.
func (p CanonicalUserPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return fragmentOf(PrincipalKindCanonicalUser, string(p))
}
