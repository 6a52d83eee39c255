package stepfunctions

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// QueryLanguage is how a state picks and builds JSON.
type QueryLanguage string

// The query languages.
const (
	QueryLanguageJSONPath QueryLanguage = "JSONPath"
	QueryLanguageJSONata  QueryLanguage = "JSONata"
)

// State is what all states have in common. A state belongs to one state machine,
// and to one branch of it.
type State struct {
	cdk.Construct
	self          renderer
	name, comment string
	language      QueryLanguage

	// These are parts of the definition, checked and copied.
	inputPath, outputPath, resultPath                      string
	parameters, arguments, outputs, resultSelector, assign any

	next, otherwise *State
	choices         []transition
	catches         []transition
	retries         []cdk.Object
	incoming        []*State

	graph *graph
	// inner holds the branches or the processor. A branch is pending until the state joins a graph.
	inner    []*graph
	pending  []*State
	policies []iam.PolicyStatement
}

// renderer is a state of any kind.
type renderer interface {
	cdk.Embedder
	StartState() *State
	// render writes the state for a graph whose states speak that language by default.
	render(inherited QueryLanguage) cdk.Object
}

// transition is a rule that leads to a state, whose name is not final until rendering.
type transition struct {
	rule    cdk.Object
	to      *State
	comment string
}

func register(self renderer, scope cdk.Scope, id, name, comment string, language QueryLanguage) {
	cdk.Register(self, scope, id)
	s := self.StartState()
	s.self, s.name, s.comment, s.language = self, cmp.Or(name, id), comment, language
	l2.OneOf(s, "QueryLanguage", language, QueryLanguageJSONPath, QueryLanguageJSONata)
}

func (s *State) setData(inputPath, outputPath string, outputs any, assign cdk.Object) {
	s.inputPath, s.outputPath = checkedPath(s, "InputPath", inputPath), checkedPath(s, "OutputPath", outputPath)
	s.outputs, s.assign = asl.Literal(s, "Outputs", outputs), asl.Template(s, "Assign", assign)
}

func (s *State) setResult(path string, selector cdk.Object) {
	s.resultPath, s.resultSelector = checkedPath(s, "ResultPath", path), asl.Template(s, "ResultSelector", selector)
}

// StartState returns s.
func (s *State) StartState() *State { return s }

// EndStates returns the state itself if another can follow it, and otherwise nothing.
func (s *State) EndStates() []Nextable { return StateFilterNextables([]*State{s}) }

// StateID returns the state's name in the definition, with its prefixes.
func (s *State) StateID() string { return s.name }

// AddPrefix puts text before the state's name.
func (s *State) AddPrefix(prefix string) {
	s.changing("AddPrefix")
	s.name = prefix + s.name
}

// changing warns of a change that comes too late to count.
func (s *State) changing(method string) {
	if s.graph != nil && s.graph.root().written {
		cdk.AnnotationsOf(s).AddWarning("stepfunctions:lateChange", method+" has no effect, since NewStateMachine has already read this state. Call it earlier.")
	}
}

// link notes that s can go on at target, and returns the state that target starts with.
func (s *State) link(method string, target Chainable) *State {
	to := startOf(s, "the state given to "+method, target)
	if to != nil {
		s.changing(method)
		to.incoming = append(to.incoming, s)
		if s.graph != nil {
			s.graph.add(to)
		}
	}
	return to
}

// startOf returns the first state of a chain, or reports that it has none.
func startOf(scope cdk.Scope, what string, chain Chainable) *State {
	if !l2.Required(scope, what, chain) || !l2.Required(scope, what, chain.StartState()) {
		return nil
	}
	return chain.StartState()
}

func (s *State) outgoing(withCatches bool) []*State {
	states := []*State{s.next, s.otherwise}
	for _, choice := range s.choices {
		states = append(states, choice.to)
	}
	if withCatches {
		for _, catch := range s.catches {
			states = append(states, catch.to)
		}
	}
	return slices.DeleteFunc(states, func(s *State) bool { return s == nil })
}

func (s *State) speaksJSONata(inherited QueryLanguage) bool {
	return cmp.Or(s.language, inherited) == QueryLanguageJSONata
}

// ownLanguage returns the state's language if the definition must name it.
func (s *State) ownLanguage(inherited QueryLanguage) QueryLanguage {
	if s.language == QueryLanguageJSONata && inherited != QueryLanguageJSONata {
		return s.language
	}
	return ""
}

func (s *State) head(kind string, inherited QueryLanguage) cdk.Object {
	return asl.Fields("Type", kind, "QueryLanguage", s.ownLanguage(inherited), "Comment", s.comment)
}

func (s *State) inputOutput() cdk.Object {
	return asl.Fields("InputPath", s.inputPath, "Parameters", s.parameters, "Arguments", s.arguments, "OutputPath", s.outputPath, "Output", s.outputs)
}

func (s *State) nextOrEnd() cdk.Object {
	if s.next == nil {
		return asl.Fields("End", true)
	}
	return asl.Fields("Next", s.next.name)
}

func (t transition) render() cdk.Object {
	return slices.Concat(t.rule, asl.Fields("Next", t.to.name, "Comment", t.comment))
}

// step is a state that another can follow.
type step struct{ State }

// Next goes on at next when the state is done. It returns the chain of both.
func (s *step) Next(next Chainable) *Chain {
	if s.next != nil {
		l2.Fail(s, "the state is already followed by "+s.next.name, "Call Next once for each state. To run several, use a Parallel; to pick one, a Choice.")
		return &Chain{start: &s.State, broken: true}
	}
	if s.next = s.link("Next", next); s.next == nil {
		return &Chain{start: &s.State, broken: true}
	}
	return ChainCustom(&s.State, next.EndStates())
}
