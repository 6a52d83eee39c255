package kms

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	flagAliasGrants = "@aws-cdk/aws-kms:applyImportedAliasPermissionsToPrincipal"
	flagReduceScope = "@aws-cdk/aws-kms:reduceCrossAccountRegionPolicyScope"
)

// Grant lets g do those actions with the key. A grantee in another account or region
// is allowed them on every key, since it cannot know this one's ARN, and the key's
// policy names it.
func (k *Key) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	switch {
	case !l2.Required(k, "the grantee", g):
		return iam.NewGrant()
	case k.AliasTargetKey() != nil:
		return k.alias.target.Grant(g, actions...)
	case k.alias != nil:
		return k.grantByAliasName(g, actions)
	}
	options := iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{k.arn}, ResourceSelfARNs: []string{"*"}}
	home := iam.HomeStack(g.GrantPrincipal())
	foreign := home != nil && k.isForeignTo(home)
	if !foreign && !k.distrustsAccount {
		return iam.GrantOnPrincipalOrResource(k, options)
	}
	if foreign {
		options.ResourceARNs = options.ResourceSelfARNs
	}
	// KMS refuses a policy that names a principal which does not exist yet.
	if home != nil && home.DependsOn(cdk.StackOf(k)) {
		options.ResourcePolicyPrincipal = iam.NewAccountPrincipal(home.Account())
	}
	return iam.GrantOnPrincipalAndResource(k, options)
}

func (k *Key) isForeignTo(other *cdk.Stack) bool {
	stack, byKey := cdk.StackOf(k), cdk.FeatureEnabled(k, flagReduceScope)
	return stack.Account() != other.Account() && (!byKey || k.env.Account != other.Account()) ||
		stack.Region() != other.Region() && (!byKey || k.env.Region != other.Region())
}

func (k *Key) grantByAliasName(g iam.Grantee, actions []string) *iam.Grant {
	if !cdk.FeatureEnabled(k, flagAliasGrants) {
		return iam.NewGrant()
	}
	return iam.GrantOnPrincipal(k, iam.GrantOptions{
		Grantee:      g,
		Actions:      actions,
		ResourceARNs: []string{cdk.StackOf(k).FormatARN(cdk.ARN{Service: "kms", Resource: "key", ResourceName: "*"})},
		Conditions:   iam.Conditions{"ForAnyValue:StringEquals": {"kms:ResourceAliases": k.id}},
	})
}

// GrantAdmin lets g manage the key, but not use it.
func (k *Key) GrantAdmin(g iam.Grantee) *iam.Grant {
	return k.Grant(g, "kms:Create*", "kms:Describe*", "kms:Enable*", "kms:List*", "kms:Put*", "kms:Update*", "kms:Revoke*", "kms:Disable*",
		"kms:Get*", "kms:Delete*", "kms:TagResource", "kms:UntagResource", "kms:ScheduleKeyDeletion", "kms:CancelKeyDeletion")
}

// GrantDecrypt lets g decrypt.
func (k *Key) GrantDecrypt(g iam.Grantee) *iam.Grant { return k.Grant(g, "kms:Decrypt") }

// GrantEncrypt lets g encrypt, re-encrypt and make data keys.
func (k *Key) GrantEncrypt(g iam.Grantee) *iam.Grant {
	return k.Grant(g, "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*")
}

// GrantEncryptDecrypt is [Key.GrantDecrypt] and [Key.GrantEncrypt] in one statement.
func (k *Key) GrantEncryptDecrypt(g iam.Grantee) *iam.Grant {
	return k.Grant(g, "kms:Decrypt", "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*")
}

// GrantSign lets g sign.
func (k *Key) GrantSign(g iam.Grantee) *iam.Grant { return k.Grant(g, "kms:Sign") }

// GrantVerify lets g verify signatures.
func (k *Key) GrantVerify(g iam.Grantee) *iam.Grant { return k.Grant(g, "kms:Verify") }

// GrantSignVerify lets g sign and verify signatures.
func (k *Key) GrantSignVerify(g iam.Grantee) *iam.Grant { return k.Grant(g, "kms:Sign", "kms:Verify") }

// GrantGenerateMAC lets g make message authentication codes.
func (k *Key) GrantGenerateMAC(g iam.Grantee) *iam.Grant { return k.Grant(g, "kms:GenerateMac") }

// GrantVerifyMAC lets g verify message authentication codes.
func (k *Key) GrantVerifyMAC(g iam.Grantee) *iam.Grant { return k.Grant(g, "kms:VerifyMac") }
