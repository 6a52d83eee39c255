package stepfunctions

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Chainable is a state, or several with one way in.
type Chainable interface {
	// StartState returns the state that runs first.
	StartState() *State
	// EndStates returns the open ends, which whatever comes next is linked to.
	EndStates() []Nextable
}

// Nextable is something that a state can follow.
type Nextable interface {
	Next(next Chainable) *Chain
}

// Chain is states that are linked.
type Chain struct {
	start *State
	ends  []Nextable
	// broken is set once a mistake in the chain has been reported.
	broken bool
}

// ChainStart begins a chain.
func ChainStart(state Chainable) *Chain {
	if l2.IsNil(state) {
		return &Chain{}
	}
	return ChainCustom(state.StartState(), state.EndStates())
}

// ChainSequence is the chain from the start of one part to the ends of another. It does not link them.
func ChainSequence(start, next Chainable) *Chain {
	return ChainCustom(ChainStart(start).start, ChainStart(next).ends)
}

// ChainCustom is the chain with that start and those open ends.
func ChainCustom(start *State, ends []Nextable) *Chain {
	return &Chain{start: start, ends: slices.DeleteFunc(slices.Clone(ends), func(end Nextable) bool { return l2.IsNil(end) })}
}

// StartState returns the state that runs first.
func (c *Chain) StartState() *State { return c.start }

// EndStates returns the open ends.
func (c *Chain) EndStates() []Nextable { return slices.Clone(c.ends) }

// Next links each open end to next, and returns the longer chain.
func (c *Chain) Next(next Chainable) *Chain {
	if c.broken || c.start == nil {
		return c
	}
	if len(c.ends) == 0 {
		l2.Fail(c.start, "Next was called on a chain that has no open end", "Nothing can follow a Succeed or a Fail. To go on after a Choice, use its Afterwards.")
		return &Chain{start: c.start, broken: true}
	}
	for _, end := range c.ends {
		end.Next(next)
	}
	longer := ChainSequence(c, next)
	longer.broken = l2.IsNil(next)
	return longer
}

// ToSingleState wraps the chain in a [Parallel], so that one catch can cover it.
// The output becomes a list of one item. The chain must have a state.
func (c *Chain) ToSingleState(id string, props ParallelProps) *Parallel {
	return NewParallel(c.start, id, props).Branch(c)
}

// FindStateOptions says which links a search follows.
type FindStateOptions struct {
	// IncludeErrorHandlers follows catches too.
	IncludeErrorHandlers bool
}

// StateFindReachableStates lists start and the states that can follow it, nearest
// first. It does not look into branches or processors.
func StateFindReachableStates(start *State, options FindStateOptions) []*State {
	if start == nil {
		return nil
	}
	states, seen := []*State{start}, map[*State]bool{start: true}
	for i := 0; i < len(states); i++ {
		for _, s := range states[i].outgoing(options.IncludeErrorHandlers) {
			if !seen[s] {
				seen[s], states = true, append(states, s)
			}
		}
	}
	return states
}

// StateFindReachableEndStates lists those of [StateFindReachableStates] that lead nowhere.
func StateFindReachableEndStates(start *State, options FindStateOptions) []*State {
	return slices.DeleteFunc(StateFindReachableStates(start, options), func(s *State) bool { return len(s.outgoing(options.IncludeErrorHandlers)) > 0 })
}

// StateFilterNextables keeps the states that another can follow.
func StateFilterNextables(states []*State) []Nextable {
	var open []Nextable
	for _, s := range states {
		if s == nil {
			continue
		}
		if end, ok := s.self.(Nextable); ok {
			open = append(open, end)
		}
	}
	return open
}

// StatePrefixStates puts text before the name of every state in a part of the construct tree.
func StatePrefixStates(root cdk.Scope, prefix string) {
	for construct := range root.Node().All() {
		if s, ok := construct.(renderer); ok {
			s.StartState().AddPrefix(prefix)
		}
	}
}
