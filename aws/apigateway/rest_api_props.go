package apigateway

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// RestAPIProps configures a [RestAPI].
type RestAPIProps struct {
	// RestAPIName is the name in API Gateway. If empty, it is the construct's ID.
	RestAPIName string
	// Description says what the API is for. Its deployment takes it too.
	Description string
	// Deploy adds a deployment, a stage and an output with the URL. If nil, it is true.
	Deploy *bool
	// DeployOptions configures that stage.
	DeployOptions StageOptions
	// RetainDeployments keeps old deployments, so that a stage can be turned back by hand.
	RetainDeployments bool
	// EndpointExportName exports the output with the URL under this name.
	EndpointExportName string
	// CloudWatchRole sets the role with which all APIs of the account and region write
	// logs. If nil, it is set unless the flag "@aws-cdk/aws-apigateway:disableCloudWatchRole" is.
	CloudWatchRole *bool
	// CloudWatchRoleRemovalPolicy applies to that role and setting. If empty, they are retained.
	CloudWatchRoleRemovalPolicy cdk.RemovalPolicy
	// DomainName adds a custom domain that leads to the API.
	DomainName *DomainNameOptions
	// DisableExecuteAPIEndpoint lets clients in by custom domains only.
	DisableExecuteAPIEndpoint *bool
	// EndpointTypes says where the API is served. If nil, it is [EndpointTypeEdge].
	EndpointTypes []EndpointType
	// EndpointConfiguration is EndpointTypes with more settings. Set at most one.
	EndpointConfiguration *EndpointConfiguration
	// Policy says who may call the API.
	Policy *iam.PolicyDocument
	// BinaryMediaTypes, such as "image/png", are not treated as UTF-8 text.
	BinaryMediaTypes []string
	// MinCompressionSize compresses payloads of at least this size. If nil, none is compressed.
	MinCompressionSize *cdk.Size
	// FailOnWarnings fails the deployment if API Gateway warns about the definition.
	FailOnWarnings *bool
	// Parameters steer the import of a definition, as {"ignore", "documentation"} does.
	Parameters []Parameter
	// APIKeySourceType says where a request's API key comes from.
	APIKeySourceType APIKeySourceType
	// CloneFrom is an API to start as a copy of.
	CloneFrom *RestAPI
	// DefaultMethodOptions fills in what methods leave unset.
	DefaultMethodOptions MethodOptions
	// DefaultCORSPreflightOptions gives every resource an OPTIONS method.
	DefaultCORSPreflightOptions *CORSOptions
	// DefaultIntegration serves methods that name none. If nil, it is a mock.
	DefaultIntegration *Integration
}

// APIKeySourceType says where a request's API key comes from.
type APIKeySourceType string

// The sources of API keys.
const (
	APIKeySourceTypeHeader     APIKeySourceType = "HEADER"
	APIKeySourceTypeAuthorizer APIKeySourceType = "AUTHORIZER"
)

// EndpointType says where an API or a domain is served.
type EndpointType string

// The types of endpoints.
const (
	EndpointTypeEdge     EndpointType = "EDGE"
	EndpointTypeRegional EndpointType = "REGIONAL"
	EndpointTypePrivate  EndpointType = "PRIVATE"
)

func (t EndpointType) checked(scope cdk.Scope) string {
	return l2.OneOf(scope, "the endpoint type", t, EndpointTypeEdge, EndpointTypeRegional, EndpointTypePrivate)
}

// IPAddressType says which versions of IP an endpoint answers.
type IPAddressType string

// The types of addresses.
const (
	IPAddressTypeIPv4      IPAddressType = "ipv4"
	IPAddressTypeDualStack IPAddressType = "dualstack"
)

// VPCEndpoint is an interface endpoint for API Gateway in a VPC.
type VPCEndpoint interface{ VPCEndpointID() string }

// EndpointConfiguration says where and how an API is served.
type EndpointConfiguration struct {
	// Types is required.
	Types []EndpointType
	// IPAddressType is, if empty, dual-stack for a private API and IPv4 for others.
	IPAddressType IPAddressType
	// VPCEndpoints get DNS aliases for a private API.
	VPCEndpoints []VPCEndpoint
}

func (p RestAPIProps) endpoints(scope cdk.Scope) *cfnapigateway.RestApi_EndpointConfiguration {
	l2.NotBoth(scope, "EndpointTypes", p.EndpointTypes != nil, "EndpointConfiguration", p.EndpointConfiguration != nil)
	if p.EndpointTypes == nil && p.EndpointConfiguration == nil {
		return nil
	}
	c := l2.Or(p.EndpointConfiguration, EndpointConfiguration{Types: p.EndpointTypes})
	l2.Required(scope, "the endpoint type", c.Types)
	if c.IPAddressType == IPAddressTypeIPv4 && slices.Contains(c.Types, EndpointTypePrivate) {
		l2.Fail(scope, "a private API cannot be IPv4 only", "Use IPAddressTypeDualStack.")
	}
	return &cfnapigateway.RestApi_EndpointConfiguration{
		Types:          l2.Map(c.Types, func(t EndpointType) string { return t.checked(scope) }),
		IpAddressType:  l2.OneOf(scope, "IPAddressType", c.IPAddressType, IPAddressTypeIPv4, IPAddressTypeDualStack),
		VpcEndpointIds: endpointIDs(scope, c.VPCEndpoints),
	}
}

func endpointIDs(scope cdk.Scope, endpoints []VPCEndpoint) (ids []string) {
	for _, endpoint := range endpoints {
		if l2.Required(scope, "each VPC endpoint", endpoint) {
			ids = append(ids, endpoint.VPCEndpointID())
		}
	}
	return ids
}
