package textfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":           "né",
		"UTF-8 with mark": "\xef\xbb\xbfné",
		"UTF-16 LE":       "\xff\xfen\x00\xe9\x00",
		"UTF-16 BE":       "\xfe\xff\x00n\x00\xe9",
	} {
		if got, err := textfile.Decode("f", []byte(data)); got != "né" || err != nil {
			t.Errorf("%s: got %q, %v, want né", name, got, err)
		}
	}
}

func TestDecodeJSONErrors(t *testing.T) {
	for text, want := range map[string]string{
		"{\r\n  \"app\": \"é\",\r\n}":  `cdk.json:3:1: not valid JSON: invalid character '}' looking for beginning of object key string`,
		"":                             `cdk.json:1:1: not valid JSON: unexpected end of JSON input`,
		"{\n\"app\": 1}":               `cdk.json:2:8: app must be a string, but is a JSON number`,
		"[]":                           `cdk.json:1:1: the value must be an object, but is a JSON array`,
		"{\n\"app\": \"n\xe9\"}":       `cdk.json:2:10: the text is not valid UTF-8; save the file as UTF-8`,
		`{"c": {"é": 1, "\u00e9": 2}}`: `cdk.json:1:16: duplicate key "é"; remove one of the two`,
	} {
		var v struct {
			App string `json:"app"`
		}
		if err := textfile.DecodeJSON("cdk.json", []byte(text), &v); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestReadJSON(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my file.json")
	var v struct{ A string }
	if err := textfile.ReadJSON(path, &v); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing file: got %v, want fs.ErrNotExist", err)
	}
	// Neither a key of another object nor one inside a string is a duplicate.
	if err := os.WriteFile(path, []byte("\ufeff"+`{"B": [{"A": 1}, {"A": 2}], "A": "\"A\": }\\"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := textfile.ReadJSON(path, &v); err != nil || v.A != `"A": }\` {
		t.Errorf("got %q, %v", v.A, err)
	}
}
