package cognito

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
	"github.com/cairn-cdk/cairn/cfn/cfnpinpoint"
)

// UserPoolClientProps configures a [UserPoolClient].
type UserPoolClientProps struct {
	// UserPool is required, except in [UserPool.AddClient].
	UserPool *UserPool
	// UserPoolClientName is the name in Cognito. If empty, CloudFormation chooses one.
	UserPoolClientName string
	// GenerateSecret gives the client a secret, which only a server can keep. If nil, it has none.
	GenerateSecret *bool
	// AuthFlows are Cognito's defaults if nil: SRP and custom challenges.
	AuthFlows *AuthFlow
	// OAuth configures signing in through the pool's domain. It is on, with defaults, if nil.
	OAuth *OAuthSettings
	// DisableOAuth turns that off.
	DisableOAuth bool
	// SupportedIdentityProviders are Cognito and those that the pool has so far if nil.
	SupportedIdentityProviders []UserPoolClientIdentityProvider
	// PreventUserExistenceErrors hides whether a user exists. If nil, it is not hidden.
	PreventUserExistenceErrors *bool
	// AccessTokenValidity and IDTokenValidity are from 5 minutes to a day, and no longer
	// than RefreshTokenValidity. If 0, they are an hour.
	AccessTokenValidity, IDTokenValidity time.Duration
	// RefreshTokenValidity is from an hour to 3,650 days. If 0, it is 30 days.
	RefreshTokenValidity time.Duration
	// AuthSessionValidity is the time to answer a challenge, from 3 to 15 minutes. If 0, it is 3.
	AuthSessionValidity time.Duration
	// RefreshTokenRotationGracePeriod replaces a refresh token on each use, and lets the
	// old one work for up to a minute more. If nil, tokens do not rotate.
	RefreshTokenRotationGracePeriod *time.Duration
	// EnableTokenRevocation is true for a new client if nil.
	EnableTokenRevocation *bool
	// EnablePropagateAdditionalUserContextData lets the client pass on a user's IP address. It needs GenerateSecret.
	EnablePropagateAdditionalUserContextData *bool
	// ReadAttributes and WriteAttributes are Cognito's defaults if empty.
	ReadAttributes, WriteAttributes ClientAttributes
	// Analytics sends events to Pinpoint.
	Analytics *AnalyticsConfiguration
}

// UserPoolClientOptions configures [UserPool.AddClient], which sets UserPool itself.
type UserPoolClientOptions = UserPoolClientProps

// AuthFlow lists the ways in which a client may sign users in through the API. Refreshing
// tokens is always allowed, unless they rotate.
type AuthFlow struct {
	UserPassword, AdminUserPassword, Custom, UserSRP bool
	// User is the flow in which users choose among the pool's first factors.
	User bool
}

// UserPoolClientIdentityProvider is the name of a provider that a client offers. For one
// of OpenID Connect or SAML, convert its name.
type UserPoolClientIdentityProvider string

// The providers with fixed names.
const (
	UserPoolClientIdentityProviderCognito  UserPoolClientIdentityProvider = "COGNITO"
	UserPoolClientIdentityProviderAmazon   UserPoolClientIdentityProvider = "LoginWithAmazon"
	UserPoolClientIdentityProviderApple    UserPoolClientIdentityProvider = "SignInWithApple"
	UserPoolClientIdentityProviderFacebook UserPoolClientIdentityProvider = "Facebook"
	UserPoolClientIdentityProviderGoogle   UserPoolClientIdentityProvider = "Google"
)

// AnalyticsConfiguration names a Pinpoint project, by Application or else by all of
// ApplicationID, ExternalID and Role.
type AnalyticsConfiguration struct {
	Application               *cfnpinpoint.App
	ApplicationID, ExternalID string
	Role                      *iam.Role
	// ShareUserData adds users' details to the events.
	ShareUserData *bool
}

// UserPoolClient is an app that signs a pool's users in, of this app or imported.
type UserPoolClient struct {
	cdk.Construct
	l1    *cfncognito.UserPoolClient
	id    string
	flows OAuthFlows
}

// AddClient adds a client to the pool.
func (p *UserPool) AddClient(id string, options UserPoolClientOptions) *UserPoolClient {
	options.UserPool = p.owning(options.UserPool)
	return NewUserPoolClient(p, id, options)
}

// NewUserPoolClient adds a client.
func NewUserPoolClient(scope cdk.Scope, id string, props UserPoolClientProps) *UserPoolClient {
	c := &UserPoolClient{}
	cdk.Register(c, scope, id)
	if l2.Or(props.EnablePropagateAdditionalUserContextData, false) && !l2.Or(props.GenerateSecret, false) {
		l2.Fail(c, "EnablePropagateAdditionalUserContextData needs a client that has a secret", "Set GenerateSecret to true.")
	}
	l1 := cfncognito.UserPoolClientProps{
		UserPoolId:                               idOf(c, props.UserPool),
		ClientName:                               props.UserPoolClientName,
		GenerateSecret:                           l2.Copy(props.GenerateSecret),
		SupportedIdentityProviders:               l2.Strings(props.SupportedIdentityProviders),
		PreventUserExistenceErrors:               either(props.PreventUserExistenceErrors, "ENABLED", "LEGACY"),
		EnableTokenRevocation:                    l2.Copy(props.EnableTokenRevocation),
		EnablePropagateAdditionalUserContextData: l2.Copy(props.EnablePropagateAdditionalUserContextData),
		ReadAttributes:                           props.ReadAttributes.Attributes(),
		WriteAttributes:                          props.WriteAttributes.Attributes(),
		AnalyticsConfiguration:                   props.Analytics.render(c),
	}
	if props.SupportedIdentityProviders == nil && props.UserPool != nil {
		l1.SupportedIdentityProviders = append(l2.Map(props.UserPool.providers, (*UserPoolIdentityProvider).Name), string(UserPoolClientIdentityProviderCognito))
	}
	if f := props.AuthFlows; f != nil {
		l1.ExplicitAuthFlows = chosen(
			choice{f.UserPassword, "ALLOW_USER_PASSWORD_AUTH"}, choice{f.AdminUserPassword, "ALLOW_ADMIN_USER_PASSWORD_AUTH"}, choice{f.Custom, "ALLOW_CUSTOM_AUTH"},
			choice{f.UserSRP, "ALLOW_USER_SRP_AUTH"}, choice{f.User, "ALLOW_USER_AUTH"}, choice{props.RefreshTokenRotationGracePeriod == nil, "ALLOW_REFRESH_TOKEN_AUTH"},
		)
	}
	c.configureOAuth(&l1, &props)
	c.configureValidity(&l1, &props)
	c.l1 = cfncognito.NewUserPoolClient(c, "Resource", l1)
	c.id = c.l1.Ref()
	return c
}

