package apigatewayv2integrations

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// HTTPEventBridgeIntegrationProps says where events are put.
type HTTPEventBridgeIntegrationProps struct {
	// EventBusRef is required.
	EventBusRef *events.EventBus
	// Subtype can only be PutEvents, which is the default.
	Subtype apigatewayv2.HTTPIntegrationSubtype
	// ParameterMapping gives all of the action's parameters. If nil, they are the bus's
	// name, and Detail, DetailType and Source from the request's body.
	ParameterMapping apigatewayv2.ParameterMapping
}

// NewHTTPEventBridgeIntegration puts an event on a bus, with a role of its own.
func NewHTTPEventBridgeIntegration(id string, props HTTPEventBridgeIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	subtype := cmp.Or(props.Subtype, apigatewayv2.HTTPIntegrationSubtypeEventBridgePutEvents)
	return newServiceIntegration(id, subtype, props.ParameterMapping, func(route *apigatewayv2.HTTPRoute) *serviceCall {
		action := actionOf(route, subtype, apigatewayv2.HTTPIntegrationSubtypeEventBridgePutEvents)
		if !l2.Required(route, "EventBusRef", props.EventBusRef) {
			return nil
		}
		return &serviceCall{"AllowEventBridgePutEvents", "events:" + action, props.EventBusRef.ARN(), apigatewayv2.ParameterMapping{
			"Detail": "$request.body.Detail", "DetailType": "$request.body.DetailType", "Source": "$request.body.Source", "EventBusName": props.EventBusRef.Name(),
		}}
	})
}
