package stepfunctionstasks

import (
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// DynamoUpdateItemProps configures a [DynamoUpdateItem].
type DynamoUpdateItemProps struct {
	// Key is required.
	Key []DynamoAttribute
	// UpdateExpression says what to change, as in "SET #count = :count".
	UpdateExpression string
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

// DynamoUpdateItem is a task that changes or creates an item.
type DynamoUpdateItem struct{ stepfunctions.TaskStateBase }

// NewDynamoUpdateItem adds the task.
func NewDynamoUpdateItem(scope cdk.Scope, id string, props DynamoUpdateItemProps) *DynamoUpdateItem {
	t := &DynamoUpdateItem{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// DynamoUpdateItemJSONata is [NewDynamoUpdateItem] for a state that speaks JSONata.
func DynamoUpdateItemJSONata(scope cdk.Scope, id string, props DynamoUpdateItemProps) *DynamoUpdateItem {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewDynamoUpdateItem(scope, id, props)
}

func (p DynamoUpdateItemProps) config(t cdk.Scope) stepfunctions.TaskConfig {
	return dynamoCall(t, "UpdateItem", p.IntegrationPattern, p.Table, "Key", p.Key, asl.Fields(
		"ConditionExpression", p.ConditionExpression, "ExpressionAttributeNames", p.ExpressionAttributeNames, "ExpressionAttributeValues", dynamoObject(p.ExpressionAttributeValues),
		"ReturnConsumedCapacity", p.ReturnConsumedCapacity, "ReturnItemCollectionMetrics", p.ReturnItemCollectionMetrics, "ReturnValues", p.ReturnValues,
		"UpdateExpression", p.UpdateExpression,
	))
}
