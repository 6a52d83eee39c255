package applicationautoscaling

// PredefinedMetric is a metric that target tracking knows by name.
type PredefinedMetric string

// The predefined metrics.
const (
	PredefinedMetricAppStreamAverageCapacityUtilization                                PredefinedMetric = "AppStreamAverageCapacityUtilization"
	PredefinedMetricCassandraReadCapacityUtilization                                   PredefinedMetric = "CassandraReadCapacityUtilization"
	PredefinedMetricCassandraWriteCapacityUtilization                                  PredefinedMetric = "CassandraWriteCapacityUtilization"
	PredefinedMetricComprehendInferenceUtilization                                     PredefinedMetric = "ComprehendInferenceUtilization"
	PredefinedMetricNeptuneReaderAverageCPUUtilization                                 PredefinedMetric = "NeptuneReaderAverageCPUUtilization"
	PredefinedMetricDynamoDBReadCapacityUtilization                                    PredefinedMetric = "DynamoDBReadCapacityUtilization"
	PredefinedMetricDynamoDBWriteCapacityUtilization                                   PredefinedMetric = "DynamoDBWriteCapacityUtilization"
	PredefinedMetricALBRequestCountPerTarget                                           PredefinedMetric = "ALBRequestCountPerTarget"
	PredefinedMetricRDSReaderAverageCPUUtilization                                     PredefinedMetric = "RDSReaderAverageCPUUtilization"
	PredefinedMetricRDSReaderAverageDatabaseConnections                                PredefinedMetric = "RDSReaderAverageDatabaseConnections"
	PredefinedMetricEC2SpotFleetRequestAverageCPUUtilization                           PredefinedMetric = "EC2SpotFleetRequestAverageCPUUtilization"
	PredefinedMetricEC2SpotFleetRequestAverageNetworkIn                                PredefinedMetric = "EC2SpotFleetRequestAverageNetworkIn"
	PredefinedMetricEC2SpotFleetRequestAverageNetworkOut                               PredefinedMetric = "EC2SpotFleetRequestAverageNetworkOut"
	PredefinedMetricSageMakerVariantInvocationsPerInstance                             PredefinedMetric = "SageMakerVariantInvocationsPerInstance"
	PredefinedMetricSageMakerVariantProvisionedConcurrencyUtilization                  PredefinedMetric = "SageMakerVariantProvisionedConcurrencyUtilization"
	PredefinedMetricSageMakerInferenceComponentInvocationsPerCopy                      PredefinedMetric = "SageMakerInferenceComponentInvocationsPerCopy"
	PredefinedMetricECSServiceAverageCPUUtilization                                    PredefinedMetric = "ECSServiceAverageCPUUtilization"
	PredefinedMetricECSServiceAverageMemoryUtilization                                 PredefinedMetric = "ECSServiceAverageMemoryUtilization"
	PredefinedMetricLambdaProvisionedConcurrencyUtilization                            PredefinedMetric = "LambdaProvisionedConcurrencyUtilization"
	PredefinedMetricKafkaBrokerStorageUtilization                                      PredefinedMetric = "KafkaBrokerStorageUtilization"
	PredefinedMetricElastiCachePrimaryEngineCPUUtilization                             PredefinedMetric = "ElastiCachePrimaryEngineCPUUtilization"
	PredefinedMetricElastiCacheReplicaEngineCPUUtilization                             PredefinedMetric = "ElastiCacheReplicaEngineCPUUtilization"
	PredefinedMetricElastiCacheDatabaseMemoryUsageCountedForEvictPercentage            PredefinedMetric = "ElastiCacheDatabaseMemoryUsageCountedForEvictPercentage"
	PredefinedMetricElastiCacheDatabaseCapacityUsageCountedForEvictPercentage          PredefinedMetric = "ElastiCacheDatabaseCapacityUsageCountedForEvictPercentage"
	PredefinedMetricSageMakerInferenceComponentConcurrentRequestsPerCopyHighResolution PredefinedMetric = "SageMakerInferenceComponentConcurrentRequestsPerCopyHighResolution"
	PredefinedMetricSageMakerVariantConcurrentRequestsPerModelHighResolution           PredefinedMetric = "SageMakerVariantConcurrentRequestsPerModelHighResolution"
	PredefinedMetricWorkSpacesAverageUserSessionsCapacityUtilization                   PredefinedMetric = "WorkSpacesAverageUserSessionsCapacityUtilization"
)
