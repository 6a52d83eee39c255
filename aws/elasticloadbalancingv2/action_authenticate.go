package elasticloadbalancingv2

import (
	"maps"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// AuthenticateOIDCOptions configures [ListenerActionAuthenticateOIDC].
type AuthenticateOIDCOptions struct {
	// Next handles the requests of those who have signed in. It is required.
	Next *ListenerAction
	// Issuer and the endpoints are the identity provider's URLs. They are required.
	Issuer, AuthorizationEndpoint, TokenEndpoint, UserInfoEndpoint string
	// ClientID is required.
	ClientID string
	// ClientSecret is required.
	ClientSecret cdk.SecretValue
	// AuthenticationRequestExtraParams are added to the query of the sign-in page.
	AuthenticationRequestExtraParams map[string]string
	// OnUnauthenticatedRequest is to authenticate if empty.
	OnUnauthenticatedRequest UnauthenticatedAction
	// Scope is "openid" if empty.
	Scope string
	// SessionCookieName is "AWSELBAuthSessionCookie" if empty.
	SessionCookieName string
	// SessionTimeout is 7 days if 0.
	SessionTimeout time.Duration
	// AllowHTTPSOutbound lets the load balancer reach port 443 anywhere, for the provider. It is true if nil.
	AllowHTTPSOutbound *bool
}

// ListenerActionAuthenticateOIDC has users sign in with an OpenID Connect provider.
func ListenerActionAuthenticateOIDC(options AuthenticateOIDCOptions) *ListenerAction {
	params := maps.Clone(options.AuthenticationRequestExtraParams)
	return NewListenerAction(func(scope cdk.Scope, listener *ApplicationListener) cfnelb.Listener_Action {
		l2.Required(scope, "Next", options.Next)
		l2.Required(scope, "Issuer", options.Issuer)
		l2.Required(scope, "AuthorizationEndpoint", options.AuthorizationEndpoint)
		l2.Required(scope, "TokenEndpoint", options.TokenEndpoint)
		l2.Required(scope, "UserInfoEndpoint", options.UserInfoEndpoint)
		l2.Required(scope, "ClientID", options.ClientID)
		config := &cfnelb.Listener_AuthenticateOidcConfig{
			Issuer: options.Issuer, AuthorizationEndpoint: options.AuthorizationEndpoint, TokenEndpoint: options.TokenEndpoint,
			UserInfoEndpoint: options.UserInfoEndpoint, ClientId: options.ClientID,
			AuthenticationRequestExtraParams: params, Scope: options.Scope, SessionCookieName: options.SessionCookieName,
			OnUnauthenticatedRequest: l2.OneOf(scope, "OnUnauthenticatedRequest", options.OnUnauthenticatedRequest,
				UnauthenticatedActionDeny, UnauthenticatedActionAllow, UnauthenticatedActionAuthenticate),
		}
		if l2.Required(scope, "ClientSecret", !options.ClientSecret.IsZero()) {
			config.ClientSecret = options.ClientSecret.UnsafeUnwrap()
		}
		if options.SessionTimeout != 0 {
			config.SessionTimeout = strconv.Itoa(seconds(time.Second, 0).Count(scope, "SessionTimeout", options.SessionTimeout))
		}
		if l2.Or(options.AllowHTTPSOutbound, true) {
			listener.connections.AllowToAnyIPv4(ec2.PortTCP(443), "Allow to IdP endpoint")
		}
		return cfnelb.Listener_Action{Type: "authenticate-oidc", AuthenticateOidcConfig: config}
	}, options.Next)
}

// AuthenticateJWTOptions configures [ListenerActionAuthenticateJWT]. All fields are required.
type AuthenticateJWTOptions struct {
	// Next handles the requests that have a valid token.
	Next *ListenerAction
	// Issuer is who must have issued the token.
	Issuer string
	// JWKSEndpoint is the HTTPS URL of the issuer's keys. The load balancer must be able to reach it.
	JWKSEndpoint string
}

// ListenerActionAuthenticateJWT refuses requests without a valid JSON web token. It needs an HTTPS listener.
func ListenerActionAuthenticateJWT(options AuthenticateJWTOptions) *ListenerAction {
	return NewListenerAction(func(scope cdk.Scope, listener *ApplicationListener) cfnelb.Listener_Action {
		l2.Required(scope, "Next", options.Next)
		l2.Required(scope, "Issuer", options.Issuer)
		l2.Required(scope, "JWKSEndpoint", options.JWKSEndpoint)
		l2.Matches(scope, "JWKSEndpoint", options.JWKSEndpoint, `^https://`, "a URL that starts with https://")
		if listener.protocol == ApplicationProtocolHTTP {
			l2.Fail(scope, "an HTTP listener cannot check tokens", "Use ApplicationProtocolHTTPS.")
		}
		return cfnelb.Listener_Action{Type: "jwt-validation", JwtValidationConfig: &cfnelb.Listener_JwtValidationConfig{Issuer: options.Issuer, JwksEndpoint: options.JWKSEndpoint}}
	}, options.Next)
}
