package storage

import (
	"fmt"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// tableInputs is a table's cli-inputs.json.
type tableInputs struct {
	ResourceName string `json:"resourceName"`
	TableName    string `json:"tableName"`
	key
	// TriggerFunctions subscribe to the stream in their own stacks.
	TriggerFunctions []string `json:"triggerFunctions"`
	Indexes          []index  `json:"gsi"`
}

type index struct {
	Name string `json:"name"`
	key
}

type key struct {
	PartitionKey field  `json:"partitionKey"`
	SortKey      *field `json:"sortKey,omitempty"`
}

type field struct {
	Name string `json:"fieldName"`
	Type string `json:"fieldType"`
}

// fieldTypes pairs Amplify's name for each type with DynamoDB's.
var fieldTypes = [...]struct{ name, code string }{
	{"string", "S"}, {"number", "N"}, {"binary", "B"}, {"boolean", "BOOL"}, {"list", "L"}, {"map", "M"},
	{"null", "NULL"}, {"string-set", "SS"}, {"number-set", "NS"}, {"binary-set", "BS"},
}

// code returns DynamoDB's name for the field's type, or "" if there is no such type.
func (f field) code() string {
	for _, t := range fieldTypes {
		if t.name == f.Type {
			return t.code
		}
	}
	return ""
}

func (k key) fields() []field {
	if k.SortKey == nil {
		return []field{k.PartitionKey}
	}
	return []field{k.PartitionKey, *k.SortKey}
}

func (in tableInputs) check(r category.Resource) error {
	m := mistakesIn(r, category.InputsFile)
	m.require("tableName", in.TableName, "the table's name, without the environment")
	types := map[string]string{}
	in.checkFields(m, "", types)
	taken := map[string]bool{}
	for i, index := range in.Indexes {
		at := fmt.Sprintf("gsi[%d].", i)
		m.require(at+"name", index.Name, "the index's name")
		if index.Name != "" && taken[index.Name] {
			m.add(at+"name", "is %q, like that of an earlier index; rename one of them", index.Name)
		}
		taken[index.Name] = true
		index.checkFields(m, at, types)
	}
	return m.err()
}

// checkFields checks a key against the types of the fields seen so far, and adds its own.
func (k key) checkFields(m *mistakes, at string, types map[string]string) {
	for i, f := range k.fields() {
		at := at + [...]string{"partitionKey", "sortKey"}[i]
		switch earlier := types[f.Name]; {
		case f.Name == "":
			m.require(at+".fieldName", f.Name, "the name of an attribute")
		case f.code() == "":
			m.add(at+".fieldType", "is %q; use string, number or binary", f.Type)
		case i == 1 && f.Name == k.PartitionKey.Name:
			m.add(at+".fieldName", "is %q, like the partition key; use another attribute, or no sort key", f.Name)
		case earlier != "" && earlier != f.Type:
			m.add(at+".fieldType", "is %s, but an earlier key has %q as a %s; give it one type", f.Type, f.Name, earlier)
		default:
			types[f.Name] = f.Type
		}
	}
}
