package textfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// level is an object or array that is open at some point of a text.
type level struct {
	into   reflect.Type      // what it is decoded into; nil if that is not known
	member reflect.Type      // the same for its current member
	seen   map[string]string // the keys as written, by the member that they set
}

// duplicateKey finds the first repeated key in text, which must be valid JSON. Keys that
// differ in letter case are repeated if they set the same field of a struct within into.
func duplicateKey(text string, into reflect.Type) (cause string, offset int) {
	open := []level{{member: into}}
	var start, end int // of the last string
	for i := 0; i < len(text); i++ {
		switch top := &open[len(open)-1]; text[i] {
		case '{':
			open = append(open, level{into: pointee(top.member), seen: map[string]string{}})
		case '[':
			open = append(open, level{member: element(pointee(top.member))})
		case '}', ']':
			open = open[:len(open)-1]
		case '"':
			start = i
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			end = i
		case ':':
			key := text[start+1 : end]
			if strings.Contains(key, `\`) {
				var unescaped string
				_ = json.Unmarshal([]byte(text[start:end+1]), &unescaped) // known to be valid
				key = unescaped
			}
			var name string
			name, top.member = memberOf(top.into, key)
			switch first, repeated := top.seen[name]; {
			case repeated && first == key:
				return fmt.Sprintf("duplicate key %q; remove one of the two", key), start
			case repeated:
				return fmt.Sprintf("duplicate key %q, also written as %q; remove one of the two", key, first), start
			}
			top.seen[name] = key
		}
	}
	return "", 0
}

// memberOf returns the name and type of what key sets in t.
func memberOf(t reflect.Type, key string) (string, reflect.Type) {
	if t == nil || t.Kind() != reflect.Struct {
		return key, element(t)
	}
	name, member := key, reflect.Type(nil)
	for _, field := range reflect.VisibleFields(t) {
		tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if spelling := cmp.Or(tag, field.Name); field.IsExported() && (spelling == key || member == nil && strings.EqualFold(spelling, key)) {
			name, member = spelling, field.Type
		}
	}
	return name, member
}

func pointee(t reflect.Type) reflect.Type {
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}

func element(t reflect.Type) reflect.Type {
	if t != nil && (t.Kind() == reflect.Map || t.Kind() == reflect.Slice) {
		return t.Elem()
	}
	return nil
}
