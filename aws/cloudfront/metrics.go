package cloudfront

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

func (d *Distribution) subscribeToMetrics() {
	cfncloudfront.NewMonitoringSubscription(d, "MonitoringSubscription", cfncloudfront.MonitoringSubscriptionProps{
		DistributionId: d.id,
		MonitoringSubscription: &cfncloudfront.MonitoringSubscription_MonitoringSubscription{
			RealtimeMetricsSubscriptionConfig: &cfncloudfront.MonitoringSubscription_RealtimeMetricsSubscriptionConfig{RealtimeMetricsSubscriptionStatus: "Enabled"},
		},
	})
}

// Metric returns the distribution's metric of that name, as an average over 5 minutes.
//
// CloudFront publishes in us-east-1, with the dimensions DistributionId and Region, whose
// value is "Global". As in the CDK, the metrics here have only the first and no region:
// set DimensionsMap and Region in the options to match what is published.
func (d *Distribution) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.metric(name, "Average", options)
}

func (d *Distribution) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/CloudFront", MetricName: name, DimensionsMap: map[string]string{"DistributionId": d.id}, Statistic: statistic,
	}).With(options)
}

func (d *Distribution) additionalMetric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	if d.l1 != nil && !d.additionalMetrics {
		l2.Fail(d, "the distribution does not publish the metric "+name, "Set PublishAdditionalMetrics.")
	}
	return d.Metric(name, options)
}

// MetricRequests is the number of viewers' requests.
func (d *Distribution) MetricRequests(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.metric("Requests", "Sum", options)
}

// MetricBytesUploaded is the bytes that viewers sent in request bodies.
func (d *Distribution) MetricBytesUploaded(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.metric("BytesUploaded", "Sum", options)
}

// MetricBytesDownloaded is the bytes that viewers received.
func (d *Distribution) MetricBytesDownloaded(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.metric("BytesDownloaded", "Sum", options)
}

// MetricTotalErrorRate is the percentage of responses with a 4xx or 5xx status.
func (d *Distribution) MetricTotalErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.Metric("TotalErrorRate", options)
}

// Metric4xxErrorRate is the percentage of responses with a 4xx status.
func (d *Distribution) Metric4xxErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.Metric("4xxErrorRate", options)
}

// Metric5xxErrorRate is the percentage of responses with a 5xx status.
func (d *Distribution) Metric5xxErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.Metric("5xxErrorRate", options)
}

// MetricOriginLatency is the time to an origin's first byte. It needs PublishAdditionalMetrics.
func (d *Distribution) MetricOriginLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("OriginLatency", options)
}

// MetricCacheHitRate is the percentage of cacheable requests that a cache served. It needs PublishAdditionalMetrics.
func (d *Distribution) MetricCacheHitRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("CacheHitRate", options)
}

// Metric401ErrorRate is the percentage of responses with status 401. It needs PublishAdditionalMetrics.
func (d *Distribution) Metric401ErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("401ErrorRate", options)
}

// Metric403ErrorRate is the percentage of responses with status 403. It needs PublishAdditionalMetrics.
func (d *Distribution) Metric403ErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("403ErrorRate", options)
}

// Metric404ErrorRate is the percentage of responses with status 404. It needs PublishAdditionalMetrics.
func (d *Distribution) Metric404ErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("404ErrorRate", options)
}

// Metric502ErrorRate is the percentage of responses with status 502. It needs PublishAdditionalMetrics.
func (d *Distribution) Metric502ErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("502ErrorRate", options)
}

// Metric503ErrorRate is the percentage of responses with status 503. It needs PublishAdditionalMetrics.
func (d *Distribution) Metric503ErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("503ErrorRate", options)
}

// Metric504ErrorRate is the percentage of responses with status 504. It needs PublishAdditionalMetrics.
func (d *Distribution) Metric504ErrorRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return d.additionalMetric("504ErrorRate", options)
}
