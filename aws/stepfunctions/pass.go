package stepfunctions

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/cdk"
)

// Result is a fixed result of a [Pass]. The zero value is unset.
type Result struct{ value any }

// ResultFromString is a result that is text.
func ResultFromString(value string) Result { return Result{cmp.Or(value, cdk.Empty)} }

// ResultFromNumber is a result that is a number.
func ResultFromNumber(value float64) Result { return Result{value} }

// ResultFromBoolean is a result that is true or false.
func ResultFromBoolean(value bool) Result { return Result{value} }

// ResultFromObject is a result that is an object.
func ResultFromObject(value cdk.Object) Result { return Result{value} }

// ResultFromArray is a result that is a list.
func ResultFromArray(value []any) Result { return Result{value} }

// PassProps configures a [Pass].
type PassProps struct {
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
	// Result is a fixed result. If zero, the result is the input.
	Result Result
	// Parameters builds the result from the input.
	Parameters cdk.Object
	// ResultPath is where in the input the result is put. If empty, it replaces the input.
	ResultPath string
}

// Pass is a state that hands on its input, changed or not, and does no work.
type Pass struct {
	step
	result any
}

// NewPass adds a Pass state.
func NewPass(scope cdk.Scope, id string, props PassProps) *Pass {
	p := &Pass{}
	register(p, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	p.setData(props.InputPath, props.OutputPath, props.Outputs, props.Assign)
	p.setResult(props.ResultPath, nil)
	p.parameters, p.result = asl.Template(p, "Parameters", props.Parameters), asl.Literal(p, "Result", props.Result.value)
	return p
}

// PassJSONata is [NewPass] for a state that speaks JSONata.
func PassJSONata(scope cdk.Scope, id string, props PassProps) *Pass {
	props.QueryLanguage = QueryLanguageJSONata
	return NewPass(scope, id, props)
}

func (p *Pass) render(inherited QueryLanguage) cdk.Object {
	return slices.Concat(p.head("Pass", inherited), asl.Fields("Result", &p.result, "ResultPath", p.resultPath), p.inputOutput(), p.nextOrEnd(), asl.Fields("Assign", p.assign))
}
