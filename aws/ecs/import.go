package ecs

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/servicediscovery"
	"github.com/cairn-cdk/cairn/cdk"
)

// ClusterAttributes describes a cluster that exists.
type ClusterAttributes struct {
	// ClusterName and VPC are required.
	ClusterName string
	VPC         *ec2.VPC
	// ClusterARN is made from the name if empty.
	ClusterARN string
	// SecurityGroups are those of the cluster's instances, if it has any.
	SecurityGroups []*ec2.SecurityGroup
	// DefaultCloudMapNamespace and ExecuteCommandConfiguration are needed by services that use them.
	DefaultCloudMapNamespace    *servicediscovery.Namespace
	ExecuteCommandConfiguration *ExecuteCommandConfiguration
}

// ClusterFromAttributes refers to a cluster that exists.
func ClusterFromAttributes(scope cdk.Scope, id string, attributes ClusterAttributes) *Cluster {
	c := &Cluster{
		name: attributes.ClusterName, vpc: attributes.VPC, namespace: attributes.DefaultCloudMapNamespace,
		executeCommand: attributes.ExecuteCommandConfiguration.clone(),
		connections:    ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: attributes.SecurityGroups}),
	}
	cdk.Register(c, scope, id)
	l2.Required(c, "ClusterName", c.name)
	l2.Required(c, "VPC", c.vpc)
	c.env, c.arn = l2.Env(c), cmp.Or(attributes.ClusterARN, formatARN(c, "cluster", c.name))
	return c
}

// ClusterFromARN refers to a cluster that exists. Its VPC is not known, so it takes no services.
func ClusterFromARN(scope cdk.Scope, id, arn string) *Cluster {
	c := &Cluster{arn: arn, connections: ec2.NewConnections(ec2.ConnectionsProps{})}
	cdk.Register(c, scope, id)
	parts := cdk.StackOf(c).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	c.name, c.env = parts.ResourceName, l2.EnvOfARN(c, parts)
	if parts.Resource != "" && c.name == "" {
		l2.Fail(c, fmt.Sprintf("%q names no cluster", arn), "Give an ARN that ends in cluster/NAME.")
	}
	return c
}

// FargateServiceAttributes describes a service that exists.
type FargateServiceAttributes struct {
	// Cluster is required, and so is exactly one of ServiceARN and ServiceName.
	Cluster                 *Cluster
	ServiceARN, ServiceName string
}

const arnIncludesCluster = "@aws-cdk/aws-ecs:arnFormatIncludesClusterName"

func importService(scope cdk.Scope, id string) *FargateService {
	s := &FargateService{connections: ec2.NewConnections(ec2.ConnectionsProps{})}
	cdk.Register(s, scope, id)
	s.env = l2.Env(s)
	return s
}

// FargateServiceFromARN refers to a service that exists, without its cluster.
func FargateServiceFromARN(scope cdk.Scope, id, arn string) *FargateService {
	s := importService(scope, id)
	s.identifyBy(arn)
	return s
}

// FargateServiceFromAttributes refers to a service that exists.
func FargateServiceFromAttributes(scope cdk.Scope, id string, attributes FargateServiceAttributes) *FargateService {
	s := importService(scope, id)
	s.cluster, s.name = attributes.Cluster, attributes.ServiceName
	l2.NotBoth(s, "ServiceARN", attributes.ServiceARN != "", "ServiceName", s.name != "")
	switch {
	case !l2.Required(s, "Cluster", s.cluster) || !l2.Required(s, "ServiceARN or ServiceName", attributes.ServiceARN+s.name):
	case attributes.ServiceARN != "":
		s.identifyBy(attributes.ServiceARN)
	case cdk.FeatureEnabled(s, arnIncludesCluster):
		s.arn = formatARN(s, "service", s.cluster.name+"/"+s.name)
	default:
		s.arn = formatARN(s, "service", s.name)
	}
	return s
}

// BaseServiceFromARNWithCluster refers to a service that exists, and to its cluster, by
// an ARN that ends in service/CLUSTER/NAME.
func BaseServiceFromARNWithCluster(scope cdk.Scope, id, arn string) *FargateService {
	s := importService(scope, id)
	parts := s.identifyBy(arn)
	clusterName, _, found := strings.Cut(parts.ResourceName, "/")
	if cdk.IsUnresolved(arn) {
		names := cdk.FnSplit("/", cdk.FnSelect(1, cdk.FnSplit(":service/", arn)))
		clusterName, s.name = cdk.FnSelect(0, names), cdk.FnSelect(1, names)
	} else if !found && parts.Resource != "" {
		l2.Fail(s, fmt.Sprintf("%q names no cluster", arn), "Give an ARN that ends in service/CLUSTER/NAME, or use FargateServiceFromAttributes.")
	}
	if parts.ResourceName != "" {
		parts.Service, parts.Resource, parts.ResourceName = "ecs", "cluster", clusterName
		s.cluster = ClusterFromARN(s, "Cluster", cdk.StackOf(s).FormatARN(parts))
	}
	return s
}

func (s *FargateService) identifyBy(arn string) cdk.ARN {
	parts := cdk.StackOf(s).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	s.arn, s.env, s.name = arn, l2.EnvOfARN(s, parts), parts.ResourceName
	if !cdk.IsUnresolved(arn) {
		s.name = s.name[strings.LastIndexByte(s.name, '/')+1:]
	} else if cdk.FeatureEnabled(s, arnIncludesCluster) {
		s.name = cdk.FnSelect(2, cdk.FnSplit("/", cdk.FnSelect(5, cdk.FnSplit(":", arn))))
	}
	return parts
}
