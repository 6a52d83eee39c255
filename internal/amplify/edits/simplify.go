package edits

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// simplifier evaluates as much of a template as is the same in every environment, so that
// two ways to write one value compare equal. What is unknown stays, as ${Name}.
type simplifier struct {
	values     map[string]any
	conditions map[string]any
	// generated are the conditions of the new template. Only those are decided: one
	// written by hand is an edit on both its branches.
	generated map[string]any
}

func simplify(stack Stack, unknown []string, isSecret func(parameter string) bool, generated map[string]any) map[string]any {
	s := simplifier{values: map[string]any{}, conditions: object(stack.Template["Conditions"]), generated: generated}
	declarations := map[string]any{}
	for name, declared := range object(stack.Template["Parameters"]) {
		declaration := map[string]any{}
		maps.Copy(declaration, object(declared))
		declarations[name] = declaration
		value, given := stack.Values[name]
		if !given && declaration["Default"] != name { // Amplify's default for what the root stack passes in.
			value = declaration["Default"]
		}
		switch {
		case value == nil || slices.Contains(unknown, name):
		case isSecret(name):
			declaration["Default"] = value
		case declaration["Type"] == "CommaDelimitedList" && !isList(value):
			s.values[name] = split(",", simplifier{}.text(value))
		default:
			s.values[name] = simplifier{}.value(value)
		}
	}
	simple := map[string]any{}
	for section, content := range stack.Template {
		simple[section] = s.value(content)
	}
	simple["Parameters"], simple["Conditions"] = declarations, simplifier{}.value(s.conditions)
	for _, section := range []string{"Resources", "Outputs"} {
		maps.DeleteFunc(object(simple[section]), func(_ string, entry any) bool {
			holds, known := s.decide(object(entry)["Condition"])
			return known && !holds
		})
	}
	return simple
}

func (s simplifier) value(value any) any {
	if function, argument := call(value); function != "" {
		return s.apply(function, argument)
	}
	switch v := value.(type) {
	case map[string]any:
		simple := map[string]any{}
		for key, member := range v {
			if member = s.value(member); member != nil {
				simple[key] = member
			}
		}
		return simple
	case []any:
		simple := []any{}
		for _, item := range v {
			if item = s.value(item); item != nil {
				simple = append(simple, item)
			}
		}
		return simple
	}
	return value
}

func (s simplifier) apply(function string, argument any) any {
	arguments := list(argument)
	switch {
	case function == "Ref":
		return s.reference(s.text(argument))
	case function == "Fn::GetAtt" && len(arguments) == 2:
		return s.reference(s.text(arguments[0]) + "." + s.text(arguments[1]))
	case function == "Fn::GetAtt":
		return s.reference(s.text(argument))
	case function == "Fn::If" && len(arguments) == 3:
		if holds, known := s.decide(arguments[0]); known && holds {
			return s.value(arguments[1])
		} else if known {
			return s.value(arguments[2])
		}
		return map[string]any{function: []any{arguments[0], s.value(arguments[1]), s.value(arguments[2])}}
	case function == "Fn::Join" && len(arguments) == 2:
		if parts, ok := s.value(arguments[1]).([]any); ok {
			texts := make([]string, len(parts))
			for i, part := range parts {
				texts[i] = asText(part)
			}
			return strings.Join(texts, s.text(arguments[0]))
		}
	case function == "Fn::Split" && len(arguments) == 2:
		if source := s.text(arguments[1]); !strings.Contains(source, "${") {
			return split(s.text(arguments[0]), source)
		}
	case function == "Fn::Sub" && len(arguments) == 2:
		return s.substitute(s.text(arguments[0]), object(arguments[1]))
	case function == "Fn::Sub":
		return s.substitute(s.text(argument), nil)
	}
	return map[string]any{function: s.value(argument)}
}

func (s simplifier) reference(name string) any {
	if value, known := s.values[name]; known || name == "AWS::NoValue" {
		return value
	}
	return "${" + name + "}"
}

func (s simplifier) substitute(text string, variables map[string]any) string {
	var result strings.Builder
	for {
		before, rest, opens := strings.Cut(text, "${")
		name, after, closes := strings.Cut(rest, "}")
		if !opens || !closes {
			return result.String() + text
		}
		result.WriteString(before)
		if literal, escaped := strings.CutPrefix(name, "!"); escaped {
			result.WriteString("${" + literal + "}")
		} else if variable, given := variables[name]; given {
			result.WriteString(s.text(variable))
		} else {
			result.WriteString(asText(s.reference(name)))
		}
		text = after
	}
}

// decide evaluates a generated condition. They compare two values, and may negate that.
func (s simplifier) decide(condition any) (holds, known bool) {
	name, _ := condition.(string)
	if s.generated[name] == nil {
		return false, false
	}
	if name == "ShouldNotCreateEnvResources" { // Every project that cairn opens has environments.
		return false, true
	}
	function, argument := call(s.conditions[name])
	negated := function == "Fn::Not" && len(list(argument)) == 1
	if negated {
		function, argument = call(list(argument)[0])
	}
	if function != "Fn::Equals" || len(list(argument)) != 2 {
		return false, false
	}
	plain := simplifier{values: s.values} // Knowing no conditions, it cannot go round in circles.
	a, b := plain.text(list(argument)[0]), plain.text(list(argument)[1])
	return (a == b) != negated, !strings.Contains(a+b, "${")
}

func (s simplifier) text(value any) string { return asText(s.value(value)) }

func asText(value any) string {
	if text, ok := template.Text(value); ok {
		return text
	}
	return "${" + intrinsic.JSON(value) + "}"
}

func split(separator, text string) []any {
	items := []any{}
	for item := range strings.SplitSeq(text, separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// call returns the function that a value calls, or "".
func call(value any) (function string, argument any) {
	if o := object(value); len(o) == 1 {
		for key, argument := range o {
			if key == "Ref" || strings.HasPrefix(key, "Fn::") {
				return key, argument
			}
		}
	}
	return "", nil
}
