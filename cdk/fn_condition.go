package cdk

import (
	"reflect"
	"slices"
)

// maxOperands is CloudFormation's limit for one Fn::And or Fn::Or.
const maxOperands = 10

// Predicate is true or false at deployment: a [*Condition], or the result of a
// function such as [FnEquals].
type Predicate interface {
	Resolvable
	predicate() string
}

// expression is a token that stands for a predicate.
type expression string

func (e expression) predicate() string           { return string(e) }
func (e expression) Resolve(*ResolveContext) any { return string(e) }

// AsPredicate returns a predicate for a token that stands for one, such as raw
// JSON that went through [AsString].
func AsPredicate(value string) Predicate { return expression(value) }

// Scalar is a value that [FnEquals] can compare.
type Scalar interface {
	~string | ~int | ~float64 | ~bool
}

// FnEquals is true if two values are equal as text.
func FnEquals[A, B Scalar](a A, b B) Predicate {
	return expression(intrinsic("Fn::Equals", []any{underlying(a), underlying(b)}))
}

func underlying(scalar any) any {
	switch v := reflect.ValueOf(scalar); v.Kind() {
	case reflect.String:
		return v.String()
	case reflect.Int:
		return int(v.Int())
	case reflect.Float64:
		return v.Float()
	default:
		return v.Bool()
	}
}

// FnAnd is true if all operands are. There may be any number from one up.
func FnAnd(operands ...Predicate) Predicate { return combine("Fn::And", operands) }

// FnOr is true if any operand is. There may be any number from one up.
func FnOr(operands ...Predicate) Predicate { return combine("Fn::Or", operands) }

func combine(name string, operands []Predicate) Predicate {
	switch {
	case len(operands) == 0:
		return expression(mistake(name+" has no operands", "Give it at least one."))
	case len(operands) == 1:
		return expression(operand(operands[0]))
	case len(operands) > maxOperands:
		var groups []Predicate
		for group := range slices.Chunk(operands, maxOperands) {
			groups = append(groups, combine(name, group))
		}
		return combine(name, groups)
	}
	arguments := make([]any, len(operands))
	for i, p := range operands {
		arguments[i] = operand(p)
	}
	return expression(intrinsic(name, arguments))
}

func operand(p Predicate) string {
	if p == nil || p == (*Condition)(nil) {
		return mistake("a condition is nil", "Pass a *cdk.Condition, or the result of a function such as cdk.FnEquals.")
	}
	return p.predicate()
}

// FnNot is true if its operand is false.
func FnNot(p Predicate) Predicate { return expression(intrinsic("Fn::Not", []any{operand(p)})) }

// FnIf returns a token for one of two JSON values, chosen at deployment. Pass it to
// [AsList] or [AsInt] if the values are no strings. A nil value is [AWSNoValue].
func FnIf(condition *Condition, ifTrue, ifFalse any) string {
	if condition == nil {
		return operand(nil)
	}
	branches := []any{ifTrue, ifFalse}
	detach(reflect.ValueOf(&branches))
	return condition.node.store(resolveFunc(func(ctx *ResolveContext) any {
		arguments := []any{ctx.resolver.conditionName(condition), AWSNoValue, AWSNoValue}
		for i, branch := range branches {
			if branch != nil {
				arguments[i+1] = branch
			}
		}
		return Object{{"Fn::If", arguments}}
	}))
}

// FnContains is true if a list has the value. It is for rules only.
func FnContains(list []string, value string) Predicate {
	return expression(intrinsic("Fn::Contains", []any{carried(list), value}))
}

// FnEachMemberEquals is true if all items of a list are the value. It is for rules only.
func FnEachMemberEquals(list []string, value string) Predicate {
	return expression(intrinsic("Fn::EachMemberEquals", []any{carried(list), value}))
}

// FnEachMemberIn is true if every item of list is in allowed. It is for rules only.
func FnEachMemberIn(list, allowed []string) Predicate {
	return expression(intrinsic("Fn::EachMemberIn", []any{carried(list), carried(allowed)}))
}

// FnRefAll returns a list token for all of the account's values of a parameter
// type, such as "AWS::EC2::VPC::Id". It is for rules only.
func FnRefAll(parameterType string) []string { return AsList(intrinsic("Fn::RefAll", parameterType)) }

// FnValueOf returns a token for an attribute of what a parameter names. It is for rules only.
func FnValueOf(logicalID, attribute string) string {
	return intrinsic("Fn::ValueOf", []any{logicalID, attribute})
}

// FnValueOfAll returns a list token for an attribute of all that [FnRefAll] lists. It is for rules only.
func FnValueOfAll(parameterType, attribute string) []string {
	return AsList(intrinsic("Fn::ValueOfAll", []any{parameterType, attribute}))
}
