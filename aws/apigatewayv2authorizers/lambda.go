package apigatewayv2authorizers

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

// HTTPLambdaResponseType is the form of an authorizing function's answer.
type HTTPLambdaResponseType string

// The forms: yes or no, and a policy.
const (
	HTTPLambdaResponseTypeSimple HTTPLambdaResponseType = "SIMPLE"
	HTTPLambdaResponseTypeIAM    HTTPLambdaResponseType = "IAM"
)

// HTTPLambdaAuthorizerProps says how an authorizing function is called.
type HTTPLambdaAuthorizerProps struct {
	// ResponseTypes is IAM if nil. With Simple, the function's event has the format 2.0, and else 1.0.
	ResponseTypes []HTTPLambdaResponseType
	// AuthorizerName is the ID if empty.
	AuthorizerName string
	// IdentitySource must be in a request, and is the key of the cache. If nil, it is "$request.header.Authorization".
	IdentitySource []string
	// ResultsCacheTTL is at most 1 hour; 0 turns caching off. If nil, it is 5 minutes.
	ResultsCacheTTL *time.Duration
	// Role is assumed to call the function, and must be allowed to. If nil, the function's policy lets API Gateway in.
	Role *iam.Role
}

// NewHTTPLambdaAuthorizer has a function decide on each request.
func NewHTTPLambdaAuthorizer(id string, handler lambda.Invocable, props HTTPLambdaAuthorizerProps) *Authorizer {
	return &Authorizer{create: func(route *apigatewayv2.HTTPRoute) *apigatewayv2.HTTPAuthorizer {
		if !l2.Required(route, "the authorizer's function", handler) {
			return nil
		}
		for _, kind := range props.ResponseTypes {
			l2.OneOf(route, "a response type", kind, HTTPLambdaResponseTypeSimple, HTTPLambdaResponseTypeIAM)
		}
		api, stack := route.HTTPAPI(), cdk.StackOf(handler)
		p := apigatewayv2.HTTPAuthorizerProps{
			HTTPAPI: api, Type: apigatewayv2.HTTPAuthorizerTypeLambda, AuthorizerName: props.AuthorizerName, Role: props.Role,
			IdentitySource: identitySource(props.IdentitySource), ResultsCacheTTL: cmp.Or(props.ResultsCacheTTL, new(5*time.Minute)),
			PayloadFormatVersion: apigatewayv2.AuthorizerPayloadVersion1,
			AuthorizerURI:        "arn:" + stack.Partition() + ":apigateway:" + stack.Region() + ":lambda:path/2015-03-31/functions/" + handler.ARN() + "/invocations",
		}
		if slices.Contains(props.ResponseTypes, HTTPLambdaResponseTypeSimple) {
			p.PayloadFormatVersion, p.EnableSimpleResponses = apigatewayv2.AuthorizerPayloadVersion2, new(true)
		}
		authorizer := apigatewayv2.NewHTTPAuthorizer(api, id, p)
		if props.Role == nil {
			handler.AddPermission(cdk.UniqueID(authorizer)+"-Permission", lambda.Permission{
				Principal: executeapi.Principal, Scope: api, SourceARN: executeapi.ARN(route, api.ID(), "authorizers/"+authorizer.ID()),
			})
		}
		return authorizer
	}}
}
