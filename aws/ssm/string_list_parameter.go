package ssm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnssm"
)

// StringListParameterProps configures a [StringListParameter].
type StringListParameterProps struct {
	// StringListValue is required. No item may hold a comma.
	StringListValue []string
	// ParameterName must begin with a slash if it has any. If empty, CloudFormation chooses one.
	ParameterName string
	// SimpleName says that the name has no slash. It is needed only if the name holds a token.
	SimpleName *bool
	// Description says what the parameter is for, in at most 1,024 characters.
	Description string
	// AllowedPattern is a regular expression that each item must match.
	AllowedPattern string
	// Tier is the account's default if empty.
	Tier ParameterTier
}

// StringListParameter is a parameter that holds a list of strings, of this app or imported.
type StringListParameter struct {
	parameter
	values []string
}

// NewStringListParameter adds a parameter.
func NewStringListParameter(scope cdk.Scope, id string, props StringListParameterProps) *StringListParameter {
	p := &StringListParameter{}
	cdk.Register(p, scope, id)
	for _, item := range props.StringListValue {
		if strings.Contains(item, ",") && !cdk.IsUnresolved(item) {
			l2.Fail(p, fmt.Sprintf("the item %q of StringListValue has a comma, which separates items", item), "Use a StringParameter.")
		}
	}
	var joined string
	if l2.Required(p, "StringListValue", props.StringListValue) {
		joined = cdk.FnJoin(",", props.StringListValue)
	}
	p.create(cfnssm.ParameterProps{
		Type: "StringList", Value: joined, Name: props.ParameterName, Description: props.Description, AllowedPattern: props.AllowedPattern,
	}, props.Tier, props.SimpleName, props.StringListValue...)
	p.values = cdk.FnSplit(",", p.l1.AttrValue())
	return p
}

// StringListValue returns a token for the parameter's value.
func (p *StringListParameter) StringListValue() []string { return slices.Clone(p.values) }
