package stepfunctionstasks

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// URLEncodingFormat says whether a body is sent as a form, and how its lists are then written.
type URLEncodingFormat string

// The formats.
const (
	URLEncodingFormatNone     URLEncodingFormat = "NONE"     // no form
	URLEncodingFormatDefault  URLEncodingFormat = "DEFAULT"  // as with indices
	URLEncodingFormatIndices  URLEncodingFormat = "INDICES"  // a[0]=x&a[1]=y
	URLEncodingFormatBrackets URLEncodingFormat = "BRACKETS" // a[]=x&a[]=y
	URLEncodingFormatCommas   URLEncodingFormat = "COMMAS"   // a=x,y
	URLEncodingFormatRepeat   URLEncodingFormat = "REPEAT"   // a=x&a=y
)

// HTTPInvokeProps configures an [HTTPInvoke].
type HTTPInvokeProps struct {
	// APIRoot, such as "https://api.example.com", is required. Only URLs that start with it are allowed.
	APIRoot string
	// APIEndpoint follows APIRoot and a slash. It and Method are required.
	APIEndpoint, Method stepfunctions.TaskInput
	// Connection holds the credentials. It is required.
	Connection *events.Connection
	// Body, Headers and QueryStringParameters are not sent if zero.
	Body, Headers, QueryStringParameters stepfunctions.TaskInput
	// URLEncodingFormat sends Body as a form, and sets Content-Type. If empty, Body is sent as it is.
	URLEncodingFormat URLEncodingFormat
	// IntegrationPattern can only be request and response, the default.
	IntegrationPattern stepfunctions.IntegrationPattern

	// The rest are as in [stepfunctions.TaskStateBaseProps].
	StateName, Comment                string
	QueryLanguage                     stepfunctions.QueryLanguage
	InputPath, OutputPath, ResultPath string
	ResultSelector, Assign            cdk.Object
	Outputs                           any
	TaskTimeout, HeartbeatTimeout     stepfunctions.Timeout
	Credentials                       stepfunctions.Credentials
}

// HTTPInvoke is a task that calls an HTTPS API.
type HTTPInvoke struct{ stepfunctions.TaskStateBase }

// NewHTTPInvoke adds the task.
func NewHTTPInvoke(scope cdk.Scope, id string, props HTTPInvokeProps) *HTTPInvoke {
	t := &HTTPInvoke{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// HTTPInvokeJSONata is [NewHTTPInvoke] for a state that speaks JSONata.
func HTTPInvokeJSONata(scope cdk.Scope, id string, props HTTPInvokeProps) *HTTPInvoke {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewHTTPInvoke(scope, id, props)
}

func (p HTTPInvokeProps) config(t cdk.Scope) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "http:invoke", p.IntegrationPattern)
	endpoint, _ := p.APIEndpoint.Value().(string)
	if !l2.Required(t, "Connection", p.Connection) || !l2.Required(t, "APIRoot", p.APIRoot) || !l2.Required(t, "a text for APIEndpoint", endpoint) || !l2.Required(t, "Method", p.Method.Type()) {
		return c
	}
	invoke := allow("*", "states:InvokeHTTPEndpoint")
	invoke.Conditions = iam.Conditions{"StringLike": {"states:HTTPEndpoint": p.APIRoot + "*"}}
	c.Policies = append(c.Policies,
		allow(p.Connection.ARN(), "events:RetrieveConnectionCredentials"),
		allow(p.Connection.SecretARN(), "secretsmanager:GetSecretValue", "secretsmanager:DescribeSecret"),
		invoke,
	)

	headers, transform := p.encoding(t)
	request := asl.Fields("ApiEndpoint", p.APIRoot+"/"+endpoint, "Authentication", asl.Fields("ConnectionArn", p.Connection.ARN()), "Method", p.Method.Value(),
		"Headers", headers, "RequestBody", p.Body.Value(), "QueryParameters", p.QueryStringParameters.Value(), "Transform", transform)
	c.Parameters, c.Arguments = request, request.With("ApiEndpoint", "{% "+operand(p.APIRoot)+" & '/' & "+operand(endpoint)+" %}")
	if cdk.FeatureEnabled(t, "@aws-cdk/aws-stepfunctions-tasks:httpInvokeDynamicJsonPathEndpoint") {
		c.Parameters = request.With("ApiEndpoint", stepfunctions.JSONPathFormat("{}/{}", p.APIRoot, endpoint))
	}
	return c
}

// operand returns text, or an expression, as a part of a JSONata expression.
func operand(text string) string {
	if expression, ok := asl.JSONata(text); ok {
		return expression
	}
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\u0027`).Replace(text) + "'"
}

func (p HTTPInvokeProps) encoding(t cdk.Scope) (headers any, transform cdk.Object) {
	format := p.URLEncodingFormat
	if format == "" || format == URLEncodingFormatNone {
		return p.Headers.Value(), nil
	}
	if p.Headers.Type() == stepfunctions.InputTypeText {
		l2.Fail(t, "URLEncodingFormat is set, and Headers is no object", "Use TaskInputFromObject, so that Content-Type can be added.")
	}
	transform = asl.Fields("RequestBodyEncoding", "URL_ENCODED")
	if format != URLEncodingFormatDefault {
		l2.OneOf(t, "URLEncodingFormat", format, URLEncodingFormatIndices, URLEncodingFormatBrackets, URLEncodingFormatCommas, URLEncodingFormatRepeat)
		transform = transform.With("RequestEncodingOptions", asl.Fields("ArrayFormat", format))
	}
	given, _ := p.Headers.Value().(cdk.Object)
	return given.With("Content-Type", "application/x-www-form-urlencoded"), transform
}
