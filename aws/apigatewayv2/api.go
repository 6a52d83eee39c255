package apigatewayv2

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// HTTPAPIProps configures an [HTTPAPI].
type HTTPAPIProps struct {
	// APIName is the construct's ID if empty.
	APIName string
	// Description says what the API is for.
	Description string
	// CORSPreflight has API Gateway answer preflight requests and add CORS headers.
	CORSPreflight *CORSPreflightOptions
	// CreateDefaultStage adds the stage "$default", which deploys itself. If nil, it is true.
	CreateDefaultStage *bool
	// DefaultDomainMapping serves that stage at a custom domain.
	DefaultDomainMapping *DomainMappingOptions
	// DefaultIntegration serves requests that match no route.
	DefaultIntegration *HTTPRouteIntegration
	// DefaultAuthorizer guards the routes that [HTTPAPI.AddRoutes] gives none, and the default one.
	DefaultAuthorizer HTTPRouteAuthorizer
	// DefaultAuthorizationScopes are for routes whose own are nil.
	DefaultAuthorizationScopes []string
	// DisableExecuteAPIEndpoint lets clients in by custom domains only.
	DisableExecuteAPIEndpoint *bool
	// IPAddressType is IPv4 if empty.
	IPAddressType IPAddressType
	// RouteSelectionExpression writes out the one expression that an HTTP API can have.
	RouteSelectionExpression bool
}

// CORSPreflightOptions says what browsers may do from other origins. What is nil is not allowed.
type CORSPreflightOptions struct {
	AllowOrigins, AllowHeaders, ExposeHeaders []string
	AllowMethods                              []CORSHTTPMethod
	// AllowCredentials does not go with the origin "*".
	AllowCredentials *bool
	// MaxAge is how long a preflight's answer may be cached.
	MaxAge *time.Duration
}

// CORSHTTPMethod is a method that CORS allows.
type CORSHTTPMethod string

// The methods.
const (
	CORSHTTPMethodAny     CORSHTTPMethod = "*"
	CORSHTTPMethodDelete  CORSHTTPMethod = "DELETE"
	CORSHTTPMethodGet     CORSHTTPMethod = "GET"
	CORSHTTPMethodHead    CORSHTTPMethod = "HEAD"
	CORSHTTPMethodOptions CORSHTTPMethod = "OPTIONS"
	CORSHTTPMethodPatch   CORSHTTPMethod = "PATCH"
	CORSHTTPMethodPost    CORSHTTPMethod = "POST"
	CORSHTTPMethodPut     CORSHTTPMethod = "PUT"
)

func (o *CORSPreflightOptions) l1(scope cdk.Scope) *cfnapigatewayv2.Api_Cors {
	if o == nil {
		return nil
	}
	l2.NotBoth(scope, "AllowCredentials", l2.Or(o.AllowCredentials, false), `the origin "*"`, slices.Contains(o.AllowOrigins, "*"))
	return &cfnapigatewayv2.Api_Cors{
		AllowOrigins: o.AllowOrigins, AllowHeaders: o.AllowHeaders, ExposeHeaders: o.ExposeHeaders, AllowMethods: l2.Strings(o.AllowMethods),
		AllowCredentials: o.AllowCredentials, MaxAge: l2.Span{Unit: time.Second}.UnlessNil(scope, "MaxAge", o.MaxAge),
	}
}

// IPAddressType says which versions of IP an endpoint answers.
type IPAddressType string

// The types of addresses.
const (
	IPAddressTypeIPv4      IPAddressType = "ipv4"
	IPAddressTypeDualStack IPAddressType = "dualstack"
)

func (t IPAddressType) checked(scope cdk.Scope) string {
	return l2.OneOf(scope, "IPAddressType", t, IPAddressTypeIPv4, IPAddressTypeDualStack)
}

// HTTPAPI is an HTTP API, of this app or imported.
type HTTPAPI struct {
	cdk.Construct
	l1                 *cfnapigatewayv2.Api
	id, name, endpoint string
	stage              *HTTPStage
	authorizer         HTTPRouteAuthorizer
	scopes             []string
	vpcLinks           []*VPCLink
}

