package apigateway

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ProxyResourceOptions configures a resource that matches every path below its parent.
// It takes its CORS preflight from the parent; without one, call [Resource.AddCORSPreflight].
type ProxyResourceOptions struct {
	// AnyMethod adds the method ANY. If nil, it is true.
	AnyMethod *bool
	// AutoConfigurePathParameter has each method declare the matched path, and pass
	// it to the integration as {proxy}.
	AutoConfigurePathParameter bool
	// DefaultIntegration serves methods that name none. If nil, it is the parent's.
	DefaultIntegration *Integration
	// DefaultMethodOptions fills in what methods leave unset.
	DefaultMethodOptions MethodOptions
}

// ProxyResourceProps is [ProxyResourceOptions] with the parent, which is required.
type ProxyResourceProps struct {
	Parent                     *Resource
	AnyMethod                  *bool
	AutoConfigurePathParameter bool
	DefaultIntegration         *Integration
	DefaultMethodOptions       MethodOptions
}

type proxy struct {
	passPath  bool
	anyMethod *Method
}

const proxyPathPart = "{proxy+}"

// NewProxyResource adds the resource "{proxy+}". That does not match "/", so below the
// root each of its methods is added to the root too, unless the root has it.
func NewProxyResource(scope cdk.Scope, id string, props ProxyResourceProps) *Resource {
	r := newResource(scope, id, ResourceProps{
		Parent: props.Parent, PathPart: proxyPathPart, DefaultIntegration: props.DefaultIntegration, DefaultMethodOptions: props.DefaultMethodOptions,
	}, &proxy{})
	r.proxy.passPath = props.AutoConfigurePathParameter
	if l2.Or(props.AnyMethod, true) {
		r.proxy.anyMethod = r.AddMethod("ANY", nil, MethodOptions{})
	}
	return r
}

// AddProxy adds a resource that matches every path below; see [NewProxyResource].
func (r *Resource) AddProxy(options ProxyResourceOptions) *Resource {
	r.checkOpen("AddProxy")
	return NewProxyResource(r, proxyPathPart, ProxyResourceProps{
		r, options.AnyMethod, options.AutoConfigurePathParameter, options.DefaultIntegration, options.DefaultMethodOptions,
	})
}

// AnyMethod returns the method ANY that a proxy resource was made with, or nil.
func (r *Resource) AnyMethod() *Method { return l2.Or(r.proxy, proxy{}).anyMethod }

// proxyMethod gives the root its twin of a method, and returns the proxy's own settings.
func (r *Resource) proxyMethod(httpMethod string, integration *Integration, options MethodOptions) (*Integration, MethodOptions) {
	if _, exists := r.parent.Node().Child(httpMethod).(*Method); r.parent.path == "/" && !exists {
		r.parent.AddMethod(httpMethod, integration, options)
	}
	if !r.proxy.passPath {
		return integration, options
	}
	const name = "method.request.path.proxy"
	options.RequestParameters = append([]MethodParameter{{name, true}}, unlessNil(options.RequestParameters, r.defaults.DefaultMethodOptions.RequestParameters)...)
	if integration = cmp.Or(integration, r.defaults.DefaultIntegration); integration != nil && integration.props.Type != IntegrationTypeMock {
		integration = new(*integration)
		o := &integration.props.Options
		o.RequestParameters = append([]Parameter{{"integration.request.path.proxy", name}}, o.RequestParameters...)
	}
	return integration, options
}
