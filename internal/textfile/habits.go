package textfile

import (
	"regexp"
	"strings"
)

var leadingZeros = regexp.MustCompile(`^-?0[0-9]+`)

// JSONHabit names the habit that makes text fail as JSON at offset, and how to
// mend it. It is empty if it knows none.
func JSONHabit(text string, offset int) string {
	offset = min(max(offset, 0), len(text))
	before, rest := strings.TrimRight(text[:offset], " \t\r\n"), text[offset:]
	word := text[strings.LastIndexAny(text[:offset], ":,[ \t\r\n")+1:]
	startsWith := func(prefixes ...string) bool {
		for _, prefix := range prefixes {
			if strings.HasPrefix(rest, prefix) {
				return true
			}
		}
		return false
	}
	switch {
	case strings.TrimSpace(text) == "":
		return "the file is empty"
	case startsWith("}", "]") && strings.HasSuffix(before, ","):
		return "remove the comma after the last item"
	case startsWith("//", "/*", "#"):
		return "JSON has no comments; remove this one"
	case startsWith("'", "“", "”", "‘", "’"):
		return `put text in straight double quotes (")`
	case startsWith("\u00a0"):
		return "this is a no-break space; type a plain one"
	case leadingZeros.MatchString(word):
		return "a number cannot start with 0; put it in double quotes"
	}
	return ""
}
