// Package collate orders text as a dictionary does, which is how the CDK sorts
// tags and dependencies.
//
// It agrees with the Unicode root collation for ASCII and for the base letters
// of Latin-1; other characters follow in code point order. The full tables of
// x/text/collate would add a megabyte to the link of every app.
package collate

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	order = "\t\n\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"
	// baseLetters holds the unaccented form of U+00E0 to U+00FF.
	baseLetters = "aaaaaaaceeeeiiiidnooooo+ouuuuyzy"
)

// Compare orders by letters first, then accents, then lower case before upper.
func Compare(a, b string) int {
	accents, cases := 0, 0
	for a != "" && b != "" {
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		a, b = a[xSize:], b[ySize:]
		if x == y {
			continue
		}
		lowerX, lowerY := unicode.ToLower(x), unicode.ToLower(y)
		if c := cmp.Compare(weight(lowerX), weight(lowerY)); c != 0 {
			return c
		}
		accents = cmp.Or(accents, cmp.Compare(lowerX, lowerY))
		cases = cmp.Or(cases, cmp.Compare(y, x))
	}
	return cmp.Or(cmp.Compare(len(a), len(b)), accents, cases)
}

func weight(r rune) int {
	if 0xE0 <= r && r <= 0xFF {
		r = rune(baseLetters[r-0xE0])
	}
	if i := strings.IndexRune(order, r); i >= 0 {
		return i
	}
	return len(order) + int(r)
}
