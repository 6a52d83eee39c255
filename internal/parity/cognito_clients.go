package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnpinpoint"
)

func init() {
	register("serverless-cognito-clients", cognitoClients)
	register("serverless-cognito-providers", cognitoProviders)
}

type cognitoCertificate string

func (c cognitoCertificate) CertificateARN() string { return string(c) }

func cognitoClients(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Clients", cdk.StackProps{})
	pool := cognito.UserPoolFromID(stack, "Users", "eu-west-1_abc")
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("cognito-idp.amazonaws.com")})
	read := cognito.ResourceServerScope{ScopeName: "read", ScopeDescription: "Reads"}
	server := pool.AddResourceServer("Api", cognito.UserPoolResourceServerOptions{
		Identifier: "api", UserPoolResourceServerName: "The API", Scopes: []cognito.ResourceServerScope{read, {ScopeName: "*", ScopeDescription: "All"}},
	})
	cognito.NewUserPoolResourceServer(stack, "Plain", cognito.UserPoolResourceServerProps{UserPool: pool, Identifier: "plain"})
	full := pool.AddClient("Full", cognito.UserPoolClientOptions{
		UserPoolClientName: "full", GenerateSecret: new(true), AuthFlows: &cognito.AuthFlow{AdminUserPassword: true, Custom: true, User: true, UserPassword: true, UserSRP: true},
		AccessTokenValidity: 2 * time.Hour, IDTokenValidity: 10 * time.Minute, RefreshTokenValidity: 7 * 24 * time.Hour, AuthSessionValidity: 5 * time.Minute,
		EnableTokenRevocation: new(false), EnablePropagateAdditionalUserContextData: new(true), PreventUserExistenceErrors: new(false),
		OAuth: &cognito.OAuthSettings{
			Flows: &cognito.OAuthFlows{ImplicitCodeGrant: true, AuthorizationCodeGrant: true}, Scopes: []cognito.OAuthScope{cognito.OAuthScopeProfile, "x/y", cognito.OAuthScopeProfile},
			CallbackURLs: []string{"https://b.example.com", "https://a.example.com"}, LogoutURLs: []string{"https://example.com/out"}, DefaultRedirectURI: "https://a.example.com",
		},
		SupportedIdentityProviders: []cognito.UserPoolClientIdentityProvider{
			cognito.UserPoolClientIdentityProviderGoogle, cognito.UserPoolClientIdentityProviderApple,
			cognito.UserPoolClientIdentityProviderAmazon, cognito.UserPoolClientIdentityProviderFacebook, "Mine",
		},
		ReadAttributes: cognito.ClientAttributes{}.WithStandardAttributes(cognito.StandardAttributesMask{
			Address: true, Birthdate: true, Email: true, EmailVerified: true, FamilyName: true, Fullname: true, Gender: true, GivenName: true, LastUpdateTime: true, Locale: true,
			MiddleName: true, Nickname: true, PhoneNumber: true, PhoneNumberVerified: true, PreferredUsername: true, ProfilePage: true, ProfilePicture: true, Timezone: true, Website: true,
		}).WithCustomAttributes("z", "custom:A"),
		WriteAttributes: cognito.ClientAttributes{}.WithCustomAttributes("b", "a", "b"),
		Analytics:       &cognito.AnalyticsConfiguration{ApplicationID: "abc123", ExternalID: "outside", Role: role, ShareUserData: new(true)},
	})
	cdk.NewOutput(stack, "Name", cdk.OutputProps{Value: full.Name()})
	bare := cognito.NewUserPoolClient(stack, "Bare", cognito.UserPoolClientProps{UserPool: pool})
	pool.AddClient("Machine", cognito.UserPoolClientOptions{GenerateSecret: new(false), OAuth: &cognito.OAuthSettings{
		Flows: &cognito.OAuthFlows{ClientCredentials: true}, Scopes: []cognito.OAuthScope{cognito.OAuthScopeResourceServer(server, read)},
	}})
	pool.AddClient("Off", cognito.UserPoolClientOptions{
		DisableOAuth: true, AuthFlows: &cognito.AuthFlow{},
		Analytics: &cognito.AnalyticsConfiguration{Application: cfnpinpoint.NewApp(stack, "Pinpoint", cfnpinpoint.AppProps{Name: "shop"})},
	})
	srp := &cognito.AuthFlow{UserSRP: true}
	pool.AddClient("Rotating", cognito.UserPoolClientOptions{
		AuthFlows: srp, RefreshTokenRotationGracePeriod: new(30 * time.Second), OAuth: &cognito.OAuthSettings{LogoutURLs: []string{"https://example.com/out"}},
	})
	pool.AddClient("Zero", cognito.UserPoolClientOptions{AuthFlows: srp, RefreshTokenRotationGracePeriod: new(time.Duration(0))})
	pool.AddClient("OnlyRotating", cognito.UserPoolClientOptions{RefreshTokenRotationGracePeriod: new(10 * time.Second)})

	custom := pool.AddDomain("Custom", cognito.UserPoolDomainOptions{
		CustomDomain:        &cognito.CustomDomainOptions{DomainName: "auth.example.com", Certificate: cognitoCertificate("arn:aws:acm:us-east-1:111122223333:certificate/c")},
		ManagedLoginVersion: cognito.ManagedLoginVersionNewerManagedLogin,
	})
	prefix := cognito.NewUserPoolDomain(stack, "Prefix", cognito.UserPoolDomainProps{
		UserPool: pool, CognitoDomain: &cognito.CognitoDomainOptions{DomainPrefix: "shop"}, ManagedLoginVersion: cognito.ManagedLoginVersionClassicHostedUI,
	})
	for i, value := range []string{
		custom.BaseURL(), custom.CloudFrontEndpoint(), custom.Name(), prefix.BaseURLWith(cognito.BaseURLOptions{FIPS: true}),
		prefix.SignInURL(bare, cognito.SignInURLOptions{RedirectURI: "https://example.com/?a=b", SignInPath: "/in", FIPS: true}),
	} {
		cdk.NewOutput(stack, fmt.Sprint("Domain", i), cdk.OutputProps{Value: value})
	}
	group := cognito.NewUserPoolGroup(stack, "Admins", cognito.UserPoolGroupProps{UserPool: pool, Description: "Runs the shop", Precedence: new(0), Role: role})
	cdk.NewOutput(stack, "Group", cdk.OutputProps{Value: group.Name()})
}

