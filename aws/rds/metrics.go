package rds

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

func (d *database) metric(dimension, name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/RDS", MetricName: name, DimensionsMap: map[string]string{dimension: d.identifier},
	}).With(options).AttachTo(d.self)
}

// Metric returns a metric of the instance, by default averaged over 5 minutes.
func (i *DatabaseInstance) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.metric("DBInstanceIdentifier", name, options)
}

// MetricCPUUtilization is the percentage of CPU in use.
func (i *DatabaseInstance) MetricCPUUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.Metric("CPUUtilization", options)
}

// MetricDatabaseConnections is the number of open connections.
func (i *DatabaseInstance) MetricDatabaseConnections(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.Metric("DatabaseConnections", options)
}

// MetricFreeableMemory is the available memory, in bytes.
func (i *DatabaseInstance) MetricFreeableMemory(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.Metric("FreeableMemory", options)
}

// MetricFreeStorageSpace is the free disk space, in bytes.
func (i *DatabaseInstance) MetricFreeStorageSpace(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.Metric("FreeStorageSpace", options)
}

// MetricReadIOPS is the disk reads per second.
func (i *DatabaseInstance) MetricReadIOPS(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.Metric("ReadIOPS", options)
}

// MetricWriteIOPS is the disk writes per second.
func (i *DatabaseInstance) MetricWriteIOPS(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return i.Metric("WriteIOPS", options)
}

// Metric returns a metric of the cluster, by default averaged over 5 minutes.
func (c *DatabaseCluster) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.metric("DBClusterIdentifier", name, options)
}

// MetricCPUUtilization is the percentage of CPU in use.
func (c *DatabaseCluster) MetricCPUUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("CPUUtilization", options)
}

// MetricDatabaseConnections is the number of open connections.
func (c *DatabaseCluster) MetricDatabaseConnections(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("DatabaseConnections", options)
}

// MetricFreeableMemory is the available memory, in bytes.
func (c *DatabaseCluster) MetricFreeableMemory(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("FreeableMemory", options)
}

// MetricDeadlocks is the deadlocks per second.
func (c *DatabaseCluster) MetricDeadlocks(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("Deadlocks", options)
}

// MetricEngineUptime is the seconds since the engine started.
func (c *DatabaseCluster) MetricEngineUptime(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("EngineUptime", options)
}

// MetricFreeLocalStorage is the free space for temporary data, in bytes.
func (c *DatabaseCluster) MetricFreeLocalStorage(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("FreeLocalStorage", options)
}

// MetricNetworkReceiveThroughput is the bytes received from clients per second.
func (c *DatabaseCluster) MetricNetworkReceiveThroughput(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("NetworkReceiveThroughput", options)
}

// MetricNetworkThroughput is the bytes exchanged with clients per second.
func (c *DatabaseCluster) MetricNetworkThroughput(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("NetworkThroughput", options)
}

// MetricNetworkTransmitThroughput is the bytes sent to clients per second.
func (c *DatabaseCluster) MetricNetworkTransmitThroughput(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("NetworkTransmitThroughput", options)
}

// MetricSnapshotStorageUsed is the bytes of snapshots beyond the backup period.
func (c *DatabaseCluster) MetricSnapshotStorageUsed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("SnapshotStorageUsed", options)
}

// MetricTotalBackupStorageBilled is the bytes of backups that are paid for.
func (c *DatabaseCluster) MetricTotalBackupStorageBilled(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("TotalBackupStorageBilled", options)
}

// MetricVolumeBytesUsed is the size of the data, in bytes.
func (c *DatabaseCluster) MetricVolumeBytesUsed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("VolumeBytesUsed", options)
}

// MetricVolumeReadIOPS is the billed reads in five minutes.
func (c *DatabaseCluster) MetricVolumeReadIOPS(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("VolumeReadIOPs", options)
}

// MetricVolumeWriteIOPS is the billed writes in five minutes.
func (c *DatabaseCluster) MetricVolumeWriteIOPS(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("VolumeWriteIOPs", options)
}

// MetricACUUtilization is the serverless capacity in use, as a percentage of the maximum.
func (c *DatabaseCluster) MetricACUUtilization(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("ACUUtilization", options)
}

// MetricServerlessDatabaseCapacity is the serverless capacity, in Aurora capacity units.
func (c *DatabaseCluster) MetricServerlessDatabaseCapacity(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("ServerlessDatabaseCapacity", options)
}
