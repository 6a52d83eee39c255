package intrinsic

import (
	"iter"
	"strings"

	"github.com/cairn-cdk/cairn/internal/template"
)

func subArguments(argument any) (text string, variables map[string]any, err error) {
	if list, ok := argument.([]any); ok && len(list) == 2 {
		if variables, ok = list[1].(map[string]any); !ok {
			return "", nil, misuse("Fn::Sub")
		}
		argument = list[0]
	}
	text, ok := template.Text(argument)
	if !ok {
		return "", nil, misuse("Fn::Sub")
	}
	return text, variables, nil
}

// subParts cuts the text of Fn::Sub into literal parts and the names of variables.
func subParts(text string) iter.Seq2[string, bool] {
	return func(yield func(part string, isVariable bool) bool) {
		for {
			before, after, opened := strings.Cut(text, "${")
			if escaped, ok := strings.CutPrefix(after, "!"); ok {
				if text = escaped; !yield(before+"${", false) {
					return
				}
				continue
			}
			name, rest, closed := strings.Cut(after, "}")
			if !opened || !closed {
				yield(strings.ReplaceAll(text, "${!", "${"), false)
				return
			}
			if text = rest; !yield(before, false) || !yield(strings.TrimSpace(name), true) {
				return
			}
		}
	}
}

func (e *Evaluator) sub(argument any) (any, error) {
	text, variables, err := subArguments(argument)
	if err != nil {
		return nil, err
	}
	values := make(map[string]any, len(variables))
	for _, name := range sortedKeys(variables) {
		if values[name], err = e.Value(variables[name]); err != nil {
			return nil, err
		}
	}
	var result strings.Builder
	known := true
	for part, isVariable := range subParts(text) {
		if isVariable {
			if part, err = e.variable(part, values); err != nil {
				return nil, err
			}
			known = known && part != Unknown
		}
		if result.WriteString(part); result.Len() > maxTextSize {
			return nil, tooLong("Fn::Sub")
		}
	}
	if !known {
		return Unknown, nil
	}
	return result.String(), nil
}

func (e *Evaluator) variable(name string, values map[string]any) (string, error) {
	value, given := values[name]
	var err error
	if logicalID, attribute, dotted := strings.Cut(name, "."); !given && dotted {
		value, err = e.attribute(logicalID, attribute)
	} else if !given {
		value, err = e.ref(name)
	}
	if err != nil || value == nil {
		return "", err
	}
	text, ok := template.Text(value)
	if !ok {
		return "", templateError("variable %s in Fn::Sub expression does not resolve to a string", name)
	}
	return text, nil
}
