package local_test

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/local"
)

// shop is an app whose table has the given key.
func shop(key string) local.App {
	return local.App{Build: func(app *cdk.App) {
		stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
		dynamodb.NewTable(stack, "Orders", dynamodb.TableProps{
			PartitionKey: dynamodb.Attribute{Name: key, Type: dynamodb.AttributeTypeString},
		})
		queue := sqs.NewQueue(stack, "Packing", sqs.QueueProps{QueueName: "packing"})
		cdk.NewOutput(stack, "QueueArn", cdk.OutputProps{Value: queue.ARN()})
	}}
}

func Example() {
	account := local.NewAccount(t)
	account.Deploy(shop("id"))

	fmt.Println(account.Stack("Shop").Status)
	fmt.Println(account.Output("Shop", "QueueArn"))
	fmt.Println(account.Resource("Shop/Orders").Properties["KeySchema"])
	// Output:
	// CREATE_COMPLETE
	// arn:aws:sqs:us-east-1:123456789012:packing
	// [map[AttributeName:id KeyType:HASH]]
}

func ExampleAssertSafe() {
	// The first version could also be a saved folder: local.App{Assembly: "testdata/released"}.
	fmt.Println(local.AssertSafe(t, shop("id"), shop("id")))
	// A new key replaces the table, so this fails the test with the plan's report.
	fmt.Println(local.AssertSafe(t, shop("id"), shop("number")))
	// Output:
	// true
	// false
}

func ExampleAccount_Plan() {
	account := local.NewAccount(t)
	account.Deploy(shop("id"))

	plan := account.Plan(shop("number"))
	for _, change := range plan.Changes {
		fmt.Println(change.Action, change.Path)
	}
	for _, finding := range plan.Findings {
		fmt.Println(finding.Severity, finding.Rule)
	}
	// Output:
	// replace Shop/Orders/Resource
	// warning data-loss
}

func ExampleAccount_InjectFault() {
	account := local.NewAccount(t)
	account.InjectFault(local.Fault{Resource: "Shop/Packing", Action: local.ActionCreate})

	fmt.Println(account.TryDeploy(shop("id")) != nil)
	fmt.Println(account.Stack("Shop").Status)
	// Output:
	// true
	// ROLLBACK_COMPLETE
}

func ExampleAccount_PutParameter() {
	account := local.NewAccount(t)
	account.PutParameter(local.StoredParameter{Name: "/team/queue", Value: "mail"})
	account.Deploy(local.App{Build: func(app *cdk.App) {
		stack := cdk.NewStack(app, "Mail", cdk.StackProps{})
		sqs.NewQueue(stack, "Outbox", sqs.QueueProps{QueueName: ssm.ValueForStringParameter(stack, "/team/queue")})
	}})

	fmt.Println(account.Resource("Mail/Outbox").Properties["QueueName"])
	// Output: mail
}

func ExampleAccount_Destroy() {
	account := local.NewAccount(t)
	account.Deploy(shop("id"))
	account.Destroy()

	for _, retained := range account.Resources() {
		fmt.Println(retained.Type)
	}
	// Output: AWS::DynamoDB::Table
}