func (c *UserPoolClient) configureValidity(l1 *cfncognito.UserPoolClientProps, props *UserPoolClientProps) {
	token := l2.Span{Unit: time.Minute, Least: 5 * time.Minute, Most: l2.Day}
	if props.RefreshTokenValidity >= time.Hour {
		token.Most = min(token.Most, props.RefreshTokenValidity)
	}
	l1.AccessTokenValidity = token.Unless0(c, "AccessTokenValidity", props.AccessTokenValidity)
	l1.IdTokenValidity = token.Unless0(c, "IDTokenValidity", props.IDTokenValidity)
	l1.RefreshTokenValidity = l2.Span{Unit: time.Minute, Least: time.Hour, Most: 3650 * l2.Day}.Unless0(c, "RefreshTokenValidity", props.RefreshTokenValidity)
	l1.AuthSessionValidity = l2.Span{Unit: time.Minute, Least: 3 * time.Minute, Most: 15 * time.Minute}.Unless0(c, "AuthSessionValidity", props.AuthSessionValidity)
	unit := func(count *int) string { return either(new(count != nil), "minutes", "") }
	l1.TokenValidityUnits = l2.Optional(cfncognito.UserPoolClient_TokenValidityUnits{
		AccessToken: unit(l1.AccessTokenValidity), IdToken: unit(l1.IdTokenValidity), RefreshToken: unit(l1.RefreshTokenValidity),
	})
	if grace := props.RefreshTokenRotationGracePeriod; grace != nil {
		l1.RefreshTokenRotation = &cfncognito.UserPoolClient_RefreshTokenRotation{
			Feature: "ENABLED", RetryGracePeriodSeconds: l2.Span{Unit: time.Second, Most: time.Minute}.UnlessNil(c, "RefreshTokenRotationGracePeriod", grace),
		}
	}
}

func (a *AnalyticsConfiguration) render(scope cdk.Scope) *cfncognito.UserPoolClient_AnalyticsConfiguration {
	switch {
	case a == nil:
	case a.Application != nil && a.ApplicationID == "" && a.ExternalID == "" && a.Role == nil:
		return &cfncognito.UserPoolClient_AnalyticsConfiguration{ApplicationArn: a.Application.AttrArn(), UserDataShared: l2.Copy(a.ShareUserData)}
	case a.Application == nil && a.ApplicationID != "" && a.ExternalID != "" && a.Role != nil:
		return &cfncognito.UserPoolClient_AnalyticsConfiguration{ApplicationId: a.ApplicationID, ExternalId: a.ExternalID, RoleArn: a.Role.ARN(), UserDataShared: l2.Copy(a.ShareUserData)}
	default:
		l2.Fail(scope, "Analytics does not name one Pinpoint project", "Set Application alone, or all of ApplicationID, ExternalID and Role.")
	}
	return nil
}

// UserPoolClientFromID imports a client.
func UserPoolClientFromID(scope cdk.Scope, id, clientID string) *UserPoolClient {
	c := &UserPoolClient{id: clientID}
	cdk.Register(c, scope, id)
	l2.Required(c, "the client's ID", clientID)
	return c
}

// L1 returns the CloudFormation resource, or nil if the client is imported.
func (c *UserPoolClient) L1() *cfncognito.UserPoolClient { return c.l1 }

// ID returns the client's ID.
func (c *UserPoolClient) ID() string { return c.id }

// Name returns the client's name. It is a mistake if UserPoolClientName gave it none.
func (c *UserPoolClient) Name() string {
	if c.l1 == nil || c.l1.Props.ClientName == "" {
		l2.Fail(c, "the client's name is not known", "Set UserPoolClientName where the client is defined.")
		return ""
	}
	return c.l1.Props.ClientName
}

// Secret returns the client's secret. It is a mistake if GenerateSecret gave it none.
// It is an attribute of the client, where aws-cdk-lib deploys a custom resource to read it.
func (c *UserPoolClient) Secret() cdk.SecretValue {
	if c.l1 == nil || !l2.Or(c.l1.Props.GenerateSecret, false) {
		l2.Fail(c, "the client has no known secret", "Set GenerateSecret to true where the client is defined.")
		return cdk.SecretValue{}
	}
	return cdk.SecretFromAttribute(c.l1.AttrClientSecret())
}

// OAuthFlows returns the client's flows, which are none if it is imported.
func (c *UserPoolClient) OAuthFlows() OAuthFlows { return c.flows }

// ApplyRemovalPolicy says what becomes of the client when it leaves its stack.
func (c *UserPoolClient) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}
