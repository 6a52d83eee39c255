package elasticloadbalancingv2

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// MetricActiveFlowCount is the average number of open flows.
func (b *NetworkLoadBalancer) MetricActiveFlowCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ActiveFlowCount", "Average", options)
}

// MetricConsumedLCUs counts the capacity units that are billed.
func (b *NetworkLoadBalancer) MetricConsumedLCUs(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ConsumedLCUs", "Sum", options)
}

// MetricNewFlowCount counts flows opened.
func (b *NetworkLoadBalancer) MetricNewFlowCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("NewFlowCount", "Sum", options)
}

// MetricProcessedBytes counts bytes carried.
func (b *NetworkLoadBalancer) MetricProcessedBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ProcessedBytes", "Sum", options)
}

// MetricTCPClientResetCount counts resets sent by clients.
func (b *NetworkLoadBalancer) MetricTCPClientResetCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("TCP_Client_Reset_Count", "Sum", options)
}

// MetricTCPELBResetCount counts resets sent by the load balancer.
func (b *NetworkLoadBalancer) MetricTCPELBResetCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("TCP_ELB_Reset_Count", "Sum", options)
}

// MetricTCPTargetResetCount counts resets sent by targets.
func (b *NetworkLoadBalancer) MetricTCPTargetResetCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("TCP_Target_Reset_Count", "Sum", options)
}

// MetricHealthyHostCount is the average number of healthy targets.
func (g *NetworkTargetGroup) MetricHealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("HealthyHostCount", "Average", options)
}

// MetricUnhealthyHostCount is the average number of unhealthy targets.
func (g *NetworkTargetGroup) MetricUnhealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("UnHealthyHostCount", "Average", options)
}
