package apigatewayv2integrations_test

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Notes", cdk.StackProps{})
	handler := lambda.FunctionFromName(stack, "Handler", "notes")
	routes := apigatewayv2.NewHTTPAPI(stack, "Api", apigatewayv2.HTTPAPIProps{}).AddRoutes(apigatewayv2.AddRoutesOptions{
		Path:        "/notes/{id}",
		Integration: apigatewayv2integrations.NewHTTPLambdaIntegration("Notes", handler, apigatewayv2integrations.HTTPLambdaIntegrationProps{}),
	})
	fmt.Println(routes[0].L1().Props.RouteKey)
	// Output: ANY /notes/{id}
}
