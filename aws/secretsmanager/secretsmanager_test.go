package secretsmanager_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	worker := iam.NewRole(stack, "Worker", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	grant := secretsmanager.NewSecret(stack, "Token", secretsmanager.SecretProps{}).GrantRead(worker)

	_, err := app.Synth(context.Background())
	fmt.Println(grant.Success(), err)
	// Output: true <nil>
}

func secret(s *cdk.Stack) *secretsmanager.Secret {
	return secretsmanager.NewSecret(s, "Secret", secretsmanager.SecretProps{})
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(*cdk.Stack){
		"both GenerateSecretString": func(s *cdk.Stack) {
			secretsmanager.NewSecret(s, "A", secretsmanager.SecretProps{GenerateSecretString: &secretsmanager.SecretStringGenerator{}, SecretStringValue: cdk.UnsafePlainTextSecret("a")})
		},
		"only one of SecretStringTemplate": func(s *cdk.Stack) {
			secretsmanager.NewSecret(s, "A", secretsmanager.SecretProps{GenerateSecretString: &secretsmanager.SecretStringGenerator{GenerateStringKey: "a"}})
		},
		"as is the secret itself": func(s *cdk.Stack) { secret(s).AddReplicaRegion("eu-west-1", nil) },
		"Set EncryptionKey":       func(s *cdk.Stack) { secret(s).GrantRead(iam.AccountPrincipal("444455556666")) },
		"attached to a database already": func(s *cdk.Stack) {
			a := secret(s)
			a.Attach(nil)
			a.Attach(nil)
		},
		"RotationLambda or HostedRotation is required": func(s *cdk.Stack) { secret(s).AddRotationSchedule("R", secretsmanager.RotationScheduleOptions{}) },
		"AutomaticallyAfter is 1h": func(s *cdk.Stack) {
			secret(s).AddRotationSchedule("R", secretsmanager.RotationScheduleOptions{AutomaticallyAfter: new(time.Hour)})
		},
		"MasterSecret is required": func(s *cdk.Stack) {
			secret(s).AddRotationSchedule("R", secretsmanager.RotationScheduleOptions{HostedRotation: secretsmanager.HostedRotationOracleMultiUser(secretsmanager.MultiUserHostedRotationOptions{})})
		},
		"but no VPC": func(s *cdk.Stack) {
			hosted := secretsmanager.HostedRotationMySQLSingleUser(secretsmanager.SingleUserHostedRotationOptions{})
			hosted.Connections()
			secret(s).AddRotationSchedule("R", secretsmanager.RotationScheduleOptions{HostedRotation: hosted})
		},
		"VPC is required": func(s *cdk.Stack) {
			secretsmanager.NewSecretRotation(s, "R", secretsmanager.SecretRotationProps{Secret: secret(s)})
		},
		"Secret is required": func(s *cdk.Stack) { secretsmanager.NewResourcePolicy(s, "P", secretsmanager.ResourcePolicyProps{}) },
		"names no principal": func(s *cdk.Stack) { secret(s).AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"*"}}) },
		"six characters": func(s *cdk.Stack) {
			secretsmanager.SecretFromCompleteARN(s, "A", "arn:aws:secretsmanager:eu-west-1:111122223333:secret:a")
		},
		"SecretPartialARN is required": func(s *cdk.Stack) {
			secretsmanager.SecretFromAttributes(s, "A", secretsmanager.SecretAttributes{}).GrantWrite(nil)
		},
	} {
		t.Run(want, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
			build(stack)
			cdktest.ExpectError(t, stack, want)
		})
	}
}
