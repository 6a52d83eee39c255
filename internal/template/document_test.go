package template_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/template"
)

// decodeJSON is the reference reader.
func decodeJSON(data []byte) (value any, err error) {
	d := json.NewDecoder(bytes.NewReader(data))
	d.UseNumber()
	err = d.Decode(&value)
	return value, err
}

var yamlCases = map[string]struct{ yaml, json string }{
	"colons in braces": {`a: {Fn::Join: [":", [!Ref AWS::Region, arn:aws:s3:::b]], "c":1}`, `{"a": {"Fn::Join": [":", [{"Ref": "AWS::Region"}, "arn:aws:s3:::b"]], "c": 1}}`},
	"tabs within lines": {
		"a:\tx\ty\t# z\nb: \"x:\t\ty\"\nc: [1,\t'x\ty']\nd: |\n  x\ty\n  \tz\ne: x\t\n",
		`{"a": "x\ty", "b": "x:\t\ty", "c": [1, "x\ty"], "d": "x\ty\n\tz\n", "e": "x"}`,
	},
	"booleans of YAML 1.1": {"[yes, No, on, OFF, True, y, n, 'yes', yEs]", `[true,false,true,false,true,"y","n","yes","yEs"]`},
	"nulls":                {"a:\nb: ~\nc: null\nd:\n- \n- x\ne: ''\nf:", `{"a":null,"b":null,"c":null,"d":[null,"x"],"e":"","f":null}`},
	"numbers keep digits":  {"[1.10, 123456789012345678901234, -3, 1.0e+3, 0]", `[1.10,123456789012345678901234,-3,1.0e+3,0]`},
	"numbers JSON lacks":   {"[+1, .5, 2., 1_000, 0x1F, 0b11]", `[1,0.5,2.0,1000,31,3]`},
	"not numbers":          {"[012345670123, 0089, 2010-09-09, '1', 1.2.3, 12:30, 1e3, .inf, 0o7, .]", `["012345670123","0089","2010-09-09","1","1.2.3","12:30","1e3",".inf","0o7","."]`},
	"bare keys":            {"a: {b, c: 1, 'd', e: , f: {}, g}", `{"a":{"b":null,"c":1,"d":null,"e":null,"f":{},"g":null}}`},
	"keys are text":        {"012: a\n1.10: b\nyes: c\n'no': d\nnull: e", `{"012":"a","1.10":"b","true":"c","no":"d","null":"e"}`},
	"Ref and Condition":    {"[!Ref A, !Condition C, !Ref 'AWS::Region', !Ref No]", `[{"Ref":"A"},{"Condition":"C"},{"Ref":"AWS::Region"},{"Ref":"No"}]`},
	"GetAtt":               {"- !GetAtt A.Outputs.B\n- !GetAtt [A, !Ref B]", `[{"Fn::GetAtt":["A","Outputs.B"]},{"Fn::GetAtt":["A",{"Ref":"B"}]}]`},
	"any short form":       {"a: !Novel {b: 1}", `{"a":{"Fn::Novel":{"b":1}}}`},
	"block Sub":            {"a: !Sub |\n  x ${A}\n  # y\nb: !Sub >-\n  p\n  q\n", `{"a":{"Fn::Sub":"x ${A}\n# y\n"},"b":{"Fn::Sub":"p q"}}`},
	"block arguments":      {"a: !If\n- C\n- !Base64\n  Fn::Sub: x\n- 2\nb: 1", `{"a":{"Fn::If":["C",{"Fn::Base64":{"Fn::Sub":"x"}},2]},"b":1}`},
	"argument below":       {"a: !Ref\n  A\nb:\n  !Ref B", `{"a":{"Ref":"A"},"b":{"Ref":"B"}}`},
	"no argument":          {"a: !GetAZs\nb:\n  - !GetAZs # all\n  - [0, !GetAZs ]\nc: !GetAZs", `{"a":{"Fn::GetAZs":""},"b":[{"Fn::GetAZs":""},[0,{"Fn::GetAZs":""}]],"c":{"Fn::GetAZs":""}}`},
	"standard tags":        {"[!!str 027, !!int '3', !!str yes]", `["027",3,"yes"]`},
	"aliases":              {"a: &x {k: [1]}\nb: *x\nc: &y !Ref A\nd: *y", `{"a":{"k":[1]},"b":{"k":[1]},"c":{"Ref":"A"},"d":{"Ref":"A"}}`},
	"merges":               {"a: &x {k: 1, l: 1}\nb:\n  l: 2\n  <<: *x", `{"a":{"k":1,"l":1},"b":{"k":1,"l":2}}`},
	"document markers":     {"%YAML 1.1\n---\n# c\na: 1\n...\n", `{"a":1}`},
	"trailing marker":      {"---\na: 1\n---\n", `{"a":1}`},
	"flow over lines":      {"a: !Join [\n  '', [\n    x,  # c\n    !Ref y\n  ]\n]\nb: é", `{"a":{"Fn::Join":["",["x",{"Ref":"y"}]]},"b":"é"}`},
	"spaces at the end":    {"a: |-\n  x  \nb:\n  c: >-\n    y \n\n  d: |-\n    z\n  e: 1", `{"a":"x  ","b":{"c":"y ","d":"z","e":1}}`},
	"empty block text":     {"a: |\nb: 1", `{"a":"","b":1}`},
	"text over lines":      {"a:\n  one\n  two\nb:\n  \"x\n  y\"\nc:\n- p\n  q", `{"a":"one two","b":"x y","c":["p q"]}`},
	"empty":                {"# nothing", `null`},
}

