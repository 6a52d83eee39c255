package secretsmanager

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
)

// SecretStringGenerator says how Secrets Manager makes a random value.
type SecretStringGenerator struct {
	// PasswordLength is at most 4,096. If 0, it is 32.
	PasswordLength int
	// ExcludeCharacters are not used.
	ExcludeCharacters string
	// These leave out a class of characters. If nil, it is used.
	ExcludeLowercase, ExcludeUppercase, ExcludeNumbers, ExcludePunctuation *bool
	// IncludeSpace allows spaces. If nil, there are none.
	IncludeSpace *bool
	// RequireEachIncludedType asks for a character of each class. If nil, it is true.
	RequireEachIncludedType *bool
	// SecretStringTemplate is a JSON object, to which the random value is added under
	// GenerateStringKey. Set both or neither.
	SecretStringTemplate, GenerateStringKey string
}

func (g SecretStringGenerator) render(scope cdk.Scope) *cfnsecretsmanager.Secret_GenerateSecretString {
	if (g.SecretStringTemplate == "") != (g.GenerateStringKey == "") {
		l2.Fail(scope, "only one of SecretStringTemplate and GenerateStringKey is set", "Set both or neither.")
	}
	l2.Between(scope, "PasswordLength", g.PasswordLength, 0, 4096)
	return &cfnsecretsmanager.Secret_GenerateSecretString{
		PasswordLength:          l2.Optional(g.PasswordLength),
		ExcludeCharacters:       g.ExcludeCharacters,
		ExcludeLowercase:        l2.Copy(g.ExcludeLowercase),
		ExcludeUppercase:        l2.Copy(g.ExcludeUppercase),
		ExcludeNumbers:          l2.Copy(g.ExcludeNumbers),
		ExcludePunctuation:      l2.Copy(g.ExcludePunctuation),
		IncludeSpace:            l2.Copy(g.IncludeSpace),
		RequireEachIncludedType: l2.Copy(g.RequireEachIncludedType),
		SecretStringTemplate:    g.SecretStringTemplate,
		GenerateStringKey:       g.GenerateStringKey,
	}
}
