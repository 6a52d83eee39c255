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
	made      int // values, and turns of loops
	written   int // bytes of text
}

// loopVariables holds the current item of each enclosing loop.
type loopVariables map[string]string

func (s *Scope) expand(root map[string]any) (map[string]any, error) {
	x := &expander{evaluator: s.Evaluator(nil)}
	expanded := map[string]any{}
	return expanded, x.members(expanded, root, nil)
}

// count notes one more value, of size bytes, and refuses one too many.
func (x *expander) count(size int) error {
	if x.made++; x.made > maxExpansion {
		return cause.New(cause.LimitExceeded, "Template error: the loops make more than %d values", maxExpansion)
	}
	if x.written += size; x.written > maxGrowth {
		return cause.New(cause.LimitExceeded, "Template error: the loops make more than %d bytes of text", maxGrowth)
	}
	return nil
}

func (x *expander) walk(v any, variables loopVariables) (any, error) {
	text, _ := template.Text(v)
	if err := x.count(len(text)); err != nil {
		return nil, err
	}
	switch v := v.(type) {
	case []any:
		return mapItems(v, func(item any) (any, error) { return x.walk(item, variables) })
	case map[string]any:
		object := map[string]any{}
		if err := x.members(object, v, variables); err != nil {
			return nil, err
		}
		simple, err := x.simplify(object, variables)
		if err == nil && x.written > maxGrowth {
			err = x.count(0)
		}
		return simple, err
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
		name := x.substitute(key, variables)
		if _, taken := into[name]; taken && x.written <= maxGrowth {
			return loopError("Duplicate key '%s' when merging keys to the parent object of Fn::ForEach.", name)
		}
		var err error
		if into[name], err = x.walk(object[key], variables); err != nil {
			return cause.Under(err, key)
		}
	}
	return nil
}

func (x *expander) loop(into map[string]any, argument any, outer loopVariables) error {
	malformed := loopError("Fn::ForEach layout is incorrect: it needs an identifier, a list of strings and an object.")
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
		if err := x.count(0); err != nil {
			return err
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
			x.written += len(item)
			return item, err
		}
		object[function] = x.substitute(name, variables)
	case "Fn::GetAtt", "Fn::If":
		if args, _ := argument.([]any); len(args) > 0 {
			var name string
			name, err = x.evaluator.text(args[0], function)
			args[0] = x.substitute(name, variables)
		} else if text, ok := argument.(string); ok {
			object[function] = x.substitute(text, variables)
		}
	case "Fn::Join":
		if isLiteral(argument) {
			return x.evaluator.Value(object)
		}
	case "Fn::Sub":
		if args, _ := argument.([]any); len(args) > 0 {
			if text, ok := args[0].(string); ok {
				args[0] = x.substitute(text, variables)
			}
		} else if text, ok := template.Text(argument); ok {
			if text = x.substitute(text, variables); !strings.Contains(text, "${") {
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
// It stops short at the limit on text, which the next count reports.
func (x *expander) substitute(text string, variables loopVariables) string {
	if x.written += len(text); !strings.Contains(text, "{") {
		return text
	}
	var result strings.Builder
	for piece := range strings.SplitAfterSeq(text, "}") {
		if i := strings.LastIndexByte(piece, '{'); i > 0 && strings.HasSuffix(piece, "}") {
			item, ok := variables[piece[i+1:len(piece)-1]]
			if sign := piece[i-1]; ok && (sign == '$' || sign == '&') {
				if x.written += len(item); x.written > maxGrowth {
					break
				}
				if sign == '&' {
					item = strings.Map(letterOrDigit, item)
				}
				piece = piece[:i-1] + item
			}
		}
		result.WriteString(piece)
	}
	return result.String()
}

func letterOrDigit(r rune) rune {
	if r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
		return r
	}
	return -1
}

func loopError(format string, args ...any) *cause.Error {
	return transformError(languageExtensions, format, args...).With(cause.Hint{Certain: true})
}
