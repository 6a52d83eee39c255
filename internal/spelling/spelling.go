// Package spelling finds the name that a user meant to write.
package spelling

import (
	"slices"
	"strings"
)

// Nearest returns the name that the fewest edits turn word into, case aside. Of equals it is the first in order.
func Nearest(word string, names []string) string {
	best, least := "", 0
	for _, name := range names {
		d := distance(strings.ToLower(word), strings.ToLower(name))
		if best == "" || d < least || d == least && name < best {
			best, least = name, d
		}
	}
	return best
}

// Meant returns the nearest of the names that word is a [Slip] for, or "".
func Meant(word string, names []string) string {
	return Nearest(word, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !Slip(word, name) }))
}

// Slip tells whether word is name mistyped: in another case, or with one letter
// missing, added, changed or moved.
func Slip(word, name string) bool {
	const longestName = 255
	if word == name || len(word) > longestName || max(len(word)-len(name), len(name)-len(word)) > 1 {
		return false
	}
	return !otherInitial(word, name) && distance(strings.ToLower(word), strings.ToLower(name)) <= 2
}

// otherInitial tells whether a and b differ in just one capital or digit. That makes
// another name, as with ECS and EKS, or V2 and V3.
func otherInitial(a, b string) bool {
	isInitial := func(c byte) bool { return 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' }
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return isInitial(a[i]) && isInitial(b[i]) && a[i+1:] == b[i+1:]
		}
	}
	return false
}

// distance counts insertions and deletions only, so that a name that was cut short is near its whole.
func distance(a, b string) int {
	common := make([]int, len(b)+1)
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			length := max(common[j], common[j+1])
			if a[i] == b[j] {
				length = diagonal + 1
			}
			diagonal, common[j+1] = common[j+1], length
		}
	}
	return len(a) + len(b) - 2*common[len(b)]
}
