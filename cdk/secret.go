package cdk

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// DynamicReferenceService is where a dynamic reference is looked up.
type DynamicReferenceService string

// The services of dynamic references.
const (
	DynamicReferenceSSM            DynamicReferenceService = "ssm"
	DynamicReferenceSSMSecure      DynamicReferenceService = "ssm-secure"
	DynamicReferenceSecretsManager DynamicReferenceService = "secretsmanager"
)

// DynamicReference returns a token for {{resolve:service:key}}, which
// CloudFormation looks up when it creates or updates the resource that uses it.
// For a secret, prefer [SecretFromSecretsManager] or [SecretFromSSM].
func DynamicReference(service DynamicReferenceService, key string) string {
	return carry(token.Value, "{{resolve:"+string(service)+":"+key+"}}")
}

// SecretValue is a secret that is looked up at deployment. Props that are safe for
// secrets take one. Anywhere else, as in a function's environment, anyone who may
// read the resource could read the secret, so using it there fails synthesis
// unless it is unwrapped on purpose.
//
// The zero value is no secret.
type SecretValue struct {
	// A pointer, so that printing a struct that holds the secret shows no text.
	text *string
	// plain is set if the text is the secret itself.
	plain bool
}

// SecretsManagerOptions picks a part of a secret.
type SecretsManagerOptions struct {
	// JSONField is a key of the secret's JSON. If empty, the whole secret is used.
	JSONField string
	// VersionStage is a staging label. If it and VersionID are empty, it is AWSCURRENT.
	VersionStage string
	// VersionID names one version, in place of VersionStage.
	VersionID string
}

// SecretFromSecretsManager refers to a secret by its name or ARN.
func SecretFromSecretsManager(secretID string, options SecretsManagerOptions) SecretValue {
	switch {
	case secretID == "":
		return SecretValue{text: new(mistake("the secret's ID is empty", "Give its name or ARN."))}
	case !IsUnresolved(secretID) && !strings.HasPrefix(secretID, "arn:") && strings.Contains(secretID, ":"):
		return SecretValue{text: new(mistake(fmt.Sprintf("the secret name %q has a colon", secretID), "Give a name or an ARN, and put the JSON field in the options."))}
	case options.VersionStage != "" && options.VersionID != "":
		return SecretValue{text: new(mistake("a secret has both VersionStage and VersionID", "Set only one."))}
	}
	key := strings.Join([]string{secretID, "SecretString", options.JSONField, options.VersionStage, options.VersionID}, ":")
	return SecretValue{text: new(DynamicReference(DynamicReferenceSecretsManager, key))}
}

// SecretFromSSM refers to a SecureString parameter. An empty version is the latest.
// CloudFormation accepts one in only a few properties.
func SecretFromSSM(parameterName, version string) SecretValue {
	if version != "" {
		parameterName += ":" + version
	}
	return SecretValue{text: new(DynamicReference(DynamicReferenceSSMSecure, parameterName))}
}

// SecretFromParameter refers to a template parameter, which must have NoEcho.
func SecretFromParameter(parameter *Parameter) SecretValue {
	if !parameter.Props.NoEcho {
		parameter.node.fail(ExposedSecret, "the parameter is used as a secret, but anyone who can describe the stack would see it", "Set NoEcho.")
	}
	return SecretValue{text: new(parameter.ValueAsString())}
}

// SecretFromAttribute marks a token, such as a resource's attribute, as a secret.
func SecretFromAttribute(attribute string) SecretValue {
	if !IsUnresolved(attribute) {
		attribute = mistake("SecretFromAttribute was given plain text", "Give it a token, or use UnsafePlainTextSecret.")
	}
	return SecretValue{text: &attribute}
}

// UnsafePlainTextSecret makes a secret of text that will stand in the template for
// all to read. It is for tests and placeholders.
func UnsafePlainTextSecret(text string) SecretValue { return SecretValue{text: &text, plain: true} }

// IsZero reports whether s is no secret.
func (s SecretValue) IsZero() bool { return s.text == nil }

// UnsafeUnwrap returns a string that may be used in any property. Call it only for
// one that does not show its value to those who can read the resource.
func (s SecretValue) UnsafeUnwrap() string {
	if s.IsZero() {
		return ""
	}
	return *s.text
}

// String returns a token that fails synthesis where it is used. It never holds the secret.
func (s SecretValue) String() string {
	if s.plain {
		return token.Make(token.Secret, "")
	}
	return token.Make(token.Secret, token.Escape(s.UnsafeUnwrap()))
}

// MarshalText returns the token of [SecretValue.String].
func (s SecretValue) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Resolve fails synthesis, since the secret was not unwrapped.
func (s SecretValue) Resolve(ctx *ResolveContext) any {
	if s.IsZero() {
		return nil
	}
	if !ctx.resolver.node.enabled(flagCheckSecretUsage) {
		return s.UnsafeUnwrap()
	}
	return s.String()
}

func (r *resolver) resolveSecret(text string) any {
	if text != "" && !r.node.enabled(flagCheckSecretUsage) {
		return r.resolveString(text)
	}
	r.failAt(ExposedSecret, "holds a secret, which anyone who can read the resource or its template might see",
		"Pass the secret's name or ARN, and read it at run time. If the property is safe for secrets, call UnsafeUnwrap.")
	return invalid
}
