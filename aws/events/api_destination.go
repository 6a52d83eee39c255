package events

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// HTTPMethod is the method of a request.
type HTTPMethod string

// The methods.
const (
	HTTPMethodPost    HTTPMethod = "POST"
	HTTPMethodGet     HTTPMethod = "GET"
	HTTPMethodHead    HTTPMethod = "HEAD"
	HTTPMethodOptions HTTPMethod = "OPTIONS"
	HTTPMethodPut     HTTPMethod = "PUT"
	HTTPMethodPatch   HTTPMethod = "PATCH"
	HTTPMethodDelete  HTTPMethod = "DELETE"
)

// APIDestinationProps configures an [APIDestination].
type APIDestinationProps struct {
	// Connection is required.
	Connection *Connection
	// Endpoint is an HTTPS URL, in which a target fills in each *. It is required.
	Endpoint string
	// APIDestinationName is chosen by CloudFormation if empty.
	APIDestinationName string
	Description        string
	// HTTPMethod is POST if empty.
	HTTPMethod HTTPMethod
	// RateLimitPerSecond caps the requests. If 0, EventBridge's quota does.
	RateLimitPerSecond int
}

// APIDestination is an HTTP endpoint that rules can send events to.
type APIDestination struct {
	cdk.Construct
	// l1 is nil if the destination is imported.
	l1                      *cfnevents.ApiDestination
	connection              *Connection
	arn, arnForPolicy, name string
}

// NewAPIDestination adds an API destination.
func NewAPIDestination(scope cdk.Scope, id string, props APIDestinationProps) *APIDestination {
	d := &APIDestination{connection: props.Connection}
	cdk.Register(d, scope, id)
	l2.Required(d, "Endpoint", props.Endpoint)
	name := cdk.NewPhysicalName(d, props.APIDestinationName)
	d.l1 = cfnevents.NewApiDestination(d, "ApiDestination", cfnevents.ApiDestinationProps{
		Name:                         name.Property(),
		Description:                  props.Description,
		InvocationEndpoint:           props.Endpoint,
		InvocationRateLimitPerSecond: l2.Optional(props.RateLimitPerSecond),
		HttpMethod: l2.OneOf(d, "HTTPMethod", cmp.Or(props.HTTPMethod, HTTPMethodPost),
			HTTPMethodPost, HTTPMethodGet, HTTPMethodHead, HTTPMethodOptions, HTTPMethodPut, HTTPMethodPatch, HTTPMethodDelete),
	})
	if l2.Required(d, "Connection", props.Connection) {
		d.l1.Props.ConnectionArn = props.Connection.arn
	}
	d.arn, d.arnForPolicy, d.name = d.l1.AttrArn(), d.l1.AttrArnForPolicy(), name.Name(d.l1.Ref())
	return d
}

// APIDestinationAttributes describes an API destination that is defined elsewhere.
type APIDestinationAttributes struct {
	// APIDestinationARN and Connection are required.
	APIDestinationARN string
	Connection        *Connection
	// APIDestinationARNForPolicy is the ARN without its ID. If empty, it is APIDestinationARN.
	APIDestinationARNForPolicy string
}

// APIDestinationFromAttributes imports an API destination.
func APIDestinationFromAttributes(scope cdk.Scope, id string, attrs APIDestinationAttributes) *APIDestination {
	d := &APIDestination{connection: attrs.Connection, arn: attrs.APIDestinationARN, arnForPolicy: cmp.Or(attrs.APIDestinationARNForPolicy, attrs.APIDestinationARN)}
	cdk.Register(d, scope, id)
	l2.Required(d, "Connection", attrs.Connection)
	if l2.Required(d, "APIDestinationARN", d.arn) {
		d.name = cdk.StackOf(d).SplitARN(d.arn, cdk.ARNFormatSlashResourceName).ResourceName
	}
	return d
}

// L1 returns the CloudFormation resource, or nil if the destination is imported.
func (d *APIDestination) L1() *cfnevents.ApiDestination { return d.l1 }

// ARN returns the destination's ARN.
func (d *APIDestination) ARN() string { return d.arn }

// ARNForPolicy returns the ARN without its ID, for use in IAM policies.
func (d *APIDestination) ARNForPolicy() string { return d.arnForPolicy }

// Name returns the destination's name.
func (d *APIDestination) Name() string { return d.name }

// Connection returns the connection that holds the credentials.
func (d *APIDestination) Connection() *Connection { return d.connection }

// ApplyRemovalPolicy says what becomes of the destination when it leaves its stack.
func (d *APIDestination) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(d, d.l1, policy)
}
