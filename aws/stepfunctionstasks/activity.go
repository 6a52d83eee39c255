package stepfunctionstasks

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// StepFunctionsInvokeActivityProps configures a [StepFunctionsInvokeActivity].
type StepFunctionsInvokeActivityProps struct {
	// Activity is required.
	Activity *stepfunctions.Activity
	// Parameters builds the worker's input, and Arguments does in JSONata. If nil, it is the state's.
	Parameters cdk.Object
	Arguments  any
	// IntegrationPattern can only be request and response, the default.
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

// StepFunctionsInvokeActivity is a task that waits for a worker to do an activity.
type StepFunctionsInvokeActivity struct{ stepfunctions.TaskStateBase }

// NewStepFunctionsInvokeActivity adds the task.
func NewStepFunctionsInvokeActivity(scope cdk.Scope, id string, props StepFunctionsInvokeActivityProps) *StepFunctionsInvokeActivity {
	t := &StepFunctionsInvokeActivity{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// StepFunctionsInvokeActivityJSONata is [NewStepFunctionsInvokeActivity] for a state that speaks JSONata.
func StepFunctionsInvokeActivityJSONata(scope cdk.Scope, id string, props StepFunctionsInvokeActivityProps) *StepFunctionsInvokeActivity {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewStepFunctionsInvokeActivity(scope, id, props)
}

func (p StepFunctionsInvokeActivityProps) config(t cdk.Scope) (c stepfunctions.TaskConfig) {
	l2.OneOf(t, "IntegrationPattern", p.IntegrationPattern, requestResponse)
	l2.NotBoth(t, "Parameters", p.Parameters != nil, "Arguments", p.Arguments != nil)
	if !l2.Required(t, "Activity", p.Activity) {
		return stepfunctions.TaskConfig{Resource: cdk.Empty}
	}
	c.Resource, c.Parameters, c.Arguments = p.Activity.ARN(), p.Parameters, p.Arguments
	c.Metrics = stepfunctions.TaskMetricsConfig{MetricPrefixSingular: "Activity", MetricPrefixPlural: "Activities", MetricDimensions: map[string]string{"ActivityArn": c.Resource}}
	if key := p.Activity.EncryptionConfiguration().KMSKey(); key != nil {
		use := allow(key.ARN(), "kms:Decrypt", "kms:GenerateDataKey")
		use.Conditions = iam.Conditions{"StringEquals": {"kms:EncryptionContext:aws:states:activityArn": c.Resource}}
		c.Policies = append(c.Policies, use)
	}
	return c
}
