package apigatewayv2

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

const authorizationNone = "NONE"

// HTTPRouteAuthorizer guards routes. Package apigatewayv2authorizers has the usual ones.
type HTTPRouteAuthorizer interface {
	// BindToRoute is called for each route that it guards.
	BindToRoute(route *HTTPRoute) HTTPRouteAuthorizerConfig
}

// HTTPRouteAuthorizerConfig says how a route is guarded.
type HTTPRouteAuthorizerConfig struct {
	// AuthorizationType is "JWT", "CUSTOM", "AWS_IAM" or "NONE".
	AuthorizationType string
	// AuthorizerID is for the first two.
	AuthorizerID string
	// AuthorizationScopes join those of the route.
	AuthorizationScopes []string
}

// HTTPNoneAuthorizer leaves a route open although its API has a default authorizer.
type HTTPNoneAuthorizer struct{}

// BindToRoute asks for no authorization.
func (HTTPNoneAuthorizer) BindToRoute(*HTTPRoute) HTTPRouteAuthorizerConfig {
	return HTTPRouteAuthorizerConfig{AuthorizationType: authorizationNone}
}

// HTTPAuthorizerType is the kind of an authorizer.
type HTTPAuthorizerType string

// The types of authorizers.
const (
	HTTPAuthorizerTypeIAM    HTTPAuthorizerType = "AWS_IAM"
	HTTPAuthorizerTypeJWT    HTTPAuthorizerType = "JWT"
	HTTPAuthorizerTypeLambda HTTPAuthorizerType = "REQUEST"
)

// AuthorizerPayloadVersion is the shape of the event that an authorizing function gets.
type AuthorizerPayloadVersion string

// The versions.
const (
	AuthorizerPayloadVersion1 AuthorizerPayloadVersion = "1.0"
	AuthorizerPayloadVersion2 AuthorizerPayloadVersion = "2.0"
)

// HTTPAuthorizerProps configures an [HTTPAuthorizer].
type HTTPAuthorizerProps struct {
	// HTTPAPI and Type are required.
	HTTPAPI *HTTPAPI
	Type    HTTPAuthorizerType
	// AuthorizerName is the construct's ID if empty.
	AuthorizerName string
	// IdentitySource is where a request holds the identity, such as "$request.header.Authorization".
	IdentitySource []string
	// JWTIssuer and JWTAudience are required for the type JWT.
	JWTIssuer   string
	JWTAudience []string
	// AuthorizerURI is required for the type Lambda, which the fields below are for.
	AuthorizerURI string
	// PayloadFormatVersion is 2.0 if empty.
	PayloadFormatVersion AuthorizerPayloadVersion
	// EnableSimpleResponses lets the function answer yes or no, in place of a policy.
	EnableSimpleResponses *bool
	// ResultsCacheTTL is at most 1 hour. If nil, nothing is cached.
	ResultsCacheTTL *time.Duration
	// Role is assumed to call the function.
	Role *iam.Role
}

// HTTPAuthorizer is an authorizer of an API, of this app or imported.
type HTTPAuthorizer struct {
	cdk.Construct
	l1                    *cfnapigatewayv2.Authorizer
	id, authorizationType string
}

// NewHTTPAuthorizer adds an authorizer.
func NewHTTPAuthorizer(scope cdk.Scope, id string, props HTTPAuthorizerProps) *HTTPAuthorizer {
	a := &HTTPAuthorizer{authorizationType: string(props.Type)}
	cdk.Register(a, scope, id)
	l2.Required(a, "Type", props.Type)
	switch props.Type {
	case HTTPAuthorizerTypeJWT:
		l2.Required(a, "JWTIssuer", props.JWTIssuer)
		l2.Required(a, "JWTAudience", props.JWTAudience)
	case HTTPAuthorizerTypeLambda:
		l2.Required(a, "AuthorizerURI", props.AuthorizerURI)
		a.authorizationType, props.PayloadFormatVersion = "CUSTOM", cmp.Or(props.PayloadFormatVersion, AuthorizerPayloadVersion2)
	}
	a.l1 = cfnapigatewayv2.NewAuthorizer(a, "Resource", cfnapigatewayv2.AuthorizerProps{
		ApiId:                          requiredAPI(a, "HTTPAPI", props.HTTPAPI).id,
		Name:                           cmp.Or(props.AuthorizerName, id),
		AuthorizerType:                 l2.OneOf(a, "Type", props.Type, HTTPAuthorizerTypeIAM, HTTPAuthorizerTypeJWT, HTTPAuthorizerTypeLambda),
		IdentitySource:                 props.IdentitySource,
		AuthorizerUri:                  props.AuthorizerURI,
		AuthorizerPayloadFormatVersion: string(props.PayloadFormatVersion),
		EnableSimpleResponses:          props.EnableSimpleResponses,
		AuthorizerResultTtlInSeconds:   l2.Span{Unit: time.Second, Most: time.Hour}.UnlessNil(a, "ResultsCacheTTL", props.ResultsCacheTTL),
	})
	if props.JWTIssuer != "" || props.JWTAudience != nil {
		a.l1.Props.JwtConfiguration = &cfnapigatewayv2.Authorizer_JWTConfiguration{Issuer: props.JWTIssuer, Audience: slices.Clone(props.JWTAudience)}
	}
	if props.Role != nil && l2.NotBoth(a, "Role", true, "a Type other than Lambda", props.Type != HTTPAuthorizerTypeLambda) {
		a.l1.Props.AuthorizerCredentialsArn = props.Role.ARN()
	}
	a.id = a.l1.Ref()
	return a
}

// HTTPAuthorizerAttributes identifies an existing authorizer. Both fields are required.
type HTTPAuthorizerAttributes struct {
	AuthorizerID string
	// AuthorizerType is "JWT" or "CUSTOM".
	AuthorizerType string
}

// HTTPAuthorizerFromAttributes imports an authorizer.
func HTTPAuthorizerFromAttributes(scope cdk.Scope, id string, attrs HTTPAuthorizerAttributes) *HTTPAuthorizer {
	a := &HTTPAuthorizer{id: attrs.AuthorizerID, authorizationType: attrs.AuthorizerType}
	cdk.Register(a, scope, id)
	l2.Required(a, "AuthorizerID", attrs.AuthorizerID)
	l2.Required(a, "AuthorizerType", attrs.AuthorizerType)
	return a
}

// L1 returns the CloudFormation resource, or nil if the authorizer is imported.
func (a *HTTPAuthorizer) L1() *cfnapigatewayv2.Authorizer { return a.l1 }

// ID returns the authorizer's ID.
func (a *HTTPAuthorizer) ID() string { return a.id }

// BindToRoute has the authorizer guard a route.
func (a *HTTPAuthorizer) BindToRoute(*HTTPRoute) HTTPRouteAuthorizerConfig {
	return HTTPRouteAuthorizerConfig{AuthorizationType: a.authorizationType, AuthorizerID: a.id}
}
