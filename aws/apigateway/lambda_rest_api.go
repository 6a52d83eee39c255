package apigateway

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaRestAPIProps configures an API made by [NewLambdaRestAPI].
type LambdaRestAPIProps struct {
	// Handler serves every method that names no other integration. It is required.
	Handler lambda.Invocable
	// IntegrationOptions says how it is called.
	IntegrationOptions LambdaIntegrationOptions
	// Proxy sends it every request. If nil, it is true; if false, add resources and methods yourself.
	Proxy *bool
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
}

// NewLambdaRestAPI adds an API that one function serves.
func NewLambdaRestAPI(scope cdk.Scope, id string, props LambdaRestAPIProps) *RestAPI {
	a := NewRestAPI(scope, id, props.restAPIProps())
	if l2.Required(a, "Handler", props.Handler) {
		a.root.defaults.DefaultIntegration = NewLambdaIntegration(props.Handler, props.IntegrationOptions)
	}
	if l2.Or(props.Proxy, true) {
		a.root.AddProxy(ProxyResourceOptions{})
		a.root.sealed = true
	}
	return a
}

func (p LambdaRestAPIProps) restAPIProps() RestAPIProps {
	return RestAPIProps{
		RestAPIName: p.RestAPIName, Description: p.Description, Deploy: p.Deploy, DeployOptions: p.DeployOptions,
		RetainDeployments: p.RetainDeployments, EndpointExportName: p.EndpointExportName,
		CloudWatchRole: p.CloudWatchRole, CloudWatchRoleRemovalPolicy: p.CloudWatchRoleRemovalPolicy,
		DomainName: p.DomainName, DisableExecuteAPIEndpoint: p.DisableExecuteAPIEndpoint,
		EndpointTypes: p.EndpointTypes, EndpointConfiguration: p.EndpointConfiguration, Policy: p.Policy,
		BinaryMediaTypes: p.BinaryMediaTypes, MinCompressionSize: p.MinCompressionSize,
		FailOnWarnings: p.FailOnWarnings, Parameters: p.Parameters,
		APIKeySourceType: p.APIKeySourceType, CloneFrom: p.CloneFrom,
		DefaultMethodOptions: p.DefaultMethodOptions, DefaultCORSPreflightOptions: p.DefaultCORSPreflightOptions,
	}
}
