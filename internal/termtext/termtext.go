// Package termtext makes text safe for a terminal, measures it, and fits it to a width.
package termtext

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Printable spells out the characters that could steer a terminal or forge a line.
// It uses JSON's escapes, so a line of JSON means the same afterwards.
func Printable(text string) string { return escape(text, "") }

// PrintableLines is [Printable] for text whose line breaks and tabs are meant.
func PrintableLines(text string) string { return escape(text, "\n\t") }

func escape(text, except string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r >= ' ' && r <= '~' || strings.ContainsRune(except, r):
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

// Columns is the width of printable text.
func Columns(text string) (n int) {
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

// Cut shortens text to a number of columns, and marks the cut.
func Cut(text string, limit int) string {
	if fitting(text, limit) == len(text) {
		return text
	}
	return text[:fitting(text, limit-1)] + "…"
}

// Wrap breaks text at spaces, and within a word only if it is longer than a line.
func Wrap(text string, limit int) []string {
	var lines []string
	for {
		end := fitting(text, limit)
		if end == len(text) {
			return append(lines, text)
		}
		if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
			end = space
		} else if joint := strings.LastIndexAny(text[:end], "/:.,-"); joint > end/2 || joint > 0 && wordFits(text[joint+1:], limit) {
			end = joint + 1
		}
		lines = append(lines, strings.TrimRight(text[:end], " "))
		if text = strings.TrimLeft(text[end:], " "); text == "" {
			return lines
		}
	}
}

func wordFits(text string, limit int) bool {
	word, _, _ := strings.Cut(text, " ")
	return Columns(word) <= limit
}

// Fill joins items with gap into lines of limit columns, and starts all lines but the first
// with indent. An item is never broken, so that a path or an ARN can be copied. A limit
// of 0 gives one line.
func Fill(items []string, gap, indent string, limit int) string {
	var b strings.Builder
	used := 0
	for i, item := range items {
		switch {
		case i == 0:
		case limit > 0 && used+len(gap)+Columns(item) > limit:
			if item == "" {
				continue
			}
			b.WriteString("\n" + indent)
			used = Columns(indent)
		default:
			b.WriteString(gap)
			used += len(gap)
		}
		b.WriteString(item)
		used += Columns(item)
	}
	return b.String()
}

// Hang is [Fill] for the words of a line, which keeps the spaces that it starts with.
func Hang(text, indent string, limit int) string {
	rest := strings.TrimLeft(text, " ")
	words := strings.Split(rest, " ")
	words[0] = text[:len(text)-len(rest)] + words[0]
	return Fill(words, " ", indent, limit)
}
