package apigateway

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// GatewayResponseOptions configures a [GatewayResponse].
type GatewayResponseOptions struct {
	// Type is the failure to answer. It is required.
	Type ResponseType
	// StatusCode is the type's usual one if empty.
	StatusCode string
	// ResponseHeaders are named as in HTTP, such as "Access-Control-Allow-Origin".
	ResponseHeaders []Parameter
	// Templates make the body.
	Templates []Template
}

// GatewayResponseProps is [GatewayResponseOptions] with the API, which is required.
type GatewayResponseProps struct {
	RestAPI         *RestAPI
	Type            ResponseType
	StatusCode      string
	ResponseHeaders []Parameter
	Templates       []Template
}

// GatewayResponse is API Gateway's own answer to a request that it cannot pass on.
type GatewayResponse struct {
	cdk.Construct
	l1 *cfnapigateway.GatewayResponse
}

// NewGatewayResponse adds a response.
func NewGatewayResponse(scope cdk.Scope, id string, props GatewayResponseProps) *GatewayResponse {
	g := &GatewayResponse{}
	cdk.Register(g, scope, id)
	api := requiredAPI(g, "RestAPI", props.RestAPI)
	l2.Required(g, "Type", props.Type)
	headers := l2.Map(props.ResponseHeaders, func(p Parameter) Parameter { return Parameter{"gatewayresponse.header." + p.Name, p.Value} })
	g.l1 = cfnapigateway.NewGatewayResponse(g, "Resource", cfnapigateway.GatewayResponseProps{
		RestApiId: api.id, ResponseType: string(props.Type), StatusCode: props.StatusCode,
		ResponseParameters: mapped[string](headers), ResponseTemplates: mapped[string](props.Templates),
	})
	api.track(g.l1, object("gatewayResponse", object(
		"restApiId", api.id, "responseType", string(props.Type), "responseParameters", ordered(headers),
		"responseTemplates", ordered(props.Templates), "statusCode", props.StatusCode,
	)))
	return g
}

// AddGatewayResponse adds a response to the API.
func (a *RestAPI) AddGatewayResponse(id string, options GatewayResponseOptions) *GatewayResponse {
	return NewGatewayResponse(a, id, GatewayResponseProps{a, options.Type, options.StatusCode, options.ResponseHeaders, options.Templates})
}

// L1 returns the CloudFormation resource.
func (g *GatewayResponse) L1() *cfnapigateway.GatewayResponse { return g.l1 }

// ResponseType is a reason why API Gateway answers a request itself.
type ResponseType string

// The types of responses.
const (
	ResponseTypeAccessDenied                 ResponseType = "ACCESS_DENIED"
	ResponseTypeAPIConfigurationError        ResponseType = "API_CONFIGURATION_ERROR"
	ResponseTypeAuthorizerFailure            ResponseType = "AUTHORIZER_FAILURE"
	ResponseTypeAuthorizerConfigurationError ResponseType = "AUTHORIZER_CONFIGURATION_ERROR"
	ResponseTypeBadRequestParameters         ResponseType = "BAD_REQUEST_PARAMETERS"
	ResponseTypeBadRequestBody               ResponseType = "BAD_REQUEST_BODY"
	ResponseTypeDefault4XX                   ResponseType = "DEFAULT_4XX"
	ResponseTypeDefault5XX                   ResponseType = "DEFAULT_5XX"
	ResponseTypeExpiredToken                 ResponseType = "EXPIRED_TOKEN"
	ResponseTypeInvalidSignature             ResponseType = "INVALID_SIGNATURE"
	ResponseTypeIntegrationFailure           ResponseType = "INTEGRATION_FAILURE"
	ResponseTypeIntegrationTimeout           ResponseType = "INTEGRATION_TIMEOUT"
	ResponseTypeInvalidAPIKey                ResponseType = "INVALID_API_KEY"
	ResponseTypeMissingAuthenticationToken   ResponseType = "MISSING_AUTHENTICATION_TOKEN"
	ResponseTypeQuotaExceeded                ResponseType = "QUOTA_EXCEEDED"
	ResponseTypeRequestTooLarge              ResponseType = "REQUEST_TOO_LARGE"
	ResponseTypeResourceNotFound             ResponseType = "RESOURCE_NOT_FOUND"
	ResponseTypeThrottled                    ResponseType = "THROTTLED"
	ResponseTypeUnauthorized                 ResponseType = "UNAUTHORIZED"
	ResponseTypeUnsupportedMediaType         ResponseType = "UNSUPPORTED_MEDIA_TYPE"
	ResponseTypeWAFFiltered                  ResponseType = "WAF_FILTERED"
)
