package apigateway

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// SpecRestAPIProps configures an API made by [NewSpecRestAPI].
type SpecRestAPIProps struct {
	// APIDefinition is the OpenAPI document. It is required.
	APIDefinition APIDefinition
	// Mode says what an update does to parts that the document lacks. If empty, API Gateway merges.
	Mode RestAPIMode
	// RestAPIName is the name in API Gateway. If empty, it is the construct's ID.
	RestAPIName string
	// Description describes the deployment. The document describes the API.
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
}

// RestAPIMode says how a document updates an API.
type RestAPIMode string

// The modes.
const (
	RestAPIModeOverwrite RestAPIMode = "overwrite"
	RestAPIModeMerge     RestAPIMode = "merge"
)

// NewSpecRestAPI adds an API that an OpenAPI document defines. Resources may be added to it.
func NewSpecRestAPI(scope cdk.Scope, id string, props SpecRestAPIProps) *RestAPI {
	a := &RestAPI{fromDocument: true}
	cdk.Register(a, scope, id)
	a.create(props.restAPIProps())
	a.l1.Props.Description = ""
	a.l1.Props.Mode = l2.OneOf(a, "Mode", props.Mode, RestAPIModeOverwrite, RestAPIModeMerge)
	if l2.Required(a, "APIDefinition", props.APIDefinition.apply) {
		props.APIDefinition.apply(a)
	}
	return a
}

func (p SpecRestAPIProps) restAPIProps() RestAPIProps {
	return RestAPIProps{
		RestAPIName: p.RestAPIName, Description: p.Description, Deploy: p.Deploy, DeployOptions: p.DeployOptions,
		RetainDeployments: p.RetainDeployments, EndpointExportName: p.EndpointExportName,
		CloudWatchRole: p.CloudWatchRole, CloudWatchRoleRemovalPolicy: p.CloudWatchRoleRemovalPolicy,
		DomainName: p.DomainName, DisableExecuteAPIEndpoint: p.DisableExecuteAPIEndpoint,
		EndpointTypes: p.EndpointTypes, EndpointConfiguration: p.EndpointConfiguration, Policy: p.Policy,
		BinaryMediaTypes: p.BinaryMediaTypes, MinCompressionSize: p.MinCompressionSize,
		FailOnWarnings: p.FailOnWarnings, Parameters: p.Parameters,
	}
}

// APIDefinition is an OpenAPI document.
type APIDefinition struct{ apply func(*RestAPI) }

// APIDefinitionFromInline writes a JSON object into the template. A [cdk.Object], a
// struct and a json.RawMessage keep the order of their keys for the deployment's hash.
func APIDefinitionFromInline(definition any) APIDefinition {
	return APIDefinition{func(a *RestAPI) {
		if members, _ := cdk.StackOf(a).Resolve(definition).(cdk.Object); len(members) == 0 {
			l2.Fail(a, "the inline definition is empty, or no JSON object", "Give a map, a cdk.Object, a struct or a json.RawMessage.")
		}
		a.l1.Props.Body = definition
	}}
}

// APIDefinitionFromBucket reads an object in S3. If version is empty, it reads the
// latest, and a change to the object goes unnoticed.
func APIDefinitionFromBucket(bucket *s3.Bucket, key, version string) APIDefinition {
	return APIDefinition{func(a *RestAPI) {
		if l2.Required(a, "the definition's bucket", bucket) && l2.Required(a, "the definition's key", key) {
			a.l1.Props.BodyS3Location = &cfnapigateway.RestApi_S3Location{Bucket: bucket.Name(), Key: key, Version: version}
		}
	}}
}

// APIDefinitionFromAsset uploads a JSON or YAML file.
func APIDefinitionFromAsset(path string) APIDefinition {
	return APIDefinitionFromAssetWith(cdk.FileAssetProps{Path: path})
}

// APIDefinitionFromAssetWith is [APIDefinitionFromAsset] with options.
func APIDefinitionFromAssetWith(props cdk.FileAssetProps) APIDefinition {
	var asset *cdk.FileAsset
	return APIDefinition{func(a *RestAPI) {
		if asset == nil || cdk.StackOf(asset) != cdk.StackOf(a) {
			asset = cdk.NewFileAsset(a, "APIDefinition", props)
		}
		if asset.IsZipArchive() {
			l2.Fail(a, fmt.Sprintf("the definition %q is a folder or an archive", props.Path), "Name a JSON or YAML file.")
		}
		a.l1.Props.BodyS3Location = &cfnapigateway.RestApi_S3Location{Bucket: asset.BucketName(), Key: asset.ObjectKey()}
		asset.AddResourceMetadata(&a.l1.Resource, "BodyS3Location")
	}}
}
