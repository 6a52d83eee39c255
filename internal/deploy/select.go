package deploy

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/spelling"
)

// Select returns the stacks whose display name, stack name or ID matches one of
// the patterns, in their given order. No patterns select all. In a pattern, "*"
// is any text within one level of a path, "**" any text, and "?" one character.
func Select(stacks []*assembly.Stack, patterns []string) ([]*assembly.Stack, error) {
	return choose(stacks, patterns, "the app's stacks are", func(s *assembly.Stack, _ string) []string {
		return []string{s.DisplayName, s.Name, s.ID}
	})
}

// WithDependencies adds to chosen what its stacks depend on, in the order of all.
func WithDependencies(all, chosen []*assembly.Stack) []*assembly.Stack {
	needed := map[*assembly.Stack]bool{}
	var add func([]*assembly.Stack)
	add = func(stacks []*assembly.Stack) {
		for _, s := range stacks {
			if !needed[s] {
				needed[s] = true
				add(s.Dependencies)
			}
		}
	}
	add(chosen)
	return slices.DeleteFunc(slices.Clone(all), func(s *assembly.Stack) bool { return !needed[s] })
}

// IsPattern reports whether name has a wildcard.
func IsPattern(name string) bool { return strings.ContainsAny(name, "*?") }

// choose filters items by patterns, each of which must match. names gives the
// names under which a pattern may match an item, the best known first.
func choose[T any](items []T, patterns []string, listing string, names func(item T, pattern string) []string) ([]T, error) {
	matched := make([]bool, len(items))
	for _, pattern := range patterns {
		match, found := glob(pattern), false
		for i, item := range items {
			if slices.ContainsFunc(names(item, pattern), match.MatchString) {
				matched[i], found = true, true
			}
		}
		if found {
			continue
		}
		var known []string
		for _, item := range items {
			if all := names(item, "*"); len(all) > 0 {
				known = append(known, all[0])
			}
		}
		if len(known) == 0 {
			return nil, inputError(fmt.Errorf("no stack matches %q: there are none", pattern))
		}
		return nil, inputError(fmt.Errorf("no stack matches %q: %s %s%s", pattern, listing, strings.Join(known, ", "), suggest(pattern, known)))
	}
	var chosen []T
	for i, item := range items {
		if matched[i] || len(patterns) == 0 && len(names(item, "*")) > 0 {
			chosen = append(chosen, item)
		}
	}
	return chosen, nil
}

// suggest offers the pattern for the stacks of a stage, or the name that was misspelt.
func suggest(pattern string, known []string) string {
	for _, below := range []string{"/**", "-*"} {
		if slices.ContainsFunc(known, glob(pattern+below).MatchString) {
			return fmt.Sprintf("\nFor all the stacks of %s, write '%[1]s%s'.", pattern, below)
		}
	}
	if meant := spelling.Meant(pattern, known); meant != "" {
		return "\nDid you mean " + meant + "?"
	}
	return ""
}

func glob(pattern string) *regexp.Regexp {
	quoted := regexp.QuoteMeta(strings.ToValidUTF8(pattern, "\uFFFD"))
	return regexp.MustCompile("^" + strings.NewReplacer(`\*\*`, ".*", `\*`, "[^/]*", `\?`, "[^/]").Replace(quoted) + "$")
}
