package apigatewayv2integrations

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

// HTTPSQSIntegrationProps says what is done to a queue.
type HTTPSQSIntegrationProps struct {
	// Queue is required.
	Queue *sqs.Queue
	// Subtype is one of SQS's. If empty, a message is sent.
	Subtype apigatewayv2.HTTPIntegrationSubtype
	// ParameterMapping gives all of the action's parameters. If nil, they are the queue's
	// URL and, where needed, MessageBody or ReceiptHandle from the request's body.
	ParameterMapping apigatewayv2.ParameterMapping
}

// NewHTTPSQSIntegration calls SQS, with a role of its own.
func NewHTTPSQSIntegration(id string, props HTTPSQSIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	subtype := cmp.Or(props.Subtype, apigatewayv2.HTTPIntegrationSubtypeSQSSendMessage)
	return newServiceIntegration(id, subtype, props.ParameterMapping, func(route *apigatewayv2.HTTPRoute) *serviceCall {
		action := actionOf(route, subtype, apigatewayv2.HTTPIntegrationSubtypeSQSSendMessage, apigatewayv2.HTTPIntegrationSubtypeSQSReceiveMessage,
			apigatewayv2.HTTPIntegrationSubtypeSQSDeleteMessage, apigatewayv2.HTTPIntegrationSubtypeSQSPurgeQueue)
		if !l2.Required(route, "Queue", props.Queue) {
			return nil
		}
		mapping := apigatewayv2.ParameterMapping{"QueueUrl": props.Queue.URL()}
		switch action {
		case "SendMessage":
			mapping["MessageBody"] = "$request.body.MessageBody"
		case "DeleteMessage":
			mapping["ReceiptHandle"] = "$request.body.ReceiptHandle"
		}
		return &serviceCall{"AllowSqsExecution", "sqs:" + action, props.Queue.ARN(), mapping}
	})
}
