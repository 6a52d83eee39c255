package apigateway

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

const flagUniqueValidator = "@aws-cdk/aws-apigateway:requestValidatorUniqueId"

// MethodOptions says who may call a method, and what its requests and responses look like.
type MethodOptions struct {
	// OperationName names the method in generated clients.
	OperationName string
	// AuthorizationType is that of Authorizer if empty, and else [AuthorizationTypeNone].
	AuthorizationType AuthorizationType
	// Authorizer decides on each request. To lift a default one, give
	// AuthorizerFromID("", AuthorizationTypeNone).
	Authorizer *Authorizer
	// AuthorizationScopes has a Cognito authorizer ask for an access token with one of them.
	AuthorizationScopes []string
	// APIKeyRequired turns away requests that have no valid API key.
	APIKeyRequired *bool
	// RequestParameters are the headers, query strings and path parts that the method takes.
	RequestParameters []MethodParameter
	// MethodResponses are what the method may answer. An integration that is no proxy needs them.
	MethodResponses []MethodResponse
	// RequestModels describe the body. They are not inherited from defaults.
	RequestModels []ContentModel
	// RequestValidator checks requests. It is not inherited from defaults.
	RequestValidator *RequestValidator
	// RequestValidatorOptions adds a validator, in place of RequestValidator.
	RequestValidatorOptions *RequestValidatorOptions
}

// over returns a copy of o, filled in from defaults.
func (o MethodOptions) over(defaults MethodOptions) MethodOptions {
	o.OperationName = cmp.Or(o.OperationName, defaults.OperationName)
	o.AuthorizationType = cmp.Or(o.AuthorizationType, defaults.AuthorizationType)
	o.Authorizer = cmp.Or(o.Authorizer, defaults.Authorizer)
	o.APIKeyRequired = l2.Copy(cmp.Or(o.APIKeyRequired, defaults.APIKeyRequired))
	o.AuthorizationScopes = unlessNil(slices.Clone(o.AuthorizationScopes), defaults.AuthorizationScopes)
	o.RequestParameters = unlessNil(slices.Clone(o.RequestParameters), defaults.RequestParameters)
	o.MethodResponses = unlessNil(slices.Clone(o.MethodResponses), defaults.MethodResponses)
	return o
}

// MethodResponse is one answer that a method may give.
type MethodResponse struct {
	// StatusCode, such as "200", is required.
	StatusCode string
	// ResponseParameters are its headers, such as "method.response.header.ETag".
	ResponseParameters []MethodParameter
	// ResponseModels describe its body.
	ResponseModels []ContentModel
}

// MethodProps configures a [Method].
type MethodProps struct {
	// HTTPMethod, such as "GET" or "ANY", is required.
	HTTPMethod string
	// Resource is required.
	Resource *Resource
	// Integration serves the method. If nil, it is the resource's default, or else a mock.
	Integration *Integration
	Options     MethodOptions
}

// Method is one HTTP method of a resource.
type Method struct {
	cdk.Construct
	l1         *cfnapigateway.Method
	resource   *Resource
	api        *RestAPI
	httpMethod string
	// responses are the method's responses as the deployment hashes them.
	responses []any
}

// NewMethod adds a method. [Resource.AddMethod] is shorter.
func NewMethod(scope cdk.Scope, id string, props MethodProps) *Method {
	m := &Method{httpMethod: strings.ToUpper(props.HTTPMethod)}
	cdk.Register(m, scope, id)
	m.resource = requiredResource(m, "Resource", props.Resource)
	m.api = m.resource.api
	l2.Required(m, "HTTPMethod", props.HTTPMethod)
	checkHTTPMethod(m, m.httpMethod)

	o := props.Options.over(m.resource.defaults.DefaultMethodOptions)
	checkModels(m, o.RequestModels)
	p := cfnapigateway.MethodProps{
		RestApiId: m.api.id, ResourceId: m.resource.id, HttpMethod: m.httpMethod,
		OperationName: o.OperationName, ApiKeyRequired: o.APIKeyRequired,
		RequestParameters: mapped[any](o.RequestParameters), RequestModels: mapped[string](o.RequestModels),
	}
	m.authorize(o, &p)
	integration := cmp.Or(props.Integration, m.resource.defaults.DefaultIntegration, NewMockIntegration(IntegrationOptions{})).bind(m)
	p.Integration, p.RequestValidatorId = integration.l1, m.validatorID(o)
	m.l1 = cfnapigateway.NewMethod(m, "Resource", p)
	for _, response := range o.MethodResponses {
		m.AddMethodResponse(response)
	}

	m.api.methods = append(m.api.methods, m)
	m.api.methodL1s.Add(m.l1)
	m.api.track(m.l1, object("method", object(
		"resourceId", p.ResourceId, "restApiId", p.RestApiId, "httpMethod", p.HttpMethod, "operationName", p.OperationName,
		"apiKeyRequired", p.ApiKeyRequired, "authorizationType", p.AuthorizationType, "authorizerId", p.AuthorizerId,
		"requestParameters", ordered(o.RequestParameters), "integration", integration.hashed, "methodResponses", &m.responses,
		"requestModels", ordered(o.RequestModels), "requestValidatorId", p.RequestValidatorId,
		"authorizationScopes", p.AuthorizationScopes, "integrationToken", integration.token,
	)))
	return m
}

