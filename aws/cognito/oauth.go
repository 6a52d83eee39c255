package cognito

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// OAuthSettings configures a client's use of OAuth 2.0.
type OAuthSettings struct {
	// Flows are the two code grants if nil.
	Flows *OAuthFlows
	// Scopes are the five standard ones if nil. Phone, email and profile bring openid with them.
	Scopes []OAuthScope
	// CallbackURLs are where users may be sent once signed in. If nil and a flow needs
	// one, it is https://example.com.
	CallbackURLs []string
	// DefaultRedirectURI is the one of CallbackURLs to use when a request names none.
	DefaultRedirectURI string
	// LogoutURLs are where users may be sent once signed out.
	LogoutURLs []string
}

// OAuthFlows lists the ways in which a client gets tokens. ClientCredentials excludes the others.
type OAuthFlows struct {
	AuthorizationCodeGrant, ImplicitCodeGrant, ClientCredentials bool
}

// OAuthScope is something that a token allows. For a scope of your own, convert its
// name or use [OAuthScopeResourceServer].
type OAuthScope string

// The standard scopes.
const (
	OAuthScopePhone        OAuthScope = "phone"
	OAuthScopeEmail        OAuthScope = "email"
	OAuthScopeOpenID       OAuthScope = "openid"
	OAuthScopeProfile      OAuthScope = "profile"
	OAuthScopeCognitoAdmin OAuthScope = "aws.cognito.signin.user.admin" // a user's own calls to Cognito's API
)

// OAuthScopeResourceServer returns a scope of a resource server.
func OAuthScopeResourceServer(server *UserPoolResourceServer, scope ResourceServerScope) OAuthScope {
	if server == nil {
		return "" // the client reports it
	}
	return OAuthScope(server.id + "/" + scope.ScopeName)
}

func (c *UserPoolClient) configureOAuth(l1 *cfncognito.UserPoolClientProps, props *UserPoolClientProps) {
	l2.NotBoth(c, "OAuth", props.OAuth != nil, "DisableOAuth", props.DisableOAuth)
	settings := l2.Or(props.OAuth, OAuthSettings{})
	c.flows = l2.Or(settings.Flows, OAuthFlows{AuthorizationCodeGrant: true, ImplicitCodeGrant: true})
	if l1.AllowedOAuthFlowsUserPoolClient = new(!props.DisableOAuth); props.DisableOAuth {
		return
	}
	redirects := c.flows.AuthorizationCodeGrant || c.flows.ImplicitCodeGrant
	l2.NotBoth(c, "ClientCredentials", c.flows.ClientCredentials, "a code grant", redirects)
	l1.AllowedOAuthFlows = unlessEmpty(chosen(
		choice{c.flows.ClientCredentials, "client_credentials"}, choice{c.flows.ImplicitCodeGrant, "implicit"}, choice{c.flows.AuthorizationCodeGrant, "code"},
	))
	l1.AllowedOAuthScopes = c.scopeNames(settings.Scopes)

	l1.CallbackURLs, l1.LogoutURLs = unlessEmpty(slices.Clone(settings.CallbackURLs)), slices.Clone(settings.LogoutURLs)
	if redirects && settings.CallbackURLs == nil {
		l1.CallbackURLs = []string{"https://example.com"}
	} else if redirects {
		l2.Required(c, "with a code grant, one of CallbackURLs", settings.CallbackURLs)
	}
	l1.DefaultRedirectURI = settings.DefaultRedirectURI
	if uri := settings.DefaultRedirectURI; uri != "" && !slices.Contains(l1.CallbackURLs, uri) && !cdk.IsUnresolved(uri+strings.Join(l1.CallbackURLs, "")) {
		l2.Fail(c, fmt.Sprintf("DefaultRedirectURI is %q, which is not among CallbackURLs", uri), "Add it to them.")
	}
}

func (c *UserPoolClient) scopeNames(scopes []OAuthScope) []string {
	if scopes == nil {
		scopes = []OAuthScope{OAuthScopeProfile, OAuthScopePhone, OAuthScopeEmail, OAuthScopeOpenID, OAuthScopeCognitoAdmin}
	}
	if slices.ContainsFunc(scopes, func(s OAuthScope) bool { return s == OAuthScopePhone || s == OAuthScopeEmail || s == OAuthScopeProfile }) {
		scopes = append(slices.Clip(scopes), OAuthScopeOpenID)
	}
	names := []string{}
	for _, scope := range scopes {
		if l2.Required(c, "the name of each scope", scope) && !slices.Contains(names, string(scope)) {
			names = append(names, string(scope))
		}
	}
	return names
}
