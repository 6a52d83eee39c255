package stepfunctions

import (
	"cmp"

	"github.com/cairn-cdk/cairn/cdk"
)

// InputType says whether a [TaskInput] is text or an object.
type InputType string

// The types of input.
const (
	InputTypeText   InputType = "Text"
	InputTypeObject InputType = "Object"
)

// TaskInput is what a task sends: text, an object, or a part of the state's input.
// The zero value is unset.
type TaskInput struct {
	kind  InputType
	value any
}

// TaskInputFromText sends text, which may be a JSONata expression or a value of [JSONPathFormat].
func TaskInputFromText(text string) TaskInput {
	return TaskInput{InputTypeText, cmp.Or(text, cdk.Empty)}
}

// TaskInputFromObject sends an object, whose members may be paths or expressions.
func TaskInputFromObject(object cdk.Object) TaskInput {
	return TaskInput{InputTypeObject, append(cdk.Object{}, object...)}
}

// TaskInputFromJSONPathAt sends the value at a path, such as "$.order".
func TaskInputFromJSONPathAt(path string) TaskInput {
	return TaskInput{InputTypeText, JSONPathStringAt(path)}
}

// Type returns the input's type, or "" if it is unset.
func (i TaskInput) Type() InputType { return i.kind }

// Value returns a string or a [cdk.Object], or nil if the input is unset.
func (i TaskInput) Value() any { return i.value }
