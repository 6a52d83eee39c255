package category

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/cairn-cdk/cairn/cdk"
)

// Fields returns the members of a JSON object in order. Each value is a [json.RawMessage].
// Empty data and null have no members.
func Fields(data json.RawMessage) (cdk.Object, error) {
	fields := cdk.Object{}
	if len(data) == 0 {
		return fields, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if first, err := decoder.Token(); first == nil {
		return fields, err
	} else if first != json.Delim('{') {
		return nil, errors.New("the value must be a JSON object")
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		}
		fields = fields.With(key.(string), value)
	}
	return fields, nil
}
