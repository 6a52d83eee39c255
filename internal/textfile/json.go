package textfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// ReadJSON reads the file at path into v, as [DecodeJSON] does. If the file
// cannot be read, the error is that of [ReadFile].
func ReadJSON(path string, v any) error {
	data, err := ReadFile(path, MaxSize)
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
		offset := int(syntax.Offset) - 1
		return &Error{File: name, Position: PositionAt(text, offset), Cause: "not valid JSON: " + cmp.Or(JSONHabit(text, offset), syntax.Error())}
	case errors.As(err, &mismatch):
		return &Error{File: name, Position: PositionAt(text, int(mismatch.Offset)-1), Cause: describeMismatch(mismatch)}
	case err != nil:
		return &Error{File: name, Cause: err.Error()}
	}
	if cause, offset := duplicateKey(text, reflect.TypeOf(v)); cause != "" {
		return &Error{File: name, Position: PositionAt(text, offset), Cause: cause}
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
