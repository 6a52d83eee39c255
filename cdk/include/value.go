package include

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
)

// value returns the value at a path, made of cdk.Object, []any, string, json.Number
// and bool. Each intrinsic function is a string token, which follows the logical IDs
// that its targets have at synthesis.
func (t *Template) value(at path) any {
	switch v := t.source.At(at...).(type) {
	case nil:
		return cdk.Null
	case []any:
		return mapItems(v, func(i int, _ any) any { return t.value(at.to(strconv.Itoa(i))) })
	case map[string]any:
		keys := t.source.Keys(at...)
		if len(keys) == 1 && isFunction(keys[0], at) {
			return t.call(keys[0], at.to(keys[0]))
		}
		return cdk.Object(mapItems(keys, func(_ int, key string) cdk.Field { return cdk.Field{Key: key, Value: t.value(at.to(key))} }))
	case string:
		// Blue/green hooks name resources by their bare logical IDs.
		if at[0] == "Hooks" && at[len(at)-1] != "Type" && t.source.At("Resources", v) != nil {
			return t.logicalID("Resources", v)
		}
		return v
	default:
		return v
	}
}

func isFunction(key string, at path) bool {
	if key == "Condition" {
		return at[0] == "Conditions" || at[0] == "Rules"
	}
	// What these two give is merged with the members beside them.
	return key == "Ref" || strings.HasPrefix(key, "Fn::") && key != "Fn::Transform" && !strings.HasPrefix(key, "Fn::ForEach::")
}

// call returns the value of a function whose argument is at a path.
func (t *Template) call(name string, at path) any {
	id, named := t.source.At(at...).(string)
	switch {
	case name == "Ref" && named:
		return t.ref(id, at)
	case name == "Condition" && named:
		return t.token(name, t.reference("Conditions", id, at))
	case name == "Fn::Sub":
		return t.token(name, t.sub(at))
	case name == "Fn::GetAtt":
		if token, ok := t.getAtt(at); ok {
			return token
		}
	}
	argument := t.value(at)
	arguments, _ := argument.([]any)
	if first, ok := t.source.At(at.to("0")...).(string); ok && firstArguments[name] != "" {
		arguments[0] = t.reference(firstArguments[name], first, at)
	}
	if result, ok := fold(name, arguments); ok {
		return result
	}
	return t.token(name, argument)
}

// firstArguments says of which section a function's first argument names an entry.
var firstArguments = map[string]string{"Fn::If": "Conditions", "Fn::FindInMap": "Mappings", "Fn::ValueOf": "Parameters", "Fn::GetAtt": "Resources"}

// fold works out the functions that aws-cdk-lib works out if their arguments are fixed.
func fold(name string, arguments []any) (any, bool) {
	if len(arguments) != 2 || slices.ContainsFunc(arguments, cdk.IsUnresolved) {
		return nil, false
	}
	first, _ := template.Text(arguments[0])
	switch second := arguments[1].(type) {
	case string:
		if name == "Fn::Split" && first != "" {
			return mapItems(strings.Split(second, first), func(_ int, item string) any { return item }), true
		}
	case []any:
		i, err := strconv.Atoi(first)
		if name == "Fn::Select" && err == nil && 0 <= i && i < len(second) && !slices.ContainsFunc(second, cdk.IsUnresolved) {
			return second[i], true
		}
	}
	return nil, false
}

func (t *Template) token(function string, argument any) string {
	return cdk.AsString(t, cdk.Object{{Key: function, Value: argument}})
}

func (t *Template) ref(id string, at path) any {
	if value, ok := t.given[id]; ok {
		return value
	}
	if !t.declares(t.sectionOf(id), id, at) {
		return cdk.FnRef(id)
	}
	return cdk.Lazy(t, func() any {
		if p := t.parameters[id]; p != nil {
			return p.Value()
		}
		return t.Resource(id).Ref()
	})
}

// sectionOf tells apart the two kinds of entry that Ref reaches.
func (t *Template) sectionOf(id string) string {
	if t.source.At("Parameters", id) != nil {
		return "Parameters"
	}
	return "Resources"
}

func (t *Template) getAtt(at path) (string, bool) {
	a := &attribute{template: t}
	switch argument := t.source.At(at...).(type) {
	case string:
		a.id, a.name, a.dotted = strings.Cut(argument, ".")
	case []any:
		if len(argument) == 2 {
			a.id, _ = argument[0].(string)
			a.name, _ = argument[1].(string)
			// The reader splits "!GetAtt A.B" into two items that have no places of their own.
			a.dotted = t.source.YAML && t.source.Position(at.to("0")...) == t.source.Position(at.to("1")...)
		}
	}
	if a.id == "" || a.name == "" {
		return "", false
	}
	if !t.declares("Resources", a.id, at) {
		return cdk.FnGetAtt(a.id, a.name), true
	}
	return cdk.AsString(t, a), true
}

// attribute is an Fn::GetAtt, which keeps its spelling within its own stack.
type attribute struct {
	template *Template
	id, name string
	dotted   bool
}

func (a *attribute) Resolve(ctx *cdk.ResolveContext) any {
	r := a.template.Resource(a.id)
	if a.dotted && ctx.Stack() == cdk.StackOf(r) {
		return cdk.Object{{Key: "Fn::GetAtt", Value: r.LogicalID() + "." + a.name}}
	}
	return r.GetAtt(a.name)
}

// declares reports whether a name that is used at a path is an entry of a section.
// It is a mistake if it is not, and nothing else can supply it.
func (t *Template) declares(section, id string, at path) bool {
	if t.source.At(section, id) != nil {
		return true
	}
	if !strings.HasPrefix(id, "AWS::") && !t.source.NeedsTransform && at[0] != "Metadata" {
		t.fail(at, fmt.Sprintf("%s names %q, which the template does not declare", at[len(at)-1], id), correctIt)
	}
	return false
}

// reference returns the name to write for an entry that is named at a path.
func (t *Template) reference(section, id string, at path) string {
	if _, replaced := t.given[id]; replaced && section == "Parameters" {
		t.fail(at, fmt.Sprintf("%s needs the parameter %q, which was replaced by a value", at[len(at)-1], id), "Take it out of TemplateProps.Parameters.")
		return id
	}
	if !t.declares(section, id, at) {
		return id
	}
	return t.logicalID(section, id)
}

func (t *Template) logicalID(section, id string) string {
	return cdk.LazyString(t, func() string {
		switch section {
		case "Parameters":
			return t.Parameter(id).LogicalID()
		case "Conditions":
			return t.Condition(id).LogicalID()
		case "Mappings":
			return t.Mapping(id).LogicalID()
		}
		return t.Resource(id).LogicalID()
	})
}
