package auth

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// object is a JSON object in the order in which it was written.
type object []field

type field struct {
	key   string
	value json.RawMessage
}

func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	start, err := decoder.Token()
	if err != nil || start == nil {
		return err
	}
	if start != json.Delim('{') {
		return &json.UnmarshalTypeError{Value: "another value", Type: reflect.TypeFor[map[string]any]()}
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		next := field{key: fmt.Sprint(key)}
		if err := decoder.Decode(&next.value); err != nil {
			return err
		}
		*o = append(*o, next)
	}
	return nil
}

// get returns the value of a key, or nil.
func (o object) get(key string) json.RawMessage {
	for _, f := range o {
		if f.key == key {
			return f.value
		}
	}
	return nil
}

// isSet reports whether a key has a value other than null or "".
func (o object) isSet(key string) bool {
	value := string(o.get(key))
	return value != "" && value != "null" && value != `""`
}

// convert fills into with the JSON of from.
func convert(from, into any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// unwrap returns the JSON inside a string, which is how Amplify passes an object as a
// parameter. Any other value is returned as it is.
func unwrap(value json.RawMessage) json.RawMessage {
	var text *string
	if json.Unmarshal(value, &text) == nil && text != nil {
		return json.RawMessage(*text)
	}
	return value
}

// decodeEmbedded decodes a value that may be wrapped in a string. It leaves into alone if there is none.
func decodeEmbedded(value json.RawMessage, into any) error {
	if value = unwrap(value); len(value) == 0 {
		return nil
	}
	return json.Unmarshal(value, into)
}

// mismatch says why a value did not decode, without quoting it: it may be a secret.
func mismatch(err error) string {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return "it is not valid JSON"
	case wrong.Field == "":
		return "it holds a value of the wrong type"
	default:
		return wrong.Field + " has the wrong type"
	}
}
