package kms

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ViaServicePrincipal is a principal, when a service uses the key on its behalf.
// Grants to it go into the key's policy.
type ViaServicePrincipal struct {
	// ServiceName includes the region, as in "secretsmanager.eu-west-1.amazonaws.com".
	ServiceName string
	// BasePrincipal is everybody if nil.
	BasePrincipal iam.Principal
}

// GrantPrincipal returns p.
func (p ViaServicePrincipal) GrantPrincipal() iam.Principal { return p }

// PolicyFragment names the base principal, on the condition kms:ViaService.
func (p ViaServicePrincipal) PolicyFragment(stack *cdk.Stack) iam.PolicyFragment {
	if l2.IsNil(p.BasePrincipal) {
		p.BasePrincipal = iam.AnyPrincipal{}
	}
	fragment := p.BasePrincipal.PolicyFragment(stack)
	fragment.Conditions = fragment.Conditions.With(iam.Conditions{"StringEquals": {"kms:ViaService": p.ServiceName}})
	fragment.Account, fragment.AssumeRoleActions = "", nil
	if iam.HomeStack(p.BasePrincipal) != nil {
		return fragment.Distinct() // aws-cdk-lib keeps each such grant's actions apart
	}
	return fragment
}
