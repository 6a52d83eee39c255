package category

import "strings"

// Alphanumeric drops the characters that a logical ID or a parameter's name may not hold.
func Alphanumeric(text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, text)
}
