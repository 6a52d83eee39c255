package cdk

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"
)

// typePlan is what is worked out once about a Go type, to render and copy its values.
type typePlan struct {
	shape  shape
	elem   *typePlan // of a pointer, slice or map
	fields []fieldPlan
	// opaque values have parts that are not ours to copy.
	opaque bool
}

type shape int

const (
	byKind shape = iota
	asResolvable
	asMarshaled
	asKnownType // one that resolve has a case for
	asTime
	asDuration
	asConstruct
)

type fieldPlan struct {
	index     int
	name      string
	plan      *typePlan
	required  bool
	omitZero  bool
	omitEmpty bool
}

// The plans describe types, not apps, so sharing them is safe and their number is bounded.
var (
	plans    sync.Map // reflect.Type to *typePlan, once complete
	planning sync.Mutex
)

func planOf(t reflect.Type) *typePlan {
	if plan, ok := plans.Load(t); ok {
		return plan.(*typePlan)
	}
	planning.Lock()
	defer planning.Unlock()
	made := map[reflect.Type]*typePlan{}
	plan := makePlan(t, made)
	for t, plan := range made {
		plans.Store(t, plan)
	}
	return plan
}

func makePlan(t reflect.Type, made map[reflect.Type]*typePlan) *typePlan {
	if plan, ok := plans.Load(t); ok {
		return plan.(*typePlan)
	}
	if plan := made[t]; plan != nil {
		return plan
	}
	plan := &typePlan{shape: shapeOf(t)}
	made[t] = plan
	plan.opaque = plan.shape != byKind && plan.shape != asKnownType
	if plan.opaque {
		return plan
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		plan.elem = makePlan(t.Elem(), made)
	case reflect.Struct:
		plan.planFields(t, made)
	}
	return plan
}

func shapeOf(t reflect.Type) shape {
	switch t {
	case reflect.TypeFor[Object](), reflect.TypeFor[[]string](), reflect.TypeFor[[]any](), reflect.TypeFor[json.Number](),
		reflect.TypeFor[map[string]any](), reflect.TypeFor[map[string]string]():
		return asKnownType
	case reflect.TypeFor[time.Time]():
		return asTime
	case reflect.TypeFor[time.Duration]():
		return asDuration
	}
	switch {
	case t.Kind() == reflect.Interface, t == reflect.TypeFor[*time.Time](), t == reflect.TypeFor[*Object]():
		return byKind
	case t.Implements(reflect.TypeFor[Resolvable]()):
		return asResolvable
	case t.Implements(reflect.TypeFor[Scope]()):
		return asConstruct
	case t.Implements(reflect.TypeFor[json.Marshaler]()), t.Implements(reflect.TypeFor[encoding.TextMarshaler]()),
		t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8,
		t.Kind() == reflect.Map && t.Key().Kind() != reflect.String:
		return asMarshaled
	}
	return byKind
}

func (p *typePlan) planFields(t reflect.Type, made map[reflect.Type]*typePlan) {
	for i := range t.NumField() {
		f := t.Field(i)
		options := strings.Split(f.Tag.Get("json"), ",")
		if f.Anonymous || slices.Contains(options[1:], "string") {
			p.shape = asMarshaled // rules that encoding/json knows best
		}
		if !f.IsExported() || f.Tag.Get("json") == "-" {
			continue
		}
		p.fields = append(p.fields, fieldPlan{
			index: i, name: cmp.Or(options[0], f.Name), plan: makePlan(f.Type, made),
			required:  f.Tag.Get("cfn") == "required",
			omitZero:  slices.Contains(options[1:], "omitzero"),
			omitEmpty: slices.Contains(options[1:], "omitempty"),
		})
	}
}

