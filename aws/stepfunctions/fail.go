package stepfunctions

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// FailProps configures a [Fail].
type FailProps struct {
	// StateName is the name in the definition. If empty, it is the construct's ID.
	StateName string
	// Comment describes the state.
	Comment string
	// QueryLanguage is the state machine's if empty.
	QueryLanguage QueryLanguage
	// Error is the name that retries and catches match. ErrorPath, a path or an
	// intrinsic function, gives it at run time instead.
	Error, ErrorPath string
	// Cause describes the failure. CausePath gives it at run time instead.
	Cause, CausePath string
}

// Fail is a state that ends its execution or branch with an error.
type Fail struct {
	State
	reason cdk.Object
}

// NewFail adds a Fail state.
func NewFail(scope cdk.Scope, id string, props FailProps) *Fail {
	f := &Fail{}
	register(f, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	l2.NotBoth(f, "Error", props.Error != "", "ErrorPath", props.ErrorPath != "")
	l2.NotBoth(f, "Cause", props.Cause != "", "CausePath", props.CausePath != "")
	f.reason = asl.Fields("Error", props.Error, "ErrorPath", f.textPath("ErrorPath", props.ErrorPath), "Cause", props.Cause, "CausePath", f.textPath("CausePath", props.CausePath))
	return f
}

// FailJSONata is [NewFail] for a state that speaks JSONata.
func FailJSONata(scope cdk.Scope, id string, props FailProps) *Fail {
	props.QueryLanguage = QueryLanguageJSONata
	return NewFail(scope, id, props)
}

// textPath checks a path, or a call of a function that can give text.
func (f *Fail) textPath(prop, path string) string {
	call, ok := strings.CutPrefix(path, "States.")
	if !ok {
		return checkedPath(f, prop, path)
	}
	name, _, _ := strings.Cut(call, "(")
	l2.OneOf(f, "the function in "+prop, name, "Format", "JsonToString", "ArrayGetItem", "Base64Encode", "Base64Decode", "Hash", "UUID")
	return path
}

func (f *Fail) render(inherited QueryLanguage) cdk.Object {
	return slices.Concat(f.head("Fail", inherited), f.reason)
}
