package include

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
)

// entrySections are the sections whose entries become constructs.
var entrySections = []string{"Parameters", "Mappings", "Conditions", "Rules", "Resources", "Outputs"}

type renamable interface{ OverrideLogicalID(string) }

// addSection makes a construct of each entry. The template reader passes over the
// structure of a template with a transform, so that is checked here.
func addSection[T renamable](t *Template, section string, scope cdk.Scope, add func(cdk.Scope, string, path) T) map[string]T {
	entries := map[string]T{}
	if t.source.At(section) == nil || !t.requireObject(path{section}) {
		return entries
	}
	for _, id := range t.source.Keys(section) {
		at := path{section, id}
		if _, replaced := t.given[id]; replaced && section == "Parameters" {
			continue
		}
		if strings.HasPrefix(id, "Fn::") {
			t.fail(at, fmt.Sprintf("%s cannot be included, since the %s that it makes are not known until deployment", id, section),
				"Write the entries out, or make them in Go.")
			continue
		}
		if section != "Conditions" && !t.requireObject(at) {
			continue
		}
		entries[id] = add(scope, id, at)
		if preserve := t.props.PreserveLogicalIDs; preserve == nil || *preserve {
			entries[id].OverrideLogicalID(id)
		}
	}
	return entries
}

func (t *Template) requireObject(at path) bool {
	_, ok := t.source.At(at...).(map[string]any)
	if !ok {
		t.fail(at, strings.Join(at, ".")+" must be an object", correctIt)
	}
	return ok
}

// allowOnly refuses the members of an object that a construct has no place for.
func (t *Template) allowOnly(at path, allowed ...string) {
	for _, key := range t.source.Keys(at...) {
		if !slices.Contains(allowed, key) {
			t.fail(at.to(key), fmt.Sprintf("%s cannot be included in %s", key, strings.Join(at, ".")), "Only "+strings.Join(allowed, ", ")+" can be.")
		}
	}
}

// text returns the value at a path for a string field: "" only if there is none.
func (t *Template) text(at path) string {
	switch t.source.At(at...) {
	case nil:
		return ""
	case "":
		return cdk.Empty
	}
	return cdk.AsString(t, t.value(at))
}

func (t *Template) predicate(at path) cdk.Predicate {
	if text := t.text(at); text != "" {
		return cdk.AsPredicate(text)
	}
	return nil
}

func (t *Template) takeGivenParameters() {
	t.given = map[string]any{}
	for _, id := range slices.Sorted(maps.Keys(t.props.Parameters)) {
		p, ok := find(t, "Parameters", t.source.Parameters, id)
		if !ok {
			continue
		}
		value := t.props.Parameters[id]
		if value == nil {
			t.fail(path{"Parameters", id}, fmt.Sprintf("the value given for %q is nil", id), "Give a value, or take it out of TemplateProps.Parameters.")
			continue
		}
		if text, ok := value.(string); ok && (strings.HasPrefix(p.Type, "List<") || p.Type == "CommaDelimitedList") && !cdk.IsUnresolved(text) {
			items := strings.Split(text, ",")
			for i := range items {
				items[i] = strings.TrimSpace(items[i])
			}
			value = items
		}
		t.given[id] = t.plain(value)
	}
}

// plain returns a user's value in the form of [Template.value].
func (t *Template) plain(value any) any {
	if cdk.IsUnresolved(value) {
		return cdk.AsString(t, value)
	}
	switch v := value.(type) {
	case bool:
		return v
	case int, float64:
		if text, err := json.Marshal(v); err == nil {
			return json.Number(text)
		}
	case []string:
		return mapItems(v, func(_ int, item string) any { return item })
	case []any:
		return mapItems(v, func(_ int, item any) any { return t.plain(item) })
	}
	return cdk.AsString(t, value)
}

