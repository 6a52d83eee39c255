package logsdestinations_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/logsdestinations"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	stream := kinesis.NewStream(stack, "Central", kinesis.StreamProps{})
	filter := logs.NewLogGroup(stack, "Api", logs.LogGroupProps{}).AddSubscriptionFilter("Errors", logs.SubscriptionFilterOptions{
		Destination:   logsdestinations.NewKinesisDestination(stream, logsdestinations.KinesisDestinationProps{}),
		FilterPattern: logs.FilterPatternAnyTerm("ERROR", "panic"),
	})
	fmt.Println(filter.L1().Props.FilterPattern)
	// Output: ?"ERROR" ?"panic"
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"stream is required": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddSubscriptionFilter("F", logs.SubscriptionFilterOptions{FilterPattern: logs.FilterPatternAllEvents(),
				Destination: logsdestinations.NewKinesisDestination(nil, logsdestinations.KinesisDestinationProps{})})
		},
		"function is required": func(s *cdk.Stack) {
			logs.NewLogGroup(s, "G", logs.LogGroupProps{}).AddSubscriptionFilter("F", logs.SubscriptionFilterOptions{FilterPattern: logs.FilterPatternAllEvents(),
				Destination: logsdestinations.NewLambdaDestination(nil, logsdestinations.LambdaDestinationOptions{})})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
