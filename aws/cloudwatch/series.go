package cloudwatch

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Series is what an alarm watches or a graph shows: a [*Metric], a [*MathExpression] or a
// [*SearchExpression]. It is the CDK's IMetric.
type Series interface {
	// Period returns the time that one data point covers.
	Period() time.Duration
	// String returns the label, or else the metric's name or the expression.
	String() string
	// Validate reports the mistakes in the series on scope, and returns whether there are none.
	Validate(scope cdk.Scope) bool

	withPeriod(period time.Duration) Series
	// identity is equal for two series that give the same data, however they are drawn.
	identity() string
}

// NamedMetric gives a series the name that an expression knows it by.
type NamedMetric struct {
	// ID begins with a lower-case letter, and has only letters, digits and underscores.
	ID     string
	Metric Series
}

func validSeries(scope cdk.Scope, prop string, s Series) bool {
	return l2.Required(scope, prop, s) && s.Validate(scope)
}

// Validate reports the mistakes in the metric on scope, and returns whether there are none.
// Alarms, dashboards and scaling policies call it.
func (m *Metric) Validate(scope cdk.Scope) bool {
	const maxDimensions, maxLength = 30, 255
	ok := true
	fail := func(problem, fix string) {
		l2.Fail(scope, fmt.Sprintf("the metric %q %s", m, problem), fix)
		ok = false
	}
	if m.props.Namespace == "" || m.props.MetricName == "" {
		fail("lacks its Namespace or MetricName", "Set both.")
	}
	if !validPeriod(m.props.Period) {
		fail(fmt.Sprintf("has the Period %v", m.props.Period), periodRule)
	}
	if len(m.dimensions) > maxDimensions {
		fail(fmt.Sprintf("has %d dimensions", len(m.dimensions)), "Give at most 30.")
	}
	for _, d := range m.dimensions {
		if !lengthWithin(d.Name, maxLength) || !lengthWithin(d.Value, maxLength) {
			fail(fmt.Sprintf("has the dimension %q with the value %q", d.Name, d.Value), "Give each name and value from 1 to 255 characters.")
		}
	}
	if statistic, kind := normalizeStatistic(m.props.Statistic); strings.HasPrefix(statistic, badPercentile) {
		fail("asks for the "+statistic, "Give a percentile from 0 to 100.")
	} else if kind == unknownStatistic && !cdk.IsUnresolved(statistic) {
		cdk.AnnotationsOf(scope).AddWarning("CloudWatch:Alarm:UnrecognizedStatistic",
			fmt.Sprintf("the metric %q has the unknown statistic %q; the Stats constants and functions give the known ones", m, statistic))
	}
	return ok
}

func lengthWithin(text string, most int) bool {
	return text != "" && (len(text) <= most || len([]rune(text)) <= most || cdk.IsUnresolved(text))
}

const periodRule = "Give 1, 5, 10 or 30 seconds, or whole minutes, as in 5 * time.Minute."

func validPeriod(period time.Duration) bool {
	return period > 0 && period%time.Minute == 0 ||
		slices.Contains([]time.Duration{time.Second, 5 * time.Second, 10 * time.Second, 30 * time.Second}, period)
}

func seconds(d time.Duration) int { return int(d / time.Second) }

func (m *Metric) withPeriod(period time.Duration) Series {
	return m.With(MetricOptions{Period: period})
}

func (m *Metric) identity() string {
	parts := []string{m.props.Namespace, m.props.MetricName, m.props.Statistic, m.props.Period.String(), m.Region(), m.Account()}
	for _, d := range m.dimensions {
		parts = append(parts, d.Name, d.Value)
	}
	return strings.Join(parts, "\x00")
}
