package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// outsideID cannot be the name of a stack.
const outsideID = "(outside)"

// Stacks gives the app's stacks, the others that are tied to them, and their ties.
// given are the parameters with which p was rehearsed.
func Stacks(p *plan.Plan, given ...deploy.Parameter) *Graph {
	x, b := newIndex(p, given), newBuilder()
	providers := x.providers()
	byID := map[string]*stack{}
	for _, s := range x.stacks {
		byID[s.id] = s
		for r, after := range s.ends {
			for _, v := range r.needs() {
				to := x.providerID(v, providers, after)
				if v.kind == Output && to == outsideID {
					v.name = v.stack + "." + v.name
				}
				b.link(edgeKey{s.id, to, v.kind, v.name}, after)
			}
			if r.Parent != nil {
				b.link(edgeKey{from: x.at[address{r.Parent.Environment, r.Parent.Name}].id, to: s.id, kind: Nesting}, after)
			}
		}
	}
	x.linkOrder(b)

	ours := func(id string) bool { return byID[id] != nil && (byID[id].latest().InApp || byID[id].errors != nil) }
	shown := map[string]bool{}
	for key := range b.edges {
		if ours(key.from) || ours(key.to) {
			shown[key.from], shown[key.to] = true, true
		}
	}
	for _, s := range x.stacks {
		if shown[s.id] || ours(s.id) {
			b.nodes[s.id] = s.node()
		}
	}
	if shown[outsideID] {
		b.nodes[outsideID] = &Node{ID: outsideID, Kind: Outside, Label: outsideID, Detail: "values that no known stack provides"}
	}
	g := b.graph(p.Verdict)
	for _, e := range g.Edges {
		if from, to := byID[e.From], byID[e.To]; e.Kind == Export && from.before != nil && slices.Contains(from.before.Imports, e.Name) {
			if e.Locked = true; to != nil {
				_, e.Blocks = x.exportMarks(to, e.Name)
			}
		}
	}
	return g
}

// needs lists what a stack reads from others.
func (r *reader) needs() []value {
	var values []value
	for id := range r.Resources {
		values = append(values, r.readResource(id).values...)
	}
	for _, output := range r.Template.Outputs {
		if r.allows(output.Condition) {
			values = append(values, r.read(output.Value).values...)
		}
	}
	// CloudFormation fetches these whether or not they are used.
	stored := r.read()
	for name, selector := range r.stored {
		if name != "BootstrapVersion" {
			stored.add(parameterValue(r.Environment, selector))
		}
	}
	for _, name := range r.Imports {
		stored.add(value{kind: Export, env: r.Environment, name: name})
	}
	return append(values, stored.values...)
}

type provided struct {
	value
	after bool
}

func (x *index) providers() map[provided]*stack {
	providers := map[provided]*stack{}
	for _, s := range x.stacks {
		for r, after := range s.ends {
			for name := range r.Exports {
				providers[provided{value{kind: Export, env: r.Environment, name: name}, after}] = s
			}
			for _, output := range r.Template.Outputs {
				if name := r.text(output.ExportName); name != "" && r.allows(output.Condition) {
					providers[provided{value{kind: Export, env: r.Environment, name: name}, after}] = s
				}
			}
			for id := range r.Resources {
				if v, ok := r.writes(id); ok {
					providers[provided{v, after}] = s
				}
			}
		}
	}
	return providers
}

// providerID falls back on the stack that used to provide a value, which is where a
// reader that is left behind points.
func (x *index) providerID(v value, providers map[provided]*stack, after bool) string {
	for _, s := range []*stack{x.at[address{v.env, v.stack}], providers[provided{v, after}], providers[provided{v, false}]} {
		if s != nil {
			return s.id
		}
	}
	return outsideID
}

// linkOrder adds the app's declared dependencies, but for those that an import implies.
// A target does not record them, so they are never marked as changes.
func (x *index) linkOrder(b *builder) {
	imports := map[[2]string]bool{}
	for key, found := range b.edges {
		if key.kind == Export && found.after {
			imports[[2]string{key.from, key.to}] = true
		}
	}
	byArtifact := map[string]*stack{}
	for _, s := range x.stacks {
		if s.after != nil && s.after.InApp && s.after.Artifact != nil {
			byArtifact[s.after.Artifact.ID] = s
		}
	}
	for _, s := range byArtifact {
		for _, dependency := range s.after.Artifact.Dependencies {
			if other := byArtifact[dependency.ID]; other != nil && !imports[[2]string{s.id, other.id}] {
				b.edges[edgeKey{from: s.id, to: other.id, kind: Order}] = ends{true, true}
			}
		}
	}
}

func (s *stack) node() *Node {
	latest := s.latest()
	n := &Node{ID: s.id, Kind: Stack, Label: s.id}
	switch {
	case s.before == nil && s.after.Redeployed:
		n.Action = plan.Create
	case s.after == nil:
		n.Action = plan.Delete
	case s.after.Redeployed:
		n.Action = plan.Update
	}
	details := []string{fmt.Sprintf("%d resources", len(latest.Resources))}
	if len(latest.Resources) == 1 {
		details[0] = "1 resource"
	}
	counts := map[plan.Action]int{}
	for _, change := range s.changes {
		counts[change.Action]++
	}
	for _, action := range []plan.Action{plan.Create, plan.Update, plan.Replace, plan.Delete, plan.Orphan} {
		if counts[action] > 0 && n.Action == plan.Update {
			details = append(details, fmt.Sprintf("%d to %s", counts[action], action))
		}
	}
	if !latest.InApp {
		details = append(details, "not in the app")
	}
	n.Detail = strings.Join(details, ", ")
	for _, finding := range s.errors {
		n.fail(finding.Rule)
	}
	return n
}
