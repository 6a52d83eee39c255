package cli_test

import (
	"fmt"
	"os"

	"github.com/cairn-cdk/cairn/cdk"
)

// askingApp is an app whose second lookup depends on the answer to its first.
// "askingapp PROVIDER" adds a lookup from that provider.
func askingApp() {
	app := cdk.NewApp(cdk.AppProps{})
	stage := cdk.NewStage(app, "Dev", cdk.StageProps{Env: cdk.Environment{Account: "123456789012", Region: "us-east-1"}})
	stack := cdk.NewStack(stage, "A", cdk.StackProps{})
	parameter := func(name string) (string, bool) {
		return cdk.LookupContext(stack, cdk.ContextQuery{Provider: "ssm", Props: map[string]any{"parameterName": name}}, "")
	}
	var tier string
	if name, ok := parameter("/pointer"); ok {
		tier, _ = parameter(name)
	}
	for _, provider := range os.Args[1:] {
		cdk.LookupContext[any](stack, cdk.ContextQuery{Provider: provider}, nil)
	}
	fmt.Printf("app sees %v and %q\n", stack.AvailabilityZones(), tier)
	cdk.NewResource(stack, "News", cdk.ResourceProps{Type: "AWS::SNS::Topic"})
	app.Run()
}
