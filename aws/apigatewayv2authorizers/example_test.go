package apigatewayv2authorizers_test

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2authorizers"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Notes", cdk.StackProps{})
	routes := apigatewayv2.NewHTTPAPI(stack, "Api", apigatewayv2.HTTPAPIProps{}).AddRoutes(apigatewayv2.AddRoutesOptions{
		Path:        "/notes",
		Integration: apigatewayv2integrations.NewHTTPURLIntegration("Notes", "https://example.com", apigatewayv2integrations.HTTPURLIntegrationProps{}),
		Authorizer: apigatewayv2authorizers.NewHTTPJWTAuthorizer("Login", "https://login.example.com",
			apigatewayv2authorizers.HTTPJWTAuthorizerProps{JWTAudience: []string{"notes"}}),
	})
	fmt.Println(routes[0].L1().Props.AuthorizationType)
	// Output: JWT
}
