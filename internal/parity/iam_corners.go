package main

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

func init() {
	register("serverless-iam-identities", iamIdentities)
	register("serverless-iam-boundaries", iamBoundaries)
	register("legacy-iam-policies", iamLegacy)
}

func iamStackIn(app *cdk.App, id, account, region string) *cdk.Stack {
	return cdk.NewStack(app, id, cdk.StackProps{Env: cdk.Environment{Account: account, Region: region}})
}

func iamOutput(stack *cdk.Stack, id string, values ...string) {
	cdk.NewOutput(stack, id, cdk.OutputProps{Value: strings.Join(values, " ")})
}

func iamWaiter(stack *cdk.Stack, id string) *cdk.Resource {
	return cdk.NewResource(stack, id, cdk.ResourceProps{Type: "AWS::SQS::Queue"})
}

func iamIdentities(app *cdk.App, _ string) {
	stack := iamStackIn(app, "Identities", "111122223333", "eu-west-1")
	limit, readOnly := iam.ManagedPolicyFromName(stack, "Limit", "team/limit"), iam.AWSManagedPolicy("ReadOnlyAccess")
	group := iam.NewGroup(stack, "Group", iam.GroupProps{GroupName: "staff", Path: "/people/", ManagedPolicies: []iam.ManagedPolicyRef{readOnly, limit}})
	user := iam.NewUser(stack, "User", iam.UserProps{
		UserName: "kim", Path: "/people/", Groups: []*iam.Group{group, iam.GroupFromName(stack, "Admins", "admins")}, ManagedPolicies: []iam.ManagedPolicyRef{readOnly},
		PermissionsBoundary: limit, Password: cdk.SecretFromSecretsManager("first-password", cdk.SecretsManagerOptions{}), PasswordResetRequired: new(true),
	})
	user.AddToPolicy(iamAllow("s3:ListAllMyBuckets"))
	group.AddToPolicy(iamAllow("sqs:ListQueues"))
	key := iam.NewAccessKey(stack, "Key", iam.AccessKeyProps{User: user, Serial: new(2), Status: iam.AccessKeyStatusInactive})

	oidc := iam.NewOIDCProviderNative(stack, "Oidc", iam.OIDCProviderNativeProps{
		URL: "https://ci.example.com", ClientIDs: []string{"b", "a"}, Thumbprints: []string{strings.Repeat("a", 40)}, RemovalPolicy: cdk.RemovalPolicyRetain,
	})
	saml := iam.NewSAMLProvider(stack, "Saml", iam.SAMLProviderProps{Name: "corporate", MetadataDocument: iam.SAMLMetadataDocumentFromXML("<x>" + strings.Repeat("y", 1000) + "</x>")})
	role := iam.NewRole(stack, "Role", iam.RoleProps{Description: "Trusts many", ExternalIDs: []string{"two", "one"}, AssumedBy: iam.CompositePrincipal{
		iam.SessionTagsPrincipal{Principal: iam.OpenIDConnectPrincipal{Provider: oidc, Conditions: iam.Conditions{"StringEquals": {"ci.example.com:aud": "a"}}}},
		iam.SAMLConsolePrincipal{Provider: saml}, iam.SAMLPrincipal{Provider: saml}, iam.ServicePrincipal("sns"),
		iam.NewServicePrincipal("s3.amazonaws.com", iam.ServicePrincipalOptions{Region: "af-south-1", Conditions: iam.Conditions{"Bool": {"aws:SecureTransport": true}}}),
		iam.StaticServicePrincipal("ec2.amazonaws.com.cn"),
		iam.ARNPrincipal("arn:aws:iam::444455556666:role/partner").InOrganization("o-1234567890"), iam.OrganizationPrincipal("o-abcdefghij"),
	}})
	document, err := iam.PolicyDocumentFromJSON(`{"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "NotAction": ["s3:*", "iam:*"],
		"NotResource": "` + role.ARN() + `", "Condition": {"NumericLessThan": {"aws:MultiFactorAuthAge": 3600}}}]}`)
	if err != nil {
		panic(err)
	}
	roles, users, groups := []*iam.Role{role}, []*iam.User{user}, []*iam.Group{group}
	managed := iam.NewManagedPolicy(stack, "Managed", iam.ManagedPolicyProps{ManagedPolicyName: "shared", Path: "/team/", Roles: roles, Users: users, Groups: groups, Document: document})
	role.GrantPassRole(managed)
	inline := iam.NewPolicy(stack, "Inline", iam.PolicyProps{
		PolicyName: "inline", Force: true, Roles: roles, Users: users, Groups: groups,
		Document: iam.NewPolicyDocument(iam.PolicyDocumentProps{
			AssignSids: true, Minimize: new(false), Statements: []iam.PolicyStatement{iamAllow("sns:Publish"), iamAllow("sns:Publish"), iamAllow("sns:ListTopics")},
		}),
	})
	role.Grant(inline, "iam:GetRole")
	iam.NewInstanceProfile(stack, "Profile", iam.InstanceProfileProps{Role: role, InstanceProfileName: "servers", Path: "/ec2/"})
	profile := iam.NewInstanceProfile(stack, "DefaultProfile", iam.InstanceProfileProps{})

	profile.Role().GrantPassRole(role).ApplyBefore(iamWaiter(stack, "Waiter"))
	role.GrantPassRole(profile.Role().WithoutPolicyUpdates())
	role.GrantPassRole(iam.RoleFromNameWith(stack, "Frozen", "frozen", iam.FromRoleNameOptions{Mutable: new(false), AddGrantsToResources: true}))
	role.GrantPassRole(iam.RoleFromARN(stack, "Foreign", "arn:aws:iam::444455556666:role/foreign"))
	named := iam.RoleFromNameWith(stack, "Named", "named", iam.FromRoleNameOptions{DefaultPolicyName: "FromShop"})
	role.GrantPassRole(named)
	named.AddManagedPolicy(managed)
	guest := iam.UserFromAttributes(stack, "Guest", iam.UserAttributes{UserARN: "arn:aws:iam::111122223333:user/outside/guest"})
	role.GrantAssumeRole(guest)
	group.AddUser(guest)
	role.GrantAssumeRole(iam.GroupFromARN(stack, "Guests", "arn:aws:iam::111122223333:group/guests"))
	role.ApplyRemovalPolicy(cdk.RemovalPolicyRetain)

	old := iam.InstanceProfileFromAttributes(stack, "Old", iam.InstanceProfileAttributes{InstanceProfileARN: "arn:aws:iam::111122223333:instance-profile/a/old", Role: named})
	iamOutput(stack, "Names", key.ID(), oidc.Issuer(), role.ID(), managed.Name(), inline.Name(), profile.ARN(), old.Name())
	other := iamStackIn(app, "Other", "444455556666", "eu-west-1")
	iam.NewGroup(other, "Group", iam.GroupProps{})
	iamOutput(other, "Arns", user.ARN(), group.ARN(), profile.Role().ARN())
}

