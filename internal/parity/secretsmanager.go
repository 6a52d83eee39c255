package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	sm "github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-secretsmanager", secretsGenerated)
	register("serverless-secretsmanager-rotation", secretsRotated)
	register("error-secret-in-environment", secretsLeaked)
}

func secretsGenerated(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Secrets", cdk.StackProps{})
	fn := lambda.NewFunction(stack, "Client", stubFunction())
	login := sm.NewSecret(stack, "Login", sm.SecretProps{
		EncryptionKey:        kms.NewKey(stack, "Key", kms.KeyProps{}),
		GenerateSecretString: &sm.SecretStringGenerator{SecretStringTemplate: `{"user":"shop"}`, GenerateStringKey: "password", ExcludePunctuation: new(true), PasswordLength: 40},
	})
	login.GrantRead(fn)
	fn.AddEnvironment("LOGIN_NAME", login.Name())
	signing := sm.NewSecret(stack, "Signing", sm.SecretProps{SecretName: "shop/signing", RemovalPolicy: cdk.RemovalPolicyRetain})
	signing.AddRotationSchedule("Monthly", sm.RotationScheduleOptions{RotationLambda: lambda.NewFunction(stack, "Rotate", stubFunction()), AutomaticallyAfter: new(30 * 24 * time.Hour)})

	vendor := sm.SecretFromName(stack, "Vendor", "shop/vendor-token")
	vendor.GrantRead(fn)
	sm.NewSecret(stack, "Bundle", sm.SecretProps{SecretObjectValue: []sm.SecretField{
		{Key: "region", Value: cdk.UnsafePlainTextSecret(stack.Region())},
		{Key: "password", Value: login.SecretValueFromJSON("password")},
		{Key: "vendor", Value: vendor.SecretValue()},
	}}).GrantWrite(fn)
}

func secretsRotated(app *cdk.App, _ string) {
	stack := iamStackIn(app, "Vault", "111122223333", "eu-west-1")
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}})
	stack.AddTransform("AWS::Serverless-2016-10-31")
	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	master := sm.NewSecret(stack, "Master", sm.SecretProps{
		SecretName: "shop-db-master", Description: "Owns the database", EncryptionKey: key,
		GenerateSecretString: &sm.SecretStringGenerator{
			ExcludeCharacters: `"@`, ExcludeLowercase: new(true), ExcludeNumbers: new(false), ExcludeUppercase: new(false), IncludeSpace: new(true), RequireEachIncludedType: new(false),
		},
		ReplicaRegions: []sm.ReplicaRegion{
			{Region: "us-east-1"},
			{Region: "eu-central-1", EncryptionKey: kms.KeyFromARN(stack, "Far", "arn:aws:kms:eu-central-1:111122223333:key/11111111-2222-3333-4444-555555555555")},
		},
	})
	master.GrantRead(role, "AWSCURRENT")
	master.GrantWrite(role)
	master.AddRotationSchedule("Rotation", sm.RotationScheduleOptions{
		HostedRotation:     sm.HostedRotationMySQLSingleUser(sm.SingleUserHostedRotationOptions{FunctionName: "rotate-master"}),
		AutomaticallyAfter: new(36 * time.Hour), RotateImmediatelyOnUpdate: new(false),
	})
	user := sm.NewSecret(stack, "User", sm.SecretProps{EncryptionKey: key, SecretStringValue: cdk.UnsafePlainTextSecret("{}")}).
		Attach(sm.SecretAttachmentTargetProps{TargetID: "db", TargetType: sm.AttachmentTargetTypeRDSDBInstance})
	user.AddRotationSchedule("Rotation", sm.RotationScheduleOptions{
		HostedRotation: sm.HostedRotationPostgreSQLMultiUser(sm.MultiUserHostedRotationOptions{MasterSecret: master}), AutomaticallyAfter: new(time.Duration(0)),
	})
	user.GrantRead(iam.AccountPrincipal("777788889999"))

	complete := sm.SecretFromAttributes(stack, "Complete", sm.SecretAttributes{SecretCompleteARN: "arn:aws:secretsmanager:eu-west-1:111122223333:secret:api-key-AbCdEf", EncryptionKey: key})
	partial := sm.SecretFromPartialARN(stack, "Partial", "arn:aws:secretsmanager:eu-west-1:111122223333:secret:token")
	partial.GrantRead(role)
	sm.NewRotationSchedule(stack, "Hosted", sm.RotationScheduleProps{
		Secret: partial, HostedRotation: sm.HostedRotationMongoDBMultiUser(sm.MultiUserHostedRotationOptions{MasterSecret: partial, FunctionName: "rotate-token", ExcludeCharacters: "%"}),
	})
	sm.NewRotationSchedule(stack, "Custom", sm.RotationScheduleProps{
		Secret: complete, RotationLambda: lambda.NewFunction(stack, "Rotate", stubFunction()), AutomaticallyAfter: new(24 * time.Hour), RotateImmediatelyOnUpdate: new(true),
	})
	sm.NewResourcePolicy(stack, "Policy", sm.ResourcePolicyProps{Secret: complete}).Document().
		AddStatements(iam.PolicyStatement{Actions: []string{"secretsmanager:DescribeSecret"}, Resources: []string{"*"}, Principals: []iam.Principal{role}})
	iamOutput(stack, "Names", master.Name(), user.Name(), complete.Name(), partial.Name(), partial.CfnDynamicReferenceKey(cdk.SecretsManagerOptions{JSONField: "a", VersionID: "1"}))

	other := iamStackIn(app, "Other", "444455556666", "eu-west-1")
	master.GrantRead(iam.NewRole(other, "Reader", iam.RoleProps{RoleName: "reader", AssumedBy: iam.AccountRootPrincipal{}}))
}

func secretsLeaked(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Leaky", cdk.StackProps{})
	props := stubFunction()
	props.Environment = map[string]string{"TOKEN": sm.NewSecret(stack, "Token", sm.SecretProps{}).SecretValue().String()}
	lambda.NewFunction(stack, "Client", props)
}
