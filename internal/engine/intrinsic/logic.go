package intrinsic

import (
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

// truth is ordered so that "and" is the least and "or" the greatest.
type truth int

const (
	no truth = iota
	maybe
	yes
	evaluating
)

// A decision is kept even if it failed, or each use of the condition would try again.
type decision struct {
	truth truth
	err   error
}

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

func (t truth) text() string { return [...]string{"false", Unknown, "true"}[t] }

func (s *Scope) condition(name string) (truth, error) {
	if d, ok := s.conditions[name]; ok {
		if d.truth == evaluating {
			return no, formatError(cause.InvalidTemplate, "Circular dependency between conditions: [%s]", name)
		}
		return d.truth, d.err
	}
	expression, ok := s.Template.Conditions[name]
	if !ok {
		return no, formatError(cause.UnresolvedReference, "Unresolved dependencies [%s]. Cannot reference undefined conditions", name)
	}
	if s.conditions == nil {
		s.conditions = map[string]decision{}
	}
	s.conditions[name] = decision{truth: evaluating}
	t, err := s.Evaluator(nil).truth(expression)
	s.conditions[name] = decision{t, err}
	return t, err
}

// holds tells whether what is under a condition exists. With none it always does.
func (s *Scope) holds(condition string) (truth, error) {
	if condition == "" {
		return yes, nil
	}
	return s.condition(condition)
}

func (e *Evaluator) truth(expression any) (truth, error) {
	if object, _ := expression.(map[string]any); len(object) == 1 {
		if name, ok := object["Condition"].(string); ok {
			return e.scope.condition(name)
		}
	}
	value, err := e.Value(expression)
	switch text, _ := value.(string); {
	case err != nil:
		return no, err
	case text == Unknown:
		return maybe, nil
	case strings.EqualFold(text, "true"), strings.EqualFold(text, "false"):
		return truthOf(strings.EqualFold(text, "true")), nil
	}
	return no, formatError(cause.InvalidTemplate, "Conditions can only be boolean operations on parameters and other conditions")
}

func (e *Evaluator) logic(function string, args []any) (truth, error) {
	if function != "Fn::Not" && function != "Fn::And" && function != "Fn::Or" {
		return e.compare(function, args)
	}
	truths := make([]truth, len(args))
	for i, argument := range args {
		var err error
		if truths[i], err = e.truth(argument); err != nil {
			return no, err
		}
	}
	switch function {
	case "Fn::And":
		return slices.Min(truths), nil
	case "Fn::Or":
		return slices.Max(truths), nil
	}
	return yes - truths[0], nil
}

func (e *Evaluator) compare(function string, args []any) (truth, error) {
	var sides [2]any
	for i := range sides {
		var err error
		if sides[i], err = e.Value(args[i]); err != nil {
			return no, err
		}
		if list, _ := sides[i].([]any); sides[i] == Unknown || slices.Contains(list, any(Unknown)) {
			return maybe, nil
		}
		if sides[i] == nil {
			sides[i] = ""
		}
	}
	if function == "Fn::Equals" {
		return truthOf(reflect.DeepEqual(sides[0], sides[1])), nil
	}
	members, ok := sides[0].([]any)
	if !ok {
		return no, misuse(function)
	}
	allowed, isList := sides[1].([]any)
	if !isList {
		allowed = []any{sides[1]}
	}
	set := make(map[string]bool, len(allowed))
	for _, v := range allowed {
		set[JSON(v)] = true
	}
	isAllowed := func(member any) bool { return set[JSON(member)] }
	if function == "Fn::Contains" {
		return truthOf(slices.ContainsFunc(members, isAllowed)), nil
	}
	return truthOf(!slices.ContainsFunc(members, func(member any) bool { return !isAllowed(member) })), nil
}

// CheckRules tests the Rules section. What cannot be known passes.
func (s *Scope) CheckRules() error {
	e := s.Evaluator(nil)
	for _, name := range sortedKeys(s.Template.Rules) {
		if err := e.checkRule(name); err != nil {
			return cause.Under(err, "Rules", name)
		}
	}
	return nil
}

func (e *Evaluator) checkRule(name string) error {
	rule := e.scope.Template.Rules[name]
	if rule.Condition != nil {
		if applies, err := e.truth(rule.Condition); err != nil || applies != yes {
			return err
		}
	}
	for _, assertion := range rule.Assertions {
		t, err := e.truth(assertion.Assert)
		if err != nil {
			return err
		}
		if t == no {
			message := strings.TrimSpace("Parameter validation failed: assertion of rule " + name + " failed. " + assertion.Description)
			return cause.New(cause.InvalidParameter, "%s", message)
		}
	}
	return nil
}
