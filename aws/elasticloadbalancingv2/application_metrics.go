package elasticloadbalancingv2

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// ApplicationLoadBalancerMetrics gives the metrics of one [ApplicationLoadBalancer].
type ApplicationLoadBalancerMetrics struct{ metrics }

// ActiveConnectionCount counts open connections, from clients and to targets.
func (m ApplicationLoadBalancerMetrics) ActiveConnectionCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ActiveConnectionCount", "Sum", options)
}

// ClientTLSNegotiationErrorCount counts TLS handshakes with clients that failed.
func (m ApplicationLoadBalancerMetrics) ClientTLSNegotiationErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ClientTLSNegotiationErrorCount", "Sum", options)
}

// ConsumedLCUs counts the capacity units that are billed.
func (m ApplicationLoadBalancerMetrics) ConsumedLCUs(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ConsumedLCUs", "Sum", options)
}

// HTTPFixedResponseCount counts fixed responses.
func (m ApplicationLoadBalancerMetrics) HTTPFixedResponseCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("HTTP_Fixed_Response_Count", "Sum", options)
}

// HTTPRedirectCount counts redirects.
func (m ApplicationLoadBalancerMetrics) HTTPRedirectCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("HTTP_Redirect_Count", "Sum", options)
}

// HTTPRedirectURLLimitExceededCount counts redirects that failed because the URL was too long.
func (m ApplicationLoadBalancerMetrics) HTTPRedirectURLLimitExceededCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("HTTP_Redirect_Url_Limit_Exceeded_Count", "Sum", options)
}

// HTTPCodeELB counts responses of a class that the load balancer itself gave.
func (m ApplicationLoadBalancerMetrics) HTTPCodeELB(code HTTPCodeELB, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric(string(code), "Sum", options)
}

// HTTPCodeTarget counts responses of a class that targets gave.
func (m ApplicationLoadBalancerMetrics) HTTPCodeTarget(code HTTPCodeTarget, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric(string(code), "Sum", options)
}

// IPv6ProcessedBytes counts bytes carried over IPv6.
func (m ApplicationLoadBalancerMetrics) IPv6ProcessedBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("IPv6ProcessedBytes", "Sum", options)
}

// IPv6RequestCount counts requests over IPv6.
func (m ApplicationLoadBalancerMetrics) IPv6RequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("IPv6RequestCount", "Sum", options)
}

// NewConnectionCount counts connections opened.
func (m ApplicationLoadBalancerMetrics) NewConnectionCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("NewConnectionCount", "Sum", options)
}

// ProcessedBytes counts bytes carried.
func (m ApplicationLoadBalancerMetrics) ProcessedBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ProcessedBytes", "Sum", options)
}

// RejectedConnectionCount counts connections refused for lack of capacity.
func (m ApplicationLoadBalancerMetrics) RejectedConnectionCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("RejectedConnectionCount", "Sum", options)
}

// RequestCount counts requests.
func (m ApplicationLoadBalancerMetrics) RequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("RequestCount", "Sum", options)
}

// RuleEvaluations counts the rules that were tried.
func (m ApplicationLoadBalancerMetrics) RuleEvaluations(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("RuleEvaluations", "Sum", options)
}

// TargetConnectionErrorCount counts connections to targets that failed.
func (m ApplicationLoadBalancerMetrics) TargetConnectionErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TargetConnectionErrorCount", "Sum", options)
}

// TargetResponseTime is the average time until a target starts to answer, in seconds.
func (m ApplicationLoadBalancerMetrics) TargetResponseTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TargetResponseTime", "Average", options)
}

// TargetTLSNegotiationErrorCount counts TLS handshakes with targets that failed.
func (m ApplicationLoadBalancerMetrics) TargetTLSNegotiationErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TargetTLSNegotiationErrorCount", "Sum", options)
}

// ELBAuthError counts sign-ins that could not be completed.
func (m ApplicationLoadBalancerMetrics) ELBAuthError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ELBAuthError", "Sum", options)
}

// ELBAuthFailure counts sign-ins that the identity provider refused.
func (m ApplicationLoadBalancerMetrics) ELBAuthFailure(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ELBAuthFailure", "Sum", options)
}

// ELBAuthLatency is the average time that the identity provider takes, in milliseconds.
func (m ApplicationLoadBalancerMetrics) ELBAuthLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ELBAuthLatency", "Average", options)
}

// ELBAuthSuccess counts sign-ins.
func (m ApplicationLoadBalancerMetrics) ELBAuthSuccess(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("ELBAuthSuccess", "Sum", options)
}

// ApplicationTargetGroupMetrics gives the metrics of one [ApplicationTargetGroup].
type ApplicationTargetGroupMetrics struct{ metrics }

// IPv6RequestCount counts requests over IPv6.
func (m ApplicationTargetGroupMetrics) IPv6RequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("IPv6RequestCount", "Sum", options)
}

// RequestCount counts requests.
func (m ApplicationTargetGroupMetrics) RequestCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("RequestCount", "Sum", options)
}

// HealthyHostCount is the average number of healthy targets.
func (m ApplicationTargetGroupMetrics) HealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("HealthyHostCount", "Average", options)
}

// UnhealthyHostCount is the average number of unhealthy targets.
func (m ApplicationTargetGroupMetrics) UnhealthyHostCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("UnHealthyHostCount", "Average", options)
}

// HTTPCodeTarget counts responses of a class that targets gave.
func (m ApplicationTargetGroupMetrics) HTTPCodeTarget(code HTTPCodeTarget, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric(string(code), "Sum", options)
}

// RequestCountPerTarget counts the requests of an average target.
func (m ApplicationTargetGroupMetrics) RequestCountPerTarget(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("RequestCountPerTarget", "Sum", options)
}

// TargetConnectionErrorCount counts connections to targets that failed.
func (m ApplicationTargetGroupMetrics) TargetConnectionErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TargetConnectionErrorCount", "Sum", options)
}

// TargetResponseTime is the average time until a target starts to answer, in seconds.
func (m ApplicationTargetGroupMetrics) TargetResponseTime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TargetResponseTime", "Average", options)
}

// TargetTLSNegotiationErrorCount counts TLS handshakes with targets that failed.
func (m ApplicationTargetGroupMetrics) TargetTLSNegotiationErrorCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("TargetTLSNegotiationErrorCount", "Sum", options)
}
