package secretsmanager

import (
	"cmp"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// SecretAttributes describes an existing secret. One of the ARNs is required.
type SecretAttributes struct {
	// SecretCompleteARN ends in a hyphen and six random characters, and SecretPartialARN lacks them.
	SecretCompleteARN, SecretPartialARN string
	// EncryptionKey is the key that grants must cover. If nil, it is the one that AWS manages.
	EncryptionKey *kms.Key
}

// SecretFromAttributes imports a secret. Its policy cannot be changed.
func SecretFromAttributes(scope cdk.Scope, id string, attributes SecretAttributes) *Secret {
	complete, partial := attributes.SecretCompleteARN, attributes.SecretPartialARN
	s := &Secret{key: attributes.EncryptionKey, arn: cmp.Or(complete, partial), partial: complete == ""}
	cdk.Register(s, scope, id)
	if s.env, s.policyARN = l2.Env(s), cmp.Or(complete, partial+anySuffix); !l2.Required(s, "SecretCompleteARN or SecretPartialARN", s.arn) {
		return s
	}
	l2.NotBoth(s, "SecretCompleteARN", complete != "", "SecretPartialARN", partial != "")
	l2.Matches(s, "SecretCompleteARN", complete, `-[A-Za-z0-9]{6}$`, "an ARN that ends in a hyphen and six characters, or import it as a partial ARN")
	parts := cdk.StackOf(s).SplitARN(s.arn, cdk.ARNFormatColonResourceName)
	if parts.ResourceName == "" && parts.Resource != "" {
		l2.Fail(s, fmt.Sprintf("the ARN %q names no secret", s.arn), "Write it as arn:PARTITION:secretsmanager:REGION:ACCOUNT:secret:NAME.")
	}
	s.env, s.name = l2.EnvOfARN(s, parts), parts.ResourceName
	if end := len(s.name) - len(anySuffix); end > 0 && s.name[end] == '-' && !cdk.IsUnresolved(s.name) {
		s.name = s.name[:end]
	}
	return s
}

// SecretFromCompleteARN imports a secret by an ARN that has its random suffix.
func SecretFromCompleteARN(scope cdk.Scope, id, arn string) *Secret {
	return SecretFromAttributes(scope, id, SecretAttributes{SecretCompleteARN: arn})
}

// SecretFromPartialARN imports a secret by an ARN that lacks its random suffix.
func SecretFromPartialARN(scope cdk.Scope, id, arn string) *Secret {
	return SecretFromAttributes(scope, id, SecretAttributes{SecretPartialARN: arn})
}

// SecretFromName imports a secret of the stack's account and region. If the name ends
// in a hyphen and six characters, AWS takes those for the suffix; use the complete ARN then.
func SecretFromName(scope cdk.Scope, id, name string) *Secret {
	s := &Secret{name: name, partial: true}
	cdk.Register(s, scope, id)
	l2.Required(s, "the name", name)
	s.env, s.arn = l2.Env(s), s.partialARN(name)
	s.policyARN = s.arn + anySuffix
	return s
}
