package category_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

func TestCommentsAndLineEndsChangeNoValue(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file.json")
	text := rapid.StringOf(rapid.RuneFrom([]rune("a/*\"\\\r\né")))
	gap := rapid.SampledFrom([]string{"\n", "\r\n", " // \"a\": 1,\r\n", "/* \" // \n */"})
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.MapOf(text, text).Draw(t, "values")
		plain, _ := json.MarshalIndent(want, "", " ")
		saved := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "mark")
		for line := range strings.SplitSeq(string(plain), "\n") {
			saved += gap.Draw(t, "gap") + line
		}
		if err := os.WriteFile(path, []byte(saved+" // no line end"), 0o666); err != nil {
			t.Fatal(err)
		}
		var got map[string]string
		if err := category.ReadJSON(path, &got); err != nil || !maps.Equal(got, want) {
			t.Fatalf("got %q, %v, want %q", got, err, want)
		}
	})
}

func TestWrongTypeIsReportedOnItsLine(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, category.InputsFile)
	if err := os.WriteFile(path, []byte("{\r\n/* One.\r\nTwo. */\r\n\"name\": 3}"), 0o666); err != nil {
		t.Fatal(err)
	}
	inputs, err := category.ReadStandardJSON(path)
	if err != nil {
		t.Fatal(err)
	}
	var into struct {
		Name string `json:"name"`
	}
	err = category.Resource{Dir: dir, Inputs: inputs}.DecodeInputs(&into)
	if want := path + ":4:9: name must be a string"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
