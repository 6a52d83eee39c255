package service

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/spelling"
)

// Validate refuses properties that the type lacks, the absence of those that
// it requires, and values of the wrong type or outside the allowed ones.
func (r *Resource) Validate() error {
	facts := r.facts()
	v := validation{typeName: r.Type}
	v.object("#", facts.Properties, r.Properties)
	extraneous := map[string]string{} // the key, by its problem
	for name := range r.Properties {
		if _, ok := facts.Properties[name]; !ok && !facts.OpenProperties {
			v.note("#", "extraneous key ["+name+"] is not permitted")
			extraneous[v.problems[len(v.problems)-1]] = name
		}
	}
	if len(v.problems) == 0 {
		return nil
	}
	first := slices.Min(v.problems)
	refused := handlerError(cause.InvalidProperty, "InvalidRequest", "Model validation failed ("+first+")")
	if name, ok := extraneous[first]; ok {
		refused.Meant = spelling.Meant(name, slices.Collect(maps.Keys(facts.Properties)))
	}
	return refused
}

// A validation never repeats a value, which may be a secret.
type validation struct {
	typeName string
	problems []string
}

func (v *validation) note(path, problem string) { v.problems = append(v.problems, path+": "+problem) }

func (v *validation) object(path string, declared map[string]schema.Property, object map[string]any) {
	for name, property := range declared {
		switch value := object[name]; {
		case value == nil && property.Required:
			v.note(path, "required key ["+name+"] not found")
		// A property that AWS has retyped still accepts its older shapes.
		case value != nil && len(property.PreviousTypes) == 0:
			v.value(path+"/"+name, property.Type, value)
		}
	}
}

var typeWords = map[schema.Kind]string{
	schema.String: "String", schema.DateTime: "String", schema.Integer: "Integer", schema.Number: "Number", schema.Boolean: "Boolean",
	schema.List: "JSONArray", schema.Struct: "JSONObject", schema.Map: "JSONObject", schema.Tag: "JSONObject",
}

func (v *validation) value(path string, t schema.Type, value any) {
	expected, typed := typeWords[t.Kind]
	if !typed {
		return
	}
	switch value := value.(type) {
	case string:
		if value == "" || unseen(value) {
			return
		}
		if !fits(t.Kind, value) {
			v.note(path, "expected type: "+expected+", found: String")
		} else if !v.allows(path, t.AllowedValues, value) {
			v.note(path, "not a valid enum value; use one of "+strings.Join(t.AllowedValues, ", "))
		}
	case []any:
		if t.Kind != schema.List {
			v.note(path, "expected type: "+expected+", found: JSONArray")
			return
		}
		for i, item := range value {
			v.value(path+"/"+strconv.Itoa(i), *t.Element, item)
		}
	case map[string]any:
		v.members(path, t, value)
	}
}

func (v *validation) members(path string, t schema.Type, object map[string]any) {
	switch t.Kind {
	case schema.Struct:
		v.object(path, t.Definition.Properties, object)
	case schema.Map:
		for key, member := range object {
			v.value(path+"/"+key, *t.Element, member)
		}
	case schema.Tag:
	default:
		v.note(path, "expected type: "+typeWords[t.Kind]+", found: JSONObject")
	}
}

// fits tells whether CloudFormation can make a value of the given kind from text.
func fits(kind schema.Kind, text string) bool {
	switch kind {
	case schema.Integer, schema.Number:
		_, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		return err == nil
	case schema.Boolean:
		return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	case schema.List:
		return false
	case schema.Struct, schema.Map, schema.Tag:
		return strings.HasPrefix(strings.TrimSpace(text), "{")
	default:
		return true
	}
}

// A longer list is a catalogue, of instance types or regions, that AWS keeps adding to.
const longestClosedList = 25

func (v *validation) allows(path string, allowed []string, text string) bool {
	if len(allowed) == 0 || len(allowed) > longestClosedList {
		return true
	}
	// putParameter refuses this one, with a cause of its own.
	if v.typeName == "AWS::SSM::Parameter" && path == "#/Type" && text == "SecureString" {
		return true
	}
	return slices.ContainsFunc(allowed, func(value string) bool { return strings.EqualFold(value, text) })
}
