package amplify

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// readObject returns the object in a JSON file, without the file's spacing and comments.
func readObject(path string) (json.RawMessage, error) {
	var content json.RawMessage
	if err := category.ReadJSON(path, &content); err != nil {
		return nil, err
	}
	if !isObject(content) {
		return nil, fmt.Errorf("%s must hold a JSON object", path)
	}
	return compact(content), nil
}

func isObject(value json.RawMessage) bool { return len(value) > 0 && value[0] == '{' }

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
