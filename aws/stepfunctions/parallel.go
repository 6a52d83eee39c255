package stepfunctions

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ParallelProps configures a [Parallel].
type ParallelProps struct {
	// StateName is the name in the definition. If empty, it is the construct's ID.
	StateName string
	// Comment describes the state.
	Comment string
	// QueryLanguage is the state machine's if empty.
	QueryLanguage QueryLanguage
	// InputPath and OutputPath pick a part of the input and the output. If empty, all
	// passes; with [JSONPathDiscard], nothing does.
	InputPath, OutputPath string
	// Outputs is the output in JSONata: an expression, or any JSON value that holds some.
	Outputs any
	// Assign sets variables for the states that follow.
	Assign cdk.Object
	// ResultSelector builds the result from the raw one.
	ResultSelector cdk.Object
	// ResultPath is where in the input the result is put. If empty, it replaces the
	// input; with [JSONPathDiscard], it is dropped.
	ResultPath string
	// Parameters builds the branches' input in JSONPath, and Arguments does in JSONata.
	// If nil, they get the state's input.
	Parameters, Arguments cdk.Object
}

// Parallel is a state that runs its branches at once. Its result lists theirs.
type Parallel struct{ step }

// NewParallel adds a Parallel state, which needs at least one branch.
func NewParallel(scope cdk.Scope, id string, props ParallelProps) *Parallel {
	p := &Parallel{}
	register(p, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	p.setData(props.InputPath, props.OutputPath, props.Outputs, props.Assign)
	p.setResult(props.ResultPath, props.ResultSelector)
	p.parameters, p.arguments = asl.Template(p, "Parameters", props.Parameters), asl.Literal(p, "Arguments", props.Arguments)
	return p
}

// ParallelJSONata is [NewParallel] for a state that speaks JSONata.
func ParallelJSONata(scope cdk.Scope, id string, props ParallelProps) *Parallel {
	props.QueryLanguage = QueryLanguageJSONata
	return NewParallel(scope, id, props)
}

// Branch adds branches.
func (p *Parallel) Branch(branches ...Chainable) *Parallel {
	p.changing("Branch")
	for _, branch := range branches {
		switch start := startOf(p, "the branch", branch); {
		case start == nil:
		case p.graph == nil:
			p.pending = append(p.pending, start)
		default:
			p.addInner(start)
		}
	}
	return p
}

func (s *State) addInner(start *State) {
	inner := newGraph(s, start)
	if s.inner = append(s.inner, inner); s.graph != nil {
		s.graph.enclose(inner)
	}
}

// AddRetry runs the state again after an error. A rule for all errors is tried last.
func (p *Parallel) AddRetry(props RetryProps) *Parallel {
	p.addRetry(props)
	return p
}

// AddCatch goes on at handler after an error that no retry mended. A rule for all errors is tried last.
func (p *Parallel) AddCatch(handler Chainable, props CatchProps) *Parallel {
	p.addCatch(handler, props)
	return p
}

func (p *Parallel) render(inherited QueryLanguage) cdk.Object {
	if len(p.inner) == 0 {
		l2.Fail(p, "the Parallel state has no branch", "Call Branch before NewStateMachine.")
	}
	branches := l2.Map(p.inner, func(g *graph) cdk.Object { return g.render("") })
	return slices.Concat(p.head("Parallel", inherited), asl.Fields("ResultPath", p.resultPath), p.nextOrEnd(), p.inputOutput(), p.retryAndCatch(),
		asl.Fields("Branches", branches, "ResultSelector", p.resultSelector, "Assign", p.assign))
}
