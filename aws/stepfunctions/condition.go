package stepfunctions

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Condition is a test that a [Choice] makes. A variable is a JSONPath such as
// "$.status", and a timestamp reads like "2030-01-01T00:00:00Z".
type Condition struct{ rule cdk.Object }

// ConditionJSONata holds if an expression, such as "{% $count > 0 %}", is true.
func ConditionJSONata(expression string) Condition {
	return Condition{asl.Fields("Condition", asl.Expression(expression))}
}

// ConditionAnd holds if all do.
func ConditionAnd(conditions ...Condition) Condition { return compound("And", conditions) }

// ConditionOr holds if any does.
func ConditionOr(conditions ...Condition) Condition { return compound("Or", conditions) }

// ConditionNot holds if the condition does not.
func ConditionNot(condition Condition) Condition {
	return Condition{asl.Fields("Not", condition.render())}
}

// ConditionStringMatches holds if the variable fits a pattern in which * stands for any text.
func ConditionStringMatches(variable, pattern string) Condition {
	return comparison(variable, "StringMatches", pattern)
}

// ConditionIsPresent holds if the variable is present.
func ConditionIsPresent(variable string) Condition { return comparison(variable, "IsPresent", true) }

// ConditionIsNotPresent holds if the variable is not present.
func ConditionIsNotPresent(variable string) Condition {
	return comparison(variable, "IsPresent", false)
}

// ConditionIsString holds if the variable is a string.
func ConditionIsString(variable string) Condition { return comparison(variable, "IsString", true) }

// ConditionIsNotString holds if the variable is not a string.
func ConditionIsNotString(variable string) Condition { return comparison(variable, "IsString", false) }

// ConditionIsNumeric holds if the variable is a number.
func ConditionIsNumeric(variable string) Condition { return comparison(variable, "IsNumeric", true) }

// ConditionIsNotNumeric holds if the variable is not a number.
func ConditionIsNotNumeric(variable string) Condition {
	return comparison(variable, "IsNumeric", false)
}

// ConditionIsBoolean holds if the variable is true or false.
func ConditionIsBoolean(variable string) Condition { return comparison(variable, "IsBoolean", true) }

// ConditionIsNotBoolean holds if the variable is not true or false.
func ConditionIsNotBoolean(variable string) Condition {
	return comparison(variable, "IsBoolean", false)
}

// ConditionIsTimestamp holds if the variable is a timestamp.
func ConditionIsTimestamp(variable string) Condition {
	return comparison(variable, "IsTimestamp", true)
}

// ConditionIsNotTimestamp holds if the variable is not a timestamp.
func ConditionIsNotTimestamp(variable string) Condition {
	return comparison(variable, "IsTimestamp", false)
}

// ConditionIsNull holds if the variable is null.
func ConditionIsNull(variable string) Condition { return comparison(variable, "IsNull", true) }

// ConditionIsNotNull holds if the variable is not null.
func ConditionIsNotNull(variable string) Condition { return comparison(variable, "IsNull", false) }

func (c Condition) render() cdk.Object {
	if c.rule == nil {
		return asl.Fields("Condition", asl.Mistake("a condition is empty", "Make it with a function such as ConditionStringEquals."))
	}
	return c.rule
}

func compound(operator string, conditions []Condition) Condition {
	if len(conditions) == 0 {
		return Condition{asl.Fields(operator, asl.Mistake("Condition"+operator+" was given no conditions", "Give it at least one."))}
	}
	return Condition{asl.Fields(operator, l2.Map(conditions, Condition.render))}
}

func comparison(variable, operator string, value any) Condition {
	if !strings.HasPrefix(variable, "$") && !cdk.IsUnresolved(variable) {
		variable = asl.Mistake(fmt.Sprintf("the variable %q of a condition is no JSONPath", variable), "Start it with $, as in $.status.")
	}
	return Condition{cdk.Object{{Key: "Variable", Value: variable}, {Key: operator, Value: value}}}
}
