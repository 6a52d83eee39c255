package elasticloadbalancingv2

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

const (
	applicationNamespace = "AWS/ApplicationELB"
	networkNamespace     = "AWS/NetworkELB"
)

// Metric returns the load balancer's metric of that name, as an average. Like all its metrics, it has a
// period of 5 minutes unless the options say otherwise.
func (b *ApplicationLoadBalancer) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric(name, "Average", options)
}

// Metric returns the load balancer's metric of that name, as an average. Like all its metrics, it has a
// period of 5 minutes unless the options say otherwise.
func (b *NetworkLoadBalancer) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric(name, "Average", options)
}

// Metric returns the group's metric of that name, as an average over 5 minutes unless the options say otherwise.
// A listener must send to the group before any of its metrics is asked for.
func (g *targetGroup) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric(name, "Average", options)
}

func (b *ApplicationLoadBalancer) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metricIn(applicationNamespace, name, statistic, options)
}

func (b *NetworkLoadBalancer) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metricIn(networkNamespace, name, statistic, options)
}

func (b *loadBalancer) metricIn(namespace, name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: namespace, MetricName: name, Statistic: statistic, DimensionsMap: map[string]string{"LoadBalancer": b.FullName()},
	}).With(options).AttachTo(b)
}

func (g *targetGroup) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: g.namespace, MetricName: name, Statistic: statistic,
		DimensionsMap: map[string]string{"LoadBalancer": g.FirstLoadBalancerFullName(), "TargetGroup": g.fullName},
	}).With(options).AttachTo(g)
}