func (t *Template) addParameter(scope cdk.Scope, id string, at path) *cdk.Parameter {
	entry, _ := t.value(at).(cdk.Object)
	p := cdk.NewParameter(scope, id, cdk.ParameterProps{})
	current := t.bind(entry, &p.Props)
	t.attributes[p.Node()] = func() cdk.Object {
		members, _ := current().(cdk.Object)
		return members
	}
	return p
}

func (t *Template) addMapping(scope cdk.Scope, id string, at path) *cdk.Mapping {
	m := cdk.NewMapping(scope, id, cdk.MappingProps{})
	for _, topKey := range t.source.Keys(at...) {
		secondKeys := t.source.Keys(at.to(topKey)...)
		if len(secondKeys) == 0 {
			t.fail(at.to(topKey), fmt.Sprintf("the mapping has no values at %q", topKey), correctIt)
		}
		for _, secondKey := range secondKeys {
			m.SetValue(topKey, secondKey, t.value(at.to(topKey, secondKey)))
		}
	}
	return m
}

func (t *Template) addCondition(scope cdk.Scope, id string, at path) *cdk.Condition {
	return cdk.NewCondition(scope, id, cdk.ConditionProps{Expression: cdk.AsPredicate(cdk.AsString(t, t.value(at)))})
}

func (t *Template) addRule(scope cdk.Scope, id string, at path) *cdk.Rule {
	t.allowOnly(at, "RuleCondition", "Assertions")
	rule := cdk.NewRule(scope, id, cdk.RuleProps{RuleCondition: t.predicate(at.to("RuleCondition"))})
	assertions := t.items(at.to("Assertions"))
	if len(assertions) == 0 {
		t.fail(at, fmt.Sprintf("the rule %q has no assertions", id), correctIt)
	}
	for _, assertion := range assertions {
		t.allowOnly(assertion, "Assert", "AssertDescription")
		rule.AddAssertion(t.predicate(assertion.to("Assert")), t.text(assertion.to("AssertDescription")))
	}
	return rule
}

// items returns the paths to the items of a list, or to a value that stands alone.
func (t *Template) items(at path) []path {
	switch value := t.source.At(at...).(type) {
	case nil:
		return nil
	case []any:
		return mapItems(value, func(i int, _ any) path { return at.to(strconv.Itoa(i)) })
	}
	return []path{at}
}

func (t *Template) addOutput(scope cdk.Scope, id string, at path) *cdk.Output {
	t.allowOnly(at, "Value", "Description", "Condition", "Export")
	if t.source.At(at.to("Export")...) != nil && t.requireObject(at.to("Export")) {
		t.allowOnly(at.to("Export"), "Name")
	}
	return cdk.NewOutput(scope, id, cdk.OutputProps{
		Value:       t.text(at.to("Value")),
		Description: t.text(at.to("Description")),
		ExportName:  t.text(at.to("Export", "Name")),
		Condition:   t.condition(at.to("Condition")),
	})
}

// condition returns the condition that is named at a path, if any.
func (t *Template) condition(at path) *cdk.Condition {
	name := t.source.At(at...)
	if name == nil {
		return nil
	}
	id, _ := template.Text(name)
	if t.source.At("Conditions", id) == nil {
		t.fail(at, fmt.Sprintf("Conditions has no %q", fmt.Sprint(name)), choices(t.conditions))
	}
	return t.conditions[id]
}

// otherSections returns the sections that hold no constructs.
func (t *Template) otherSections() cdk.Object {
	for _, at := range t.items(path{"Transform"}) {
		if _, ok := t.source.At(at...).(string); !ok {
			t.fail(at, "a Transform with parameters cannot be included", "Give only its name, or call it with Fn::Transform within a resource.")
		}
	}
	var sections cdk.Object
	for _, name := range t.source.Keys() {
		if !slices.Contains(entrySections, name) && t.source.At(name) != nil {
			sections = append(sections, cdk.Field{Key: name, Value: t.value(path{name})})
		}
	}
	return sections
}

func mapItems[T, U any](list []T, change func(int, T) U) []U {
	result := make([]U, len(list))
	for i, item := range list {
		result[i] = change(i, item)
	}
	return result
}
