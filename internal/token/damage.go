package token

import (
	"strings"
)

// Damage says what was done to a marker.
type Damage string

// The kinds of damage, worded to follow "holds a token".
const (
	Recased Damage = "with its case changed"
	Encoded Damage = "that was escaped or encoded"
	Altered Damage = "that was cut or altered"
)

// Remains reports whether text, in which [Cut] finds nothing, holds what is
// left of a marker.
func Remains(text string) (Damage, bool) {
	if inBase64(text) {
		return Encoded, true
	}
	if !hasSignature(text) {
		return "", false
	}
	lower := strings.ToLower(text)
	start, end := strings.Contains(lower, "^tk9"), strings.Contains(lower, "9kt^")
	switch {
	case start && !strings.Contains(text, "^Tk9"), end && !strings.Contains(text, "9kT^"):
		return Recased, true
	case start || end:
		return Altered, true
	case strings.Contains(lower, "%5etk9z") || strings.Contains(lower, "z9kt%5e"):
		return Encoded, true
	}
	// Without the carets, four characters could be chance: ask for a checksum or a key too.
	if _, after, ok := strings.Cut(lower, "tk9z"); ok {
		if key, ok := strings.CutPrefix(strings.TrimLeft(after, "-_"), string(Stored)); ok && len(key) >= 4 && isHex(key[:4]) {
			return Altered, true
		}
	}
	if before, _, ok := strings.Cut(lower, "z9kt"); ok {
		if before = strings.TrimRight(before, "-_"); len(before) >= 8 && isHex(before[len(before)-8:]) {
			return Altered, true
		}
	}
	return "", false
}

// hasSignature is a quick test that nearly all text fails.
func hasSignature(text string) bool {
	for {
		i := strings.IndexByte(text, '9')
		if i < 0 {
			return false
		}
		if i > 1 && text[i-1]|0x20 == 'k' && text[i-2]|0x20 == 't' || i+2 < len(text) && text[i+1]|0x20 == 'k' && text[i+2]|0x20 == 't' {
			return true
		}
		text = text[i+1:]
	}
}

// inBase64 looks for the opening at each of its three offsets.
func inBase64(text string) bool {
	const shortestMarker = 36
	return len(text) >= shortestMarker &&
		(strings.Contains(text, "XlRrOXot") || strings.Contains(text, "5Uazl6L") || strings.Contains(text, "eVGs5ei"))
}

func isHex(s string) bool { return strings.Trim(s, hexDigits) == "" }

// Plain reports whether text holds neither a token nor the remains of one. Synthesis
// asks this of every string, so it looks at each byte once before it searches.
func Plain(text string) bool {
	if strings.HasPrefix(text, opening) {
		return false
	}
	var seen byte
	for i := range len(text) {
		seen |= clues[text[i]]
	}
	switch {
	case seen == 0:
		return true
	case seen&clueMarker != 0 && strings.Contains(text, opening):
		return false
	}
	if _, damaged := Remains(text); damaged {
		return false
	}
	_, _, _, found := CutNumber(text)
	return !found
}

const (
	clueMarker = 1 << iota
	clueOther
)

// clues has a byte of each thing that Plain looks for: a marker, its remains, its
// three forms in Base64, and a number token.
var clues = [256]byte{'^': clueMarker, '9': clueOther, 'X': clueOther, '5': clueOther, '7': clueOther}
