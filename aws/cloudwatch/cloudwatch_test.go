package cloudwatch_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	sales := cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "Shop", MetricName: "Sales"})
	quiet := sales.CreateAlarm(stack, "Quiet", cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 3, ComparisonOperator: cloudwatch.ComparisonOperatorLessThanThreshold})
	board := cloudwatch.NewDashboard(stack, "Board", cloudwatch.DashboardProps{})
	board.AddWidgets(cloudwatch.NewGraphWidget(cloudwatch.GraphWidgetProps{Left: []cloudwatch.Series{sales}, LeftAnnotations: []cloudwatch.HorizontalAnnotation{quiet.ToAnnotation()}}))
	fmt.Println(quiet.ToAnnotation().Label)
	// Output: Sales < 1 for 3 datapoints within 15 minutes
}

// Each key is what the error must say.
func TestRefusals(t *testing.T) {
	sales := cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "Shop", MetricName: "Sales"})
	watch := func(series cloudwatch.Series) func(*cdk.Stack) {
		return func(s *cdk.Stack) {
			cloudwatch.NewAlarm(s, "A", cloudwatch.AlarmProps{Metric: series, EvaluationPeriods: 1})
		}
	}
	show := func(w cloudwatch.Widget) func(*cdk.Stack) {
		return func(s *cdk.Stack) { cloudwatch.NewDashboard(s, "D", cloudwatch.DashboardProps{}).AddWidgets(w) }
	}
	using := func(id string, input cloudwatch.Series) cloudwatch.Series {
		return cloudwatch.NewMathExpression(cloudwatch.MathExpressionProps{Expression: id, UsingMetrics: []cloudwatch.NamedMetric{{ID: id, Metric: input}}})
	}
	for want, build := range map[string]func(*cdk.Stack){
		"Metric is required":      watch(nil),
		"the Period 45s":          watch(sales.With(cloudwatch.MetricOptions{Period: 45 * time.Second})),
		"percentile 101":          watch(sales.With(cloudwatch.MetricOptions{Statistic: cloudwatch.StatsPercentile(101)})),
		"has the dimension":       watch(sales.With(cloudwatch.MetricOptions{DimensionsMap: map[string]string{"a": ""}})),
		"in us-east-1":            watch(sales.With(cloudwatch.MetricOptions{Region: "us-east-1"})),
		"in UsingMetrics":         watch(using("Big", sales)),
		"stands for both":         watch(using("a", using("a", sales))),
		"cannot watch the search": watch(cloudwatch.NewSearchExpression(cloudwatch.SearchExpressionProps{Expression: "SEARCH()"})),
		"needs a fixed threshold": watch(cloudwatch.MetricAnomalyDetectionFor(cloudwatch.AnomalyDetectionMetricOptions{Metric: sales})),
		"EvaluationPeriods is required": func(s *cdk.Stack) {
			cloudwatch.NewAnomalyDetectionAlarm(s, "A", cloudwatch.AnomalyDetectionAlarmProps{})
		},
		"imported resource": func(s *cdk.Stack) { cloudwatch.AlarmFromName(s, "A", "a").AddOKAction() },
		"a rule in AlarmRuleAnyOf": func(s *cdk.Stack) {
			cloudwatch.NewCompositeAlarm(s, "A", cloudwatch.CompositeAlarmProps{AlarmRule: cloudwatch.AlarmRuleAnyOf()})
		},
		"Query is empty": func(s *cdk.Stack) { cloudwatch.NewPromQLAlarm(s, "A", cloudwatch.PromQLAlarmProps{}) },
		"Duration is 0s": func(s *cdk.Stack) { cloudwatch.NewAlarmMuteRule(s, "M", cloudwatch.AlarmMuteRuleProps{}) },
		"DashboardName":  func(s *cdk.Stack) { cloudwatch.NewDashboard(s, "D", cloudwatch.DashboardProps{DashboardName: "a b"}) },
		"is incomplete": func(s *cdk.Stack) {
			cloudwatch.NewDashboard(s, "D", cloudwatch.DashboardProps{}).AddVariable(cloudwatch.NewDashboardVariable(cloudwatch.DashboardVariableOptions{}))
		},
		"a widget is nil":         show(nil),
		"Width of a widget is 25": show(cloudwatch.NewTextWidget(cloudwatch.TextWidgetProps{Width: 25})),
		"there is no Start":       show(cloudwatch.NewTableWidget(cloudwatch.TableWidgetProps{End: "P0D"})),
		"each metric of a widget": show(cloudwatch.NewGraphWidget(cloudwatch.GraphWidgetProps{Left: []cloudwatch.Series{nil, using("a", nil)}})),
		"Alarm of an AlarmWidget": show(cloudwatch.NewAlarmWidget(cloudwatch.AlarmWidgetProps{})),
		"exactly one query":       show(cloudwatch.NewLogQueryWidget(cloudwatch.LogQueryWidgetProps{})),
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "Shop", cdk.StackProps{Env: cdk.Environment{Account: "111111111111", Region: "eu-west-1"}}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
