package cdk

import "reflect"

// detach replaces the pointers, slices and maps below pointer with copies, so that
// a construct shares nothing with its caller or with other constructs. Resolvables
// and other values with behaviour of their own stay shared.
func detach(pointer reflect.Value) {
	if pointer.Kind() == reflect.Pointer && !pointer.IsNil() {
		(&detacher{}).detach(pointer.Elem(), planOf(pointer.Type().Elem()), 0)
	}
}

type detacher struct {
	// tooDeep ends the copying of a value that contains itself. Synthesis reports it.
	tooDeep bool
}

func (d *detacher) detach(v reflect.Value, plan *typePlan, depth int) {
	if d.tooDeep = d.tooDeep || depth > maxValueDepth; d.tooDeep || plan.opaque {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range plan.fields {
			if field := v.Field(plan.fields[i].index); mayShare(field) {
				d.detach(field, plan.fields[i].plan, depth+1)
			}
		}
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(d.copyOf(v.Elem(), plan.elem, depth).Addr())
		}
	case reflect.Interface:
		if inner := v.Elem(); !v.IsNil() && mayShare(inner) {
			if plan := planOf(inner.Type()); !plan.opaque {
				v.Set(d.copyOf(inner, plan, depth))
			}
		}
	case reflect.Slice:
		d.detachSlice(v, plan, depth)
	case reflect.Map:
		d.detachMap(v, plan, depth)
	}
}

func (d *detacher) detachSlice(v reflect.Value, plan *typePlan, depth int) {
	if v.IsNil() {
		return
	}
	items := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
	reflect.Copy(items, v)
	for i := range items.Len() {
		if item := items.Index(i); mayShare(item) {
			d.detach(item, plan.elem, depth+1)
		}
	}
	v.Set(items)
}

func (d *detacher) detachMap(v reflect.Value, plan *typePlan, depth int) {
	if v.IsNil() {
		return
	}
	members := reflect.MakeMapWithSize(v.Type(), v.Len())
	key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for it := v.MapRange(); it.Next(); {
		key.SetIterKey(it)
		value.SetIterValue(it)
		d.detach(value, plan.elem, depth+1)
		members.SetMapIndex(key, value)
	}
	v.Set(members)
}

func (d *detacher) copyOf(v reflect.Value, plan *typePlan, depth int) reflect.Value {
	duplicate := reflect.New(v.Type()).Elem()
	duplicate.Set(v)
	d.detach(duplicate, plan, depth+1)
	return duplicate
}

func mayShare(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map:
		return !v.IsNil()
	}
	return v.Kind() == reflect.Struct
}
