package secretsmanager

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// GrantRead lets g read the secret's value: that of the given stages, such as
// "AWSCURRENT", or with none that of any version.
func (s *Secret) GrantRead(g iam.Grantee, versionStages ...string) *iam.Grant {
	options := iam.GrantOptions{Grantee: g, Actions: []string{"secretsmanager:GetSecretValue", "secretsmanager:DescribeSecret"}}
	if len(versionStages) > 0 {
		options.Conditions = iam.Conditions{"ForAnyValue:StringEquals": {"secretsmanager:VersionStage": slices.Clone(versionStages)}}
	}
	return s.grant(options, (*kms.Key).GrantDecrypt)
}

// GrantWrite lets g change the secret and its value.
func (s *Secret) GrantWrite(g iam.Grantee) *iam.Grant {
	actions := []string{"secretsmanager:PutSecretValue", "secretsmanager:UpdateSecret", "secretsmanager:UpdateSecretVersionStage"}
	return s.grant(iam.GrantOptions{Grantee: g, Actions: actions}, (*kms.Key).GrantEncrypt)
}

func (s *Secret) grant(options iam.GrantOptions, onKey func(*kms.Key, iam.Grantee) *iam.Grant) *iam.Grant {
	if !l2.Required(s, "the grantee", options.Grantee) {
		return iam.NewGrant()
	}
	options.ResourceARNs = []string{s.policyARN}
	grant, principal := iam.GrantOnPrincipalOrResource(s, options), options.Grantee.GrantPrincipal()
	if s.key != nil {
		onKey(s.key, s.viaService(principal))
	} else if account := principal.PolicyFragment(cdk.StackOf(s)).Account; s.l1 != nil && account != "" && l2.Differ(account, s.env.Account) {
		l2.Fail(s, "the account "+account+" is granted the secret, but cannot use the key that AWS manages for it", "Set EncryptionKey.")
	}
	return grant
}

func (s *Secret) viaService(p iam.Principal) kms.ViaServicePrincipal {
	return kms.ViaServicePrincipal{ServiceName: "secretsmanager." + cdk.StackOf(s).Region() + ".amazonaws.com", BasePrincipal: p}
}

// AddToResourcePolicy adds a statement to the secret's policy, unless the secret is imported.
func (s *Secret) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	switch {
	case s.policyHolder != nil:
		return s.policyHolder.AddToResourcePolicy(statement)
	case s.l1 == nil && s.attachment == nil:
		return iam.AddResult{}
	case s.policy == nil:
		s.policy = NewResourcePolicy(s, "Policy", ResourcePolicyProps{Secret: s})
	}
	s.policy.document.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: s.policy}
}

// DenyAccountRootDelete keeps everybody in the account from deleting the secret.
func (s *Secret) DenyAccountRootDelete() {
	s.AddToResourcePolicy(iam.PolicyStatement{
		Effect:     iam.EffectDeny,
		Actions:    []string{"secretsmanager:DeleteSecret"},
		Resources:  []string{"*"},
		Principals: []iam.Principal{iam.AccountRootPrincipal{}},
	})
}
