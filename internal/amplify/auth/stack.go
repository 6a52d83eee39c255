package auth

import (
	"encoding/json"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// envStack is what every auth stack starts from: the environment's name, and a
// condition for projects that have no environments.
type envStack struct {
	*cdk.Stack
	env     string
	noEnv   *cdk.Condition
	members []category.Member
}

// synth returns the template that build fills, and the members that it exposed.
func synth(description string, build func(*envStack)) (json.RawMessage, []category.Member, error) {
	s := &envStack{}
	props := cdk.StackProps{Description: description, TemplateFormatVersion: "2010-09-09"}
	template, err := category.SynthWith(props, func(stack *cdk.Stack) {
		s.Stack = stack
		s.env = s.stringParameter("env")
		s.noEnv = cdk.NewCondition(stack, "ShouldNotCreateEnvResources", cdk.ConditionProps{Expression: cdk.FnEquals(s.env, "NONE")})
		build(s)
	})
	return template, s.members, err
}

func (s *envStack) stringParameter(name string) string {
	return cdk.NewParameter(s.Stack, name, cdk.ParameterProps{Type: "String"}).Value()
}

// dependency declares a parameter for an output of another resource.
func (s *envStack) dependency(name string) string {
	return cdk.NewParameter(s.Stack, name, cdk.ParameterProps{Type: "String", Default: name}).Value()
}

// perEnv returns plain where there are no environments, and otherwise the parts and the
// environment's name, joined by the delimiter.
func (s *envStack) perEnv(plain, delimiter string, parts ...string) string {
	return cdk.FnIf(s.noEnv, plain, cdk.FnJoin(delimiter, append(parts, s.env)))
}

// expose lets an override reach a resource, which must be a child of the stack, by a path.
func (s *envStack) expose(resource cdk.Scope, path ...string) {
	s.members = append(s.members, category.Member{Path: path, LogicalID: category.Alphanumeric(resource.Node().ID())})
}

// exposeMap gives an override an object, even if nothing is exposed within it.
func (s *envStack) exposeMap(name string) {
	s.members = append(s.members, category.Member{Path: []string{name}})
}

// output adds an output, whose name may also be that of a resource or parameter.
func (s *envStack) output(name, value, description string) {
	cdk.NewOutput(s.Stack, name+" output", cdk.OutputProps{Key: category.Alphanumeric(name), Value: value, Description: description})
}

func policyDocument(statements ...cdk.Object) cdk.Object {
	return cdk.Object{}.With("Version", "2012-10-17").With("Statement", statements)
}

func allow(resource string, actions ...string) cdk.Object {
	return cdk.Object{}.With("Effect", "Allow").With("Action", actions).With("Resource", resource)
}

// lambdaTrust lets Lambda assume a role.
func lambdaTrust() cdk.Object {
	return policyDocument(cdk.Object{}.
		With("Effect", "Allow").
		With("Principal", cdk.Object{}.With("Service", "lambda.amazonaws.com")).
		With("Action", "sts:AssumeRole"))
}
