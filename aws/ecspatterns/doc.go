// Package ecspatterns puts together what containers on Fargate usually need: a service
// behind a load balancer, a service that works through a queue, or a task on a schedule.
//
// Each pattern takes a Cluster or a VPC. Without a cluster it uses one that the stack's
// patterns share, and without either, that cluster gets a new VPC with NAT gateways.
// Each takes an image, and makes a task definition of one container for it, or else a task
// definition of yours. The parts that a pattern makes can be reached through its methods.
package ecspatterns
