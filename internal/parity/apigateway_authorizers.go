package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("legacy-apigateway-authorizers", apigatewayAuthorizers) }

func apigatewayAuthorizers(app *cdk.App, _ string) {
	apigatewayAuthorizersIn(cdk.NewStack(app, "Off", cdk.StackProps{}), false)
	apigatewayAuthorizersIn(cdk.NewStack(app, "On", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}}), true)
}

func apigatewayAuthorizersIn(stack *cdk.Stack, on bool) {
	for _, flag := range []string{"authorizerChangeDeploymentLogicalId", "disableCloudWatchRole", "logGroupDestinationArnWithoutWildcard", "requestValidatorUniqueId", "usagePlanKeyOrderInsensitiveId"} {
		stack.Node().SetContext("@aws-cdk/aws-apigateway:"+flag, on)
	}
	fn, props := lambda.NewFunction(stack, "Fn", stubFunction()), stubFunction()
	props.FunctionName = "named"
	named := lambda.NewFunction(stack, "Named", props)
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("apigateway.amazonaws.com")})
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{DeployOptions: apigateway.StageOptions{AccessLogDestination: apigateway.NewLogGroupLogDestination(logs.NewLogGroup(stack, "Logs", logs.LogGroupProps{}))}})
	root, uncached := api.Root(), new(time.Duration(0))
	token := apigateway.NewTokenAuthorizer(stack, "Token", apigateway.TokenAuthorizerProps{Handler: named, AuthorizerName: "token", IdentitySource: apigateway.IdentitySourceHeader("X-Token"), ValidationRegex: "^a", ResultsCacheTTL: uncached, AssumeRole: role})
	root.AddMethod("GET", nil, apigateway.MethodOptions{Authorizer: token, RequestValidatorOptions: &apigateway.RequestValidatorOptions{ValidateRequestParameters: new(true)}})
	root.AddMethod("HEAD", nil, apigateway.MethodOptions{Authorizer: token, AuthorizationType: apigateway.AuthorizationTypeCustom})
	root.AddMethod("PUT", nil, apigateway.MethodOptions{Authorizer: apigateway.NewRequestAuthorizer(stack, "Request", apigateway.RequestAuthorizerProps{
		Handler: fn, IdentitySources: []string{apigateway.IdentitySourceQueryString("q"), apigateway.IdentitySourceContext("c"), apigateway.IdentitySourceStageVariable("v")},
	})})
	root.AddMethod("DELETE", nil, apigateway.MethodOptions{Authorizer: apigateway.NewRequestAuthorizer(stack, "Old", apigateway.RequestAuthorizerProps{
		Handler: lambda.FunctionFromARN(stack, "OldFn", "arn:aws:lambda:us-east-1:444455556666:function:old"), ResultsCacheTTL: uncached, AuthorizerName: "old", AssumeRole: role,
	})})
	root.AddMethod("POST", nil, apigateway.MethodOptions{AuthorizationScopes: []string{"a/b"}, Authorizer: apigateway.NewCognitoUserPoolsAuthorizer(stack, "Users", apigateway.CognitoUserPoolsAuthorizerProps{
		CognitoUserPools: []*cognito.UserPool{cognito.UserPoolFromID(stack, "Pool", "eu-west-1_abc")}, AuthorizerName: "users", IdentitySource: apigateway.IdentitySourceHeader("X-Id"), ResultsCacheTTL: new(time.Minute),
	})})
	root.AddMethod("PATCH", nil, apigateway.MethodOptions{AuthorizationScopes: []string{"a/b"}, Authorizer: apigateway.NewTokenAuthorizer(stack, "Alias", apigateway.TokenAuthorizerProps{Handler: fn.AddAlias("live", lambda.AliasOptions{})})})
	plan := api.AddUsagePlan("Plan", apigateway.UsagePlanProps{})
	plan.AddAPIKey(api.AddAPIKey("One", apigateway.APIKeyOptions{}))
	plan.AddAPIKey(api.AddAPIKey("Two", apigateway.APIKeyOptions{}))
	cdk.NewOutput(stack, "Arn", cdk.OutputProps{Value: token.ARN()})
}
