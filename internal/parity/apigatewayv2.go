package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2authorizers"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("serverless-apigatewayv2-http", apigatewayv2HTTP) }

func apigatewayv2HTTP(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Http", cdk.StackProps{})
	api := apigatewayv2.NewHTTPAPI(stack, "Api", apigatewayv2.HTTPAPIProps{CORSPreflight: &apigatewayv2.CORSPreflightOptions{
		AllowOrigins: []string{"https://example.com"}, AllowMethods: []apigatewayv2.CORSHTTPMethod{apigatewayv2.CORSHTTPMethodGet, apigatewayv2.CORSHTTPMethodPost}, MaxAge: new(24 * time.Hour),
	}})
	notes := apigatewayv2integrations.NewHTTPLambdaIntegration("Notes", lambda.NewFunction(stack, "Notes", stubFunction()), apigatewayv2integrations.HTTPLambdaIntegrationProps{})
	jwt := apigatewayv2authorizers.NewHTTPJWTAuthorizer("Jwt", "https://login.example.com", apigatewayv2authorizers.HTTPJWTAuthorizerProps{JWTAudience: []string{"notes"}})
	api.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/notes", Methods: []apigatewayv2.HTTPMethod{apigatewayv2.HTTPMethodGet, apigatewayv2.HTTPMethodPost}, Integration: notes, Authorizer: jwt, AuthorizationScopes: []string{"notes/all"}})
	owner := apigatewayv2authorizers.NewHTTPLambdaAuthorizer("Owner", lambda.NewFunction(stack, "Check", stubFunction()), apigatewayv2authorizers.HTTPLambdaAuthorizerProps{ResponseTypes: []apigatewayv2authorizers.HTTPLambdaResponseType{apigatewayv2authorizers.HTTPLambdaResponseTypeSimple}})
	api.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/notes/{id}", Methods: []apigatewayv2.HTTPMethod{apigatewayv2.HTTPMethodDelete}, Integration: notes, Authorizer: owner})
	api.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/docs/{proxy+}", Integration: apigatewayv2integrations.NewHTTPURLIntegration("Docs", "https://docs.example.com/{proxy}", apigatewayv2integrations.HTTPURLIntegrationProps{})})
	api.AddStage("Beta", apigatewayv2.HTTPStageOptions{StageName: "beta", AutoDeploy: new(true), Throttle: &apigatewayv2.ThrottleSettings{RateLimit: new(10.0), BurstLimit: new(20)}})
	cdk.NewOutput(stack, "Url", cdk.OutputProps{Value: api.URL()})
}
