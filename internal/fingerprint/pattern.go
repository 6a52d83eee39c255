package fingerprint

import (
	"fmt"
	"path"
	"strings"
)

// anyDepth is the part of a pattern that stands for any number of folders.
const anyDepth = "**"

// pattern matches slash-separated names, part by part.
type pattern struct {
	parts []string
	// skipsDotted keeps wildcards from matching the dot that begins a name.
	skipsDotted bool
}

func newPattern(text string) pattern { return pattern{parts: strings.Split(text, "/")} }

func (p pattern) matches(name []string) bool {
	// reached[i] says whether the parts so far can match name[:i].
	reached := make([]bool, len(name)+1)
	reached[0] = true
	for index, part := range p.parts {
		if part == anyDepth && index == len(p.parts)-1 { // "a/**" is what a holds, and not a
			p.advance(reached, "*", name)
		}
		if part != anyDepth {
			p.advance(reached, part, name)
			continue
		}
		for i := range name {
			reached[i+1] = reached[i+1] || reached[i] && p.matchesPart("*", name[i])
		}
	}
	return reached[len(name)]
}

func (p pattern) advance(reached []bool, part string, name []string) {
	for i := len(name) - 1; i >= 0; i-- {
		reached[i+1] = reached[i] && p.matchesPart(part, name[i])
	}
	reached[0] = false
}

func (p pattern) matchesPart(part, name string) bool {
	if p.skipsDotted && name[0] == '.' && !strings.HasPrefix(part, ".") {
		return false
	}
	matched, err := path.Match(part, name)
	return matched || err != nil && part == name // a bracket that is not closed is itself
}

// reachesBelow reports whether the pattern could match something within a folder.
func (p pattern) reachesBelow(folder []string) bool {
	for i, part := range p.parts {
		if part == anyDepth || i == len(folder) {
			return true
		}
		if !p.matchesPart(part, folder[i]) {
			return false
		}
	}
	return false
}

const maxAlternatives = 1024

// expandBraces turns "*.{a,b}" into "*.a" and "*.b".
func expandBraces(text string) (alternatives []string, problem string) {
	for pending := []string{text}; len(pending) > 0; pending = pending[1:] {
		before, choices, after := cutBraces(pending[0])
		switch {
		case len(alternatives)+len(pending) > maxAlternatives:
			return nil, fmt.Sprintf("has more than %d alternatives", maxAlternatives)
		case len(choices) == 1:
			return nil, "has a range in braces, which is not supported"
		case len(choices) == 0:
			alternatives = append(alternatives, pending[0])
		}
		for _, choice := range choices {
			pending = append(pending, before+choice+after)
		}
	}
	return alternatives, ""
}

// cutBraces finds the first braces to close that hold a list or a range.
func cutBraces(text string) (before string, choices []string, after string) {
	var opened []int
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '{':
			opened = append(opened, i)
		case text[i] == '}' && len(opened) > 0:
			start := opened[len(opened)-1]
			opened = opened[:len(opened)-1]
			if inner := text[start+1 : i]; strings.Contains(inner, ",") || strings.Contains(inner, "..") {
				return text[:start], strings.Split(inner, ","), text[i+1:]
			}
		}
	}
	return "", nil, ""
}
