package apigateway

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// IntegrationProps configures an [Integration] of any type.
type IntegrationProps struct {
	// Type is required.
	Type IntegrationType
	// URI is the backend's URL or ARN.
	URI string
	// IntegrationHTTPMethod is how the backend is called. All but a mock need it.
	IntegrationHTTPMethod string
	Options               IntegrationOptions
}

// Integration is the backend of a method. One can serve many methods, and its
// mistakes are reported on those.
type Integration struct {
	props IntegrationProps
	// prepare, if set, finishes the integration for a method. Its token joins the deployment's hash.
	prepare func(m *Method) (uri, token string)
}

// NewIntegration returns an integration. The other constructors fill in its props for you.
func NewIntegration(props IntegrationProps) *Integration {
	o := &props.Options
	o.RequestParameters, o.RequestTemplates = slices.Clone(o.RequestParameters), slices.Clone(o.RequestTemplates)
	o.IntegrationResponses, o.CacheKeyParameters = slices.Clone(o.IntegrationResponses), slices.Clone(o.CacheKeyParameters)
	return &Integration{props: props}
}

// NewMockIntegration returns an integration that answers from its templates alone.
func NewMockIntegration(options IntegrationOptions) *Integration {
	return NewIntegration(IntegrationProps{Type: IntegrationTypeMock, Options: options})
}

// HTTPIntegrationProps configures an integration with a URL.
type HTTPIntegrationProps struct {
	// HTTPMethod is "GET" if empty.
	HTTPMethod string
	// Proxy passes requests and responses on as they are. If nil, it is true.
	Proxy   *bool
	Options IntegrationOptions
}

// NewHTTPIntegration returns an integration that calls a URL.
func NewHTTPIntegration(url string, props HTTPIntegrationProps) *Integration {
	kind := IntegrationTypeHTTP
	if l2.Or(props.Proxy, true) {
		kind = IntegrationTypeHTTPProxy
	}
	return NewIntegration(IntegrationProps{Type: kind, URI: url, IntegrationHTTPMethod: cmp.Or(props.HTTPMethod, "GET"), Options: props.Options})
}

// AWSIntegrationProps configures an integration with an AWS service.
type AWSIntegrationProps struct {
	// Service, such as "s3", is required.
	Service string
	// Subdomain goes before the service in its host name, as a bucket's name does.
	Subdomain string
	// Path is for services that take paths, and Action for the others. Set one.
	Path, Action string
	// ActionParameters go with Action.
	ActionParameters []Parameter
	// IntegrationHTTPMethod is "POST" if empty.
	IntegrationHTTPMethod string
	// Region is the stack's if empty.
	Region string
	// Proxy passes requests and responses on as they are, which only Lambda supports.
	Proxy   bool
	Options IntegrationOptions
}

// NewAWSIntegration returns an integration that calls an AWS service.
func NewAWSIntegration(props AWSIntegrationProps) *Integration {
	kind := IntegrationTypeAWS
	if props.Proxy {
		kind = IntegrationTypeAWSProxy
	}
	i := NewIntegration(IntegrationProps{Type: kind, IntegrationHTTPMethod: cmp.Or(props.IntegrationHTTPMethod, "POST"), Options: props.Options})
	props.ActionParameters = slices.Clone(props.ActionParameters)
	i.prepare = func(m *Method) (string, string) { return props.uri(m), "" }
	return i
}

func (p AWSIntegrationProps) uri(scope cdk.Scope) string {
	l2.Required(scope, "the integration's Service", p.Service)
	l2.Required(scope, "the integration's Path or Action", p.Path+p.Action)
	l2.NotBoth(scope, "Path", p.Path != "", "Action or ActionParameters", p.Action != "" || p.ActionParameters != nil)
	arn := cdk.ARN{Service: "apigateway", Region: p.Region, Account: p.Service, Resource: "path", ResourceName: p.Path}
	if p.Subdomain != "" {
		arn.Account = p.Subdomain + "." + p.Service
	}
	if p.Action != "" {
		arn.Resource, arn.ResourceName = "action", p.Action
		for _, parameter := range p.ActionParameters {
			arn.ResourceName += "&" + queryEscape(parameter.Name) + "=" + queryEscape(parameter.Value)
		}
	}
	return cdk.StackOf(scope).FormatARN(arn)
}

// queryEscape escapes as JavaScript's encodeURIComponent does, and leaves tokens whole.
func queryEscape(text string) string {
	if cdk.IsUnresolved(text) {
		return text
	}
	return strings.NewReplacer("+", "%20", "%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*").Replace(url.QueryEscape(text))
}

