package lambdadestinations_test

import (
	"bytes"
	"context"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/lambda"
	destinations "github.com/cairn-cdk/cairn/aws/lambdadestinations"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	queue := sqs.NewQueue(stack, "Jobs", sqs.QueueProps{})
	lambda.NewFunction(stack, "Work", lambda.FunctionProps{Code: lambda.CodeFromInline("exports.handler = async () => {};"), Runtime: lambda.RuntimeNodeJS22X, Handler: "index.handler",
		OnFailure: destinations.NewSQSDestination(queue)})

	result, err := app.Synth(context.Background())
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(bytes.Contains(result.Template(stack).JSON, []byte("sqs:SendMessage")))
	// Output: true
}
