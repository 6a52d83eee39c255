package apigateway

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// CORSOptions says what a browser's preflight request is told.
type CORSOptions struct {
	// AllowOrigins, such as "https://example.com", is required. See [CORSAllOrigins].
	AllowOrigins []string
	// AllowHeaders is [CORSDefaultHeaders] if nil.
	AllowHeaders []string
	// AllowMethods is [CORSAllMethods] if nil.
	AllowMethods []string
	// AllowCredentials lets scripts read responses to requests that carry cookies.
	AllowCredentials bool
	// ExposeHeaders may be read by scripts, beside the standard ones.
	ExposeHeaders []string
	// MaxAge is how long the answer may be cached. If nil, the browser decides.
	MaxAge *time.Duration
	// DisableCache forbids caching the answer.
	DisableCache bool
	// StatusCode is 204 if 0.
	StatusCode int
}

// CORSAllOrigins allows every origin.
func CORSAllOrigins() []string { return []string{"*"} }

// CORSAllMethods returns all HTTP methods that API Gateway serves.
func CORSAllMethods() []string {
	return []string{"OPTIONS", "GET", "PUT", "POST", "DELETE", "PATCH", "HEAD"}
}

// CORSDefaultHeaders returns the headers that requests to AWS commonly carry.
func CORSDefaultHeaders() []string {
	return []string{"Content-Type", "X-Amz-Date", "Authorization", "X-Api-Key", "X-Amz-Security-Token", "X-Amz-User-Agent"}
}

func (o *CORSOptions) clone() *CORSOptions {
	if o == nil {
		return nil
	}
	c := *o
	c.AllowOrigins, c.AllowHeaders, c.AllowMethods = slices.Clone(c.AllowOrigins), slices.Clone(c.AllowHeaders), slices.Clone(c.AllowMethods)
	c.ExposeHeaders, c.MaxAge = slices.Clone(c.ExposeHeaders), l2.Copy(c.MaxAge)
	return &c
}

// AddCORSPreflight adds an OPTIONS method that needs no authorization or API key.
// The other methods' responses must carry their own CORS headers.
func (r *Resource) AddCORSPreflight(options CORSOptions) *Method {
	if !l2.Required(r, "AllowOrigins", options.AllowOrigins) {
		options.AllowOrigins = CORSAllOrigins()
	}
	headers := options.headers(r)
	response := IntegrationResponse{StatusCode: strconv.Itoa(cmp.Or(options.StatusCode, 204)), ResponseParameters: headers}
	if others := options.AllowOrigins[1:]; len(others) > 0 {
		response.ResponseTemplates = []Template{{"application/json", originTemplate(r, others)}}
	}
	return r.AddMethod("OPTIONS", NewMockIntegration(IntegrationOptions{
		RequestTemplates:     []Template{{"application/json", "{ statusCode: 200 }"}},
		IntegrationResponses: []IntegrationResponse{response},
	}), MethodOptions{
		Authorizer: AuthorizerFromID("", AuthorizationTypeNone), AuthorizationType: AuthorizationTypeNone, APIKeyRequired: new(false),
		MethodResponses: []MethodResponse{{
			StatusCode:         response.StatusCode,
			ResponseParameters: l2.Map(headers, func(p Parameter) MethodParameter { return MethodParameter{p.Name, true} }),
		}},
	})
}

func (o CORSOptions) headers(scope cdk.Scope) (headers []Parameter) {
	add := func(name string, values ...string) {
		headers = append(headers, Parameter{"method.response.header." + name, "'" + strings.Join(values, ",") + "'"})
	}
	alone := func(prop, all string, values []string) bool {
		has := slices.Contains(values, all)
		if has && len(values) > 1 {
			l2.Fail(scope, fmt.Sprintf("%s has %q beside others", prop, all), "Give it alone, or leave it out.")
		}
		return has
	}
	add("Access-Control-Allow-Headers", unlessNil(o.AllowHeaders, CORSDefaultHeaders())...)
	add("Access-Control-Allow-Origin", o.AllowOrigins[0])
	if !alone("AllowOrigins", "*", o.AllowOrigins) {
		add("Vary", "Origin")
	}
	if o.AllowMethods == nil || alone("AllowMethods", "ANY", o.AllowMethods) {
		o.AllowMethods = CORSAllMethods()
	}
	add("Access-Control-Allow-Methods", o.AllowMethods...)
	if o.AllowCredentials {
		add("Access-Control-Allow-Credentials", "true")
	}
	l2.NotBoth(scope, "MaxAge", o.MaxAge != nil, "DisableCache", o.DisableCache)
	if o.DisableCache {
		add("Access-Control-Max-Age", "-1")
	} else if seconds := (l2.Span{Unit: time.Second}).UnlessNil(scope, "MaxAge", o.MaxAge); seconds != nil && *seconds > 0 {
		add("Access-Control-Max-Age", strconv.Itoa(*seconds))
	}
	if o.ExposeHeaders != nil {
		add("Access-Control-Expose-Headers", o.ExposeHeaders...)
	}
	return headers
}

// originTemplate answers with the request's own origin if it is listed, since the header holds only one.
func originTemplate(scope cdk.Scope, origins []string) string {
	tests := l2.Map(origins, func(origin string) string {
		l2.Matches(scope, "an origin", origin, `^[^"\s]+$`, "a scheme and a host, with no quotes or spaces")
		return `$origin == "` + origin + `"`
	})
	return `#set($origin = $input.params().header.get("Origin"))
#if($origin == "")
  #set($origin = $input.params().header.get("origin"))
#end
#if(` + strings.Join(tests, " || ") + `)
  #set($context.responseOverride.header.Access-Control-Allow-Origin = $origin)
#end`
}
