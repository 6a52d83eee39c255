package asl

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Fields makes an object of keys and values in turn. It leaves out the values that
// are unset: nil, "" and a bare 0. Pass a pointer for a 0 that counts.
func Fields(pairs ...any) cdk.Object {
	object := make(cdk.Object, 0, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		if v := reflect.ValueOf(pairs[i+1]); v.IsValid() && (v.Kind() == reflect.Bool || !v.IsZero()) {
			object = append(object, cdk.Field{Key: pairs[i].(string), Value: reflect.Indirect(v).Interface()})
		}
	}
	return object
}

// Template copies a JSON value, adding ".$" to each key whose value is a path token.
func Template(scope cdk.Scope, prop string, value any) any {
	return (&copier{scope: scope, prop: prop, marksPaths: true}).value(value, 0)
}

// Literal copies a JSON value in which paths mean nothing.
func Literal(scope cdk.Scope, prop string, value any) any {
	return (&copier{scope: scope, prop: prop}).value(value, 0)
}

// Mentions reports whether test holds for any string in a value from [Template] or [Literal].
func Mentions(value any, test func(string) bool) bool {
	switch v := value.(type) {
	case string:
		return test(v)
	case []any:
		return slices.ContainsFunc(v, func(item any) bool { return Mentions(item, test) })
	case cdk.Object:
		return slices.ContainsFunc(v, func(f cdk.Field) bool { return Mentions(f.Value, test) })
	}
	return false
}

// maxDepth stops a value that contains itself.
const maxDepth = 200

type copier struct {
	scope      cdk.Scope
	prop       string
	marksPaths bool
	tooDeep    bool
}

func (c *copier) value(value any, depth int) any {
	if depth > maxDepth && !c.tooDeep {
		c.tooDeep = true
		l2.Fail(c.scope, c.prop+" is nested too deep", "Look for a value that contains itself.")
	}
	if c.tooDeep {
		return nil
	}
	switch v := value.(type) {
	case nil, cdk.Resolvable, json.Marshaler:
		if object, ok := value.(cdk.Object); ok {
			return c.object(object, depth)
		}
		return value
	case string:
		if _, whole := PathOf(v); c.marksPaths && !whole && holdsPath(v) {
			l2.Fail(c.scope, c.prop+" joins a JSONPath to other text", "A path must be the whole string. Build text with JSONPathFormat.")
		}
		return v
	case []string:
		if cdk.IsUnresolved(v) {
			return slices.Clone(v)
		}
	}
	return c.reflected(reflect.ValueOf(value), depth)
}

func (c *copier) reflected(v reflect.Value, depth int) any {
	switch kind := v.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		return nil
	case kind == reflect.Pointer:
		return c.value(v.Elem().Interface(), depth+1)
	case kind == reflect.String && v.Type() != reflect.TypeFor[json.Number]():
		return c.value(v.String(), depth)
	case kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Uint8, kind == reflect.Array:
		return c.list(v, depth)
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		object := make(cdk.Object, 0, v.Len())
		for key, member := range v.Seq2() {
			object = append(object, cdk.Field{Key: key.String(), Value: member.Interface()})
		}
		slices.SortFunc(object, func(a, b cdk.Field) int { return cmp.Compare(a.Key, b.Key) })
		return c.object(object, depth)
	case kind == reflect.Struct && c.marksPaths:
		if text, err := json.Marshal(v.Interface()); err == nil && holdsPath(string(text)) {
			l2.Fail(c.scope, c.prop+" holds a JSONPath within a struct", "Use a cdk.Object or a map, whose keys can be marked as paths.")
		}
	}
	return v.Interface()
}

func (c *copier) list(v reflect.Value, depth int) []any {
	list := make([]any, v.Len())
	for i := range list {
		list[i] = c.value(v.Index(i).Interface(), depth+1)
		if _, ok := PathIn(list[i]); ok && c.marksPaths {
			l2.Fail(c.scope, c.prop+" holds a JSONPath as an item of a list", "Put it in an object, or build the list with JSONPathArray.")
		}
	}
	return list
}

func (c *copier) object(object cdk.Object, depth int) any {
	if object == nil {
		return nil
	}
	result := make(cdk.Object, len(object))
	for i, f := range object {
		if _, ok := PathIn(f.Value); ok && c.marksPaths && !strings.HasSuffix(f.Key, ".$") {
			f.Key += ".$"
		}
		result[i] = cdk.Field{Key: f.Key, Value: c.value(f.Value, depth+1)}
	}
	return result
}
