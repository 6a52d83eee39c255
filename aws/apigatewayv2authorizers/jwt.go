package apigatewayv2authorizers

import "github.com/cairn-cdk/cairn/aws/apigatewayv2"

// HTTPJWTAuthorizerProps says which tokens are let in.
type HTTPJWTAuthorizerProps struct {
	// JWTAudience must have a token's audience or client in it. It is required.
	JWTAudience []string
	// AuthorizerName is the ID if empty.
	AuthorizerName string
	// IdentitySource is where the token is. If nil, it is "$request.header.Authorization".
	IdentitySource []string
}

// NewHTTPJWTAuthorizer lets in requests with a token from the issuer at that URL.
func NewHTTPJWTAuthorizer(id, issuer string, props HTTPJWTAuthorizerProps) *Authorizer {
	return &Authorizer{create: func(route *apigatewayv2.HTTPRoute) *apigatewayv2.HTTPAuthorizer {
		return apigatewayv2.NewHTTPAuthorizer(route.HTTPAPI(), id, apigatewayv2.HTTPAuthorizerProps{
			HTTPAPI: route.HTTPAPI(), Type: apigatewayv2.HTTPAuthorizerTypeJWT, AuthorizerName: props.AuthorizerName,
			IdentitySource: identitySource(props.IdentitySource), JWTIssuer: issuer, JWTAudience: props.JWTAudience,
		})
	}}
}
