// Package graph draws a plan: its stacks and the values that tie them, or the resources
// of one stack and their references. It shows names, never values.
package graph

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// Graph is what is drawn. Its nodes and edges are sorted.
type Graph struct {
	// Stack is the stack whose resources are drawn, or "" for the graph of stacks.
	Stack   string       `json:"stack,omitempty"`
	Verdict plan.Verdict `json:"verdict"`
	Nodes   []*Node      `json:"nodes"`
	Edges   []*Edge      `json:"edges"`
}

// Kind says what a node or an edge stands for.
type Kind string

// The kinds. Export, Output and Parameter are edges between stacks, and nodes in the
// graph of one stack.
const (
	Stack    Kind = "stack"
	Resource Kind = "resource"
	// Outside stands for whatever provides the values that no known stack does.
	Outside Kind = "outside"

	Export    Kind = "export"
	Output    Kind = "output"
	Parameter Kind = "parameter"

	Order     Kind = "order"
	Nesting   Kind = "nesting"
	Reference Kind = "reference"
	DependsOn Kind = "depends-on"
)

// Marks are what a plan says of a node or an edge.
type Marks struct {
	Action plan.Action `json:"action,omitempty"`
	// Locked marks an export that a deployed stack imports.
	Locked bool `json:"locked,omitempty"`
	// Blocks marks a locked export that the deployment would fail to change or remove.
	Blocks bool `json:"blocks,omitempty"`
	Cycle  bool `json:"cycle,omitempty"`
}

// Node is a stack, a resource, or a value that enters or leaves a stack.
type Node struct {
	ID    string `json:"id"`
	Kind  Kind   `json:"kind"`
	Label string `json:"label"`
	// Detail is a resource's type, or a few words on anything else.
	Detail string `json:"detail"`
	Marks
	// Errors has the rules by which the deployment fails here.
	Errors []string `json:"errors,omitempty"`
}

// Edge says that From needs To. Both are IDs of nodes.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	Kind Kind   `json:"kind"`
	// Name is that of the export, output, parameter or attribute.
	Name string `json:"name,omitempty"`
	Marks
}

type edgeKey struct {
	from, to string
	kind     Kind
	name     string
}

// ends records at which ends of a plan an edge is found.
type ends struct{ before, after bool }

type builder struct {
	nodes map[string]*Node
	edges map[edgeKey]ends
}

func newBuilder() *builder { return &builder{map[string]*Node{}, map[edgeKey]ends{}} }

func (b *builder) link(key edgeKey, after bool) {
	found := b.edges[key]
	b.edges[key] = ends{found.before || !after, found.after || after}
}

func (n *Node) fail(rule string) {
	n.Errors = slices.Compact(slices.Sorted(slices.Values(append(n.Errors, rule))))
}

// graph leaves out edges to nodes that do not exist, such as a resource whose condition is false.
func (b *builder) graph(verdict plan.Verdict) *Graph {
	g := &Graph{Verdict: verdict, Nodes: []*Node{}, Edges: []*Edge{}}
	for _, n := range b.nodes {
		g.Nodes = append(g.Nodes, n)
	}
	slices.SortFunc(g.Nodes, func(x, y *Node) int { return cmp.Or(cmp.Compare(x.Label, y.Label), cmp.Compare(x.ID, y.ID)) })
	for key, found := range b.edges {
		if b.nodes[key.from] == nil || b.nodes[key.to] == nil {
			continue
		}
		e := &Edge{From: key.from, To: key.to, Kind: key.kind, Name: key.name}
		switch {
		case !found.after:
			e.Action = plan.Delete
		case !found.before && b.nodes[key.from].Action != plan.Create:
			e.Action = plan.Create
		}
		g.Edges = append(g.Edges, e)
	}
	slices.SortFunc(g.Edges, func(x, y *Edge) int {
		return cmp.Or(cmp.Compare(x.From, y.From), cmp.Compare(x.To, y.To), cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Name, y.Name))
	})
	b.markCycles(g.Edges)
	return g
}

// markCycles marks the rings among the edges that the deployment leaves in place.
func (b *builder) markCycles(edges []*Edge) {
	edges = slices.DeleteFunc(slices.Clone(edges), func(e *Edge) bool { return e.Action == plan.Delete })
	needs, neededBy := map[string][]string{}, map[string][]string{}
	for _, e := range edges {
		needs[e.From], neededBy[e.To] = append(needs[e.From], e.To), append(neededBy[e.To], e.From)
	}
	// Kosaraju's algorithm: ring gives each node a member of its strongly connected component.
	order, _ := intrinsic.Sort(slices.Collect(maps.Keys(needs)), needs)
	ring := map[string]string{}
	var claim func(id, first string)
	claim = func(id, first string) {
		if _, taken := ring[id]; !taken {
			ring[id] = first
			for _, other := range neededBy[id] {
				claim(other, first)
			}
		}
	}
	for _, id := range slices.Backward(order) {
		claim(id, id)
	}
	for _, e := range edges {
		if ring[e.From] == ring[e.To] {
			e.Cycle, b.nodes[e.From].Cycle = true, true
		}
	}
}
