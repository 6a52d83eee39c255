package cloudwatch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// VariableType says what a variable changes.
type VariableType string

// What a variable can change.
const (
	VariableTypeProperty VariableType = "property" // a property or dimension of every widget, such as "region"
	VariableTypePattern  VariableType = "pattern"  // whatever a regular expression matches in the body
)

// VariableInputType is the control that sets a variable.
type VariableInputType string

// The controls of a variable.
const (
	VariableInputTypeInput  VariableInputType = "input"
	VariableInputTypeRadio  VariableInputType = "radio"
	VariableInputTypeSelect VariableInputType = "select"
)

// DefaultValueFirst is the DefaultValue that picks the first value that a variable's search finds.
const DefaultValueFirst = "__FIRST"

// DashboardVariableOptions configures a [DashboardVariable].
type DashboardVariableOptions struct {
	// ID, Type and InputType are required.
	ID        string
	Type      VariableType
	InputType VariableInputType
	// Value is the property's name or the pattern. It is required.
	Value string
	// Values are the choices. Radio buttons and lists need them, and a text field takes none.
	Values Values
	// DefaultValue is a string, a number, a boolean or [DefaultValueFirst].
	DefaultValue any
	// Label names the control.
	Label string
	// Visible, if false, hides the control.
	Visible *bool
}

// DashboardVariable is a control that changes what all widgets of a dashboard show.
type DashboardVariable struct{ options DashboardVariableOptions }

// NewDashboardVariable describes a variable.
func NewDashboardVariable(options DashboardVariableOptions) *DashboardVariable {
	options.Visible = l2.Copy(options.Visible)
	return &DashboardVariable{options}
}

func (v *DashboardVariable) render(scope cdk.Scope) cdk.Object {
	o := v.options
	fail := func(problem, fix string) { l2.Fail(scope, fmt.Sprintf("the variable %q %s", o.ID, problem), fix) }
	switch {
	case o.ID == "" || o.Type == "" || o.InputType == "" || o.Value == "":
		fail("is incomplete", "Set ID, Type, InputType and Value.")
	case o.Values.mistake != "":
		fail(o.Values.mistake, o.Values.fix)
	case o.InputType == VariableInputTypeInput && o.Values.fields != nil:
		fail("is a text field, and has Values", "Leave them out, or choose another InputType.")
	case o.InputType != VariableInputTypeInput && o.Values.fields == nil:
		fail("has no Values to choose from", "Set them, or use VariableInputTypeInput.")
	}
	kind := l2.OneOf(scope, "the Type of a variable", o.Type, VariableTypeProperty, VariableTypePattern)
	input := l2.OneOf(scope, "the InputType of a variable", o.InputType, VariableInputTypeInput, VariableInputTypeRadio, VariableInputTypeSelect)
	return append(object(kind, o.Value, "type", kind, "inputType", input, "id", o.ID,
		"defaultValue", o.DefaultValue, "visible", deref(o.Visible), "label", set(o.Label)), o.Values.fields...)
}

// Values are the choices of a variable.
type Values struct {
	fields       cdk.Object
	mistake, fix string
}

// VariableValue is one choice.
type VariableValue struct {
	Value string
	// Label is shown in place of the value.
	Label string
}

// ValuesFromValues offers a fixed list, which is not empty.
func ValuesFromValues(values ...VariableValue) Values {
	if len(values) == 0 {
		return Values{mistake: "has an empty list of Values", fix: "Give at least one."}
	}
	return Values{fields: object("values", l2.Map(values, func(v VariableValue) cdk.Object { return object("label", set(v.Label), "value", v.Value) }))}
}

// ValuesFromSearch offers the values that the dimension populateFrom has among the metrics
// that a search finds, such as `{AWS/EC2,InstanceId} MetricName="CPUUtilization"`.
func ValuesFromSearch(expression, populateFrom string) Values {
	return Values{fields: object("search", expression, "populateFrom", populateFrom)}
}

// SearchComponents is a search in parts. All are required.
type SearchComponents struct {
	Namespace, MetricName string
	// Dimensions are the names of all the metric's dimensions.
	Dimensions []string
	// PopulateFrom is the dimension whose values are offered.
	PopulateFrom string
}

// ValuesFromSearchComponents is [ValuesFromSearch] with the expression in parts.
func ValuesFromSearchComponents(c SearchComponents) Values {
	if !slices.Contains(c.Dimensions, c.PopulateFrom) {
		return Values{mistake: fmt.Sprintf("is populated from %q, which is not among its Dimensions", c.PopulateFrom), fix: "Add it to them."}
	}
	return ValuesFromSearch("{"+c.Namespace+","+strings.Join(c.Dimensions, ",")+`} MetricName="`+c.MetricName+`"`, c.PopulateFrom)
}
