package cloudwatch

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
)

// ComparisonOperator says on which side of its threshold an alarm goes off.
type ComparisonOperator string

// The operators for a fixed threshold.
const (
	ComparisonOperatorGreaterThanOrEqualToThreshold ComparisonOperator = "GreaterThanOrEqualToThreshold"
	ComparisonOperatorGreaterThanThreshold          ComparisonOperator = "GreaterThanThreshold"
	ComparisonOperatorLessThanThreshold             ComparisonOperator = "LessThanThreshold"
	ComparisonOperatorLessThanOrEqualToThreshold    ComparisonOperator = "LessThanOrEqualToThreshold"
)

// The operators for an anomaly band.
const (
	ComparisonOperatorLessThanLowerOrGreaterThanUpperThreshold ComparisonOperator = "LessThanLowerOrGreaterThanUpperThreshold"
	ComparisonOperatorGreaterThanUpperThreshold                ComparisonOperator = "GreaterThanUpperThreshold"
	ComparisonOperatorLessThanLowerThreshold                   ComparisonOperator = "LessThanLowerThreshold"
)

// TreatMissingData says how an alarm counts a period without data.
type TreatMissingData string

// The ways to count a period without data.
const (
	TreatMissingDataBreaching    TreatMissingData = "breaching"
	TreatMissingDataNotBreaching TreatMissingData = "notBreaching"
	TreatMissingDataIgnore       TreatMissingData = "ignore"  // the alarm keeps its state
	TreatMissingDataMissing      TreatMissingData = "missing" // the period is left out
)

// AlarmProps configures an [Alarm].
type AlarmProps struct {
	// Metric is the metric or math expression to watch. It is required.
	Metric Series
	// Threshold is what the metric is compared with. Leave it out for an anomaly band.
	Threshold float64
	// EvaluationPeriods is how many of the latest periods count. It is required.
	EvaluationPeriods int
	// DatapointsToAlarm is how many of those must breach. If 0, all must.
	DatapointsToAlarm int
	// ComparisonOperator defaults to [ComparisonOperatorGreaterThanOrEqualToThreshold].
	ComparisonOperator ComparisonOperator
	// TreatMissingData defaults to [TreatMissingDataMissing].
	TreatMissingData TreatMissingData
	// EvaluateLowSampleCountPercentile is "ignore" to keep the state while there is too
	// little data for a percentile, or "evaluate".
	EvaluateLowSampleCountPercentile string
	// ActionsEnabled, if false, lets the state change without running any action.
	ActionsEnabled *bool
	// AlarmName is the name in CloudWatch. If empty, CloudFormation chooses one.
	AlarmName string
	// AlarmDescription is shown in the console and in notifications.
	AlarmDescription string
}

// CreateAlarmOptions is [AlarmProps] without the metric.
type CreateAlarmOptions struct {
	Threshold                        float64
	EvaluationPeriods                int
	DatapointsToAlarm                int
	ComparisonOperator               ComparisonOperator
	TreatMissingData                 TreatMissingData
	EvaluateLowSampleCountPercentile string
	ActionsEnabled                   *bool
	AlarmName                        string
	AlarmDescription                 string
}

func (o CreateAlarmOptions) on(metric Series) AlarmProps {
	return AlarmProps{
		Metric: metric, Threshold: o.Threshold, EvaluationPeriods: o.EvaluationPeriods, DatapointsToAlarm: o.DatapointsToAlarm,
		ComparisonOperator: o.ComparisonOperator, TreatMissingData: o.TreatMissingData,
		EvaluateLowSampleCountPercentile: o.EvaluateLowSampleCountPercentile,
		ActionsEnabled:                   o.ActionsEnabled, AlarmName: o.AlarmName, AlarmDescription: o.AlarmDescription,
	}
}

// Alarm watches a metric, an expression, an anomaly band or a PromQL query. It is of this app or imported.
type Alarm struct {
	alarmBase
	l1     *cfncloudwatch.Alarm
	metric Series
}

func registerAlarm(scope cdk.Scope, id string) *Alarm {
	a := &Alarm{}
	a.self = a
	cdk.Register(a, scope, id)
	return a
}