// NewHTTPAPI adds an API.
func NewHTTPAPI(scope cdk.Scope, id string, props HTTPAPIProps) *HTTPAPI {
	a := &HTTPAPI{name: cmp.Or(props.APIName, id), authorizer: props.DefaultAuthorizer, scopes: slices.Clone(props.DefaultAuthorizationScopes)}
	cdk.Register(a, scope, id)
	a.l1 = cfnapigatewayv2.NewApi(a, "Resource", cfnapigatewayv2.ApiProps{
		Name: a.name, ProtocolType: "HTTP", Description: props.Description, CorsConfiguration: props.CORSPreflight.l1(a),
		DisableExecuteApiEndpoint: props.DisableExecuteAPIEndpoint, IpAddressType: props.IPAddressType.checked(a),
	})
	a.id = a.l1.Ref()
	if props.RouteSelectionExpression {
		a.l1.Props.RouteSelectionExpression = "${request.method} ${request.path}"
	}
	if !l2.Or(props.DisableExecuteAPIEndpoint, false) {
		a.endpoint = a.l1.AttrApiEndpoint()
	}
	if props.DefaultIntegration != nil {
		NewHTTPRoute(a, "DefaultRoute", HTTPRouteProps{
			HTTPAPI: a, RouteKey: HTTPRouteKeyDefault, Integration: props.DefaultIntegration, Authorizer: a.authorizer, AuthorizationScopes: a.scopes,
		})
	}
	if l2.Or(props.CreateDefaultStage, true) {
		a.stage = a.AddStage("DefaultStage", HTTPStageOptions{AutoDeploy: new(true), DomainMapping: props.DefaultDomainMapping})
	} else if props.DefaultDomainMapping != nil {
		l2.Fail(a, "DefaultDomainMapping is set, but CreateDefaultStage is false", "Give the mapping to your own stage.")
	}
	return a
}

// HTTPAPIAttributes identifies an existing API.
type HTTPAPIAttributes struct {
	// HTTPAPIID is required.
	HTTPAPIID string
	// APIEndpoint is what [HTTPAPI.APIEndpoint] returns.
	APIEndpoint string
}

// HTTPAPIFromAttributes imports an API, to which routes and stages can be added.
func HTTPAPIFromAttributes(scope cdk.Scope, id string, attrs HTTPAPIAttributes) *HTTPAPI {
	a := &HTTPAPI{id: attrs.HTTPAPIID, endpoint: attrs.APIEndpoint}
	cdk.Register(a, scope, id)
	l2.Required(a, "HTTPAPIID", attrs.HTTPAPIID)
	return a
}

// unknown takes the place of a value whose absence has been reported.
const unknown = "unknown"

// requiredAPI returns api or, after reporting that it is nil, a stand-in.
func requiredAPI(scope cdk.Scope, prop string, api *HTTPAPI) *HTTPAPI {
	if l2.Required(scope, prop, api) {
		return api
	}
	return HTTPAPIFromAttributes(scope, "MissingAPI", HTTPAPIAttributes{HTTPAPIID: unknown})
}

// L1 returns the CloudFormation resource, or nil if the API is imported.
func (a *HTTPAPI) L1() *cfnapigatewayv2.Api { return a.l1 }

// ID returns the API's ID.
func (a *HTTPAPI) ID() string { return a.id }

// Name returns the API's name, or "" if it is imported.
func (a *HTTPAPI) Name() string { return a.name }

// ApplyRemovalPolicy says what becomes of the API when it leaves its stack.
func (a *HTTPAPI) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(a, a.l1, policy)
}

// DefaultStage returns the stage "$default" that the API was made with, or nil.
func (a *HTTPAPI) DefaultStage() *HTTPStage { return a.stage }

// APIEndpoint returns the API's own address, with no slash at the end.
func (a *HTTPAPI) APIEndpoint() string {
	if a.endpoint == "" {
		l2.Fail(a, "the API's endpoint is disabled or unknown", "Use a custom domain or, for an imported API, set APIEndpoint.")
	}
	return cmp.Or(a.endpoint, unknown)
}

// URL returns the address of the default stage, or "" if there is none.
func (a *HTTPAPI) URL() string {
	if a.stage == nil {
		return ""
	}
	return a.stage.URL()
}

// ARNForExecuteAPI returns the ARN of requests, for policies. An empty argument stands for all.
func (a *HTTPAPI) ARNForExecuteAPI(method, path, stage string) string {
	return executeapi.RequestARN(a, a.id, method, path, stage)
}

// AddRoutesOptions configures the routes of one path.
type AddRoutesOptions struct {
	// Path, such as "/books/{id}", is required.
	Path string
	// Methods get a route each. If nil, it is [HTTPMethodAny].
	Methods []HTTPMethod
	// Integration is required.
	Integration *HTTPRouteIntegration
	// Authorizer is the API's default if nil. [HTTPNoneAuthorizer] lifts that.
	Authorizer HTTPRouteAuthorizer
	// AuthorizationScopes are the API's default if nil. An empty list lifts that.
	AuthorizationScopes []string
}

// AddRoutes adds a route for each method.
func (a *HTTPAPI) AddRoutes(options AddRoutesOptions) []*HTTPRoute {
	if options.Methods == nil {
		options.Methods = []HTTPMethod{HTTPMethodAny}
	}
	if l2.IsNil(options.Authorizer) {
		options.Authorizer = a.authorizer
	}
	if options.AuthorizationScopes == nil {
		options.AuthorizationScopes = a.scopes
	}
	return l2.Map(options.Methods, func(method HTTPMethod) *HTTPRoute {
		return NewHTTPRoute(a, string(method)+options.Path, HTTPRouteProps{
			HTTPAPI: a, RouteKey: HTTPRouteKeyWith(options.Path, method), Integration: options.Integration,
			Authorizer: options.Authorizer, AuthorizationScopes: options.AuthorizationScopes,
		})
	})
}
