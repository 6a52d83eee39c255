package codedeploy_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/codedeploy"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func newFunction(s *cdk.Stack) *lambda.Function {
	return lambda.NewFunction(s, "Checkout", lambda.FunctionProps{Runtime: lambda.RuntimeNodeJS22X, Handler: "index.handler", Code: lambda.CodeFromInline("exports.handler = async () => {};")})
}

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	live := newFunction(stack).AddAlias("live", lambda.AliasOptions{})
	failing := live.MetricErrors(cloudwatch.MetricOptions{}).CreateAlarm(stack, "Failing", cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
	group := codedeploy.NewLambdaDeploymentGroup(stack, "Release", codedeploy.LambdaDeploymentGroupProps{Alias: live, Alarms: []cloudwatch.AlarmRef{failing}})
	fmt.Println(group.DeploymentConfig().Name())
	// Output: CodeDeployDefault.LambdaCanary10Percent5Minutes
}

// Each key is what the error must say.
func TestRefusals(t *testing.T) {
	type props = codedeploy.LambdaDeploymentGroupProps
	for want, build := range map[string]func(*cdk.Stack){
		"Alias is required": func(s *cdk.Stack) { codedeploy.NewLambdaDeploymentGroup(s, "G", props{}) },
		"Application is required": func(s *cdk.Stack) {
			codedeploy.LambdaDeploymentGroupFromAttributes(s, "G", codedeploy.LambdaDeploymentGroupAttributes{})
		},
		"ApplicationName": func(s *cdk.Stack) {
			codedeploy.NewLambdaApplication(s, "A", codedeploy.LambdaApplicationProps{ApplicationName: "a b"})
		},
		"Interval is 1s": func(s *cdk.Stack) {
			routing := codedeploy.TrafficRoutingTimeBasedCanary(codedeploy.TimeBasedCanaryTrafficRoutingProps{Interval: time.Second, Percentage: 5})
			codedeploy.NewLambdaDeploymentConfig(s, "C", codedeploy.LambdaDeploymentConfigProps{TrafficRouting: routing})
		},
		"has no alarm": func(s *cdk.Stack) {
			live := newFunction(s).AddAlias("live", lambda.AliasOptions{})
			codedeploy.NewLambdaDeploymentGroup(s, "G", props{Alias: live, AutoRollback: codedeploy.AutoRollbackConfig{DeploymentInAlarm: new(true)}})
		},
		"already has a PreHook": func(s *cdk.Stack) {
			fn := newFunction(s)
			codedeploy.NewLambdaDeploymentGroup(s, "G", props{Alias: fn.AddAlias("live", lambda.AliasOptions{}), PreHook: fn}).AddPreHook(fn)
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "Shop", cdk.StackProps{Env: cdk.Environment{Account: "111111111111", Region: "eu-west-1"}}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
