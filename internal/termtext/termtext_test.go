package termtext_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/termtext"
)

func TestPrintable(t *testing.T) {
	const text = "a\x1b[2J\n\tb\u202e"
	if got, want := termtext.Printable(text), `a\u001b[2J\n\u0009b\u202e`; got != want {
		t.Errorf("Printable = %s, want %s", got, want)
	}
	if got, want := termtext.PrintableLines(text), "a\\u001b[2J\n\tb\\u202e"; got != want {
		t.Errorf("PrintableLines = %s, want %s", got, want)
	}
}

func TestHangFitsAndKeepsWordsWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("abc/界  ")), 0, 200, -1).Draw(t, "text")
		limit := rapid.IntRange(5, 60).Draw(t, "limit")
		got := termtext.Hang(text, "  ", limit)
		if !slices.Equal(strings.Fields(got), strings.Fields(text)) {
			t.Fatalf("the words changed: %q", got)
		}
		for line := range strings.SplitSeq(got, "\n") {
			if termtext.Columns(line) > limit && len(strings.Fields(line)) > 1 {
				t.Fatalf("too wide: %q", line)
			}
		}
		if got := termtext.Hang(text, "  ", 0); got != text {
			t.Fatalf("with no limit, got %q", got)
		}
	})
}
