// Package ecs runs containers on AWS Fargate.
//
// A [TaskDefinition] lists containers, a [FargateService] keeps some copies of it
// running, and a [Cluster] groups services in a VPC. A service is a target for the load
// balancers of package elasticloadbalancingv2. Clusters have no EC2 capacity.
//
// If a pipeline releases a service's images, use [ContainerImageFromTagParameter], so
// that a change to the task definition keeps the image that is running.
package ecs
