package lambdadestinations_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/lambda"
	destinations "github.com/cairn-cdk/cairn/aws/lambdadestinations"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestNilDestinationsAreRefused(t *testing.T) {
	for what, destination := range map[string]lambda.Destination{
		"queue": destinations.NewSQSDestination(nil), "topic": destinations.NewSNSDestination(nil), "bucket": destinations.NewS3Destination(nil),
		"function": destinations.NewLambdaDestination(nil, destinations.LambdaDestinationOptions{ResponseOnly: true}),
	} {
		app := cdk.NewApp(cdk.AppProps{})
		lambda.FunctionFromName(cdk.NewStack(app, "S", cdk.StackProps{}), "F", "f").ConfigureAsyncInvoke(lambda.EventInvokeConfigOptions{OnFailure: destination})
		cdktest.ExpectError(t, app, what+" is required")
	}
}
