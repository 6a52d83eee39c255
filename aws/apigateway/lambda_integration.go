package apigateway

import (
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaIntegrationOptions says how a function is called.
type LambdaIntegrationOptions struct {
	// Proxy gives the function the whole request, and takes the response from it. If nil, it is true.
	Proxy *bool
	// AllowTestInvoke lets the console's test button call the function. If nil, it is true.
	AllowTestInvoke *bool
	// ScopePermissionToMethod gives each method its own permissions. If nil, it is true.
	// False gives the whole API one, which keeps the function's policy small.
	ScopePermissionToMethod *bool
	// CredentialsRole is assumed by API Gateway to call the backend.
	CredentialsRole *iam.Role
	// CredentialsPassthrough calls the backend as the caller, in place of CredentialsRole.
	CredentialsPassthrough bool
	// RequestParameters fill the backend's request from the method's.
	RequestParameters []Parameter
	// RequestTemplates make the body of the backend's request.
	RequestTemplates []Template
	// PassthroughBehavior says what becomes of a body that no template matches.
	PassthroughBehavior PassthroughBehavior
	// ContentHandling converts the request's body. If empty, it is passed on as it is.
	ContentHandling ContentHandling
	// IntegrationResponses turn the backend's answers into the method's.
	IntegrationResponses []IntegrationResponse
	// ResponseTransferMode is [ResponseTransferModeBuffered] if empty. Only a proxy can stream.
	ResponseTransferMode ResponseTransferMode
	// CacheKeyParameters are the method's parameters by which responses are cached.
	CacheKeyParameters []string
	// CacheNamespace groups cached parameters.
	CacheNamespace string
	// ConnectionType can only be [ConnectionTypeInternet], which is the default.
	ConnectionType ConnectionType
	// Timeout is at least 50 milliseconds. If 0, it is 29 seconds; more needs a raised quota.
	Timeout time.Duration
}

// NewLambdaIntegration returns an integration that calls a function, and lets API Gateway do so.
func NewLambdaIntegration(handler lambda.Invocable, options LambdaIntegrationOptions) *Integration {
	props := AWSIntegrationProps{Service: "lambda", Proxy: l2.Or(options.Proxy, true), Options: options.integrationOptions()}
	perMethod, allowTest := l2.Or(options.ScopePermissionToMethod, true), l2.Or(options.AllowTestInvoke, true)
	i := NewAWSIntegration(props)
	i.prepare = func(m *Method) (uri, token string) {
		if !l2.Required(m, "the integration's function", handler) {
			return unknown, ""
		}
		if perMethod {
			permitMethod(handler, m, allowTest)
		} else {
			permitAPI(handler, m.api)
		}
		if !perMethod && !allowTest {
			cdk.AnnotationsOf(m).AddWarning("@aws-cdk/aws-apigateway:allowTestInvoke", "Tests may call the function although AllowTestInvoke is false, since the permission covers the whole API.")
		}
		if name := givenName(handler); name != "" && !cdk.IsUnresolved(name) {
			token = `{"functionName":` + strconv.Quote(name) + `}`
		}
		call := AWSIntegrationProps{Service: "lambda", Path: "2015-03-31/functions/" + handler.ARN() + "/invocations"}
		if options.ResponseTransferMode == ResponseTransferModeStream {
			call.Path = "2021-11-15/functions/" + handler.ARN() + "/response-streaming-invocations"
		}
		return call.uri(m), token
	}
	return i
}

// givenName returns a function's name as the app gave it. Renaming a function
// changes no reference to it, but must renew the deployment.
func givenName(handler lambda.Invocable) string {
	if f, ok := handler.(*lambda.Function); ok && f.L1() != nil {
		return f.L1().Props.FunctionName
	}
	return handler.Name()
}

func permitMethod(handler lambda.Invocable, m *Method, allowTest bool) {
	id := cdk.UniqueID(m.api) + "." + m.httpMethod + "." + strings.ReplaceAll(m.resource.path, "/", ".")
	// The ARN is lazy since the deployment stage may be set later.
	handler.AddPermission("ApiPermission."+id, lambda.Permission{Principal: executeapi.Principal, Scope: m, SourceARN: cdk.LazyString(m, m.ARN)})
	if allowTest {
		handler.AddPermission("ApiPermission.Test."+id, lambda.Permission{Principal: executeapi.Principal, Scope: m, SourceARN: m.TestMethodARN()})
	}
}

func permitAPI(handler lambda.Invocable, api *RestAPI) {
	if id := "ApiPermission.ApiScoped." + cdk.UniqueID(handler) + "." + cdk.UniqueID(api); api.Node().Child(id) == nil {
		handler.AddPermission(id, lambda.Permission{Principal: executeapi.Principal, Scope: api, SourceARN: api.ARNForExecuteAPI("", "", "")})
	}
}

func (o LambdaIntegrationOptions) integrationOptions() IntegrationOptions {
	return IntegrationOptions{
		CredentialsRole: o.CredentialsRole, CredentialsPassthrough: o.CredentialsPassthrough,
		RequestParameters: o.RequestParameters, RequestTemplates: o.RequestTemplates,
		PassthroughBehavior: o.PassthroughBehavior, ContentHandling: o.ContentHandling,
		IntegrationResponses: o.IntegrationResponses, ResponseTransferMode: o.ResponseTransferMode,
		CacheKeyParameters: o.CacheKeyParameters, CacheNamespace: o.CacheNamespace,
		ConnectionType: o.ConnectionType, Timeout: o.Timeout,
	}
}
