package cdk

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
)

// Parameter is a value that is given when the stack is deployed.
type Parameter struct {
	element
	// Props may be changed until synthesis.
	Props ParameterProps
}

// ParameterProps configures a [Parameter]. Constraints left unset do not apply.
type ParameterProps struct {
	// Type is one of CloudFormation's, such as "Number", "CommaDelimitedList" or
	// "AWS::EC2::VPC::Id". If empty, it is "String".
	Type string `json:",omitzero"`
	// Default is a string or a number. If nil, a value must be given.
	Default any `json:",omitzero"`
	// AllowedPattern is a regular expression that all of the value must match.
	AllowedPattern string `json:",omitzero"`
	// AllowedValues lists the values that may be given.
	AllowedValues []string `json:",omitzero"`
	// ConstraintDescription is shown when a value breaks a constraint.
	ConstraintDescription string `json:",omitzero"`
	// Description says what the parameter is for.
	Description string `json:",omitzero"`
	// MaxLength, MaxValue, MinLength and MinValue bound a string or a number.
	MaxLength *int     `json:",omitzero"`
	MaxValue  *float64 `json:",omitzero"`
	MinLength *int     `json:",omitzero"`
	MinValue  *float64 `json:",omitzero"`
	// NoEcho hides the value from those who describe the stack.
	NoEcho bool `json:",omitzero"`
}

// NewParameter adds a parameter to a stack's template.
func NewParameter(scope Scope, id string, props ParameterProps) *Parameter {
	p := &Parameter{Props: props}
	registerElement(p, scope, id, sectionParameters)
	detach(reflect.ValueOf(&p.Props))
	return p
}

// Value returns a token for the value, whatever its type, for use in an override
// or another JSON value.
func (p *Parameter) Value() string { return p.references.take(p.node, &p.element, "") }

// ValueAsString returns a token for the value of a parameter that is no list.
func (p *Parameter) ValueAsString() string {
	p.require(!p.isList(), "string", "Call ValueAsList.")
	return p.Value()
}

// ValueAsList returns a token for the value of a list parameter.
func (p *Parameter) ValueAsList() []string {
	p.require(p.isList(), "list", `Give it a type such as "CommaDelimitedList".`)
	return AsList(p.Value())
}

// ValueAsInt returns a token for the value of a Number parameter.
func (p *Parameter) ValueAsInt() int {
	p.require(p.Props.Type == "Number", "number", `Give it the type "Number".`)
	return AsInt(p, p.Value())
}

// ValueAsFloat is [Parameter.ValueAsInt] for a property that takes a float64.
func (p *Parameter) ValueAsFloat() float64 { return float64(p.ValueAsInt()) }

// Resolve lets the parameter stand for its value in a JSON value.
func (p *Parameter) Resolve(*ResolveContext) any {
	if p.isList() {
		return p.ValueAsList()
	}
	return p.Value()
}

func (p *Parameter) isList() bool {
	return strings.Contains(p.Props.Type, "List<") || strings.Contains(p.Props.Type, "CommaDelimitedList")
}

func (p *Parameter) require(fits bool, as, fix string) {
	if !fits {
		p.node.fail(InvalidValue, fmt.Sprintf("a parameter of type %s is read as a %s", cmp.Or(p.Props.Type, "String"), as), fix)
	}
}

func (p *Parameter) render(r *resolver) any {
	props := p.Props
	props.Type = cmp.Or(props.Type, "String")
	return r.resolve(&props)
}
