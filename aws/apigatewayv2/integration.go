package apigatewayv2

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// HTTPIntegrationProps configures an [HTTPIntegration].
type HTTPIntegrationProps struct {
	// HTTPAPI and IntegrationType are required.
	HTTPAPI         *HTTPAPI
	IntegrationType HTTPIntegrationType
	// IntegrationURI is a URL or a function's ARN, and IntegrationSubtype an action of AWS. Set one.
	IntegrationURI     string
	IntegrationSubtype HTTPIntegrationSubtype
	// Method is how a URL is called.
	Method HTTPMethod
	// ConnectionType is the internet if empty. A VPC link needs ConnectionID.
	ConnectionType HTTPConnectionType
	ConnectionID   string
	// SecureServerName has a private integration use TLS, and check this host name.
	SecureServerName string
	// Credentials call the backend. If empty, its own policy must let API Gateway in.
	Credentials IntegrationCredentials
	// ParameterMapping changes requests.
	ParameterMapping ParameterMapping
	// PayloadFormatVersion is the shape of a function's event.
	PayloadFormatVersion PayloadFormatVersion
	// Timeout is from 50 milliseconds to 29 seconds. If 0, API Gateway chooses.
	Timeout time.Duration
}

// HTTPIntegrationType is the kind of a backend.
type HTTPIntegrationType string

// The types of integrations.
const (
	HTTPIntegrationTypeHTTPProxy HTTPIntegrationType = "HTTP_PROXY"
	HTTPIntegrationTypeAWSProxy  HTTPIntegrationType = "AWS_PROXY"
)

// HTTPIntegrationSubtype is an action of AWS that a route can call.
type HTTPIntegrationSubtype string

// The actions.
const (
	HTTPIntegrationSubtypeEventBridgePutEvents            HTTPIntegrationSubtype = "EventBridge-PutEvents"
	HTTPIntegrationSubtypeSQSSendMessage                  HTTPIntegrationSubtype = "SQS-SendMessage"
	HTTPIntegrationSubtypeSQSReceiveMessage               HTTPIntegrationSubtype = "SQS-ReceiveMessage"
	HTTPIntegrationSubtypeSQSDeleteMessage                HTTPIntegrationSubtype = "SQS-DeleteMessage"
	HTTPIntegrationSubtypeSQSPurgeQueue                   HTTPIntegrationSubtype = "SQS-PurgeQueue"
	HTTPIntegrationSubtypeAppConfigGetConfiguration       HTTPIntegrationSubtype = "AppConfig-GetConfiguration"
	HTTPIntegrationSubtypeKinesisPutRecord                HTTPIntegrationSubtype = "Kinesis-PutRecord"
	HTTPIntegrationSubtypeStepFunctionsStartExecution     HTTPIntegrationSubtype = "StepFunctions-StartExecution"
	HTTPIntegrationSubtypeStepFunctionsStartSyncExecution HTTPIntegrationSubtype = "StepFunctions-StartSyncExecution"
	HTTPIntegrationSubtypeStepFunctionsStopExecution      HTTPIntegrationSubtype = "StepFunctions-StopExecution"
)

// HTTPConnectionType is the way to a backend.
type HTTPConnectionType string

// The ways.
const (
	HTTPConnectionTypeInternet HTTPConnectionType = "INTERNET"
	HTTPConnectionTypeVPCLink  HTTPConnectionType = "VPC_LINK"
)

// PayloadFormatVersion is the shape of a function's event.
type PayloadFormatVersion string

// The versions.
const (
	PayloadFormatVersion1 PayloadFormatVersion = "1.0"
	PayloadFormatVersion2 PayloadFormatVersion = "2.0"
)

// IntegrationCredentials is the ARN of the role that calls a backend.
type IntegrationCredentials string

// IntegrationCredentialsUseCallerIdentity calls the backend as the caller.
const IntegrationCredentialsUseCallerIdentity IntegrationCredentials = "arn:" + cdk.AWSPartition + ":iam::*:user/*"

