package stepfunctions

import (
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// IntegrationPattern says what a task waits for.
type IntegrationPattern string

// The integration patterns.
const (
	IntegrationPatternRequestResponse  IntegrationPattern = "REQUEST_RESPONSE"    // the answer to its call
	IntegrationPatternRunJob           IntegrationPattern = "RUN_JOB"             // the end of the job that it started
	IntegrationPatternWaitForTaskToken IntegrationPattern = "WAIT_FOR_TASK_TOKEN" // a call of SendTaskSuccess or SendTaskFailure
)

// Timeout is a time limit of a task. The zero value sets none.
type Timeout struct {
	duration         *time.Duration
	path, expression string
}

// TimeoutDuration is a fixed limit, in whole seconds.
func TimeoutDuration(duration time.Duration) Timeout { return Timeout{duration: &duration} }

// TimeoutAt is as many seconds as are at a path.
func TimeoutAt(path string) Timeout { return Timeout{path: path} }

// TimeoutJSONata is as many seconds as an expression gives.
func TimeoutJSONata(expression string) Timeout {
	return Timeout{expression: asl.Expression(expression)}
}

func (t Timeout) render(scope cdk.Scope, prop, key string) cdk.Object {
	return asl.Fields(key, seconds.UnlessNil(scope, prop, t.duration), key, t.expression, key+"Path", checkedPath(scope, prop, t.path))
}

// TaskRole is a role that a task assumes. The zero value is none.
type TaskRole struct{ arn, resource string }

// TaskRoleFromRole is a fixed role, which must trust the state machine's.
func TaskRoleFromRole(role *iam.Role) TaskRole {
	if role == nil {
		return TaskRole{asl.Mistake("TaskRoleFromRole was given nil", "Pass a role."), "*"}
	}
	return TaskRole{role.ARN(), role.ARN()}
}

// TaskRoleFromRoleARNJSONPath is the role whose ARN is at a path. The state machine
// is allowed to assume any role.
func TaskRoleFromRoleARNJSONPath(path string) TaskRole { return TaskRole{JSONPathStringAt(path), "*"} }

// Credentials makes a task run as another role, such as one in another account.
type Credentials struct {
	// Role is the state machine's own if zero.
	Role TaskRole
}

// TaskStateBaseProps are the props that all tasks have.
type TaskStateBaseProps struct {
	// StateName is the name in the definition. If empty, it is the construct's ID.
	StateName string
	// Comment describes the state.
	Comment string
	// QueryLanguage is the state machine's if empty.
	QueryLanguage QueryLanguage
	// InputPath and OutputPath pick a part of the input and the output. If empty, all
	// passes; with [JSONPathDiscard], nothing does.
	InputPath, OutputPath string
	// Outputs is the output in JSONata: an expression, or any JSON value that holds some.
	Outputs any
	// Assign sets variables for the states that follow.
	Assign cdk.Object
	// ResultSelector builds the result from the raw one.
	ResultSelector cdk.Object
	// ResultPath is where in the input the result is put. If empty, it replaces the
	// input; with [JSONPathDiscard], it is dropped.
	ResultPath string
	// TaskTimeout limits the whole task, and HeartbeatTimeout the time between heartbeats.
	TaskTimeout, HeartbeatTimeout Timeout
	// Credentials are those of the state machine's role if zero.
	Credentials Credentials
}

// TaskConfig says what a task calls.
type TaskConfig struct {
	// Resource is the ARN of the integration, function or activity. It is required.
	Resource string
	// Parameters is the JSON value that is sent. If nil, the state's input is.
	Parameters any
	// Arguments takes the place of Parameters in JSONata, where the two must differ.
	Arguments any
	// Policies are added to the role of the state machine that runs the task.
	Policies []iam.PolicyStatement
	// Metrics names the task's metrics. If zero, it has none.
	Metrics TaskMetricsConfig
}

// TaskStateBase is a state that calls a service. To write a task of your own, embed
// it and call [RegisterTask], or use [NewTask].
type TaskStateBase struct {
	step
	runMetrics
	config      TaskConfig
	timeouts    cdk.Object
	credentials any
}

// Task is a pointer to a struct that embeds [TaskStateBase].
type Task interface {
	Chainable
	renderer
	task() *TaskStateBase
}

func (t *TaskStateBase) task() *TaskStateBase { return t }

// NewTask adds a task that calls any integration.
func NewTask(scope cdk.Scope, id string, props TaskStateBaseProps, config TaskConfig) *TaskStateBase {
	t := &TaskStateBase{}
	RegisterTask(t, scope, id, props, func() TaskConfig { return config })
	return t
}

// RegisterTask adds a task to the tree, as [cdk.Register] adds any other construct.
// It then calls configure, which can thus report mistakes on the task.
func RegisterTask(self Task, scope cdk.Scope, id string, props TaskStateBaseProps, configure func() TaskConfig) {
	register(self, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	t := self.task()
	t.setData(props.InputPath, props.OutputPath, props.Outputs, props.Assign)
	t.setResult(props.ResultPath, props.ResultSelector)
	t.timeouts = append(props.TaskTimeout.render(t, "TaskTimeout", "TimeoutSeconds"), props.HeartbeatTimeout.render(t, "HeartbeatTimeout", "HeartbeatSeconds")...)
	t.measured = t
	if !l2.Required(t, "configure", configure) {
		return
	}

	config := configure()
	if config.Arguments == nil {
		config.Arguments = config.Parameters
	}
	t.config = TaskConfig{Resource: config.Resource, Parameters: asl.Template(t, "the task's input", config.Parameters), Arguments: asl.Literal(t, "Arguments", config.Arguments)}
	t.policies, t.names = slices.Clone(config.Policies), config.Metrics
	if role := props.Credentials.Role; role.arn != "" {
		t.credentials = asl.Template(t, "Credentials", asl.Fields("RoleArn", role.arn))
		t.policies = append(t.policies, iam.PolicyStatement{Actions: []string{"sts:AssumeRole"}, Resources: []string{role.resource}})
	}
}

// AddRetry runs the state again after an error. A rule for all errors is tried last.
func (t *TaskStateBase) AddRetry(props RetryProps) *TaskStateBase {
	t.addRetry(props)
	return t
}

// AddCatch goes on at handler after an error that no retry mended. A rule for all errors is tried last.
func (t *TaskStateBase) AddCatch(handler Chainable, props CatchProps) *TaskStateBase {
	t.addCatch(handler, props)
	return t
}

func (t *TaskStateBase) render(inherited QueryLanguage) cdk.Object {
	l2.Required(t, "Resource", t.config.Resource)
	parameters, arguments := t.config.Parameters, t.config.Arguments
	if t.speaksJSONata(inherited) {
		parameters = nil
	} else {
		arguments = nil
		if machine, ok := t.graph.root().owner.(*StateMachine); ok && machine.language == QueryLanguageJSONata && parameters != nil {
			cdk.AnnotationsOf(t).AddWarning("stepfunctions:nestedQueryLanguage", "The task is written in JSONPath, which a JSONata state machine refuses. Within a branch or a processor, set its QueryLanguage.")
		}
	}
	return slices.Concat(asl.Fields("QueryLanguage", t.ownLanguage(inherited)), t.nextOrEnd(), t.retryAndCatch(), asl.Fields("Type", "Task", "Comment", t.comment), t.timeouts, asl.Fields(
		"InputPath", t.inputPath, "Arguments", arguments, "OutputPath", t.outputPath, "Output", t.outputs, "ResultPath", t.resultPath, "ResultSelector", t.resultSelector,
		"Credentials", t.credentials, "Assign", t.assign, "Resource", t.config.Resource, "Parameters", parameters,
	))
}