func TestYAML(t *testing.T) {
	for name, c := range yamlCases {
		t.Run(name, func(t *testing.T) {
			want, err := decodeJSON([]byte(c.json))
			if err != nil {
				t.Fatal(err)
			}
			for _, text := range []string{c.yaml, "\ufeff" + strings.ReplaceAll(c.yaml, "\n", "\r\n")} {
				doc, err := template.ParseDocument([]byte(text))
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(doc.Value, want); diff != "" {
					t.Errorf("%q (-got +want):\n%s", text, diff)
				}
			}
		})
	}
}

func repeated(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func TestMalformedDocument(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"JSON trailing comma": {"{\n \"é\": 1,}", `line 2, column 9: Template format error: JSON not well-formed. Expected a key in double quotes, but found '}'`},
		"JSON cut short":      {`{"a": [1`, `Expected ',' or ']', but found the end of the text`},
		"JSON trailing text":  {`{} x`, `line 1, column 4: `},
		"JSON leading zero":   {`{"a": 012}`, `line 1, column 7: `},
		"JSON bad escape":     {`{"a": "\q"}`, `invalid character 'q'`},
		"JSON open string":    {`{"a": "b\`, `never closed`},
		"JSON duplicate":      {"{\"a\": 1,\n \"a\": {}}", `line 2, column 2: Template format error: duplicate key "a"`},
		"JSON too deep":       {strings.Repeat(`{"a":`, 1e6), `more than 200 levels`},
		"YAML indentation":    {"a:\n    b: 1\n  c: 2", `line 3, column 3: Template format error: YAML not well-formed.`},
		"YAML tab":            {"a:\n\tb: 1", `line 2, `},
		"YAML duplicate":      {"a: 1\nb: 2\n'a': 3", `line 3, column 1: Template format error: duplicate key "a"`},
		"YAML two documents":  {"a: 1\n---\nb: 2", `a second document`},
		"YAML binary":         {"a: !!binary aGk=", `"!!binary" is not allowed`},
		"YAML function key":   {"!Ref a: b", `map keys must be strings`},
		"YAML own alias":      {"a: &x [*x]", `the alias "*x" has no anchor`},
		"YAML bad merge":      {"<<: 1", `merge key`},
		"YAML deep flow":      {"a: " + strings.Repeat("[", 1e4), `more than 200 levels`},
		"YAML deep block":     {strings.Repeat("- ", 1e4) + "a", `more than 200 levels`},
		"YAML deep tags":      {"a:" + strings.Repeat("\n !A", 1e4) + " a", `more than 200 levels`},
		"YAML deep aliases":   {"a0: &a0 x\n" + repeated(300, "a%[2]d: &a%[2]d [*a%[1]d]\n"), `more than 200 levels`},
		"YAML alias growth":   {"a0: &a0 x\n" + repeated(60, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]\n"), `aliases expand to more than`},
		"YAML many keys":      {repeated(template.MaxYAMLKeys+1, "k%d: %d\n"), `more than 2000 keys`},
		"YAML long key":       {strings.Repeat("k", 5000) + ": [1]", `longer than 4096 bytes`},
		"too large":           {strings.Repeat(" ", template.MaxSize+1), `the limit is 8388608`},
		"YAML too large":      {strings.Repeat(" ", template.MaxYAMLSize+1), `the limit for YAML is 2097152`},
		"not UTF-8":           {"a: 1\nb: caf\xe9", `line 2, column 7: the text is not valid UTF-8`},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := template.ParseDocument([]byte(c.text))
			if _, ok := errors.AsType[*template.Error](err); !ok || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want an *Error with %q", err, c.want)
			}
		})
	}
}

func TestPositionsAndKeys(t *testing.T) {
	for name, text := range map[string]string{
		"JSON": "{\n\"z\": {\n  \"b\": [1,\n    {\"é\": 1, \"c\": 2}],\n  \"a\": 1}}",
		"YAML": "# c\nz:\n  b: [1,\n    {\"é\": 1, \"c\": 2}]\n  a: 1",
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := template.ParseDocument([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			for path, want := range map[string]template.Position{
				"z":           {Line: 2, Column: 1},
				"z/b/1":       {Line: 4, Column: 5},
				"z/b/1/c":     {Line: 4, Column: 14},
				"z/a":         {Line: 5, Column: 3},
				"z/b/9/wrong": {Line: 3, Column: 3},
			} {
				if got := doc.Position(strings.Split(path, "/")...); got != want {
					t.Errorf("Position(%s) = %v, want %v", path, got, want)
				}
			}
			if got := fmt.Sprint(doc.Keys("z"), doc.Keys("z", "b", "1"), doc.Keys("z", "a")); got != "[b a] [é c] []" {
				t.Errorf("keys = %s", got)
			}
		})
	}
}

func TestJSONRoundTrip(t *testing.T) {
	var value *rapid.Generator[any]
	inner := rapid.Deferred(func() *rapid.Generator[any] { return value })
	value = rapid.OneOf(rapid.String().AsAny(), rapid.Float64().AsAny(), rapid.Bool().AsAny(), rapid.Just[any](nil),
		rapid.SliceOfN(inner, 0, 3).AsAny(), rapid.MapOfN(rapid.String(), inner, 0, 3).AsAny())
	rapid.Check(t, func(t *rapid.T) {
		data, err := json.MarshalIndent(map[string]any{"v": value.Draw(t, "value")}, "", "\t")
		if err != nil {
			t.Fatal(err)
		}
		doc, err := template.ParseDocument(data)
		if err != nil {
			t.Fatal(err)
		}
		if want, _ := decodeJSON(data); !cmp.Equal(doc.Value, want) {
			t.Errorf("got %v, want %v", doc.Value, want)
		}
	})
}
