package convert

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/token"
)

// json returns a Go expression of any type for a value of the template.
func (w *writer) json(value any) string { return w.loose(value, anyShape) }

// loose is json, but keeps to the shape's types wherever they can hold a part of value.
func (w *writer) loose(value any, s shape) string {
	if isCall(value) {
		return w.function(value, s).code
	}
	switch v := value.(type) {
	case nil:
		return "cdk.Null"
	case bool:
		return strconv.FormatBool(v)
	case json.Number:
		return w.numberLiteral(v)
	case []any, map[string]any:
		return w.looseComposite(value, s)
	}
	return w.text(value)
}

func (w *writer) looseComposite(value any, s shape) string {
	for _, t := range append([]schema.Type{s.Type}, s.Members...) {
		// A union's lists and maps would take any scalar as text, so only its structs are tried.
		if t.Kind == schema.Struct || s.Kind == schema.List || s.Kind == schema.Map {
			if code, ok := w.typed(value, s.of(t), nil); ok {
				return code
			}
		}
	}
	const objectType = "map[string]any"
	items, isList := value.([]any)
	if !isList {
		return w.object(objectType, object(value), s)
	}
	codes := each(items, func(item any) string { return w.loose(item, s.member("")) })
	switch {
	case len(items) == 0:
	case all(codes, func(code string) bool { return strings.HasPrefix(code, objectType) }):
		return elements("[]"+objectType, each(codes, func(code string) string { return code[len(objectType):] }))
	case all(items, func(item any) bool { _, ok := item.(string); return ok }):
		return elements("[]string", codes)
	}
	return elements("[]any", codes)
}

// object returns a map literal.
func (w *writer) object(goType string, value map[string]any, s shape) string {
	defer func(outer string) { w.at.key = outer }(w.at.key)
	var items []string
	for _, key := range w.keys(value) {
		if !isFunctionName(key) {
			w.at.key = key
		}
		items = append(items, literal(key)+": "+w.loose(value[key], s.member(key)))
	}
	return members(goType, items)
}

func (w *writer) numberLiteral(n json.Number) string {
	f, err := n.Float64()
	switch text := string(n); {
	case err != nil || token.IsNumber(f):
		return literal(text) // the same to CloudFormation
	case isInt(text) || isFloat(text):
		return text
	}
	return w.use("encoding/json") + ".Number(" + quote(string(n)) + ")"
}

// isInt reports whether text is how Go writes some int that is no token.
func isInt(text string) bool {
	n, err := strconv.ParseInt(text, 10, 64)
	return err == nil && strconv.FormatInt(n, 10) == text && !token.IsNumber(float64(n))
}

// isFloat reports whether text is how synthesis writes some float64 that is no token.
func isFloat(text string) bool {
	f, err := strconv.ParseFloat(text, 64)
	return err == nil && compact(f) == text && text != "-0" && !token.IsNumber(f)
}
