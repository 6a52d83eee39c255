package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// foldAbove is the number of entries in new stacks that is still listed in full.
const foldAbove = 40

// foldable returns the titles of the new stacks, if listing them would bury the rest. One
// that takes in a resource from another stack is always listed.
func (r *report) foldable() map[string]bool {
	folded, entries := map[string]bool{}, 0
	for _, s := range r.stacks {
		moved := slices.ContainsFunc(s.changes, func(c *plan.Change) bool { return r.moves[keyOf(c.Place)] != nil })
		title := r.stackTitle(s.key)
		if others, seen := folded[title]; s.before != nil || len(s.changes) == 0 || moved || seen && !others {
			folded[title] = false
			continue
		}
		folded[title] = true
		entries += len(s.changes) + len(s.edits)
	}
	maps.DeleteFunc(folded, func(_ string, fold bool) bool { return !fold || entries <= foldAbove })
	return folded
}

// digest stands for the tree of a new stack and its rows in the tables.
func (r *report) digest(s *stackChanges, tables []table) []line {
	counts := map[string]int{}
	for _, c := range s.changes {
		service, _, _ := strings.Cut(strings.TrimPrefix(c.Type, "AWS::"), "::")
		counts[service]++
	}
	services := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	created := actionLooks[plan.Create]
	created.text = count(len(s.changes), "resource") + ": " +
		strings.Join(each(services, func(name string) string { return fmt.Sprintf("%s×%d", name, counts[name]) }), ", ")
	var permissions []string
	for _, t := range tables {
		rows := 0
		for _, row := range t.rows {
			if row.stack == r.stackTitle(s.key) {
				rows++
			}
		}
		permissions = append(permissions, countIfAny(rows, t.noun)...)
	}
	if len(permissions) == 0 {
		return []line{created}
	}
	return []line{created, {style: green, gutter: "+ add", text: strings.Join(permissions, ", ")}}
}
