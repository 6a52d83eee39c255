package apigatewayv2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// HTTPMethod is the method of a route.
type HTTPMethod string

// The methods.
const (
	HTTPMethodAny     HTTPMethod = "ANY"
	HTTPMethodDelete  HTTPMethod = "DELETE"
	HTTPMethodGet     HTTPMethod = "GET"
	HTTPMethodHead    HTTPMethod = "HEAD"
	HTTPMethodOptions HTTPMethod = "OPTIONS"
	HTTPMethodPatch   HTTPMethod = "PATCH"
	HTTPMethodPost    HTTPMethod = "POST"
	HTTPMethodPut     HTTPMethod = "PUT"
)

func (m HTTPMethod) checked(scope cdk.Scope) string {
	return l2.OneOf(scope, "the HTTP method", m,
		HTTPMethodAny, HTTPMethodDelete, HTTPMethodGet, HTTPMethodHead, HTTPMethodOptions, HTTPMethodPatch, HTTPMethodPost, HTTPMethodPut)
}

// HTTPRouteKey says which requests a route takes, as in "GET /books".
type HTTPRouteKey string

// HTTPRouteKeyDefault takes the requests that no other route does.
const HTTPRouteKeyDefault HTTPRouteKey = "$default"

// HTTPRouteKeyWith returns the key of a path and a method. An empty method is ANY.
func HTTPRouteKeyWith(path string, method HTTPMethod) HTTPRouteKey {
	return HTTPRouteKey(string(cmp.Or(method, HTTPMethodAny)) + " " + path)
}

// HTTPRouteProps configures an [HTTPRoute].
type HTTPRouteProps struct {
	// HTTPAPI, RouteKey and Integration are required.
	HTTPAPI     *HTTPAPI
	RouteKey    HTTPRouteKey
	Integration *HTTPRouteIntegration
	// Authorizer guards the route. If nil, it is open, whatever the API's default is.
	Authorizer HTTPRouteAuthorizer
	// AuthorizationScopes has a JWT authorizer ask for a token with one of them.
	AuthorizationScopes []string
}

// HTTPRoute sends some requests to an integration.
type HTTPRoute struct {
	cdk.Construct
	l1     *cfnapigatewayv2.Route
	api    *HTTPAPI
	method HTTPMethod
	path   string
}

// NewHTTPRoute adds a route. [HTTPAPI.AddRoutes] is shorter.
func NewHTTPRoute(scope cdk.Scope, id string, props HTTPRouteProps) *HTTPRoute {
	r := &HTTPRoute{method: HTTPMethodAny}
	cdk.Register(r, scope, id)
	r.api = requiredAPI(r, "HTTPAPI", props.HTTPAPI)
	if l2.Required(r, "RouteKey", props.RouteKey) && props.RouteKey != HTTPRouteKeyDefault {
		method, path, _ := strings.Cut(string(props.RouteKey), " ")
		r.method, r.path = HTTPMethod(HTTPMethod(method).checked(r)), path
		l2.Required(r, "the path", path)
		l2.Matches(r, "the path", path, `^/(.*[^/])?$`, "one that begins with a slash and does not end in one")
	}
	p := cfnapigatewayv2.RouteProps{ApiId: r.api.id, RouteKey: string(props.RouteKey), AuthorizationType: authorizationNone}
	if l2.Required(r, "Integration", props.Integration) {
		p.Target = "integrations/" + props.Integration.bindTo(r)
	}
	if !l2.IsNil(props.Authorizer) {
		config := props.Authorizer.BindToRoute(r)
		p.AuthorizerId = config.AuthorizerID
		p.AuthorizationType = l2.OneOf(r, "the authorizer's type", config.AuthorizationType, authorizationNone, string(HTTPAuthorizerTypeIAM), "JWT", "CUSTOM")
		p.AuthorizationScopes = slices.Concat(config.AuthorizationScopes, props.AuthorizationScopes)
	}
	r.l1 = cfnapigatewayv2.NewRoute(r, "Resource", p)
	return r
}

// L1 returns the CloudFormation resource.
func (r *HTTPRoute) L1() *cfnapigatewayv2.Route { return r.l1 }

// ID returns the route's ID.
func (r *HTTPRoute) ID() string { return r.l1.Ref() }

// HTTPAPI returns the route's API.
func (r *HTTPRoute) HTTPAPI() *HTTPAPI { return r.api }

// Path returns the route's path, or "" for the default route.
func (r *HTTPRoute) Path() string { return r.path }

// ARN returns the ARN of the route's requests in all stages. A wildcard takes the
// place of the first path parameter and all after it.
func (r *HTTPRoute) ARN() string { return r.arnFor(r.method) }

func (r *HTTPRoute) arnFor(method HTTPMethod) string {
	path := cmp.Or(r.path, "/")
	if before, _, found := strings.Cut(path, "{"); found {
		path = before + "*"
	}
	return r.api.ARNForExecuteAPI(string(method), path, "")
}

// GrantInvokeOptions narrows a grant.
type GrantInvokeOptions struct {
	// HTTPMethods is the route's method if nil.
	HTTPMethods []HTTPMethod
}

// GrantInvoke lets g call the route, which needs an IAM authorizer.
func (r *HTTPRoute) GrantInvoke(g iam.Grantee) *iam.Grant {
	return r.GrantInvokeWith(g, GrantInvokeOptions{})
}

// GrantInvokeWith is [HTTPRoute.GrantInvoke] for some methods.
func (r *HTTPRoute) GrantInvokeWith(g iam.Grantee, options GrantInvokeOptions) *iam.Grant {
	if r.l1.Props.AuthorizationType != string(HTTPAuthorizerTypeIAM) {
		l2.Fail(r, "GrantInvoke needs a route that IAM guards", "Give the route an HTTPIAMAuthorizer.")
	}
	methods := options.HTTPMethods
	if methods == nil {
		methods = []HTTPMethod{r.method}
	}
	for _, method := range methods {
		if r.method != HTTPMethodAny && method != r.method {
			l2.Fail(r, fmt.Sprintf("the route does not take %s requests", method), "Grant that on the route that does.")
		}
	}
	return iam.GrantOnPrincipal(r, iam.GrantOptions{Grantee: g, Actions: []string{"execute-api:Invoke"}, ResourceARNs: l2.Map(methods, r.arnFor)})
}
