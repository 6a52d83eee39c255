package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-cognito", cognitoShared)
	register("serverless-cognito-pools", cognitoPools)
	register("error-resource-cycle", cognitoCycle)
}

func cognitoShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Auth", cdk.StackProps{})
	pool := cognito.NewUserPool(stack, "Users", cognito.UserPoolProps{
		SelfSignUpEnabled: true, SignInAliases: cognito.SignInAliases{Email: true}, AccountRecovery: cognito.AccountRecoveryEmailOnly,
		StandardAttributes: []cognito.StandardAttribute{{Name: cognito.StandardAttributeFullname, Required: true, Mutable: new(true)}},
		CustomAttributes:   []cognito.CustomAttribute{cognito.StringAttribute{Name: "tenant", MaxLen: 40, Mutable: new(false)}},
		PasswordPolicy:     &cognito.PasswordPolicy{MinLength: 12, RequireSymbols: new(false)},
		MFA:                cognito.MFAOptional, MFASecondFactor: &cognito.MFASecondFactor{OTP: true},
		LambdaTriggers: cognito.UserPoolTriggers{PostConfirmation: lambda.NewFunction(stack, "Welcome", stubFunction())},
	})
	screen := lambda.NewFunction(stack, "Screen", stubFunction())
	pool.AddTrigger(cognito.UserPoolOperationPreSignUp, screen)
	screen.Role().AttachInlinePolicy(iam.NewPolicy(stack, "ListUsers", iam.PolicyProps{
		Statements: []iam.PolicyStatement{{Actions: []string{"cognito-idp:ListUsers"}, Resources: []string{pool.ARN()}}},
	}))
	client := pool.AddClient("Web", cognito.UserPoolClientOptions{
		AuthFlows: &cognito.AuthFlow{UserSRP: true}, PreventUserExistenceErrors: new(true), AccessTokenValidity: 30 * time.Minute,
		OAuth: &cognito.OAuthSettings{
			Flows: &cognito.OAuthFlows{AuthorizationCodeGrant: true}, Scopes: []cognito.OAuthScope{cognito.OAuthScopeOpenID, cognito.OAuthScopeEmail},
			CallbackURLs: []string{"https://example.com/back"},
		},
	})
	domain := pool.AddDomain("Login", cognito.UserPoolDomainOptions{CognitoDomain: &cognito.CognitoDomainOptions{DomainPrefix: "example-shop"}})
	pool.AddGroup("Staff", cognito.UserPoolGroupOptions{GroupName: "staff", Precedence: new(1)})
	cdk.NewOutput(stack, "SignIn", cdk.OutputProps{Value: domain.SignInURL(client, cognito.SignInURLOptions{RedirectURI: "https://example.com/back"})})
}

func cognitoCycle(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Auth", cdk.StackProps{})
	pool := cognito.NewUserPool(stack, "Users", cognito.UserPoolProps{})
	props := stubFunction()
	props.Environment = map[string]string{"USER_POOL_ID": pool.ID()}
	pool.AddTrigger(cognito.UserPoolOperationPreSignUp, lambda.NewFunction(stack, "PreSignUp", props))
}

