package convert

import (
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// A script is long text that stands as a constant after the stack's function.
type script struct{ name, text string }

// literal returns a Go expression that writes text to the template as it is.
func literal(text string) string {
	if !token.Plain(text) {
		return "cdk.Verbatim(" + quote(text) + ")"
	}
	return quote(text)
}

// script is literal, but moves text of many lines out of the way.
func (w *writer) script(text string) string {
	const mostLines = 5
	if strings.Count(text, "\n") <= mostLines || w.at.entry == nil || !token.Plain(text) {
		return literal(text)
	}
	for _, s := range w.scripts {
		if s.text == text {
			return s.name
		}
	}
	// The name must be free both in the package and in the function.
	wanted := w.at.entry.variable + upperCamel(w.at.key[strings.LastIndex(w.at.key, "/")+1:])
	name := w.pkg.declared.claim(wanted)
	for w.variables[name] {
		name = w.pkg.declared.claim(wanted + "Text")
	}
	w.scripts = append(w.scripts, script{name, text})
	return name
}
