package main

import (
	"encoding/json"
	"path/filepath"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/cloudwatchactions"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-apigateway-proxy", apigatewayProxy)
	register("serverless-apigateway-rest", apigatewayRest)
	register("serverless-apigateway-spec", apigatewaySpec)
	register("app-notes-api", apigatewayNotes)
	register("error-api-url-cycle", apigatewayURLCycle)
}

func apigatewayProxy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Proxy", cdk.StackProps{})
	api := apigateway.NewLambdaRestAPI(stack, "Api", apigateway.LambdaRestAPIProps{Handler: lambda.NewFunction(stack, "Backend", stubFunction())})
	cdk.NewOutput(stack, "HealthUrl", cdk.OutputProps{Value: api.URLForPath("/health")})
}

func apigatewayURLCycle(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Loop", cdk.StackProps{})
	handler := lambda.NewFunction(stack, "Backend", stubFunction())
	api := apigateway.NewLambdaRestAPI(stack, "Api", apigateway.LambdaRestAPIProps{Handler: handler})
	handler.AddEnvironment("API_URL", api.URL())
}

func apigatewayRest(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Rest", cdk.StackProps{})
	backend := apigateway.NewLambdaIntegration(lambda.NewFunction(stack, "Backend", stubFunction()), apigateway.LambdaIntegrationOptions{})
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{
		RestAPIName: "books", EndpointTypes: []apigateway.EndpointType{apigateway.EndpointTypeRegional}, CloudWatchRole: new(true),
		DeployOptions: apigateway.StageOptions{
			StageName: "v1", ThrottlingRateLimit: new(50.0), ThrottlingBurstLimit: new(100), TracingEnabled: new(true), LoggingLevel: apigateway.MethodLoggingLevelError,
			AccessLogDestination: apigateway.NewLogGroupLogDestination(logs.NewLogGroup(stack, "Access", logs.LogGroupProps{})), AccessLogFormat: apigateway.AccessLogFormatJSONWithStandardFields(),
		},
	})
	authorizer := apigateway.NewTokenAuthorizer(stack, "Auth", apigateway.TokenAuthorizerProps{Handler: lambda.NewFunction(stack, "Check", stubFunction())})
	model := api.AddModel("Book", apigateway.ModelOptions{ContentType: "application/json", Schema: apigateway.JSONSchema{
		Type: apigateway.JSONSchemaTypeObject, Required: []string{"title"}, Properties: []apigateway.NamedSchema{{Name: "title", Schema: apigateway.JSONSchema{Type: apigateway.JSONSchemaTypeString}}},
	}})
	books := api.Root().AddResourceWith("books", apigateway.ResourceOptions{DefaultCORSPreflightOptions: &apigateway.CORSOptions{AllowOrigins: []string{"https://example.com", "https://admin.example.com"}}})
	books.AddMethod("POST", backend, apigateway.MethodOptions{
		Authorizer: authorizer, RequestModels: []apigateway.ContentModel{{ContentType: "application/json", Model: model}}, RequestValidatorOptions: &apigateway.RequestValidatorOptions{ValidateRequestBody: new(true)},
	})
	books.AddResource("{id}").AddMethod("GET", backend, apigateway.MethodOptions{APIKeyRequired: new(true)})
	api.Root().AddResource("ping").AddMethod("GET", apigateway.NewMockIntegration(apigateway.IntegrationOptions{
		RequestTemplates: []apigateway.Template{{ContentType: "application/json", Body: `{"statusCode": 200}`}}, IntegrationResponses: []apigateway.IntegrationResponse{{StatusCode: "200"}},
	}), apigateway.MethodOptions{MethodResponses: []apigateway.MethodResponse{{StatusCode: "200"}}})
	plan := api.AddUsagePlan("Free", apigateway.UsagePlanProps{Quota: &apigateway.QuotaSettings{Limit: new(1000), Period: apigateway.PeriodDay}, APIStages: []apigateway.UsagePlanPerAPIStage{{Stage: api.DeploymentStage()}}})
	plan.AddAPIKey(api.AddAPIKey("Partner", apigateway.APIKeyOptions{}))
}