// NewAlarm adds an alarm.
func NewAlarm(scope cdk.Scope, id string, props AlarmProps) *Alarm {
	a := registerAlarm(scope, id)
	operator := cmp.Or(props.ComparisonOperator, ComparisonOperatorGreaterThanOrEqualToThreshold)
	l2.Required(a, "EvaluationPeriods", props.EvaluationPeriods)
	l1 := cfncloudwatch.AlarmProps{
		AlarmDescription: props.AlarmDescription,
		ActionsEnabled:   l2.Copy(props.ActionsEnabled),
		ComparisonOperator: l2.OneOf(a, "ComparisonOperator", operator, ComparisonOperatorGreaterThanOrEqualToThreshold,
			ComparisonOperatorGreaterThanThreshold, ComparisonOperatorLessThanThreshold, ComparisonOperatorLessThanOrEqualToThreshold,
			ComparisonOperatorLessThanLowerOrGreaterThanUpperThreshold, ComparisonOperatorGreaterThanUpperThreshold, ComparisonOperatorLessThanLowerThreshold),
		Threshold:                        new(props.Threshold),
		EvaluationPeriods:                new(props.EvaluationPeriods),
		DatapointsToAlarm:                l2.Optional(props.DatapointsToAlarm),
		EvaluateLowSampleCountPercentile: props.EvaluateLowSampleCountPercentile,
		TreatMissingData: l2.OneOf(a, "TreatMissingData", props.TreatMissingData,
			TreatMissingDataBreaching, TreatMissingDataNotBreaching, TreatMissingDataIgnore, TreatMissingDataMissing),
	}
	if validSeries(a, "Metric", props.Metric) {
		a.metric = props.Metric
		a.watch(&l1)
	}
	a.create(props.AlarmName, l1)
	return a
}

func (a *Alarm) create(alarmName string, props cfncloudwatch.AlarmProps) {
	name := cdk.NewPhysicalName(a, alarmName)
	props.AlarmName = name.Property()
	a.l1 = cfncloudwatch.NewAlarm(a, "Resource", props)
	a.onAlarm, a.onOK, a.onInsufficientData = &a.l1.Props.AlarmActions, &a.l1.Props.OKActions, &a.l1.Props.InsufficientDataActions
	a.own(name, a.l1.Ref(), a.l1.AttrArn())
}

// AlarmFromARN imports an alarm.
func AlarmFromARN(scope cdk.Scope, id, arn string) *Alarm {
	a := registerAlarm(scope, id)
	a.importARN(arn)
	return a
}

// AlarmFromName imports an alarm in the stack's account and region.
func AlarmFromName(scope cdk.Scope, id, name string) *Alarm {
	a := registerAlarm(scope, id)
	a.importName(name)
	return a
}

// L1 returns the CloudFormation resource, or nil if the alarm is imported.
func (a *Alarm) L1() *cfncloudwatch.Alarm { return a.l1 }

// Metric returns what the alarm watches, or nil if it is imported or runs a PromQL query.
func (a *Alarm) Metric() Series { return a.metric }

// ApplyRemovalPolicy says what becomes of the alarm when it leaves its stack.
func (a *Alarm) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(a, a.l1, policy) }

// ToAnnotation returns a line that shows the alarm's threshold in a graph.
func (a *Alarm) ToAnnotation() HorizontalAnnotation {
	if a.metric == nil {
		if a.l1 == nil || a.l1.Props.EvaluationCriteria != nil {
			l2.Fail(a, "ToAnnotation needs a threshold, and that of an imported or PromQL alarm is not known", "Write the HorizontalAnnotation yourself.")
		}
		return HorizontalAnnotation{}
	}
	p := &a.l1.Props
	if p.Threshold == nil {
		return HorizontalAnnotation{Label: bandLabel, Visible: new(false)}
	}
	symbol := map[ComparisonOperator]string{
		ComparisonOperatorGreaterThanOrEqualToThreshold: ">=", ComparisonOperatorGreaterThanThreshold: ">",
		ComparisonOperatorLessThanThreshold: "<", ComparisonOperatorLessThanOrEqualToThreshold: "<=",
	}[ComparisonOperator(p.ComparisonOperator)]
	periods := l2.Or(p.EvaluationPeriods, 1)
	window := number(float64(periods)) + " periods"
	if !cdk.IsUnresolved(periods) {
		window = describeWindow(time.Duration(periods) * a.metric.Period())
	}
	return HorizontalAnnotation{Value: *p.Threshold, KeyOrder: []string{"label"}, Label: fmt.Sprintf("%s %s %s for %s datapoints within %s",
		a.metric, symbol, number(*p.Threshold), number(float64(l2.Or(p.DatapointsToAlarm, periods))), window)}
}

func describeWindow(d time.Duration) string {
	switch {
	case d == time.Second:
		return "1 second"
	case d < time.Minute:
		return number(d.Seconds()) + " seconds"
	case d == time.Minute:
		return "1 minute"
	}
	return number(d.Seconds()/time.Minute.Seconds()) + " minutes"
}
