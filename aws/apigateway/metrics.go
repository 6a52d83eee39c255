package apigateway

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

func (a *RestAPI) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return executeapi.Metric(a, map[string]string{"ApiName": a.name}, name, statistic, options)
}

// Metric returns one of the API's metrics.
func (a *RestAPI) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric(name, "", options)
}

// MetricCacheHitCount returns the sum of requests that the cache served.
func (a *RestAPI) MetricCacheHitCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("CacheHitCount", cloudwatch.StatsSum, options)
}

// MetricCacheMissCount returns the sum of requests that the cache could not serve.
func (a *RestAPI) MetricCacheMissCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("CacheMissCount", cloudwatch.StatsSum, options)
}

// MetricClientError returns the sum of responses with a 4xx status.
func (a *RestAPI) MetricClientError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("4XXError", cloudwatch.StatsSum, options)
}

// MetricServerError returns the sum of responses with a 5xx status.
func (a *RestAPI) MetricServerError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("5XXError", cloudwatch.StatsSum, options)
}

// MetricCount returns the number of requests.
func (a *RestAPI) MetricCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("Count", cloudwatch.StatsSampleCount, options)
}

// MetricIntegrationLatency returns the backend's average time to answer, in milliseconds.
func (a *RestAPI) MetricIntegrationLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("IntegrationLatency", cloudwatch.StatsAverage, options)
}

// MetricLatency returns the average time to answer, in milliseconds.
func (a *RestAPI) MetricLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return a.metric("Latency", cloudwatch.StatsAverage, options)
}

func (s *Stage) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return executeapi.Metric(s, map[string]string{"ApiName": s.api.name, "Stage": s.name}, name, statistic, options)
}

// Metric returns one of the stage's metrics.
func (s *Stage) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric(name, "", options)
}

// MetricCacheHitCount returns the sum of requests that the cache served.
func (s *Stage) MetricCacheHitCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("CacheHitCount", cloudwatch.StatsSum, options)
}

// MetricCacheMissCount returns the sum of requests that the cache could not serve.
func (s *Stage) MetricCacheMissCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("CacheMissCount", cloudwatch.StatsSum, options)
}

// MetricClientError returns the sum of responses with a 4xx status.
func (s *Stage) MetricClientError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("4XXError", cloudwatch.StatsSum, options)
}

// MetricServerError returns the sum of responses with a 5xx status.
func (s *Stage) MetricServerError(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("5XXError", cloudwatch.StatsSum, options)
}

// MetricCount returns the number of requests.
func (s *Stage) MetricCount(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("Count", cloudwatch.StatsSampleCount, options)
}

// MetricIntegrationLatency returns the backend's average time to answer, in milliseconds.
func (s *Stage) MetricIntegrationLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("IntegrationLatency", cloudwatch.StatsAverage, options)
}

// MetricLatency returns the average time to answer, in milliseconds.
func (s *Stage) MetricLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("Latency", cloudwatch.StatsAverage, options)
}

func (m *Method) metric(name, statistic string, stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	dimensions := map[string]string{"ApiName": m.api.name, "Method": m.httpMethod, "Resource": m.resource.path}
	if l2.Required(m, "the stage", stage) {
		dimensions["Stage"] = stage.name
	}
	return executeapi.Metric(m, dimensions, name, statistic, options)
}

// Metric returns one of the method's metrics in a stage, which needs MetricsEnabled.
func (m *Method) Metric(name string, stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric(name, "", stage, options)
}

// MetricCacheHitCount returns the sum of requests that the cache served.
func (m *Method) MetricCacheHitCount(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("CacheHitCount", cloudwatch.StatsSum, stage, options)
}

// MetricCacheMissCount returns the sum of requests that the cache could not serve.
func (m *Method) MetricCacheMissCount(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("CacheMissCount", cloudwatch.StatsSum, stage, options)
}

// MetricClientError returns the sum of responses with a 4xx status.
func (m *Method) MetricClientError(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("4XXError", cloudwatch.StatsSum, stage, options)
}

// MetricServerError returns the sum of responses with a 5xx status.
func (m *Method) MetricServerError(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("5XXError", cloudwatch.StatsSum, stage, options)
}

// MetricCount returns the number of requests.
func (m *Method) MetricCount(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("Count", cloudwatch.StatsSampleCount, stage, options)
}

// MetricIntegrationLatency returns the backend's average time to answer, in milliseconds.
func (m *Method) MetricIntegrationLatency(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("IntegrationLatency", cloudwatch.StatsAverage, stage, options)
}

// MetricLatency returns the average time to answer, in milliseconds.
func (m *Method) MetricLatency(stage *Stage, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return m.metric("Latency", cloudwatch.StatsAverage, stage, options)
}
