package cloudwatchactions_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/cloudwatchactions"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func newAlarm(scope cdk.Scope) *cloudwatch.Alarm {
	sales := cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "Shop", MetricName: "Sales"})
	return sales.CreateAlarm(scope, "Busy", cloudwatch.CreateAlarmOptions{Threshold: 100, EvaluationPeriods: 1})
}

func newFunction(s *cdk.Stack) *lambda.Function {
	return lambda.NewFunction(s, "Checkout", lambda.FunctionProps{Runtime: lambda.RuntimeNodeJS22X, Handler: "index.handler", Code: lambda.CodeFromInline("exports.handler = async () => {};")})
}

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	alarm := newAlarm(stack)
	alarm.AddAlarmAction(cloudwatchactions.NewSNSAction(sns.TopicFromARN(stack, "Pager", "arn:aws:sns:eu-west-1:111111111111:pager")))
	fmt.Println(alarm.L1().Props.AlarmActions)
	// Output: [arn:aws:sns:eu-west-1:111111111111:pager]
}

// Each key is what the error must say.
func TestRefusals(t *testing.T) {
	add := func(action cloudwatch.AlarmAction) func(*cdk.Stack) {
		return func(s *cdk.Stack) { newAlarm(s).AddAlarmAction(action) }
	}
	for want, build := range map[string]func(*cdk.Stack){
		"topic is required":    add(cloudwatchactions.NewSNSAction(nil)),
		"function is required": add(cloudwatchactions.NewLambdaAction(nil, cloudwatchactions.LambdaActionProps{})),
		"the instance action":  add(cloudwatchactions.NewEC2Action("start")),
		"the severity":         add(cloudwatchactions.NewSSMAction("5", "")),
		"for another alarm": func(s *cdk.Stack) {
			action := cloudwatchactions.NewLambdaAction(newFunction(s), cloudwatchactions.LambdaActionProps{})
			newAlarm(s).AddAlarmAction(action)
			newAlarm(cdk.NewConstruct(s, "Other")).AddAlarmAction(action)
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "Shop", cdk.StackProps{Env: cdk.Environment{Account: "111111111111", Region: "eu-west-1"}}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
