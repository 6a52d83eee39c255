package main

import (
	"time"

	cw "github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-cloudwatch-dashboard", cloudwatchDashboard)
}

func cloudwatchDashboard(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Boards", cdk.StackProps{Env: cdk.Environment{Account: "111111111111", Region: "eu-west-1"}})
	type with = cw.MetricOptions
	type using = []cw.NamedMetric
	type series = []cw.Series
	type lines = []cw.HorizontalAnnotation
	const moment, function = "2040-01-02T03:04:05.000Z", "arn:aws:lambda:eu-west-1:111111111111:function:f"
	bare := cw.NewMetric(cw.MetricProps{Namespace: "Shop", MetricName: "Bare"})
	full := cw.NewMetric(cw.MetricProps{Namespace: "Shop", MetricName: "Full", DimensionsMap: map[string]string{"b": "2", "a": "1"}, Statistic: "p99", Period: time.Minute, Unit: cw.UnitCount,
		Label: `<Full> & "all"`, Color: cw.ColorRed, ID: "full", Visible: new(false), Account: "111111111111", Region: "eu-west-1"})
	far := cw.NewMetric(cw.MetricProps{Namespace: "Shop", MetricName: "Far", StackAccount: "222222222222", StackRegion: "us-east-1", Visible: new(true)})
	math := cw.NewMathExpression(cw.MathExpressionProps{Expression: "x + y", UsingMetrics: using{{ID: "y", Metric: bare}, {ID: "x", Metric: far}},
		Label: "Sum", Color: cw.ColorBlue, Period: time.Minute, Visible: new(false), SearchAccount: "222222222222", SearchRegion: "us-east-1"})
	search := cw.NewSearchExpression(cw.SearchExpressionProps{Expression: "SEARCH('{Shop} Bare', 'Sum', 60)", Label: "Found", Color: cw.ColorGreen, Period: time.Minute, Visible: new(true), SearchAccount: "111111111111", SearchRegion: "eu-west-1"})
	alarm := bare.CreateAlarm(stack, "Alarm", cw.CreateAlarmOptions{Threshold: 1.5, EvaluationPeriods: 3})
	odd := cw.NewAnomalyDetectionAlarm(stack, "Odd", cw.AnomalyDetectionAlarmProps{Metric: bare, EvaluationPeriods: 1})
	line := cw.HorizontalAnnotation{Label: "Line", Color: cw.ColorGrey, Fill: cw.ShadingAbove, Visible: new(true)}
	axis := cw.YAxisProps{Min: new(0.0), Max: new(1.5), Label: "Axis", ShowUnits: new(false)}

	graph := cw.NewGraphWidget(cw.GraphWidgetProps{
		Title: "Title", Width: 8, Height: 4, Region: "us-west-2", AccountID: "333333333333", Start: "-P7D", End: "P0D", Period: 10 * time.Minute, LiveData: new(false),
		Left: series{bare}, Right: series{full}, LeftAnnotations: lines{line, alarm.ToAnnotation()}, RightAnnotations: lines{{Value: 2}, odd.ToAnnotation()},
		VerticalAnnotations: []cw.VerticalAnnotation{{Date: moment, Label: "Launch", Color: cw.ColorPink, Fill: cw.VerticalShadingAfter, Visible: new(false)}, {Date: moment}},
		LeftYAxis:           axis, RightYAxis: cw.YAxisProps{Max: new(2.0)}, LegendPosition: cw.LegendPositionRight, SetPeriodToTimeRange: new(true), Stacked: new(false), Statistic: "Sum", View: cw.GraphWidgetViewPie, DisplayLabelsOnChart: true,
	})
	gauge := cw.NewGaugeWidget(cw.GaugeWidgetProps{
		Title: "Title", Width: 8, Height: 4, Region: "us-west-2", AccountID: "333333333333", Start: "-P7D", End: "P0D", Period: 10 * time.Minute, LiveData: new(false),
		Metrics: series{bare}, Annotations: lines{line}, LeftYAxis: axis, LegendPosition: cw.LegendPositionHidden, SetPeriodToTimeRange: new(false), Statistic: "Sum",
	})
	table := cw.NewTableWidget(cw.TableWidgetProps{
		Title: "Title", Width: 8, Height: 4, Region: "us-west-2", AccountID: "333333333333", Start: "-P7D", End: "P0D", Period: 10 * time.Minute, LiveData: new(false),
		Metrics: series{bare}, FullPrecision: new(true), Layout: cw.TableLayoutVertical, SetPeriodToTimeRange: new(true), ShowUnitsInLabel: true, Statistic: "Sum",
		Summary:    cw.TableSummaryProps{Columns: []cw.TableSummaryColumn{cw.TableSummaryColumnMinimum, cw.TableSummaryColumnMaximum, cw.TableSummaryColumnSum, cw.TableSummaryColumnAverage}, HideNonSummaryColumns: true, Sticky: true},
		Thresholds: []cw.TableThreshold{cw.TableThresholdAbove(1, cw.ColorOrange), cw.TableThresholdBelow(0, ""), cw.TableThresholdBetween(2, 3, cw.ColorBrown)},
	})
	board := cw.NewDashboard(stack, "Full", cw.DashboardProps{
		DashboardName: "full", Start: "-PT8H", End: "PT0H", PeriodOverride: cw.PeriodOverrideInherit, Widgets: [][]cw.Widget{{graph, gauge}, {table}},
		Variables: []*cw.DashboardVariable{
			cw.NewDashboardVariable(cw.DashboardVariableOptions{ID: "region", Type: cw.VariableTypeProperty, InputType: cw.VariableInputTypeRadio, Value: "region", Label: "Region", Visible: new(true), DefaultValue: "us-east-1",
				Values: cw.ValuesFromValues(cw.VariableValue{Value: "us-east-1", Label: "Virginia"}, cw.VariableValue{Value: "eu-west-1"})}),
			cw.NewDashboardVariable(cw.DashboardVariableOptions{ID: "text", Type: cw.VariableTypePattern, InputType: cw.VariableInputTypeInput, Value: "Shop"}),
			cw.NewDashboardVariable(cw.DashboardVariableOptions{ID: "found", Type: cw.VariableTypePattern, InputType: cw.VariableInputTypeSelect, Value: "x", DefaultValue: cw.DefaultValueFirst, Values: cw.ValuesFromSearch("{Shop,a}", "a")}),
		},
	})
	board.AddVariable(cw.NewDashboardVariable(cw.DashboardVariableOptions{ID: "parts", Type: cw.VariableTypeProperty, InputType: cw.VariableInputTypeSelect, Value: "a",
		Values: cw.ValuesFromSearchComponents(cw.SearchComponents{Namespace: "Shop", MetricName: "Full", Dimensions: []string{"a", "b"}, PopulateFrom: "a"})}))
	graph.AddLeftMetric(far)
	graph.AddRightMetric(search)
	gauge.AddMetric(far)
	table.AddMetric(far)
	board.AddWidgets(
		cw.NewSingleValueWidget(cw.SingleValueWidgetProps{Title: "Title", Width: 8, Height: 4, Region: "us-west-2", AccountID: "333333333333", Start: "-P7D", End: "P0D", Period: 10 * time.Minute, LiveData: new(false),
			Metrics: series{math}, FullPrecision: new(true), SetPeriodToTimeRange: new(false), Sparkline: new(true)}),
		cw.NewAlarmWidget(cw.AlarmWidgetProps{Title: "Title", Width: 8, Height: 4, Region: "us-west-2", AccountID: "333333333333",
			Alarm: alarm, LeftYAxis: axis}),
		cw.NewAlarmStatusWidget(cw.AlarmStatusWidgetProps{Alarms: []cw.AlarmRef{alarm, odd}, Title: "Status", Width: 9, Height: 2, SortBy: cw.AlarmStatusWidgetSortByStateUpdatedTimestamp, States: []cw.AlarmState{cw.AlarmStateAlarm, cw.AlarmStateOK}}),
		cw.NewTextWidget(cw.TextWidgetProps{Markdown: "Hi\nthere", Width: 3, Height: 9, Background: cw.TextWidgetBackgroundSolid}),
		cw.NewCustomWidget(cw.CustomWidgetProps{FunctionARN: function, Title: "Custom", Width: 2, Height: 2, Params: cdk.Object{}.With("z", 1).With("a", []bool{true}), UpdateOnRefresh: new(false), UpdateOnResize: new(false), UpdateOnTimeRangeChange: new(false)}),
		cw.NewLogQueryWidget(cw.LogQueryWidgetProps{Title: "Title", Width: 8, Height: 4, Region: "us-west-2", AccountID: "333333333333",
			LogGroupNames: []string{"a", "b"}, QueryString: "SELECT 1", QueryLanguage: cw.LogQueryLanguageSQL, View: cw.LogQueryVisualizationTypeStackedArea}),
	)
	groups := []string{"a"}
	logs := func(view cw.LogQueryVisualizationType) cw.Widget {
		return cw.NewLogQueryWidget(cw.LogQueryWidgetProps{LogGroupNames: groups, QueryLines: []string{"fields @message", "limit 1"}, View: view})
	}
	board.AddWidgets(logs(cw.LogQueryVisualizationTypeLine), logs(cw.LogQueryVisualizationTypeBar), logs(cw.LogQueryVisualizationTypePie),
		cw.NewLogQueryWidget(cw.LogQueryWidgetProps{LogGroupNames: groups, QueryLines: []string{"one", "two"}, QueryLanguage: cw.LogQueryLanguagePPL}),
		cw.NewLogQueryWidget(cw.LogQueryWidgetProps{LogGroupNames: groups, QueryString: "one", QueryLanguage: cw.LogQueryLanguageLogsInsights}))

	left := func(metrics ...cw.Series) cw.Widget { return cw.NewGraphWidget(cw.GraphWidgetProps{Left: metrics}) }
	plain := cw.NewDashboard(stack, "Bare", cw.DashboardProps{DefaultInterval: 7 * 24 * time.Hour})
	plain.AddWidgets(left(), cw.NewGaugeWidget(cw.GaugeWidgetProps{}), cw.NewTableWidget(cw.TableWidgetProps{}), cw.NewSingleValueWidget(cw.SingleValueWidgetProps{}),
		cw.NewAlarmWidget(cw.AlarmWidgetProps{Alarm: alarm}), cw.NewAlarmStatusWidget(cw.AlarmStatusWidgetProps{Alarms: []cw.AlarmRef{alarm}}), cw.NewTextWidget(cw.TextWidgetProps{}),
		cw.NewCustomWidget(cw.CustomWidgetProps{FunctionARN: function, Title: "Custom"}), cw.NewLogQueryWidget(cw.LogQueryWidgetProps{LogGroupNames: groups, QueryString: "limit 1"}))
	plain.AddWidgets(cw.NewGraphWidget(cw.GraphWidgetProps{VerticalAnnotations: []cw.VerticalAnnotation{{Date: moment}}}), cw.NewGraphWidget(cw.GraphWidgetProps{LeftAnnotations: lines{{Value: 1}}, View: cw.GraphWidgetViewBar}),
		cw.NewGaugeWidget(cw.GaugeWidgetProps{LeftYAxis: cw.YAxisProps{Label: "Axis"}}),
		cw.NewTableWidget(cw.TableWidgetProps{Summary: cw.TableSummaryProps{Columns: []cw.TableSummaryColumn{cw.TableSummaryColumnSum}}, FullPrecision: new(false)}))
	text := func(width, height int) cw.Widget {
		return cw.NewTextWidget(cw.TextWidgetProps{Markdown: "x", Width: width, Height: height})
	}
	column := cw.NewColumn(text(4, 1), cw.NewSpacer(cw.SpacerProps{}), cw.NewRow(text(10, 2), cw.NewSpacer(cw.SpacerProps{Width: 3, Height: 4}), text(2, 1)))
	column.AddWidget(text(1, 1))
	row := cw.NewRow(text(20, 1))
	row.AddWidget(text(5, 2))
	layout := cw.NewDashboard(stack, "Layout", cw.DashboardProps{})
	layout.AddWidgets(column, text(9, 1), text(1, 1))
	layout.AddWidgets()
	layout.AddWidgets(row)
	layout.AddWidgets(text(1, 1))
	cw.NewDashboard(stack, "Empty", cw.DashboardProps{})

	compute := func(expression string, inputs using) *cw.MathExpression {
		return cw.NewMathExpression(cw.MathExpressionProps{Expression: expression, UsingMetrics: inputs})
	}
	twice := compute("a + b", using{{ID: "a", Metric: bare}, {ID: "b", Metric: bare}})
	cw.NewDashboard(stack, "Series", cw.DashboardProps{Widgets: [][]cw.Widget{{
		left(bare, twice), left(twice, bare),
		left(bare, bare.With(with{Label: "Again"}), bare.With(with{Unit: cw.UnitBytes}), bare.With(with{ID: "named"}), bare.With(with{Color: cw.ColorPurple})),
		left(bare.With(with{ID: "own", Visible: new(true)}), twice),
		left(compute("n * 2", using{{ID: "n", Metric: twice.With(cw.MathExpressionOptions{Label: "Inner"})}, {ID: "f", Metric: full}})),
		left(bare.AttachTo(stack), bare, far.With(with{Account: "333333333333"})),
		left(cw.NewSearchExpression(cw.SearchExpressionProps{Expression: "SEARCH(1)"}), cw.NewMathExpression(cw.MathExpressionProps{Expression: "SEARCH(2)", Label: cdk.Empty})),
		left(cw.MetricAnomalyDetectionFor(cw.AnomalyDetectionMetricOptions{Metric: full, Color: cw.ColorRed, Visible: new(true), SearchAccount: "222222222222", SearchRegion: "us-east-1"})),
	}, {
		cw.NewGraphWidget(cw.GraphWidgetProps{Left: series{twice},
			Right: series{bare, twice, math.With(cw.MathExpressionOptions{SearchRegion: "eu-west-1", SearchAccount: "111111111111", Color: cw.ColorRed, Visible: new(true)})}}),
		cw.NewGraphWidget(cw.GraphWidgetProps{
			Left: series{compute("n + h", using{{ID: "n", Metric: twice}, {ID: "h", Metric: compute("TIME_SERIES(1)", nil)}})}, Right: series{twice},
			LeftYAxis:           cw.YAxisProps{Label: "Axis", Min: new(0.0), KeyOrder: []string{"label"}},
			LeftAnnotations:     lines{{Color: cw.ColorRed, Value: 1, Label: "Line", KeyOrder: []string{"color"}}},
			VerticalAnnotations: []cw.VerticalAnnotation{{Color: cw.ColorRed, Label: "Launch", Date: "2040-01-02T03:04:05Z", KeyOrder: []string{"color"}}},
		}),
	}}})
	anywhere := cdk.NewStack(app, "Anywhere", cdk.StackProps{})
	there := cw.NewDashboard(anywhere, "Board", cw.DashboardProps{Widgets: [][]cw.Widget{{left(bare.AttachTo(stack), bare.AttachTo(anywhere), search)}}})
	cdk.NewOutput(stack, "Names", cdk.OutputProps{Value: board.Name() + " " + board.ARN()})
	cdk.NewOutput(anywhere, "Names", cdk.OutputProps{Value: there.Name() + " " + there.ARN()})
}
