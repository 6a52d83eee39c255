package elasticloadbalancingv2

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// MetricActiveConnectionCount counts open connections, from clients and to targets.
func (b *ApplicationLoadBalancer) MetricActiveConnectionCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ActiveConnectionCount", "Sum", options)
}

// MetricClientTLSNegotiationErrorCount counts TLS handshakes with clients that failed.
func (b *ApplicationLoadBalancer) MetricClientTLSNegotiationErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ClientTLSNegotiationErrorCount", "Sum", options)
}

// MetricConsumedLCUs counts the capacity units that are billed.
func (b *ApplicationLoadBalancer) MetricConsumedLCUs(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ConsumedLCUs", "Sum", options)
}

// MetricHTTPFixedResponseCount counts fixed responses.
func (b *ApplicationLoadBalancer) MetricHTTPFixedResponseCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("HTTP_Fixed_Response_Count", "Sum", options)
}

// MetricHTTPRedirectCount counts redirects.
func (b *ApplicationLoadBalancer) MetricHTTPRedirectCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("HTTP_Redirect_Count", "Sum", options)
}

// MetricHTTPRedirectURLLimitExceededCount counts redirects that failed because the URL was too long.
func (b *ApplicationLoadBalancer) MetricHTTPRedirectURLLimitExceededCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("HTTP_Redirect_Url_Limit_Exceeded_Count", "Sum", options)
}

// MetricHTTPCodeELB counts responses of a class that the load balancer itself gave.
func (b *ApplicationLoadBalancer) MetricHTTPCodeELB(code HTTPCodeELB, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric(string(code), "Sum", options)
}

// MetricHTTPCodeTarget counts responses of a class that targets gave.
func (b *ApplicationLoadBalancer) MetricHTTPCodeTarget(code HTTPCodeTarget, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric(string(code), "Sum", options)
}

// MetricIPv6ProcessedBytes counts bytes carried over IPv6.
func (b *ApplicationLoadBalancer) MetricIPv6ProcessedBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("IPv6ProcessedBytes", "Sum", options)
}

// MetricIPv6RequestCount counts requests over IPv6.
func (b *ApplicationLoadBalancer) MetricIPv6RequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("IPv6RequestCount", "Sum", options)
}

// MetricNewConnectionCount counts connections opened.
func (b *ApplicationLoadBalancer) MetricNewConnectionCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("NewConnectionCount", "Sum", options)
}

// MetricProcessedBytes counts bytes carried.
func (b *ApplicationLoadBalancer) MetricProcessedBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ProcessedBytes", "Sum", options)
}

// MetricRejectedConnectionCount counts connections refused for lack of capacity.
func (b *ApplicationLoadBalancer) MetricRejectedConnectionCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("RejectedConnectionCount", "Sum", options)
}

// MetricRequestCount counts requests.
func (b *ApplicationLoadBalancer) MetricRequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("RequestCount", "Sum", options)
}

// MetricRuleEvaluations counts the rules that were tried.
func (b *ApplicationLoadBalancer) MetricRuleEvaluations(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("RuleEvaluations", "Sum", options)
}

// MetricTargetConnectionErrorCount counts connections to targets that failed.
func (b *ApplicationLoadBalancer) MetricTargetConnectionErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("TargetConnectionErrorCount", "Sum", options)
}

// MetricTargetResponseTime is the average time until a target starts to answer, in seconds.
func (b *ApplicationLoadBalancer) MetricTargetResponseTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("TargetResponseTime", "Average", options)
}

// MetricTargetTLSNegotiationErrorCount counts TLS handshakes with targets that failed.
func (b *ApplicationLoadBalancer) MetricTargetTLSNegotiationErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("TargetTLSNegotiationErrorCount", "Sum", options)
}

// MetricELBAuthError counts sign-ins that could not be completed.
func (b *ApplicationLoadBalancer) MetricELBAuthError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ELBAuthError", "Sum", options)
}

// MetricELBAuthFailure counts sign-ins that the identity provider refused.
func (b *ApplicationLoadBalancer) MetricELBAuthFailure(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ELBAuthFailure", "Sum", options)
}

// MetricELBAuthLatency is the average time that the identity provider takes, in milliseconds.
func (b *ApplicationLoadBalancer) MetricELBAuthLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ELBAuthLatency", "Average", options)
}

// MetricELBAuthSuccess counts sign-ins.
func (b *ApplicationLoadBalancer) MetricELBAuthSuccess(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return b.metric("ELBAuthSuccess", "Sum", options)
}

// MetricIPv6RequestCount counts requests over IPv6.
func (g *ApplicationTargetGroup) MetricIPv6RequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("IPv6RequestCount", "Sum", options)
}

// MetricRequestCount counts requests.
func (g *ApplicationTargetGroup) MetricRequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("RequestCount", "Sum", options)
}

// MetricHealthyHostCount is the average number of healthy targets.
func (g *ApplicationTargetGroup) MetricHealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("HealthyHostCount", "Average", options)
}

// MetricUnhealthyHostCount is the average number of unhealthy targets.
func (g *ApplicationTargetGroup) MetricUnhealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("UnHealthyHostCount", "Average", options)
}

// MetricHTTPCodeTarget counts responses of a class that targets gave.
func (g *ApplicationTargetGroup) MetricHTTPCodeTarget(code HTTPCodeTarget, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric(string(code), "Sum", options)
}

// MetricRequestCountPerTarget counts the requests of an average target.
func (g *ApplicationTargetGroup) MetricRequestCountPerTarget(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("RequestCountPerTarget", "Sum", options)
}

// MetricTargetConnectionErrorCount counts connections to targets that failed.
func (g *ApplicationTargetGroup) MetricTargetConnectionErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("TargetConnectionErrorCount", "Sum", options)
}

// MetricTargetResponseTime is the average time until a target starts to answer, in seconds.
func (g *ApplicationTargetGroup) MetricTargetResponseTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("TargetResponseTime", "Average", options)
}

// MetricTargetTLSNegotiationErrorCount counts TLS handshakes with targets that failed.
func (g *ApplicationTargetGroup) MetricTargetTLSNegotiationErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return g.metric("TargetTLSNegotiationErrorCount", "Sum", options)
}
