package main

import (
	_ "embed"
	"time"

	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

//go:embed place_order.py
var placeOrderCode string

func newAPI(scope cdk.Scope, id string, data data) {
	stack := cdk.NewStack(scope, id, cdk.StackProps{Description: "Takes the shop's orders"})

	// Using a value of the data stack is enough to tie the two together.
	placeOrder := lambda.NewFunction(stack, "PlaceOrder", lambda.FunctionProps{
		Runtime:     lambda.RuntimePython313,
		Handler:     "index.handle",
		Code:        lambda.CodeFromInline(placeOrderCode),
		Timeout:     10 * time.Second,
		Environment: map[string]string{"ORDERS": data.orders.Name(), "PACKING": data.packing.URL()},
	})
	data.orders.GrantWriteData(placeOrder)
	data.packing.GrantSendMessages(placeOrder)

	url := placeOrder.AddFunctionURL(lambda.FunctionURLOptions{AuthType: lambda.FunctionURLAuthTypeAWSIAM})
	cdk.NewOutput(stack, "OrdersUrl", cdk.OutputProps{Value: url.URL() + "orders"})
}
