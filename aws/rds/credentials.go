package rds

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

// Credentials are the master user's name and password. The CredentialsFrom functions make them.
// With neither Password nor Secret, a password is generated.
type Credentials struct {
	// Username is the engine's default if empty, or is read from Secret.
	Username string
	Password cdk.SecretValue
	// Secret is JSON with the fields "username" and "password".
	Secret *secretsmanager.Secret
	// These are for a generated secret. See [DatabaseSecretProps].
	SecretName, ExcludeCharacters string
	EncryptionKey                 *kms.Key
	ReplicaRegions                []secretsmanager.ReplicaRegion

	// replaceable keeps the name out of the secret's hands, so that a new secret does not replace the database.
	replaceable bool
	// wantsSecret tells a nil secret, which is a mistake, from none.
	wantsSecret bool
}

// CredentialsBaseOptions configures a generated secret. See [DatabaseSecretProps].
type CredentialsBaseOptions struct {
	SecretName, ExcludeCharacters string
	EncryptionKey                 *kms.Key
	ReplicaRegions                []secretsmanager.ReplicaRegion
}

// CredentialsFromUsernameOptions is [CredentialsBaseOptions], or else a password.
type CredentialsFromUsernameOptions struct {
	Password                      cdk.SecretValue
	SecretName, ExcludeCharacters string
	EncryptionKey                 *kms.Key
	ReplicaRegions                []secretsmanager.ReplicaRegion
}

// CredentialsFromGeneratedSecret generates a password, and a new one when the options for it change.
func CredentialsFromGeneratedSecret(username string, o CredentialsBaseOptions) Credentials {
	return Credentials{
		Username: username, replaceable: true,
		SecretName: o.SecretName, ExcludeCharacters: o.ExcludeCharacters, EncryptionKey: o.EncryptionKey, ReplicaRegions: o.ReplicaRegions,
	}
}

// CredentialsFromUsername generates a password unless one is given. Later changes to the
// options do not reach the database, so prefer [CredentialsFromGeneratedSecret].
func CredentialsFromUsername(username string, o CredentialsFromUsernameOptions) Credentials {
	return Credentials{
		Username: username, Password: o.Password,
		SecretName: o.SecretName, ExcludeCharacters: o.ExcludeCharacters, EncryptionKey: o.EncryptionKey, ReplicaRegions: o.ReplicaRegions,
	}
}

// CredentialsFromPassword uses a password that is kept elsewhere. The database then has no secret.
func CredentialsFromPassword(username string, password cdk.SecretValue) Credentials {
	return Credentials{Username: username, Password: password}
}

// CredentialsFromSecret reads the fields "username" and "password" of a secret, and attaches it to the database.
func CredentialsFromSecret(secret *secretsmanager.Secret) Credentials {
	return CredentialsFromSecretWith(secret, "")
}

// CredentialsFromSecretWith is [CredentialsFromSecret] with the name spelled out, so that
// moving to another secret does not replace the database.
func CredentialsFromSecretWith(secret *secretsmanager.Secret, username string) Credentials {
	return Credentials{Username: username, Secret: secret, wantsSecret: true}
}

// login is what credentials come to in a template.
type login struct {
	username, password string
	secret             *secretsmanager.Secret
	// managed is set where RDS keeps the password, under key if that is not nil.
	managed bool
	key     *kms.Key
}

func field(secret *secretsmanager.Secret, name string) string {
	return secret.SecretValueFromJSON(name).UnsafeUnwrap()
}

func (c Credentials) login(scope cdk.Scope, e engine) login {
	if c.wantsSecret {
		l2.Required(scope, "the secret of Credentials", c.Secret)
	}
	l2.NotBoth(scope, "Credentials.Secret", c.Secret != nil, "Credentials.Password", !c.Password.IsZero())
	l2.NotBoth(scope, "a password or secret", c.Secret != nil || !c.Password.IsZero(), "options for a generated secret", c.shapesSecret() || c.EncryptionKey != nil)
	if c.Secret != nil {
		return login{username: cmp.Or(c.Username, field(c.Secret, "username")), password: field(c.Secret, "password"), secret: c.Secret}
	}
	username := cmp.Or(c.Username, e.DefaultUsername())
	if !c.Password.IsZero() {
		return login{username: username, password: c.Password.UnsafeUnwrap()}
	}
	secret := NewDatabaseSecret(scope, "Secret", DatabaseSecretProps{
		Username: username, SecretName: c.SecretName, EncryptionKey: c.EncryptionKey, ExcludeCharacters: c.ExcludeCharacters,
		ReplicaRegions: c.ReplicaRegions, ReplaceOnPasswordCriteriaChanges: c.replaceable,
	})
	if !c.replaceable {
		username = field(secret, "username")
	}
	return login{username: username, password: field(secret, "password"), secret: secret}
}

