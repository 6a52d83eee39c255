package stepfunctionstasks

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaInvocationType says whether a function's answer is awaited.
type LambdaInvocationType string

// The invocation types.
const (
	LambdaInvocationTypeRequestResponse LambdaInvocationType = "RequestResponse"
	LambdaInvocationTypeEvent           LambdaInvocationType = "Event"
	LambdaInvocationTypeDryRun          LambdaInvocationType = "DryRun"
)

// LambdaInvokeProps configures a [LambdaInvoke].
type LambdaInvokeProps struct {
	// LambdaFunction is required.
	LambdaFunction lambda.Invocable
	// Payload is the state's input if zero.
	Payload stepfunctions.TaskInput
	// InvocationType is request and response if empty.
	InvocationType LambdaInvocationType
	// ClientContext is Base64 data for the function's context object.
	ClientContext string
	// PayloadResponseOnly makes the function's answer the whole result, with no metadata.
	// It rules out InvocationType, ClientContext and IntegrationPattern.
	PayloadResponseOnly bool
	// RetryOnServiceExceptions retries Lambda's own passing errors six times. It is true if nil.
	RetryOnServiceExceptions *bool
	// IntegrationPattern may be to wait for a task token, which must then be in what is
	// sent. If empty, the task waits for the answer to its call.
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

// LambdaInvoke is a task that calls a function.
type LambdaInvoke struct{ stepfunctions.TaskStateBase }

// NewLambdaInvoke adds the task.
func NewLambdaInvoke(scope cdk.Scope, id string, props LambdaInvokeProps) *LambdaInvoke {
	t := &LambdaInvoke{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// LambdaInvokeJSONata is [NewLambdaInvoke] for a state that speaks JSONata.
func LambdaInvokeJSONata(scope cdk.Scope, id string, props LambdaInvokeProps) *LambdaInvoke {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewLambdaInvoke(scope, id, props)
}

func (p LambdaInvokeProps) config(t *LambdaInvoke) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "lambda:invoke", p.IntegrationPattern, waitForTaskToken)
	needToken(t, p.IntegrationPattern, "Payload", p.Payload.Value())
	l2.OneOf(t, "InvocationType", p.InvocationType, LambdaInvocationTypeRequestResponse, LambdaInvocationTypeEvent, LambdaInvocationTypeDryRun)
	if !l2.Required(t, "LambdaFunction", p.LambdaFunction) {
		return c
	}
	if l2.Or(p.RetryOnServiceExceptions, true) {
		t.AddRetry(stepfunctions.RetryProps{
			Errors:   []string{"Lambda.ClientExecutionTimeoutException", "Lambda.ServiceException", "Lambda.AWSLambdaException", "Lambda.SdkClientException"},
			Interval: 2 * time.Second, MaxAttempts: new(6), BackoffRate: 2,
		})
	}
	arn := p.LambdaFunction.ARN()
	c.Policies = []iam.PolicyStatement{{Actions: []string{"lambda:InvokeFunction"}, Resources: p.LambdaFunction.ResourceARNsForGrantInvoke()}}
	c.Metrics = stepfunctions.TaskMetricsConfig{MetricPrefixSingular: "LambdaFunction", MetricPrefixPlural: "LambdaFunctions", MetricDimensions: map[string]string{"LambdaFunctionArn": arn}}
	if p.PayloadResponseOnly {
		l2.NotBoth(t, "PayloadResponseOnly", true, "IntegrationPattern, InvocationType or ClientContext", p.IntegrationPattern != "" || p.InvocationType != "" || p.ClientContext != "")
		c.Resource, c.Parameters = arn, p.Payload.Value()
		return c
	}
	call := func(wholeInput string) cdk.Object {
		payload := p.Payload.Value()
		if payload == nil {
			payload = wholeInput
		}
		return asl.Fields("FunctionName", arn, "Payload", payload, "InvocationType", p.InvocationType, "ClientContext", p.ClientContext)
	}
	c.Parameters, c.Arguments = call(stepfunctions.JSONPathEntirePayload), call("{% $states.input %}")
	return c
}
