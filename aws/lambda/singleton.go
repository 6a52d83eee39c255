package lambda

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

// SingletonFunctionProps configures a [SingletonFunction].
type SingletonFunctionProps struct {
	// UUID tells the function from other singletons. It is required, and changing it replaces the function.
	UUID string
	// LambdaPurpose begins the function's construct ID. If empty, it is "SingletonLambda".
	LambdaPurpose string
	// Function configures the function. Only the first singleton in a stack is asked for it.
	Function FunctionProps
}

// SingletonFunction stands for a function that a stack has once, however many constructs ask for it.
type SingletonFunction struct {
	invocable
	function *Function
}

// NewSingletonFunction adds the function to the stack, unless one with that UUID and purpose is there.
func NewSingletonFunction(scope cdk.Scope, id string, props SingletonFunctionProps) *SingletonFunction {
	s := &SingletonFunction{}
	cdk.Register(s, scope, id)
	s.start(s)
	l2.Required(s, "UUID", props.UUID)
	stack, name := cdk.StackOf(s), cmp.Or(props.LambdaPurpose, "SingletonLambda")+strings.Map(keepAlphanumeric, props.UUID)
	if s.function, _ = stack.Node().Child(name).(*Function); s.function == nil {
		s.function = NewFunction(stack, name, props.Function)
	}
	s.arn, s.name, s.execution, s.permissionsScope = s.function.arn, s.function.name, s.function.execution, s.function
	return s
}

func keepAlphanumeric(r rune) rune {
	if '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
		return r
	}
	return -1
}

// Function returns the function that the singletons share.
func (s *SingletonFunction) Function() *Function { return s.function }

// ConstructName returns that function's ID in its stack.
func (s *SingletonFunction) ConstructName() string { return s.function.Node().ID() }

// Runtime returns the shared function's runtime.
func (s *SingletonFunction) Runtime() Runtime { return s.function.runtime }

// LogGroup returns where the shared function's logs go.
func (s *SingletonFunction) LogGroup() *logs.LogGroup { return s.function.LogGroup() }

// CurrentVersion is [Function.CurrentVersion] of the shared function.
func (s *SingletonFunction) CurrentVersion() *Version { return s.function.CurrentVersion() }

// AddEnvironment sets a variable of the shared function, and returns that.
func (s *SingletonFunction) AddEnvironment(key, value string) *Function {
	return s.function.AddEnvironment(key, value)
}

// AddLayers adds layers to the shared function.
func (s *SingletonFunction) AddLayers(layers ...*LayerVersion) { s.function.AddLayers(layers...) }

// AddDependency deploys the shared function after the constructs.
func (s *SingletonFunction) AddDependency(on ...cdk.Scope) { s.function.Node().AddDependency(on...) }

// DependOn deploys a construct after the shared function.
func (s *SingletonFunction) DependOn(dependent cdk.Scope) {
	if l2.Required(s, "the dependent construct", dependent) {
		dependent.Node().AddDependency(s.function)
	}
}
