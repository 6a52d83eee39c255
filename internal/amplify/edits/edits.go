// Package edits finds what was edited by hand in a template of Amplify's old layout, by
// comparing it with the template that is generated in its place.
package edits

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/report"
)

// Stack is a parsed template with the values of its parameters.json.
type Stack struct {
	Template, Values map[string]any
}

// Kind says what a difference is taken for.
type Kind string

// The kinds of differences.
const (
	// HandEdit is in the old template, and no generator is known to have put it there.
	HandEdit Kind = "handEdit"
	// Added is only in the new template: it is new in Amplify, or was removed by hand.
	Added Kind = "added"
	// Generator is a known difference between Amplify's old and new generators.
	Generator Kind = "generator"
)

// Difference is one place where the templates differ.
type Difference struct {
	Kind Kind `json:"kind"`
	// Path is such as Resources.UserPool.Properties.Schema[1].
	Path string `json:"path"`
	// Old and New are nil where absent. Their secrets are hidden, known parameters are
	// filled in, and references are written as in Fn::Sub.
	Old any `json:"old,omitempty"`
	New any `json:"new,omitempty"`
}

// Compare returns the differences in meaning between two stacks of an Amplify service.
// The parameters in perEnvironment count as unknown, so that an edit made for another
// environment is found too.
func Compare(service string, before, after Stack, perEnvironment []string) []Difference {
	masker := report.NewMasker(before.Template, after.Template)
	generated := object(after.Template["Conditions"])
	was, now := simplify(before, perEnvironment, masker.Holds, generated), simplify(after, perEnvironment, masker.Holds, generated)
	// Simplifying moves secrets, and brings in those of parameters.json.
	masker = report.NewMasker(before.Template, after.Template, was, now)
	c := comparison{known: knownDifferences(service), old: before.Template}
	c.compare(nil, part{was, masker.Mask(was)}, part{now, masker.Mask(now)})
	return c.found
}

// part is a value in a template, and the same with its secrets hidden.
type part struct{ value, shown any }

func (p part) member(key string) part { return part{object(p.value)[key], object(p.shown)[key]} }

// items takes a single value for a list of one, as IAM and DependsOn do.
func (p part) items() []part {
	list, isList := p.value.([]any)
	if !isList {
		return []part{p}
	}
	items := make([]part, len(list))
	for i, value := range list {
		items[i] = part{value, p.shown.([]any)[i]}
	}
	return items
}

// path holds keys, and positions in the form "[1]".
type path []string

func (p path) with(step string) path { return append(slices.Clip(p), step) }

func (p path) String() string { return strings.ReplaceAll(strings.Join(p, "."), ".[", "[") }

type comparison struct {
	known []string
	old   map[string]any
	found []Difference
}

func (c *comparison) compare(at path, was, now part) {
	// A section that one side lacks is still reported entry by entry.
	isSection := len(at) == 1 && (was.value == nil && object(now.value) != nil || now.value == nil && object(was.value) != nil)
	switch {
	case isEmpty(was.value) && isEmpty(now.value) || diff.Equal(was.value, now.value):
	case isSection || isRecord(was.value) && isRecord(now.value):
		keys := slices.AppendSeq(slices.Collect(maps.Keys(object(was.value))), maps.Keys(object(now.value)))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			c.compare(at.with(key), was.member(key), now.member(key))
		}
	case was.value != nil && now.value != nil && (isList(was.value) || isList(now.value)):
		c.compareLists(at, was, now)
	default:
		c.report(at, was, now)
	}
}

// compareLists ignores order, which the two generators do not share.
func (c *comparison) compareLists(at path, was, now part) {
	items, rest := was.items(), now.items()
	partners := make([]*part, len(items))
	for _, belong := range []func(a, b any) bool{same, sameName, bothNameless} {
		for i, item := range items {
			if partners[i] != nil {
				continue
			}
			if j := slices.IndexFunc(rest, func(other part) bool { return belong(item.value, other.value) }); j >= 0 {
				partners[i] = new(rest[j])
				rest = slices.Delete(rest, j, j+1)
			}
		}
	}
	if !slices.ContainsFunc(slices.Concat(items, rest), func(p part) bool { return isRecord(p.value) }) {
		// A list of plain values is one setting: taking from it is an edit as much as adding.
		if len(rest) > 0 || slices.Contains(partners, nil) {
			c.report(at, was, now)
		}
		return
	}
	for i, item := range items {
		if step := at.with(fmt.Sprintf("[%d]", i)); partners[i] == nil {
			c.report(step, item, part{})
		} else {
			c.compare(step, item, *partners[i])
		}
	}
	for _, item := range rest {
		c.report(at.with("[]"), part{}, item)
	}
}

func (c *comparison) report(at path, was, now part) {
	// A declaration does nothing by itself, and what uses it is reported.
	if was.value == nil && (at.matches("Parameters|Conditions.*") || at.matches("Description|AWSTemplateFormatVersion")) {
		return
	}
	kind := HandEdit
	if was.value == nil {
		kind = Added
	} else if c.isGenerated(at, was.value, now.value) {
		kind = Generator
	}
	c.found = append(c.found, Difference{kind, at.String(), was.shown, now.shown})
}

func same(a, b any) bool {
	var c comparison
	c.compare(path{"", ""}, part{a, a}, part{b, b})
	return len(c.found) == 0
}

func sameName(a, b any) bool { return nameOf(a) != "" && nameOf(a) == nameOf(b) }

func bothNameless(a, b any) bool {
	return isRecord(a) && isRecord(b) && nameOf(a) == "" && nameOf(b) == ""
}

// nameOf returns what identifies an item among those of its list, if anything does.
func nameOf(item any) string {
	for _, key := range []string{"Name", "IndexName", "AttributeName", "PolicyName", "Key", "Id", "Sid"} {
		if name, _ := object(item)[key].(string); name != "" {
			return name
		}
	}
	return ""
}

func object(value any) map[string]any {
	o, _ := value.(map[string]any)
	return o
}

func list(value any) []any {
	l, _ := value.([]any)
	return l
}

func isList(value any) bool {
	_, is := value.([]any)
	return is
}

func isEmpty(value any) bool { return value == nil || isList(value) && len(list(value)) == 0 }

// isRecord tells an object of settings from a call of a function.
func isRecord(value any) bool {
	function, _ := call(value)
	return object(value) != nil && function == ""
}
