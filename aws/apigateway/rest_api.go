package apigateway

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

const flagNoCloudWatchRole = "@aws-cdk/aws-apigateway:disableCloudWatchRole"

// RestAPI is a REST API, of this app or imported.
type RestAPI struct {
	cdk.Construct
	l1             *cfnapigateway.RestApi
	id, name       string
	fromDocument   bool
	parameters     cdk.Object
	policy         *iam.PolicyDocument
	vpcEndpointIDs []string
	root           *Resource
	methods        []*Method
	// methodL1s is what every deployment of the API waits for.
	methodL1s cdk.DependencyGroup
	account   *cfnapigateway.Account
	latest    *Deployment
	stage     *Stage
	domain    *DomainName
}

// NewRestAPI adds an API. It needs at least one method: see [RestAPI.Root].
func NewRestAPI(scope cdk.Scope, id string, props RestAPIProps) *RestAPI {
	a := &RestAPI{}
	cdk.Register(a, scope, id)
	a.create(props)
	a.Node().AddValidation(func() {
		if len(a.methods) == 0 {
			l2.Fail(a, "the API has no methods", "Add one, as with Root().AddMethod.")
		}
	})
	return a
}

func (a *RestAPI) create(props RestAPIProps) {
	a.name, a.parameters, a.policy = cmp.Or(props.RestAPIName, a.Node().ID()), ordered(props.Parameters), props.Policy
	if a.policy == nil {
		a.policy = &iam.PolicyDocument{}
	}
	a.l1 = cfnapigateway.NewRestApi(a, "Resource", cfnapigateway.RestApiProps{
		Name:                      a.name,
		Description:               props.Description,
		ApiKeySourceType:          l2.OneOf(a, "APIKeySourceType", props.APIKeySourceType, APIKeySourceTypeHeader, APIKeySourceTypeAuthorizer),
		BinaryMediaTypes:          props.BinaryMediaTypes,
		DisableExecuteApiEndpoint: props.DisableExecuteAPIEndpoint,
		EndpointConfiguration:     props.endpoints(a),
		FailOnWarnings:            props.FailOnWarnings,
		Parameters:                mapped[string](props.Parameters),
		Policy:                    a.policy,
	})
	a.id = a.l1.Ref()
	if props.CloneFrom != nil {
		a.l1.Props.CloneFrom = props.CloneFrom.id
	}
	if size := props.MinCompressionSize; size != nil {
		l2.Between(a, "MinCompressionSize, in bytes,", int(*size), 0, int(10*cdk.MiB))
		a.l1.Props.MinimumCompressionSize = new(int(*size))
	}
	a.addCloudWatchRole(props)
	a.deploy(props)
	if props.DomainName != nil {
		a.AddDomainName("CustomDomain", *props.DomainName)
	}
	a.root = importResource(a, "Default", ResourceAttributes{RestAPI: a, Path: "/", ResourceID: a.l1.AttrRootResourceId()})
	a.root.setDefaults(ResourceOptions{
		DefaultIntegration: props.DefaultIntegration, DefaultMethodOptions: props.DefaultMethodOptions,
		DefaultCORSPreflightOptions: props.DefaultCORSPreflightOptions,
	})
}

func (a *RestAPI) addCloudWatchRole(props RestAPIProps) {
	if !l2.Or(props.CloudWatchRole, !cdk.FeatureEnabled(a, flagNoCloudWatchRole)) {
		if props.CloudWatchRoleRemovalPolicy != "" {
			l2.Fail(a, "CloudWatchRoleRemovalPolicy is set, but there is no such role", "Set CloudWatchRole too.")
		}
		return
	}
	role := iam.NewRole(a, "CloudWatchRole", iam.RoleProps{
		AssumedBy:       executeapi.Principal,
		ManagedPolicies: []iam.ManagedPolicyRef{iam.AWSManagedPolicy("service-role/AmazonAPIGatewayPushToCloudWatchLogs")},
	})
	a.account = cfnapigateway.NewAccount(a, "Account", cfnapigateway.AccountProps{CloudWatchRoleArn: role.ARN()})
	a.account.Node().AddDependency(a.l1)
	policy := cmp.Or(props.CloudWatchRoleRemovalPolicy, cdk.RemovalPolicyRetain)
	role.ApplyRemovalPolicy(policy)
	a.account.ApplyRemovalPolicy(policy)
}

func (a *RestAPI) deploy(props RestAPIProps) {
	if !l2.Or(props.Deploy, true) {
		if !reflect.ValueOf(props.DeployOptions).IsZero() {
			l2.Fail(a, "DeployOptions is set, but Deploy is false", "Give those options to your own stage.")
		}
		return
	}
	a.latest = NewDeployment(a, "Deployment", DeploymentProps{
		API:               a,
		Description:       cmp.Or(props.DeployOptions.Description, props.Description, "Automatically created by the RestApi construct"),
		RetainDeployments: props.RetainDeployments,
	})
	name := props.DeployOptions.StageName
	if name == "" || cdk.IsUnresolved(name) {
		name = defaultStageName
	}
	a.stage = newStage(a, "DeploymentStage."+name, a.latest, props.DeployOptions)
	cdk.NewOutput(a, "Endpoint", cdk.OutputProps{Value: a.URL(), ExportName: props.EndpointExportName})
}

