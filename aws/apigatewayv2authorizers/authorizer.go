// Package apigatewayv2authorizers guards the routes of HTTP APIs. Several routes of one
// API can share an authorizer; its ID names its construct below that API.
package apigatewayv2authorizers

import (
	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// HTTPIAMAuthorizer lets in signed requests from those who were granted the route.
type HTTPIAMAuthorizer struct{}

// BindToRoute asks for IAM's authorization.
func (HTTPIAMAuthorizer) BindToRoute(*apigatewayv2.HTTPRoute) apigatewayv2.HTTPRouteAuthorizerConfig {
	return apigatewayv2.HTTPRouteAuthorizerConfig{AuthorizationType: string(apigatewayv2.HTTPAuthorizerTypeIAM)}
}

// Authorizer becomes an [apigatewayv2.HTTPAuthorizer] when the first route uses it.
type Authorizer struct {
	// create returns nil after a mistake.
	create func(route *apigatewayv2.HTTPRoute) *apigatewayv2.HTTPAuthorizer
	api    *apigatewayv2.HTTPAPI
	made   *apigatewayv2.HTTPAuthorizer
}

// BindToRoute has the authorizer guard a route.
func (a *Authorizer) BindToRoute(route *apigatewayv2.HTTPRoute) apigatewayv2.HTTPRouteAuthorizerConfig {
	switch {
	case a.create == nil:
		l2.Fail(route, "the authorizer is empty", "Make it with a constructor, such as NewHTTPJWTAuthorizer.")
	case a.api == nil:
		a.api, a.made = route.HTTPAPI(), a.create(route)
	case a.api.ID() != route.HTTPAPI().ID():
		l2.Fail(route, "the authorizer already belongs to "+a.api.Node().Path(), "Give each API an authorizer of its own.")
	}
	if a.made == nil {
		return apigatewayv2.HTTPRouteAuthorizerConfig{}
	}
	return a.made.BindToRoute(route)
}

// ID returns the authorizer's ID, or "" until a route uses it.
func (a *Authorizer) ID() string {
	if a.made == nil {
		return ""
	}
	return a.made.ID()
}

func identitySource(given []string) []string {
	if given == nil {
		return []string{"$request.header.Authorization"}
	}
	return given
}
