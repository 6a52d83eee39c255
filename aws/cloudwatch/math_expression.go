package cloudwatch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// MathExpressionProps describes a [MathExpression].
type MathExpressionProps struct {
	// Expression is metric math, such as "100 * failed / calls". It is required.
	Expression string
	// UsingMetrics are the series that the expression names. Their order reaches the template.
	UsingMetrics []NamedMetric
	// Period replaces the periods of UsingMetrics. The default is 5 minutes.
	Period time.Duration
	// Label names the line in a graph. The default is the expression; cdk.Empty gives none.
	Label string
	// Color is the line's colour in a graph, such as "#d62728".
	Color string
	// Visible, if false, hides the line in a graph.
	Visible *bool
	// SearchAccount and SearchRegion say where a SEARCH looks. They are for graphs only,
	// and default to those of the dashboard.
	SearchAccount, SearchRegion string
}

// MathExpressionOptions changes a [MathExpression]. Its fields are those of
// [MathExpressionProps], and one that is zero keeps the expression's value.
type MathExpressionOptions struct {
	Period                      time.Duration
	Label                       string
	Color                       string
	Visible                     *bool
	SearchAccount, SearchRegion string
}

// MathExpression is a series computed from others. It never changes: [MathExpression.With] makes a copy.
type MathExpression struct {
	props MathExpressionProps
	// overrode is whether an input had a period of its own, which it lost.
	overrode bool
	// stdDevs is the width of an anomaly band.
	stdDevs float64
}

// NewMathExpression describes an expression. It creates nothing in AWS.
func NewMathExpression(props MathExpressionProps) *MathExpression {
	e := &MathExpression{props: props}
	e.props.Period = cmp.Or(props.Period, defaultPeriod)
	e.props.Visible = l2.Copy(props.Visible)
	e.props.UsingMetrics = l2.Map(props.UsingMetrics, func(input NamedMetric) NamedMetric {
		if !l2.IsNil(input.Metric) {
			own := input.Metric.Period()
			e.overrode = e.overrode || own != defaultPeriod && own != e.props.Period
			input.Metric = input.Metric.withPeriod(e.props.Period)
		}
		return input
	})
	return e
}

// With returns a copy of the expression with the options that are set.
func (e *MathExpression) With(options MathExpressionOptions) *MathExpression {
	p := e.props
	p.Period = cmp.Or(options.Period, p.Period)
	p.Label = cmp.Or(options.Label, p.Label)
	p.Color = cmp.Or(options.Color, p.Color)
	p.Visible = cmp.Or(options.Visible, p.Visible)
	p.SearchAccount = cmp.Or(options.SearchAccount, p.SearchAccount)
	p.SearchRegion = cmp.Or(options.SearchRegion, p.SearchRegion)
	changed := NewMathExpression(p)
	changed.overrode, changed.stdDevs = e.overrode, e.stdDevs
	return changed
}

// CreateAlarm adds an alarm on the expression.
func (e *MathExpression) CreateAlarm(scope cdk.Scope, id string, options CreateAlarmOptions) *Alarm {
	return NewAlarm(scope, id, options.on(e))
}

// Expression returns the metric math.
func (e *MathExpression) Expression() string { return e.props.Expression }

// UsingMetrics returns the inputs, with the expression's period.
func (e *MathExpression) UsingMetrics() []NamedMetric { return slices.Clone(e.props.UsingMetrics) }

// Period returns the time that one data point covers.
func (e *MathExpression) Period() time.Duration { return e.props.Period }

// String returns the label, or else the expression.
func (e *MathExpression) String() string { return cmp.Or(e.props.Label, e.props.Expression) }

// Validate reports the mistakes in the expression and its inputs on scope, and returns whether there are none.
func (e *MathExpression) Validate(scope cdk.Scope) bool {
	if unknown := e.unknownIDs(); unknown != nil {
		cdk.AnnotationsOf(scope).AddWarning("CloudWatch:Math:UnknownIdentifier",
			fmt.Sprintf("the expression %q names %q, which UsingMetrics lacks", e, unknown))
	}
	return e.validateParts(scope)
}

// unknownIDs returns the names in the expression that none of its inputs has, at any depth.
func (e *MathExpression) unknownIDs() (unknown []string) {
	text := e.props.Expression
	// These hold free text, whose words are no IDs.
	if cdk.IsUnresolved(text) || strings.ContainsAny(text, `"'`) || strings.Contains(text, "SELECT") || strings.Contains(text, "METRICS") {
		return nil
	}
	for word := range strings.FieldsFuncSeq(text, outsideID) {
		if validID(word) && !e.uses(word) {
			unknown = append(unknown, word)
		}
	}
	return unknown
}

func (e *MathExpression) uses(id string) bool {
	return e != nil && slices.ContainsFunc(e.props.UsingMetrics, func(input NamedMetric) bool {
		inner, _ := input.Metric.(*MathExpression)
		return input.ID == id || inner.uses(id)
	})
}

func (e *MathExpression) validateParts(scope cdk.Scope) bool {
	ok := l2.Required(scope, "Expression", e.props.Expression)
	if !validPeriod(e.props.Period) {
		l2.Fail(scope, fmt.Sprintf("the expression %q has the Period %v", e, e.props.Period), periodRule)
		return false
	}
	if e.stdDevs < 0 && !cdk.IsUnresolved(e.stdDevs) {
		l2.Fail(scope, "StdDevs is "+number(e.stdDevs), "Give a number above 0.")
		ok = false
	}
	for _, input := range e.props.UsingMetrics {
		if !validID(input.ID) {
			l2.Fail(scope, fmt.Sprintf("the expression %q has the ID %q in UsingMetrics", e, input.ID),
				"Begin with a lower-case letter, and use only letters, digits and underscores.")
			ok = false
		}
		ok = validSeries(scope, "the Metric for "+input.ID+" in UsingMetrics", input.Metric) && ok
	}
	if e.overrode {
		cdk.AnnotationsOf(scope).AddWarning("CloudWatch:Math:MetricsPeriodsOverridden",
			fmt.Sprintf("the expression %q gives its own Period, %v, to inputs that had another", e, e.props.Period))
	}
	return ok
}

func validID(id string) bool {
	return id != "" && 'a' <= id[0] && id[0] <= 'z' && !strings.ContainsFunc(id, outsideID)
}

func outsideID(r rune) bool {
	return r != '_' && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9')
}

func (e *MathExpression) withPeriod(period time.Duration) Series {
	return e.With(MathExpressionOptions{Period: period})
}

func (e *MathExpression) identity() string {
	inputs := l2.Map(e.props.UsingMetrics, func(input NamedMetric) string {
		if l2.IsNil(input.Metric) {
			return input.ID
		}
		return input.ID + "=" + input.Metric.identity()
	})
	slices.Sort(inputs)
	return strings.Join(append(inputs, e.props.Expression, e.props.SearchRegion, e.props.SearchAccount), "\x00")
}
