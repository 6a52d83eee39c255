package ecs

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// Secret is a value that ECS reads when a task starts, so that it is in no template.
type Secret struct {
	arn      string
	hasField bool
	grant    func(iam.Grantee) *iam.Grant
}

// NamedSecret is a secret as a variable of a container, or an option of a log driver.
type NamedSecret struct {
	Name   string
	Secret Secret
}

// SecretVersionInfo picks a version of a secret by one of its fields. Zero is the current version.
type SecretVersionInfo struct{ VersionID, VersionStage string }

// Parameter is an SSM parameter of any type, such as an *ssm.StringParameter.
type Parameter interface {
	ARN() string
	GrantRead(g iam.Grantee) *iam.Grant
}

// SecretFromSecretsManager reads a field of a JSON secret, or the whole secret if field is empty.
func SecretFromSecretsManager(secret *secretsmanager.Secret, field string) Secret {
	return SecretFromSecretsManagerVersion(secret, SecretVersionInfo{}, field)
}

// SecretFromSecretsManagerVersion is [SecretFromSecretsManager] for one version.
func SecretFromSecretsManagerVersion(secret *secretsmanager.Secret, version SecretVersionInfo, field string) Secret {
	if secret == nil {
		return Secret{}
	}
	arn := secret.ARN()
	if field != "" || version != (SecretVersionInfo{}) {
		arn += ":" + field + ":" + version.VersionStage + ":" + version.VersionID
	}
	return Secret{arn, field != "", func(g iam.Grantee) *iam.Grant { return secret.GrantRead(g) }}
}

// SecretFromSSMParameter reads a parameter.
func SecretFromSSMParameter(parameter Parameter) Secret {
	if l2.IsNil(parameter) {
		return Secret{}
	}
	return Secret{arn: parameter.ARN(), grant: parameter.GrantRead}
}

// ARN returns what ECS reads: an ARN, and then any field and version.
func (s Secret) ARN() string { return s.arn }

// HasField reports whether the secret is one field of a JSON object.
func (s Secret) HasField() bool { return s.hasField }

// GrantRead lets g read the secret.
func (s Secret) GrantRead(g iam.Grantee) *iam.Grant {
	if s.grant == nil {
		return iam.NewGrant()
	}
	return s.grant(g)
}

func (n NamedSecret) bind(scope cdk.Scope, task *TaskDefinition) cfnecs.TaskDefinition_Secret {
	l2.Required(scope, "the name of a secret", n.Name)
	if l2.Required(scope, fmt.Sprintf("the secret %q", n.Name), n.Secret.arn) {
		n.Secret.GrantRead(task.ObtainExecutionRole())
	}
	return cfnecs.TaskDefinition_Secret{Name: n.Name, ValueFrom: n.Secret.arn}
}
