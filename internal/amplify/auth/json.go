package auth

import (
	"encoding/json"
	"errors"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// isSet reports whether a key has a value other than null or "".
func isSet(o textfile.Object, key string) bool {
	value := string(o.Get(key))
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
