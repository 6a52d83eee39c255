package stepfunctions

import (
	"cmp"

	"github.com/cairn-cdk/cairn/cdk"
)

// StateMachineFragment is a piece of a state machine that can be made many times. Embed it:
//
//	type Job struct{ stepfunctions.StateMachineFragment }
//
//	func NewJob(scope cdk.Scope, id string) *Job {
//		j := &Job{}
//		cdk.Register(j, scope, id)
//		j.Define(stepfunctions.NewPass(j, "First", stepfunctions.PassProps{}))
//		return j
//	}
type StateMachineFragment struct {
	cdk.Construct
	chain Chain
}

// Define takes the fragment's start and open ends from a chain; see also [ChainCustom].
func (f *StateMachineFragment) Define(chain Chainable) {
	if startOf(f, "the chain", chain) != nil {
		f.chain = *ChainStart(chain)
	}
}

// StartState returns the state that runs first.
func (f *StateMachineFragment) StartState() *State { return f.chain.start }

// EndStates returns the open ends.
func (f *StateMachineFragment) EndStates() []Nextable { return f.chain.EndStates() }

// Next links each open end to next, and returns the chain of both.
func (f *StateMachineFragment) Next(next Chainable) *Chain { return f.chain.Next(next) }

// PrefixStates sets the names of the fragment's states apart from those of its other
// copies. If prefix is empty, it is the fragment's ID, a colon and a space.
func (f *StateMachineFragment) PrefixStates(prefix string) *StateMachineFragment {
	StatePrefixStates(f, cmp.Or(prefix, f.Node().ID()+": "))
	return f
}

// SingleStateOptions configures the [Parallel] that wraps a fragment.
type SingleStateOptions struct {
	// StateID is the wrapper's construct ID. If empty, it is the fragment's.
	StateID string
	// PrefixStates goes before the names of the states within. If empty, it is StateID, a colon and a space.
	PrefixStates string

	// The rest are as in [ParallelProps].
	StateName, Comment                            string
	QueryLanguage                                 QueryLanguage
	InputPath, OutputPath, ResultPath             string
	Parameters, Arguments, ResultSelector, Assign cdk.Object
	Outputs                                       any
}

// ToSingleState wraps the fragment in a [Parallel], so that one catch can cover it.
// The output becomes a list of one item.
func (f *StateMachineFragment) ToSingleState(o SingleStateOptions) *Parallel {
	id := cmp.Or(o.StateID, f.Node().ID())
	f.PrefixStates(cmp.Or(o.PrefixStates, id+": "))
	return NewParallel(f, id, ParallelProps{
		StateName: o.StateName, Comment: o.Comment, QueryLanguage: o.QueryLanguage,
		InputPath: o.InputPath, OutputPath: o.OutputPath, ResultPath: o.ResultPath,
		Parameters: o.Parameters, Arguments: o.Arguments, ResultSelector: o.ResultSelector, Assign: o.Assign, Outputs: o.Outputs,
	}).Branch(f)
}