func (r *resolver) reflected(v reflect.Value, plan *typePlan) any {
	switch plan.shape {
	case asResolvable, asKnownType:
		return r.resolve(v.Interface())
	case asMarshaled:
		return r.marshaled(v.Interface())
	case asTime:
		return v.Interface().(time.Time).UTC().Format("2006-01-02T15:04:05Z")
	case asDuration:
		r.failAt(InvalidValue, "is a time.Duration, which has no unit in JSON", "Write a number, such as int(d.Seconds()).")
		return invalid
	case asConstruct:
		r.failAt(InvalidValue, fmt.Sprintf("is a construct (%s), not a value", v.Type()), "Use one of its attributes, such as Ref().")
		return invalid
	}
	switch kind := v.Kind(); {
	case kind == reflect.String:
		return r.resolveString(v.String())
	case kind == reflect.Bool:
		return v.Bool()
	case v.CanInt():
		return r.number(float64(v.Int()), int(v.Int()))
	case v.CanUint():
		return json.Number(fmt.Sprint(v.Uint()))
	case kind == reflect.Float32:
		return r.marshaled(v.Interface())
	case v.CanFloat():
		return r.number(v.Float(), v.Float())
	}
	if !r.descend() {
		return invalid
	}
	result := r.reflectedComposite(v, plan)
	r.depth--
	return result
}

func (r *resolver) reflectedComposite(v reflect.Value, plan *typePlan) any {
	switch v.Kind() {
	case reflect.Struct:
		return r.reflectedStruct(v, plan)
	case reflect.Interface:
		return r.resolve(v.Interface())
	case reflect.Pointer:
		if v.IsNil() {
			return omitted
		}
		return r.reflected(v.Elem(), plan.elem)
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice && v.IsNil() {
			return omitted
		}
		return r.resolveList(v.Len(), func(i int) any { return r.reflected(v.Index(i), plan.elem) })
	case reflect.Map:
		if v.IsNil() {
			return omitted
		}
		members := make(map[string]any, v.Len())
		for it := v.MapRange(); it.Next(); {
			members[it.Key().String()] = it.Value().Interface()
		}
		return resolveMap(r, members)
	}
	r.failAt(InvalidValue, fmt.Sprintf("is a %s, which JSON cannot hold", v.Type()), "Use text, a number, a bool, a list, a map or a struct. For a function, use cdk.Lazy.")
	return invalid
}

func (r *resolver) reflectedStruct(v reflect.Value, plan *typePlan) any {
	// Most fields of most props are unset, so gather on the stack and allocate once.
	var buffer [16]Field
	object := Object(buffer[:0])
	for i := range plan.fields {
		f := &plan.fields[i]
		value := any(omitted)
		if field := v.Field(f.index); (!f.omitZero || !field.IsZero()) && (!f.omitEmpty || !isEmpty(field)) {
			r.path.push(f.name)
			value = r.reflected(field, f.plan)
			r.path.pop()
		}
		if value == omitted && f.required {
			r.missing(f.name)
		}
		if value != omitted || r.keepOmitted {
			object = append(object, Field{f.name, value})
		}
	}
	return append(make(Object, 0, len(object)+1), object...)
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Map || v.Kind() == reflect.Slice {
		return v.Len() == 0
	}
	return v.Kind() != reflect.Struct && v.IsZero()
}

func (r *resolver) missing(name string) {
	r.path.push(name)
	// An override may supply it, or a constructor may have given up on it.
	if overrideAt(r.overridden, r.path) == nil && !r.node.afterFailure() {
		r.failAt(MissingProperty, "is required", `Set it. To write an empty string, use cdk.Empty.`)
	}
	r.path.pop()
}

func (r *resolver) marshaled(value any) any {
	text, err := json.Marshal(value)
	if err == nil {
		value, err = decodeJSON(string(text))
	}
	if err != nil {
		r.failAt(InvalidValue, "cannot be written as JSON: "+err.Error(), "Use a value that encoding/json can write.")
		return invalid
	}
	if value == Null {
		return omitted
	}
	return r.resolve(value)
}