func cognitoProviders(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Providers", cdk.StackProps{})
	pool := cognito.NewUserPool(stack, "Users", cognito.UserPoolProps{})
	pool.AddClient("Before", cognito.UserPoolClientOptions{})
	scopes := []string{"a", "b"}
	cognito.NewUserPoolIdentityProviderAmazon(stack, "Amazon", cognito.UserPoolIdentityProviderAmazonProps{
		UserPool: pool, ClientID: "id", ClientSecret: "secret", Scopes: scopes,
		AttributeMapping: cognito.AttributeMapping{
			Address: cognito.ProviderAttributeAmazonPostalCode, Birthdate: cognito.ProviderAttributeFacebookBirthday, Email: cognito.ProviderAttributeAmazonEmail,
			EmailVerified: cognito.ProviderAttributeAppleEmailVerified, FamilyName: cognito.ProviderAttributeAppleLastName, Fullname: cognito.ProviderAttributeGoogleNames,
			Gender: cognito.ProviderAttributeGoogleGender, GivenName: cognito.ProviderAttributeAppleFirstName, LastUpdateTime: "at",
			Locale: cognito.ProviderAttributeFacebookLocale, MiddleName: cognito.ProviderAttributeFacebookMiddleName, Nickname: cognito.ProviderAttributeAmazonUserID,
			PhoneNumber: cognito.ProviderAttributeGooglePhoneNumbers, PreferredUsername: cognito.ProviderAttributeFacebookID, ProfilePage: cognito.ProviderAttributeGoogleBirthdays,
			ProfilePicture: cognito.ProviderAttributeGooglePicture, Timezone: cognito.ProviderAttributeGoogleGivenName, Website: cognito.ProviderAttributeFacebookFirstName,
			Custom: map[string]cognito.ProviderAttribute{"custom:x": cognito.ProviderAttributeGoogleFamilyName, "y": cognito.ProviderAttributeFacebookLastName},
		},
	})
	mapping := cognito.AttributeMapping{Email: cognito.ProviderAttributeGoogleEmail}
	secret := cdk.SecretFromSecretsManager("providers", cdk.SecretsManagerOptions{})
	cognito.NewUserPoolIdentityProviderApple(stack, "Apple", cognito.UserPoolIdentityProviderAppleProps{
		UserPool: pool, ClientID: "id", KeyID: "key", TeamID: "team", PrivateKeyValue: secret, Scopes: scopes, AttributeMapping: mapping,
	})
	cognito.NewUserPoolIdentityProviderFacebook(stack, "Facebook", cognito.UserPoolIdentityProviderFacebookProps{
		UserPool: pool, ClientID: "id", ClientSecret: "secret", APIVersion: "v17.0", Scopes: scopes, AttributeMapping: mapping,
	})
	cognito.NewUserPoolIdentityProviderGoogle(stack, "Google", cognito.UserPoolIdentityProviderGoogleProps{
		UserPool: pool, ClientID: "id", ClientSecretValue: secret, Scopes: scopes, AttributeMapping: mapping,
	})
	cognito.NewUserPoolIdentityProviderOIDC(stack, "Oidc", cognito.UserPoolIdentityProviderOIDCProps{
		UserPool: pool, ClientID: "id", ClientSecret: "secret", IssuerURL: "https://example.com", Name: "Mine", Identifiers: []string{"b.example.com", "a.example.com"},
		Scopes: scopes, AttributeMapping: mapping, AttributeRequestMethod: cognito.OIDCAttributeRequestMethodPost,
		Endpoints: cognito.OIDCEndpoints{Authorization: "https://example.com/a", Token: "https://example.com/t", UserInfo: "https://example.com/u", JWKSURI: "https://example.com/j"},
	})
	cognito.NewUserPoolIdentityProviderSAML(stack, "Saml", cognito.UserPoolIdentityProviderSAMLProps{
		UserPool: pool, Metadata: cognito.UserPoolIdentityProviderSAMLMetadataURL("https://example.com/m"), Name: "Corp", Identifiers: []string{"corp"},
		IDPSignout: true, IDPInitiated: new(true), EncryptedResponses: new(false), RequestSigningAlgorithm: cognito.SigningAlgorithmRSASHA256, AttributeMapping: mapping,
	})
	pool.RegisterIdentityProvider(cognito.UserPoolIdentityProviderFromName(stack, "Old", "Old"))
	pool.AddClient("After", cognito.UserPoolClientOptions{})

	other := cognito.UserPoolFromID(stack, "Other", "eu-west-1_abc")
	cognito.NewUserPoolIdentityProviderAmazon(stack, "Amazon2", cognito.UserPoolIdentityProviderAmazonProps{UserPool: other, ClientID: "id", ClientSecret: "secret"})
	cognito.NewUserPoolIdentityProviderApple(stack, "Apple2", cognito.UserPoolIdentityProviderAppleProps{UserPool: other, ClientID: "id", KeyID: "key", TeamID: "team", PrivateKeyValue: secret})
	cognito.NewUserPoolIdentityProviderFacebook(stack, "Facebook2", cognito.UserPoolIdentityProviderFacebookProps{UserPool: other, ClientID: "id", ClientSecret: "secret"})
	cognito.NewUserPoolIdentityProviderGoogle(stack, "Google2", cognito.UserPoolIdentityProviderGoogleProps{UserPool: other, ClientID: "id", ClientSecretValue: secret})
	cognito.NewUserPoolIdentityProviderOIDC(stack, "AnOpenIdProviderWithALongName", cognito.UserPoolIdentityProviderOIDCProps{
		UserPool: other, ClientID: "id", ClientSecret: "secret", IssuerURL: "https://example.com",
	})
	cognito.NewUserPoolIdentityProviderSAML(stack, "ASamlProviderWithAVeryLongName", cognito.UserPoolIdentityProviderSAMLProps{
		UserPool: other, Metadata: cognito.UserPoolIdentityProviderSAMLMetadataFile("<xml/>"),
	})
}
