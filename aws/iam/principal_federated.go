package iam

import "github.com/cairn-cdk/cairn/cdk"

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

// WebIdentityPrincipal is the users of a web identity provider, such as Cognito.
type WebIdentityPrincipal struct {
	// IdentityProvider is the provider's ARN or name.
	IdentityProvider string
	// Conditions say which of its users are meant. With none, all are.
	Conditions Conditions
}

// GrantPrincipal returns p.
func (p WebIdentityPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the provider.
func (p WebIdentityPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	return FederatedPrincipal{p.IdentityProvider, p.Conditions, "sts:AssumeRoleWithWebIdentity"}.PolicyFragment(stack)
}

// OpenIDConnectPrincipal is the users of an OpenID Connect provider.
type OpenIDConnectPrincipal struct {
	Provider *OpenIDConnectProvider
	// Conditions say which of its users are meant. With none, all are.
	Conditions Conditions
}

// GrantPrincipal returns p.
func (p OpenIDConnectPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the provider.
func (p OpenIDConnectPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	if p.Provider == nil {
		return noProvider()
	}
	return WebIdentityPrincipal{p.Provider.arn, p.Conditions}.PolicyFragment(stack)
}

func noProvider() PolicyFragment {
	return PolicyFragment{fault: faultOf("a principal's Provider is nil", "Set it.")}
}

// SAMLPrincipal is the users of a SAML provider.
type SAMLPrincipal struct {
	Provider *SAMLProvider
	// Conditions say which of its users are meant. With none, all are.
	Conditions Conditions
}

// GrantPrincipal returns p.
func (p SAMLPrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the provider.
func (p SAMLPrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	if p.Provider == nil {
		return noProvider()
	}
	return FederatedPrincipal{p.Provider.arn, p.Conditions, "sts:AssumeRoleWithSAML"}.PolicyFragment(stack)
}

// SAMLConsolePrincipal is the users of a SAML provider, when they sign in to the console.
type SAMLConsolePrincipal struct {
	Provider *SAMLProvider
	// Conditions say which of its users are meant. Those under StringEquals hold too,
	// where aws-cdk-lib drops them.
	Conditions Conditions
}

// GrantPrincipal returns p.
func (p SAMLConsolePrincipal) GrantPrincipal() Principal { return p }

// PolicyFragment names the provider, on the condition that the console is the audience.
func (p SAMLConsolePrincipal) PolicyFragment(stack *cdk.Stack) PolicyFragment {
	host := "aws.amazon.com"
	switch stack.Partition() {
	case "aws-cn":
		host = "amazonaws.cn"
	case "aws-us-gov":
		host = "amazonaws-us-gov.com"
	case "aws-iso":
		host = "c2shome.ic.gov"
	case "aws-iso-b":
		host = "sc2shome.sgov.gov"
	}
	audience := Conditions{"StringEquals": {"SAML:aud": "https://signin." + host + "/saml"}}
	return SAMLPrincipal{p.Provider, p.Conditions.With(audience)}.PolicyFragment(stack)
}
