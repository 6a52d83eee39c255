package service

import (
	"cmp"
	"maps"
	"slices"
)

func cognitoRules() map[string]rules {
	return map[string]rules{
		"AWS::Cognito::UserPool": {
			ranges:    map[string]span{"Policies/PasswordPolicy/MinimumLength": {6, 99}},
			check:     checkUserPool,
			update:    func(old, next values) error { return cmp.Or(updateSignIn(old, next), updateUserAttributes(old, next)) },
			protected: func(v values) bool { return v.text("DeletionProtection") == "ACTIVE" },
		},
		"AWS::Cognito::UserPoolClient": {filed: filedByID},
		"AWS::Cognito::UserPoolDomain": {claims: poolDomainClaims, check: checkPoolDomain},
	}
}

func checkUserPool(_ Host, r *Resource) error {
	if v := r.values(); v.text("UsernameAttributes") != "" && v.text("AliasAttributes") != "" {
		return rejected("Only one of AliasAttributes and UsernameAttributes can be set in a user pool")
	}
	return nil
}

func updateSignIn(old, next values) error {
	for _, path := range []string{"AliasAttributes", "UsernameAttributes"} {
		if setChanged(old, next, path) {
			return notAllowed("Updates are not allowed for property - %s.", path)
		}
	}
	const path = "UsernameConfiguration/CaseSensitive"
	if differ(old.textOr(path, "true"), next.textOr(path, "true")) {
		return notAllowed("Updates are not allowed for property - UsernameConfiguration.")
	}
	return nil
}

func updateUserAttributes(old, next values) error {
	if !old.seen("Schema") || !next.seen("Schema") {
		return nil
	}
	before, after := old.by("Schema", "Name"), next.by("Schema", "Name")
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if after[name] == nil || userAttributeChanged(before[name], after[name]) {
			return notAllowed("Existing schema attributes cannot be modified or deleted: %s", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if before[name] == nil && after[name].on("Required") {
			return notAllowed("A required attribute cannot be added to an existing user pool: %s", name)
		}
	}
	return nil
}

func userAttributeChanged(old, next values) bool {
	return fixed(map[string]string{
		"Required": "false", "DeveloperOnlyAttribute": "false", "Mutable": "", "AttributeDataType": "",
		"StringAttributeConstraints/MinLength": "", "StringAttributeConstraints/MaxLength": "",
		"NumberAttributeConstraints/MinValue": "", "NumberAttributeConstraints/MaxValue": "",
	})(old, next) != nil
}

func poolDomainClaims(r *Resource) []Claim {
	kind := "prefix"
	if r.values().has("CustomDomainConfig") {
		kind = "custom"
	}
	return claim(r.key("user pool domain", r.values().text("UserPoolId"), kind), "The user pool already has a %s domain", kind)
}

func checkPoolDomain(_ Host, r *Resource) error {
	return certificatesIn(edgeRegion, r.values(), "CustomDomainConfig/CertificateArn")
}