// RestAPIAttributes identifies an existing API.
type RestAPIAttributes struct {
	// RestAPIID and RootResourceID are required.
	RestAPIID, RootResourceID string
	// RestAPIName is what metrics go by. If empty, it is the construct's ID.
	RestAPIName string
}

// RestAPIFromID imports an API. Its root is unknown, so no resources can be added to it.
func RestAPIFromID(scope cdk.Scope, id, restAPIID string) *RestAPI {
	a := &RestAPI{id: restAPIID, name: id}
	cdk.Register(a, scope, id)
	l2.Required(a, "the API's ID", restAPIID)
	return a
}

// RestAPIFromAttributes imports an API. What is added to it is served only after a new deployment.
func RestAPIFromAttributes(scope cdk.Scope, id string, attrs RestAPIAttributes) *RestAPI {
	a := RestAPIFromID(scope, id, attrs.RestAPIID)
	a.name = cmp.Or(attrs.RestAPIName, id)
	l2.Required(a, "RootResourceID", attrs.RootResourceID)
	a.root = importResource(a, "Default", ResourceAttributes{RestAPI: a, Path: "/", ResourceID: attrs.RootResourceID})
	return a
}

// requiredAPI returns api or, after reporting that it is nil, a stand-in.
func requiredAPI(scope cdk.Scope, prop string, api *RestAPI) *RestAPI {
	if l2.Required(scope, prop, api) {
		return api
	}
	return RestAPIFromID(scope, "MissingAPI", unknown)
}

// unknown takes the place of a value whose absence has been reported.
const unknown = "unknown"

// L1 returns the CloudFormation resource, or nil if the API is imported.
func (a *RestAPI) L1() *cfnapigateway.RestApi { return a.l1 }

// ID returns the API's ID.
func (a *RestAPI) ID() string { return a.id }

// Name returns the API's name.
func (a *RestAPI) Name() string { return a.name }

// Env returns the API's account and region.
func (a *RestAPI) Env() cdk.Environment { return l2.Env(a) }

// ApplyRemovalPolicy says what becomes of the API when it leaves its stack.
func (a *RestAPI) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(a, a.l1, policy)
}

// Root returns the resource "/", to which methods and other resources are added.
func (a *RestAPI) Root() *Resource {
	if a.root == nil {
		l2.Fail(a, "the root of an API that is imported by ID is unknown", "Import it with RestAPIFromAttributes.")
		a.root = importResource(a, "Default", ResourceAttributes{RestAPI: a, Path: "/", ResourceID: unknown})
	}
	return a.root
}

// RootResourceID returns the ID of the resource "/".
func (a *RestAPI) RootResourceID() string { return a.Root().id }

// Methods returns the methods that were added so far.
func (a *RestAPI) Methods() []*Method { return slices.Clone(a.methods) }

// LatestDeployment returns the deployment that follows the API, or nil if Deploy is false.
func (a *RestAPI) LatestDeployment() *Deployment { return a.latest }

// DeploymentStage returns the stage that URLs and permissions name, or nil if there is none.
func (a *RestAPI) DeploymentStage() *Stage { return a.stage }

// SetDeploymentStage names the stage for URLs and permissions, for an API whose Deploy is false.
func (a *RestAPI) SetDeploymentStage(stage *Stage) { a.stage = stage }

// DomainName returns the first custom domain that was added, or nil.
func (a *RestAPI) DomainName() *DomainName { return a.domain }

// URL returns the address of the deployment stage, which ends in a slash.
func (a *RestAPI) URL() string { return a.URLForPath("/") }

// URLForPath returns the address of a path, such as "/health", in the deployment stage.
func (a *RestAPI) URLForPath(path string) string {
	if a.stage == nil {
		l2.Fail(a, "the API has no stage, and so no URL", "Leave Deploy unset, or call SetDeploymentStage first.")
		return unknown
	}
	return a.stage.URLForPath(path)
}

// ARNForExecuteAPI returns the ARN of requests, for policies. An empty argument stands for all.
func (a *RestAPI) ARNForExecuteAPI(method, path, stage string) string {
	return executeapi.RequestARN(a, a.id, method, path, stage)
}

// AddToResourcePolicy adds a statement to the API's policy, unless the API is imported.
func (a *RestAPI) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if a.l1 == nil {
		return iam.AddResult{}
	}
	a.policy.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: a}
}

// GrantInvokeFromVPCEndpointsOnly lets anyone call the API through these endpoints,
// and nobody in another way. A further call adds endpoints.
func (a *RestAPI) GrantInvokeFromVPCEndpointsOnly(endpoints ...VPCEndpoint) {
	if !l2.Owned(a, a.l1, "GrantInvokeFromVPCEndpointsOnly") || !l2.Required(a, "a VPC endpoint", endpoints) {
		return
	}
	if a.vpcEndpointIDs == nil {
		allow := iam.PolicyStatement{Actions: []string{"execute-api:Invoke"}, Resources: []string{"execute-api:/*"}, Principals: []iam.Principal{iam.AnyPrincipal{}}}
		deny := allow
		deny.Effect = iam.EffectDeny
		deny.Conditions = iam.Conditions{"StringNotEquals": {"aws:SourceVpce": cdk.LazyList(a, func() []string { return a.vpcEndpointIDs })}}
		a.policy.AddStatements(deny, allow)
	}
	for _, id := range endpointIDs(a, endpoints) {
		if !slices.Contains(a.vpcEndpointIDs, id) {
			a.vpcEndpointIDs = append(a.vpcEndpointIDs, id)
		}
	}
}
