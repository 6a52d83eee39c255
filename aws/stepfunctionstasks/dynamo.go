package stepfunctionstasks

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// DynamoConsumedCapacity says what a result tells of the capacity that was used.
type DynamoConsumedCapacity string

// DynamoItemCollectionMetrics says what a result tells of the item's collection.
type DynamoItemCollectionMetrics string

// DynamoReturnValues says which attributes a write returns.
type DynamoReturnValues string

// What a result can tell.
const (
	DynamoConsumedCapacityIndexes DynamoConsumedCapacity = "INDEXES"
	DynamoConsumedCapacityTotal   DynamoConsumedCapacity = "TOTAL"
	DynamoConsumedCapacityNone    DynamoConsumedCapacity = "NONE"

	DynamoItemCollectionMetricsSize DynamoItemCollectionMetrics = "SIZE"
	DynamoItemCollectionMetricsNone DynamoItemCollectionMetrics = "NONE"

	DynamoReturnValuesNone       DynamoReturnValues = "NONE"
	DynamoReturnValuesAllOld     DynamoReturnValues = "ALL_OLD"
	DynamoReturnValuesUpdatedOld DynamoReturnValues = "UPDATED_OLD"
	DynamoReturnValuesAllNew     DynamoReturnValues = "ALL_NEW"
	DynamoReturnValuesUpdatedNew DynamoReturnValues = "UPDATED_NEW"
)

// dynamoCall is a call such as "GetItem", whose subject is its "Key" or "Item".
func dynamoCall(t cdk.Scope, action string, pattern stepfunctions.IntegrationPattern, table dynamodb.AnyTable, subject string, attributes []DynamoAttribute, rest cdk.Object) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "dynamodb:"+strings.ToLower(action[:1])+action[1:], pattern)
	if l2.Required(t, "Table", table) && l2.Required(t, subject, attributes) {
		c.Parameters = append(asl.Fields(subject, dynamoObject(attributes), "TableName", table.Name()), rest...)
		c.Policies = append(c.Policies, allow(cdk.StackOf(t).FormatARN(cdk.ARN{Service: "dynamodb", Resource: "table", ResourceName: table.Name()}), "dynamodb:"+action))
	}
	return c
}
