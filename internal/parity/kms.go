package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkms"
)

func init() {
	register("serverless-kms", kmsKeys)
	register("serverless-kms-environments", kmsEnvironments)
}

func kmsKeys(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Keys", cdk.StackProps{})
	admin := iam.NewRole(stack, "Admin", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}})
	user := iam.NewRole(stack, "User", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	key := kms.NewKey(stack, "Data", kms.KeyProps{
		Alias: "shop/data", Description: "Customer data", EnableKeyRotation: new(true),
		RotationPeriod: 180 * 24 * time.Hour, PendingWindow: 10 * 24 * time.Hour, Admins: []iam.Principal{admin},
	})
	alias := key.AddAlias("alias/shop/data-v2")
	key.GrantEncryptDecrypt(user)
	key.GrantDecrypt(iam.ServicePrincipal("cloudwatch.amazonaws.com"))
	key.GrantEncrypt(iam.AccountPrincipal("444455556666"))
	signing := kms.NewKey(stack, "Signing", kms.KeyProps{KeySpec: kms.KeySpecECCNISTP256, KeyUsage: kms.KeyUsageSignVerify, RemovalPolicy: cdk.RemovalPolicyDestroy})
	signing.Grant(user, "kms:Sign", "kms:GetPublicKey")
	kms.KeyFromARN(stack, "Shared", "arn:aws:kms:us-east-1:111122223333:key/11111111-2222-3333-4444-555555555555").GrantDecrypt(user)
	kms.AliasFromName(stack, "Backups", "alias/backups").GrantDecrypt(user)
	iamOutput(stack, "AliasArn", alias.AliasARN())
}

func kmsEnvironments(app *cdk.App, _ string) {
	roleIn := func(stack *cdk.Stack) *iam.Role {
		return iam.NewRole(stack, "Role", iam.RoleProps{RoleName: stack.Name(), AssumedBy: iam.AccountRootPrincipal{}})
	}
	home := iamStackIn(app, "Home", "111122223333", "eu-west-1")
	local := roleIn(home)
	key := kms.NewKey(home, "Key", kms.KeyProps{Enabled: new(false), MultiRegion: new(true), EnableKeyRotation: new(false)})
	key.GrantDecrypt(roleIn(iamStackIn(app, "Beside", "111122223333", "eu-west-1")))
	key.GrantEncrypt(roleIn(iamStackIn(app, "Abroad", "111122223333", "us-east-1")))
	later := iamStackIn(app, "Later", "444455556666", "eu-west-1")
	later.AddDependency(home, "")
	laterRole := roleIn(later)
	key.GrantDecrypt(laterRole)
	key.GrantSign(laterRole)
	key.GrantVerify(iam.RoleFromARN(home, "Partner", "arn:aws:iam::777788889999:role/partner"))
	key.Grant(kms.ViaServicePrincipal{ServiceName: "s3.eu-west-1.amazonaws.com"}, "kms:DescribeKey")
	key.GrantDecrypt(iam.AccountRootPrincipal{})
	shared := iam.AccountPrincipal("777788889999")
	key.GrantGenerateMAC(shared)
	key.GrantVerifyMAC(shared)

	own := kms.NewKey(home, "Own", kms.KeyProps{Policy: iam.NewPolicyDocument(iam.PolicyDocumentProps{
		Statements: []iam.PolicyStatement{{Actions: []string{"kms:*"}, Resources: []string{"*"}, Principals: []iam.Principal{local}}},
	})})
	alias := kms.NewAlias(home, "Alias", kms.AliasProps{AliasName: "shop-" + own.ID(), TargetKey: own, RemovalPolicy: cdk.RemovalPolicyRetain})
	alias.GrantSignVerify(local)
	known := kms.AliasFromAttributes(home, "Known", kms.AliasAttributes{AliasName: "alias/known", AliasTargetKey: own})
	known.GrantDecrypt(iam.ServicePrincipal("sns.amazonaws.com"))
	raw := cfnkms.NewKey(home, "Raw", cfnkms.KeyProps{KeyPolicy: map[string]any{
		"Statement": []any{map[string]any{"Effect": "Allow", "Action": "kms:*", "Resource": "*", "Principal": map[string]any{"AWS": local.ARN()}}},
	}})
	kms.KeyFromL1(raw).GrantDecrypt(local)
	kms.KeyFromARN(home, "Theirs", "arn:aws:kms:eu-west-1:444455556666:key/1234").GrantEncrypt(laterRole)
	iamOutput(home, "Ids", alias.ID(), known.ARN(), kms.AliasFromName(home, "ByName", "alias/by-name").ARN())
}
