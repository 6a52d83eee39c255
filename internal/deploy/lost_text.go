package deploy

import (
	"strings"
	"unicode"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// asReadBack gives text as GetTemplate returns it, with "?" for each character outside ASCII.
func asReadBack(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return '?'
		}
		return r
	}, text)
}

// restoreText puts those characters back in a deployed template, wherever s has them
// in the same place. A temporary template that is made from it would otherwise deploy the "?".
func (s *source) restoreText(deployed string) string {
	if !strings.Contains(deployed, "?") || asReadBack(s.body) == s.body {
		return deployed
	}
	if asReadBack(s.body) == deployed {
		return s.body
	}
	parsed, err := template.Parse([]byte(deployed))
	if err != nil {
		return deployed
	}
	return intrinsic.JSON(restored(parsed.Root, s.template.Root))
}

func restored(held, wanted any) any {
	switch held := held.(type) {
	case string:
		if text, ok := wanted.(string); ok && asReadBack(text) == held {
			return text
		}
	case []any:
		items, _ := wanted.([]any)
		for i := range min(len(held), len(items)) {
			held[i] = restored(held[i], items[i])
		}
	case map[string]any:
		for key, member := range held {
			held[key] = restored(member, membersOf(wanted)[key])
		}
	}
	return held
}
