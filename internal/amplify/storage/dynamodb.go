package storage

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const tableID = "DynamoDBTable"

// DynamoDB is the category of storage resources whose service is DynamoDB.
type DynamoDB struct{}

// tableParameters is parameters.json, in the old layout and the new.
type tableParameters struct {
	TableName        string `json:"tableName"`
	PartitionKeyName string `json:"partitionKeyName"`
	PartitionKeyType string `json:"partitionKeyType"`
	SortKeyName      string `json:"sortKeyName,omitempty"`
	SortKeyType      string `json:"sortKeyType,omitempty"`
}

// Build generates the stack of a table.
func (DynamoDB) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	var in tableInputs
	if err := request.Resource.DecodeInputs(&in); err != nil {
		return nil, err
	}
	if err := in.check(request.Resource); err != nil {
		return nil, err
	}
	props := cdk.StackProps{Description: "DDB Resource for AWS Amplify CLI", TemplateFormatVersion: formatVersion}
	template, err := category.SynthWith(props, in.addTable)
	if err != nil {
		return nil, err
	}
	values := tableParameters{TableName: in.TableName, PartitionKeyName: in.PartitionKey.Name, PartitionKeyType: in.PartitionKey.code()}
	if in.SortKey != nil {
		values.SortKeyName, values.SortKeyType = in.SortKey.Name, in.SortKey.code()
	}
	parameters, err := json.Marshal(values)
	if err != nil {
		return nil, err
	}
	members := []category.Member{{Path: []string{"dynamoDBTable"}, LogicalID: tableID}}
	return &category.Stack{Template: template, Parameters: parameters, Members: members}, nil
}

func (in tableInputs) addTable(stack *cdk.Stack) {
	output := func(name, value string) { cdk.NewOutput(stack, name, cdk.OutputProps{Value: value}) }
	env, name := stringParameter(stack, "env"), stringParameter(stack, "tableName")
	table := cfndynamodb.NewTable(stack, tableID, cfndynamodb.TableProps{
		TableName:              cdk.FnIf(withoutEnvironment(stack, env), name, name+"-"+env),
		AttributeDefinitions:   in.attributes(),
		KeySchema:              in.schema(),
		GlobalSecondaryIndexes: in.secondaryIndexes(),
		ProvisionedThroughput:  defaultThroughput(),
		StreamSpecification:    &cfndynamodb.Table_StreamSpecification{StreamViewType: "NEW_IMAGE"},
	})
	output("Name", table.Ref())
	output("Arn", table.AttrArn())
	output("StreamArn", table.AttrStreamArn())
	output("PartitionKeyName", stringParameter(stack, "partitionKeyName"))
	output("PartitionKeyType", stringParameter(stack, "partitionKeyType"))
	if in.SortKey != nil {
		output("SortKeyName", stringParameter(stack, "sortKeyName"))
		output("SortKeyType", stringParameter(stack, "sortKeyType"))
	}
	output("Region", cdk.AWSRegion)
}

// attributes defines each field of a key once, in the order of first use.
func (in tableInputs) attributes() []cfndynamodb.Table_AttributeDefinition {
	fields := in.fields()
	for _, index := range in.Indexes {
		fields = append(fields, index.fields()...)
	}
	var definitions []cfndynamodb.Table_AttributeDefinition
	for _, f := range fields {
		definition := cfndynamodb.Table_AttributeDefinition{AttributeName: f.Name, AttributeType: f.code()}
		if !slices.Contains(definitions, definition) {
			definitions = append(definitions, definition)
		}
	}
	return definitions
}

func (in tableInputs) secondaryIndexes() []cfndynamodb.Table_GlobalSecondaryIndex {
	// Even if empty the list is written, and an override can push to it.
	indexes := []cfndynamodb.Table_GlobalSecondaryIndex{}
	for _, index := range in.Indexes {
		indexes = append(indexes, cfndynamodb.Table_GlobalSecondaryIndex{
			IndexName:             index.Name,
			KeySchema:             index.schema(),
			Projection:            &cfndynamodb.Table_Projection{ProjectionType: "ALL"},
			ProvisionedThroughput: defaultThroughput(),
		})
	}
	return indexes
}

func (k key) schema() []cfndynamodb.Table_KeySchema {
	schema := []cfndynamodb.Table_KeySchema{{AttributeName: k.PartitionKey.Name, KeyType: "HASH"}}
	if k.SortKey != nil {
		schema = append(schema, cfndynamodb.Table_KeySchema{AttributeName: k.SortKey.Name, KeyType: "RANGE"})
	}
	return schema
}

func defaultThroughput() *cfndynamodb.Table_ProvisionedThroughput {
	return &cfndynamodb.Table_ProvisionedThroughput{ReadCapacityUnits: new(5), WriteCapacityUnits: new(5)}
}
