package lambda

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// EnvironmentOptions configures one environment variable.
type EnvironmentOptions struct {
	// RemoveInEdge drops the variable if the function runs on Lambda@Edge, which allows none.
	RemoveInEdge bool
}

// AddEnvironment sets an environment variable, and returns f.
func (f *Function) AddEnvironment(key, value string) *Function {
	return f.AddEnvironmentWith(key, value, EnvironmentOptions{})
}

// AddEnvironmentWith is [Function.AddEnvironment] with options.
func (f *Function) AddEnvironmentWith(key, value string, options EnvironmentOptions) *Function {
	if !l2.Owned(f, f.l1, "AddEnvironment") {
		return f
	}
	if isReserved(key) {
		l2.Fail(f, "the environment variable "+key+" is reserved", "Lambda sets it. Read it as it is, or use another name.")
	}
	if environment := f.l1.Props.Environment; environment == nil || environment.Variables == nil {
		f.l1.Props.Environment = &cfnlambda.Function_Environment{Variables: map[string]string{}}
	}
	f.l1.Props.Environment.Variables[key] = value
	f.removedAtEdge = slices.DeleteFunc(f.removedAtEdge, func(other string) bool { return other == key })
	if options.RemoveInEdge {
		f.removedAtEdge = append(f.removedAtEdge, key)
	}
	return f
}

func isReserved(variable string) bool {
	switch variable {
	case "_HANDLER", "_X_AMZN_TRACE_ID", "AWS_DEFAULT_REGION", "AWS_REGION", "AWS_EXECUTION_ENV", "AWS_LAMBDA_FUNCTION_NAME",
		"AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "AWS_LAMBDA_FUNCTION_VERSION", "AWS_LAMBDA_INITIALIZATION_TYPE", "AWS_LAMBDA_LOG_GROUP_NAME",
		"AWS_LAMBDA_LOG_STREAM_NAME", "AWS_ACCESS_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN",
		"AWS_LAMBDA_RUNTIME_API", "LAMBDA_TASK_ROOT", "LAMBDA_RUNTIME_DIR":
		return true
	}
	return false
}

func (f *Function) clearEnvironmentForEdge() {
	if f.l1.Props.Environment == nil {
		return
	}
	variables := f.l1.Props.Environment.Variables
	for _, key := range f.removedAtEdge {
		delete(variables, key)
	}
	if len(variables) > 0 {
		l2.Fail(f, fmt.Sprintf("the function runs on Lambda@Edge, and has the environment variables %q", slices.Sorted(maps.Keys(variables))),
			"Remove them, or add them with RemoveInEdge.")
	}
	f.l1.Props.Environment = nil
}
