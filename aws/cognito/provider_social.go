package cognito

import (
	"github.com/cairn-cdk/cairn/cdk"
)

// UserPoolIdentityProviderAmazonProps configures Login with Amazon.
type UserPoolIdentityProviderAmazonProps struct {
	// UserPool, ClientID and ClientSecret are required. Give the secret as a dynamic
	// reference, to keep it out of the template.
	UserPool               *UserPool
	ClientID, ClientSecret string
	// Scopes is "profile" if nil.
	Scopes           []string
	AttributeMapping AttributeMapping
}

// NewUserPoolIdentityProviderAmazon lets users sign in with Amazon.
func NewUserPoolIdentityProviderAmazon(scope cdk.Scope, id string, props UserPoolIdentityProviderAmazonProps) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	p.define(props.UserPool, "LoginWithAmazon", "LoginWithAmazon", props.AttributeMapping, map[string]string{
		"client_id":        p.required("ClientID", props.ClientID),
		"client_secret":    p.required("ClientSecret", props.ClientSecret),
		"authorize_scopes": joinScopes(props.Scopes, " ", "profile"),
	})
	return p
}

// UserPoolIdentityProviderAppleProps configures Sign in with Apple.
type UserPoolIdentityProviderAppleProps struct {
	// UserPool, the three IDs and PrivateKeyValue are required.
	UserPool                *UserPool
	ClientID, TeamID, KeyID string
	PrivateKeyValue         cdk.SecretValue
	// Scopes is "name" if nil.
	Scopes           []string
	AttributeMapping AttributeMapping
}

// NewUserPoolIdentityProviderApple lets users sign in with Apple.
func NewUserPoolIdentityProviderApple(scope cdk.Scope, id string, props UserPoolIdentityProviderAppleProps) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	p.define(props.UserPool, "SignInWithApple", "SignInWithApple", props.AttributeMapping, map[string]string{
		"client_id":        p.required("ClientID", props.ClientID),
		"team_id":          p.required("TeamID", props.TeamID),
		"key_id":           p.required("KeyID", props.KeyID),
		"private_key":      p.secret("PrivateKeyValue", props.PrivateKeyValue),
		"authorize_scopes": joinScopes(props.Scopes, " ", "name"),
	})
	return p
}

// UserPoolIdentityProviderFacebookProps configures Facebook Login.
type UserPoolIdentityProviderFacebookProps struct {
	// UserPool, ClientID and ClientSecret are required. Give the secret as a dynamic
	// reference, to keep it out of the template.
	UserPool               *UserPool
	ClientID, ClientSecret string
	// APIVersion is the oldest that Facebook supports if empty.
	APIVersion string
	// Scopes is "public_profile" if nil.
	Scopes           []string
	AttributeMapping AttributeMapping
}

// NewUserPoolIdentityProviderFacebook lets users sign in with Facebook.
func NewUserPoolIdentityProviderFacebook(scope cdk.Scope, id string, props UserPoolIdentityProviderFacebookProps) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	p.define(props.UserPool, "Facebook", "Facebook", props.AttributeMapping, map[string]string{
		"client_id":        p.required("ClientID", props.ClientID),
		"client_secret":    p.required("ClientSecret", props.ClientSecret),
		"api_version":      props.APIVersion,
		"authorize_scopes": joinScopes(props.Scopes, ",", "public_profile"),
	})
	return p
}

// UserPoolIdentityProviderGoogleProps configures Sign in with Google.
type UserPoolIdentityProviderGoogleProps struct {
	// UserPool, ClientID and ClientSecretValue are required.
	UserPool          *UserPool
	ClientID          string
	ClientSecretValue cdk.SecretValue
	// Scopes is "profile" if nil.
	Scopes           []string
	AttributeMapping AttributeMapping
}

// NewUserPoolIdentityProviderGoogle lets users sign in with Google.
func NewUserPoolIdentityProviderGoogle(scope cdk.Scope, id string, props UserPoolIdentityProviderGoogleProps) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	p.define(props.UserPool, "Google", "Google", props.AttributeMapping, map[string]string{
		"client_id":        p.required("ClientID", props.ClientID),
		"client_secret":    p.secret("ClientSecretValue", props.ClientSecretValue),
		"authorize_scopes": joinScopes(props.Scopes, " ", "profile"),
	})
	return p
}
