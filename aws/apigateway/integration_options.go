package apigateway

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// IntegrationOptions says how requests and responses pass to and from a backend.
type IntegrationOptions struct {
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
	// VPCLink leads to a backend in a VPC.
	VPCLink *VPCLink
	// ConnectionType follows from VPCLink if empty. If it is set to [ConnectionTypeVPCLink],
	// a missing URI is that of the link's only target.
	ConnectionType ConnectionType
	// Timeout is at least 50 milliseconds. If 0, it is 29 seconds; more needs a raised quota.
	Timeout time.Duration
}

// IntegrationResponse turns some of a backend's answers into one of the method's.
type IntegrationResponse struct {
	// StatusCode is that of a [MethodResponse]. It is required.
	StatusCode string
	// SelectionPattern is a regular expression for the backend's status code, or for a
	// function's error message. If empty, this is the default response.
	SelectionPattern string
	// ContentHandling converts the body. If empty, it is passed on as it is.
	ContentHandling ContentHandling
	// ResponseParameters fill the headers.
	ResponseParameters []Parameter
	// ResponseTemplates make the body.
	ResponseTemplates []Template
	// KeyOrder, such as {"selectionPattern", "statusCode"}, lists the fields that the
	// deployment's hash takes first. The others follow in the order above. Set it only to
	// keep the logical ID of a CDK app that wrote them in another order.
	KeyOrder []string
}

// IntegrationType is the kind of a backend.
type IntegrationType string

// The types of integrations. A proxy passes requests and responses on as they are.
const (
	IntegrationTypeAWS       IntegrationType = "AWS"
	IntegrationTypeAWSProxy  IntegrationType = "AWS_PROXY"
	IntegrationTypeHTTP      IntegrationType = "HTTP"
	IntegrationTypeHTTPProxy IntegrationType = "HTTP_PROXY"
	IntegrationTypeMock      IntegrationType = "MOCK"
)

// PassthroughBehavior says when a body that no template matches is passed on. Otherwise it is refused.
type PassthroughBehavior string

// The behaviors.
const (
	PassthroughBehaviorWhenNoMatch     PassthroughBehavior = "WHEN_NO_MATCH"
	PassthroughBehaviorWhenNoTemplates PassthroughBehavior = "WHEN_NO_TEMPLATES"
	PassthroughBehaviorNever           PassthroughBehavior = "NEVER"
)

// ContentHandling converts a body to or from Base64.
type ContentHandling string

// The conversions.
const (
	ContentHandlingConvertToBinary ContentHandling = "CONVERT_TO_BINARY"
	ContentHandlingConvertToText   ContentHandling = "CONVERT_TO_TEXT"
)

func (h ContentHandling) checked(scope cdk.Scope) string {
	return l2.OneOf(scope, "ContentHandling", h, ContentHandlingConvertToBinary, ContentHandlingConvertToText)
}

// ResponseTransferMode says whether a response is sent whole or as it comes.
type ResponseTransferMode string

// The modes.
const (
	ResponseTransferModeBuffered ResponseTransferMode = "BUFFERED"
	ResponseTransferModeStream   ResponseTransferMode = "STREAM"
)

// ConnectionType is the way to a backend.
type ConnectionType string

// The ways.
const (
	ConnectionTypeInternet ConnectionType = "INTERNET"
	ConnectionTypeVPCLink  ConnectionType = "VPC_LINK"
)
