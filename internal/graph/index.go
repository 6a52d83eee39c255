package graph

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

type address struct {
	env  assembly.Environment
	name string
}

// stack joins the two ends of a plan, one of which may be nil.
type stack struct {
	id            string
	before, after *reader
	changes       []plan.Change
	errors        []plan.Finding
}

func (s *stack) latest() *reader { return cmp.Or(s.after, s.before) }

// ends yields the ends that exist, and whether each is the later one.
func (s *stack) ends(yield func(r *reader, after bool) bool) {
	if s.before != nil && !yield(s.before, false) {
		return
	}
	if s.after != nil {
		yield(s.after, true)
	}
}

// index is a plan arranged by stack.
type index struct {
	stacks []*stack
	at     map[address]*stack
	// locked has the exports that a deployed stack imports.
	locked map[value]bool
}

func newIndex(p *plan.Plan, given []deploy.Parameter) *index {
	x := &index{at: map[address]*stack{}, locked: map[value]bool{}}
	join := func(s *plan.Stack) *stack {
		at := address{s.Environment, s.Name}
		if x.at[at] == nil {
			x.at[at] = &stack{}
			x.stacks = append(x.stacks, x.at[at])
		}
		return x.at[at]
	}
	for _, s := range p.After {
		join(s).after = newReader(s, given)
	}
	for _, s := range p.Before {
		join(s).before = newReader(s, given)
		for _, name := range s.Imports {
			x.locked[value{kind: Export, env: s.Environment, name: name}] = true
		}
	}
	uses := map[string]int{}
	for _, s := range x.stacks {
		s.id = path(s.latest().Stack)
		uses[s.id]++
	}
	for _, s := range x.stacks {
		if env := s.latest().Environment; uses[s.id] > 1 {
			s.id = fmt.Sprintf("%s (%s/%s)", s.id, env.Account, env.Region)
		}
	}
	for _, change := range p.Changes {
		if s := x.at[address{change.Environment, change.Stack}]; s != nil {
			s.changes = append(s.changes, change)
		}
	}
	for _, finding := range p.Findings {
		if s := x.at[address{finding.Environment, finding.Stack}]; s != nil && finding.Severity == plan.Error {
			s.errors = append(s.errors, finding)
		}
	}
	return x
}

// path names a nested stack by its logical ID, since its own name is made up.
func path(s *plan.Stack) string {
	switch {
	case s.Parent != nil:
		return path(s.Parent) + "/" + s.ParentLogicalID
	case s.Artifact != nil:
		return cmp.Or(s.Artifact.DisplayName, s.Name)
	}
	return s.Name
}

// exportMarks says whether an export of s is locked, and whether that fails the plan.
func (x *index) exportMarks(s *stack, name string) (locked, blocks bool) {
	if s.before == nil || !x.locked[value{kind: Export, env: s.before.Environment, name: name}] {
		return false, false
	}
	old, held := s.before.Exports[name]
	refused := slices.ContainsFunc(s.errors, func(f plan.Finding) bool { return f.Rule == "export-in-use" })
	return held, held && refused && (s.after == nil || s.after.Exports[name] != old)
}