// boundIntegration is an integration as one method's L1 and the deployment's hash take it.
type boundIntegration struct {
	l1     *cfnapigateway.Method_Integration
	hashed cdk.Object
	token  string
}

func (i *Integration) bind(m *Method) boundIntegration {
	props, o, token := i.props, i.props.Options, ""
	if i.prepare != nil {
		props.URI, token = i.prepare(m)
	}
	if l2.Required(m, "the integration's Type", props.Type) && props.Type != IntegrationTypeMock {
		l2.Required(m, "IntegrationHTTPMethod", props.IntegrationHTTPMethod)
	}
	if o.ResponseTransferMode == ResponseTransferModeStream && props.Type != IntegrationTypeAWSProxy && props.Type != IntegrationTypeHTTPProxy {
		l2.Fail(m, "only a proxy integration can stream its response", "Set Proxy, or leave ResponseTransferMode unset.")
	}
	p := &cfnapigateway.Method_Integration{
		Type:                  l2.OneOf(m, "the integration's Type", props.Type, IntegrationTypeAWS, IntegrationTypeAWSProxy, IntegrationTypeHTTP, IntegrationTypeHTTPProxy, IntegrationTypeMock),
		Uri:                   props.URI,
		IntegrationHttpMethod: props.IntegrationHTTPMethod,
		CacheKeyParameters:    o.CacheKeyParameters,
		CacheNamespace:        o.CacheNamespace,
		ContentHandling:       o.ContentHandling.checked(m),
		Credentials:           o.credentials(m),
		PassthroughBehavior:   l2.OneOf(m, "PassthroughBehavior", o.PassthroughBehavior, PassthroughBehaviorWhenNoMatch, PassthroughBehaviorWhenNoTemplates, PassthroughBehaviorNever),
		RequestParameters:     mapped[string](o.RequestParameters),
		RequestTemplates:      mapped[string](o.RequestTemplates),
		ResponseTransferMode:  l2.OneOf(m, "ResponseTransferMode", o.ResponseTransferMode, ResponseTransferModeBuffered, ResponseTransferModeStream),
		TimeoutInMillis:       l2.Span{Unit: time.Millisecond, Least: 50 * time.Millisecond}.Unless0(m, "the integration's Timeout", o.Timeout),
	}
	o.connect(m, p)
	var responses []any
	if o.IntegrationResponses != nil {
		p.IntegrationResponses, responses = []cfnapigateway.Method_IntegrationResponse{}, []any{}
	}
	for _, r := range o.IntegrationResponses {
		p.IntegrationResponses = append(p.IntegrationResponses, cfnapigateway.Method_IntegrationResponse{
			StatusCode: r.StatusCode, SelectionPattern: r.SelectionPattern, ContentHandling: r.ContentHandling.checked(m),
			ResponseParameters: mapped[string](r.ResponseParameters), ResponseTemplates: mapped[string](r.ResponseTemplates),
		})
		responses = append(responses, reordered(m, object(
			"statusCode", r.StatusCode, "selectionPattern", r.SelectionPattern, "contentHandling", string(r.ContentHandling),
			"responseParameters", ordered(r.ResponseParameters), "responseTemplates", ordered(r.ResponseTemplates),
		), r.KeyOrder))
	}
	return boundIntegration{p, object(
		"type", p.Type, "uri", p.Uri, "cacheKeyParameters", p.CacheKeyParameters, "cacheNamespace", p.CacheNamespace,
		"contentHandling", p.ContentHandling, "integrationHttpMethod", p.IntegrationHttpMethod,
		"requestParameters", ordered(o.RequestParameters), "requestTemplates", ordered(o.RequestTemplates),
		"passthroughBehavior", p.PassthroughBehavior, "integrationResponses", responses, "connectionType", p.ConnectionType,
		"connectionId", p.ConnectionId, "credentials", p.Credentials, "timeoutInMillis", p.TimeoutInMillis, "responseTransferMode", p.ResponseTransferMode,
	), token}
}

func (o IntegrationOptions) credentials(scope cdk.Scope) string {
	l2.NotBoth(scope, "CredentialsRole", o.CredentialsRole != nil, "CredentialsPassthrough", o.CredentialsPassthrough)
	switch {
	case o.CredentialsRole != nil:
		return o.CredentialsRole.ARN()
	case o.CredentialsPassthrough:
		return executeapi.CallerCredentials(scope)
	}
	return ""
}
