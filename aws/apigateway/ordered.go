package apigateway

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Parameter gives a value to a name, such as "integration.request.path.id". A fixed
// value stands in single quotes.
type Parameter struct{ Name, Value string }

// MethodParameter declares a parameter of a request or response, such as
// "method.request.querystring.page".
type MethodParameter struct {
	Name     string
	Required bool
}

// Template is a mapping template, in Velocity, for one content type.
type Template struct{ ContentType, Body string }

// ContentModel names the model of one content type.
type ContentModel struct {
	ContentType string
	Model       *Model
}

func (p Parameter) entry() (string, any)       { return p.Name, p.Value }
func (p MethodParameter) entry() (string, any) { return p.Name, p.Required }
func (t Template) entry() (string, any)        { return t.ContentType, t.Body }

func (m ContentModel) entry() (string, any) {
	if m.Model == nil {
		return m.ContentType, "" // checkModels reports it
	}
	return m.ContentType, m.Model.id
}

type entry interface{ entry() (string, any) }

// ordered returns entries as the hash takes them. Of two with one key, the later gives the value.
func ordered[E entry](entries []E) cdk.Object {
	if entries == nil {
		return nil
	}
	object := cdk.Object{}
	for _, e := range entries {
		object = object.With(e.entry())
	}
	return object
}

// mapped returns entries as an L1 takes them.
func mapped[V any, E entry](entries []E) map[string]V {
	if entries == nil {
		return nil
	}
	result := make(map[string]V, len(entries))
	for _, e := range entries {
		key, value := e.entry()
		result[key] = value.(V)
	}
	return result
}

// object takes keys and values in turn, and leaves out empty strings.
func object(keysAndValues ...any) cdk.Object {
	result := make(cdk.Object, 0, len(keysAndValues)/2)
	for pair := range slices.Chunk(keysAndValues, 2) {
		if text, ok := pair[1].(string); !ok || text != "" {
			result = append(result, cdk.Field{Key: pair[0].(string), Value: pair[1]})
		}
	}
	return result
}

// reordered moves the keys in order to the front, in place.
func reordered(scope cdk.Scope, o cdk.Object, order []string) cdk.Object {
	for _, key := range slices.Backward(order) {
		i := slices.IndexFunc(o, func(f cdk.Field) bool { return strings.TrimPrefix(f.Key, "$") == key })
		if i < 0 {
			l2.Fail(scope, fmt.Sprintf("KeyOrder names %q, which is not set", key), `Name keys that have values, as the CDK spells them: "statusCode".`)
			continue
		}
		field := o[i]
		copy(o[1:], o[:i])
		o[0] = field
	}
	return o
}

// unlessNil returns list, or fallback if it is nil. An empty list overrides a default.
func unlessNil[T any](list, fallback []T) []T {
	if list == nil {
		return fallback
	}
	return list
}
