package plan

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A tracer follows a value back to the change that it comes from.
type tracer struct {
	stacks  []*Stack
	changes map[*Resource]*Change
	// seen stops the search in a ring of stacks.
	seen map[*template.Output]bool
}

// linkCauses fills in Follows, for each property whose value changes while its text does not.
func (p *Plan) linkCauses(after map[stackKey]*Stack) {
	t := tracer{stacks: p.After, changes: map[*Resource]*Change{}}
	for i := range p.Changes {
		if c := &p.Changes[i]; c.After != nil {
			t.changes[c.After] = c
		}
	}
	for i := range p.Changes {
		c := &p.Changes[i]
		for j, cause := range c.Causes {
			written := c.After.writtenProperties()[cause.Property]
			if !diff.Equal(c.Before.writtenProperties()[cause.Property], written) {
				continue
			}
			t.seen = map[*template.Output]bool{}
			if origin := t.trace(after[stackKey{c.Environment, c.Stack}], written); !follows(origin, c) {
				c.Causes[j].Follows = origin
			}
		}
	}
}

// follows tells whether c is origin or comes from it. Resources in a cycle would make a chain endless.
func follows(c, origin *Change) bool {
	if c == nil || c == origin {
		return c != nil
	}
	for _, cause := range c.Causes {
		if follows(cause.Follows, origin) {
			return true
		}
	}
	return false
}

// trace returns the change behind an expression of a stack: a replacement if there is one.
func (t tracer) trace(s *Stack, expression any) (origin *Change) {
	consider := func(c *Change) {
		if c != nil && (origin == nil || origin.Action == Update && c.Action != Update) {
			origin = c
		}
	}
	uses := usesIn(s.Template, expression)
	for _, read := range uses.Resources {
		c := t.changes[s.Resources[read.Name]]
		if c != nil && (c.Action != Update || read.Attribute != "") {
			consider(c)
		}
		if output, ok := strings.CutPrefix(read.Attribute, "Outputs."); ok {
			consider(t.output(output, func(other *Stack) bool { return other.Parent == s && other.ParentLogicalID == read.Name }))
		}
	}
	for _, name := range uses.Parameters {
		if s.Parent != nil {
			passed, _ := s.Parent.Resources[s.ParentLogicalID].writtenProperties()["Parameters"].(map[string]any)
			consider(t.trace(s.Parent, passed[name]))
		}
	}
	for _, ref := range uses.outputs {
		consider(t.output(ref.OutputName, func(other *Stack) bool { return other.Name == ref.StackName }))
	}
	for _, export := range uses.Imports {
		for _, other := range t.stacks {
			for name, o := range other.Template.Outputs {
				if other.Environment == s.Environment && o.ExportName == export {
					consider(t.output(name, func(candidate *Stack) bool { return candidate == other }))
				}
			}
		}
	}
	return origin
}

func (t tracer) output(name string, isOwner func(*Stack) bool) *Change {
	for _, s := range t.stacks {
		if o := s.Template.Outputs[name]; o != nil && !t.seen[o] && isOwner(s) {
			t.seen[o] = true
			return t.trace(s, o.Value)
		}
	}
	return nil
}

// expressionUses is what an expression may read, in any branch.
type expressionUses struct {
	intrinsic.Uses
	outputs []intrinsic.OutputRef
}

func usesIn(t *template.Template, expression any) expressionUses {
	var uses expressionUses
	e := (&intrinsic.Scope{Template: t}).Evaluator(nil)
	var visit func(any)
	visit = func(v any) {
		switch v := v.(type) {
		case []any:
			for _, item := range v {
				visit(item)
			}
		case map[string]any:
			if arguments, ok := v["Fn::GetStackOutput"].(map[string]any); ok {
				stack, _ := arguments["StackName"].(string)
				output, _ := arguments["OutputName"].(string)
				uses.outputs = append(uses.outputs, intrinsic.OutputRef{StackName: stack, OutputName: output})
			}
			if v["Ref"] != nil || v["Fn::GetAtt"] != nil || v["Fn::Sub"] != nil || v["Fn::ImportValue"] != nil {
				_, _ = e.Value(v) // Only what it reads matters.
				return
			}
			for _, key := range slices.Sorted(maps.Keys(v)) {
				visit(v[key])
			}
		}
	}
	visit(expression)
	uses.Uses = e.Uses
	return uses
}
