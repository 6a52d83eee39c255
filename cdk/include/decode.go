package include

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
)

// decode sets target to as much of a [Template.value] as its type can hold, and
// reports whether that is anything. The result shares nothing with value.
func (t *Template) decode(value any, target reflect.Value) bool {
	if value == nil || value == cdk.Null {
		return false
	}
	switch target.Kind() {
	case reflect.Interface:
		if target.NumMethod() > 0 {
			return false
		}
		target.Set(reflect.ValueOf(freeForm(value)))
		return true
	case reflect.Pointer:
		pointer := reflect.New(target.Type().Elem())
		if t.decode(value, pointer.Elem()) {
			target.Set(pointer)
		}
		return !target.IsNil()
	}
	switch value := value.(type) {
	case cdk.Object:
		return t.decodeObject(value, target)
	case []any:
		if target.Kind() != reflect.Slice {
			return false
		}
		target.Set(reflect.MakeSlice(target.Type(), len(value), len(value)))
		for i, item := range value {
			t.decode(item, target.Index(i))
		}
		return true
	}
	text, _ := template.Text(value)
	decoded, ok := t.decodeScalar(text, target.Interface())
	if ok {
		target.Set(reflect.ValueOf(decoded))
	}
	return ok
}

func (t *Template) decodeObject(object cdk.Object, target reflect.Value) bool {
	switch target.Kind() {
	case reflect.Struct:
		for field, member := range target.Fields() {
			if field.IsExported() {
				t.decode(object.Get(jsonName(field)), member)
			}
		}
	case reflect.Map:
		target.Set(reflect.MakeMap(target.Type()))
		for _, f := range object {
			member := reflect.New(target.Type().Elem()).Elem()
			t.decode(f.Value, member)
			target.SetMapIndex(reflect.ValueOf(f.Key).Convert(target.Type().Key()), member)
		}
	default:
		return false
	}
	return true
}

// decodeScalar reads text, which may be a token, as the type of like.
func (t *Template) decodeScalar(text string, like any) (value any, ok bool) {
	var err error
	switch token := cdk.IsUnresolved(text); like.(type) {
	case string:
		return text, true
	case []string:
		return cdk.AsList(text), token
	case bool:
		return strings.EqualFold(text, "true"), strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	case int:
		if token {
			return cdk.AsInt(t, text), true
		}
		value, err = strconv.Atoi(text)
	case float64:
		if token {
			return cdk.AsFloat(t, text), true
		}
		value, err = strconv.ParseFloat(text, 64)
	case time.Time:
		value, err = time.Parse(time.RFC3339, text)
	}
	return value, value != nil && err == nil
}

func freeForm(value any) any {
	switch value := value.(type) {
	case cdk.Object:
		members := make(map[string]any, len(value))
		for _, f := range value {
			members[f.Key] = freeForm(f.Value)
		}
		return members
	case []any:
		return mapItems(value, func(_ int, item any) any { return freeForm(item) })
	}
	return value
}

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return cmp.Or(name, field.Name)
}
