package apigatewayv2integrations

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

// HTTPLambdaIntegrationProps says how a function is called.
type HTTPLambdaIntegrationProps struct {
	// PayloadFormatVersion is 2.0 if empty.
	PayloadFormatVersion apigatewayv2.PayloadFormatVersion
	// ParameterMapping changes requests.
	ParameterMapping apigatewayv2.ParameterMapping
	// Timeout is from 50 milliseconds to 29 seconds. If 0, API Gateway chooses.
	Timeout time.Duration
	// ScopePermissionToRoute gives each route its own permission. If nil, it is true.
	// False gives the whole API one, which keeps the function's policy small.
	ScopePermissionToRoute *bool
}

// NewHTTPLambdaIntegration calls a function, and lets API Gateway do so.
func NewHTTPLambdaIntegration(id string, handler lambda.Invocable, props HTTPLambdaIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	perRoute := l2.Or(props.ScopePermissionToRoute, true)
	return apigatewayv2.NewHTTPRouteIntegration(id, apigatewayv2.HTTPRouteIntegrationBinding{
		Bind: func(route *apigatewayv2.HTTPRoute) apigatewayv2.HTTPIntegrationProps {
			uri := unknown
			if l2.Required(route, "the integration's function", handler) {
				uri = handler.ARN()
			}
			return apigatewayv2.HTTPIntegrationProps{
				IntegrationType: apigatewayv2.HTTPIntegrationTypeAWSProxy, IntegrationURI: uri, ParameterMapping: props.ParameterMapping, Timeout: props.Timeout,
				PayloadFormatVersion: cmp.Or(props.PayloadFormatVersion, apigatewayv2.PayloadFormatVersion2),
			}
		},
		Permit: func(route *apigatewayv2.HTTPRoute) {
			switch {
			case l2.IsNil(handler):
			case perRoute:
				permit(handler, route, id+"-Permission", route.Path())
			default:
				permitAPI(handler, route)
			}
		},
	})
}

// permitAPI adds the permission for the whole API, unless another route of the stack has.
func permitAPI(handler lambda.Invocable, route *apigatewayv2.HTTPRoute) {
	id := "ApiPermission.ApiScoped." + cdk.UniqueID(handler) + "." + cdk.UniqueID(route.HTTPAPI())
	for c := range cdk.StackOf(route).Node().All() {
		if c.Node().ID() == id {
			return
		}
	}
	permit(handler, route, id, "/*")
}

func permit(handler lambda.Invocable, route *apigatewayv2.HTTPRoute, id, path string) {
	handler.AddPermission(id, lambda.Permission{Principal: executeapi.Principal, Scope: route, SourceARN: executeapi.ARN(route, route.HTTPAPI().ID(), "*/*"+path)})
}
