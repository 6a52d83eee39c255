package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// APIDestinationProps configures [NewAPIDestination].
type APIDestinationProps struct {
	// Event is the whole event if zero.
	Event events.RuleTargetInput
	// EventRole is what EventBridge assumes, and is given the permission. If nil, a role is added.
	EventRole *iam.Role
	// HeaderParameters and QueryStringParameters are added to the request. A value may be a path such as "$.id".
	HeaderParameters, QueryStringParameters map[string]string
	// PathParameterValues take the place of each * in the path.
	PathParameterValues []string
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// APIDestination is a target that calls an HTTP endpoint.
type APIDestination struct {
	destination *events.APIDestination
	props       APIDestinationProps
}

// NewAPIDestination returns a target that calls an HTTP endpoint.
func NewAPIDestination(destination *events.APIDestination, props APIDestinationProps) *APIDestination {
	return &APIDestination{destination, props}
}

// BindToRule lets the role invoke the destination.
func (t *APIDestination) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's destination", t.destination) {
		return events.RuleTargetConfig{}
	}
	config := delivery{t.props.DeadLetterQueue, t.props.MaxEventAge, t.props.RetryAttempts}.config(rule, t.destination, t.destination.ARN(), t.props.Event)
	config.Role = allow(roleOr(t.props.EventRole, t.destination), t.destination.ARN(), "events:InvokeApiDestination")
	if p := t.props; p.HeaderParameters != nil || p.QueryStringParameters != nil || p.PathParameterValues != nil {
		config.HTTPParameters = &cfnevents.Rule_HttpParameters{
			HeaderParameters: p.HeaderParameters, QueryStringParameters: p.QueryStringParameters, PathParameterValues: p.PathParameterValues,
		}
	}
	return config
}
