package convert

import (
	"reflect"
	"strings"
	"sync"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/schema/gonames"
)

// An l1 is a resource type's typed construct.
type l1 struct {
	*schema.Resource
	pkg, name           string
	structs, attributes map[string]string
}

var l1Names = sync.OnceValue(func() map[string]string { return gonames.Types(schema.TypeNames()) })

// lookupL1 returns nil for a type that has no L1, or whose L1 lacks most properties.
func lookupL1(typeName string) *l1 {
	name := l1Names()[typeName]
	facts, ok := schema.Lookup(typeName)
	if name == "" || !ok || facts.OpenProperties {
		return nil
	}
	return &l1{facts, gonames.Package(typeName), name, gonames.Structs(facts, name), gonames.Attributes(facts)}
}

// A shape is the Go type that a value of the template should get.
type shape struct {
	schema.Type
	// owner names the structs. If nil, they are package cdk's.
	owner *l1
}

var (
	anyShape    = shape{Type: schema.Type{Kind: schema.JSON}}
	stringShape = shape{Type: schema.Type{Kind: schema.String}}
	listShape   = shape{Type: schema.Type{Kind: schema.List, Element: &stringShape.Type}}
	tagShape    = shape{Type: schema.Type{Kind: schema.Struct, Name: "Tag", Definition: &schema.Definition{
		Properties: map[string]schema.Property{
			"Key":   {Type: stringShape.Type, Required: true},
			"Value": {Type: stringShape.Type, Required: true},
		},
	}}}
)

// props is the shape of the resource's properties, the one struct with no definition's name.
func (l *l1) props() shape {
	return shape{schema.Type{Kind: schema.Struct, Definition: &schema.Definition{Properties: l.Properties}}, l}
}

// of returns the shape of a type within s.
func (s shape) of(t schema.Type) shape {
	if t.Kind == schema.Tag {
		return tagShape
	}
	return shape{t, s.owner}
}

// member returns the shape of what an object or list holds at key.
func (s shape) member(key string) shape {
	if s.Element != nil {
		return s.of(*s.Element)
	}
	if s.Definition != nil {
		if p, ok := s.Definition.Properties[key]; ok {
			return s.of(p.Type)
		}
	}
	return anyShape
}

func (s shape) goType() string {
	return gonames.Type(s.Type, func(t schema.Type) string {
		switch {
		case s.owner == nil:
			return "cdk." + t.Name
		case t.Name == "":
			return s.owner.pkg + "." + s.owner.name + "Props"
		}
		return s.owner.pkg + "." + s.owner.structs[t.Name]
	})
}

// shapeOf describes a struct of package cdk whose fields have CloudFormation's names.
func shapeOf[T any]() shape { return shape{Type: describeType(reflect.TypeFor[T]())} }

func describeType(t reflect.Type) schema.Type {
	switch t.Kind() {
	case reflect.Pointer:
		return describeType(t.Elem())
	case reflect.Slice:
		return schema.Type{Kind: schema.List, Element: new(describeType(t.Elem()))}
	case reflect.Struct:
		properties := map[string]schema.Property{}
		for f := range t.Fields() {
			properties[f.Name] = schema.Property{Type: describeType(f.Type), Required: f.Tag.Get("cfn") == "required"}
		}
		return schema.Type{Kind: schema.Struct, Name: t.Name(), Definition: &schema.Definition{Properties: properties}}
	case reflect.String:
		return stringShape.Type
	case reflect.Bool:
		return schema.Type{Kind: schema.Boolean}
	case reflect.Int:
		return schema.Type{Kind: schema.Integer}
	case reflect.Float64:
		return schema.Type{Kind: schema.Number}
	}
	return anyShape.Type
}

// shortTypeName returns "Bucket" for "AWS::S3::Bucket".
func shortTypeName(typeName string) string {
	return upperCamel(typeName[strings.LastIndex(typeName, ":")+1:])
}