func cognitoPools(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Pools", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	role := iam.NewRole(stack, "Sms", iam.RoleProps{AssumedBy: iam.ServicePrincipal("cognito-idp.amazonaws.com")})
	fn := lambda.NewFunction(stack, "Hook", stubFunction())
	full := cognito.NewUserPool(stack, "Full", cognito.UserPoolProps{
		UserPoolName: "full", SignInAliases: cognito.SignInAliases{Username: true, Email: true, Phone: true, PreferredUsername: true}, SignInCaseSensitive: new(false),
		AutoVerify: &cognito.AutoVerifiedAttrs{Email: true}, KeepOriginal: &cognito.KeepOriginalAttrs{Email: true, Phone: true},
		AccountRecovery: cognito.AccountRecoveryEmailAndPhoneWithoutMFA, SelfSignUpEnabled: false,
		StandardAttributes: []cognito.StandardAttribute{
			{Name: cognito.StandardAttributeWebsite, Required: true}, {Name: cognito.StandardAttributeEmail, Mutable: new(false)}, {Name: cognito.StandardAttributeLastUpdateTime},
			{Name: cognito.StandardAttributeProfilePicture}, {Name: cognito.StandardAttributeProfilePage}, {Name: cognito.StandardAttributeTimezone},
		},
		CustomAttributes: []cognito.CustomAttribute{
			cognito.StringAttribute{Name: "z", MinLen: new(1), MaxLen: 9, Mutable: new(true)}, cognito.NumberAttribute{Name: "y", Min: new(0), Max: new(5)},
			cognito.BooleanAttribute{Name: "x", Mutable: new(false)}, cognito.DateTimeAttribute{Name: "w"}, cognito.StringAttribute{Name: "v"},
			cognito.NumberAttribute{Name: "u"}, cognito.StringAttribute{Name: "t", MinLen: new(0)},
			cognito.NumberAttribute{Name: "s", Min: new(0)}, cognito.StringAttribute{Name: "r", MinLen: new(0), MaxLen: 3},
		},
		UserVerification: cognito.UserVerificationConfig{EmailSubject: "Welcome", EmailBody: "Code {####}", SMSMessage: "SMS {####}", EmailStyle: cognito.VerificationEmailStyleCode},
		UserInvitation:   &cognito.UserInvitationConfig{EmailSubject: "Join", EmailBody: "{username} {####}", SMSMessage: "{####} {username}"},
		MFA:              cognito.MFARequired, MFASecondFactor: &cognito.MFASecondFactor{SMS: true, OTP: true, Email: true}, MFAMessage: "MFA {####}",
		SMSRole: role, SMSRoleExternalID: "outside", SNSRegion: "us-east-1",
		PasswordPolicy: &cognito.PasswordPolicy{
			MinLength: 10, RequireDigits: new(true), RequireLowercase: new(false), RequireUppercase: new(true), RequireSymbols: new(true),
			TempPasswordValidity: 72 * time.Hour, PasswordHistorySize: new(4),
		},
		Email: cognito.UserPoolEmailWithSES(cognito.UserPoolSESOptions{
			FromEmail: "hello@example.com", FromName: `Shop, "Inc"`, ReplyTo: "help@example.com", ConfigurationSetName: "set", SESRegion: "us-west-2", SESVerifiedDomain: "example.com",
		}),
		DeviceTracking: &cognito.DeviceTracking{ChallengeRequiredOnNewDevice: true}, DeletionProtection: new(true), RemovalPolicy: cdk.RemovalPolicyDestroy,
		FeaturePlan: cognito.FeaturePlanPlus, StandardThreatProtectionMode: cognito.StandardThreatProtectionModeFullFunction,
		CustomThreatProtectionMode: cognito.CustomThreatProtectionModeAuditOnly, CustomSenderKMSKey: kms.NewKey(stack, "Key", kms.KeyProps{}),
		LambdaTriggers: cognito.UserPoolTriggers{
			CreateAuthChallenge: fn, CustomEmailSender: fn, CustomMessage: fn, CustomSMSSender: fn, DefineAuthChallenge: fn, PostAuthentication: fn, PostConfirmation: fn,
			PreAuthentication: fn, PreSignUp: fn, PreTokenGeneration: fn, UserMigration: fn, VerifyAuthChallengeResponse: fn,
		},
	})
	full.Grant(role, "cognito-idp:AdminGetUser")
	cdk.TagsOf(full).Add("team", "auth")
	cdk.NewOutput(stack, "Provider", cdk.OutputProps{Value: full.ProviderName() + " " + full.ProviderURL()})

	cognito.NewUserPool(stack, "Bare", cognito.UserPoolProps{}).AddTriggerWith(cognito.UserPoolOperationPreTokenGenerationConfig, fn, cognito.LambdaVersionV2)
	cognito.NewUserPool(stack, "Link", cognito.UserPoolProps{
		SignInAliases: cognito.SignInAliases{Email: true, Phone: true}, UserVerification: cognito.UserVerificationConfig{EmailStyle: cognito.VerificationEmailStyleLink},
		AccountRecovery: cognito.AccountRecoveryNone, Email: cognito.UserPoolEmailWithCognito("help@example.com"), DeletionProtection: new(false),
		PasswordPolicy: &cognito.PasswordPolicy{}, SignInCaseSensitive: new(true), SNSRegion: "us-east-1", KeepOriginal: &cognito.KeepOriginalAttrs{},
	}).AddTrigger(cognito.UserPoolOperationPreTokenGenerationConfig, fn)
	cognito.NewUserPool(stack, "Passkey", cognito.UserPoolProps{
		SignInPolicy:          cognito.SignInPolicy{AllowedFirstAuthFactors: &cognito.AllowedFirstAuthFactors{Password: true, EmailOTP: true, SMSOTP: true, Passkey: true}},
		PasskeyRelyingPartyID: "example.com", PasskeyUserVerification: cognito.PasskeyUserVerificationRequired,
		AccountRecovery: cognito.AccountRecoveryPhoneAndEmail, MFA: cognito.MFAOff, FeaturePlan: cognito.FeaturePlanEssentials,
		Email: cognito.UserPoolEmailWithSES(cognito.UserPoolSESOptions{FromEmail: "hello@example.com", FromName: "The Shop"}),
	})
	cognito.NewUserPool(stack, "Mfa", cognito.UserPoolProps{
		MFA: cognito.MFAOptional, AccountRecovery: cognito.AccountRecoveryPhoneOnlyWithoutMFA, SMSRoleExternalID: "outside", Email: cognito.UserPoolEmailWithCognito(""),
	})
	cognito.NewUserPool(stack, "NoRole", cognito.UserPoolProps{
		SignInAliases: cognito.SignInAliases{Username: true, Phone: true}, EnableSMSRole: new(false), AutoVerify: &cognito.AutoVerifiedAttrs{},
		CustomThreatProtectionMode: cognito.CustomThreatProtectionModeFullFunction, FeaturePlan: cognito.FeaturePlanPlus,
	})
	cognito.NewUserPool(stack, "Role", cognito.UserPoolProps{
		EnableSMSRole: new(true), StandardThreatProtectionMode: cognito.StandardThreatProtectionModeNoEnforcement,
		MFASecondFactor: &cognito.MFASecondFactor{OTP: true}, SignInAliases: cognito.SignInAliases{Username: true},
	})
	cognito.UserPoolFromID(stack, "ById", "eu-west-1_abc").Grant(role, "cognito-idp:ListUsers")
	old := cognito.UserPoolFromARN(stack, "ByArn", "arn:aws:cognito-idp:us-east-1:444455556666:userpool/us-east-1_def")
	cdk.NewOutput(stack, "Old", cdk.OutputProps{Value: old.ID() + " " + old.ProviderName()})
}
