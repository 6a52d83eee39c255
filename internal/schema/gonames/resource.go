package gonames

import (
	"slices"

	"github.com/cairn-cdk/cairn/internal/schema"
)

// Types returns the Go name of each resource type, given all those of its package.
func Types(typeNames []string) map[string]string {
	names, taken := map[string]string{}, map[string]Namespace{}
	for _, typeName := range slices.SortedFunc(slices.Values(typeNames), ShorterFirst) {
		pkg := Package(typeName)
		if taken[pkg] == nil {
			taken[pkg] = Namespace{}
		}
		_, _, name := SplitType(typeName)
		names[typeName] = taken[pkg].claimResource(exported(name, ""))
	}
	return names
}

// Structs returns the Go names of a resource's definitions, given the resource's own.
func Structs(r *schema.Resource, name string) map[string]string {
	names := Members(r.Definitions)
	for key := range names {
		names[key] = name + "_" + names[key]
	}
	return names
}

// Attributes returns the method that reads each attribute of a resource.
func Attributes(r *schema.Resource) map[string]string {
	names := Members(r.Attributes)
	for key := range names {
		names[key] = "Attr" + names[key]
	}
	return names
}

// AttributeType returns the result of the method for an attribute of type t.
func AttributeType(t schema.Type) string {
	switch {
	case t.Kind == schema.Integer, t.Kind == schema.Number:
		return plainTypes[t.Kind]
	case t.Kind == schema.List && t.Element.Kind == schema.String:
		return "[]string"
	}
	return "string"
}

var plainTypes = map[schema.Kind]string{
	schema.String:   "string",
	schema.Integer:  "int",
	schema.Number:   "float64",
	schema.Boolean:  "bool",
	schema.DateTime: "time.Time",
	schema.JSON:     "any",
	schema.Union:    "any",
	schema.Tag:      "cdk.Tag",
}

// Type returns the Go type of a value. It asks structName for that of a struct.
func Type(t schema.Type, structName func(schema.Type) string) string {
	switch t.Kind {
	case schema.List:
		return "[]" + Type(*t.Element, structName)
	case schema.Map:
		return "map[string]" + Type(*t.Element, structName)
	case schema.Struct:
		return structName(t)
	}
	return plainTypes[t.Kind]
}

// IsPointer reports whether a field of type t is a pointer, since its zero value differs from unset.
func IsPointer(t schema.Type) bool {
	return slices.Contains([]schema.Kind{schema.Integer, schema.Number, schema.Boolean, schema.Struct, schema.Tag}, t.Kind)
}
