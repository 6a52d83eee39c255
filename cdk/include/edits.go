package include

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
)

// bind fills the typed value at pointer from a written one. The function that it
// returns gives the written value with the changes made to the typed one since.
// Only changes are taken from the typed value, so what it cannot hold is not lost.
func (t *Template) bind(written, pointer any) func() any {
	after := reflect.ValueOf(pointer).Elem()
	before := reflect.New(after.Type()).Elem()
	t.decode(written, before)
	t.decode(written, after)
	if written == nil {
		written = cdk.Object{}
	}
	return func() any { return t.withEdits(written, before, after) }
}

func same(a, b reflect.Value) bool { return reflect.DeepEqual(a.Interface(), b.Interface()) }

func (t *Template) withEdits(written any, before, after reflect.Value) any {
	if same(before, after) {
		return written
	}
	object, isObject := written.(cdk.Object)
	list, isList := written.([]any)
	switch kind := after.Kind(); {
	case kind == reflect.Struct && isObject:
		return t.withFieldEdits(object, before, after)
	case before.IsZero() || after.IsZero():
	case kind == reflect.Pointer:
		return t.withEdits(written, before.Elem(), after.Elem())
	case kind == reflect.Map && isObject:
		members := make(map[string]any, after.Len())
		for key, member := range after.Seq2() {
			members[key.String()] = member.Interface()
			if old := before.MapIndex(key); old.IsValid() {
				members[key.String()] = t.withEdits(object.Get(key.String()), old, member)
			}
		}
		return members
	case kind == reflect.Slice && isList && !cdk.IsUnresolved(after.Interface()):
		return t.withItemEdits(list, before, after)
	}
	return after.Interface()
}

func (t *Template) withFieldEdits(object cdk.Object, before, after reflect.Value) cdk.Object {
	for field, member := range after.Fields() {
		old := before.FieldByIndex(field.Index)
		if !field.IsExported() || same(old, member) {
			continue
		}
		name := jsonName(field)
		var value any // nil leaves the member out
		if !member.IsZero() || !strings.Contains(field.Tag.Get("json"), ",omit") {
			value = t.withEdits(object.Get(name), old, member)
		}
		object = object.With(name, value)
	}
	return object
}

// withItemEdits finds where each item of a list came from: an equal item, or else the
// one that is most like it. Any other item is new.
func (t *Template) withItemEdits(written []any, before, after reflect.Value) []any {
	result := make([]any, after.Len())
	left := mapItems(written, func(i int, _ any) int { return i })
	take := func(to, at int) {
		result[to] = t.withEdits(written[left[at]], before.Index(left[at]), after.Index(to))
		left = slices.Delete(left, at, at+1)
	}
	var changed []int
	for i := range result {
		if at := slices.IndexFunc(left, func(j int) bool { return same(before.Index(j), after.Index(i)) }); at >= 0 {
			take(i, at)
		} else {
			changed = append(changed, i)
		}
	}
	for _, j := range left {
		t.checkRemoval(written, before, after, j)
	}
	for _, i := range changed {
		best, most := -1, 0
		for at, j := range left {
			if shared := sharedFields(before.Index(j), after.Index(i)); shared > most || shared == most && j == i && len(result) == len(written) {
				best, most = at, shared
			}
		}
		if result[i] = after.Index(i).Interface(); best >= 0 {
			take(i, best)
		}
	}
	return result
}

// checkRemoval refuses to guess which of two items is gone, if they differ only in
// what their type cannot hold.
func (t *Template) checkRemoval(written []any, before, after reflect.Value, gone int) {
	for _, kept := range after.Seq2() {
		if !same(kept, before.Index(gone)) {
			continue
		}
		for i := range gone {
			if same(before.Index(i), kept) && !reflect.DeepEqual(written[i], written[gone]) {
				cdk.AnnotationsOf(t).AddError(fmt.Sprintf("items %d and %d of a %s look alike in Go, and only one of them was changed or removed", i, gone, before.Type()),
					"They differ in what the type cannot hold, such as an Fn::If. Change the item with AddPropertyOverride.")
			}
		}
		return
	}
}

// sharedFields counts the fields that two structs have set to the same value.
func sharedFields(a, b reflect.Value) (count int) {
	if a.Kind() != reflect.Struct {
		return 0
	}
	for field, member := range a.Fields() {
		if field.IsExported() && !member.IsZero() && same(member, b.FieldByIndex(field.Index)) {
			count++
		}
	}
	return count
}