func iamBoundaries(app *cdk.App, _ string) {
	role := func(stack *cdk.Stack, id string) *iam.Role {
		return iam.NewRole(stack, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	}
	fromContext := cdk.NewStack(app, "FromContext", cdk.StackProps{})
	role(fromContext, "Role")
	cfniam.NewUser(fromContext, "User", cfniam.UserProps{})
	iam.PermissionsBoundaryOf(role(fromContext, "Free")).Clear()
	iam.PermissionsBoundaryOf(role(fromContext, "Tight")).Apply(iam.ManagedPolicyFromARN(fromContext, "Policy", "arn:aws:iam::111122223333:policy/tight"))

	own := iamStackIn(app, "Own", "111122223333", "eu-west-1")
	cdk.PermissionsBoundaryFromARN("arn:aws:iam::${AWS::AccountId}:policy/limit-${AWS::Region}").ApplyTo(own)
	role(own, "Role")
}

func iamLegacy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Legacy", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.CompositePrincipal{iam.ServicePrincipal("sns.amazonaws.com"), iam.AccountRootPrincipal{}}})
	for _, identity := range []iam.Identity{role, iam.RoleFromName(stack, "Imported", "imported"), iam.UserFromName(stack, "User", "kim")} {
		for _, actions := range [][]string{{"s3:PutObject", "s3:GetObject"}, {"s3:GetObject", "s3:PutObject"}, {"s3:PutObject", "s3:GetObject"}, {"s3:ListBucket"}} {
			identity.AddToPrincipalPolicy(iamAllow(actions...))
		}
	}
	key := kms.NewKey(stack, "Key", kms.KeyProps{Admins: []iam.Principal{role}})
	key.GrantEncryptDecrypt(role)
	kms.AliasFromName(stack, "Backups", "alias/backups").GrantDecrypt(role)
	iamOutput(stack, "AliasName", key.AddAlias("data").AliasName())
	attached := secretsmanager.NewSecret(stack, "Secret", secretsmanager.SecretProps{EncryptionKey: key}).
		Attach(secretsmanager.SecretAttachmentTargetProps{TargetID: "db", TargetType: secretsmanager.AttachmentTargetTypeRDSDBCluster})
	attached.GrantRead(role)
	attached.GrantWrite(role)
	attached.DenyAccountRootDelete()

	big := iam.NewRole(stack, "Big", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}})
	var grants [8]*iam.Grant
	for i := range grants {
		arn := fmt.Sprint("arn:aws:s3:::b/", i, strings.Repeat("x", 1500))
		grants[i] = iam.GrantOnPrincipal(stack, iam.GrantOptions{Grantee: big, Actions: []string{"s3:GetObject"}, ResourceARNs: []string{arn}})
	}
	grants[0].ApplyBefore(iamWaiter(stack, "First"))
	grants[7].ApplyBefore(iamWaiter(stack, "Last"))
	iamWaiter(stack, "Whole").Node().AddDependency(big.WithoutPolicyUpdates())
}
