package cloudwatch

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AlarmState is one of the states of an alarm.
type AlarmState string

// The states of an alarm.
const (
	AlarmStateAlarm            AlarmState = "ALARM"
	AlarmStateOK               AlarmState = "OK"
	AlarmStateInsufficientData AlarmState = "INSUFFICIENT_DATA"
)

func (s AlarmState) checked(scope cdk.Scope) string {
	l2.Required(scope, "the alarm state", s)
	return l2.OneOf(scope, "the alarm state", s, AlarmStateAlarm, AlarmStateOK, AlarmStateInsufficientData)
}

// AlarmRule is the condition of a [CompositeAlarm]. An alarm is itself a rule, which holds while it goes off.
type AlarmRule interface {
	renderRule(scope cdk.Scope) string
}

type ruleFunc func(scope cdk.Scope) string

func (f ruleFunc) renderRule(scope cdk.Scope) string { return f(scope) }

func renderRule(scope cdk.Scope, prop string, rule AlarmRule) string {
	if !l2.Required(scope, prop, rule) {
		return ""
	}
	return rule.renderRule(scope)
}

// AlarmRuleAllOf holds while all the rules hold.
func AlarmRuleAllOf(rules ...AlarmRule) AlarmRule { return joinRules("AlarmRuleAllOf", " AND ", rules) }

// AlarmRuleAnyOf holds while any of the rules holds.
func AlarmRuleAnyOf(rules ...AlarmRule) AlarmRule { return joinRules("AlarmRuleAnyOf", " OR ", rules) }

func joinRules(name, operator string, rules []AlarmRule) AlarmRule {
	rules = slices.Clone(rules)
	return ruleFunc(func(scope cdk.Scope) string {
		prop := "a rule in " + name
		l2.Required(scope, prop, rules)
		return "(" + strings.Join(l2.Map(rules, func(r AlarmRule) string { return renderRule(scope, prop, r) }), operator) + ")"
	})
}

// AlarmRuleNot holds while the rule does not.
func AlarmRuleNot(rule AlarmRule) AlarmRule {
	return ruleFunc(func(scope cdk.Scope) string {
		return "(NOT (" + renderRule(scope, "the rule in AlarmRuleNot", rule) + "))"
	})
}

// AlarmRuleFromAlarm holds while the alarm is in the state.
func AlarmRuleFromAlarm(alarm AlarmRef, state AlarmState) AlarmRule {
	return ruleFunc(func(scope cdk.Scope) string { return inState(alarmARN(scope, alarm), AlarmState(state.checked(scope))) })
}

func inState(arn string, state AlarmState) string { return string(state) + `("` + arn + `")` }

func alarmARN(scope cdk.Scope, alarm AlarmRef) string {
	if !l2.Required(scope, "the alarm", alarm) {
		return ""
	}
	return alarm.ARN()
}

// AlarmRuleFromBoolean always holds, or never does.
func AlarmRuleFromBoolean(value bool) AlarmRule {
	return AlarmRuleFromString(strings.ToUpper(strconv.FormatBool(value)))
}

// AlarmRuleFromString is a rule in CloudWatch's own syntax.
func AlarmRuleFromString(rule string) AlarmRule {
	return ruleFunc(func(cdk.Scope) string { return rule })
}

// AtLeastThreshold is a number or a share of alarms.
type AtLeastThreshold struct {
	amount  int
	percent bool
}

// AtLeastThresholdCount is a number of alarms, from 1 to all of them.
func AtLeastThresholdCount(count int) AtLeastThreshold { return AtLeastThreshold{amount: count} }

// AtLeastThresholdPercentage is a share of the alarms, from 1 to 100.
func AtLeastThresholdPercentage(percentage int) AtLeastThreshold {
	return AtLeastThreshold{percentage, true}
}

// AtLeastOptions says how many of which alarms a rule needs. Both fields are required.
type AtLeastOptions struct {
	Operands  []AlarmRef
	Threshold AtLeastThreshold
}

// AlarmRuleAtLeast holds while enough of the alarms are in the state.
func AlarmRuleAtLeast(state AlarmState, options AtLeastOptions) AlarmRule {
	return atLeast("", state, options)
}

// AlarmRuleAtLeastNot holds while enough of the alarms are in another state.
func AlarmRuleAtLeastNot(state AlarmState, options AtLeastOptions) AlarmRule {
	return atLeast("NOT ", state, options)
}

func atLeast(negation string, state AlarmState, options AtLeastOptions) AlarmRule {
	operands := slices.Clone(options.Operands)
	return ruleFunc(func(scope cdk.Scope) string {
		threshold, most := strconv.Itoa(options.Threshold.amount), len(operands)
		if options.Threshold.percent {
			threshold, most = threshold+"%", 100
		}
		if l2.Required(scope, "Operands", operands) {
			l2.Between(scope, "Threshold", options.Threshold.amount, 1, most)
		}
		arns := l2.Map(operands, func(alarm AlarmRef) string { return `"` + alarmARN(scope, alarm) + `"` })
		return "AT_LEAST(" + threshold + ", " + negation + state.checked(scope) + ", (" + strings.Join(arns, ", ") + "))"
	})
}
