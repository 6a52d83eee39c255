package main

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/schema/gonames"
)

// declareAPI returns the L1s of resources, one file for each.
func declareAPI(resources []*schema.Resource) api {
	var typeNames []string
	for _, r := range resources {
		typeNames = append(typeNames, r.Type)
	}
	names := gonames.Types(typeNames)
	a := api{}
	files := reservedFiles(typeNames)
	for _, r := range slices.SortedFunc(slices.Values(resources), func(a, b *schema.Resource) int { return gonames.ShorterFirst(a.Type, b.Type) }) {
		l := l1{Resource: r, name: names[r.Type], structNames: gonames.Structs(r, names[r.Type]), structs: map[string]*decl{}}
		_, _, name := gonames.SplitType(r.Type)
		a[files.Claim(path.Join("cfn", gonames.Package(r.Type), strings.ToLower(name)))+".go"] = l.declare()
	}
	return a
}

// reservedFiles are each package's doc, and names that Windows gives to devices.
func reservedFiles(typeNames []string) gonames.Namespace {
	files := gonames.Namespace{}
	for _, typeName := range typeNames {
		for _, name := range []string{"doc", "aux", "con", "nul", "prn"} {
			files[path.Join("cfn", gonames.Package(typeName), name)] = true
		}
	}
	return files
}

// An l1 is one resource type on its way to Go.
type l1 struct {
	*schema.Resource
	name        string
	structNames map[string]string // by definition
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
	names := gonames.Attributes(l.Resource)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		decls = append(decls, l.attribute(key, names[key]))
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
	result, value := gonames.AttributeType(attribute.Type), fmt.Sprintf("r.GetAtt(%q)", key)
	switch result {
	case "int":
		value = "cdk.AsInt(r, " + value + ")"
	case "float64":
		value = "cdk.AsFloat(r, " + value + ")"
	case "[]string":
		value = "cdk.AsList(" + value + ")"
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
	names := gonames.Members(properties)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		p := properties[key]
		goType := l.goType(p.Type)
		if gonames.IsPointer(p.Type) {
			goType = "*" + goType
		}
		fields = append(fields, field{
			name: names[key], goType: goType, key: key, required: p.Required, doc: l.propertyDoc(names[key], p),
		})
	}
	return fields
}

// goType returns the Go type of a value, and declares the structs it can hold.
func (l *l1) goType(t schema.Type) string {
	for inner := &t; inner != nil; inner = inner.Element {
		for _, member := range inner.Members {
			l.goType(member)
		}
	}
	return gonames.Type(t, l.declareStruct)
}

func (l *l1) declareStruct(t schema.Type) string {
	name := l.structNames[t.Name]
	if l.structs[name] == nil {
		d := &decl{name: name, doc: fmt.Sprintf("%s is the %s property type of [%s].", name, t.Name, l.name)}
		l.structs[name] = d // before its fields, which may lead back to it
		d.fields = l.fields(t.Definition.Properties)
	}
	return name
}
