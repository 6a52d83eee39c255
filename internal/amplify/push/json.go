package push

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// object is a JSON object whose members are not all known, and must all be kept.
type object = map[string]any

func decode(data []byte) (object, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var o object
	err := decoder.Decode(&o)
	if o == nil {
		o = object{}
	}
	return o, err
}

// encode takes what was decoded from JSON, or made of its types.
func encode(value any) []byte {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value)
	return b.Bytes()
}

// at returns the object that keys lead to, or nil.
func at(o object, keys ...string) object {
	for _, key := range keys {
		o, _ = o[key].(object)
	}
	return o
}

// ensure is at, but adds the objects that are missing.
func ensure(o object, keys ...string) object {
	for _, key := range keys {
		if at(o, key) == nil {
			o[key] = object{}
		}
		o = at(o, key)
	}
	return o
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func readOptional(path string, into any) error {
	if err := category.ReadJSON(path, into); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
