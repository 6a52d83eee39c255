package ssm

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnssm"
)

// ParameterDataType is what Parameter Store checks a value to be.
type ParameterDataType string

// The data types.
const (
	ParameterDataTypeText        ParameterDataType = "text"
	ParameterDataTypeAWSEC2Image ParameterDataType = "aws:ec2:image"
)

// StringParameterProps configures a [StringParameter].
type StringParameterProps struct {
	// StringValue is required. It can be read in the template, so it must be no secret.
	StringValue string
	// ParameterName must begin with a slash if it has any. If empty, CloudFormation chooses one.
	ParameterName string
	// SimpleName says that the name has no slash. It is needed only if the name holds a token.
	SimpleName *bool
	// Description says what the parameter is for, in at most 1,024 characters.
	Description string
	// AllowedPattern is a regular expression that values must match.
	AllowedPattern string
	// Tier is the account's default if empty.
	Tier ParameterTier
	// DataType is [ParameterDataTypeText] if empty.
	DataType ParameterDataType
}

// StringParameter is a parameter that holds one string, of this app or imported.
type StringParameter struct {
	parameter
	value string
}

// NewStringParameter adds a parameter.
func NewStringParameter(scope cdk.Scope, id string, props StringParameterProps) *StringParameter {
	p := &StringParameter{}
	cdk.Register(p, scope, id)
	l2.Required(p, "StringValue", props.StringValue)
	p.create(cfnssm.ParameterProps{
		Type: "String", Value: props.StringValue, Name: props.ParameterName, Description: props.Description, AllowedPattern: props.AllowedPattern,
		DataType: l2.OneOf(p, "DataType", props.DataType, ParameterDataTypeText, ParameterDataTypeAWSEC2Image),
	}, props.Tier, props.SimpleName, props.StringValue)
	p.value = p.l1.AttrValue()
	return p
}

// StringValue returns a token for the parameter's value.
func (p *StringParameter) StringValue() string { return p.value }
