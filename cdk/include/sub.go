package include

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
)

// subVariable matches ${Name}, but not the literal ${!Name}.
var subVariable = regexp.MustCompile(`\$\{[^!}][^}]*\}`)

// sub returns the argument of an Fn::Sub, with its names following their targets.
func (t *Template) sub(at path) any {
	argument := t.value(at)
	text, ok := t.source.At(at...).(string)
	var variables cdk.Object
	list, isList := argument.([]any)
	if len(list) == 2 {
		text, ok = t.source.At(at.to("0")...).(string)
		variables, _ = list[1].(cdk.Object)
		ok = ok && variables != nil
	} else if len(list) == 1 {
		text, ok = t.source.At(at.to("0")...).(string)
	}
	if !ok {
		return argument
	}
	text = subVariable.ReplaceAllStringFunc(text, func(match string) string {
		name := strings.TrimSpace(match[2 : len(match)-1])
		value, replaced := t.given[name]
		switch {
		case variables.Get(name) != nil:
			return match
		case !replaced:
			id, _, _ := strings.Cut(name, ".")
			return "${" + t.reference(t.sectionOf(id), id, at) + name[len(id):] + "}"
		}
		literal, isScalar := template.Text(value)
		if !isScalar {
			t.fail(at, fmt.Sprintf("Fn::Sub takes %q as text, but a list was given for it", name), "Give a string or a number.")
		} else if cdk.IsUnresolved(literal) || strings.ContainsAny(literal, "${") {
			// In a variable, the value cannot be taken for the start of another one.
			variables = variables.With(name, literal)
			return "${" + name + "}"
		}
		return literal
	})
	switch {
	case variables != nil:
		return []any{text, variables}
	case isList:
		return []any{text}
	}
	return text
}
