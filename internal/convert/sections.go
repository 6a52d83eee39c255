package convert

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/template"
)

// overridePath returns the Go expression for a path of an override.
func overridePath(path ...string) string {
	escaped := make([]string, len(path))
	for i, key := range path {
		escaped[i] = strings.NewReplacer(`\`, `\\`, ".", `\.`).Replace(key)
	}
	return quote(strings.Join(escaped, "."))
}

// stackOverride returns the statement that writes what no construct can.
func (w *writer) stackOverride(value any, path ...string) string {
	return fmt.Sprintf("stack.AddOverride(%s, %s)", overridePath(path...), w.json(value))
}

func (w *writer) transforms() []string {
	value := w.template.Root["Transform"]
	var statements []string
	for _, name := range dependencies(value) {
		statements = append(statements, "stack.AddTransform("+literal(name)+")")
	}
	return statements
}

func (w *writer) hasTransform(name string) bool {
	return slices.Contains(dependencies(w.template.Root["Transform"]), name)
}

// otherSections returns the statements for the top-level keys that are not written yet.
func (w *writer) otherSections() []string {
	var statements []string
	for _, key := range w.keys(w.template.Root) {
		value := w.template.Root[key]
		_, isText := value.(string)
		switch {
		case isEmpty(value), isConstructSection(key) && object(value) != nil:
		case isText && (key == "Description" || key == "AWSTemplateFormatVersion"):
		case key == "Transform" && dependencies(value) != nil:
		case key == "Metadata" && object(value) != nil:
			statements = append(statements, w.metadata("stack", object(value))...)
		default:
			statements = append(statements, w.stackOverride(value, key))
		}
	}
	return statements
}

// pathKey is metadata that synthesis writes anew.
const pathKey = "aws:cdk:path"

func (w *writer) metadata(variable string, members map[string]any) []string {
	var statements []string
	for _, key := range w.keys(members) {
		if key != pathKey || variable == "stack" {
			statements = append(statements, fmt.Sprintf("%s.AddMetadata(%s, %s)", variable, literal(key), w.json(members[key])))
		}
	}
	return statements
}

// fields calls field for each member of an entry. It returns those that the props
// hold, and adds an override for each for which field returns "".
func (w *writer) fields(e *entry, field func(key string, value any) string) []string {
	var fields []string
	for _, key := range w.keys(e.value) {
		value := object(e.value)[key]
		if code := field(key, value); code != "" {
			fields = append(fields, code)
		} else {
			e.statements = append(e.statements, w.stackOverride(value, e.section, e.logicalID, key))
		}
	}
	return fields
}

func (w *writer) parameter(e *entry) {
	if typeName, _ := object(e.value)["Type"].(string); typeName == "" {
		return
	}
	props := shapeOf[cdk.ParameterProps]()
	e.create("cdk.NewParameter", props.goType(), w.fields(e, func(key string, value any) string {
		if _, known := props.Definition.Properties[key]; !known {
			return ""
		}
		code, ok := w.field(value, props.member(key), nil)
		if props.member(key).Kind == schema.Boolean { // no pointer, so false would be left out
			code, ok = "true", code == "new(true)"
		}
		if !ok {
			return ""
		}
		return key + ": " + code
	}))
}

func (w *writer) mapping(e *entry) {
	var rows []string
	for _, topKey := range w.keys(e.value) {
		row := object(object(e.value)[topKey])
		if len(row) == 0 || slices.ContainsFunc(w.keys(row), func(key string) bool { return !isLogicalID(key) }) {
			return
		}
		rows = append(rows, literal(topKey)+": "+w.object("", row, anyShape))
	}
	if len(rows) > 0 {
		e.create("cdk.NewMapping", "cdk.MappingProps", []string{"Mapping: " + block("map[string]map[string]any", rows)})
	}
}

func (w *writer) rule(e *entry) {
	list, _ := object(e.value)["Assertions"].([]any)
	var assertions []string
	for _, item := range list {
		var fields []string
		for _, key := range w.keys(item) {
			switch value := object(item)[key]; key {
			case "Assert":
				fields = append(fields, "Assert: "+w.predicate(value))
			case "AssertDescription":
				fields = append(fields, "AssertDescription: "+w.textField(value))
			default:
				return
			}
		}
		if object(item)["Assert"] == nil {
			return
		}
		assertions = append(assertions, block("", fields))
	}
	if len(assertions) == 0 {
		return
	}
	e.create("cdk.NewRule", "cdk.RuleProps", w.fields(e, func(key string, value any) string {
		switch key {
		case "RuleCondition":
			return "RuleCondition: " + w.predicate(value)
		case "Assertions":
			return "Assertions: " + elements("[]cdk.RuleAssertion", assertions)
		}
		return ""
	}))
}

func (w *writer) output(e *entry) {
	if object(e.value)["Value"] == nil {
		return
	}
	fields := w.fields(e, func(key string, value any) string {
		switch key {
		case "Value", "Description":
			return key + ": " + w.textField(value)
		case "Condition":
			if condition := w.find(value, conditions); condition != nil {
				return "Condition: " + condition.variable
			}
		case "Export":
			if export := object(value); len(export) == 1 && export["Name"] != nil {
				return "ExportName: " + w.textField(export["Name"])
			}
		}
		return ""
	})
	if e.id != e.logicalID {
		fields = slices.Insert(fields, 0, "Key: "+quote(e.logicalID))
	}
	e.create("cdk.NewOutput", "cdk.OutputProps", fields)
}

// predicate returns a Go expression of type cdk.Predicate.
func (w *writer) predicate(value any) string {
	if members := object(value); len(members) == 1 {
		if condition := w.find(members["Condition"], conditions); condition != nil {
			return condition.variable
		}
	}
	name, argument := intrinsic(value)
	arguments, _ := argument.([]any)
	helper := "cdk.Fn" + strings.TrimPrefix(name, "Fn::")
	const mostOperands = 10
	switch n := len(arguments); {
	case name == "Fn::Not" && n == 1, (name == "Fn::And" || name == "Fn::Or") && n >= 2 && n <= mostOperands:
		return call(helper, each(arguments, w.predicate)...)
	case n != 2:
	case name == "Fn::Equals":
		return call(helper, each(arguments, w.comparand)...)
	case (name == "Fn::Contains" || name == "Fn::EachMemberEquals") && isList(arguments[0]):
		return call(helper, w.list(arguments[0]), w.text(arguments[1]))
	case name == "Fn::EachMemberIn" && isList(arguments[0]) && isList(arguments[1]):
		return call(helper, w.list(arguments[0]), w.list(arguments[1]))
	}
	return "cdk.AsPredicate(" + w.text(value) + ")"
}

// comparand returns a Go expression that is a cdk.Scalar.
func (w *writer) comparand(value any) string {
	if _, isText := value.(string); !isText {
		if text, _ := template.Text(value); isInt(text) || text == "true" || text == "false" {
			return text
		}
	}
	return w.text(value)
}
