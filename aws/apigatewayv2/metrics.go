package apigatewayv2

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
)

func (a *HTTPAPI) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return executeapi.Metric(a, map[string]string{"ApiId": a.id}, name, statistic, options)
}

// Metric returns one of the API's metrics.
func (a *HTTPAPI) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric(name, "", options)
}

// MetricClientError returns the sum of responses with a 4xx status.
func (a *HTTPAPI) MetricClientError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("4xx", cloudwatch.StatsSum, options)
}

// MetricServerError returns the sum of responses with a 5xx status.
func (a *HTTPAPI) MetricServerError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("5xx", cloudwatch.StatsSum, options)
}

// MetricCount returns the number of requests.
func (a *HTTPAPI) MetricCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("Count", cloudwatch.StatsSampleCount, options)
}

// MetricDataProcessed returns the sum of bytes that were processed.
func (a *HTTPAPI) MetricDataProcessed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("DataProcessed", cloudwatch.StatsSum, options)
}

// MetricIntegrationLatency returns the backend's average time to answer, in milliseconds.
func (a *HTTPAPI) MetricIntegrationLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("IntegrationLatency", cloudwatch.StatsAverage, options)
}

// MetricLatency returns the average time to answer, in milliseconds.
func (a *HTTPAPI) MetricLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("Latency", cloudwatch.StatsAverage, options)
}

func (s *HTTPStage) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return executeapi.Metric(s, map[string]string{"ApiId": s.api.id, "Stage": s.name}, name, statistic, options)
}

// Metric returns one of the stage's metrics.
func (s *HTTPStage) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric(name, "", options)
}

// MetricClientError returns the sum of responses with a 4xx status.
func (s *HTTPStage) MetricClientError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("4xx", cloudwatch.StatsSum, options)
}

// MetricServerError returns the sum of responses with a 5xx status.
func (s *HTTPStage) MetricServerError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("5xx", cloudwatch.StatsSum, options)
}

// MetricCount returns the number of requests.
func (s *HTTPStage) MetricCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("Count", cloudwatch.StatsSampleCount, options)
}

// MetricDataProcessed returns the sum of bytes that were processed.
func (s *HTTPStage) MetricDataProcessed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("DataProcessed", cloudwatch.StatsSum, options)
}

// MetricIntegrationLatency returns the backend's average time to answer, in milliseconds.
func (s *HTTPStage) MetricIntegrationLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("IntegrationLatency", cloudwatch.StatsAverage, options)
}

// MetricLatency returns the average time to answer, in milliseconds.
func (s *HTTPStage) MetricLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("Latency", cloudwatch.StatsAverage, options)
}
