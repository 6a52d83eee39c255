package main

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
)

// declareAPI returns the L1s of resources, one file for each.
func declareAPI(resources []*schema.Resource) api {
	packages := map[string][]*schema.Resource{}
	for _, r := range resources {
		pkg := packageName(r.Type)
		packages[pkg] = append(packages[pkg], r)
	}
	a := api{}
	for pkg, members := range packages {
		slices.SortFunc(members, func(a, b *schema.Resource) int { return shorterFirst(a.Type, b.Type) })
		names, files := namespace{}, reservedFiles()
		for _, r := range members {
			_, _, name := splitType(r.Type)
			l := l1{
				Resource:    r,
				name:        names.claimResource(exported(name, "")),
				structNames: goNames(r.Definitions),
				structs:     map[string]*decl{},
			}
			a[path.Join("cfn", pkg, files.claim(strings.ToLower(name))+".go")] = l.declare()
		}
	}
	return a
}

// An l1 is one resource type on its way to Go.
type l1 struct {
	*schema.Resource
	name        string
	structNames map[string]string // by definition, without the resource's name
	structs     map[string]*decl  // those that a property reaches, by Go name
}

func (l *l1) declare() []*decl {
	decls := []*decl{
		{name: l.name, doc: l.resourceDoc(), fields: []field{
			{goType: "cdk.Resource"},
			{name: "Props", goType: l.name + "Props", doc: "Props holds the properties, which may be changed until synthesis."},
		}},
		{name: l.name + "Props", doc: fmt.Sprintf("%sProps holds the properties of [%[1]s].", l.name), fields: l.fields(l.Properties)},
		l.constructor(),
	}
	names := goNames(l.Attributes)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		decls = append(decls, l.attribute(key, "Attr"+names[key]))
	}
	for _, name := range slices.Sorted(maps.Keys(l.structs)) {
		decls = append(decls, l.structs[name])
	}
	return decls
}

var tagConstants = map[schema.TagFormat]string{
	schema.TagList:            "cdk.TagList",
	schema.TagMap:             "cdk.TagMap",
	schema.TagAutoScalingList: "cdk.TagAutoScalingList",
}

func (l *l1) constructor() *decl {
	facts := fmt.Sprintf("Name: %q", l.Type)
	if l.TagProperty != "" {
		facts += fmt.Sprintf(", TagProperty: %q, TagFormat: %s", l.TagProperty, tagConstants[l.TagFormat])
	}
	if l.Transform != "" {
		facts += fmt.Sprintf(", Transform: %q", l.Transform)
	}
	return &decl{
		name:      "New" + l.name,
		key:       l.Type,
		doc:       fmt.Sprintf("New%s adds an %s resource to scope.", l.name, l.Type),
		signature: fmt.Sprintf("func New%s(scope cdk.Scope, id string, props %[1]sProps) *%[1]s", l.name),
		body: fmt.Sprintf(`{
			r := &%s{Props: props}
			cdk.RegisterResource(r, scope, id, &r.Props, cdk.ResourceType{%s})
			return r
		}`, l.name, facts),
	}
}

func (l *l1) attribute(key, method string) *decl {
	attribute := l.Attributes[key]
	result, value := "string", fmt.Sprintf("r.GetAtt(%q)", key)
	switch t := attribute.Type; {
	case t.Kind == schema.Integer:
		result, value = "int", "cdk.AsInt(r, "+value+")"
	case t.Kind == schema.Number:
		result, value = "float64", "cdk.AsFloat(r, "+value+")"
	case t.Kind == schema.List && t.Element.Kind == schema.String:
		result, value = "[]string", "cdk.AsList("+value+")"
	}
	return &decl{
		name:      l.name + "." + method,
		key:       key,
		doc:       attributeDoc(method, key, result, attribute),
		signature: fmt.Sprintf("func (r *%s) %s() %s", l.name, method, result),
		body:      "{ return " + value + " }",
	}
}

func (l *l1) fields(properties map[string]schema.Property) []field {
	var fields []field
	names := goNames(properties)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		p := properties[key]
		goType := l.goType(p.Type)
		switch p.Type.Kind {
		case schema.Integer, schema.Number, schema.Boolean, schema.Struct, schema.Tag:
			goType = "*" + goType // its zero value differs from unset
		}
		fields = append(fields, field{
			name: names[key], goType: goType, key: key, required: p.Required, doc: l.propertyDoc(names[key], p),
		})
	}
	return fields
}

var plainTypes = map[schema.Kind]string{
	schema.String:   "string",
	schema.Integer:  "int",
	schema.Number:   "float64",
	schema.Boolean:  "bool",
	schema.DateTime: "time.Time",
	schema.JSON:     "any",
	schema.Tag:      "cdk.Tag",
}

// goType returns the Go type of a value, and declares the structs it can hold.
func (l *l1) goType(t schema.Type) string {
	switch t.Kind {
	case schema.List:
		return "[]" + l.goType(*t.Element)
	case schema.Map:
		return "map[string]" + l.goType(*t.Element)
	case schema.Struct:
		return l.declareStruct(t)
	case schema.Union:
		for _, member := range t.Members {
			l.goType(member)
		}
		return "any"
	}
	return plainTypes[t.Kind]
}

func (l *l1) declareStruct(t schema.Type) string {
	name := l.name + "_" + l.structNames[t.Name]
	if l.structs[name] == nil {
		d := &decl{name: name, doc: fmt.Sprintf("%s is the %s property type of [%s].", name, t.Name, l.name)}
		l.structs[name] = d // before its fields, which may lead back to it
		d.fields = l.fields(t.Definition.Properties)
	}
	return name
}
