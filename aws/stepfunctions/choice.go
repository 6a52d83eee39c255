package stepfunctions

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ChoiceProps configures a [Choice].
type ChoiceProps struct {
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
}

// Choice is a state that goes on where its first true condition leads.
type Choice struct{ State }

// NewChoice adds a Choice state.
func NewChoice(scope cdk.Scope, id string, props ChoiceProps) *Choice {
	c := &Choice{}
	register(c, scope, id, props.StateName, props.Comment, props.QueryLanguage)
	c.setData(props.InputPath, props.OutputPath, props.Outputs, props.Assign)
	return c
}

// ChoiceJSONata is [NewChoice] for a state that speaks JSONata.
func ChoiceJSONata(scope cdk.Scope, id string, props ChoiceProps) *Choice {
	props.QueryLanguage = QueryLanguageJSONata
	return NewChoice(scope, id, props)
}

// ChoiceTransitionOptions adds to one rule of a [Choice].
type ChoiceTransitionOptions struct {
	// Comment describes the rule.
	Comment string
	// Outputs is the next state's input in JSONata. If nil, it is the Choice's input.
	Outputs any
	// Assign sets variables for the states that follow.
	Assign cdk.Object
}

// When goes on at next if the condition holds, and no earlier one does.
func (c *Choice) When(condition Condition, next Chainable) *Choice {
	return c.WhenWith(condition, next, ChoiceTransitionOptions{})
}

// WhenWith is [Choice.When] with options.
func (c *Choice) WhenWith(condition Condition, next Chainable, options ChoiceTransitionOptions) *Choice {
	rule := slices.Concat(condition.render(), asl.Fields("Output", asl.Literal(c, "Outputs", options.Outputs), "Assign", asl.Template(c, "Assign", options.Assign)))
	if to := c.link("When", next); to != nil {
		c.choices = append(c.choices, transition{rule, to, options.Comment})
	}
	return c
}

// Otherwise goes on at next if no condition holds. Without it, the execution then fails.
func (c *Choice) Otherwise(next Chainable) *Choice {
	if c.otherwise != nil {
		l2.Fail(c, "Otherwise already leads to "+c.otherwise.name, "Call it once, and not beside IncludeOtherwise.")
		return c
	}
	c.otherwise = c.link("Otherwise", next)
	return c
}

// AfterwardsOptions says which ends of a [Choice] count as open.
type AfterwardsOptions struct {
	// IncludeErrorHandlers counts the ends of catches too.
	IncludeErrorHandlers bool
	// IncludeOtherwise makes what comes next the Choice's Otherwise too.
	IncludeOtherwise bool
}

// Afterwards returns a chain whose Next joins all the paths from the Choice again.
func (c *Choice) Afterwards() *Chain { return c.AfterwardsWith(AfterwardsOptions{}) }

// AfterwardsWith is [Choice.Afterwards] with options.
func (c *Choice) AfterwardsWith(options AfterwardsOptions) *Chain {
	ends := StateFilterNextables(StateFindReachableEndStates(&c.State, FindStateOptions{options.IncludeErrorHandlers}))
	if options.IncludeOtherwise {
		ends = append(ends, otherwiseEnd{c})
	}
	return ChainCustom(&c.State, ends)
}

type otherwiseEnd struct{ choice *Choice }

func (e otherwiseEnd) Next(next Chainable) *Chain {
	return ChainSequence(e.choice.Otherwise(next), next)
}

func (c *Choice) render(inherited QueryLanguage) cdk.Object {
	otherwise := ""
	if c.otherwise != nil {
		otherwise = c.otherwise.name
	}
	return slices.Concat(c.head("Choice", inherited), c.inputOutput(), asl.Fields("Choices", l2.Map(c.choices, transition.render), "Default", otherwise, "Assign", c.assign))
}
