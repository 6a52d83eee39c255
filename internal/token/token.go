// Package token is the text form of a value that is not known until synthesis
// or deployment.
//
// A marker reads ^Tk9z-<kind><body>.<crc32>-z9kT^. It uses only characters
// that survive JSON, %q, path.Join, text templates and os.Expand, and its
// checksum shows when it was changed. A body may hold other markers, whole.
package token

import (
	"encoding/hex"
	"hash/crc32"
	"strings"
)

const (
	opening        = "^Tk9z-"
	closing        = "-z9kT^"
	checksumLength = len(".00000000")
	keyLength      = 16
	hexDigits      = "0123456789abcdef"
)

// Kind says how to read a marker's body.
type Kind byte

// The kinds of marker.
const (
	Stored   Kind = 'r' // a key in the app's table
	Pseudo   Kind = 'p' // the name of a pseudo-parameter or a constant
	Value    Kind = 'v' // escaped JSON
	Join     Kind = 'j' // the escaped JSON arguments of Fn::Join
	List     Kind = 'l' // escaped text that stands for a list
	Secret   Kind = 's' // escaped text that must not be written by accident
	Strength Kind = 'c' // escaped: a reference strength, a space and text
	Verbatim Kind = 't' // hexadecimal text that is not searched for markers
	Mistake  Kind = 'e' // an escaped message, reported where the marker is used
)

// Make returns a marker. The body must be letters and digits, or come from [Escape].
func Make(kind Kind, body string) string {
	b := make([]byte, 0, len(opening)+1+len(body)+checksumLength+len(closing))
	b = append(append(append(b, opening...), byte(kind)), body...)
	return seal(b, crc32.ChecksumIEEE(b[len(opening):]))
}

// MakeStored returns the marker for a key in an app's table.
func MakeStored(key uint64) string {
	// As Make does, but on the stack, since an app makes several for each resource.
	b := append(append(make([]byte, 0, 64), opening...), byte(Stored))
	b = appendHex(b, key, keyLength)
	sum := ^uint32(0)
	for _, c := range b[len(opening):] {
		sum = crc32.IEEETable[byte(sum)^c] ^ sum>>8
	}
	return seal(b, ^sum)
}

func seal(b []byte, sum uint32) string {
	return string(append(appendHex(append(b, '.'), uint64(sum), 8), closing...))
}

func appendHex(b []byte, n uint64, digits int) []byte {
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		b = append(b, hexDigits[n>>shift&15])
	}
	return b
}

// Key undoes [MakeStored]. It checks nothing: for other text the result has no meaning.
func Key(marker string) (key uint64) {
	const start = len(opening) + 1
	if len(marker) != start+keyLength+checksumLength+len(closing) {
		return 0
	}
	for _, digit := range []byte(marker[start : start+keyLength]) {
		key = key<<4 | uint64(digit&15+digit>>6*9)
	}
	return key
}

// Parse returns the kind and body of a marker that [Cut] found.
func Parse(marker string) (Kind, string) {
	return Kind(marker[len(opening)]), marker[len(opening)+1 : len(marker)-checksumLength-len(closing)]
}

// In reports whether s holds the start of a marker, or a number token's digits.
func In(s string) bool {
	if strings.Contains(s, opening) {
		return true
	}
	_, _, _, found := CutNumber(s)
	return found
}

// Cut splits s around its first marker. It finds none if that one is damaged.
func Cut(s string) (before, marker, after string, found bool) {
	start := strings.Index(s, opening)
	if start < 0 {
		return s, "", "", false
	}
	end := start + len(opening)
	for depth := 1; depth > 0; end++ {
		next := strings.IndexByte(s[end:], '^')
		if next < 0 {
			return s, "", "", false
		}
		end += next
		switch {
		case strings.HasSuffix(s[:end+1], closing):
			depth--
		case strings.HasPrefix(s[end:], opening):
			depth++
		default:
			return s, "", "", false
		}
	}
	if !intact(s[start:end]) {
		return s, "", "", false
	}
	return s[:start], s[start:end], s[end:], true
}

// Whole returns the kind and body of s, if s is one marker and nothing else.
func Whole(s string) (kind Kind, body string, ok bool) {
	if !strings.HasPrefix(s, opening) {
		return 0, "", false
	}
	if _, marker, _, _ := Cut(s); marker != s {
		return 0, "", false
	}
	kind, body = Parse(s)
	return kind, body, true
}

func intact(marker string) bool {
	dot := len(marker) - len(closing) - checksumLength
	if dot <= len(opening) || marker[dot] != '.' {
		return false
	}
	sum := crc32.ChecksumIEEE([]byte(marker[len(opening):dot]))
	for i := range 8 {
		if marker[dot+1+i] != hexDigits[sum>>(28-4*i)&15] {
			return false
		}
	}
	return true
}

// Escape makes text fit for a body. Markers pass unchanged, so that nesting
// them adds to the length and does not multiply it.
func Escape(text string) string {
	b := make([]byte, 0, 2*len(text))
	for text != "" {
		var plain, marker string
		plain, marker, text, _ = Cut(text)
		for _, c := range []byte(plain) {
			if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' {
				b = append(b, c)
			} else {
				b = append(b, '_', hexDigits[c>>4], hexDigits[c&15])
			}
		}
		b = append(b, marker...)
	}
	return string(b)
}

// Unescape undoes [Escape].
func Unescape(body string) string {
	b := make([]byte, 0, len(body))
	for body != "" {
		var plain, marker string
		plain, marker, body, _ = Cut(body)
		for i := 0; i < len(plain); i++ {
			if plain[i] == '_' && i+2 < len(plain) {
				if decoded, err := hex.AppendDecode(b, []byte(plain[i+1:i+3])); err == nil {
					b, i = decoded, i+2
					continue
				}
			}
			b = append(b, plain[i])
		}
		b = append(b, marker...)
	}
	return string(b)
}
