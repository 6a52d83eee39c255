package cdk

import "slices"

// Rule checks a stack's parameters before anything is deployed.
type Rule struct {
	element
	// Props may be changed until synthesis.
	Props RuleProps
}

// RuleProps configures a [Rule].
type RuleProps struct {
	// RuleCondition applies the rule only where it is true. If nil, it always applies.
	RuleCondition Predicate `json:",omitzero"`
	// Assertions must all be true. There must be at least one.
	Assertions []RuleAssertion `json:",omitempty" cfn:"required"`
}

// RuleAssertion is one check of a [Rule].
type RuleAssertion struct {
	Assert Predicate `json:",omitzero" cfn:"required"`
	// AssertDescription is shown when the check fails.
	AssertDescription string `json:",omitzero"`
}

// NewRule adds a rule to a stack's template.
func NewRule(scope Scope, id string, props RuleProps) *Rule {
	props.Assertions = slices.Clone(props.Assertions)
	rule := &Rule{Props: props}
	registerElement(rule, scope, id, sectionRules)
	return rule
}

// AddAssertion adds a check, with the text to show when it fails.
func (rule *Rule) AddAssertion(assert Predicate, description string) {
	rule.Props.Assertions = append(rule.Props.Assertions, RuleAssertion{assert, description})
}

func (rule *Rule) render(r *resolver) any { return r.resolve(&rule.Props) }
