package apigateway

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// BasePathMappingOptions says where on a domain an API is served.
type BasePathMappingOptions struct {
	// BasePath is one segment. If empty, it is the root, and no other API can be mapped.
	BasePath string
	// Stage is the API's deployment stage if nil.
	Stage *Stage
	// AttachToStage is true if nil. If false, a URL names the stage after the base path.
	AttachToStage *bool
}

// BasePathMappingProps is [BasePathMappingOptions] with the domain and the API, which are required.
type BasePathMappingProps struct {
	DomainName    *DomainName
	RestAPI       *RestAPI
	BasePath      string
	Stage         *Stage
	AttachToStage *bool
}

// BasePathMapping serves an API under a path of a custom domain.
type BasePathMapping struct {
	cdk.Construct
	l1 *cfnapigateway.BasePathMapping
}

// NewBasePathMapping adds a mapping.
func NewBasePathMapping(scope cdk.Scope, id string, props BasePathMappingProps) *BasePathMapping {
	m := &BasePathMapping{}
	cdk.Register(m, scope, id)
	checkBasePath(m, props.BasePath)
	api := requiredAPI(m, "RestAPI", props.RestAPI)
	p := cfnapigateway.BasePathMappingProps{BasePath: props.BasePath, RestApiId: api.id}
	if l2.Required(m, "DomainName", props.DomainName) {
		p.DomainName = props.DomainName.name
	}
	if stage := cmp.Or(props.Stage, api.stage); stage != nil && l2.Or(props.AttachToStage, true) {
		p.Stage = stage.name
	}
	m.l1 = cfnapigateway.NewBasePathMapping(m, "Resource", p)
	return m
}

// L1 returns the CloudFormation resource.
func (m *BasePathMapping) L1() *cfnapigateway.BasePathMapping { return m.l1 }

// AddBasePathMapping serves an API under one segment. For more, see [DomainName.AddAPIMapping].
func (d *DomainName) AddBasePathMapping(api *RestAPI, options BasePathMappingOptions) *BasePathMapping {
	if isMultiLevel(options.BasePath) {
		l2.Fail(d, fmt.Sprintf("BasePath %q has several segments", options.BasePath), "Use AddAPIMapping.")
	}
	var target cdk.Scope = d
	if api != nil {
		target = api
	}
	return NewBasePathMapping(d, d.claim(options.BasePath, "/", target), BasePathMappingProps{d, api, options.BasePath, options.Stage, options.AttachToStage})
}

// APIMappingOptions says where on a domain a stage is served.
type APIMappingOptions struct {
	// BasePath may have several segments. If empty, it is the root.
	BasePath string
}

// AddAPIMapping serves a stage under a path that may have several segments.
func (d *DomainName) AddAPIMapping(stage *Stage, options APIMappingOptions) {
	checkBasePath(d, options.BasePath)
	if isMultiLevel(options.BasePath) && !d.multiLevel {
		l2.Fail(d, fmt.Sprintf("BasePath %q has several segments", options.BasePath), "Use one, or a regional domain with TLS 1.2 or later.")
	}
	if l2.Required(d, "the stage to map", stage) {
		cfnapigatewayv2.NewApiMapping(d, d.claim(options.BasePath, "none", stage), cfnapigatewayv2.ApiMappingProps{
			ApiId: stage.api.id, Stage: stage.name, DomainName: d.name, ApiMappingKey: options.BasePath,
		})
	}
}

// claim checks that a base path is free, and returns the ID of its mapping.
func (d *DomainName) claim(basePath, root string, target cdk.Scope) string {
	label := cmp.Or(basePath, root)
	taken := slices.Contains(d.basePaths, basePath)
	if taken {
		l2.Fail(d, fmt.Sprintf("the base path %q is mapped twice", basePath), "Give each mapping its own BasePath.")
	}
	if taken || cdk.IsUnresolved(basePath) {
		label = strconv.Itoa(len(d.basePaths))
	}
	d.basePaths = append(d.basePaths, basePath)
	return "Map:" + label + "=>" + cdk.UniqueID(target)
}

func isMultiLevel(basePath string) bool { return strings.Contains(strings.Trim(basePath, "/"), "/") }

func checkBasePath(scope cdk.Scope, basePath string) {
	l2.Matches(scope, "BasePath", basePath, `^[\w$.+!*'()-]+(/+[\w$.+!*'()-]+)*$`, "letters, digits and any of $-_.+!*'(), with slashes only between them")
}
