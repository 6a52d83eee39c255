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
		"{\r\n  \"app\": \"é\",\r\n}": `cdk.json:3:1: not valid JSON: remove the comma after the last item`,
		"":                            `cdk.json:1:1: not valid JSON: the file is empty`,
		`{"a": 012345678901}`:         `cdk.json:1:8: not valid JSON: a number cannot start with 0; put it in double quotes`,
		"{\n// why\n}":                `cdk.json:2:1: not valid JSON: JSON has no comments; remove this one`,
		`{“app”: 1}`:                  `cdk.json:1:2: not valid JSON: put text in straight double quotes (")`,
		`{"a" 1}`:                     `cdk.json:1:6: not valid JSON: invalid character '1' after object key`,
		"{\x00}\x00":                  `cdk.json:1:1: the text has zero bytes, as UTF-32 or UTF-16 with no byte-order mark has; save the file as UTF-8`,
		`{"app": "a", "App": "b"}`:    `cdk.json:1:14: duplicate key "App", also written as "app"; remove one of the two`,
		`{"Map": {"a": [], "A": [{"n": 1, "N": 2}]}}`: `cdk.json:1:34: duplicate key "N", also written as "n"; remove one of the two`,
		"{\n\"app\": 1}":               `cdk.json:2:8: app must be a string, but is a JSON number`,
		"[]":                           `cdk.json:1:1: the value must be an object, but is a JSON array`,
		"{\n\"app\": \"n\xe9\"}":       `cdk.json:2:10: the text is not valid UTF-8; save the file as UTF-8`,
		`{"c": {"é": 1, "\u00e9": 2}}`: `cdk.json:1:16: duplicate key "é"; remove one of the two`,
	} {
		var v struct {
			App string `json:"app"`
			Map map[string][]*struct{ N int }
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
