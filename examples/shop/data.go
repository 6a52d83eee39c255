package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

type data struct {
	orders  *dynamodb.Table
	packing *sqs.Queue
}

func newData(scope cdk.Scope, id string) data {
	stack := cdk.NewStack(scope, id, cdk.StackProps{Description: "The shop's orders and its packing queue"})

	orders := dynamodb.NewTable(stack, "Orders", dynamodb.TableProps{
		PartitionKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeString},
		BillingMode:  dynamodb.BillingModePayPerRequest,
	})
	unpacked := sqs.NewQueue(stack, "Unpacked", sqs.QueueProps{})
	packing := sqs.NewQueue(stack, "Packing", sqs.QueueProps{
		VisibilityTimeout: new(120 * time.Second),
		DeadLetterQueue:   &sqs.DeadLetterQueue{Queue: unpacked, MaxReceiveCount: 3},
	})

	cdk.NewOutput(stack, "OrdersTable", cdk.OutputProps{Value: orders.Name()})
	cdk.NewOutput(stack, "PackingQueue", cdk.OutputProps{Value: packing.URL()})
	return data{orders, packing}
}
