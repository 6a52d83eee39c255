package cdk

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// ToJSONString returns a token for a value as JSON text, with the tokens in it
// filled in at deployment. Unlike json.Marshal, it writes number and list tokens
// and lazy values in their own types. An [Object] and a struct keep the order of
// their keys; those of a map are sorted.
//
// CloudFormation does not escape what it fills in, so a value that holds a quote
// at deployment breaks the text. A list token needs a custom resource, which is
// added to the stack.
func (s *Stack) ToJSONString(value any) string { return s.ToIndentedJSONString(value, 0) }

// ToIndentedJSONString is [Stack.ToJSONString] with a line for each member,
// indented by that many spaces, at most 10, for each level.
func (s *Stack) ToIndentedJSONString(value any, spaces int) string {
	detach(reflect.ValueOf(&value))
	return s.node.store(&jsonText{value, strings.Repeat(" ", min(max(spaces, 0), 10))})
}

type jsonText struct {
	value  any
	indent string
}

// deferredType is the Go type of the token that an intrinsic function came from.
type deferredType int

const (
	typeString deferredType = iota
	typeNumber
	typeList
)

// deferred is an intrinsic function that stands for a value within a JSON string.
type deferred struct {
	as   deferredType
	call Object
}

// typedAs marks the result of a token, if a JSON string is being resolved.
func (r *resolver) typedAs(as deferredType, value any) any {
	if !r.typed {
		return value
	}
	if d, ok := value.(deferred); ok {
		return deferred{as, d.call}
	}
	if isIntrinsic(value) {
		return deferred{as, mapLeaves(value, func(s string) string { return s }).(Object)}
	}
	return value
}

func (j *jsonText) resolve(r *resolver) any {
	typed, keepOmitted := r.typed, r.keepOmitted
	r.typed, r.keepOmitted = true, false
	value := inJavaScriptOrder(r.resolve(j.value))
	r.typed = false
	defer func() { r.typed, r.keepOmitted = typed, keepOmitted }()

	var parts []any
	e := &encoder{indent: j.indent}
	flush := func() {
		// Only keys still hold tokens.
		if len(e.text) > 0 {
			parts = appendJoined(parts, "", r.resolveString(string(e.text)))
		}
		e.text = e.text[:0]
	}
	e.other = func(value any) {
		d, quote := value.(deferred), ""
		call := any(d.call)
		switch d.as {
		case typeString:
			quote = `"`
			call = mapLeaves(call, func(s string) string { return string(appendEscaped(nil, s)) })
		case typeList:
			call = r.resolve(r.stringifyList(d.call))
		}
		e.text = append(e.text, quote...)
		flush()
		parts = appendJoined(parts, "", call)
		e.text = append(e.text, quote...)
	}
	e.value(value, 0)
	flush()
	return joined("", parts)
}

// mapLeaves copies a resolved value, changing its strings and dropping its type marks.
func mapLeaves(value any, change func(string) string) any {
	switch v := value.(type) {
	case string:
		return change(v)
	case deferred:
		return mapLeaves(v.call, change)
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = mapLeaves(item, change)
		}
		return list
	case Object:
		object := make(Object, len(v))
		for i, f := range v {
			object[i] = Field{f.Key, mapLeaves(f.Value, change)}
		}
		return object
	}
	return value
}

// inJavaScriptOrder moves keys that are array indexes to the front, ascending, as
// every JavaScript object has them. It works in place.
func inJavaScriptOrder(value any) any {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			inJavaScriptOrder(item)
		}
	case Object:
		for _, f := range v {
			inJavaScriptOrder(f.Value)
		}
		slices.SortStableFunc(v, func(a, b Field) int { return cmp.Compare(indexRank(a.Key), indexRank(b.Key)) })
	}
	return value
}

func indexRank(key string) uint64 {
	const notAnIndex = 1<<32 - 1
	if key == "" || !isDigit(rune(key[0])) || key[0] == '0' && key != "0" {
		return notAnIndex
	}
	index, err := strconv.ParseUint(key, 10, 32)
	if err != nil {
		return notAnIndex
	}
	return index
}
