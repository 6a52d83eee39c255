package lambda_test

import (
	"context"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	greet := lambda.NewFunction(stack, "Greet", lambda.FunctionProps{
		Runtime: lambda.RuntimeNodeJS22X,
		Handler: "index.handler",
		Code:    lambda.CodeFromInline("exports.handler = async () => 'hello';"),
		Timeout: 10 * time.Second,
	})
	live := greet.AddAlias("live", lambda.AliasOptions{})
	live.GrantInvoke(iam.ServicePrincipal("scheduler.amazonaws.com"))

	_, err := app.Synth(context.Background())
	fmt.Println(live.Version().Node().Path(), err)
	// Output: Shop/Greet/CurrentVersion <nil>
}
