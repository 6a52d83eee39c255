package apigateway_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Books", cdk.StackProps{})
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{})
	book := api.Root().AddResource("books").AddResource("{id}")
	book.AddMethod("GET", apigateway.NewHTTPIntegration("https://example.com/book", apigateway.HTTPIntegrationProps{}), apigateway.MethodOptions{})
	fmt.Println(book.Path())
	// Output: /books/{id}
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(*apigateway.RestAPI){
		"has no methods": func(*apigateway.RestAPI) {},
		"PathPart is":    func(api *apigateway.RestAPI) { api.Root().AddResource("a b") },
		"TRACE":          func(api *apigateway.RestAPI) { api.Root().AddMethod("TRACE", nil, apigateway.MethodOptions{}) },
		"beside others": func(api *apigateway.RestAPI) {
			api.Root().AddCORSPreflight(apigateway.CORSOptions{AllowOrigins: []string{"*", "a"}})
		},
		"function is required": func(api *apigateway.RestAPI) {
			api.Root().AddMethod("GET", apigateway.NewLambdaIntegration(nil, apigateway.LambdaIntegrationOptions{}), apigateway.MethodOptions{})
		},
		"no method uses": func(api *apigateway.RestAPI) {
			apigateway.NewTokenAuthorizer(api, "X", apigateway.TokenAuthorizerProps{})
		},
		"Resource is required":      func(api *apigateway.RestAPI) { apigateway.NewMethod(api, "X", apigateway.MethodProps{}) },
		"Deployment is required":    func(api *apigateway.RestAPI) { apigateway.NewStage(api, "X", apigateway.StageProps{}) },
		"APIDefinition is required": func(api *apigateway.RestAPI) { apigateway.NewSpecRestAPI(api, "X", apigateway.SpecRestAPIProps{}) },
		"lower case": func(api *apigateway.RestAPI) {
			api.AddDomainName("X", apigateway.DomainNameOptions{DomainName: "A.com"})
		},
		"sends every request": func(api *apigateway.RestAPI) {
			apigateway.NewLambdaRestAPI(api, "X", apigateway.LambdaRestAPIProps{}).Root().AddResource("a")
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(apigateway.NewRestAPI(cdk.NewStack(app, "S", cdk.StackProps{}), "Api", apigateway.RestAPIProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
