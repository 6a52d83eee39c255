package apigatewayv2authorizers

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// HTTPUserPoolAuthorizerProps says which of a pool's tokens are let in.
type HTTPUserPoolAuthorizerProps struct {
	// UserPoolClients are those whose tokens count. If nil, a client is added to the pool.
	UserPoolClients []*cognito.UserPoolClient
	// UserPoolRegion is the API's if empty.
	UserPoolRegion string
	// AuthorizerName is the ID if empty.
	AuthorizerName string
	// IdentitySource is where the token is. If nil, it is "$request.header.Authorization".
	IdentitySource []string
}

// NewHTTPUserPoolAuthorizer lets in the users of a pool.
func NewHTTPUserPoolAuthorizer(id string, pool *cognito.UserPool, props HTTPUserPoolAuthorizerProps) *Authorizer {
	return &Authorizer{create: func(route *apigatewayv2.HTTPRoute) *apigatewayv2.HTTPAuthorizer {
		if !l2.Required(route, "the authorizer's user pool", pool) {
			return nil
		}
		clients := props.UserPoolClients
		if clients == nil {
			clients = append(clients, pool.AddClient("UserPoolAuthorizerClient", cognito.UserPoolClientOptions{}))
		}
		issuer := "https://cognito-idp." + cmp.Or(props.UserPoolRegion, cdk.StackOf(route).Region()) + ".amazonaws.com/" + pool.ID()
		return NewHTTPJWTAuthorizer(id, issuer, HTTPJWTAuthorizerProps{
			JWTAudience:    l2.MapRequired(route, "UserPoolClients", clients, (*cognito.UserPoolClient).ID),
			AuthorizerName: props.AuthorizerName, IdentitySource: props.IdentitySource,
		}).create(route)
	}}
}
