package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-apigateway-methods", apigatewayMethods)
	register("serverless-apigateway-defaults", apigatewayDefaults)
}

func apigatewayItemSchema() apigateway.JSONSchema {
	type schema = apigateway.JSONSchema
	text, number := schema{Type: apigateway.JSONSchemaTypeString}, schema{Ref: "#/definitions/n"}
	return schema{
		Schema: apigateway.JSONSchemaVersionDraft7, ID: "item", Title: "Item", Description: "d", Types: []apigateway.JSONSchemaType{apigateway.JSONSchemaTypeObject, apigateway.JSONSchemaTypeNull}, Required: []string{"z"},
		Properties: []apigateway.NamedSchema{
			{Name: "z", Schema: schema{Type: text.Type, MinLength: new(0), MaxLength: new(5), Pattern: "^a", Format: "email", Enum: []any{"a", "ab"}, Default: "a", KeyOrder: []string{"type", "minLength", "maxLength", "pattern"}}},
			{Name: "ref", Schema: number},
			{Name: "list", Schema: schema{Type: apigateway.JSONSchemaTypeArray, Items: &text, MinItems: new(1), MaxItems: new(3), UniqueItems: new(true), Contains: &text}},
			{Name: "pair", Schema: schema{TupleItems: []schema{text, number}, AdditionalItems: new(false)}},
		},
		AdditionalProperties: new(false), MinProperties: new(1), MaxProperties: new(9), PropertyNames: &schema{MaxLength: new(9)},
		PatternProperties: []apigateway.NamedSchema{{Name: "^x", Schema: schema{Not: &schema{Type: apigateway.JSONSchemaTypeNull}}}},
		Dependencies:      []apigateway.SchemaDependency{{Name: "z", Properties: []string{"list"}}, {Name: "list", Schema: &schema{Required: []string{"z"}}}},
		Definitions: []apigateway.NamedSchema{{Name: "n", Schema: schema{
			Type: apigateway.JSONSchemaTypeNumber, Minimum: new(0.0), Maximum: new(1.5), ExclusiveMinimum: new(true), ExclusiveMaximum: new(false), MultipleOf: new(0.5),
			KeyOrder: []string{"type", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"},
		}}},
		AllOf: []schema{{Title: "a"}}, AnyOf: []schema{{Title: "b"}}, OneOf: []schema{{AdditionalPropertiesSchema: &schema{Type: apigateway.JSONSchemaTypeBoolean}}},
	}
}

func apigatewayMethods(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Methods", cdk.StackProps{})
	fn, props := lambda.NewFunction(stack, "Fn", stubFunction()), stubFunction()
	props.FunctionName = "named"
	named := lambda.NewFunction(stack, "Named", props)
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("apigateway.amazonaws.com")})
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{
		DefaultIntegration:   apigateway.NewHTTPIntegration("https://example.com", apigateway.HTTPIntegrationProps{}),
		DefaultMethodOptions: apigateway.MethodOptions{APIKeyRequired: new(true), OperationName: "any", RequestParameters: []apigateway.MethodParameter{{Name: "method.request.header.z"}}},
	})
	cdk.TagsOf(stack).Add("team", "web")
	root, none, anyOrigin := api.Root(), apigateway.MethodOptions{}, &apigateway.CORSOptions{AllowOrigins: []string{"*"}}
	root.AddMethod("get", nil, none)
	model := api.AddModel("Item", apigateway.ModelOptions{ModelName: "Item", Description: "An <item>", ContentType: "text/json", Schema: apigatewayItemSchema()})
	validator := api.AddRequestValidator("Check", apigateway.RequestValidatorOptions{RequestValidatorName: "check", ValidateRequestBody: new(false), ValidateRequestParameters: new(true)})
	items := root.AddResourceWith("items", apigateway.ResourceOptions{DefaultIntegration: apigateway.NewLambdaIntegration(named, apigateway.LambdaIntegrationOptions{AllowTestInvoke: new(false)}), DefaultMethodOptions: apigateway.MethodOptions{AuthorizationType: apigateway.AuthorizationTypeIAM}})
	items.AddMethod("GET", nil, none).GrantExecute(role)
	templates := []apigateway.Template{{ContentType: "text/plain", Body: "no"}, {ContentType: "application/json", Body: "{}"}}
	put := root.ResourceForPath("/items/{id}/parts").AddMethod("PUT", apigateway.NewLambdaIntegration(fn, apigateway.LambdaIntegrationOptions{
		Proxy: new(false), CacheKeyParameters: []string{"method.request.path.id"}, CacheNamespace: "ns", ConnectionType: apigateway.ConnectionTypeInternet,
		ContentHandling: apigateway.ContentHandlingConvertToText, PassthroughBehavior: apigateway.PassthroughBehaviorNever, Timeout: 10 * time.Second,
		RequestParameters: []apigateway.Parameter{{Name: "integration.request.path.z", Value: "method.request.path.id"}, {Name: "integration.request.header.a", Value: "'a'"}},
		RequestTemplates:  []apigateway.Template{{ContentType: "text/plain", Body: "é<&>"}, {ContentType: "application/json"}},
		IntegrationResponses: []apigateway.IntegrationResponse{{
			StatusCode: "400", SelectionPattern: "Bad.*", ContentHandling: apigateway.ContentHandlingConvertToBinary, ResponseTemplates: templates,
			ResponseParameters: []apigateway.Parameter{{Name: "method.response.header.z", Value: "'z'"}, {Name: "method.response.header.a", Value: "'a'"}},
		}},
	}), apigateway.MethodOptions{
		APIKeyRequired: new(false), OperationName: "put", RequestValidator: validator,
		RequestParameters: []apigateway.MethodParameter{{Name: "method.request.path.id", Required: true}, {Name: "method.request.header.a"}},
		RequestModels:     []apigateway.ContentModel{{ContentType: "text/json", Model: model}, {ContentType: "application/json", Model: apigateway.EmptyModel()}},
		MethodResponses: []apigateway.MethodResponse{{
			StatusCode: "400", ResponseParameters: []apigateway.MethodParameter{{Name: "method.response.header.z", Required: true}, {Name: "method.response.header.a"}},
			ResponseModels: []apigateway.ContentModel{{ContentType: "text/plain", Model: apigateway.ErrorModel()}, {ContentType: "application/json", Model: apigateway.ModelFromName(stack, "Old", "Old")}},
		}},
	})
	put.AddMethodResponse(apigateway.MethodResponse{StatusCode: "200"})
	put.AddMethodResponse(apigateway.MethodResponse{StatusCode: "400", ResponseParameters: []apigateway.MethodParameter{{Name: "method.response.header.m", Required: true}}})
	items.AddMethod("POST", apigateway.NewLambdaIntegration(fn, apigateway.LambdaIntegrationOptions{ScopePermissionToMethod: new(false), ResponseTransferMode: apigateway.ResponseTransferModeStream}),
		apigateway.MethodOptions{RequestValidatorOptions: &apigateway.RequestValidatorOptions{ValidateRequestBody: new(true)}})
	items.AddMethod("PATCH", apigateway.NewLambdaIntegration(fn, apigateway.LambdaIntegrationOptions{ScopePermissionToMethod: new(false)}), apigateway.MethodOptions{RequestValidator: apigateway.RequestValidatorFromID(stack, "OldCheck", "abc")})
	items.AddMethod("DELETE", apigateway.NewLambdaIntegration(lambda.FunctionFromName(stack, "Imported", "imported"), apigateway.LambdaIntegrationOptions{CredentialsRole: role}), none)
	aws := root.AddResource("aws")
	aws.AddMethod("GET", apigateway.NewAWSIntegration(apigateway.AWSIntegrationProps{Service: "s3", Subdomain: "files", Path: "a/{b}", IntegrationHTTPMethod: "GET", Region: "us-west-2", Options: apigateway.IntegrationOptions{CredentialsPassthrough: true}}), none)
	aws.AddMethod("POST", apigateway.NewAWSIntegration(apigateway.AWSIntegrationProps{Service: "sqs", Action: "SendMessage", ActionParameters: []apigateway.Parameter{{Name: "Z", Value: "a b&c"}, {Name: "A", Value: "it's"}}, Options: apigateway.IntegrationOptions{CredentialsRole: role}}), none)
	aws.AddMethod("PUT", apigateway.NewAWSIntegration(apigateway.AWSIntegrationProps{Service: "dynamodb", Action: "PutItem", Proxy: true}), none)
	aws.AddMethod("HEAD", apigateway.NewHTTPIntegration("https://example.com/h", apigateway.HTTPIntegrationProps{HTTPMethod: "POST", Proxy: new(false), Options: apigateway.IntegrationOptions{Timeout: 50 * time.Millisecond}}), none)
	aws.AddMethod("PATCH", apigateway.NewIntegration(apigateway.IntegrationProps{Type: apigateway.IntegrationTypeHTTPProxy, URI: "https://example.com/p", IntegrationHTTPMethod: "ANY"}), none)
	aws.AddCORSPreflight(apigateway.CORSOptions{
		AllowOrigins: []string{"https://a.example", "https://b.example", "https://c.example"}, AllowCredentials: true, AllowHeaders: []string{"X-A", "X-B"},
		AllowMethods: []string{"GET", "PUT"}, ExposeHeaders: []string{"X-C", "X-D"}, MaxAge: new(time.Hour), StatusCode: 200,
	})
	root.AddResourceWith("files", apigateway.ResourceOptions{DefaultCORSPreflightOptions: &apigateway.CORSOptions{AllowOrigins: []string{"https://a.example"}, AllowMethods: []string{"ANY"}, DisableCache: true}}).
		AddProxy(apigateway.ProxyResourceOptions{AutoConfigurePathParameter: true})
	root.AddProxy(apigateway.ProxyResourceOptions{AnyMethod: new(false), DefaultIntegration: apigateway.NewMockIntegration(apigateway.IntegrationOptions{}), DefaultMethodOptions: apigateway.MethodOptions{OperationName: "rest"}}).AddMethod("POST", nil, none)
	api.AddGatewayResponse("Denied", apigateway.GatewayResponseOptions{Type: apigateway.ResponseTypeAccessDenied, StatusCode: "404", ResponseHeaders: []apigateway.Parameter{{Name: "Z", Value: "'z'"}, {Name: "A", Value: "'a'"}}, Templates: templates})
	api.AddGatewayResponse("Other", apigateway.GatewayResponseOptions{Type: apigateway.ResponseTypeDefault5XX})
	api.LatestDeployment().AddToLogicalID(cdk.Object{}.With("z", 1).With("a", role.ARN()))
	cdk.NewOutput(stack, "Arns", cdk.OutputProps{Value: strings.Join([]string{
		put.ARN(), put.TestMethodARN(), put.ID(), api.ARNForExecuteAPI("", "", ""), api.ARNForExecuteAPI("ANY", "/a", "s"), api.DeploymentStage().ARN(),
	}, " ")})

	apigateway.NewLambdaRestAPI(stack, "Explicit", apigateway.LambdaRestAPIProps{Handler: fn, Proxy: new(false), IntegrationOptions: apigateway.LambdaIntegrationOptions{Timeout: 5 * time.Second}, DefaultCORSPreflightOptions: anyOrigin}).
		Root().AddResource("a").AddMethod("GET", nil, none)
	apigateway.NewLambdaRestAPI(stack, "Greedy", apigateway.LambdaRestAPIProps{Handler: named, DefaultCORSPreflightOptions: anyOrigin, DefaultMethodOptions: apigateway.MethodOptions{APIKeyRequired: new(true)}})

	other := cdk.NewStack(app, "Other", cdk.StackProps{})
	imported := apigateway.RestAPIFromAttributes(other, "Api", apigateway.RestAPIAttributes{RestAPIID: api.ID(), RootResourceID: api.RootResourceID(), RestAPIName: "n"})
	imported.Root().AddResource("more").AddMethod("GET", apigateway.NewLambdaIntegration(lambda.NewFunction(other, "Fn", stubFunction()), apigateway.LambdaIntegrationOptions{}), none)
	apigateway.ResourceFromAttributes(other, "Deep", apigateway.ResourceAttributes{RestAPI: imported, ResourceID: "r1", Path: "/deep"}).AddResource("er").AddMethod("GET", nil, none)
	apigateway.NewDeployment(other, "Deployment", apigateway.DeploymentProps{API: imported, Description: "by hand", RetainDeployments: true, StageName: "live"}).AddToLogicalID("v2")
	apigateway.NewDeployment(other, "Plain", apigateway.DeploymentProps{API: apigateway.RestAPIFromID(other, "ById", "abc123")})

	apigateway.NewLambdaRestAPI(cdk.NewStack(app, "Front", cdk.StackProps{}), "Api", apigateway.LambdaRestAPIProps{Handler: lambda.NewFunction(cdk.NewStack(app, "Back", cdk.StackProps{}), "Fn", stubFunction())})
}

