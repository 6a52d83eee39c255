package fingerprint

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Syntax is a language of exclusion patterns. Its values are part of the hash.
type Syntax string

// The syntaxes. As in the CDK, Git and Docker patterns ignore letter case.
const (
	Glob   Syntax = "glob"
	Git    Syntax = "git"
	Docker Syntax = "docker"
)

// PatternError is an exclusion pattern that cannot be used.
type PatternError struct {
	Pattern, Reason string
}

func (e *PatternError) Error() string { return fmt.Sprintf("the pattern %q %s", e.Pattern, e.Reason) }

// rules says which names are excluded. The last rule that matches decides.
type rules struct {
	syntax Syntax
	list   []rule
}

type rule struct {
	pattern
	negated     bool
	baseName    bool // it is matched against the last part of a name, at any depth
	foldersOnly bool
}

func parseRules(syntax Syntax, lines []string) (*rules, error) {
	parse := map[Syntax]func(string) ([]rule, string){Glob: parseGlob, Git: parseGit, Docker: parseDocker}[syntax]
	r := &rules{syntax: syntax}
	for _, line := range lines {
		if line == "" || line[0] == '#' {
			continue
		}
		parsed, problem := parse(r.fold(line))
		if strings.Contains(line, "[[:") {
			problem = "has a named character class, which is not supported"
		}
		if problem != "" {
			return nil, &PatternError{line, problem}
		}
		r.list = append(r.list, parsed...)
	}
	return r, nil
}

func (r *rules) fold(text string) string {
	if r.syntax == Glob {
		return text
	}
	return strings.ToLower(text)
}

func parseGlob(line string) (parsed []rule, problem string) {
	text := strings.TrimLeft(line, "!")
	for _, opener := range []string{"?(", "*(", "+(", "@(", "!("} {
		if strings.Contains(text, opener) {
			return nil, "has an extended glob, " + opener + "...), which is not supported"
		}
	}
	alternatives, problem := expandBraces(text)
	for _, alternative := range alternatives {
		p := newPattern(strings.ReplaceAll(alternative, "[!", "[^"))
		p.skipsDotted = true
		parsed = append(parsed, rule{pattern: p, negated: text != line, baseName: len(p.parts) == 1})
	}
	return parsed, problem
}

func parseGit(line string) ([]rule, string) {
	text, negated := strings.CutPrefix(line, "!")
	if trimmed := strings.TrimRight(text, " \t\r"); !strings.HasSuffix(trimmed, `\`) {
		text = trimmed
	}
	text, foldersOnly := strings.CutSuffix(text, "/")
	return []rule{{pattern: newPattern(strings.TrimPrefix(text, "/")),
		negated: negated, baseName: !strings.Contains(text, "/"), foldersOnly: foldersOnly}}, ""
}

func parseDocker(line string) ([]rule, string) { //nolint:unparam // all parsers have one signature
	text, negated := strings.CutPrefix(strings.TrimSpace(line), "!")
	if text = strings.TrimSpace(text); text == "" {
		return nil, ""
	}
	return []rule{{pattern: newPattern(strings.TrimPrefix(path.Clean(text), "/")), negated: negated}}, ""
}

func (r *rules) excludes(name string, folder bool) bool {
	parts := strings.Split(r.fold(name), "/")
	for _, rule := range slices.Backward(r.list) {
		if r.applies(rule, parts, folder) {
			return !rule.negated
		}
	}
	return false
}

func (r *rules) applies(rule rule, parts []string, folder bool) bool {
	switch {
	case rule.foldersOnly && !folder:
		return false
	case rule.baseName:
		return rule.matches(parts[len(parts)-1:])
	case r.syntax == Docker && len(rule.parts) < len(parts) && rule.matches(parts[:len(rule.parts)]):
		return true // the rule names a folder above
	}
	return rule.matches(parts)
}

// searches reports whether an excluded folder may hold something that a negated
// rule brings back. Only Docker's rules can do so.
func (r *rules) searches(folder string) bool {
	parts := strings.Split(r.fold(folder), "/")
	return r.syntax == Docker && slices.ContainsFunc(r.list, func(rule rule) bool { return rule.negated && rule.reachesBelow(parts) })
}
