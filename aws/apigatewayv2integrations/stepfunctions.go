package apigatewayv2integrations

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// HTTPStepFunctionsIntegrationProps says what is done to a state machine.
type HTTPStepFunctionsIntegrationProps struct {
	// StateMachine is required.
	StateMachine *stepfunctions.StateMachine
	// Subtype is one of Step Functions'. If empty, an execution is started. Only an
	// express machine can be started synchronously.
	Subtype apigatewayv2.HTTPIntegrationSubtype
	// ParameterMapping gives all of the action's parameters. If nil, there is only the machine's ARN.
	ParameterMapping apigatewayv2.ParameterMapping
}

// NewHTTPStepFunctionsIntegration starts or stops executions, with a role of its own.
func NewHTTPStepFunctionsIntegration(id string, props HTTPStepFunctionsIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	subtype := cmp.Or(props.Subtype, apigatewayv2.HTTPIntegrationSubtypeStepFunctionsStartExecution)
	return newServiceIntegration(id, subtype, props.ParameterMapping, func(route *apigatewayv2.HTTPRoute) *serviceCall {
		action := actionOf(route, subtype, apigatewayv2.HTTPIntegrationSubtypeStepFunctionsStartExecution,
			apigatewayv2.HTTPIntegrationSubtypeStepFunctionsStartSyncExecution, apigatewayv2.HTTPIntegrationSubtypeStepFunctionsStopExecution)
		machine := props.StateMachine
		if !l2.Required(route, "StateMachine", machine) {
			return nil
		}
		if l1 := machine.L1(); action == "StartSyncExecution" && l1 != nil && l1.Props.StateMachineType != "EXPRESS" {
			l2.Fail(route, "a standard state machine cannot be started synchronously", "Make it an express one, or leave Subtype unset.")
		}
		resource := machine.ARN()
		if action == "StopExecution" {
			resource = cdk.StackOf(machine).FormatARN(cdk.ARN{Service: "states", Resource: "execution", ResourceName: machine.Name() + ":*", Format: cdk.ARNFormatColonResourceName})
		}
		return &serviceCall{"AllowStepFunctionsExecution", "states:" + action, resource, apigatewayv2.ParameterMapping{"StateMachineArn": machine.ARN()}}
	})
}
