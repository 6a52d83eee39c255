package runner

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Acknowledgement is an entry under "acknowledged" in cdk.json: it accepts the warnings
// of one rule of a plan.
type Acknowledgement struct {
	Rule string
	// Stack and Path, a construct path, each narrow the entry if they are set.
	Stack, Path string
	Reason      string
}

// decodeAcknowledged refuses unknown keys, since a misspelt "path" would accept a
// warning in the whole app.
func decodeAcknowledged(text json.RawMessage) ([]Acknowledgement, error) {
	if text == nil {
		return nil, nil
	}
	var entries []Acknowledgement
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&entries); err != nil {
		return nil, fmt.Errorf(`cdk.json: "acknowledged": %w`+"\n"+
			`Give a list of objects with the strings "rule" and "reason", and optionally "stack" or "path".`, err)
	}
	return entries, nil
}
