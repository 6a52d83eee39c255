package stepfunctions

import (
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/spelling"
)

// The errors that Step Functions itself raises.
const (
	ErrorsAll                    = "States.ALL"
	ErrorsBranchFailed           = "States.BranchFailed"
	ErrorsHeartbeatTimeout       = "States.HeartbeatTimeout"
	ErrorsNoChoiceMatched        = "States.NoChoiceMatched"
	ErrorsParameterPathFailure   = "States.ParameterPathFailure"
	ErrorsPermissions            = "States.Permissions"
	ErrorsResultPathMatchFailure = "States.ResultPathMatchFailure"
	ErrorsTasksFailed            = "States.TaskFailed"
	ErrorsTimeout                = "States.Timeout"
)

var ownErrors = []string{
	ErrorsAll, ErrorsBranchFailed, ErrorsHeartbeatTimeout, ErrorsNoChoiceMatched, ErrorsParameterPathFailure,
	ErrorsPermissions, ErrorsResultPathMatchFailure, ErrorsTasksFailed, ErrorsTimeout,
	"States.DataLimitExceeded", "States.ExceedToleratedFailureThreshold", "States.IntrinsicFailure", "States.ItemReaderFailed",
	"States.QueryEvaluationError", "States.ResultWriterFailed", "States.Runtime",
}

// JitterType says whether the waits between retries are random.
type JitterType string

// The kinds of jitter.
const (
	JitterTypeFull JitterType = "FULL"
	JitterTypeNone JitterType = "NONE"
)

// RetryProps says when and how often a state is run again.
type RetryProps struct {
	// Errors names what to retry. If empty, it is [ErrorsAll].
	Errors []string
	// Interval is the wait before the first retry, in whole seconds. If 0, it is a second.
	Interval time.Duration
	// MaxAttempts is 3 if nil. With 0, these errors are never retried.
	MaxAttempts *int
	// BackoffRate multiplies the wait after each retry. If 0, it is 2.
	BackoffRate float64
	// MaxDelay caps the wait, in whole seconds. If 0, nothing does.
	MaxDelay time.Duration
	// JitterStrategy is [JitterTypeNone] if empty.
	JitterStrategy JitterType
}

// CatchProps says which errors a handler takes, and what it is told.
type CatchProps struct {
	// Errors names what to catch. If empty, it is [ErrorsAll].
	Errors []string
	// ResultPath is where in the input the error is put. If empty, it replaces the input.
	ResultPath string
	// Outputs is the handler's input in JSONata. If nil, it is the error.
	Outputs any
	// Assign sets variables for the states that follow.
	Assign cdk.Object
}

var seconds = l2.Span{Unit: time.Second}

func (s *State) addRetry(props RetryProps) {
	s.changing("AddRetry")
	s.retries = append(s.retries, asl.Fields(
		"ErrorEquals", s.errorNames(props.Errors),
		"IntervalSeconds", seconds.Count(s, "Interval", props.Interval),
		"MaxAttempts", props.MaxAttempts,
		"BackoffRate", props.BackoffRate,
		"MaxDelaySeconds", seconds.Count(s, "MaxDelay", props.MaxDelay),
		"JitterStrategy", l2.OneOf(s, "JitterStrategy", props.JitterStrategy, JitterTypeFull, JitterTypeNone),
	))
}

func (s *State) addCatch(handler Chainable, props CatchProps) {
	rule := asl.Fields(
		"Output", asl.Literal(s, "Outputs", props.Outputs),
		"Assign", asl.Template(s, "Assign", props.Assign),
		"ErrorEquals", s.errorNames(props.Errors),
		"ResultPath", checkedPath(s, "ResultPath", props.ResultPath),
	)
	if to := s.link("AddCatch", handler); to != nil {
		s.catches = append(s.catches, transition{rule: rule, to: to})
	}
}

func (s *State) errorNames(names []string) []string {
	if len(names) == 0 {
		return []string{ErrorsAll}
	}
	if len(names) > 1 && slices.Contains(names, ErrorsAll) {
		l2.Fail(s, "Errors has "+ErrorsAll+" beside other names", "Give it alone, since it covers the others.")
	}
	for _, name := range names {
		if meant := spelling.Meant(name, ownErrors); meant != "" && !slices.Contains(ownErrors, name) {
			cdk.AnnotationsOf(s).AddWarning("cairn:stepfunctions:misspeltError", "Errors has "+name+", which Step Functions never raises. Did you mean "+meant+"?")
		}
	}
	return slices.Clone(names)
}

func (s *State) retryAndCatch() cdk.Object {
	return asl.Fields("Retry", catchAllLast(s.retries), "Catch", catchAllLast(l2.Map(s.catches, transition.render)))
}

// catchAllLast orders rules as Step Functions demands.
func catchAllLast(rules []cdk.Object) []any {
	var named, all []any
	for _, rule := range rules {
		if slices.Contains(rule.Get("ErrorEquals").([]string), ErrorsAll) {
			all = append(all, rule)
		} else {
			named = append(named, rule)
		}
	}
	return append(named, all...)
}
