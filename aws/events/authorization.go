package events

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// Authorization is how a [Connection] signs in.
type Authorization struct {
	kind string
	fill func(cdk.Scope, *cfnevents.Connection_AuthParameters)
}

// AuthorizationAPIKey sends a key in the header of that name.
func AuthorizationAPIKey(name string, value cdk.SecretValue) Authorization {
	return Authorization{"API_KEY", func(scope cdk.Scope, auth *cfnevents.Connection_AuthParameters) {
		auth.ApiKeyAuthParameters = &cfnevents.Connection_ApiKeyAuthParameters{ApiKeyName: name, ApiKeyValue: unwrap(scope, "the API key", value)}
	}}
}

// AuthorizationBasic uses HTTP basic authentication.
func AuthorizationBasic(username string, password cdk.SecretValue) Authorization {
	return Authorization{"BASIC", func(scope cdk.Scope, auth *cfnevents.Connection_AuthParameters) {
		auth.BasicAuthParameters = &cfnevents.Connection_BasicAuthParameters{Username: username, Password: unwrap(scope, "the password", password)}
	}}
}

// OAuthAuthorizationProps configures [AuthorizationOAuth]. All but the parameters are required.
type OAuthAuthorizationProps struct {
	// AuthorizationEndpoint is the URL that gives out tokens.
	AuthorizationEndpoint string
	// HTTPMethod is GET, POST or PUT.
	HTTPMethod   HTTPMethod
	ClientID     string
	ClientSecret cdk.SecretValue
	// These parameters are added to the request for a token.
	BodyParameters, HeaderParameters, QueryStringParameters []HTTPParameter
}

// AuthorizationOAuth gets tokens with OAuth client credentials.
func AuthorizationOAuth(props OAuthAuthorizationProps) Authorization {
	return Authorization{"OAUTH_CLIENT_CREDENTIALS", func(scope cdk.Scope, auth *cfnevents.Connection_AuthParameters) {
		parameters := httpParameters(scope, props.BodyParameters, props.HeaderParameters, props.QueryStringParameters)
		if parameters == nil {
			parameters = &cfnevents.Connection_ConnectionHttpParameters{}
		}
		auth.OAuthParameters = &cfnevents.Connection_OAuthParameters{
			AuthorizationEndpoint: props.AuthorizationEndpoint,
			HttpMethod:            l2.OneOf(scope, "the OAuth HTTPMethod", props.HTTPMethod, HTTPMethodGet, HTTPMethodPost, HTTPMethodPut),
			ClientParameters:      &cfnevents.Connection_ClientParameters{ClientID: props.ClientID, ClientSecret: unwrap(scope, "ClientSecret", props.ClientSecret)},
			OAuthHttpParameters:   parameters,
		}
	}}
}

func unwrap(scope cdk.Scope, name string, secret cdk.SecretValue) string {
	l2.Required(scope, name, !secret.IsZero())
	return secret.UnsafeUnwrap()
}

// HTTPParameter is a header, or a member of a query string or body.
type HTTPParameter struct {
	key, value string
	secret     *cdk.SecretValue
}

// HTTPParameterFromString is a parameter whose value anyone who may read the connection can see.
func HTTPParameterFromString(key, value string) HTTPParameter {
	return HTTPParameter{key: key, value: value}
}

// HTTPParameterFromSecret is a parameter whose value EventBridge keeps secret.
func HTTPParameterFromSecret(key string, value cdk.SecretValue) HTTPParameter {
	return HTTPParameter{key: key, secret: &value}
}

func httpParameters(scope cdk.Scope, body, header, query []HTTPParameter) *cfnevents.Connection_ConnectionHttpParameters {
	if len(body)+len(header)+len(query) == 0 {
		return nil
	}
	render := func(p HTTPParameter) cfnevents.Connection_Parameter {
		if p.secret != nil {
			p.value = unwrap(scope, "the secret of "+p.key, *p.secret)
		}
		return cfnevents.Connection_Parameter{Key: p.key, Value: p.value, IsValueSecret: new(p.secret != nil)}
	}
	return &cfnevents.Connection_ConnectionHttpParameters{
		BodyParameters: l2.Map(body, render), HeaderParameters: l2.Map(header, render), QueryStringParameters: l2.Map(query, render),
	}
}
