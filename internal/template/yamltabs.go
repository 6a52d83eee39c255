package template

import (
	"regexp"
	"strings"
)

var innerTabs = regexp.MustCompile(`[ \t]*\t[ \t]*`)

// hideTabs puts standIn for the tabs that are part of a scalar. The lexer would drop them
// from a plain one, and lose its place after a double-quoted one.
func hideTabs(text, standIn string) string {
	if !strings.Contains(text, "\t") {
		return text
	}
	var hidden strings.Builder
	for line := range strings.Lines(text) {
		done, quotes := 0, 0
		for _, gap := range innerTabs.FindAllStringIndex(line, -1) {
			before, blanks, after := line[done:gap[0]], line[gap[0]:gap[1]], line[gap[1]:]
			unescaped := strings.ReplaceAll(before, `\\`, "")
			quotes += strings.Count(unescaped, `"`) - strings.Count(unescaped, `\"`)
			if before != "" && after != "" && after != "\n" && (quotes%2 == 1 || !separates(before, after)) {
				blanks = strings.ReplaceAll(blanks, "\t", standIn)
			}
			hidden.WriteString(before + blanks)
			done = gap[1]
		}
		hidden.WriteString(line[done:])
	}
	return hidden.String()
}

// separates tells whether blanks between two texts stand next to YAML's punctuation, or after a tag or anchor.
func separates(before, after string) bool {
	word := before[strings.LastIndexAny(before, " [{,")+1:]
	return word == "" || strings.ContainsAny(word[:1], "!&*") ||
		strings.ContainsAny(before[len(before)-1:], `:-?"']}`) || strings.ContainsAny(after[:1], "#,:]}")
}
