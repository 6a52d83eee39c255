package logs_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	slow := logs.FilterPatternNumberValue("$.millis", ">", 800)
	logs.NewLogGroup(stack, "Api", logs.LogGroupProps{Retention: logs.RetentionDaysOneMonth}).
		AddMetricFilter("Slow", logs.MetricFilterOptions{FilterPattern: slow, MetricNamespace: "Shop", MetricName: "Slow"})
	fmt.Println(slow.LogPatternString())
	// Output: { $.millis > 800 }
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"Retention is 2 days": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{Retention: 2})
		},
		"FilterPattern is required": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddMetricFilter("F", logs.MetricFilterOptions{MetricNamespace: "a", MetricName: "b",
				FilterPattern: nil})
		},
		"compares $.b": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddMetricFilter("F", logs.MetricFilterOptions{MetricNamespace: "a", MetricName: "b",
				FilterPattern: logs.FilterPatternAll(logs.FilterPatternExists("$.a"), logs.FilterPatternStringValue("$.b", ">", "x"))})
		},
		"combines no patterns": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddMetricFilter("F", logs.MetricFilterOptions{MetricNamespace: "a", MetricName: "b",
				FilterPattern: logs.FilterPatternAny()})
		},
		"no column named": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddMetricFilter("F", logs.MetricFilterOptions{MetricNamespace: "a", MetricName: "b",
				FilterPattern: logs.FilterPatternSpaceDelimited("a").WhereNumber("b", "=", 1)})
		},
		"LogGroup is required": func(s *cdk.Stack) {
			logs.NewSubscriptionFilter(s, "F", logs.SubscriptionFilterProps{})
		},
		"Identifiers is required": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{DataProtectionPolicy: &logs.DataProtectionPolicy{}})
		},
		"first processor is no parser": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddTransformer("T", logs.TransformerOptions{
				TransformerConfig: []logs.Processor{logs.NewStringMutatorProcessor(logs.StringMutatorProps{})}})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
