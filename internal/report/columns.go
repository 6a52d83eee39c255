package report

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// printable spells out the characters that could steer a terminal or forge a line.
// It uses JSON's escapes, so a line of JSON means the same afterwards.
func printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r >= ' ' && r <= '~':
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

func runeColumns(r rune) int {
	if r >= 0x1100 {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			return 2
		}
	}
	return 1
}

func columns(text string) (n int) {
	for _, r := range text {
		n += runeColumns(r)
	}
	return n
}

// fitting gives the length in bytes of the start of text that fits in a number of columns.
func fitting(text string, limit int) int {
	for i, r := range text {
		if limit -= runeColumns(r); limit < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

func cut(text string, limit int) string {
	if fitting(text, limit) == len(text) {
		return text
	}
	return text[:fitting(text, limit-1)] + "…"
}

// wrap breaks text at spaces, and within a word only if it is longer than a line.
func wrap(text string, limit int) []string {
	var lines []string
	for {
		end := fitting(text, limit)
		if end == len(text) {
			return append(lines, text)
		}
		if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
			end = space
		} else if joint := strings.LastIndexAny(text[:end], "/:.,-"); joint > end/2 {
			end = joint + 1
		}
		lines = append(lines, strings.TrimRight(text[:end], " "))
		if text = strings.TrimLeft(text[end:], " "); text == "" {
			return lines
		}
	}
}
