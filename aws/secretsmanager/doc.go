// Package secretsmanager has secrets, with their policies and rotation.
//
// Give code a secret's ARN and [Secret.GrantRead], and let it read the value when it
// runs. [Secret.SecretValue] is for the props that take a [cdk.SecretValue].
package secretsmanager
