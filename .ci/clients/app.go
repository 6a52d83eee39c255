// App writes the assembly that the real cdk command deploys: "app FOLDER TIMEOUT".
package main

import (
	"context"
	"log"
	"os"
	"strconv"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

func main() {
	timeout, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	app := cdk.NewApp(cdk.AppProps{OutDir: os.Args[1], Context: map[string]any{"aws:cdk:enable-path-metadata": true}})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	unpacked := cfnsqs.NewQueue(stack, "Unpacked", cfnsqs.QueueProps{VisibilityTimeout: &timeout})
	orders := cfnsqs.NewQueue(stack, "Orders", cfnsqs.QueueProps{
		VisibilityTimeout: &timeout,
		RedrivePolicy:     map[string]any{"deadLetterTargetArn": unpacked.AttrArn(), "maxReceiveCount": 3},
	})
	cdk.NewOutput(stack, "Url", cdk.OutputProps{Value: orders.Ref()})
	if _, err := app.Synth(context.Background()); err != nil {
		log.Fatal(err)
	}
}
