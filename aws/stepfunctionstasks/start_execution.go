package stepfunctionstasks

import (
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// StepFunctionsStartExecutionProps configures a [StepFunctionsStartExecution].
type StepFunctionsStartExecutionProps struct {
	// StateMachine is required.
	StateMachine *stepfunctions.StateMachine
	// Input is the state's input if zero. In JSONata set it, since the default is then
	// the text "$", as in the CDK.
	Input stepfunctions.TaskInput
	// Name is the execution's. If empty, one is made.
	Name string
	// AssociateWithParent adds this execution's ID to Input, which must be an object or zero.
	AssociateWithParent bool
	// IntegrationPattern may be any. If empty, the task ends once the execution has started.
	IntegrationPattern stepfunctions.IntegrationPattern

	// The rest are as in [stepfunctions.TaskStateBaseProps].
	StateName, Comment                string
	QueryLanguage                     stepfunctions.QueryLanguage
	InputPath, OutputPath, ResultPath string
	ResultSelector, Assign            cdk.Object
	Outputs                           any
	TaskTimeout, HeartbeatTimeout     stepfunctions.Timeout
	Credentials                       stepfunctions.Credentials
}

// StepFunctionsStartExecution is a task that starts another state machine.
type StepFunctionsStartExecution struct{ stepfunctions.TaskStateBase }

// NewStepFunctionsStartExecution adds the task.
func NewStepFunctionsStartExecution(scope cdk.Scope, id string, props StepFunctionsStartExecutionProps) *StepFunctionsStartExecution {
	t := &StepFunctionsStartExecution{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// StepFunctionsStartExecutionJSONata is [NewStepFunctionsStartExecution] for a state that speaks JSONata.
func StepFunctionsStartExecutionJSONata(scope cdk.Scope, id string, props StepFunctionsStartExecutionProps) *StepFunctionsStartExecution {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewStepFunctionsStartExecution(scope, id, props)
}

func (p StepFunctionsStartExecutionProps) config(t cdk.Scope) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "states:startExecution", p.IntegrationPattern, runJob, waitForTaskToken)
	if !l2.Required(t, "StateMachine", p.StateMachine) {
		return c
	}
	needToken(t, p.IntegrationPattern, "Input", p.Input.Value())
	if p.AssociateWithParent && p.Input.Type() == stepfunctions.InputTypeText {
		l2.Fail(t, "AssociateWithParent is set, and Input is no object", "Use TaskInputFromObject.")
	}
	arn, stack := p.StateMachine.ARN(), cdk.StackOf(t)
	call := func(parent string) cdk.Object {
		input := p.Input.Value()
		if object, _ := input.(cdk.Object); p.AssociateWithParent {
			input = object.With("AWS_STEP_FUNCTIONS_STARTED_BY_EXECUTION_ID", parent)
		} else if input == nil {
			input = stepfunctions.JSONPathEntirePayload
		}
		return asl.Fields("Input", input, "StateMachineArn", arn, "Name", p.Name)
	}
	c.Parameters, c.Arguments = call(stepfunctions.JSONPathExecutionID), call("{% $states.context.Execution.Id %}")
	c.Policies = append(c.Policies, allow(arn, "states:StartExecution"))
	if p.IntegrationPattern == runJob {
		c.Resource += ":2" // the output as JSON, not as text
		name := stack.SplitARN(arn, cdk.ARNFormatColonResourceName).ResourceName
		c.Policies = append(c.Policies,
			allow(stack.FormatARN(cdk.ARN{Service: "states", Resource: "execution", ResourceName: name + "*", Format: cdk.ARNFormatColonResourceName}), "states:DescribeExecution", "states:StopExecution"),
			allow(stack.FormatARN(cdk.ARN{Service: "events", Resource: "rule", ResourceName: "StepFunctionsGetEventsForStepFunctionsExecutionRule"}), "events:PutTargets", "events:PutRule", "events:DescribeRule"),
		)
	}
	return c
}
