package auth

import (
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// The values of passwordPolicyCharacters.
const (
	requiresLowercase = "Requires Lowercase"
	requiresUppercase = "Requires Uppercase"
	requiresNumbers   = "Requires Numbers"
	requiresSymbols   = "Requires Symbols"
)

const cognitoPrincipal = "cognito-idp.amazonaws.com"

// userPool is a pool and the resources that others refer to with it.
type userPool struct {
	*cfncognito.UserPool
	client, webClient *cfncognito.UserPoolClient
	lambdaRole        *cfniam.Role // of the hosted UI's handlers
	snsRole           *cfniam.Role // nil if there is none
}

func (s *cognitoStack) addUserPool() {
	pool := &userPool{}
	s.userPool = pool
	if s.in.hasSNSRole() {
		pool.snsRole = s.newSNSRole()
	}
	pool.UserPool = cfncognito.NewUserPool(s.Stack, "UserPool", s.userPoolProps())
	s.expose(pool.UserPool, "userPool")
	if s.in.sendsSMS() {
		pool.Node().AddDependency(pool.snsRole)
	}
	if !s.in.triggerStack {
		s.addTriggerPermissions()
	}

	pool.webClient = s.newClient("UserPoolClientWeb", "_app_clientWeb")
	s.expose(pool.webClient, "userPoolClientWeb")
	pool.client = s.newClient("UserPoolClient", "_app_client")
	pool.client.AddPropertyOverride("GenerateSecret", s.ref("userpoolClientGenerateSecret"))
	s.expose(pool.client, "userPoolClient")

	pool.lambdaRole = cfniam.NewRole(s.Stack, "UserPoolClientRole", cfniam.RoleProps{
		RoleName:                 s.sharedRoleName(s.ref("userpoolClientLambdaRole"), "upClientLambdaRole"),
		AssumeRolePolicyDocument: lambdaTrust(),
	})
	s.expose(pool.lambdaRole, "userPoolClientRole")

	if s.in.HostedUIDomainName != "" {
		s.addHostedUIDomain()
	}
	if s.in.providers != nil {
		providers := s.addHostedUIProviders()
		pool.webClient.Node().AddDependency(providers)
		pool.client.Node().AddDependency(providers)
	}
	if !s.in.useEnabledMFAs && s.in.MFAConfiguration != "OFF" {
		s.addMFA()
	}

	s.output("UserPoolId", pool.Ref(), "Id for the user pool")
	s.output("UserPoolArn", pool.AttrArn(), "Arn for the user pool")
	s.output("UserPoolName", s.ref("userPoolName"), "")
	s.output("AppClientIDWeb", pool.webClient.Ref(), "The user pool app client id for web")
	s.output("AppClientID", pool.client.Ref(), "The user pool app client id")
	if pool.snsRole != nil {
		s.output("CreatedSNSRole", pool.snsRole.AttrArn(), "role arn")
	}
	s.addInputOutputs([]inputOutput{
		{"GoogleWebClient", "googleClientId"},
		{"GoogleIOSClient", "googleIos"},
		{"GoogleAndroidClient", "googleAndroid"},
		{"FacebookWebClient", "facebookAppId"},
		{"AmazonWebClient", "amazonAppId"},
		{"AppleWebClient", "appleAppId"},
	})
}

func (s *cognitoStack) userPoolProps() cfncognito.UserPoolProps {
	in := s.in
	requires := func(characters string) *bool { return new(slices.Contains(in.PasswordPolicyCharacters, characters)) }
	props := cfncognito.UserPoolProps{
		UserPoolName:     s.perEnv(s.ref("userPoolName"), "", s.ref("userPoolName"), "-"),
		MfaConfiguration: s.ref("mfaConfiguration"),
		Policies: &cfncognito.UserPool_Policies{PasswordPolicy: &cfncognito.UserPool_PasswordPolicy{
			MinimumLength:    s.refInt("passwordPolicyMinLength"),
			RequireLowercase: requires(requiresLowercase),
			RequireUppercase: requires(requiresUppercase),
			RequireNumbers:   requires(requiresNumbers),
			RequireSymbols:   requires(requiresSymbols),
		}},
	}
	for _, name := range in.RequiredAttributes {
		props.Schema = append(props.Schema, cfncognito.UserPool_SchemaAttribute{Name: name, Required: new(true), Mutable: new(true)})
	}
	if in.UsernameCaseSensitive != nil {
		props.UsernameConfiguration = &cfncognito.UserPool_UsernameConfiguration{CaseSensitive: in.UsernameCaseSensitive}
	}
	if in.UsernameAttributes != nil {
		props.UsernameAttributes = s.refList("usernameAttributes")
	}
	if len(in.AliasAttributes) > 0 {
		props.AliasAttributes = s.refList("aliasAttributes")
	}
	if !in.triggerStack {
		props.LambdaConfig = lambdaConfig(in.triggers)
	}
	s.setVerification(&props)
	if in.useEnabledMFAs && in.MFAConfiguration != "OFF" {
		if in.sendsSMS() {
			props.EnabledMfas = append(props.EnabledMfas, "SMS_MFA")
		}
		if in.usesMFA(mfaTOTP) {
			props.EnabledMfas = append(props.EnabledMfas, "SOFTWARE_TOKEN_MFA")
		}
	}
	return props
}

// setVerification sets which attributes the pool verifies, and the messages that it does so with.
func (s *cognitoStack) setVerification(props *cfncognito.UserPoolProps) {
	var verified []string
	for _, name := range slices.Concat(s.in.AutoVerifiedAttributes, s.in.AliasAttributes) {
		if (name == "email" || name == "phone_number") && !slices.Contains(verified, name) {
			verified = append(verified, name)
		}
	}
	if s.in.AutoVerifiedAttributes == nil {
		verified = nil // aliases only add to a list that is there
	}
	if verified != nil {
		props.AutoVerifiedAttributes = verified
		props.UserAttributeUpdateSettings = &cfncognito.UserPool_UserAttributeUpdateSettings{AttributesRequireVerificationBeforeUpdate: verified}
	}
	if slices.Contains(verified, "email") {
		props.EmailVerificationMessage = s.ref("emailVerificationMessage")
		props.EmailVerificationSubject = s.ref("emailVerificationSubject")
	}
	if role := s.userPool.snsRole; role != nil {
		props.SmsVerificationMessage = s.ref("smsVerificationMessage")
		props.SmsAuthenticationMessage = s.ref("smsAuthenticationMessage")
		props.SmsConfiguration = &cfncognito.UserPool_SmsConfiguration{ExternalId: s.externalID(), SnsCallerArn: role.AttrArn()}
	}
}

func (s *cognitoStack) newClient(id, nameSuffix string) *cfncognito.UserPoolClient {
	props := cfncognito.UserPoolClientProps{
		UserPoolId:           s.userPool.Ref(),
		ClientName:           s.named(nameSuffix),
		RefreshTokenValidity: s.refInt("userpoolClientRefreshTokenValidity"),
		TokenValidityUnits:   &cfncognito.UserPoolClient_TokenValidityUnits{RefreshToken: "days"},
	}
	if s.in.ClientSetsAttributes {
		props.ReadAttributes = s.refList("userpoolClientReadAttributes")
		props.WriteAttributes = s.refList("userpoolClientWriteAttributes")
	}
	if oauth := s.in.oauth; oauth != nil {
		props.AllowedOAuthFlowsUserPoolClient = new(true)
		props.AllowedOAuthFlows = oauth.AllowedOAuthFlows
		props.AllowedOAuthScopes = oauth.AllowedOAuthScopes
		props.CallbackURLs = oauth.CallbackURLs
		props.LogoutURLs = oauth.LogoutURLs
		props.SupportedIdentityProviders = append(slices.Clone(s.in.providers), "COGNITO")
	}
	client := cfncognito.NewUserPoolClient(s.Stack, id, props)
	client.Node().AddDependency(s.userPool.UserPool)
	return client
}

func (s *cognitoStack) externalID() string { return s.named("_role_external_id") }

func (s *cognitoStack) newSNSRole() *cfniam.Role {
	role := cfniam.NewRole(s.Stack, "SNSRole", cfniam.RoleProps{
		RoleName: s.sharedRoleName(s.named("_sns-role"), "sns"),
		AssumeRolePolicyDocument: policyDocument(cdk.Object{}.
			With("Sid", "").
			With("Effect", "Allow").
			With("Principal", cdk.Object{}.With("Service", cognitoPrincipal)).
			With("Action", []string{"sts:AssumeRole"}).
			With("Condition", cdk.Object{}.With("StringEquals", cdk.Object{}.With("sts:ExternalId", s.externalID())))),
		Policies: []cfniam.Role_Policy{{
			PolicyName:     s.named("-sns-policy"),
			PolicyDocument: policyDocument(allow("*", "sns:Publish")),
		}},
	})
	s.expose(role, "snsRole")
	return role
}

// sharedRoleName makes a role's name unique in the account with the random part of the root stack's name.
func (s *cognitoStack) sharedRoleName(plain, prefix string) string {
	s.need("sharedId")
	return s.perEnv(plain, "", prefix+s.in.SharedID, cdk.FnSelect(3, cdk.FnSplit("-", cdk.AWSStackName)), "-")
}
