package l2

import (
	"bytes"
	"crypto/md5" //nolint:gosec // It names resources as aws-cdk-lib does, and guards nothing.
	"encoding/hex"
	"encoding/json"

	"github.com/cairn-cdk/cairn/cdk"
)

// JSONText writes a value as JavaScript does: with no spaces, and with <, > and & as they are.
func JSONText(value any) []byte {
	var items [][]byte
	switch value := value.(type) {
	case cdk.Object:
		for _, f := range value {
			items = append(items, append(append(JSONText(f.Key), ':'), JSONText(f.Value)...))
		}
		return enclose('{', items, '}')
	case []any:
		for _, item := range value {
			items = append(items, JSONText(item))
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

// MD5Hex returns the hash that aws-cdk-lib puts in logical IDs and tags.
func MD5Hex(text []byte) string {
	sum := md5.Sum(text) //nolint:gosec // See the import.
	return hex.EncodeToString(sum[:])
}