// HTTPIntegration is a backend of an API. Routes make theirs from an [HTTPRouteIntegration].
type HTTPIntegration struct {
	cdk.Construct
	l1  *cfnapigatewayv2.Integration
	api *HTTPAPI
}

// NewHTTPIntegration adds an integration.
func NewHTTPIntegration(scope cdk.Scope, id string, props HTTPIntegrationProps) *HTTPIntegration {
	i := &HTTPIntegration{}
	cdk.Register(i, scope, id)
	i.api = requiredAPI(i, "HTTPAPI", props.HTTPAPI)
	l2.Required(i, "IntegrationType", props.IntegrationType)
	l2.Required(i, "IntegrationURI or IntegrationSubtype", props.IntegrationURI+string(props.IntegrationSubtype))
	i.l1 = cfnapigatewayv2.NewIntegration(i, "Resource", cfnapigatewayv2.IntegrationProps{
		ApiId:                i.api.id,
		IntegrationType:      l2.OneOf(i, "IntegrationType", props.IntegrationType, HTTPIntegrationTypeHTTPProxy, HTTPIntegrationTypeAWSProxy),
		IntegrationUri:       props.IntegrationURI,
		IntegrationSubtype:   string(props.IntegrationSubtype),
		IntegrationMethod:    props.Method.checked(i),
		ConnectionType:       l2.OneOf(i, "ConnectionType", props.ConnectionType, HTTPConnectionTypeInternet, HTTPConnectionTypeVPCLink),
		ConnectionId:         props.ConnectionID,
		CredentialsArn:       string(props.Credentials),
		RequestParameters:    props.ParameterMapping,
		PayloadFormatVersion: string(props.PayloadFormatVersion),
		TimeoutInMillis:      l2.Span{Unit: time.Millisecond, Least: 50 * time.Millisecond, Most: 29 * time.Second}.Unless0(i, "Timeout", props.Timeout),
	})
	if props.SecureServerName != "" {
		i.l1.Props.TlsConfig = &cfnapigatewayv2.Integration_TlsConfig{ServerNameToVerify: props.SecureServerName}
	}
	return i
}

// L1 returns the CloudFormation resource.
func (i *HTTPIntegration) L1() *cfnapigatewayv2.Integration { return i.l1 }

// ID returns the integration's ID.
func (i *HTTPIntegration) ID() string { return i.l1.Ref() }

// HTTPAPI returns the integration's API.
func (i *HTTPIntegration) HTTPAPI() *HTTPAPI { return i.api }

// HTTPRouteIntegration is a backend that several routes of one API can share. It becomes
// an [HTTPIntegration] below the first. Package apigatewayv2integrations has the usual ones.
type HTTPRouteIntegration struct {
	id      string
	binding HTTPRouteIntegrationBinding
	made    *HTTPIntegration
}

// HTTPRouteIntegrationBinding says what a backend does when routes use it.
type HTTPRouteIntegrationBinding struct {
	// Bind is called for the first route, and is required. The API in its result is filled in.
	Bind func(route *HTTPRoute) HTTPIntegrationProps
	// Permit is then called for every route.
	Permit func(route *HTTPRoute)
}

// NewHTTPRouteIntegration returns a backend of your own kind. The ID is that of its construct.
func NewHTTPRouteIntegration(id string, binding HTTPRouteIntegrationBinding) *HTTPRouteIntegration {
	return &HTTPRouteIntegration{id: id, binding: binding}
}

func (i *HTTPRouteIntegration) bindTo(route *HTTPRoute) (integrationID string) {
	switch {
	case !l2.Required(route, "the integration's Bind", i.binding.Bind):
		return unknown
	case i.made == nil:
		props := i.binding.Bind(route)
		props.HTTPAPI = route.api
		i.made = NewHTTPIntegration(route, i.id, props)
	case i.made.api != route.api:
		l2.Fail(route, "the integration already belongs to "+i.made.api.Node().Path(), "Give each API an integration of its own.")
	}
	if i.binding.Permit != nil {
		i.binding.Permit(route)
	}
	return i.made.ID()
}
