package stepfunctions

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// CustomStateProps configures a [CustomState].
type CustomStateProps struct {
	// StateJSON is the state in the Amazon States Language, without Next or End. It is
	// required. Write [cdk.Null] for null.
	StateJSON cdk.Object
}

// CustomState is a state given as JSON. Grant the state machine what it needs yourself.
type CustomState struct {
	step
	json cdk.Object
}

// NewCustomState adds a state given as JSON.
func NewCustomState(scope cdk.Scope, id string, props CustomStateProps) *CustomState {
	c := &CustomState{}
	register(c, scope, id, "", "", "")
	l2.Required(c, "StateJSON", props.StateJSON)
	c.json, _ = asl.Literal(c, "StateJSON", props.StateJSON).(cdk.Object)
	return c
}

// AddRetry runs the state again after an error. A rule for all errors is tried last.
func (c *CustomState) AddRetry(props RetryProps) *CustomState {
	c.addRetry(props)
	return c
}

// AddCatch goes on at handler after an error that no retry mended. A rule for all errors is tried last.
func (c *CustomState) AddCatch(handler Chainable, props CatchProps) *CustomState {
	c.addCatch(handler, props)
	return c
}

func (c *CustomState) render(QueryLanguage) cdk.Object {
	state := c.nextOrEnd()
	for _, f := range c.json {
		state = state.With(f.Key, f.Value)
	}
	for _, added := range c.retryAndCatch() {
		own, _ := c.json.Get(added.Key).([]any)
		if own != nil {
			cdk.AnnotationsOf(c).AddWarning("stepfunctions:mixed"+added.Key, "The rules of Add"+added.Key+" are tried before those in StateJSON.")
		}
		state = state.With(added.Key, slices.Concat(added.Value.([]any), own))
	}
	return state
}
