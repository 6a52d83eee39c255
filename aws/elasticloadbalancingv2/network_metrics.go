package elasticloadbalancingv2

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// NetworkLoadBalancerMetrics gives the metrics of one [NetworkLoadBalancer].
type NetworkLoadBalancerMetrics struct{ metrics }

// ActiveFlowCount is the average number of open flows.
func (m NetworkLoadBalancerMetrics) ActiveFlowCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ActiveFlowCount", "Average", options)
}

// ConsumedLCUs counts the capacity units that are billed.
func (m NetworkLoadBalancerMetrics) ConsumedLCUs(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ConsumedLCUs", "Sum", options)
}

// NewFlowCount counts flows opened.
func (m NetworkLoadBalancerMetrics) NewFlowCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("NewFlowCount", "Sum", options)
}

// ProcessedBytes counts bytes carried.
func (m NetworkLoadBalancerMetrics) ProcessedBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ProcessedBytes", "Sum", options)
}

// TCPClientResetCount counts resets sent by clients.
func (m NetworkLoadBalancerMetrics) TCPClientResetCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TCP_Client_Reset_Count", "Sum", options)
}

// TCPELBResetCount counts resets sent by the load balancer.
func (m NetworkLoadBalancerMetrics) TCPELBResetCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TCP_ELB_Reset_Count", "Sum", options)
}

// TCPTargetResetCount counts resets sent by targets.
func (m NetworkLoadBalancerMetrics) TCPTargetResetCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TCP_Target_Reset_Count", "Sum", options)
}

// NetworkTargetGroupMetrics gives the metrics of one [NetworkTargetGroup].
type NetworkTargetGroupMetrics struct{ metrics }

// HealthyHostCount is the average number of healthy targets.
func (m NetworkTargetGroupMetrics) HealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("HealthyHostCount", "Average", options)
}

// UnHealthyHostCount is the average number of unhealthy targets.
func (m NetworkTargetGroupMetrics) UnHealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("UnHealthyHostCount", "Average", options)
}
