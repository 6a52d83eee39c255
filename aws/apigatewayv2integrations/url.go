package apigatewayv2integrations

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
)

// HTTPURLIntegrationProps says how a URL is called.
type HTTPURLIntegrationProps struct {
	// Method is that of the request if empty.
	Method apigatewayv2.HTTPMethod
	// ParameterMapping changes requests.
	ParameterMapping apigatewayv2.ParameterMapping
	// Timeout is from 50 milliseconds to 29 seconds. If 0, API Gateway chooses.
	Timeout time.Duration
}

// NewHTTPURLIntegration passes requests on to a public URL.
func NewHTTPURLIntegration(id, url string, props HTTPURLIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	return apigatewayv2.NewHTTPRouteIntegration(id, apigatewayv2.HTTPRouteIntegrationBinding{
		Bind: func(*apigatewayv2.HTTPRoute) apigatewayv2.HTTPIntegrationProps {
			return apigatewayv2.HTTPIntegrationProps{
				IntegrationType: apigatewayv2.HTTPIntegrationTypeHTTPProxy, IntegrationURI: url, Method: cmp.Or(props.Method, apigatewayv2.HTTPMethodAny),
				PayloadFormatVersion: apigatewayv2.PayloadFormatVersion1, ParameterMapping: props.ParameterMapping, Timeout: props.Timeout,
			}
		},
	})
}
