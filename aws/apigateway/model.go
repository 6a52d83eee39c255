package apigateway

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// ModelOptions configures a [Model].
type ModelOptions struct {
	// Schema describes a body.
	Schema JSONSchema
	// ContentType is "application/json" if empty.
	ContentType string
	// ModelName has letters and digits only. If empty, CloudFormation chooses one.
	ModelName string
	// Description says what the model is for.
	Description string
}

// ModelProps is [ModelOptions] with the API, which is required.
type ModelProps struct {
	RestAPI                             *RestAPI
	Schema                              JSONSchema
	ContentType, ModelName, Description string
}

// Model is the schema of a request's or response's body.
type Model struct {
	cdk.Construct
	l1 *cfnapigateway.Model
	id string
}

// NewModel adds a model.
func NewModel(scope cdk.Scope, id string, props ModelProps) *Model {
	m := &Model{}
	cdk.Register(m, scope, id)
	api := requiredAPI(m, "RestAPI", props.RestAPI)
	schema := schemaWriter{scope: m}.write(&props.Schema)
	if props.Schema.Schema == "" {
		schema = schema.With("$schema", string(JSONSchemaVersionDraft4))
	}
	m.l1 = cfnapigateway.NewModel(m, "Resource", cfnapigateway.ModelProps{
		RestApiId: api.id, Name: props.ModelName, Description: props.Description, ContentType: cmp.Or(props.ContentType, "application/json"), Schema: schema,
	})
	m.id = m.l1.Ref()
	p := m.l1.Props
	api.track(m.l1, object("model", object("name", p.Name, "restApiId", p.RestApiId, "contentType", p.ContentType, "description", p.Description, "schema", p.Schema)))
	return m
}

// AddModel adds a model to the API.
func (a *RestAPI) AddModel(id string, options ModelOptions) *Model {
	return NewModel(a, id, ModelProps{a, options.Schema, options.ContentType, options.ModelName, options.Description})
}

// ModelFromName imports a model.
func ModelFromName(scope cdk.Scope, id, name string) *Model {
	m := &Model{id: name}
	cdk.Register(m, scope, id)
	l2.Required(m, "the model's name", name)
	return m
}

// EmptyModel returns the model "Empty", which every API has. It is no construct.
func EmptyModel() *Model { return &Model{id: "Empty"} }

// ErrorModel returns the model "Error", which every API has. It is no construct.
func ErrorModel() *Model { return &Model{id: "Error"} }

// L1 returns the CloudFormation resource, or nil if the model is imported.
func (m *Model) L1() *cfnapigateway.Model { return m.l1 }

// ID returns the model's name.
func (m *Model) ID() string { return m.id }
