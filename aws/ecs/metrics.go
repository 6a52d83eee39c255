package ecs

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// Metric returns a metric of the cluster, by default as an average.
func (c *Cluster) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/ECS", MetricName: name, DimensionsMap: map[string]string{"ClusterName": c.name},
	}).With(options).AttachTo(c)
}

// Metric returns a metric of the service, by default as an average.
func (s *FargateService) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/ECS", MetricName: name, DimensionsMap: map[string]string{"ClusterName": s.clusterName(), "ServiceName": s.name},
	}).With(options).AttachTo(s)
}

// MetricCPUReservation is the percentage of the instances' CPU that tasks reserve.
func (c *Cluster) MetricCPUReservation(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("CPUReservation", options)
}

// MetricCPUUtilization is the percentage of the instances' CPU in use.
func (c *Cluster) MetricCPUUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("CPUUtilization", options)
}

// MetricMemoryReservation is the percentage of the instances' memory that tasks reserve.
func (c *Cluster) MetricMemoryReservation(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("MemoryReservation", options)
}

// MetricMemoryUtilization is the percentage of the instances' memory in use.
func (c *Cluster) MetricMemoryUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("MemoryUtilization", options)
}

// MetricCPUUtilization is the percentage of the tasks' CPU in use.
func (s *FargateService) MetricCPUUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.Metric("CPUUtilization", options)
}

// MetricMemoryUtilization is the percentage of the tasks' memory in use.
func (s *FargateService) MetricMemoryUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.Metric("MemoryUtilization", options)
}
