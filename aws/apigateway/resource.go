package apigateway

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// ResourceOptions holds the defaults of a resource and those below it. What is unset
// comes from the parent.
type ResourceOptions struct {
	// DefaultIntegration serves methods that name none.
	DefaultIntegration *Integration
	// DefaultMethodOptions fills in what methods leave unset.
	DefaultMethodOptions MethodOptions
	// DefaultCORSPreflightOptions gives each resource an OPTIONS method.
	DefaultCORSPreflightOptions *CORSOptions
}

// ResourceProps configures a [Resource]. The defaults are those of [ResourceOptions].
type ResourceProps struct {
	// Parent is the resource above. It is required.
	Parent *Resource
	// PathPart is one segment of a path, such as "books" or "{id}". It is required.
	PathPart string

	DefaultIntegration          *Integration
	DefaultMethodOptions        MethodOptions
	DefaultCORSPreflightOptions *CORSOptions
}

// Resource is a path of an API, of this app or imported.
type Resource struct {
	cdk.Construct
	l1       *cfnapigateway.Resource
	api      *RestAPI
	parent   *Resource
	id, path string
	defaults ResourceOptions
	children map[string]*Resource
	proxy    *proxy
	// sealed marks the root of an API that sends every request to one function.
	sealed bool
}

// NewResource adds a resource. [Resource.AddResource] is shorter.
func NewResource(scope cdk.Scope, id string, props ResourceProps) *Resource {
	return newResource(scope, id, props, nil)
}

func newResource(scope cdk.Scope, id string, props ResourceProps, p *proxy) *Resource {
	r := &Resource{proxy: p}
	cdk.Register(r, scope, id)
	r.parent = requiredResource(r, "Parent", props.Parent)
	r.api, r.path = r.parent.api, strings.TrimSuffix(r.parent.path, "/")+"/"+props.PathPart
	l2.Required(r, "PathPart", props.PathPart)
	l2.Matches(r, "PathPart", props.PathPart, `^([\w:.$-]+|\{[\w:.$-]+\+?\})$`, "letters, digits and any of :._-$, perhaps as {name} or {name+}; ResourceForPath takes a whole path")
	r.l1 = cfnapigateway.NewResource(r, "Resource", cfnapigateway.ResourceProps{RestApiId: r.api.id, ParentId: r.parent.id, PathPart: props.PathPart})
	r.id = r.l1.Ref()
	if r.parent.children == nil {
		r.parent.children = map[string]*Resource{}
	}
	r.parent.children[props.PathPart] = r
	r.api.track(r.l1, object("resource", object("restApiId", r.api.id, "parentId", r.parent.id, "pathPart", props.PathPart)))
	r.defaults = r.parent.defaults
	r.setDefaults(ResourceOptions{props.DefaultIntegration, props.DefaultMethodOptions, props.DefaultCORSPreflightOptions})
	return r
}

func (r *Resource) setDefaults(options ResourceOptions) {
	if o := options.DefaultMethodOptions; o.RequestModels != nil || o.RequestValidator != nil || o.RequestValidatorOptions != nil {
		cdk.AnnotationsOf(r).AddWarning("@aws-cdk/aws-apigateway:defaultsNotInherited",
			"Methods inherit no RequestModels, RequestValidator or RequestValidatorOptions, as in the AWS CDK. Set them on each method.")
	}
	r.defaults = ResourceOptions{
		cmp.Or(options.DefaultIntegration, r.defaults.DefaultIntegration),
		options.DefaultMethodOptions.over(r.defaults.DefaultMethodOptions),
		cmp.Or(options.DefaultCORSPreflightOptions.clone(), r.defaults.DefaultCORSPreflightOptions),
	}
	if cors := r.defaults.DefaultCORSPreflightOptions; cors != nil {
		r.AddCORSPreflight(*cors)
	}
}

// ResourceAttributes identifies an existing resource. All fields are required.
type ResourceAttributes struct {
	RestAPI    *RestAPI
	ResourceID string
	// Path is the whole path, such as "/books/{id}".
	Path string
}

// ResourceFromAttributes imports a resource, so that methods and resources can be added to it.
func ResourceFromAttributes(scope cdk.Scope, id string, attrs ResourceAttributes) *Resource {
	r := importResource(scope, id, attrs)
	r.api = requiredAPI(r, "RestAPI", attrs.RestAPI)
	l2.Required(r, "ResourceID", attrs.ResourceID)
	executeapi.CheckPath(r, attrs.Path)
	return r
}

func importResource(scope cdk.Scope, id string, attrs ResourceAttributes) *Resource {
	r := &Resource{api: attrs.RestAPI, id: cmp.Or(attrs.ResourceID, unknown), path: cmp.Or(attrs.Path, "/")}
	cdk.Register(r, scope, id)
	return r
}

func requiredResource(scope cdk.Scope, prop string, r *Resource) *Resource {
	if l2.Required(scope, prop, r) {
		return r
	}
	return RestAPIFromAttributes(scope, "MissingAPI", RestAPIAttributes{RestAPIID: unknown, RootResourceID: unknown}).root
}

// L1 returns the CloudFormation resource, or nil for the root and for an imported one.
func (r *Resource) L1() *cfnapigateway.Resource { return r.l1 }

// ID returns the resource's ID.
func (r *Resource) ID() string { return r.id }

// Path returns the whole path, such as "/books/{id}".
func (r *Resource) Path() string { return r.path }

// API returns the resource's API.
func (r *Resource) API() *RestAPI { return r.api }

// ParentResource returns the resource above, or nil.
func (r *Resource) ParentResource() *Resource { return r.parent }

// GetResource returns the resource directly below with that path part, or nil.
func (r *Resource) GetResource(pathPart string) *Resource { return r.children[pathPart] }

// AddResource adds a resource directly below.
func (r *Resource) AddResource(pathPart string) *Resource {
	return r.AddResourceWith(pathPart, ResourceOptions{})
}

// AddResourceWith is [Resource.AddResource] with defaults for the new resource.
func (r *Resource) AddResourceWith(pathPart string, options ResourceOptions) *Resource {
	r.checkOpen("AddResource")
	return NewResource(r, pathPart, ResourceProps{r, pathPart, options.DefaultIntegration, options.DefaultMethodOptions, options.DefaultCORSPreflightOptions})
}

// ResourceForPath returns the resource at a path such as "books/{id}", adding what is
// missing on the way. Only at the root may the path begin with a slash.
func (r *Resource) ResourceForPath(path string) *Resource {
	if strings.HasPrefix(path, "/") && r.path != "/" {
		l2.Fail(r, fmt.Sprintf("the path %q begins with a slash, but %s is not the root", path, r.path), "Drop the slash, or start at the API's root.")
	}
	for part := range strings.SplitSeq(path, "/") {
		if child := r.children[part]; child != nil {
			r = child
		} else if part != "" {
			r = r.AddResource(part)
		}
	}
	return r
}

// AddMethod adds a method such as "GET" or "ANY". If integration is nil, it is the default one.
func (r *Resource) AddMethod(httpMethod string, integration *Integration, options MethodOptions) *Method {
	r.checkOpen("AddMethod")
	if r.proxy != nil {
		integration, options = r.proxyMethod(httpMethod, integration, options)
	}
	return NewMethod(r, httpMethod, MethodProps{HTTPMethod: httpMethod, Resource: r, Integration: integration, Options: options})
}

func (r *Resource) checkOpen(method string) {
	if r.sealed {
		l2.Fail(r, method+" cannot add to an API that sends every request to its handler", "Set Proxy to false in LambdaRestAPIProps.")
	}
}
