package auth

import (
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

func (s *cognitoStack) addIdentityPool() {
	s.need("identityPoolName")
	props := cfncognito.IdentityPoolProps{
		IdentityPoolName: s.perEnv(s.in.IdentityPoolName, "", s.in.IdentityPoolName, "__"),
	}
	if users := s.userPool; users != nil {
		name := cdk.FnSub("cognito-idp.${region}.amazonaws.com/${client}", map[string]string{"region": cdk.AWSRegion, "client": users.Ref()})
		props.CognitoIdentityProviders = []cfncognito.IdentityPool_CognitoIdentityProvider{
			{ClientId: users.client.Ref(), ProviderName: name},
			{ClientId: users.webClient.Ref(), ProviderName: name},
		}
	}
	if logins := s.loginProviders(); logins != nil {
		props.SupportedLoginProviders = logins
	}
	var openID *cdk.CustomResource
	if len(s.in.Audiences) > 0 {
		openID = s.addOpenIDProvider()
		props.OpenIdConnectProviderARNs = []string{openID.GetAtt("providerArn")}
	}
	pool := cfncognito.NewIdentityPool(s.Stack, "IdentityPool", props)
	pool.AddPropertyOverride("AllowUnauthenticatedIdentities", s.ref("allowUnauthenticatedIdentities"))
	if openID != nil {
		pool.Node().AddDependency(openID)
	}
	s.expose(pool, "identityPool")
	s.addRoleMap(pool)

	s.output("IdentityPoolId", pool.Ref(), "Id for the identity pool")
	s.output("IdentityPoolName", pool.AttrName(), "")
}

// loginProviders returns the app ID for each outside provider whose users the identity pool accepts.
func (s *cognitoStack) loginProviders() cdk.Object {
	const google = "accounts.google.com"
	if s.in.Audiences != nil && slices.Equal(s.in.AuthProviders, []string{google}) {
		return nil // the OpenID provider stands in for it
	}
	var logins cdk.Object
	for _, p := range []struct{ domain, key string }{
		{"graph.facebook.com", "facebookAppId"},
		{google, "googleClientId"},
		{"www.amazon.com", "amazonAppId"},
		{"appleid.apple.com", "appleAppId"},
	} {
		if slices.Contains(s.in.AuthProviders, p.domain) {
			logins = logins.With(p.domain, s.ref(p.key))
		}
	}
	return logins
}

// addRoleMap gives the pool's identities the root stack's roles, or that of their group.
func (s *cognitoStack) addRoleMap(pool *cfncognito.IdentityPool) {
	props := cfncognito.IdentityPoolRoleAttachmentProps{
		IdentityPoolId: pool.Ref(),
		Roles:          map[string]string{"authenticated": s.ref("authRoleArn"), "unauthenticated": s.ref("unauthRoleArn")},
	}
	after := []cdk.Scope{pool}
	if users := s.userPool; users != nil && (s.in.UserPoolGroups || len(s.in.UserPoolGroupList) > 0) {
		byToken := func(variable string, client *cfncognito.UserPoolClient) cfncognito.IdentityPoolRoleAttachment_RoleMapping {
			return cfncognito.IdentityPoolRoleAttachment_RoleMapping{
				Type:                    "Token",
				AmbiguousRoleResolution: "AuthenticatedRole",
				IdentityProvider: cdk.FnSub("cognito-idp.${region}.amazonaws.com/${userPool}:${"+variable+"}",
					map[string]string{"region": cdk.AWSRegion, "userPool": users.Ref(), variable: client.Ref()}),
			}
		}
		props.RoleMappings = map[string]cfncognito.IdentityPoolRoleAttachment_RoleMapping{
			"UserPoolClientRoleMapping":    byToken("client", users.client),
			"UserPoolWebClientRoleMapping": byToken("webClient", users.webClient),
		}
		after = append(after, users.client, users.webClient)
	}
	roleMap := cfncognito.NewIdentityPoolRoleAttachment(s.Stack, "IdentityPoolRoleMap", props)
	roleMap.Node().AddDependency(after...)
	s.expose(roleMap, "identityPoolRoleMap")
}
