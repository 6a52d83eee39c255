package textfile

import (
	"bytes"
	"encoding/json"
	"slices"
)

// Object is a JSON object that keeps the order of its members.
type Object []Member

// Member is a key of an [Object], and its value.
type Member struct {
	Key   string
	Value json.RawMessage
}

// Get returns the value of a key, or nil.
func (o Object) Get(key string) json.RawMessage {
	for _, member := range o {
		if member.Key == key {
			return member.Value
		}
	}
	return nil
}

// UnmarshalJSON takes null as an object with no members.
func (o *Object) UnmarshalJSON(text []byte) error {
	*o = nil
	decoder := json.NewDecoder(bytes.NewReader(text))
	if first, err := decoder.Token(); first == nil {
		return err
	} else if first != json.Delim('{') {
		return json.Unmarshal(text, &struct{}{}) // for the error that any other object would give
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		member := Member{Key: key.(string)}
		if err := decoder.Decode(&member.Value); err != nil {
			return err
		}
		*o = append(*o, member)
	}
	return nil
}

// MarshalJSON writes the members in order.
func (o Object) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, member := range o {
		key, err := json.Marshal(member.Key)
		if err != nil {
			return nil, err
		}
		members = append(members, slices.Concat(key, []byte(":"), member.Value))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}
