package apigateway

import (
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// JSONSchema describes JSON values. Its fields are the keywords of JSON Schema draft 4,
// which is what API Gateway checks; see https://json-schema.org/draft-04.
type JSONSchema struct {
	// Schema is "$schema". If empty, that of a model is draft 4.
	Schema JSONSchemaVersion
	ID     string
	// Ref is "$ref".
	Ref                string
	Title, Description string
	// Type allows one type, and Types several. Set at most one.
	Type    JSONSchemaType
	Types   []JSONSchemaType
	Format  string
	Enum    []any
	Default any

	Minimum, Maximum, MultipleOf       *float64
	ExclusiveMinimum, ExclusiveMaximum *bool

	MinLength, MaxLength *int
	Pattern              string

	// Items describes every item, and TupleItems each by its place. Set at most one.
	Items      *JSONSchema
	TupleItems []JSONSchema
	// AdditionalItems allows or forbids items after those, and AdditionalItemsSchema describes them. Set at most one.
	AdditionalItems       *bool
	AdditionalItemsSchema *JSONSchema
	MinItems, MaxItems    *int
	UniqueItems           *bool
	Contains              *JSONSchema

	Required   []string
	Properties []NamedSchema
	// AdditionalProperties allows or forbids other properties, and AdditionalPropertiesSchema describes them. Set at most one.
	AdditionalProperties         *bool
	AdditionalPropertiesSchema   *JSONSchema
	MinProperties, MaxProperties *int
	PatternProperties            []NamedSchema
	PropertyNames                *JSONSchema
	Dependencies                 []SchemaDependency

	Definitions         []NamedSchema
	AllOf, AnyOf, OneOf []JSONSchema
	Not                 *JSONSchema

	// KeyOrder, such as {"type", "properties", "required"}, lists the keywords that come
	// first. The others follow in the order above. The deployment's hash depends on it, so
	// set it to keep the logical ID of a CDK app that wrote them in another order.
	KeyOrder []string
}

// NamedSchema is the schema of a property, a pattern or a definition.
type NamedSchema struct {
	Name   string
	Schema JSONSchema
}

// SchemaDependency says what must hold of an object that has the property Name: that
// it has Properties too, or that it matches Schema. Set one.
type SchemaDependency struct {
	Name       string
	Properties []string
	Schema     *JSONSchema
}

// JSONSchemaVersion is a draft of JSON Schema.
type JSONSchemaVersion string

// The drafts.
const (
	JSONSchemaVersionDraft4 JSONSchemaVersion = "http://json-schema.org/draft-04/schema#"
	JSONSchemaVersionDraft7 JSONSchemaVersion = "http://json-schema.org/draft-07/schema#"
)

// JSONSchemaType is a type of JSON values.
type JSONSchemaType string

// The types.
const (
	JSONSchemaTypeNull    JSONSchemaType = "null"
	JSONSchemaTypeBoolean JSONSchemaType = "boolean"
	JSONSchemaTypeObject  JSONSchemaType = "object"
	JSONSchemaTypeArray   JSONSchemaType = "array"
	JSONSchemaTypeNumber  JSONSchemaType = "number"
	JSONSchemaTypeInteger JSONSchemaType = "integer"
	JSONSchemaTypeString  JSONSchemaType = "string"
)

type schemaWriter struct {
	scope cdk.Scope
	// within holds the schemas around the one being written.
	within []*JSONSchema
}

func (w schemaWriter) write(s *JSONSchema) cdk.Object {
	if s == nil {
		return nil
	}
	if slices.Contains(w.within, s) {
		l2.Fail(w.scope, "the schema contains itself", "Put the repeated part in Definitions, and name it with Ref.")
		return nil
	}
	w.within = append(w.within, s)
	return reordered(w.scope, object(
		"$schema", string(s.Schema), "id", s.ID, "$ref", s.Ref, "title", s.Title, "description", s.Description,
		"type", w.either("Type", l2.Optional(s.Type), "Types", s.Types), "format", s.Format, "enum", s.Enum, "default", s.Default,
		"minimum", s.Minimum, "maximum", s.Maximum, "multipleOf", s.MultipleOf, "exclusiveMinimum", s.ExclusiveMinimum, "exclusiveMaximum", s.ExclusiveMaximum,
		"minLength", s.MinLength, "maxLength", s.MaxLength, "pattern", s.Pattern,
		"items", w.either("Items", w.write(s.Items), "TupleItems", w.list(s.TupleItems)),
		"additionalItems", w.either("AdditionalItems", s.AdditionalItems, "AdditionalItemsSchema", w.write(s.AdditionalItemsSchema)),
		"minItems", s.MinItems, "maxItems", s.MaxItems, "uniqueItems", s.UniqueItems, "contains", w.write(s.Contains),
		"required", s.Required, "properties", w.named(s.Properties),
		"additionalProperties", w.either("AdditionalProperties", s.AdditionalProperties, "AdditionalPropertiesSchema", w.write(s.AdditionalPropertiesSchema)),
		"minProperties", s.MinProperties, "maxProperties", s.MaxProperties, "patternProperties", w.named(s.PatternProperties),
		"propertyNames", w.write(s.PropertyNames), "dependencies", w.dependencies(s.Dependencies), "definitions", w.named(s.Definitions),
		"allOf", w.list(s.AllOf), "anyOf", w.list(s.AnyOf), "oneOf", w.list(s.OneOf), "not", w.write(s.Not),
	), s.KeyOrder)
}

// either returns the one of two pointers or slices that is not nil.
func (w schemaWriter) either(firstName string, first any, secondName string, second any) any {
	hasFirst := !reflect.ValueOf(first).IsNil()
	l2.NotBoth(w.scope, firstName, hasFirst, secondName, !reflect.ValueOf(second).IsNil())
	if hasFirst {
		return first
	}
	return second
}

func (w schemaWriter) list(schemas []JSONSchema) (list []any) {
	for i := range schemas {
		list = append(list, w.write(&schemas[i]))
	}
	return list
}

func (w schemaWriter) named(schemas []NamedSchema) cdk.Object {
	if schemas == nil {
		return nil
	}
	members := cdk.Object{}
	for i := range schemas {
		members = members.With(schemas[i].Name, w.write(&schemas[i].Schema))
	}
	return members
}

func (w schemaWriter) dependencies(dependencies []SchemaDependency) (members cdk.Object) {
	for _, d := range dependencies {
		members = members.With(d.Name, w.either("Properties", d.Properties, "Schema", w.write(d.Schema)))
	}
	return members
}
