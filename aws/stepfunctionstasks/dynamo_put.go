package stepfunctionstasks

import (
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// DynamoPutItemProps configures a [DynamoPutItem].
type DynamoPutItemProps struct {
	// Item is required.
	Item []DynamoAttribute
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

// DynamoPutItem is a task that creates or replaces an item.
type DynamoPutItem struct{ stepfunctions.TaskStateBase }

// NewDynamoPutItem adds the task.
func NewDynamoPutItem(scope cdk.Scope, id string, props DynamoPutItemProps) *DynamoPutItem {
	t := &DynamoPutItem{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// DynamoPutItemJSONata is [NewDynamoPutItem] for a state that speaks JSONata.
func DynamoPutItemJSONata(scope cdk.Scope, id string, props DynamoPutItemProps) *DynamoPutItem {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewDynamoPutItem(scope, id, props)
}

func (p DynamoPutItemProps) config(t cdk.Scope) stepfunctions.TaskConfig {
	return dynamoCall(t, "PutItem", p.IntegrationPattern, p.Table, "Item", p.Item, asl.Fields(
		"ConditionExpression", p.ConditionExpression, "ExpressionAttributeNames", p.ExpressionAttributeNames, "ExpressionAttributeValues", dynamoObject(p.ExpressionAttributeValues),
		"ReturnConsumedCapacity", p.ReturnConsumedCapacity, "ReturnItemCollectionMetrics", p.ReturnItemCollectionMetrics, "ReturnValues", p.ReturnValues,
	))
}
