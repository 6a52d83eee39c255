package template_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/template"
)

func TestMistakeNamesTheHabit(t *testing.T) {
	const queue = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n"
	for name, c := range map[string]struct{ text, place, cause string }{
		"tab":              {"Resources:\n\tQ: {}", "t:2:1", "indented with a tab"},
		"tab after a tag":  {"a: !Ref\tQ\n", "t:1:4", "A tab follows this tag"},
		"no-break space":   {"Resources:\n\u00a0\u00a0Q: {}", "t:1:1", "Line 2 has a no-break space"},
		"empty":            {"\r\n", "t:1:1", "The file is empty"},
		"comment in JSON":  {"// why\n{}", "t:1:1", "JSON has no comments"},
		"trailing comma":   {`{"a": [1,]}`, "t:1:10", "remove the comma"},
		"leading zero":     {`{"a": 012345678901}`, "t:1:7", "put it in double quotes"},
		"section's case":   {"resources: {}", "t:1:1", "write Resources, not resources"},
		"required key":     {"Resources:\n  Q:\n    type: A::B::C", "t:2:3", "write Type, not type"},
		"optional key":     {queue + "    properties: {}", "t:4:5", "write Properties, not properties"},
		"yes and on":       {queue + "Mappings: {M: {yes: {a: 1}, on: {a: 2}}}", "t:4:29", "Put such a key in quotes"},
		"merge key, twice": {queue + "Outputs:\n  A: &a {Value: x}\n  B:\n    <<: *a\n    <<: *a", "t:8:5", `duplicate key "<<"`},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := template.Parse([]byte(c.text))
			mistake, ok := errors.AsType[*template.Error](err)
			if !ok {
				t.Fatalf("got %v, want an *Error", err)
			}
			if strings.Contains(mistake.Error(), "\n") {
				t.Errorf("without a file, got %q, want no advice", mistake)
			}
			mistake.File = "t"
			if got := mistake.Error(); !strings.HasPrefix(got, c.place+":") || !strings.Contains(got, c.cause) {
				t.Errorf("got %q, want %s and %q", got, c.place, c.cause)
			}
		})
	}
}
