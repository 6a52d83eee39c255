package cloudwatch

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// plot is what the widgets that show metrics share.
type plot struct {
	box
	left, right []Series
	period      time.Duration
	start, end  string
}

func (p *plot) queries() (rows queries) {
	rows.add(leftAxis, p.left...)
	rows.add(rightAxis, p.right...)
	return rows
}

func (p *plot) check(scope cdk.Scope) {
	p.box.check(scope)
	checkTimeRange(scope, p.start, p.end)
	l2.Span{Unit: time.Second, Least: time.Second}.Unless0(scope, "the Period of a widget", p.period)
	for _, s := range slices.Concat(p.left, p.right) {
		validSeries(scope, "each metric of a widget", s)
	}
	rows := p.queries()
	rows.checkIDs(scope)
}

// metrics returns the widget's list of metrics, as a dashboard in env writes it.
func (p *plot) metrics(env cdk.Environment) [][]any {
	lines := [][]any{}
	for _, row := range p.queries() {
		switch s := row.series.(type) {
		case *Metric:
			lines = append(lines, row.metricLine(s, env))
		case *MathExpression:
			lines = append(lines, row.expressionLine(s, env))
		case *SearchExpression:
			lines = append(lines, row.expressionLine(s.math, env))
		}
	}
	return lines
}

func (q *query) metricLine(m *Metric, env cdk.Environment) []any {
	p := &m.props
	line := []any{p.Namespace, p.MetricName}
	for _, d := range m.dimensions {
		line = append(line, d.Name, d.Value)
	}
	options := object(
		"color", set(p.Color), "label", set(p.Label), "id", set(cmp.Or(q.id, p.ID)), "visible", q.visible(p.Visible),
		"accountId", set(cmp.Or(p.Account, unless(p.StackAccount, env.Account))),
		"region", set(cmp.Or(p.Region, unless(p.StackRegion, env.Region))),
		"period", set(seconds(unless(p.Period, defaultPeriod))), "stat", set(unless(p.Statistic, StatsAverage)),
		"yAxis", set(unless(q.axis, leftAxis)))
	if len(options) == 0 {
		return line
	}
	return append(line, options)
}

func (q *query) expressionLine(e *MathExpression, env cdk.Environment) []any {
	p := &e.props
	label, visible := p.Label, q.visible(p.Visible)
	if visible != false {
		label = e.String()
	}
	return []any{object(
		"label", set(unless(label, cdk.Empty)), "color", set(p.Color), "visible", visible, "expression", p.Expression,
		"accountId", set(unless(p.SearchAccount, env.Account)), "region", set(unless(p.SearchRegion, env.Region)),
		"period", set(seconds(unless(p.Period, defaultPeriod))), "yAxis", set(unless(q.axis, leftAxis)), "id", set(q.id))}
}

// visible hides a row that only feeds an expression.
func (q *query) visible(wish *bool) any {
	if q.axis == "" {
		return false
	}
	return deref(wish)
}

// unless returns zero for a value that goes without saying.
func unless[T comparable](value, implied T) (zero T) {
	if value == implied {
		return zero
	}
	return value
}

func regionOr(region string) string { return cmp.Or(region, cdk.AWSRegion) }

// LegendPosition says where a graph lists its lines.
type LegendPosition string

// The places of a legend.
const (
	LegendPositionBottom LegendPosition = "bottom"
	LegendPositionRight  LegendPosition = "right"
	LegendPositionHidden LegendPosition = "hidden"
)

func (l LegendPosition) fields() any { return filled(object("position", set(l))) }

func (l LegendPosition) check(scope cdk.Scope) {
	l2.OneOf(scope, "LegendPosition", l, LegendPositionBottom, LegendPositionRight, LegendPositionHidden)
}
