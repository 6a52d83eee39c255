package stepfunctions

import (
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
)

// SucceedProps configures a [Succeed].
type SucceedProps struct {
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
}

// Succeed is a state that ends its execution or branch well.
type Succeed struct{ State }

// NewSucceed adds a Succeed state.
func NewSucceed(scope cdk.Scope, id string, props SucceedProps) *Succeed {
	s := &Succeed{}
	register(s, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	s.setData(props.InputPath, props.OutputPath, props.Outputs, nil)
	return s
}

// SucceedJSONata is [NewSucceed] for a state that speaks JSONata.
func SucceedJSONata(scope cdk.Scope, id string, props SucceedProps) *Succeed {
	props.QueryLanguage = QueryLanguageJSONata
	return NewSucceed(scope, id, props)
}

func (s *Succeed) render(inherited QueryLanguage) cdk.Object {
	return slices.Concat(s.head("Succeed", inherited), s.inputOutput())
}