type apigatewayLogARN string

func (arn apigatewayLogARN) BindToStage(*apigateway.Stage) string { return string(arn) }

func apigatewayDefaults(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Defaults", cdk.StackProps{})
	fn := lambda.FunctionFromAttributes(stack, "Fn", lambda.FunctionAttributes{FunctionARN: "arn:aws:lambda:us-east-1:444455556666:function:old", SameEnvironment: new(true)})
	role := iam.RoleFromARN(stack, "Role", "arn:aws:iam::444455556666:role/r")
	models, none, call := []apigateway.ContentModel{{ContentType: "a/b", Model: apigateway.EmptyModel()}}, apigateway.MethodOptions{}, apigateway.NewLambdaIntegration(fn, apigateway.LambdaIntegrationOptions{})
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{DefaultMethodOptions: apigateway.MethodOptions{
		Authorizer: apigateway.AuthorizerFromID("a1", apigateway.AuthorizationTypeCognito), AuthorizationScopes: []string{"s"}, MethodResponses: []apigateway.MethodResponse{{ResponseModels: models, StatusCode: "200"}},
		RequestModels: models, RequestValidatorOptions: &apigateway.RequestValidatorOptions{ValidateRequestBody: new(true)},
	}})
	root := api.Root()
	root.AddMethod("GET", apigateway.NewLambdaIntegration(fn, apigateway.LambdaIntegrationOptions{
		CredentialsRole: role, Timeout: time.Minute, ResponseTransferMode: apigateway.ResponseTransferModeBuffered, ConnectionType: apigateway.ConnectionTypeInternet,
		IntegrationResponses: []apigateway.IntegrationResponse{{SelectionPattern: "x", StatusCode: "200", KeyOrder: []string{"selectionPattern"}}},
	}), none)
	root.AddMethod("PUT", nil, apigateway.MethodOptions{AuthorizationType: apigateway.AuthorizationTypeNone, Authorizer: apigateway.AuthorizerFromID("", "")})
	root.AddCORSPreflight(apigateway.CORSOptions{AllowOrigins: []string{"*"}})
	api.AddModel("Plain", apigateway.ModelOptions{Schema: apigateway.JSONSchema{Properties: []apigateway.NamedSchema{{Name: "2"}, {Name: "1"}}, Type: apigateway.JSONSchemaTypeObject, KeyOrder: []string{"properties"}}})
	proxy := root.AddProxy(apigateway.ProxyResourceOptions{AutoConfigurePathParameter: true, DefaultIntegration: call})
	proxy.AddMethod("POST", apigateway.NewHTTPIntegration("https://example.com/{proxy}", apigateway.HTTPIntegrationProps{
		Options: apigateway.IntegrationOptions{RequestParameters: []apigateway.Parameter{{Name: "integration.request.header.a", Value: "'a'"}}},
	}), apigateway.MethodOptions{RequestParameters: []apigateway.MethodParameter{{Name: "method.request.header.a", Required: true}}})
	proxy.AddMethod("HEAD", apigateway.NewMockIntegration(apigateway.IntegrationOptions{}), none)
	root.AddResource("bare").AddProxy(apigateway.ProxyResourceOptions{AutoConfigurePathParameter: true})

	manual := apigateway.NewRestAPI(stack, "Manual", apigateway.RestAPIProps{Deploy: new(false)})
	manual.Root().AddMethod("GET", call, none)
	manual.SetDeploymentStage(apigateway.NewStage(stack, "Stage", apigateway.StageProps{
		Deployment: apigateway.NewDeployment(stack, "Deployment", apigateway.DeploymentProps{API: manual}), MethodOptions: []apigateway.MethodDeploymentOptions{{Path: "/a/GET", CachingEnabled: new(true)}},
		AccessLogDestination: apigatewayLogARN("arn:aws:logs:us-east-1:444455556666:log-group:g"),
		AccessLogFormat:      apigateway.AccessLogFormatJSONWithStandardFieldsWith(apigateway.JSONWithStandardFieldProps{HTTPMethod: true, IP: true, Status: true}),
	}))
	cdk.NewOutput(stack, "Url", cdk.OutputProps{Value: manual.URL()})
}
