package main

import (
	"fmt"
	"time"

	cw "github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/codedeploy"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-codedeploy", codedeployCanary)
	register("serverless-codedeploy-groups", codedeployGroups(cdk.Environment{Account: "111111111111", Region: "eu-west-1"}))
	register("legacy-codedeploy-groups", codedeployGroups(cdk.Environment{}))
}

func codedeployCanary(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Canary", cdk.StackProps{})
	fn := lambda.NewFunction(stack, "Checkout", stubFunction())
	alias := lambda.NewAlias(stack, "Live", lambda.AliasProps{AliasName: "live", Version: fn.CurrentVersion()})
	group := codedeploy.NewLambdaDeploymentGroup(stack, "Release", codedeploy.LambdaDeploymentGroupProps{
		Alias: alias, DeploymentConfig: codedeploy.LambdaDeploymentConfigCanary10Percent5Minutes,
		Alarms: []cw.AlarmRef{alias.MetricErrors(cw.MetricOptions{}).CreateAlarm(stack, "Errors", cw.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})},
	})
	group.AddPreHook(lambda.NewFunction(stack, "SmokeTest", stubFunction()))
}

func codedeployGroups(env cdk.Environment) func(*cdk.App, string) {
	return func(app *cdk.App, _ string) {
		codedeployReleases(cdk.NewStack(app, "Releases", cdk.StackProps{Env: env}))
	}
}

func codedeployReleases(stack *cdk.Stack) {
	fn := lambda.NewFunction(stack, "Fn", stubFunction())
	hook := lambda.NewFunction(stack, "Hook", stubFunction())
	alias := func(name string) *lambda.Alias {
		return lambda.NewAlias(stack, name+"Alias", lambda.AliasProps{AliasName: name, Version: fn.CurrentVersion()})
	}
	alarm := fn.MetricErrors(cw.MetricOptions{}).CreateAlarm(stack, "Errors", cw.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
	application := codedeploy.NewLambdaApplication(stack, "App", codedeploy.LambdaApplicationProps{ApplicationName: "shop"})
	canary := codedeploy.NewLambdaDeploymentConfig(stack, "Canary", codedeploy.LambdaDeploymentConfigProps{DeploymentConfigName: "canary",
		TrafficRouting: codedeploy.TrafficRoutingTimeBasedCanary(codedeploy.TimeBasedCanaryTrafficRoutingProps{Interval: 2 * time.Minute, Percentage: 5})})
	codedeploy.NewLambdaDeploymentConfig(stack, "Linear", codedeploy.LambdaDeploymentConfigProps{
		TrafficRouting: codedeploy.TrafficRoutingTimeBasedLinear(codedeploy.TimeBasedLinearTrafficRoutingProps{Interval: time.Hour, Percentage: 25})})
	codedeploy.NewLambdaDeploymentConfig(stack, "AtOnce", codedeploy.LambdaDeploymentConfigProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codedeploy.amazonaws.com")})

	type props = codedeploy.LambdaDeploymentGroupProps
	bare := codedeploy.NewLambdaDeploymentGroup(stack, "Bare", props{Alias: alias("bare")})
	full := codedeploy.NewLambdaDeploymentGroup(stack, "Full", props{Alias: alias("full"), Application: application, Role: role, DeploymentConfig: canary, DeploymentGroupName: "full",
		Alarms: []cw.AlarmRef{alarm}, PreHook: hook, PostHook: hook, IgnorePollAlarmsFailure: new(true), IgnoreAlarmConfiguration: true,
		AutoRollback: codedeploy.AutoRollbackConfig{FailedDeployment: new(false), StoppedDeployment: new(true), DeploymentInAlarm: new(true)}})
	full.GrantPutLifecycleEventHookExecutionStatus(role)
	oldApp := codedeploy.LambdaApplicationFromName(stack, "OldApp", "old")
	oldConfig := codedeploy.LambdaDeploymentConfigFromName(stack, "OldConfig", "slow")
	later := codedeploy.NewLambdaDeploymentGroup(stack, "Later", props{Alias: alias("later"), Application: oldApp, Role: role, DeploymentConfig: oldConfig, IgnorePollAlarmsFailure: new(false)})
	later.AddAlarm(cw.AlarmFromName(stack, "OldAlarm", "old"))
	later.AddAlarm(alarm)
	later.AddPostHook(hook)
	codedeploy.NewLambdaDeploymentGroup(stack, "Never", props{Alias: alias("never"), Application: application, Role: role, DeploymentConfig: codedeploy.LambdaDeploymentConfigLinear10PercentEvery1Minute,
		Alarms: []cw.AlarmRef{alarm}, AutoRollback: codedeploy.AutoRollbackConfig{FailedDeployment: new(false), StoppedDeployment: new(false), DeploymentInAlarm: new(false)}})
	codedeploy.NewLambdaDeploymentGroup(stack, "Quiet", props{Alias: alias("quiet"), Application: application, Role: role, DeploymentConfig: codedeploy.LambdaDeploymentConfigAllAtOnce,
		IgnorePollAlarmsFailure: new(true), AutoRollback: codedeploy.AutoRollbackConfig{FailedDeployment: new(false)}})

	farApp := codedeploy.LambdaApplicationFromARN(stack, "FarApp", "arn:aws:codedeploy:us-east-1:222222222222:application:far")
	old := codedeploy.LambdaDeploymentGroupFromAttributes(stack, "Old", codedeploy.LambdaDeploymentGroupAttributes{Application: farApp, DeploymentGroupName: "old"})
	older := codedeploy.LambdaDeploymentGroupFromAttributes(stack, "Older", codedeploy.LambdaDeploymentGroupAttributes{Application: oldApp, DeploymentGroupName: "older", DeploymentConfig: oldConfig})
	for i, value := range []string{application.ARN(), oldApp.ARN(), farApp.Name(), canary.ARN(), bare.ARN(), bare.DeploymentConfig().ARN(), full.Name(), old.ARN(), old.DeploymentConfig().ARN(), older.DeploymentConfig().ARN()} {
		cdk.NewOutput(stack, fmt.Sprint("Out", i), cdk.OutputProps{Value: value})
	}
}
