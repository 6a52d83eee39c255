package elasticloadbalancingv2

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	applicationNamespace = "AWS/ApplicationELB"
	networkNamespace     = "AWS/NetworkELB"
)

type metrics struct {
	scope     cdk.Scope
	namespace string
	// dimensions is called for each metric, since a target group learns its load balancer late.
	dimensions func() map[string]string
}

// Custom returns the metric of that name, as an average. Like all the metrics, it has a
// period of 5 minutes unless the options say otherwise.
func (m metrics) Custom(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric(name, "Average", options)
}

func (m metrics) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: m.namespace, MetricName: name, DimensionsMap: m.dimensions(), Statistic: statistic,
	}).With(options).AttachTo(m.scope)
}
