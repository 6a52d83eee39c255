package apigatewayv2_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2authorizers"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Docs", cdk.StackProps{})
	api := apigatewayv2.NewHTTPAPI(stack, "Api", apigatewayv2.HTTPAPIProps{})
	docs := apigatewayv2integrations.NewHTTPURLIntegration("Docs", "https://example.com", apigatewayv2integrations.HTTPURLIntegrationProps{})
	routes := api.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/docs", Integration: docs, Authorizer: apigatewayv2authorizers.HTTPIAMAuthorizer{}})
	fmt.Println(routes[0].L1().Props.RouteKey)
	// Output: ANY /docs
}

func TestRefusals(t *testing.T) {
	for want, options := range map[string]apigatewayv2.AddRoutesOptions{
		"does not end in one":     {Path: "/a/"},
		"Integration is required": {Path: "/a"},
		"Queue is required":       {Integration: apigatewayv2integrations.NewHTTPSQSIntegration("X", apigatewayv2integrations.HTTPSQSIntegrationProps{})},
		"function is required":    {Integration: apigatewayv2integrations.NewHTTPLambdaIntegration("X", nil, apigatewayv2integrations.HTTPLambdaIntegrationProps{})},
		"Timeout is":              {Integration: apigatewayv2integrations.NewHTTPURLIntegration("X", "https://example.com", apigatewayv2integrations.HTTPURLIntegrationProps{Timeout: time.Minute})},
		"JWTIssuer is required":   {Authorizer: apigatewayv2authorizers.NewHTTPJWTAuthorizer("X", "", apigatewayv2authorizers.HTTPJWTAuthorizerProps{})},
		"user pool is required":   {Authorizer: apigatewayv2authorizers.NewHTTPUserPoolAuthorizer("X", nil, apigatewayv2authorizers.HTTPUserPoolAuthorizerProps{})},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			apigatewayv2.NewHTTPAPI(cdk.NewStack(app, "S", cdk.StackProps{}), "Api", apigatewayv2.HTTPAPIProps{}).AddRoutes(options)
			cdktest.ExpectError(t, app, want)
		})
	}
}
