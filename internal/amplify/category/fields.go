package category

import (
	"encoding/json"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// Fields returns the members of a JSON object in order. Each value is a [json.RawMessage].
// Empty data and null have no members.
func Fields(data json.RawMessage) (cdk.Object, error) {
	fields := cdk.Object{}
	if len(data) == 0 {
		return fields, nil
	}
	var members textfile.Object
	if err := json.Unmarshal(data, &members); err != nil {
		return nil, err
	}
	for _, member := range members {
		fields = fields.With(member.Key, member.Value)
	}
	return fields, nil
}
