// Package handlers holds the Node.js code behind the custom resources of
// Amplify's auth and root stacks. Each function returns the text of one Lambda
// function, for Code.ZipFile with the handler "index.handler". The code makes
// only the calls that Amplify's role for that function allows.
package handlers

import _ "embed"

var (
	//go:embed respond.js
	respond string
	//go:embed hosted-ui-domain.js
	hostedUIDomain string
	//go:embed hosted-ui-providers.js
	hostedUIProviders string
	//go:embed mfa.js
	mfa string
	//go:embed openid.js
	openID string
	//go:embed auth-trigger.js
	authTrigger string
	//go:embed update-roles.js
	updateRoles string
)

// HostedUIDomain is the code of HostedUICustomResource, which gives a user
// pool its domain prefix.
func HostedUIDomain() string { return respond + hostedUIDomain }

// HostedUIProviders is the code of HostedUIProvidersCustomResource, which
// gives a user pool its social identity providers.
func HostedUIProviders() string { return respond + hostedUIProviders }

// MFA is the code of MFALambda, which sets a user pool's second factors.
func MFA() string { return respond + mfa }

// OpenID is the code of OpenIdLambda, which adds audiences to the account's
// OpenID Connect provider. Its resource has the attribute "providerArn".
func OpenID() string { return respond + openID }

// AuthTrigger is the code of authTriggerFn, which attaches Lambda triggers to a
// user pool. CloudFormation detaches them whenever it updates the pool, so the
// resource's nonce must change whenever the pool may.
func AuthTrigger() string { return respond + authTrigger }

// UpdateRolesWithIDP is the code of the root stack's UpdateRolesWithIDPFunction,
// which lets an identity pool's users assume the auth and unauth roles.
func UpdateRolesWithIDP() string { return respond + updateRoles }
