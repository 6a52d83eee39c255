package main

import (
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

// data is what other stacks may use of the data stack.
type data struct {
	orders  *cfndynamodb.Table
	packing *cfnsqs.Queue
}

func newData(scope cdk.Scope, id string) data {
	stack := cdk.NewStack(scope, id, cdk.StackProps{Description: "The shop's orders and its packing queue"})

	orders := cfndynamodb.NewTable(stack, "Orders", cfndynamodb.TableProps{
		BillingMode:          "PAY_PER_REQUEST",
		AttributeDefinitions: []cfndynamodb.Table_AttributeDefinition{{AttributeName: "id", AttributeType: "S"}},
		KeySchema:            []cfndynamodb.Table_KeySchema{{AttributeName: "id", KeyType: "HASH"}},
	})
	orders.ApplyRemovalPolicy(cdk.RemovalPolicyRetain)

	unpacked := cfnsqs.NewQueue(stack, "Unpacked", cfnsqs.QueueProps{})
	packing := cfnsqs.NewQueue(stack, "Packing", cfnsqs.QueueProps{
		VisibilityTimeout: new(120),
		RedrivePolicy:     map[string]any{"deadLetterTargetArn": unpacked.AttrArn(), "maxReceiveCount": 3},
	})

	cdk.NewOutput(stack, "OrdersTable", cdk.OutputProps{Value: orders.Ref()})
	cdk.NewOutput(stack, "PackingQueue", cdk.OutputProps{Value: packing.AttrQueueUrl()})
	return data{orders, packing}
}
