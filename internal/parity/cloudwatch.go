package main

import (
	"time"

	cw "github.com/cairn-cdk/cairn/aws/cloudwatch"
	actions "github.com/cairn-cdk/cairn/aws/cloudwatchactions"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-cloudwatch", cloudwatchWatch)
	register("serverless-cloudwatch-actions", cloudwatchActions)
	register("legacy-cloudwatch-actions", cloudwatchActions)
}

func cloudwatchWatch(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Watch", cdk.StackProps{})
	fn := lambda.NewFunction(stack, "Api", stubFunction())
	queue := sqs.NewQueue(stack, "Jobs", sqs.QueueProps{})
	pager := actions.NewSNSAction(sns.NewTopic(stack, "Pager", sns.TopicProps{}))
	backlog := queue.MetricApproximateNumberOfMessagesVisible(cw.MetricOptions{}).CreateAlarm(stack, "Backlog", cw.CreateAlarmOptions{Threshold: 100, EvaluationPeriods: 3, DatapointsToAlarm: 2, TreatMissingData: cw.TreatMissingDataNotBreaching})
	slow := cw.NewAlarm(stack, "Slow", cw.AlarmProps{Metric: fn.MetricDuration(cw.MetricOptions{Statistic: "p99", Period: time.Minute}), Threshold: 900, EvaluationPeriods: 5})
	rate := cw.NewMathExpression(cw.MathExpressionProps{Expression: "100 * failed / calls", Label: "Error rate", UsingMetrics: []cw.NamedMetric{
		{ID: "failed", Metric: fn.MetricErrors(cw.MetricOptions{})}, {ID: "calls", Metric: fn.MetricInvocations(cw.MetricOptions{})},
	}})
	failing := rate.CreateAlarm(stack, "Failing", cw.CreateAlarmOptions{Threshold: 2.5, EvaluationPeriods: 1, ComparisonOperator: cw.ComparisonOperatorGreaterThanThreshold})
	failing.AddAlarmAction(pager)
	failing.AddOKAction(pager)
	cw.NewCompositeAlarm(stack, "Unwell", cw.CompositeAlarmProps{AlarmRule: cw.AlarmRuleAnyOf(failing, cw.AlarmRuleAllOf(slow, backlog))}).AddAlarmAction(pager)

	sales := cw.NewMetric(cw.MetricProps{Namespace: "Shop", MetricName: "Sales", DimensionsMap: map[string]string{"Shop": "main", "Country": "JP"}, Statistic: "Sum"})
	board := cw.NewDashboard(stack, "Board", cw.DashboardProps{DefaultInterval: 6 * time.Hour})
	board.AddWidgets(cw.NewTextWidget(cw.TextWidgetProps{Markdown: "# Shop", Width: 24, Height: 1}))
	board.AddWidgets(cw.NewGraphWidget(cw.GraphWidgetProps{Title: "Traffic", Left: []cw.Series{sales}, Right: []cw.Series{rate}, Width: 12}),
		cw.NewAlarmWidget(cw.AlarmWidgetProps{Alarm: backlog}), cw.NewSingleValueWidget(cw.SingleValueWidgetProps{Metrics: []cw.Series{sales}}))
}

func cloudwatchActions(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Actions", cdk.StackProps{})
	fn := lambda.NewFunction(stack, "Fn", stubFunction())
	alias := lambda.NewAlias(stack, "Live", lambda.AliasProps{AliasName: "live", Version: fn.CurrentVersion()})
	first := fn.MetricErrors(cw.MetricOptions{}).CreateAlarm(stack, "First", cw.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
	invoke := actions.NewLambdaAction(fn, actions.LambdaActionProps{})
	first.AddAlarmAction(invoke, actions.NewLambdaAction(alias, actions.LambdaActionProps{}), actions.NewSNSAction(sns.NewTopic(stack, "Topic", sns.TopicProps{})))
	first.AddOKAction(invoke, actions.NewSSMAction(actions.OpsItemSeverityCritical, ""), actions.NewSSMIncidentAction("plan"), actions.NewEC2Action(actions.EC2InstanceActionStop))
	second := cw.NewCompositeAlarm(stack, "Second", cw.CompositeAlarmProps{AlarmRule: first})
	unique := actions.NewLambdaAction(fn, actions.LambdaActionProps{UseUniquePermissionID: true})
	second.AddAlarmAction(unique)
	second.AddOKAction(unique)
}
