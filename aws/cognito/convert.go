package cognito

import (
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// choice is a value that a list holds if its switch is on.
type choice struct {
	on    bool
	value string
}

// chosen never returns nil, since an L1 writes an empty list and leaves nil out.
func chosen(choices ...choice) []string {
	values := []string{}
	for _, c := range choices {
		if c.on {
			values = append(values, c.value)
		}
	}
	return values
}

func unlessEmpty(values []string) []string {
	if len(values) == 0 {
		return nil
	}
	return values
}

func either(value *bool, ifTrue, ifFalse string) string {
	switch {
	case value == nil:
		return ""
	case *value:
		return ifTrue
	}
	return ifFalse
}

// checkLength passes empty text and tokens.
func checkLength(scope cdk.Scope, prop, text string, least, most int) {
	if text != "" && !cdk.IsUnresolved(text) {
		l2.Between(scope, "the length of "+prop, utf8.RuneCountInString(text), least, most)
	}
}
