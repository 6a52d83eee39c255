package logs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// FilterPattern picks log events. The functions whose names begin with FilterPattern make one.
// A mistake in a pattern is reported on the filter that uses it.
type FilterPattern interface {
	// LogPatternString returns the pattern in the syntax of CloudWatch Logs.
	LogPatternString() string
	firstMistake() mistake
}

// mistake waits in a pattern, which has no construct to report on. The zero value is none.
type mistake struct{ message, fix string }

func (m mistake) firstMistake() mistake { return m }

// renderPattern returns a pattern as an L1 takes it.
func renderPattern(scope cdk.Scope, pattern FilterPattern) string {
	if !l2.Required(scope, "FilterPattern", pattern) {
		return ""
	}
	if m := pattern.firstMistake(); m.message != "" {
		l2.Fail(scope, "FilterPattern "+m.message, m.fix)
	}
	return cmp.Or(pattern.LogPatternString(), cdk.Empty)
}

type textPattern struct{ text string }

func (p textPattern) LogPatternString() string { return p.text }
func (textPattern) firstMistake() mistake      { return mistake{} }

// FilterPatternLiteral takes a pattern as it is written in the syntax of CloudWatch Logs.
func FilterPatternLiteral(pattern string) FilterPattern { return textPattern{pattern} }

// FilterPatternAllEvents matches every event.
func FilterPatternAllEvents() FilterPattern { return textPattern{} }

// FilterPatternAllTerms matches the events that hold all the terms.
func FilterPatternAllTerms(terms ...string) FilterPattern { return FilterPatternAnyTermGroup(terms) }

// FilterPatternAnyTerm matches the events that hold one of the terms.
func FilterPatternAnyTerm(terms ...string) FilterPattern {
	return FilterPatternAnyTermGroup(slices.Collect(slices.Chunk(terms, 1))...)
}

// FilterPatternAnyTermGroup matches the events that hold all the terms of one group.
func FilterPatternAnyTermGroup(groups ...[]string) FilterPattern {
	optional := ""
	if len(groups) > 1 {
		optional = "?"
	}
	return textPattern{strings.Join(l2.Map(groups, func(terms []string) string {
		return optional + strings.Join(l2.Map(terms, quote), " ")
	}), " ")}
}

func quote(term string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(term, `\`, `\\`), `"`, `\"`) + `"`
}

func compareText(field, comparison, value string) (string, mistake) {
	return compare(field, comparison, quote(value), "=", "!=")
}

func compareNumber(field, comparison string, value float64) (string, mistake) {
	return compare(field, comparison, strconv.FormatFloat(value, 'f', -1, 64), "=", "!=", "<", "<=", ">", ">=")
}

func compare(field, comparison, operand string, allowed ...string) (text string, m mistake) {
	if comparison == "==" && !slices.Contains(allowed, comparison) {
		comparison = "="
	}
	if !slices.Contains(allowed, comparison) {
		m = mistake{fmt.Sprintf("compares %s with %q", field, comparison), fmt.Sprintf("Use one of %q.", allowed)}
	}
	return field + " " + comparison + " " + operand, m
}
