package server

import (
	"reflect"
	"sync"

	"github.com/cairn-cdk/cairn/internal/engine"
)

var cloudFormation = queryProtocol{
	namespace: "http://cloudformation.amazonaws.com/doc/2010-05-15/",
	actions: map[string]action{
		"CancelUpdateStack":                 method((*engine.Environment).CancelUpdateStack),
		"ContinueUpdateRollback":            method((*engine.Environment).ContinueUpdateRollback),
		"CreateChangeSet":                   method((*engine.Environment).CreateChangeSet),
		"CreateStack":                       method((*engine.Environment).CreateStack),
		"DeleteChangeSet":                   method((*engine.Environment).DeleteChangeSet),
		"DeleteStack":                       method((*engine.Environment).DeleteStack),
		"DescribeChangeSet":                 method((*engine.Environment).DescribeChangeSet),
		"DescribeEvents":                    method((*engine.Environment).DescribeEvents),
		"DescribeStackDriftDetectionStatus": method((*engine.Environment).DescribeStackDriftDetectionStatus),
		"DescribeStackEvents":               method((*engine.Environment).DescribeStackEvents),
		"DescribeStackResource":             method((*engine.Environment).DescribeStackResource),
		"DescribeStackResourceDrifts":       method((*engine.Environment).DescribeStackResourceDrifts),
		"DescribeStackResources":            method((*engine.Environment).DescribeStackResources),
		"DescribeStacks":                    method((*engine.Environment).DescribeStacks),
		"DetectStackDrift":                  method((*engine.Environment).DetectStackDrift),
		"DetectStackResourceDrift":          method((*engine.Environment).DetectStackResourceDrift),
		"ExecuteChangeSet":                  method((*engine.Environment).ExecuteChangeSet),
		"GetStackPolicy":                    method((*engine.Environment).GetStackPolicy),
		"GetTemplate":                       method((*engine.Environment).GetTemplate),
		"GetTemplateSummary":                method((*engine.Environment).GetTemplateSummary),
		"ListChangeSets":                    method((*engine.Environment).ListChangeSets),
		"ListExports":                       method((*engine.Environment).ListExports),
		"ListHookResults":                   method((*engine.Environment).ListHookResults),
		"ListImports":                       method((*engine.Environment).ListImports),
		"ListStackResources":                method((*engine.Environment).ListStackResources),
		"ListStacks":                        method((*engine.Environment).ListStacks),
		"RollbackStack":                     method((*engine.Environment).RollbackStack),
		"SetStackPolicy":                    method((*engine.Environment).SetStackPolicy),
		"UpdateStack":                       method((*engine.Environment).UpdateStack),
		"UpdateTerminationProtection":       method((*engine.Environment).UpdateTerminationProtection),
		"ValidateTemplate":                  method((*engine.Environment).ValidateTemplate),
	},
}

var sts = queryProtocol{
	namespace: "https://sts.amazonaws.com/doc/2011-06-15/",
	actions: map[string]action{
		"AssumeRole":        function(assumeRole),
		"GetCallerIdentity": function(getCallerIdentity),
	},
}

var ssm = jsonProtocol{
	target: "AmazonSSM",
	actions: map[string]action{
		"DeleteParameter":     method((*engine.Environment).DeleteParameter),
		"DeleteParameters":    method((*engine.Environment).DeleteParameters),
		"GetParameter":        method((*engine.Environment).GetParameter),
		"GetParameters":       method((*engine.Environment).GetParameters),
		"GetParametersByPath": method((*engine.Environment).GetParametersByPath),
		"PutParameter":        method((*engine.Environment).PutParameter),
	},
}

var ecr = jsonProtocol{
	target: "AmazonEC2ContainerRegistry_V20150921",
}

// An action has decode fill in its input, a pointer to a struct, and returns its output.
type action func(c *call, decode func(input any) error) (output any, err error)

func function[In, Out any](run func(*call, In) (Out, error)) action {
	return func(c *call, decode func(any) error) (any, error) {
		var in In
		if err := decode(&in); err != nil {
			return nil, err
		}
		out, err := run(c, in)
		return &out, err
	}
}

func method[In, Out any](run func(*engine.Environment, In) (Out, error)) action {
	return function(func(c *call, in In) (Out, error) { return run(c.environment(), in) })
}

// A field is a member of an input or output. Its name is that of the Go field,
// unless a tag `wire:"name"` gives another; `wire:"-"` keeps it off the wire.
type field struct {
	name  string
	index []int
}

var fieldCache sync.Map // reflect.Type to []field

func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		name, renamed := f.Tag.Lookup("wire")
		if !renamed {
			name = f.Name
		}
		if f.IsExported() && !f.Anonymous && name != "-" {
			fields = append(fields, field{name, f.Index})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

// absent tells whether a field is left out of a reply. False and 0 are sent.
func absent(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.String, reflect.Pointer, reflect.Slice, reflect.Map:
		return v.IsZero()
	}
	return v.Type() == timeType && v.IsZero()
}
