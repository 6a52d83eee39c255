package logs

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// Metric returns the sum of a CloudWatch Logs metric over 5 minutes. As in aws-cdk-lib, it
// covers all groups unless the options give the dimension "LogGroupName".
func (g *LogGroup) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "AWS/Logs", MetricName: name, Statistic: "Sum"}).With(options).AttachTo(g)
}

// MetricIncomingBytes is [LogGroup.Metric] for the size of new events.
func (g *LogGroup) MetricIncomingBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.Metric("IncomingBytes", options)
}

// MetricIncomingLogEvents is [LogGroup.Metric] for "IncomingLogs", the name that aws-cdk-lib
// gives. AWS documents the count of new events as "IncomingLogEvents".
func (g *LogGroup) MetricIncomingLogEvents(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.Metric("IncomingLogs", options)
}
