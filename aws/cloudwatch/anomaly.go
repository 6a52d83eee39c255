package cloudwatch

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const bandLabel = "Anomaly Detection Band"

// AnomalyDetectionMetricOptions describes an anomaly band. The fields after StdDevs are those of [MathExpressionProps].
type AnomalyDetectionMetricOptions struct {
	// Metric is the series whose usual values the band covers. It is required.
	Metric Series
	// StdDevs is the band's width in standard deviations. If 0, it is 2.
	StdDevs float64

	Period                      time.Duration
	Label                       string
	Color                       string
	Visible                     *bool
	SearchAccount, SearchRegion string
}

// MetricAnomalyDetectionFor returns the band of values that CloudWatch expects of a metric.
func MetricAnomalyDetectionFor(options AnomalyDetectionMetricOptions) *MathExpression {
	e := NewMathExpression(MathExpressionProps{
		Expression:   "ANOMALY_DETECTION_BAND(m0, " + number(cmp.Or(options.StdDevs, 2)) + ")",
		UsingMetrics: []NamedMetric{{"m0", options.Metric}},
		Label:        cmp.Or(options.Label, bandLabel),
		Period:       options.Period, Color: options.Color, Visible: options.Visible,
		SearchAccount: options.SearchAccount, SearchRegion: options.SearchRegion,
	})
	e.stdDevs = options.StdDevs
	return e
}

// AnomalyDetectionAlarmProps configures an alarm on unusual values. The fields after
// ComparisonOperator are those of [AlarmProps].
type AnomalyDetectionAlarmProps struct {
	// Metric is the metric or math expression to watch. It is required.
	Metric Series
	// StdDevs is the width of the band of usual values, in standard deviations. If 0, it is 2.
	StdDevs float64
	// ComparisonOperator defaults to [ComparisonOperatorLessThanLowerOrGreaterThanUpperThreshold].
	ComparisonOperator ComparisonOperator

	EvaluationPeriods                int
	DatapointsToAlarm                int
	TreatMissingData                 TreatMissingData
	EvaluateLowSampleCountPercentile string
	ActionsEnabled                   *bool
	AlarmName                        string
	AlarmDescription                 string
}

// NewAnomalyDetectionAlarm adds an alarm that goes off when a metric leaves its usual values.
func NewAnomalyDetectionAlarm(scope cdk.Scope, id string, props AnomalyDetectionAlarmProps) *Alarm {
	var band Series
	if !l2.IsNil(props.Metric) {
		band = MetricAnomalyDetectionFor(AnomalyDetectionMetricOptions{Metric: props.Metric, StdDevs: props.StdDevs, Period: props.Metric.Period()})
	}
	return NewAlarm(scope, id, AlarmProps{
		Metric:             band,
		ComparisonOperator: cmp.Or(props.ComparisonOperator, ComparisonOperatorLessThanLowerOrGreaterThanUpperThreshold),
		EvaluationPeriods:  props.EvaluationPeriods, DatapointsToAlarm: props.DatapointsToAlarm, TreatMissingData: props.TreatMissingData,
		EvaluateLowSampleCountPercentile: props.EvaluateLowSampleCountPercentile,
		ActionsEnabled:                   props.ActionsEnabled, AlarmName: props.AlarmName, AlarmDescription: props.AlarmDescription,
	})
}
