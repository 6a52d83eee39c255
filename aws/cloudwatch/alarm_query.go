package cloudwatch

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
)

// The IDs of the series that an alarm watches, which the user does not name.
const metricID, expressionID = "m1", "expr_1"

// watch writes the alarm's series into its props.
func (a *Alarm) watch(p *cfncloudwatch.AlarmProps) {
	band := a.checkOperator(p)
	if m, ok := a.metric.(*Metric); ok {
		a.watchMetric(p, m)
		return
	}
	var rows queries
	rows.add(leftAxis, a.metric)
	rows.checkIDs(a)
	metrics := 0
	for _, row := range rows {
		var q cfncloudwatch.Alarm_MetricDataQuery
		switch s := row.series.(type) {
		case *Metric:
			metrics++
			q = a.metricQuery(s)
		case *MathExpression:
			q = a.expressionQuery(s)
		default:
			l2.Fail(a, fmt.Sprintf("an alarm cannot watch the search %q", s), "Watch a Metric or a MathExpression, and keep the search for graphs.")
		}
		// An alarm on a band compares two series, so it needs the band's input too.
		q.Id, q.ReturnData = cmp.Or(row.id, expressionID), new(row.depth == 0 || band && row.depth == 1)
		p.Metrics = append(p.Metrics, q)
	}
	if metrics > 10 {
		l2.Fail(a, fmt.Sprintf("the expression %q uses %d metrics", a.metric, metrics), "An alarm takes at most 10. Split it, and join the parts with a CompositeAlarm.")
	}
	if band {
		p.Threshold, p.ThresholdMetricId = nil, expressionID
	}
}

// checkOperator returns whether the alarm is on an anomaly band, and checks that its operator suits that.
func (a *Alarm) checkOperator(p *cfncloudwatch.AlarmProps) bool {
	e, ok := a.metric.(*MathExpression)
	band := ok && strings.Contains(e.props.Expression, "ANOMALY_DETECTION_BAND")
	forBand := strings.HasSuffix(p.ComparisonOperator, "LowerThreshold") || strings.HasSuffix(p.ComparisonOperator, "UpperThreshold")
	switch {
	case forBand && !band:
		l2.Fail(a, "the ComparisonOperator "+p.ComparisonOperator+" needs an anomaly band", "Use NewAnomalyDetectionAlarm, or an operator for a fixed threshold.")
	case band && !forBand && !cdk.IsUnresolved(p.ComparisonOperator):
		l2.Fail(a, "the ComparisonOperator "+p.ComparisonOperator+" needs a fixed threshold, and the metric is an anomaly band",
			"Use an operator that names the lower or the upper threshold.")
	case band && *p.Threshold != 0:
		cdk.AnnotationsOf(a).AddWarning("CloudWatch:Alarm:ThresholdOfAnomalyBand", "Threshold has no effect, since the anomaly band takes its place")
	}
	return band
}

// watchMetric uses the alarm's own properties, unless the metric has a label or an account, which only a query holds.
func (a *Alarm) watchMetric(p *cfncloudwatch.AlarmProps, m *Metric) {
	q := a.metricQuery(m)
	if q.Label != "" || q.AccountId != "" {
		q.Id, q.ReturnData = metricID, new(true)
		p.Metrics = append(p.Metrics, q)
		return
	}
	stat := q.MetricStat
	p.Namespace, p.MetricName, p.Dimensions = stat.Metric.Namespace, stat.Metric.MetricName, stat.Metric.Dimensions
	p.Period, p.Unit = stat.Period, stat.Unit
	if _, kind := normalizeStatistic(stat.Stat); kind == basicStatistic {
		p.Statistic = stat.Stat
	} else {
		p.ExtendedStatistic = stat.Stat
	}
}

func (a *Alarm) metricQuery(m *Metric) cfncloudwatch.Alarm_MetricDataQuery {
	env := l2.Env(a)
	if region := m.Region(); region != "" && region != env.Region && !cdk.IsUnresolved(env.Region) {
		l2.Fail(a, fmt.Sprintf("the alarm is in %s, and its metric %q in %s", env.Region, m, region), "Put the alarm in a stack in the metric's region.")
	}
	q := cfncloudwatch.Alarm_MetricDataQuery{
		Label: m.props.Label,
		MetricStat: &cfncloudwatch.Alarm_MetricStat{
			Metric: &cfncloudwatch.Alarm_Metric{
				Namespace:  m.props.Namespace,
				MetricName: m.props.MetricName,
				Dimensions: l2.Map(m.dimensions, func(d Dimension) cfncloudwatch.Alarm_Dimension {
					return cfncloudwatch.Alarm_Dimension{Name: d.Name, Value: d.Value}
				}),
			},
			Period: new(seconds(m.props.Period)),
			Stat:   m.props.Statistic,
			Unit:   string(m.props.Unit),
		},
	}
	if m.Account() != env.Account {
		q.AccountId = m.Account()
	}
	return q
}

func (a *Alarm) expressionQuery(e *MathExpression) cfncloudwatch.Alarm_MetricDataQuery {
	if e.props.SearchAccount != "" || e.props.SearchRegion != "" {
		l2.Fail(a, fmt.Sprintf("an alarm cannot watch %q, which has a SearchAccount or SearchRegion", e), "Leave those out; they are for graphs.")
	}
	q := cfncloudwatch.Alarm_MetricDataQuery{Expression: e.props.Expression, Label: e.props.Label}
	if len(e.props.UsingMetrics) == 0 {
		q.Period = new(seconds(e.props.Period))
	}
	return q
}
