package template

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The keys that CloudFormation allows at each level.
var (
	sectionKeys = []string{
		"AWSTemplateFormatVersion", "Description", "Metadata", "Transform", "Parameters",
		"Rules", "Mappings", "Conditions", "Resources", "Outputs", "Hooks",
	}
	parameterKeys = []string{
		"Type", "Default", "Description", "NoEcho", "AllowedValues", "AllowedPattern",
		"MinLength", "MaxLength", "MinValue", "MaxValue", "ConstraintDescription",
	}
	resourceKeys = []string{
		"Type", "Properties", "DependsOn", "Condition", "DeletionPolicy", "UpdateReplacePolicy",
		"CreationPolicy", "UpdatePolicy", "Metadata", "Description", "Version",
	}
	outputKeys = []string{"Value", "Description", "Condition", "Export"}
)

func readSections(doc *Document, root map[string]any, needsTransform bool) (*Template, error) {
	r := &sectionReader{doc: doc}
	top := entry{sectionReader: r, members: root}
	t := &Template{Document: doc, Root: root, NeedsTransform: needsTransform, Transforms: readTransforms(top)}
	r.lenient = needsTransform

	if !needsTransform && !doc.ordinary && contains(root, isNull) {
		path := firstNull(doc, nil)
		return nil, &Error{Position: doc.Position(path...), Cause: fmt.Sprintf("[/%s] 'null' values are not allowed in templates", strings.Join(path, "/"))}
	}
	top.allowOnly(sectionKeys, "Invalid template property or properties [%s]")
	t.FormatVersion = top.text("AWSTemplateFormatVersion")
	if t.FormatVersion != "" && t.FormatVersion != "2010-09-09" {
		top.fail("AWSTemplateFormatVersion", "%s is not a supported value for AWSTemplateFormatVersion.", t.FormatVersion)
	}
	t.Description = top.text("Description")
	t.Metadata = top.object("Metadata").members
	t.Parameters = readSection(top, "Parameters", readParameter)
	t.Rules = readSection(top, "Rules", readRule)
	t.Mappings = readSection(top, "Mappings", readMapping)
	t.Conditions = top.object("Conditions").members
	t.Resources = readSection(top, "Resources", readResource)
	t.Outputs = readSection(top, "Outputs", readOutput)
	if len(t.Resources) == 0 && r.first == nil {
		top.fail("Resources", "At least one Resources member must be defined.")
	}
	if r.first != nil {
		return nil, r.first
	}
	return t, nil
}

func isNull(_ string, value any) bool { return value == nil }

// firstNull extends path, whose value must hold a null, to the first one in the source.
func firstNull(doc *Document, path []string) []string {
	steps := doc.Keys(path...)
	list, _ := doc.At(path...).([]any)
	for i := range list {
		steps = append(steps, strconv.Itoa(i))
	}
	for _, step := range steps {
		next := append(slices.Clip(path), step)
		if value := doc.At(next...); value == nil || contains(value, isNull) {
			return firstNull(doc, next)
		}
	}
	return path
}

func readSection[T any](top entry, name string, read func(entry) T) map[string]T {
	section := top.object(name)
	entries := make(map[string]T, len(section.members))
	for id, value := range section.members {
		members, isObject := value.(map[string]any)
		switch {
		case strings.HasPrefix(id, "Fn::ForEach::"):
			section.fail(id, "%s needs the transform AWS::LanguageExtensions.", id)
		case name != "Rules" && name != "Mappings" && !Alphanumeric(id):
			section.fail(id, "%s name %s is non alphanumeric.", strings.TrimSuffix(name, "s"), id)
		case !isObject:
			section.fail(id, "[/%s/%s] Every %s member must be an object.", name, id, name)
		default:
			entries[id] = read(entry{top.sectionReader, members, []string{name, id}})
		}
	}
	return entries
}

// Alphanumeric reports whether id is one or more ASCII letters and digits.
func Alphanumeric(id string) bool {
	return id != "" && !strings.ContainsFunc(id, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9')
	})
}

