package logs

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// JSONPattern is a [FilterPattern] for events that are JSON. A field is a path such as "$.user.id".
type JSONPattern struct {
	condition string
	mistake
}

func jsonPattern(condition string, m mistake) JSONPattern { return JSONPattern{condition, m} }

// JSONPatternString returns the condition, without braces around it.
func (p JSONPattern) JSONPatternString() string { return p.condition }

// LogPatternString returns the pattern in the syntax of CloudWatch Logs.
func (p JSONPattern) LogPatternString() string { return "{ " + p.condition + " }" }

// FilterPatternStringValue compares a field with text, by "=" or "!=". In the text, "*" is a wildcard.
func FilterPatternStringValue(field, comparison, value string) JSONPattern {
	return jsonPattern(compareText(field, comparison, value))
}

// FilterPatternRegexValue compares a field with a regular expression, by "=" or "!=".
func FilterPatternRegexValue(field, comparison, expression string) JSONPattern {
	return jsonPattern(compare(field, comparison, "%"+expression+"%", "=", "==", "!="))
}

// FilterPatternNumberValue compares a field with a number, by "=", "!=", "<", "<=", ">" or ">=".
func FilterPatternNumberValue(field, comparison string, value float64) JSONPattern {
	return jsonPattern(compareNumber(field, comparison, value))
}

// FilterPatternBooleanValue matches a field that is true, or one that is false.
func FilterPatternBooleanValue(field string, value bool) JSONPattern {
	return JSONPattern{condition: field + " IS " + strings.ToUpper(strconv.FormatBool(value))}
}

// FilterPatternIsNull matches a field that is null.
func FilterPatternIsNull(field string) JSONPattern { return JSONPattern{condition: field + " IS NULL"} }

// FilterPatternExists matches the events that have the field.
func FilterPatternExists(field string) JSONPattern { return FilterPatternStringValue(field, "=", "*") }

// FilterPatternNotExists matches the events that lack the field.
func FilterPatternNotExists(field string) JSONPattern {
	return JSONPattern{condition: field + " NOT EXISTS"}
}

// FilterPatternAll matches the events that all the patterns match.
func FilterPatternAll(patterns ...JSONPattern) JSONPattern { return combine(" && ", patterns) }

// FilterPatternAny matches the events that one of the patterns matches.
func FilterPatternAny(patterns ...JSONPattern) JSONPattern { return combine(" || ", patterns) }

func combine(operator string, patterns []JSONPattern) JSONPattern {
	switch len(patterns) {
	case 0:
		return jsonPattern("", mistake{"combines no patterns", "Give at least one, or use FilterPatternAllEvents."})
	case 1:
		return patterns[0]
	}
	conditions := l2.Map(patterns, func(p JSONPattern) string { return "(" + p.condition + ")" })
	return jsonPattern(strings.Join(conditions, operator), cmp.Or(l2.Map(patterns, JSONPattern.firstMistake)...))
}