func apigatewaySpec(app *cdk.App, dir string) {
	stack := cdk.NewStack(app, "Spec", cdk.StackProps{})
	document := `{"openapi":"3.0.1","info":{"version":"1","title":"` + stack.Region() + `"},"paths":{"/a":{"get":{"responses":{"default":{},"404":{},"200":{}}}}}}`
	apigateway.NewSpecRestAPI(stack, "Inline", apigateway.SpecRestAPIProps{
		APIDefinition: apigateway.APIDefinitionFromInline(json.RawMessage(document)), BinaryMediaTypes: []string{"image/png"}, MinCompressionSize: new(cdk.Size(0)), Mode: apigateway.RestAPIModeMerge,
		RestAPIName: "inline", Description: "d", EndpointTypes: []apigateway.EndpointType{apigateway.EndpointTypeRegional}, FailOnWarnings: new(true), Parameters: []apigateway.Parameter{{Name: "ignore", Value: "documentation"}},
		DisableExecuteAPIEndpoint: new(true), CloudWatchRole: new(true), DeployOptions: apigateway.StageOptions{StageName: "v1"}, EndpointExportName: "inline", RetainDeployments: true,
	}).Root().AddResource("b").AddMethod("GET", nil, apigateway.MethodOptions{})
	apigateway.NewSpecRestAPI(stack, "Stored", apigateway.SpecRestAPIProps{APIDefinition: apigateway.APIDefinitionFromBucket(s3.NewBucket(stack, "Specs", s3.BucketProps{}), "api.json", "v1")})
	apigateway.NewSpecRestAPI(stack, "Asset", apigateway.SpecRestAPIProps{APIDefinition: apigateway.APIDefinitionFromAsset(filepath.Join(dir, "api.json"))})
}

func apigatewayNotes(app *cdk.App, dir string) {
	state := cdk.NewStack(app, "NotesState", cdk.StackProps{TerminationProtection: true})
	users := cognito.NewUserPool(state, "Users", cognito.UserPoolProps{SignInAliases: cognito.SignInAliases{Email: true}})
	users.AddClient("App", cognito.UserPoolClientOptions{})
	table := dynamodb.NewTableV2(state, "Notes", dynamodb.TablePropsV2{
		PartitionKey: dynamodb.Attribute{Name: "owner", Type: dynamodb.AttributeTypeString}, SortKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeString},
	})

	service := cdk.NewStack(app, "NotesApi", cdk.StackProps{})
	endpoint := func(id string) *lambda.Function {
		return lambda.NewFunction(cdk.NewConstruct(service, id), "Function", lambda.FunctionProps{
			Runtime: lambda.RuntimeProvidedAL2023, Architecture: lambda.ArchitectureARM64, Handler: "bootstrap",
			Code: lambda.CodeFromAsset(filepath.Join(dir, "program")), Environment: map[string]string{"TABLE": table.Name(), "ACTION": id},
		})
	}
	list, save := endpoint("List"), endpoint("Save")
	table.GrantReadData(list)
	table.GrantWriteData(save)
	api := apigateway.NewRestAPI(service, "Api", apigateway.RestAPIProps{
		DefaultMethodOptions:        apigateway.MethodOptions{Authorizer: apigateway.NewCognitoUserPoolsAuthorizer(service, "SignedIn", apigateway.CognitoUserPoolsAuthorizerProps{CognitoUserPools: []*cognito.UserPool{users}})},
		DefaultCORSPreflightOptions: &apigateway.CORSOptions{AllowOrigins: apigateway.CORSAllOrigins()},
	})
	notes := api.Root().AddResource("notes")
	notes.AddMethod("GET", apigateway.NewLambdaIntegration(list, apigateway.LambdaIntegrationOptions{}), apigateway.MethodOptions{})
	notes.AddResource("{id}").AddMethod("PUT", apigateway.NewLambdaIntegration(save, apigateway.LambdaIntegrationOptions{}), apigateway.MethodOptions{})

	ops := cdk.NewStack(app, "NotesOps", cdk.StackProps{})
	page := cloudwatchactions.NewSNSAction(sns.NewTopic(ops, "Pager", sns.TopicProps{}))
	once := cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1}
	api.MetricServerError(cloudwatch.MetricOptions{}).CreateAlarm(ops, "ApiErrors", once).AddAlarmAction(page)
	save.MetricErrors(cloudwatch.MetricOptions{}).CreateAlarm(ops, "SaveErrors", once).AddAlarmAction(page)
}
