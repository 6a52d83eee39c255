package cdk

import "fmt"

// Condition is true or false at deployment. Resources and outputs can depend on
// it, and [FnIf] can choose values by it, all within its own stack.
type Condition struct {
	element
	// Props may be changed until synthesis.
	Props ConditionProps
}

// ConditionProps configures a [Condition].
type ConditionProps struct {
	// Expression is required. It may use parameters, mappings and other conditions,
	// but no resource.
	Expression Predicate
}

// NewCondition adds a condition to a stack's template.
func NewCondition(scope Scope, id string, props ConditionProps) *Condition {
	c := &Condition{Props: props}
	registerElement(c, scope, id, sectionConditions)
	return c
}

// Resolve lets the condition stand in a JSON value, as {"Condition": name}.
func (c *Condition) Resolve(ctx *ResolveContext) any {
	return Object{{"Condition", ctx.resolver.conditionName(c)}}
}

func (c *Condition) predicate() string { return c.node.storeNamed("condition", c) }

func (c *Condition) render(r *resolver) any {
	if c.Props.Expression == nil {
		r.missing("Expression")
	}
	return r.member("Expression", c.Props.Expression)
}

// conditionName returns the logical ID of a condition, or omitted for nil.
func (r *resolver) conditionName(c *Condition) any {
	if c == nil {
		return omitted
	}
	if r.app.rendering && (c.stack != r.stack || c.node.removed) {
		r.fail(InvalidReference, fmt.Sprintf("it uses the condition %s, which is not in its stack", c.node.path),
			"A condition holds only in its own template. Declare one in this stack.")
	}
	return c.logicalID()
}