func checkHTTPMethod(scope cdk.Scope, method string) {
	l2.OneOf(scope, "the HTTP method", method, append(CORSAllMethods(), "ANY")...)
}

func checkModels(scope cdk.Scope, models []ContentModel) {
	for _, m := range models {
		l2.Required(scope, "the model of "+m.ContentType, m.Model)
	}
}

func (m *Method) authorize(o MethodOptions, p *cfnapigateway.MethodProps) {
	kind := o.AuthorizationType
	if a := o.Authorizer; a != nil {
		if kind != "" && a.kind != "" && kind != a.kind {
			l2.Fail(m, fmt.Sprintf("AuthorizationType is %s, but the authorizer needs %s", kind, a.kind),
				`Leave AuthorizationType unset. To lift a default authorizer, set Authorizer to AuthorizerFromID("", AuthorizationTypeNone).`)
		}
		kind, p.AuthorizerId = cmp.Or(a.kind, kind), a.id
		a.attach(m)
	}
	p.AuthorizationType = l2.OneOf(m, "AuthorizationType", cmp.Or(kind, AuthorizationTypeNone),
		AuthorizationTypeNone, AuthorizationTypeIAM, AuthorizationTypeCustom, AuthorizationTypeCognito)
	if kind == AuthorizationTypeCognito {
		p.AuthorizationScopes = o.AuthorizationScopes
	} else if len(o.AuthorizationScopes) > 0 && kind != AuthorizationTypeNone {
		cdk.AnnotationsOf(m).AddWarning("@aws-cdk/aws-apigateway:invalidAuthScope", "AuthorizationScopes is left out, since only a Cognito authorizer checks scopes.")
	}
}

func (m *Method) validatorID(o MethodOptions) string {
	l2.NotBoth(m, "RequestValidator", o.RequestValidator != nil, "RequestValidatorOptions", o.RequestValidatorOptions != nil)
	switch {
	case o.RequestValidator != nil:
		return o.RequestValidator.id
	case o.RequestValidatorOptions == nil:
		return ""
	}
	id := "validator"
	if cdk.FeatureEnabled(m, flagUniqueValidator) {
		id = cdk.UniqueResourceName(cdk.NewConstruct(m, "Validator"), cdk.UniqueNameOptions{})
	}
	return m.api.AddRequestValidator(id, *o.RequestValidatorOptions).id
}

// AddMethodResponse adds an answer that the method may give.
func (m *Method) AddMethodResponse(response MethodResponse) {
	checkModels(m, response.ResponseModels)
	m.l1.Props.MethodResponses = append(m.l1.Props.MethodResponses, cfnapigateway.Method_MethodResponse{
		StatusCode: response.StatusCode, ResponseParameters: mapped[any](response.ResponseParameters), ResponseModels: mapped[string](response.ResponseModels),
	})
	m.responses = append(m.responses, object(
		"statusCode", response.StatusCode, "responseParameters", ordered(response.ResponseParameters), "responseModels", ordered(response.ResponseModels),
	))
}

// L1 returns the CloudFormation resource.
func (m *Method) L1() *cfnapigateway.Method { return m.l1 }

// ID returns the method's ID.
func (m *Method) ID() string { return m.l1.Ref() }

// HTTPMethod returns the method's name, in upper case.
func (m *Method) HTTPMethod() string { return m.httpMethod }

// Resource returns the method's resource.
func (m *Method) Resource() *Resource { return m.resource }

// API returns the method's API.
func (m *Method) API() *RestAPI { return m.api }

// ARN returns the ARN of requests to the method in the API's deployment stage, or in
// all stages if it has none.
func (m *Method) ARN() string {
	if m.api.stage == nil {
		return m.arnIn("")
	}
	return m.arnIn(m.api.stage.name)
}

// TestMethodARN returns the ARN of the requests that the console's test button makes.
func (m *Method) TestMethodARN() string { return m.arnIn("test-invoke-stage") }

func (m *Method) arnIn(stage string) string {
	parts := strings.Split(m.resource.path, "/")
	for i, part := range parts {
		if strings.HasPrefix(part, "{") {
			parts[i] = "*"
		}
	}
	return m.api.ARNForExecuteAPI(m.httpMethod, strings.Join(parts, "/"), stage)
}

// GrantExecute lets g call the method, which needs [AuthorizationTypeIAM].
func (m *Method) GrantExecute(g iam.Grantee) *iam.Grant {
	return iam.GrantOnPrincipal(m, iam.GrantOptions{Grantee: g, Actions: []string{"execute-api:Invoke"}, ResourceARNs: []string{m.ARN()}})
}
