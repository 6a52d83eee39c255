package amplify

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

// object is a JSON object that keeps the order of its keys. Its values are compact.
type object []field

type field struct {
	key   string
	value json.RawMessage
}

func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(compact(data)))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return errors.New("the value must be a JSON object")
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		o.set(key.(string), value)
	}
	return nil
}

func (o *object) set(key string, value json.RawMessage) {
	if i := slices.IndexFunc(*o, func(f field) bool { return f.key == key }); i >= 0 {
		(*o)[i].value = value
	} else {
		*o = append(*o, field{key, value})
	}
}

func (o object) encode() json.RawMessage {
	text := []byte{'{'}
	for i, f := range o {
		if i > 0 {
			text = append(text, ',')
		}
		key, _ := json.Marshal(f.key)
		text = slices.Concat(text, key, []byte{':'}, f.value)
	}
	return append(text, '}')
}

// compact and indent take valid JSON.
func compact(data []byte) []byte {
	var b bytes.Buffer
	_ = json.Compact(&b, data)
	return b.Bytes()
}

func indent(data []byte) []byte {
	var b bytes.Buffer
	_ = json.Indent(&b, bytes.TrimSpace(data), "", "  ")
	return append(b.Bytes(), '\n')
}
