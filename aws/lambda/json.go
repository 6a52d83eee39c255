package lambda

import (
	"bytes"
	"encoding/json"

	"github.com/cairn-cdk/cairn/cdk"
)

// jsonText writes a value as JavaScript does: with no spaces, and with <, > and & as they are.
func jsonText(value any) []byte {
	var items [][]byte
	switch value := value.(type) {
	case cdk.Object:
		for _, f := range value {
			items = append(items, append(append(jsonText(f.Key), ':'), jsonText(f.Value)...))
		}
		return enclose('{', items, '}')
	case []any:
		for _, item := range value {
			items = append(items, jsonText(item))
		}
		return enclose('[', items, ']')
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // a value that JSON cannot hold is reported where it is rendered
	return bytes.TrimSuffix(text.Bytes(), []byte("\n"))
}

func enclose(first byte, items [][]byte, last byte) []byte {
	return append(append([]byte{first}, bytes.Join(items, []byte(","))...), last)
}
