package lambda

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
)

const namespace = "AWS/Lambda"

// Metric returns one of the function's metrics, averaged over 5 minutes unless the options say otherwise.
func (f *invocable) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return f.metric(name, "Average", options)
}

// MetricDuration returns the average time that an invocation takes.
func (f *invocable) MetricDuration(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return f.metric("Duration", "Average", options)
}

// MetricErrors returns the number of invocations that failed.
func (f *invocable) MetricErrors(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return f.metric("Errors", "Sum", options)
}

// MetricInvocations returns the number of invocations.
func (f *invocable) MetricInvocations(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return f.metric("Invocations", "Sum", options)
}

// MetricThrottles returns the number of invocations that were turned away.
func (f *invocable) MetricThrottles(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return f.metric("Throttles", "Sum", options)
}

func (f *invocable) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	dimensions := map[string]string{"FunctionName": f.name}
	if alias, ok := f.self.(*Alias); ok && alias.l1 != nil {
		// Made from the function's name, so that an alarm which guards the alias's update does not depend on the alias.
		dimensions = map[string]string{"FunctionName": f.parent.Name(), "Resource": f.parent.Name() + ":" + alias.aliasName}
	}
	return cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: namespace, MetricName: name, DimensionsMap: dimensions, Statistic: statistic}).With(options).AttachTo(f.self)
}

// MetricAll returns a metric over all functions of the account and region.
func MetricAll(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll(name, "Average", options)
}

// MetricAllConcurrentExecutions returns the most invocations that ran at once, over all functions.
func MetricAllConcurrentExecutions(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll("ConcurrentExecutions", "Maximum", options)
}

// MetricAllUnreservedConcurrentExecutions is [MetricAllConcurrentExecutions] for the
// functions that have no reserved concurrency.
func MetricAllUnreservedConcurrentExecutions(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll("UnreservedConcurrentExecutions", "Maximum", options)
}

// MetricAllDuration returns the average time that an invocation takes, over all functions.
func MetricAllDuration(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll("Duration", "Average", options)
}

// MetricAllErrors returns the number of invocations that failed, over all functions.
func MetricAllErrors(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll("Errors", "Sum", options)
}

// MetricAllInvocations returns the number of invocations, over all functions.
func MetricAllInvocations(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll("Invocations", "Sum", options)
}

// MetricAllThrottles returns the number of invocations that were turned away, over all functions.
func MetricAllThrottles(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return metricAll("Throttles", "Sum", options)
}

func metricAll(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: namespace, MetricName: name, Statistic: statistic}).With(options)
}
