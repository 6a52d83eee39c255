package main

import (
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2authorizers"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("serverless-apigatewayv2-full", apigatewayv2Full) }

func apigatewayv2Full(app *cdk.App, _ string) {
	type route = apigatewayv2.AddRoutesOptions
	stack := cdk.NewStack(app, "Full", cdk.StackProps{})
	fn, certificate := lambda.NewFunction(stack, "Fn", stubFunction()), apigatewayCertificate{}
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("apigateway.amazonaws.com")})
	domain := apigatewayv2.NewDomainName(stack, "Domain", apigatewayv2.DomainNameProps{
		DomainName: "api.example.com", Certificate: certificate, CertificateName: "c", SecurityPolicy: apigatewayv2.SecurityPolicyTLS12, IPAddressType: apigatewayv2.IPAddressTypeDualStack,
		OwnershipCertificate: certificate, MTLS: &apigatewayv2.MTLSConfig{Bucket: s3.BucketFromName(stack, "Trust", "trust"), Key: "ca.pem", Version: "1"},
	})
	domain.AddEndpoint(apigatewayv2.EndpointOptions{Certificate: certificate, EndpointType: apigatewayv2.EndpointTypeEdge})
	zero, getAndPut, post := new(time.Duration(0)), []apigatewayv2.HTTPMethod{"GET", "PUT"}, []apigatewayv2.HTTPMethod{"POST"}
	api := apigatewayv2.NewHTTPAPI(stack, "Api", apigatewayv2.HTTPAPIProps{
		APIName: "full", Description: "d", DisableExecuteAPIEndpoint: new(false), IPAddressType: apigatewayv2.IPAddressTypeIPv4, RouteSelectionExpression: true,
		CORSPreflight:              &apigatewayv2.CORSPreflightOptions{AllowCredentials: new(true), AllowHeaders: []string{"a"}, ExposeHeaders: []string{"b"}, AllowOrigins: []string{"https://example.com"}, AllowMethods: []apigatewayv2.CORSHTTPMethod{"*"}, MaxAge: zero},
		DefaultAuthorizer:          apigatewayv2authorizers.NewHTTPJWTAuthorizer("Jwt", "https://login.example.com", apigatewayv2authorizers.HTTPJWTAuthorizerProps{JWTAudience: []string{"a"}, AuthorizerName: "jwt", IdentitySource: []string{"$request.header.X"}}),
		DefaultAuthorizationScopes: []string{"read"}, DefaultDomainMapping: &apigatewayv2.DomainMappingOptions{DomainName: domain, MappingKey: "v1"},
		DefaultIntegration: apigatewayv2integrations.NewHTTPLambdaIntegration("Fallback", fn, apigatewayv2integrations.HTTPLambdaIntegrationProps{
			PayloadFormatVersion: apigatewayv2.PayloadFormatVersion1, Timeout: 3 * time.Second,
			ParameterMapping: apigatewayv2.ParameterMapping{}.AppendHeader("a", apigatewayv2.MappingValueRequestHeader("b")).OverwriteHeader("c", apigatewayv2.MappingValueRequestBody("d")).RemoveHeader("e").
				AppendQueryString("f", apigatewayv2.MappingValueRequestQueryString("g")).OverwriteQueryString("h", apigatewayv2.MappingValueContextVariable("i")).RemoveQueryString("j").OverwritePath(apigatewayv2.MappingValueRequestPath),
		}),
	})
	shared := apigatewayv2integrations.NewHTTPLambdaIntegration("Shared", fn, apigatewayv2integrations.HTTPLambdaIntegrationProps{ScopePermissionToRoute: new(false)})
	api.AddRoutes(route{Path: "/open", Methods: getAndPut, Integration: shared, Authorizer: apigatewayv2.HTTPNoneAuthorizer{}})
	signed := api.AddRoutes(route{Path: "/signed/{id}/x", Authorizer: apigatewayv2authorizers.HTTPIAMAuthorizer{}, AuthorizationScopes: []string{}, Integration: apigatewayv2integrations.NewHTTPURLIntegration("Url", "https://example.com", apigatewayv2integrations.HTTPURLIntegrationProps{
		Method: apigatewayv2.HTTPMethodPost, Timeout: 2 * time.Second, ParameterMapping: apigatewayv2.ParameterMapping{}.AppendHeader("a", apigatewayv2.MappingValueStageVariable("s")).AppendHeader("b", apigatewayv2.MappingValueRequestPathParam("id")),
	})})[0]
	signed.GrantInvoke(role)
	signed.GrantInvokeWith(role, apigatewayv2.GrantInvokeOptions{HTTPMethods: getAndPut})
	queue := sqs.NewQueue(stack, "Queue", sqs.QueueProps{})
	for i, subtype := range []apigatewayv2.HTTPIntegrationSubtype{"", "SQS-ReceiveMessage", "SQS-DeleteMessage", "SQS-PurgeQueue"} {
		api.AddRoutes(route{Path: "/q" + strconv.Itoa(i), Methods: post, Integration: apigatewayv2integrations.NewHTTPSQSIntegration("Sqs", apigatewayv2integrations.HTTPSQSIntegrationProps{Queue: queue, Subtype: subtype})})
	}
	machine := stepfunctions.NewStateMachine(stack, "Machine", stepfunctions.StateMachineProps{
		DefinitionBody: stepfunctions.DefinitionBodyFromChainable(stepfunctions.NewPass(stack, "Pass", stepfunctions.PassProps{})), StateMachineType: stepfunctions.StateMachineTypeExpress,
	})
	for i, props := range []apigatewayv2integrations.HTTPStepFunctionsIntegrationProps{{}, {Subtype: "StepFunctions-StartSyncExecution"}, {Subtype: "StepFunctions-StopExecution", ParameterMapping: apigatewayv2.ParameterMapping{"ExecutionArn": "$request.body.arn"}}} {
		props.StateMachine = machine
		api.AddRoutes(route{Path: "/s" + strconv.Itoa(i), Methods: post, Integration: apigatewayv2integrations.NewHTTPStepFunctionsIntegration("Sfn", props)})
	}
	api.AddRoutes(route{Path: "/e", Integration: apigatewayv2integrations.NewHTTPEventBridgeIntegration("Events", apigatewayv2integrations.HTTPEventBridgeIntegrationProps{EventBusRef: events.NewEventBus(stack, "Bus", events.EventBusProps{})})})
	pool := cognito.NewUserPool(stack, "Pool", cognito.UserPoolProps{})
	api.AddRoutes(route{Path: "/pool", Integration: shared, Authorizer: apigatewayv2authorizers.NewHTTPUserPoolAuthorizer("Pool", pool, apigatewayv2authorizers.HTTPUserPoolAuthorizerProps{}), AuthorizationScopes: []string{"write"}})
	api.AddRoutes(route{Path: "/client", Integration: shared, Authorizer: apigatewayv2authorizers.NewHTTPUserPoolAuthorizer("Client", pool, apigatewayv2authorizers.HTTPUserPoolAuthorizerProps{
		AuthorizerName: "client", IdentitySource: []string{"$request.header.Y"}, UserPoolClients: []*cognito.UserPoolClient{pool.AddClient("App", cognito.UserPoolClientOptions{})}, UserPoolRegion: "eu-west-1",
	})})
	stage := api.AddStage("Dev", apigatewayv2.HTTPStageOptions{
		StageName: "dev", Description: "dev", DetailedMetricsEnabled: new(true), StageVariables: map[string]string{"z": "1"}, DomainMapping: &apigatewayv2.DomainMappingOptions{DomainName: domain},
		AccessLogSettings: &apigatewayv2.AccessLogSettings{Destination: apigatewayv2.NewLogGroupLogDestination(logs.NewLogGroup(stack, "Logs", logs.LogGroupProps{}))},
	})
	stage.AddStageVariable("a", "2")

	bare := apigatewayv2.NewHTTPAPI(stack, "Bare", apigatewayv2.HTTPAPIProps{CreateDefaultStage: new(false)})
	each := apigatewayv2integrations.NewHTTPLambdaIntegration("Each", fn, apigatewayv2integrations.HTTPLambdaIntegrationProps{})
	first := bare.AddRoutes(route{Path: "/", Methods: getAndPut[:1], Integration: each, Authorizer: apigatewayv2authorizers.NewHTTPLambdaAuthorizer("Policy", fn, apigatewayv2authorizers.HTTPLambdaAuthorizerProps{})})[0]
	bare.AddRoutes(route{Path: "/b/{id}", Integration: each, Authorizer: apigatewayv2authorizers.NewHTTPLambdaAuthorizer("Both", fn, apigatewayv2authorizers.HTTPLambdaAuthorizerProps{
		AuthorizerName: "both", IdentitySource: []string{}, ResultsCacheTTL: zero, Role: role, ResponseTypes: []apigatewayv2authorizers.HTTPLambdaResponseType{"IAM", "SIMPLE"},
	})})
	own := apigatewayv2.NewHTTPStage(stack, "Own", apigatewayv2.HTTPStageProps{
		HTTPAPI: bare, AutoDeploy: new(false), Throttle: &apigatewayv2.ThrottleSettings{RateLimit: new(1.5)},
		AccessLogSettings: &apigatewayv2.AccessLogSettings{Destination: apigatewayv2.NewLogGroupLogDestination(logs.LogGroupFromName(stack, "OldLogs", "old")), Format: apigateway.AccessLogFormatCLF},
	})
	mapping := apigatewayv2.NewAPIMapping(stack, "Mapping", apigatewayv2.APIMappingProps{API: bare, Stage: own, APIMappingKey: "bare", DomainName: apigatewayv2.DomainNameFromAttributes(stack, "OldDomain", apigatewayv2.DomainNameAttributes{Name: "o.example.com"})})
	apigatewayv2.NewHTTPIntegration(stack, "Raw", apigatewayv2.HTTPIntegrationProps{
		HTTPAPI: bare, IntegrationType: apigatewayv2.HTTPIntegrationTypeHTTPProxy, IntegrationURI: "https://example.com", Method: apigatewayv2.HTTPMethodGet,
		ConnectionID: "link", ConnectionType: apigatewayv2.HTTPConnectionTypeVPCLink, SecureServerName: "example.com", Credentials: apigatewayv2.IntegrationCredentialsUseCallerIdentity,
	})
	apigatewayv2.NewHTTPAuthorizer(stack, "RawAuth", apigatewayv2.HTTPAuthorizerProps{HTTPAPI: bare, Type: apigatewayv2.HTTPAuthorizerTypeLambda, IdentitySource: []string{"$request.header.Z"}, AuthorizerURI: "arn:aws:apigateway:eu-west-1:lambda:path/x"})

	other := cdk.NewStack(app, "Other", cdk.StackProps{})
	imported := apigatewayv2.HTTPAPIFromAttributes(other, "Api", apigatewayv2.HTTPAPIAttributes{HTTPAPIID: "abc", APIEndpoint: "https://abc.example.com"})
	fallback := apigatewayv2.NewHTTPRoute(other, "Route", apigatewayv2.HTTPRouteProps{
		HTTPAPI: imported, RouteKey: apigatewayv2.HTTPRouteKeyDefault, Integration: apigatewayv2integrations.NewHTTPLambdaIntegration("Fn", lambda.NewFunction(other, "Fn", stubFunction()), apigatewayv2integrations.HTTPLambdaIntegrationProps{}),
		Authorizer: apigatewayv2.HTTPAuthorizerFromAttributes(other, "Auth", apigatewayv2.HTTPAuthorizerAttributes{AuthorizerID: "a1", AuthorizerType: "JWT"}),
	})
	cdk.NewOutput(other, "Values", cdk.OutputProps{Value: fallback.ARN() + " " + imported.APIEndpoint() + " " + imported.ARNForExecuteAPI("GET", "/a", "s")})
	cdk.NewOutput(stack, "Values", cdk.OutputProps{Value: strings.Join([]string{
		api.APIEndpoint(), stage.URL(), stage.DomainURL(), api.DefaultStage().DomainURL(), own.URL(), mapping.DomainURL(), first.ARN(), signed.ARN(),
		api.ARNForExecuteAPI("", "", ""), api.ARNForExecuteAPI("ANY", "/a", ""), domain.RegionalDomainName(), domain.RegionalHostedZoneID(),
	}, " ")})
	var o cloudwatch.MetricOptions
	apigatewayAlarms(stack, api.MetricClientError(o), api.MetricServerError(o), api.MetricCount(o), api.MetricDataProcessed(o), api.MetricIntegrationLatency(o), api.MetricLatency(o), stage.MetricCount(o), stage.Metric("X", o))
}
