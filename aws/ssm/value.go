package ssm

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ParameterValueType is what CloudFormation checks a parameter's value to be.
type ParameterValueType string

// The types of value.
const (
	ParameterValueTypeString                       ParameterValueType = "String"
	ParameterValueTypeAWSEC2AvailabilityZoneName   ParameterValueType = "AWS::EC2::AvailabilityZone::Name"
	ParameterValueTypeAWSEC2ImageID                ParameterValueType = "AWS::EC2::Image::Id"
	ParameterValueTypeAWSEC2InstanceID             ParameterValueType = "AWS::EC2::Instance::Id"
	ParameterValueTypeAWSEC2KeyPairKeyName         ParameterValueType = "AWS::EC2::KeyPair::KeyName"
	ParameterValueTypeAWSEC2SecurityGroupGroupName ParameterValueType = "AWS::EC2::SecurityGroup::GroupName"
	ParameterValueTypeAWSEC2SecurityGroupID        ParameterValueType = "AWS::EC2::SecurityGroup::Id"
	ParameterValueTypeAWSEC2SubnetID               ParameterValueType = "AWS::EC2::Subnet::Id"
	ParameterValueTypeAWSEC2VolumeID               ParameterValueType = "AWS::EC2::Volume::Id"
	ParameterValueTypeAWSEC2VPCID                  ParameterValueType = "AWS::EC2::VPC::Id"
	ParameterValueTypeAWSRoute53HostedZoneID       ParameterValueType = "AWS::Route53::HostedZone::Id"
)

func (t ParameterValueType) orString() string { return string(cmp.Or(t, ParameterValueTypeString)) }

// ValueOptions says how a parameter's value is read.
type ValueOptions struct {
	// Type is that of the value, or of each item of a list. If empty, it is
	// [ParameterValueTypeString]. It is not checked if Version is set.
	Type ParameterValueType
	// Version pins the value. If 0, each deployment reads the latest.
	Version int
}

// ValueForStringParameter returns a token for the value that a parameter has at deployment.
func ValueForStringParameter(scope cdk.Scope, name string) string {
	return ValueForStringParameterWith(scope, name, ValueOptions{})
}

// ValueForStringParameterWith is [ValueForStringParameter] with a type or a version.
func ValueForStringParameterWith(scope cdk.Scope, name string, options ValueOptions) string {
	if !checkReadable(scope, name) || options.Version != 0 {
		return dynamicValue(scope, cdk.DynamicReferenceSSM, name, options.Version)
	}
	p, ok := earlierReader[*StringParameter](scope, name)
	if !ok {
		p = StringParameterFromAttributes(cdk.StackOf(scope), readerID(name), StringParameterAttributes{ParameterName: name, ValueType: options.Type})
	}
	return p.value
}

// ValueForTypedListParameter returns a token for the list that a parameter has at deployment.
func ValueForTypedListParameter(scope cdk.Scope, name string) []string {
	return ValueForTypedListParameterWith(scope, name, ValueOptions{})
}

// ValueForTypedListParameterWith is [ValueForTypedListParameter] with a type or a version.
func ValueForTypedListParameterWith(scope cdk.Scope, name string, options ValueOptions) []string {
	if !checkReadable(scope, name) || options.Version != 0 {
		return cdk.AsList(dynamicValue(scope, cdk.DynamicReferenceSSM, name, options.Version))
	}
	p, ok := earlierReader[*StringListParameter](scope, name)
	if !ok {
		p = StringListParameterFromAttributes(cdk.StackOf(scope), readerID(name), ListParameterAttributes{ParameterName: name, ElementType: options.Type})
	}
	return p.StringListValue()
}

// readerID gives all that read a name in one stack the same template parameter.
func readerID(name string) string {
	return "SsmParameterValue:" + name + ":C96584B6-F00A-464E-AD19-53AFF4B05118"
}

func earlierReader[P cdk.Scope](scope cdk.Scope, name string) (P, bool) {
	p, ok := cdk.StackOf(scope).Node().Child(readerID(name)).(P)
	return p, ok
}

func checkReadable(scope cdk.Scope, name string) bool {
	switch {
	case cdk.IsUnresolved(name):
		l2.Fail(scope, "the name of a parameter to read holds a token", "Import it by attributes, with SimpleName.")
	case strings.Index(name, "/") > 0:
		l2.Fail(scope, fmt.Sprintf("the parameter's name %q has a slash, but does not begin with one", name), "Put a slash before it.")
	default:
		return l2.Required(scope, "the parameter's name", name)
	}
	return false
}

func dynamicValue(scope cdk.Scope, service cdk.DynamicReferenceService, name string, version int) string {
	switch {
	case cdk.IsUnresolved(version):
		name += ":" + cdk.AsString(scope, version)
	case version < 0:
		l2.Fail(scope, fmt.Sprintf("Version is %d", version), "Versions count from 1. Use 0 for the latest.")
	case version > 0:
		name += ":" + strconv.Itoa(version)
	}
	return cdk.DynamicReference(service, name)
}
