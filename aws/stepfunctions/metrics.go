package stepfunctions

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

func statesMetric(name, statistic string, dimensions map[string]string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "AWS/States", MetricName: name, DimensionsMap: dimensions, Statistic: statistic}).With(options)
}

// Metric returns the sum of one of the state machine's metrics.
func (m *StateMachine) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return statesMetric(name, cloudwatch.StatsSum, map[string]string{"StateMachineArn": m.arn}, options).AttachTo(m)
}

// MetricTime is the average of milliseconds that an execution takes.
func (m *StateMachine) MetricTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	options.Statistic = cmp.Or(options.Statistic, cloudwatch.StatsAverage)
	return m.Metric("ExecutionTime", options)
}

// MetricAborted counts the executions that were stopped.
func (m *StateMachine) MetricAborted(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.Metric("ExecutionsAborted", options)
}

// MetricFailed counts the executions that failed.
func (m *StateMachine) MetricFailed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.Metric("ExecutionsFailed", options)
}

// MetricStarted counts the executions that started.
func (m *StateMachine) MetricStarted(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.Metric("ExecutionsStarted", options)
}

// MetricSucceeded counts the executions that succeeded.
func (m *StateMachine) MetricSucceeded(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.Metric("ExecutionsSucceeded", options)
}

// MetricThrottled counts the executions that were throttled.
func (m *StateMachine) MetricThrottled(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.Metric("ExecutionThrottled", options)
}

// MetricTimedOut counts the executions that timed out.
func (m *StateMachine) MetricTimedOut(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.Metric("ExecutionsTimedOut", options)
}

// TaskMetricsConfig names the metrics of a kind of task.
type TaskMetricsConfig struct {
	// MetricPrefixSingular starts the names of times, as "Activity" does in ActivityRunTime.
	MetricPrefixSingular string
	// MetricPrefixPlural starts the names of counts, as "Activities" does in ActivitiesFailed.
	MetricPrefixPlural string
	// MetricDimensions pick the task's stream of each metric.
	MetricDimensions map[string]string
}

// runMetrics gives tasks and activities their metrics.
type runMetrics struct {
	measured cdk.Scope
	names    TaskMetricsConfig
}

// Metric returns the sum of a metric of the runs.
func (m *runMetrics) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return statesMetric(name, cloudwatch.StatsSum, m.names.MetricDimensions, options).AttachTo(m.measured)
}

func (m *runMetrics) prefixed(prefix, suffix string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	if prefix == "" {
		l2.Fail(m.measured, "this kind of task has no metric "+suffix, "Use a metric of the state machine, or of the service that the task calls.")
	}
	return m.Metric(prefix+suffix, options)
}

func (m *runMetrics) count(suffix string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.prefixed(m.names.MetricPrefixPlural, suffix, options)
}

func (m *runMetrics) duration(suffix string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	options.Statistic = cmp.Or(options.Statistic, cloudwatch.StatsAverage)
	return m.prefixed(m.names.MetricPrefixSingular, suffix, options)
}

// MetricFailed counts the runs that failed.
func (m *runMetrics) MetricFailed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.count("Failed", options)
}

// MetricHeartbeatTimedOut counts the runs that missed a heartbeat.
func (m *runMetrics) MetricHeartbeatTimedOut(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.count("HeartbeatTimedOut", options)
}

// MetricScheduled counts the runs that were scheduled.
func (m *runMetrics) MetricScheduled(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.count("Scheduled", options)
}

// MetricStarted counts the runs that started.
func (m *runMetrics) MetricStarted(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.count("Started", options)
}

// MetricSucceeded counts the runs that succeeded.
func (m *runMetrics) MetricSucceeded(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.count("Succeeded", options)
}

// MetricTimedOut counts the runs that timed out.
func (m *runMetrics) MetricTimedOut(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.count("TimedOut", options)
}

// MetricRunTime is the average of milliseconds from start to end.
func (m *runMetrics) MetricRunTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.duration("RunTime", options)
}

// MetricScheduleTime is the average of milliseconds from scheduling to start.
func (m *runMetrics) MetricScheduleTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.duration("ScheduleTime", options)
}

// MetricTime is the average of milliseconds from scheduling to end.
func (m *runMetrics) MetricTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.duration("Time", options)
}

// StateTransitionMetric returns the average of a metric of all the state transitions in the account.
func StateTransitionMetric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return statesMetric(name, "", map[string]string{"ServiceMetric": "StateTransition"}, options)
}

// StateTransitionMetricConsumedCapacity is the state transitions in a second.
func StateTransitionMetricConsumedCapacity(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return StateTransitionMetric("ConsumedCapacity", options)
}

// StateTransitionMetricProvisionedBucketSize is the burst of state transitions that the quota allows.
func StateTransitionMetricProvisionedBucketSize(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return StateTransitionMetric("ProvisionedBucketSize", options)
}

// StateTransitionMetricProvisionedRefillRate is the state transitions in a second that the quota allows.
func StateTransitionMetricProvisionedRefillRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return StateTransitionMetric("ProvisionedRefillRate", options)
}

// StateTransitionMetricThrottledEvents counts the state transitions that were throttled.
func StateTransitionMetricThrottledEvents(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	options.Statistic = cmp.Or(options.Statistic, cloudwatch.StatsSum)
	return StateTransitionMetric("ThrottledEvents", options)
}
