package storage

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// oldTable is what a migration reads of the table in the old template.
type oldTable struct {
	AttributeDefinitions   []struct{ AttributeName, AttributeType any }
	GlobalSecondaryIndexes []struct {
		IndexName string
		KeySchema []struct {
			AttributeName any
			KeyType       string
		}
	}
}

// Migrate derives a table's inputs from its parameters, its triggers and the indexes of its template.
func (DynamoDB) Migrate(_ context.Context, request category.Request) (*category.Migration, error) {
	r := request.Resource
	var old tableParameters
	if err := readOld(r, oldParametersFile, &old); err != nil {
		return nil, err
	}
	templateFile := r.Name + "-cloudformation-template.json"
	var template struct {
		Resources struct {
			DynamoDBTable *struct{ Properties oldTable }
		}
	}
	if err := readOld(r, templateFile, &template); err != nil {
		return nil, err
	}
	var settings struct {
		TriggerFunctions []string `json:"triggerFunctions"`
	}
	obsolete, err := readOldSettings(r, &settings)
	if err != nil {
		return nil, err
	}

	in := tableInputs{ResourceName: r.Name, TableName: old.TableName, TriggerFunctions: append([]string{}, settings.TriggerFunctions...)}
	m := mistakesIn(r, oldParametersFile)
	m.require("tableName", old.TableName, "the table's name, without the environment")
	m.require("partitionKeyName", old.PartitionKeyName, "the name of an attribute")
	in.PartitionKey = oldField(m, "partitionKeyType", old.PartitionKeyName, old.PartitionKeyType)
	if old.SortKeyName != "" {
		in.SortKey = new(oldField(m, "sortKeyType", old.SortKeyName, old.SortKeyType))
	}
	if err := m.err(); err != nil {
		return nil, err
	}

	m = mistakesIn(r, templateFile)
	if table := template.Resources.DynamoDBTable; table == nil {
		m.add("Resources."+tableID, "is missing; restore it, since under another name the table would be replaced")
	} else {
		in.Indexes = table.Properties.indexes(m, old)
	}
	if err := m.err(); err != nil {
		return nil, err
	}
	inputs, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	return &category.Migration{Inputs: inputs, OldTemplate: templateFile, Obsolete: append(obsolete, oldParametersFile, templateFile)}, nil
}

func (t oldTable) indexes(m *mistakes, parameters tableParameters) []index {
	codes := map[string]string{}
	for _, a := range t.AttributeDefinitions {
		codes[parameters.resolve(a.AttributeName)] = parameters.resolve(a.AttributeType)
	}
	indexes := []index{}
	for i, old := range t.GlobalSecondaryIndexes {
		at := fmt.Sprintf("GlobalSecondaryIndexes[%d]", i)
		m.require(at+".IndexName", old.IndexName, "the index's name, as plain text")
		migrated := index{Name: old.IndexName}
		for j, part := range old.KeySchema {
			name := parameters.resolve(part.AttributeName)
			code, defined := codes[name]
			if name == "" || !defined {
				m.add(fmt.Sprintf("%s.KeySchema[%d]", at, j), "names no attribute of AttributeDefinitions; define it there, and name it as plain text")
				continue
			}
			if f := oldField(m, fmt.Sprintf("the AttributeType of %q", name), name, code); part.KeyType == "HASH" {
				migrated.PartitionKey = f
			} else {
				migrated.SortKey = &f
			}
		}
		indexes = append(indexes, migrated)
	}
	return indexes
}

// resolve returns a template's text, or the value of the key parameter that it refers to.
func (p tableParameters) resolve(value any) string {
	if call, ok := value.(map[string]any); ok {
		name, _ := call["Ref"].(string)
		return map[string]string{
			"partitionKeyName": p.PartitionKeyName, "partitionKeyType": p.PartitionKeyType,
			"sortKeyName": p.SortKeyName, "sortKeyType": p.SortKeyType,
		}[name]
	}
	text, _ := value.(string)
	return text
}

func oldField(m *mistakes, at, name, code string) field {
	for _, t := range fieldTypes {
		if t.code == code {
			return field{name, t.name}
		}
	}
	m.add(at, "is %q; use S, N or B", code)
	return field{}
}