func (c Credentials) loginOf(scope cdk.Scope, e engine, managed bool) login {
	if managed {
		return c.managedLogin(scope, e)
	}
	return c.login(scope, e)
}

func (c Credentials) given() bool {
	return c.Username != "" || c.Secret != nil || !c.Password.IsZero()
}

func (c Credentials) shapesSecret() bool {
	return c.SecretName != "" || c.ExcludeCharacters != "" || len(c.ReplicaRegions) > 0
}

func (c Credentials) managedLogin(scope cdk.Scope, e engine) login {
	if c.Secret != nil || !c.Password.IsZero() || c.shapesSecret() || c.replaceable {
		l2.Fail(scope, "ManageMasterUserPassword is set, and the credentials also say how to get a password", "Give them only a Username and an EncryptionKey.")
	}
	return login{username: cmp.Or(c.Username, e.DefaultUsername()), managed: true, key: c.EncryptionKey}
}

// SnapshotCredentials sets a new password on a restored database. The SnapshotCredentialsFrom functions make them.
type SnapshotCredentials struct {
	// GeneratePassword makes a secret for Username, which must be the snapshot's master user.
	GeneratePassword bool
	Username         string
	Password         cdk.SecretValue
	// Secret is JSON with the field "password".
	Secret *secretsmanager.Secret
	// These are for a generated secret. See [DatabaseSecretProps].
	ExcludeCharacters                string
	EncryptionKey                    *kms.Key
	ReplicaRegions                   []secretsmanager.ReplicaRegion
	ReplaceOnPasswordCriteriaChanges bool

	wantsSecret bool
}

// SnapshotCredentialsFromGeneratedPasswordOptions configures a generated secret. See [DatabaseSecretProps].
type SnapshotCredentialsFromGeneratedPasswordOptions struct {
	ExcludeCharacters string
	EncryptionKey     *kms.Key
	ReplicaRegions    []secretsmanager.ReplicaRegion
}

// SnapshotCredentialsFromGeneratedSecret generates a password, and a new one when the options for it change.
func SnapshotCredentialsFromGeneratedSecret(username string, o SnapshotCredentialsFromGeneratedPasswordOptions) SnapshotCredentials {
	c := SnapshotCredentialsFromGeneratedPassword(username, o)
	c.ReplaceOnPasswordCriteriaChanges = true
	return c
}

// SnapshotCredentialsFromGeneratedPassword generates a password once. Later changes to the options do not reach the database.
func SnapshotCredentialsFromGeneratedPassword(username string, o SnapshotCredentialsFromGeneratedPasswordOptions) SnapshotCredentials {
	return SnapshotCredentials{GeneratePassword: true, Username: username, ExcludeCharacters: o.ExcludeCharacters, EncryptionKey: o.EncryptionKey, ReplicaRegions: o.ReplicaRegions}
}

// SnapshotCredentialsFromPassword uses a password that is kept elsewhere.
func SnapshotCredentialsFromPassword(password cdk.SecretValue) SnapshotCredentials {
	return SnapshotCredentials{Password: password}
}

// SnapshotCredentialsFromSecret reads the field "password" of a secret, and attaches it to the database.
func SnapshotCredentialsFromSecret(secret *secretsmanager.Secret) SnapshotCredentials {
	return SnapshotCredentials{Secret: secret, wantsSecret: true}
}

func (c SnapshotCredentials) login(scope cdk.Scope, secretID string) login {
	secret := c.Secret
	if c.wantsSecret {
		l2.Required(scope, "the secret of SnapshotCredentials", secret)
	}
	l2.NotBoth(scope, "Secret", secret != nil, "Password", !c.Password.IsZero())
	if c.GeneratePassword && l2.NotBoth(scope, "GeneratePassword", true, "a password or secret", secret != nil || !c.Password.IsZero()) {
		secret = NewDatabaseSecret(scope, secretID, DatabaseSecretProps{
			Username: c.Username, EncryptionKey: c.EncryptionKey, ExcludeCharacters: c.ExcludeCharacters,
			ReplicaRegions: c.ReplicaRegions, ReplaceOnPasswordCriteriaChanges: c.ReplaceOnPasswordCriteriaChanges,
		})
	}
	switch {
	case secret != nil:
		return login{password: field(secret, "password"), secret: secret}
	case !c.Password.IsZero():
		return login{password: c.Password.UnsafeUnwrap()}
	}
	return login{}
}
