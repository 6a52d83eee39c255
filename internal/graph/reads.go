package graph

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// value is something that passes between stacks.
type value struct {
	kind Kind
	env  assembly.Environment
	// stack is set for an Output.
	stack, name string
}

// reads is what a part of a template reads. It is the evaluator's resolver, and answers
// nothing, so no value can reach a graph.
type reads struct {
	*reader
	resources []intrinsic.Reference
	values    []value
}

// reader reads a stack's template as written, so that it works past a failure too.
type reader struct {
	*plan.Stack
	scope *intrinsic.Scope
	// stored has the SSM parameter that each template parameter of that kind names.
	stored map[string]string
}

func newReader(s *plan.Stack, given []deploy.Parameter) *reader {
	r := &reader{Stack: s, stored: map[string]string{}, scope: &intrinsic.Scope{
		Template:   s.Template,
		Stack:      intrinsic.Stack{Account: s.Environment.Account, Region: s.Environment.Region, Name: s.Name, ID: intrinsic.Unknown},
		Parameters: map[string]string{},
	}}
	set := setParameters(s, given)
	for name, p := range s.Template.Parameters {
		text, known := set[name]
		if !known && p.Default != nil {
			text, known = *p.Default, true
		}
		if !known || p.NoEcho {
			text = intrinsic.Unknown
		}
		if _, stored := intrinsic.StoredType(p.Type); stored {
			r.stored[name], text = text, intrinsic.Unknown
		}
		r.scope.Parameters[name] = text
	}
	return r
}

// setParameters gives the values that take the place of defaults. Those of a nested stack
// are read from its parent's template, where a secret is unknown.
func setParameters(s *plan.Stack, given []deploy.Parameter) map[string]string {
	set, names := map[string]string{}, []string{"", s.Name}
	if s.Parent != nil {
		parent := newReader(s.Parent, given)
		passed, _ := parent.Template.Resources[s.ParentLogicalID].Properties["Parameters"].(map[string]any)
		for name, expression := range passed {
			set[name] = cmp.Or(parent.text(expression), intrinsic.Unknown)
		}
		return set
	}
	if s.Artifact != nil {
		maps.Copy(set, s.Artifact.Properties.Parameters)
		names = append(names, s.Artifact.DisplayName, s.Artifact.ID)
	}
	for _, p := range given {
		if slices.Contains(names, p.Stack) {
			if set[p.Key] = p.Value; p.UsePrevious {
				set[p.Key] = intrinsic.Unknown
			}
		}
	}
	return set
}

// text evaluates an expression, and gives "" if only a deployment can.
func (r *reader) text(expression any) string {
	result, _ := r.scope.Evaluator(nil).Value(expression)
	if text, _ := result.(string); text != intrinsic.Unknown {
		return text
	}
	return ""
}

// allows tells whether a condition may hold.
func (r *reader) allows(condition string) bool {
	return condition == "" || r.text(map[string]any{"Fn::If": []any{condition, "yes", "no"}}) != "no"
}

func (r *reader) read(expressions ...any) *reads {
	found := &reads{reader: r}
	found.walk(expressions)
	return found
}

func (r *reader) readResource(id string) *reads {
	written := r.Template.Resources[id]
	if written == nil {
		return r.read()
	}
	return r.read(written.Properties, written.Metadata, written.CreationPolicy, written.UpdatePolicy)
}

// walk evaluates each call by itself, so that one mistake hides nothing else.
func (r *reads) walk(v any) {
	switch v := v.(type) {
	case string:
		r.scan(v)
	case []any:
		for _, item := range v {
			r.walk(item)
		}
	case map[string]any:
		if arguments, _ := v["Fn::If"].([]any); len(arguments) == 3 {
			taken := r.text(map[string]any{"Fn::If": []any{arguments[0], "first", "second"}})
			if taken != "second" {
				r.walk(arguments[1])
			}
			if taken != "first" {
				r.walk(arguments[2])
			}
			return
		}
		for key, member := range v {
			if key == "Ref" || strings.HasPrefix(key, "Fn::") {
				r.evaluate(v)
			}
			r.walk(member)
		}
	}
}

func (r *reads) evaluate(call map[string]any) {
	evaluator := r.scope.Evaluator(r)
	result, _ := evaluator.Value(call) // The plan reports what is wrong with it.
	r.resources = append(r.resources, evaluator.Uses.Resources...)
	for _, name := range evaluator.Uses.Parameters {
		r.add(parameterValue(r.Environment, r.stored[name]))
	}
	if text, ok := result.(string); ok {
		r.scan(text)
	}
}

// scan finds the dynamic references to Parameter Store.
func (r *reads) scan(text string) {
	if !intrinsic.HasDynamicReferences(text) {
		return
	}
	_, _ = intrinsic.ResolveDynamicReferences(map[string]any{"": text}, func(ref intrinsic.DynamicReference) (string, error) {
		if ref.Service != "secretsmanager" {
			r.add(parameterValue(r.Environment, ref.Key))
		}
		return "", nil
	})
}

func (r *reads) add(v value) {
	if v.name != "" && v.name != intrinsic.Unknown && v.stack != intrinsic.Unknown {
		r.values = append(r.values, v)
	}
}

func (*reads) Ref(string) (string, error)         { return intrinsic.Unknown, nil }
func (*reads) GetAtt(string, string) (any, error) { return intrinsic.Unknown, nil }

func (r *reads) ImportValue(name string) (string, error) {
	r.add(value{kind: Export, env: r.Environment, name: name})
	return intrinsic.Unknown, nil
}

func (r *reads) StackOutput(ref intrinsic.OutputRef) (string, error) {
	env := assembly.Environment{Account: r.Environment.Account, Region: cmp.Or(ref.Region, r.Environment.Region)}
	if role := strings.Split(ref.RoleARN, ":"); len(role) > 5 {
		env.Account = role[4]
	}
	r.add(value{Output, env, ref.StackName, ref.OutputName})
	return intrinsic.Unknown, nil
}

// parameterValue takes the name or the ARN of an SSM parameter, with or without a version.
func parameterValue(env assembly.Environment, selector string) value {
	name, _ := intrinsic.SplitVersion(selector)
	if arn := strings.SplitN(name, ":", 6); len(arn) == 6 {
		env, name = assembly.Environment{Account: arn[4], Region: arn[3]}, strings.TrimPrefix(arn[5], "parameter")
	}
	return value{kind: Parameter, env: env, name: name}
}

// writes gives the SSM parameter that a resource is, if it is one with a known name.
func (r *reader) writes(id string) (value, bool) {
	resource, written := r.Resources[id], r.Template.Resources[id]
	if resource.Type != "AWS::SSM::Parameter" || written == nil {
		return value{}, false
	}
	name := r.text(written.Properties["Name"])
	return parameterValue(r.Environment, name), name != ""
}
