package dynamodb

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// AttributeType is the type of an attribute that is part of a key.
type AttributeType string

// The types that a key can have.
const (
	AttributeTypeBinary AttributeType = "B"
	AttributeTypeNumber AttributeType = "N"
	AttributeTypeString AttributeType = "S"
)

// Attribute is part of a key. The zero value means none.
type Attribute struct {
	Name string
	Type AttributeType
}

// KeySchema is the key of a table or index.
type KeySchema struct {
	PartitionKeys, SortKeys []Attribute
}

// ProjectionType says which attributes an index holds.
type ProjectionType string

// The projections.
const (
	ProjectionTypeAll      ProjectionType = "ALL"
	ProjectionTypeKeysOnly ProjectionType = "KEYS_ONLY"
	ProjectionTypeInclude  ProjectionType = "INCLUDE" // the keys and NonKeyAttributes
)

// LocalSecondaryIndexProps configures an index that has the table's partition key and another sort key.
type LocalSecondaryIndexProps struct {
	// IndexName and SortKey are required.
	IndexName string
	SortKey   Attribute
	// ProjectionType is [ProjectionTypeAll] if empty.
	ProjectionType ProjectionType
	// NonKeyAttributes go with [ProjectionTypeInclude], which needs them.
	NonKeyAttributes []string
}

const (
	maxKeyAttributes    = 4
	maxLocalIndexes     = 5
	maxGlobalIndexes    = 20
	maxNonKeyAttributes = 100
)

// schema checks and records the keys of a table and its indexes. It writes the types of
// a Table, which convert to those of a GlobalTable.
type schema struct {
	scope        cdk.Scope
	table        KeySchema
	indexes      map[string]KeySchema
	localIndexes int
	attributes   []cfndynamodb.Table_AttributeDefinition
	projected    []string
}

func listOf(a Attribute) []Attribute {
	if a == (Attribute{}) {
		return nil
	}
	return []Attribute{a}
}

func (s *schema) setTableKey(scope cdk.Scope, partition, sort Attribute) []cfndynamodb.Table_KeySchema {
	s.scope, s.table = scope, KeySchema{listOf(partition), listOf(sort)}
	l2.Required(scope, "PartitionKey", s.table.PartitionKeys)
	return s.define(s.table)
}

func (s *schema) define(key KeySchema) []cfndynamodb.Table_KeySchema {
	var elements []cfndynamodb.Table_KeySchema
	add := func(attributes []Attribute, keyType string) {
		for _, a := range attributes {
			if s.defineAttribute(a) {
				elements = append(elements, cfndynamodb.Table_KeySchema{AttributeName: a.Name, KeyType: keyType})
			}
		}
	}
	add(key.PartitionKeys, "HASH")
	add(key.SortKeys, "RANGE")
	return elements
}

func (s *schema) defineAttribute(a Attribute) bool {
	if !l2.Required(s.scope, "a key attribute's Name", a.Name) || !l2.Required(s.scope, "a key attribute's Type", a.Type) {
		return false
	}
	kind := l2.OneOf(s.scope, "a key attribute's Type", a.Type, AttributeTypeBinary, AttributeTypeNumber, AttributeTypeString)
	i := slices.IndexFunc(s.attributes, func(old cfndynamodb.Table_AttributeDefinition) bool { return old.AttributeName == a.Name })
	if i < 0 {
		s.attributes = append(s.attributes, cfndynamodb.Table_AttributeDefinition{AttributeName: a.Name, AttributeType: kind})
	} else if old := s.attributes[i].AttributeType; old != kind {
		l2.Fail(s.scope, fmt.Sprintf("the attribute %q is given the type %s, but already has the type %s", a.Name, kind, old), "Use one type in every key.")
	}
	return true
}

// globalKey returns a global index's key, each half of which is given as one attribute or as several.
func (s *schema) globalKey(partition Attribute, partitions []Attribute, sort Attribute, sorts []Attribute) KeySchema {
	half := func(prop string, one Attribute, several []Attribute) []Attribute {
		l2.NotBoth(s.scope, prop, one != Attribute{}, prop+"s", len(several) > 0)
		l2.Between(s.scope, "the number of "+prop+"s", len(several), 0, maxKeyAttributes)
		return append(listOf(one), several...)
	}
	key := KeySchema{half("PartitionKey", partition, partitions), half("SortKey", sort, sorts)}
	l2.Required(s.scope, "the index's PartitionKey or PartitionKeys", key.PartitionKeys)
	return key
}

func (s *schema) addIndex(name string, key KeySchema) []cfndynamodb.Table_KeySchema {
	if _, taken := s.indexes[name]; l2.Required(s.scope, "IndexName", name) && taken {
		l2.Fail(s.scope, fmt.Sprintf("the table already has an index named %q", name), "Give each index its own name.")
	}
	if s.indexes == nil {
		s.indexes = map[string]KeySchema{}
	}
	s.indexes[name] = key
	return s.define(key)
}

func (s *schema) addLocalIndex(props LocalSecondaryIndexProps) cfndynamodb.Table_LocalSecondaryIndex {
	if len(s.table.SortKeys) == 0 {
		l2.Fail(s.scope, fmt.Sprintf("the local index %q needs a table that has a sort key", props.IndexName), "Set the table's SortKey, or add a global index.")
	}
	s.localIndexes++
	l2.Between(s.scope, "the number of local indexes", s.localIndexes, 0, maxLocalIndexes)
	l2.Required(s.scope, "the local index's SortKey", listOf(props.SortKey))
	return cfndynamodb.Table_LocalSecondaryIndex{
		IndexName:  props.IndexName,
		KeySchema:  s.addIndex(props.IndexName, KeySchema{s.table.PartitionKeys, listOf(props.SortKey)}),
		Projection: s.project(props.ProjectionType, props.NonKeyAttributes),
	}
}

func (s *schema) project(kind ProjectionType, attributes []string) *cfndynamodb.Table_Projection {
	if kind == ProjectionTypeInclude {
		l2.Required(s.scope, "with ProjectionTypeInclude, NonKeyAttributes", attributes)
	} else if len(attributes) > 0 {
		l2.Fail(s.scope, "NonKeyAttributes is set, but ProjectionType is not INCLUDE", "Set ProjectionType to dynamodb.ProjectionTypeInclude.")
	}
	if len(attributes) > 0 {
		s.projected = append(s.projected, attributes...)
		slices.Sort(s.projected)
		s.projected = slices.Compact(s.projected)
		l2.Between(s.scope, "the number of NonKeyAttributes in all indexes", len(s.projected), 0, maxNonKeyAttributes)
	}
	return &cfndynamodb.Table_Projection{
		ProjectionType:   l2.OneOf(s.scope, "ProjectionType", cmp.Or(kind, ProjectionTypeAll), ProjectionTypeAll, ProjectionTypeKeysOnly, ProjectionTypeInclude),
		NonKeyAttributes: slices.Clone(attributes),
	}
}
