package main

import (
	_ "embed"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

//go:embed place_order.py
var placeOrderCode string

func newAPI(scope cdk.Scope, id string, data data) {
	stack := cdk.NewStack(scope, id, cdk.StackProps{Description: "Takes the shop's orders"})

	// Using a value of the data stack is enough to tie the two together.
	role := cfniam.NewRole(stack, "Role", cfniam.RoleProps{
		AssumeRolePolicyDocument: policy(statement{Action: "sts:AssumeRole", Principal: map[string]string{"Service": "lambda.amazonaws.com"}}),
		ManagedPolicyArns:        []string{"arn:" + stack.Partition() + ":iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"},
		Policies: []cfniam.Role_Policy{{PolicyName: "PlaceOrders", PolicyDocument: policy(
			statement{Action: "dynamodb:PutItem", Resource: data.orders.AttrArn()},
			statement{Action: "sqs:SendMessage", Resource: data.packing.AttrArn()},
		)}},
	})
	placeOrder := cfnlambda.NewFunction(stack, "PlaceOrder", cfnlambda.FunctionProps{
		Role:    role.AttrArn(),
		Runtime: "python3.13",
		Handler: "index.handle",
		Code:    &cfnlambda.Function_Code{ZipFile: placeOrderCode},
		Timeout: new(10),
		Environment: &cfnlambda.Function_Environment{Variables: map[string]string{
			"ORDERS":  data.orders.Ref(),
			"PACKING": data.packing.AttrQueueUrl(),
		}},
	})
	url := cfnlambda.NewUrl(stack, "Url", cfnlambda.UrlProps{TargetFunctionArn: placeOrder.AttrArn(), AuthType: "AWS_IAM"})

	cdk.NewOutput(stack, "OrdersUrl", cdk.OutputProps{Value: url.AttrFunctionUrl() + "orders"})
}

type statement struct {
	Effect    string
	Action    string
	Resource  string            `json:",omitzero"`
	Principal map[string]string `json:",omitzero"`
}

// policy returns a policy document that allows the statements.
func policy(statements ...statement) map[string]any {
	for i := range statements {
		statements[i].Effect = "Allow"
	}
	return map[string]any{"Version": "2012-10-17", "Statement": statements}
}
