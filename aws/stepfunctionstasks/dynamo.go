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

// DynamoGetItemProps configures a [DynamoGetItem].
type DynamoGetItemProps struct {
	// Key is required.
	Key []DynamoAttribute
	// Table is required. It must be in the stack's account and region.
	Table dynamodb.AnyTable
	// ExpressionAttributeNames holds the name for each #placeholder of the expressions.
	ExpressionAttributeNames cdk.Object
	// ReturnConsumedCapacity is none if empty.
	ReturnConsumedCapacity DynamoConsumedCapacity
	// ConsistentRead sees every write that came before.
	ConsistentRead bool
	// ProjectionExpression lists the attributes to read. If empty, all are.
	ProjectionExpression []DynamoProjectionExpression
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

// DynamoGetItem is a task that reads an item.
type DynamoGetItem struct{ stepfunctions.TaskStateBase }

// NewDynamoGetItem adds the task.
func NewDynamoGetItem(scope cdk.Scope, id string, props DynamoGetItemProps) *DynamoGetItem {
	t := &DynamoGetItem{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// DynamoGetItemJSONata is [NewDynamoGetItem] for a state that speaks JSONata.
func DynamoGetItemJSONata(scope cdk.Scope, id string, props DynamoGetItemProps) *DynamoGetItem {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewDynamoGetItem(scope, id, props)
}

func (p DynamoGetItemProps) config(t cdk.Scope) stepfunctions.TaskConfig {
	return dynamoCall(t, "GetItem", p.IntegrationPattern, p.Table, "Key", p.Key, asl.Fields(
		"ConsistentRead", p.ConsistentRead, "ExpressionAttributeNames", p.ExpressionAttributeNames,
		"ProjectionExpression", strings.Join(l2.Strings(p.ProjectionExpression), ","), "ReturnConsumedCapacity", p.ReturnConsumedCapacity,
	))
}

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
