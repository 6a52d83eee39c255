// Package intrinsic gives a template its meaning: parameters, conditions,
// rules, transforms, intrinsic functions and the order of resources. It knows
// nothing of stacks; what only an account can say comes through a Resolver.
//
// Evaluated values hold only map[string]any, []any and string, because
// CloudFormation turns every scalar into text.
package intrinsic

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Unknown stands for a value that only deployment will tell. A function of an
// unknown value is unknown.
const Unknown = "{{changeSet:KNOWN_AFTER_APPLY}}"

// Placeholder marks a made-up value whose real shape cannot be known, such as
// an attribute of a custom resource. Functions accept it as a string or as a
// list of any length.
const Placeholder = "cairn-placeholder"

// Stack is what the pseudo-parameters read.
type Stack struct {
	Account, Region, Name, ID string
	NotificationARNs          []string
}

// Partition returns the partition of a region, and its domain.
func Partition(region string) (partition, urlSuffix string) {
	if region == Unknown {
		return Unknown, Unknown
	}
	for _, p := range [][3]string{
		{"cn-", "aws-cn", "amazonaws.com.cn"},
		{"us-gov-", "aws-us-gov", "amazonaws.com"},
		{"us-iso-", "aws-iso", "c2s.ic.gov"},
		{"us-isob-", "aws-iso-b", "sc2s.sgov.gov"},
		{"us-isof-", "aws-iso-f", "csp.hci.ic.gov"},
		{"eu-isoe-", "aws-iso-e", "cloud.adc-e.uk"},
		{"eusc-", "aws-eusc", "amazonaws.eu"},
	} {
		if strings.HasPrefix(region, p[0]) {
			return p[1], p[2]
		}
	}
	return "aws", "amazonaws.com"
}

// pseudo returns a pseudo-parameter. That of AWS::NoValue is nil.
func (s Stack) pseudo(name string) (any, bool) {
	switch name {
	case "AWS::AccountId":
		return s.Account, true
	case "AWS::Region":
		return s.Region, true
	case "AWS::StackName":
		return s.Name, true
	case "AWS::StackId":
		return s.ID, true
	case "AWS::NotificationARNs":
		if s.ID == Unknown {
			return Unknown, true
		}
		return listOf(s.NotificationARNs), true
	case "AWS::Partition":
		partition, _ := Partition(s.Region)
		return partition, true
	case "AWS::URLSuffix":
		_, suffix := Partition(s.Region)
		return suffix, true
	}
	return nil, name == "AWS::NoValue"
}

// A Scope is a template with values for its parameters. It is not safe for
// concurrent use.
type Scope struct {
	Template *template.Template
	Stack    Stack
	// Parameters holds each parameter's value, after any Parameter Store look-up.
	Parameters map[string]string

	conditions map[string]decision
	growth     growth
}

// A Resolver answers what a template alone cannot.
type Resolver interface {
	Ref(logicalID string) (string, error)
	GetAtt(logicalID, attribute string) (any, error)
	ImportValue(exportName string) (string, error)
	StackOutput(OutputRef) (string, error)
}

// An OutputRef holds the arguments of Fn::GetStackOutput.
type OutputRef struct {
	StackName, OutputName, Region, RoleARN string
}

// A Reference is something that an expression reads: a parameter, a resource
// or, with Attribute, an attribute of a resource.
type Reference struct {
	Name, Attribute string
}

// Uses is what an expression reads, through the branches that it takes.
type Uses struct {
	Parameters []string
	Resources  []Reference
	Imports    []string
}

// unresolved is the Resolver of a stack that does not exist yet.
type unresolved struct{}

func (unresolved) Ref(string) (string, error)            { return Unknown, nil }
func (unresolved) GetAtt(string, string) (any, error)    { return Unknown, nil }
func (unresolved) ImportValue(string) (string, error)    { return Unknown, nil }
func (unresolved) StackOutput(OutputRef) (string, error) { return Unknown, nil }

func templateError(format string, args ...any) *cause.Error {
	return cause.New(cause.InvalidTemplate, "Template error: "+format, args...)
}

func formatError(kind cause.Kind, format string, args ...any) *cause.Error {
	return cause.New(kind, "Template format error: "+format, args...)
}

func listOf(items []string) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func sortedSet(items []string) []string {
	slices.Sort(items)
	return slices.Compact(items)
}
