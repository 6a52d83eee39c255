// Package report puts a plan into words: for a terminal, a pull request or a program.
// Values come from the templates as written, never from the rehearsal, whose IDs are made up.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// Options says how a report looks.
type Options struct {
	// Color turns on terminal colours in Text.
	Color bool
	// Width is the number of columns that Text fits in. If 0, it is 100. The least is 40.
	Width int
	// ChangesOnly leaves out the verdict, findings, steps and assumptions.
	ChangesOnly bool
	// Fold lets Text sum up new stacks, where they are too large to read.
	Fold bool
	// Height is the number of lines in sight. Text that is longer ends with its headline again.
	Height int
}

// HasChanges reports whether a report would show any change, to a resource or to the rest of a template.
func HasChanges(p *plan.Plan) bool { return len(newReport(p).stacks) > 0 }

// WidensPermissions reports whether the plan adds an allow or a security group rule, or removes a deny.
func WidensPermissions(p *plan.Plan) bool {
	statements, rules := newReport(p).permissions()
	return slices.ContainsFunc(statements, statementChange.widens) ||
		slices.ContainsFunc(rules, func(rule ruleChange) bool { return rule.Change == added })
}

// report is what every format is made from.
type report struct {
	*plan.Plan
	before, after map[stackKey]*plan.Stack
	// stacks are those with changes, in deployment order.
	stacks  []*stackChanges
	secrets *secrets
	moves   map[resourceKey]*move
}

func newReport(p *plan.Plan) *report {
	r := &report{Plan: p, before: byKey(p.Before), after: byKey(p.After), secrets: findSecrets(p)}
	r.stacks = r.changedStacks()
	r.moves = r.findMoves()
	return r
}

// headline is the first line of a report.
func (r *report) headline(o Options) (style, string) {
	errors, warnings := 0, 0
	for _, f := range r.Findings {
		switch {
		case f.Severity == plan.Error:
			errors++
		case f.Acknowledged == "":
			warnings++
		}
	}
	counts := strings.Join(slices.Concat(countIfAny(errors, "error"), countIfAny(warnings, "warning")), " and ")
	switch {
	case o.ChangesOnly:
		return bold, r.summary()
	case r.Verdict == plan.Fails && errors == 0:
		return red, "The plan fails, with " + cmp.Or(counts, "no finding") + "."
	case r.Verdict == plan.Fails:
		return red, "This deployment would fail: " + counts + "."
	case warnings > 0:
		return yellow, "This deployment would succeed, with " + counts + "."
	}
	return green, "This deployment would succeed."
}

// overview is what follows the headline.
func (r *report) overview() string {
	if len(r.Steps) == 0 {
		return r.summary()
	}
	if r.Verdict == plan.OK {
		return r.summary() + " A staged deployment also updates the stacks that read old values, in " + count(len(r.Steps), "step") + "."
	}
	return r.summary() + " A staged deployment gets through, in " + count(len(r.Steps), "step") + "."
}

func (r *report) summary() string {
	if len(r.stacks) == 0 {
		return "No changes."
	}
	return fmt.Sprintf("Changes in %s: %s.", count(len(r.stacks), "stack"), tally(r.stacks...))
}

func tally(stacks ...*stackChanges) string {
	actions, others := map[plan.Action]int{}, 0
	for _, s := range stacks {
		others += len(s.edits)
		for _, c := range s.changes {
			actions[c.Action]++
		}
	}
	var parts []string
	for _, action := range []plan.Action{plan.Create, plan.Update, plan.Replace, plan.Delete, plan.Orphan} {
		if n := actions[action]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d to %s", n, action))
		}
	}
	return strings.Join(append(parts, countIfAny(others, "other edit")...), ", ")
}

// A fact is a labelled line of a finding.
type fact struct {
	label, text string
	isCode      bool
}

func (r *report) facts(f plan.Finding) []fact {
	facts := []fact{{"source", f.Source, true}, {"cause", f.Message, false}, {"fix", f.Fix, false}, {"reason", f.Acknowledged, false}}
	if m := r.moves[keyOf(f.Place)]; m != nil && m.pin != "" && (f.Rule == "data-loss" || f.Rule == "name-collision") {
		facts = append(facts, fact{"moved", "It looks moved to " + r.title(m.to.Place) + ". This line keeps it:", false}, fact{"", m.pin, true})
	}
	return slices.DeleteFunc(facts, func(f fact) bool { return f.text == "" })
}

func severity(f plan.Finding) (style, string) {
	switch {
	case f.Severity == plan.Error:
		return red, "error"
	case f.Acknowledged != "":
		return dim, "acknowledged"
	}
	return yellow, "warning"
}

func (r *report) stepTitle(s plan.Step) string {
	title := r.title(plan.Place{Stack: s.Stack, Environment: s.Environment})
	if s.Template != nil {
		return title + " (temporary template)"
	}
	return title
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func countIfAny(n int, noun string) []string {
	if n == 0 {
		return nil
	}
	return []string{count(n, noun)}
}
