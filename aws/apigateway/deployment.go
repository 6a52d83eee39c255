package apigateway

import (
	"crypto/md5"
	"encoding/hex"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// DeploymentProps configures a [Deployment].
type DeploymentProps struct {
	// API is what to deploy. It is required.
	API *RestAPI
	// Description says what the deployment is for.
	Description string
	// RetainDeployments keeps a deployment when the next takes its place.
	RetainDeployments bool
	// StageName is a stage to point at the deployment. API Gateway makes it if need be.
	StageName string
}

// Deployment is a snapshot of an API, which a stage serves. CloudFormation takes a
// new one only when the logical ID changes. That of [RestAPI.LatestDeployment] follows
// the API's resources and methods; for one of your own, call [Deployment.AddToLogicalID].
type Deployment struct {
	cdk.Construct
	l1     *cfnapigateway.Deployment
	api    *RestAPI
	hashed []any
}

// NewDeployment adds a deployment.
func NewDeployment(scope cdk.Scope, id string, props DeploymentProps) *Deployment {
	d := &Deployment{}
	cdk.Register(d, scope, id)
	d.api = requiredAPI(d, "API", props.API)
	d.l1 = cfnapigateway.NewDeployment(d, "Resource", cfnapigateway.DeploymentProps{
		RestApiId: d.api.id, Description: props.Description, StageName: props.StageName,
	})
	// A refactoring must not take a new deployment for a moved one.
	d.l1.Options.Metadata = map[string]any{"aws:cdk:do-not-refactor": true}
	if props.RetainDeployments {
		d.l1.ApplyRemovalPolicy(cdk.RemovalPolicyRetain)
	}
	if d.api.l1 != nil && !d.api.fromDocument {
		d.Node().AddGroupDependency(&d.api.methodL1s)
	}
	// While an override is being worked out, LogicalID gives the generated ID.
	d.l1.OverrideLogicalID(d.l1.LogicalID() + cdk.Lazy(d, func() any { return d.hash() }))
	return d
}

func (d *Deployment) hash() string {
	stack := cdk.StackOf(d)
	parts := make([]any, 0, len(d.hashed)+1)
	for _, part := range d.hashed {
		parts = append(parts, stack.Resolve(part))
	}
	if d.api.l1 != nil {
		parts = append(parts, d.api.template())
	}
	if len(parts) == 0 {
		return ""
	}
	sum := md5.New()
	for _, part := range parts {
		text, _ := stack.Resolve(stack.ToJSONString(part)).(string)
		sum.Write([]byte(text))
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// template returns a template with the API alone, whose parameters are in the order given.
func (a *RestAPI) template() cdk.Object {
	stack, entry := cdk.StackOf(a), a.l1.Entry()
	properties, _ := entry.Get("Properties").(cdk.Object)
	if parameters, ok := properties.Get("Parameters").(cdk.Object); ok {
		rank := func(f cdk.Field) int {
			return slices.IndexFunc(a.parameters, func(given cdk.Field) bool { return given.Key == f.Key })
		}
		slices.SortStableFunc(parameters, func(x, y cdk.Field) int { return rank(x) - rank(y) })
	}
	id, _ := stack.Resolve(a.l1.LogicalID()).(string)
	return object("Resources", object(id, entry))
}

// track has the API's latest deployment wait for a part, and be renewed when its definition changes.
func (a *RestAPI) track(part cdk.Scope, definition cdk.Object) {
	if a.latest != nil {
		a.latest.Node().AddDependency(part)
		a.latest.AddToLogicalID(definition)
	}
}

// AddToLogicalID has a new deployment taken whenever a JSON value changes. The value
// is read at synthesis.
func (d *Deployment) AddToLogicalID(data any) { d.hashed = append(d.hashed, data) }

// L1 returns the CloudFormation resource.
func (d *Deployment) L1() *cfnapigateway.Deployment { return d.l1 }

// ID returns the deployment's ID.
func (d *Deployment) ID() string { return d.l1.Ref() }

// API returns the API that is deployed.
func (d *Deployment) API() *RestAPI { return d.api }

// StageName returns the prop of that name.
func (d *Deployment) StageName() string { return d.l1.Props.StageName }
