package cdk

import (
	"encoding/json"
	"slices"
)

// Object is a JSON object that keeps the order of its keys. Use it where that
// order counts, as in a JSON string; the keys of a Go map are written sorted.
//
//	cdk.Object{}.With("zebra", 1).With("apple", 2)
type Object []Field

// Field is one member of an [Object].
type Field struct {
	Key   string
	Value any
}

// With returns a copy of o in which key has the value. A new key goes last.
func (o Object) With(key string, value any) Object {
	result := append(make(Object, 0, len(o)+1), o...)
	if i := o.index(key); i >= 0 {
		result[i].Value = value
		return result
	}
	return append(result, Field{key, value})
}

// Get returns the value of a key, or nil.
func (o Object) Get(key string) any {
	if i := o.index(key); i >= 0 {
		return o[i].Value
	}
	return nil
}

// MarshalJSON writes the members in order. Tokens are not resolved.
func (o Object) MarshalJSON() ([]byte, error) {
	b := []byte{'{'}
	for i, f := range o {
		value, err := json.Marshal(f.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			b = append(b, ',')
		}
		b = append(append(appendQuoted(b, f.Key), ':'), value...)
	}
	return append(b, '}'), nil
}

func (o Object) index(key string) int {
	return slices.IndexFunc(o, func(f Field) bool { return f.Key == key })
}

// add appends a member in place, unless its value is omitted.
func (o Object) add(key string, value any) Object {
	if value == omitted {
		return o
	}
	return append(o, Field{key, value})
}

// without removes a member in place.
func (o Object) without(key string) Object {
	if i := o.index(key); i >= 0 {
		return slices.Delete(o, i, i+1)
	}
	return o
}
