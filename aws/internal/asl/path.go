// Package asl builds the JSON of the Amazon States Language, for state machines and their tasks.
package asl

import (
	"encoding/json"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// A path token carries its path as JSON, so that it needs no app and reads as the
// path wherever it is resolved. The tab before the JSON tells it from other tokens.
const pathMark = "\t"

// Path returns the token for a JSONPath or a call of an intrinsic function.
func Path(path string) string {
	quoted, _ := json.Marshal(path) // a string always encodes
	return token.Make(token.Value, token.Escape(pathMark+string(quoted)))
}

// PathOf returns the path that s stands for, if s is a path token or a list token for one.
func PathOf(s string) (path string, ok bool) {
	kind, body, _ := token.Whole(s)
	if kind == token.List {
		return PathOf(token.Unescape(body))
	}
	if kind != token.Value {
		return "", false
	}
	quoted, ok := strings.CutPrefix(token.Unescape(body), pathMark)
	return path, ok && json.Unmarshal([]byte(quoted), &path) == nil
}

// PathIn is [PathOf] for a JSON value.
func PathIn(value any) (string, bool) {
	switch v := value.(type) {
	case string:
		return PathOf(v)
	case []string:
		if len(v) == 1 {
			if kind, _, _ := token.Whole(v[0]); kind == token.List {
				return PathOf(v[0])
			}
		}
	}
	return "", false
}

// holdsPath reports whether a path token is anywhere in the text.
func holdsPath(text string) bool {
	for text != "" {
		var marker string
		_, marker, text, _ = token.Cut(text)
		if _, ok := PathOf(marker); ok {
			return true
		}
	}
	return false
}

// Mistake returns a token that fails synthesis where it is used. It serves the
// functions that have no scope to report on.
func Mistake(message, fix string) string {
	return token.Make(token.Mistake, token.Escape(message+"\n"+fix))
}

// JSONata returns what stands between the braces of "{% … %}".
func JSONata(s string) (expression string, ok bool) {
	if len(s) < len("{%%}") || !strings.HasPrefix(s, "{%") || !strings.HasSuffix(s, "%}") {
		return "", false
	}
	return strings.TrimSpace(s[2 : len(s)-2]), true
}

// Expression returns s if it is a JSONata expression, and otherwise a mistake.
func Expression(s string) string {
	if _, ok := JSONata(s); !ok && !token.In(s) {
		return Mistake("the text "+s+" is no JSONata expression", "Put it between {% and %}.")
	}
	return s
}
