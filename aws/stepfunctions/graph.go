package stepfunctions

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// graph is the states of a state machine, a branch or a processor. The order in
// which they join is their order in the definition, and that of their permissions.
type graph struct {
	start *State
	// owner is the state machine, Parallel or Map.
	owner  cdk.Scope
	outer  *graph
	states []*State
	// policies holds the permissions of inner graphs too, until there is an outer one to take them.
	policies []iam.PolicyStatement
	written  bool
}

func newGraph(owner cdk.Scope, start *State) *graph {
	g := &graph{start: start, owner: owner}
	g.add(start)
	return g
}

func (g *graph) root() *graph {
	for g.outer != nil {
		g = g.outer
	}
	return g
}

// add takes in a state and all that are linked to it, in either direction.
func (g *graph) add(s *State) {
	for len(s.pending) > 0 {
		start := s.pending[0]
		s.pending = s.pending[1:]
		branch := newGraph(s, start)
		s.inner = append(s.inner, branch)
	}
	if s.graph == g {
		return
	}
	if s.graph != nil {
		l2.Fail(s, fmt.Sprintf("the state is used both in %s and in another branch or state machine, %s", s.graph.owner.Node().Path(), g.owner.Node().Path()),
			"Make a state of its own for each place.")
		return
	}
	s.graph, g.states = g, append(g.states, s)
	root := g.root()
	root.policies = append(root.policies, s.policies...)
	for _, linked := range slices.Concat(s.incoming, s.outgoing(true)) {
		g.add(linked)
	}
	for _, inner := range s.inner {
		g.enclose(inner)
	}
}

func (g *graph) enclose(inner *graph) {
	root := g.root()
	if root == inner {
		l2.Fail(inner.owner, "the state is within itself", "To loop, lead back to it with Next.")
		return
	}
	inner.outer, root.policies, inner.policies = g, append(root.policies, inner.policies...), nil
}

// all lists the graph's states, and then those within them.
func (g *graph) all() []*State {
	states := slices.Clone(g.states)
	for _, s := range g.states {
		for _, inner := range s.inner {
			states = append(states, inner.all()...)
		}
	}
	return states
}

// checkNames reports names that repeat, which they may not even in different branches.
func checkNames(states []*State) {
	byName := make(map[string]*State, len(states))
	for _, s := range states {
		if other := byName[s.name]; other != nil {
			l2.Fail(s, fmt.Sprintf("the state name %q is also that of %s", s.name, other.Node().Path()),
				"Set StateName on one of them, or call PrefixStates on the fragment that holds it.")
		}
		byName[s.name] = s
	}
}

func (g *graph) render(language QueryLanguage) cdk.Object {
	states := make(cdk.Object, len(g.states))
	for i, s := range g.states {
		if language == QueryLanguageJSONata && s.language == QueryLanguageJSONPath {
			l2.Fail(s, "QueryLanguage is JSONPath in a state machine that speaks JSONata", "Write the state in JSONata, or leave the state machine's QueryLanguage empty.")
		}
		states[i] = cdk.Field{Key: s.name, Value: s.self.render(language)}
	}
	return asl.Fields("StartAt", g.start.name, "States", states)
}
