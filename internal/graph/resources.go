package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// Resources gives the resources of one stack, their references, the values that they read
// from other stacks and the stack's exports. name is a label from [Stacks], or the stack's
// name in CloudFormation.
func Resources(p *plan.Plan, name string, given ...deploy.Parameter) (*Graph, error) {
	x, b := newIndex(p, given), newBuilder()
	s, err := x.find(name)
	if err != nil {
		return nil, err
	}
	for r, after := range s.ends {
		for id, resource := range r.Resources {
			b.nodes[id] = &Node{ID: id, Kind: Resource, Label: resourceLabel(r.Stack, id), Detail: resource.Type}
			b.linkReads(id, r.readResource(id), after)
			if written := r.Template.Resources[id]; written != nil {
				for _, other := range written.DependsOn {
					b.link(edgeKey{from: id, to: other, kind: DependsOn}, after)
				}
			}
		}
	}
	x.addExports(b, s)
	for _, change := range s.changes {
		if n := b.nodes[change.LogicalID]; n != nil {
			n.Action = change.Action
		}
	}
	for _, finding := range s.errors {
		if n := b.nodes[finding.LogicalID]; n != nil {
			n.fail(finding.Rule)
		}
	}
	g := b.graph(p.Verdict)
	g.Stack = s.id
	return g, nil
}

func (x *index) find(name string) (*stack, error) {
	var all, named []string
	var found *stack
	for _, s := range x.stacks {
		if s.id == name {
			return s, nil
		}
		if all = append(all, s.id); s.latest().Name == name || path(s.latest().Stack) == name {
			found, named = s, append(named, s.id)
		}
	}
	switch len(named) {
	case 0:
		return nil, fmt.Errorf("no stack is named %q; the stacks are %q", name, slices.Sorted(slices.Values(all)))
	case 1:
		return found, nil
	}
	return nil, fmt.Errorf("several stacks are named %q; choose one of %q", name, named)
}

// resourceLabel is the construct path within the top-level stack, or else the logical ID.
func resourceLabel(s *plan.Stack, id string) string {
	label := s.Resources[id].ConstructPath
	for s.Parent != nil {
		s = s.Parent
	}
	return cmp.Or(strings.TrimSuffix(strings.TrimPrefix(label, path(s)+"/"), "/Resource"), id)
}

func (b *builder) linkReads(from string, found *reads, after bool) {
	for _, reference := range found.resources {
		b.link(edgeKey{from, reference.Name, Reference, cmp.Or(reference.Attribute, "Ref")}, after)
	}
	for _, v := range found.values {
		n := &Node{Kind: v.kind, Label: v.name, Detail: kindWords[v.kind]}
		switch v.kind {
		case Export:
			n.Detail = "import"
		case Output:
			n.Label = v.stack + "." + v.name
		}
		if v.env != found.Environment {
			n.Label += fmt.Sprintf(" (%s/%s)", v.env.Account, v.env.Region)
		}
		// No logical ID has a colon.
		n.ID = n.Detail + ":" + n.Label
		b.nodes[n.ID] = n
		b.link(edgeKey{from: from, to: n.ID, kind: Reference}, after)
	}
}

func (x *index) addExports(b *builder, s *stack) {
	for r, after := range s.ends {
		for id, output := range r.Template.Outputs {
			if output.ExportName == nil || !r.allows(output.Condition) {
				continue
			}
			name := cmp.Or(r.text(output.ExportName), id)
			n := &Node{ID: "export:" + name, Kind: Export, Label: name, Detail: "export"}
			n.Locked, n.Blocks = x.exportMarks(s, name)
			switch {
			case !after:
				n.Action = plan.Delete // Unless the later end has it too.
			case b.nodes[n.ID] == nil:
				n.Action = plan.Create
			case r.Exports[name] != "" && r.Exports[name] != s.before.Exports[name]:
				n.Action = plan.Update
			}
			b.nodes[n.ID] = n
			b.linkReads(n.ID, r.read(output.Value), after)
		}
	}
}
