package stepfunctionstasks

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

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