func readTransforms(top entry) []Transform {
	var transforms []Transform
	for _, item := range oneOrMany(top.members["Transform"]) {
		call, isObject := item.(map[string]any)
		if isObject {
			item = call["Name"]
		}
		name, ok := item.(string)
		if !ok {
			top.report("Transform", "Key Name of transform definition must be a string.")
		}
		parameters, _ := call["Parameters"].(map[string]any)
		transforms = append(transforms, Transform{name, parameters})
	}
	return transforms
}

func oneOrMany(value any) []any {
	if list, ok := value.([]any); ok || value == nil {
		return list
	}
	return []any{value}
}

func readParameter(e entry) *Parameter {
	e.allowOnly(parameterKeys, "Invalid template parameter property '%s'")
	e.require("Type")
	p := &Parameter{
		Type:                  e.text("Type"),
		Description:           e.text("Description"),
		NoEcho:                strings.EqualFold(e.text("NoEcho"), "true"),
		AllowedPattern:        e.text("AllowedPattern"),
		MinLength:             readNumber[int](e, "MinLength"),
		MaxLength:             readNumber[int](e, "MaxLength"),
		MinValue:              readNumber[float64](e, "MinValue"),
		MaxValue:              readNumber[float64](e, "MaxValue"),
		ConstraintDescription: e.text("ConstraintDescription"),
		AllowedValues:         e.texts("AllowedValues", "Every AllowedValues value must be a string."),
	}
	if e.members["Default"] != nil {
		p.Default = new(e.text("Default"))
	}
	return p
}

func readNumber[T int | float64](e entry, key string) *T {
	if e.members[key] == nil {
		return nil
	}
	text, _ := Text(e.members[key])
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(n, 0) || float64(T(n)) != n {
		e.fail(key, "%s of parameter %s is not a valid number.", key, e.path[1])
		return nil
	}
	return new(T(n))
}

func readRule(e entry) *Rule {
	e.require("Assertions")
	rule := &Rule{Condition: e.members["RuleCondition"]}
	for _, item := range oneOrMany(e.members["Assertions"]) {
		assertion, _ := item.(map[string]any)
		if assertion["Assert"] == nil {
			e.fail("Assertions", "Every Assertions object must contain an Assert member.")
			continue
		}
		description, _ := Text(assertion["AssertDescription"])
		rule.Assertions = append(rule.Assertions, Assertion{assertion["Assert"], description})
	}
	return rule
}

func readMapping(e entry) map[string]map[string]any {
	mapping := make(map[string]map[string]any, len(e.members))
	for key, value := range e.members {
		attributes, ok := value.(map[string]any)
		if !ok {
			e.fail(key, "Every Mappings member %s must be a map", key)
			continue
		}
		for name, attribute := range attributes {
			if _, isObject := attribute.(map[string]any); isObject {
				e.object(key).fail(name, "Every Mappings attribute must be a String or a List.")
			}
		}
		mapping[key] = attributes
	}
	return mapping
}

func readResource(e entry) *Resource {
	e.allowOnly(resourceKeys, "Invalid template resource property '%s'")
	e.require("Type")
	return &Resource{
		Type:                e.text("Type"),
		Properties:          e.object("Properties").members,
		DependsOn:           e.texts("DependsOn", "DependsOn must be a string or list of strings."),
		Condition:           e.text("Condition"),
		DeletionPolicy:      e.members["DeletionPolicy"],
		UpdateReplacePolicy: e.members["UpdateReplacePolicy"],
		CreationPolicy:      e.members["CreationPolicy"],
		UpdatePolicy:        e.members["UpdatePolicy"],
		Metadata:            e.members["Metadata"],
	}
}

func readOutput(e entry) *Output {
	e.allowOnly(outputKeys, "Invalid outputs property : [%s]")
	if e.members["Value"] == nil {
		e.fail("Value", "Every Outputs member must contain a Value object")
	}
	export := e.object("Export")
	if export.members != nil && export.members["Name"] == nil {
		e.fail("Export", "Output %s is malformed. The Name field of Export is required.", e.path[1])
	}
	return &Output{
		Value:       e.members["Value"],
		Description: e.text("Description"),
		Condition:   e.text("Condition"),
		ExportName:  export.members["Name"],
	}
}
