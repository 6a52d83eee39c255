package apigatewayv2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// APIMappingProps configures an [APIMapping].
type APIMappingProps struct {
	// API and DomainName are required.
	API        *HTTPAPI
	DomainName *DomainName
	// APIMappingKey is the path. If empty, it is the root.
	APIMappingKey string
	// Stage is the API's default stage if nil.
	Stage *HTTPStage
}

// APIMapping serves a stage under a path of a custom domain. It is of this app or imported.
type APIMapping struct {
	cdk.Construct
	l1              *cfnapigatewayv2.ApiMapping
	id, domain, key string
}

// NewAPIMapping adds a mapping.
func NewAPIMapping(scope cdk.Scope, id string, props APIMappingProps) *APIMapping {
	m := &APIMapping{id: unknown, domain: unknown, key: props.APIMappingKey}
	cdk.Register(m, scope, id)
	if !l2.Required(m, "API", props.API) || !l2.Required(m, "DomainName", props.DomainName) {
		return m
	}
	if stage := cmp.Or(props.Stage, props.API.stage); l2.Required(m, "Stage, for an API with no default one,", stage) {
		m.domain = props.DomainName.Name()
		m.l1 = cfnapigatewayv2.NewApiMapping(m, "Resource", cfnapigatewayv2.ApiMappingProps{ApiId: props.API.id, DomainName: m.domain, Stage: stage.name, ApiMappingKey: m.key})
		m.id = m.l1.Ref()
		m.Node().AddDependency(stage)
	}
	return m
}

// APIMappingAttributes identifies an existing mapping.
type APIMappingAttributes struct {
	// APIMappingID is required.
	APIMappingID string
}

// APIMappingFromAttributes imports a mapping.
func APIMappingFromAttributes(scope cdk.Scope, id string, attrs APIMappingAttributes) *APIMapping {
	m := &APIMapping{id: attrs.APIMappingID}
	cdk.Register(m, scope, id)
	l2.Required(m, "APIMappingID", attrs.APIMappingID)
	return m
}

// L1 returns the CloudFormation resource, or nil if the mapping is imported.
func (m *APIMapping) L1() *cfnapigatewayv2.ApiMapping { return m.l1 }

// ID returns the mapping's ID.
func (m *APIMapping) ID() string { return m.id }

// MappingKey returns the path, which is "" for the root.
func (m *APIMapping) MappingKey() string { return m.key }

// DomainURL returns the address at which the stage is served.
func (m *APIMapping) DomainURL() string {
	if m.domain == "" {
		l2.Fail(m, "the address of an imported mapping is unknown", "Write it out.")
	}
	return "https://" + m.domain + "/" + m.key
}
