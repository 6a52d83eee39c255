package textfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
)

// ReadJSON reads the file at path into v, as [DecodeJSON] does. If the file
// cannot be read, the error is that of [os.ReadFile].
func ReadJSON(path string, v any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return DecodeJSON(path, data, v)
}

// DecodeJSON decodes the contents of the file called name into v, as
// [json.Unmarshal] does, but refuses a key that an object has twice. An error
// is an [*Error].
func DecodeJSON(name string, data []byte, v any) error {
	text, err := Decode(name, data)
	if err != nil {
		return err
	}
	var (
		syntax   *json.SyntaxError
		mismatch *json.UnmarshalTypeError
	)
	switch err := json.Unmarshal([]byte(text), v); {
	case errors.As(err, &syntax):
		return &Error{name, PositionAt(text, int(syntax.Offset)-1), "not valid JSON: " + syntax.Error()}
	case errors.As(err, &mismatch):
		return &Error{name, PositionAt(text, int(mismatch.Offset)-1), describeMismatch(mismatch)}
	case err != nil:
		return &Error{File: name, Cause: err.Error()}
	}
	if key, offset, found := duplicateKey(text); found {
		return &Error{name, PositionAt(text, offset), fmt.Sprintf("duplicate key %q; remove one of the two", key)}
	}
	return nil
}

func describeMismatch(e *json.UnmarshalTypeError) string {
	subject, want := "the value", "a number"
	if e.Field != "" {
		subject = e.Field
	}
	switch e.Type.Kind() {
	case reflect.String:
		want = "a string"
	case reflect.Bool:
		want = "true or false"
	case reflect.Slice, reflect.Array:
		want = "an array"
	case reflect.Map, reflect.Struct:
		want = "an object"
	}
	return fmt.Sprintf("%s must be %s, but is a JSON %s", subject, want, e.Value)
}

// duplicateKey finds the first repeated key in text, which must be valid JSON.
func duplicateKey(text string) (key string, offset int, found bool) {
	var open []map[string]bool
	var start, end int // of the last string
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			open = append(open, map[string]bool{})
		case '}':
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
			name := text[start+1 : end]
			if strings.Contains(name, `\`) {
				var unescaped string
				_ = json.Unmarshal([]byte(text[start:end+1]), &unescaped) // known to be valid
				name = unescaped
			}
			seen := open[len(open)-1]
			if seen[name] {
				return name, start, true
			}
			seen[name] = true
		}
	}
	return "", 0, false
}
