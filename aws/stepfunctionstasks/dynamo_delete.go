package stepfunctionstasks

import (
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// DynamoDeleteItemProps configures a [DynamoDeleteItem].
type DynamoDeleteItemProps struct {
	// Key is required.
	Key []DynamoAttribute
	// Table is required. It must be in the stack's account and region.
	Table dynamodb.AnyTable
	// ExpressionAttributeNames holds the name for each #placeholder of the expressions.
	ExpressionAttributeNames cdk.Object
	// ReturnConsumedCapacity is none if empty.
	ReturnConsumedCapacity DynamoConsumedCapacity
	// ConditionExpression must hold, or the task fails.
	ConditionExpression string
	// ExpressionAttributeValues holds the value for each :placeholder of the expressions.
	ExpressionAttributeValues []DynamoAttribute
	// ReturnItemCollectionMetrics and ReturnValues are none if empty.
	ReturnItemCollectionMetrics DynamoItemCollectionMetrics
	ReturnValues                DynamoReturnValues
	// IntegrationPattern can only be request and response, the default.
	IntegrationPattern stepfunctions.IntegrationPattern

	// The rest are as in [stepfunctions.TaskStateBaseProps].
	StateName, Comment                string
	QueryLanguage                     stepfunctions.QueryLanguage
	InputPath, OutputPath, ResultPath string
	ResultSelector, Assign            cdk.Object
	Outputs                           any
	TaskTimeout, HeartbeatTimeout     stepfunctions.Timeout
	Credentials                       stepfunctions.Credentials
}

// DynamoDeleteItem is a task that deletes an item.
type DynamoDeleteItem struct{ stepfunctions.TaskStateBase }

// NewDynamoDeleteItem adds the task.
func NewDynamoDeleteItem(scope cdk.Scope, id string, props DynamoDeleteItemProps) *DynamoDeleteItem {
	t := &DynamoDeleteItem{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// DynamoDeleteItemJSONata is [NewDynamoDeleteItem] for a state that speaks JSONata.
func DynamoDeleteItemJSONata(scope cdk.Scope, id string, props DynamoDeleteItemProps) *DynamoDeleteItem {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewDynamoDeleteItem(scope, id, props)
}

func (p DynamoDeleteItemProps) config(t cdk.Scope) stepfunctions.TaskConfig {
	return dynamoCall(t, "DeleteItem", p.IntegrationPattern, p.Table, "Key", p.Key, asl.Fields(
		"ConditionExpression", p.ConditionExpression, "ExpressionAttributeNames", p.ExpressionAttributeNames, "ExpressionAttributeValues", dynamoObject(p.ExpressionAttributeValues),
		"ReturnConsumedCapacity", p.ReturnConsumedCapacity, "ReturnItemCollectionMetrics", p.ReturnItemCollectionMetrics, "ReturnValues", p.ReturnValues,
	))
}
