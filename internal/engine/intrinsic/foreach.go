package intrinsic

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

// maxExpansion bounds the work of loops inside loops, in values made. A
// template of CloudFormation's largest size holds fewer.
const maxExpansion = 1 << 20

// An expander runs AWS::LanguageExtensions: it unrolls Fn::ForEach and works
// out computed names. Its other functions are left to the Evaluator.
type expander struct {
	evaluator *Evaluator
	made      int
}

// loopVariables holds the current item of each enclosing loop.
type loopVariables map[string]string

func (s *Scope) expand(root map[string]any) (map[string]any, error) {
	x := &expander{evaluator: s.Evaluator(nil)}
	expanded := map[string]any{}
	return expanded, x.members(expanded, root, nil)
}

func (x *expander) walk(v any, variables loopVariables) (any, error) {
	if x.made++; x.made > maxExpansion {
		return nil, transformError(languageExtensions, "the loops make more than %d values.", maxExpansion)
	}
	switch v := v.(type) {
	case []any:
		return mapItems(v, func(item any) (any, error) { return x.walk(item, variables) })
	case map[string]any:
		object := map[string]any{}
		if err := x.members(object, v, variables); err != nil {
			return nil, err
		}
		return x.simplify(object, variables)
	}
	return v, nil
}

func (x *expander) members(into, object map[string]any, variables loopVariables) error {
	for _, key := range sortedKeys(object) {
		if strings.HasPrefix(key, "Fn::ForEach::") {
			if err := x.loop(into, object[key], variables); err != nil {
				return cause.Under(err, key)
			}
			continue
		}
		name := variables.substitute(key)
		if _, taken := into[name]; taken {
			return transformError(languageExtensions, "Duplicate key '%s' when merging keys to the parent object of Fn::ForEach.", name)
		}
		var err error
		if into[name], err = x.walk(object[key], variables); err != nil {
			return cause.Under(err, key)
		}
	}
	return nil
}

func (x *expander) loop(into map[string]any, argument any, outer loopVariables) error {
	malformed := transformError(languageExtensions, "Fn::ForEach layout is incorrect: it needs an identifier, a list of strings and an object.")
	args, _ := argument.([]any)
	if len(args) != 3 {
		return malformed
	}
	head, err := x.static(args[:2], outer)
	if err != nil {
		return err
	}
	parts, _ := head.([]any)
	if len(parts) != 2 {
		return malformed
	}
	identifier, isText := parts[0].(string)
	items, isList := parts[1].([]any)
	body, isObject := args[2].(map[string]any)
	if !isText || !isObject || !isList && parts[1] != Unknown {
		return malformed
	}
	variables := loopVariables{}
	maps.Copy(variables, outer)
	for _, item := range items {
		if variables[identifier], isText = item.(string); !isText {
			return malformed
		}
		if err := x.members(into, body, variables); err != nil {
			return err
		}
	}
	return nil
}

func (x *expander) static(v any, variables loopVariables) (any, error) {
	expanded, err := x.walk(v, variables)
	if err != nil {
		return nil, err
	}
	return x.evaluator.Value(expanded)
}

// simplify puts loop variables into a call whose arguments are already expanded.
func (x *expander) simplify(object map[string]any, variables loopVariables) (any, error) {
	var err error
	switch function, argument, _ := call(object); function {
	case "Ref":
		name, err := x.evaluator.text(argument, function)
		if item, ok := variables[name]; ok || err != nil {
			return item, err
		}
		object[function] = variables.substitute(name)
	case "Fn::GetAtt", "Fn::If":
		if args, _ := argument.([]any); len(args) > 0 {
			var name string
			name, err = x.evaluator.text(args[0], function)
			args[0] = variables.substitute(name)
		} else if text, ok := argument.(string); ok {
			object[function] = variables.substitute(text)
		}
	case "Fn::Join":
		if isLiteral(argument) {
			return x.evaluator.Value(object)
		}
	case "Fn::Sub":
		if args, _ := argument.([]any); len(args) > 0 {
			if text, ok := args[0].(string); ok {
				args[0] = variables.substitute(text)
			}
		} else if text, ok := template.Text(argument); ok {
			if text = variables.substitute(text); !strings.Contains(text, "${") {
				return text, nil
			}
			object[function] = text
		}
	}
	return object, err
}

func isLiteral(v any) bool {
	if list, ok := v.([]any); ok {
		return !slices.ContainsFunc(list, func(item any) bool { return !isLiteral(item) })
	}
	_, ok := v.(string)
	return ok
}

// substitute replaces ${Name} by the item, and &{Name} by its letters and digits.
func (variables loopVariables) substitute(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var pairs []string
	for name, item := range variables {
		pairs = append(pairs, "${"+name+"}", item, "&{"+name+"}", strings.Map(func(r rune) rune {
			if r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
				return r
			}
			return -1
		}, item))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
