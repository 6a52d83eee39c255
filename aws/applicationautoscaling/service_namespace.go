package applicationautoscaling

// ServiceNamespace is the service whose resource is scaled.
type ServiceNamespace string

// The services that can be scaled.
const (
	ServiceNamespaceECS              ServiceNamespace = "ecs"
	ServiceNamespaceElasticMapReduce ServiceNamespace = "elasticmapreduce"
	ServiceNamespaceEC2              ServiceNamespace = "ec2"
	ServiceNamespaceAppStream        ServiceNamespace = "appstream"
	ServiceNamespaceDynamoDB         ServiceNamespace = "dynamodb"
	ServiceNamespaceRDS              ServiceNamespace = "rds"
	ServiceNamespaceSageMaker        ServiceNamespace = "sagemaker"
	ServiceNamespaceCustomResource   ServiceNamespace = "custom-resource"
	ServiceNamespaceLambda           ServiceNamespace = "lambda"
	ServiceNamespaceComprehend       ServiceNamespace = "comprehend"
	ServiceNamespaceKafka            ServiceNamespace = "kafka"
	ServiceNamespaceElastiCache      ServiceNamespace = "elasticache"
	ServiceNamespaceNeptune          ServiceNamespace = "neptune"
	ServiceNamespaceCassandra        ServiceNamespace = "cassandra"
	ServiceNamespaceWorkSpaces       ServiceNamespace = "workspaces"
)
