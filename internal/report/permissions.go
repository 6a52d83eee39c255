package report

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/plan"
)

const (
	added   = "added"
	removed = "removed"
)

type statementChange struct {
	Change    string   `json:"change"`
	Stack     string   `json:"stack"`
	Effect    string   `json:"effect"`
	Principal string   `json:"principal"`
	Actions   []string `json:"actions"`
	Resources []string `json:"resources"`
	Condition string   `json:"condition"`
}

func (s statementChange) widens() bool {
	if s.Change == added {
		return s.Effect != "Deny"
	}
	return s.Effect != "Allow"
}

type ruleChange struct {
	Change    string `json:"change"`
	Stack     string `json:"stack"`
	Group     string `json:"group"`
	Direction string `json:"direction"`
	Traffic   string `json:"traffic"`
	Peer      string `json:"peer"`
}

func (r *report) permissions() (statements []statementChange, rules []ruleChange) {
	statements, rules = []statementChange{}, []ruleChange{}
	scrub := r.secrets.scrub
	for _, s := range r.stacks {
		stack := r.stackTitle(s.key)
		for _, change := range []string{removed, added} {
			for _, row := range regroup(onlyOnOneSide(r, s, change, grantsOf)) {
				statements = append(statements, statementChange{
					change, stack, row.effect, scrub(row.principal), row.actions, each(row.resources, scrub), scrub(row.condition),
				})
			}
			for _, row := range onlyOnOneSide(r, s, change, rulesOf) {
				rules = append(rules, ruleChange{change, stack, row.group, row.direction, scrub(row.traffic), scrub(row.peer)})
			}
		}
	}
	return statements, rules
}

// onlyOnOneSide gives what a stack's changes add, or remove. Each resource is read twice:
// by logical ID to compare, and by construct path to show.
func onlyOnOneSide[T comparable](r *report, s *stackChanges, change string, read func(speller, *plan.Resource) []T) []T {
	identities := func(c *plan.Change, after bool) []T {
		resource, stack := c.Before, s.before
		if after {
			resource, stack = c.After, s.after
		}
		if resource == nil || c.Action == plan.Orphan { // What is retained stays in force.
			return nil
		}
		return read(r.identifier(stack, after && readsNewValue(c)), resource)
	}
	seen := map[T]bool{}
	for _, c := range s.changes {
		for _, identity := range identities(c, change != added) {
			seen[identity] = true
		}
	}
	var found []T
	for _, c := range s.changes {
		var shown []T
		for i, identity := range identities(c, change == added) {
			switch {
			case seen[identity]:
				continue
			case shown == nil && change == added:
				shown = read(r.speller(s.after), c.After)
			case shown == nil:
				shown = read(r.speller(s.before), c.Before)
			}
			seen[identity] = true
			if i < len(shown) {
				identity = shown[i]
			}
			found = append(found, identity)
		}
	}
	return found
}

// identifier spells values for comparing. If unsettled, parameters, mappings and conditions count as changed.
func (r *report) identifier(s *plan.Stack, unsettled bool) speller {
	return speller{secrets: r.secrets, refer: func(id string) string {
		for _, section := range []string{"Parameters", "Mappings", "Conditions"} {
			if entry := object(root(s)[section])[id]; entry != nil && unsettled {
				return id + "'"
			} else if entry != nil {
				return fmt.Sprintf("%s#%x", id, sha256.Sum256([]byte(canonical(entry))))
			}
		}
		return id
	}}
}

// readsNewValue tells whether a property changes although neither its text nor a resource that it reads does.
func readsNewValue(c *plan.Change) bool {
	return slices.ContainsFunc(c.Causes, func(cause plan.Cause) bool {
		return cause.Follows == nil && diff.Equal(properties(c.Before)[cause.Property], properties(c.After)[cause.Property])
	})
}

type statement struct {
	grant
	actions, resources []string
}

// regroup gathers the actions on each resource, and then the resources with the same actions.
func regroup(grants []grant) []*statement {
	var byResource, merged []*statement
	index := map[grant]*statement{}
	for _, g := range grants {
		action := g.action
		if g.action = ""; index[g] == nil {
			index[g] = &statement{grant: g}
			byResource = append(byResource, index[g])
		}
		index[g].actions = append(index[g].actions, action)
	}
	clear(index)
	for _, s := range byResource {
		key := grant{s.effect, s.principal, canonical(s.actions), "", s.condition}
		if index[key] == nil {
			index[key] = s
			merged = append(merged, s)
		}
		index[key].resources = append(index[key].resources, s.resource)
	}
	return merged
}

// A table has rows of cells, and a cell has lines.
type table struct {
	// noun is what a row is called.
	title, noun string
	header      []string
	rows        []tableRow
}

type tableRow struct {
	stack, change string
	cells         [][]string
}

func (r *report) tables() []table {
	statements, rules := r.permissions()
	return slices.DeleteFunc([]table{
		{"IAM changes", "IAM statement", []string{"Effect", "Principal", "Action", "Resource", "Condition"}, each(statements, func(s statementChange) tableRow {
			return tableRow{s.Stack, s.Change, [][]string{{s.Effect}, {s.Principal}, s.Actions, s.Resources, {s.Condition}}}
		})},
		{"Security group changes", "security group rule", []string{"Group", "Direction", "Traffic", "Peer"}, each(rules, func(s ruleChange) tableRow {
			return tableRow{s.Stack, s.Change, [][]string{{s.Group}, {s.Direction}, {s.Traffic}, {s.Peer}}}
		})},
	}, func(t table) bool { return len(t.rows) == 0 })
}

func (row tableRow) sign() (style, string) {
	if row.change == added {
		return green, "+"
	}
	return red, "-"
}
