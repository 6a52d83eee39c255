package ecs

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/servicediscovery"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// CloudMapNamespaceOptions describes a cluster's new default namespace.
type CloudMapNamespaceOptions struct {
	// Name is required.
	Name string
	// Type is a private DNS namespace if empty.
	Type servicediscovery.NamespaceType
	// VPC is where a private namespace resolves. If nil, it is the cluster's.
	VPC *ec2.VPC
	// UseForServiceConnect makes it the default of Service Connect as well.
	UseForServiceConnect bool
}

// ExistingCloudMapNamespaceOptions names a cluster's default namespace.
type ExistingCloudMapNamespaceOptions struct {
	// Namespace is required.
	Namespace *servicediscovery.Namespace
	// UseForServiceConnect makes it the default of Service Connect as well.
	UseForServiceConnect bool
}

// AddDefaultCloudMapNamespace makes the namespace in which the cluster's services are found.
func (c *Cluster) AddDefaultCloudMapNamespace(options CloudMapNamespaceOptions) *servicediscovery.Namespace {
	const id = "DefaultServiceDiscoveryNamespace"
	namespace := c.namespace
	l2.OneOf(c, "Type", options.Type, servicediscovery.NamespaceTypeDNSPrivate, servicediscovery.NamespaceTypeDNSPublic, servicediscovery.NamespaceTypeHTTP)
	switch {
	case namespace != nil:
	case options.Type == servicediscovery.NamespaceTypeHTTP:
		namespace = servicediscovery.NewHTTPNamespace(c, id, servicediscovery.HTTPNamespaceProps{Name: options.Name})
	case options.Type == servicediscovery.NamespaceTypeDNSPublic:
		namespace = servicediscovery.NewPublicDNSNamespace(c, id, servicediscovery.PublicDNSNamespaceProps{Name: options.Name})
	default:
		namespace = servicediscovery.NewPrivateDNSNamespace(c, id, servicediscovery.PrivateDNSNamespaceProps{Name: options.Name, VPC: cmp.Or(options.VPC, c.vpc)})
	}
	return c.AddExistingDefaultCloudMapNamespace(ExistingCloudMapNamespaceOptions{namespace, options.UseForServiceConnect})
}

// AddExistingDefaultCloudMapNamespace chooses the namespace in which the cluster's services are found.
func (c *Cluster) AddExistingDefaultCloudMapNamespace(options ExistingCloudMapNamespaceOptions) *servicediscovery.Namespace {
	if c.namespace != nil {
		l2.Fail(c, "the cluster has a default namespace already", "Keep one, and name any other in the services that use it.")
	} else if l2.Required(c, "Namespace", options.Namespace) {
		c.namespace = options.Namespace
		if options.UseForServiceConnect && l2.Owned(c, c.l1, "UseForServiceConnect") {
			c.l1.Props.ServiceConnectDefaults = &cfnecs.Cluster_ServiceConnectDefaults{Namespace: c.namespace.ARN()}
		}
	}
	return c.namespace
}

// DefaultCloudMapNamespace returns the namespace in which services are found, or nil.
func (c *Cluster) DefaultCloudMapNamespace() *servicediscovery.Namespace { return c.namespace }

// CloudMapOptions gives a service's tasks DNS records.
type CloudMapOptions struct {
	// Name comes before the namespace's. If empty, CloudFormation chooses one.
	Name string
	// CloudMapNamespace is the cluster's default if nil.
	CloudMapNamespace *servicediscovery.Namespace
	// DNSRecordType is A if empty.
	DNSRecordType servicediscovery.DNSRecordType
	// DNSTTL is a minute if nil.
	DNSTTL *time.Duration
	// FailureThreshold is how many periods of 30 seconds an unhealthy task stays listed. If 0, it is 1.
	FailureThreshold int
	// Container and ContainerPort are what SRV records name. If unset, they are the
	// default container and its first port.
	Container     *ContainerDefinition
	ContainerPort int
}

// AssociateCloudMapServiceOptions lists a service's tasks in a Cloud Map service that exists.
type AssociateCloudMapServiceOptions struct {
	// Service is required.
	Service *servicediscovery.Service
	// Container and ContainerPort are as in [CloudMapOptions].
	Container     *ContainerDefinition
	ContainerPort int
}

// EnableCloudMap gives the tasks DNS records. It can be called once.
func (s *FargateService) EnableCloudMap(options CloudMapOptions) *servicediscovery.Service {
	namespace := options.CloudMapNamespace
	if namespace == nil && s.cluster != nil {
		namespace = s.cluster.namespace
	}
	if namespace == nil || namespace.Type() == servicediscovery.NamespaceTypeHTTP {
		l2.Fail(s, "Cloud Map needs a DNS namespace", "Set CloudMapNamespace, or the cluster's DefaultCloudMapNamespace.")
		return servicediscovery.ServiceFromAttributes(s, "CloudmapService", servicediscovery.ServiceAttributes{ServiceARN: "unknown"})
	}
	service := servicediscovery.NewService(s, "CloudmapService", servicediscovery.ServiceProps{
		Namespace: namespace, Name: options.Name, DNSRecordType: options.DNSRecordType, DNSTTL: options.DNSTTL,
		CustomHealthCheck: &servicediscovery.HealthCheckCustomConfig{FailureThreshold: cmp.Or(options.FailureThreshold, 1)},
	})
	s.AssociateCloudMapService(AssociateCloudMapServiceOptions{service, options.Container, options.ContainerPort})
	return service
}

// AssociateCloudMapService lists the tasks in a Cloud Map service. It can be called once.
func (s *FargateService) AssociateCloudMapService(options AssociateCloudMapServiceOptions) {
	if !s.changeable("AssociateCloudMapService") || !l2.Required(s, "Service", options.Service) {
		return
	}
	if s.cloudMap != nil {
		l2.Fail(s, "the service is in Cloud Map already", "Register it once.")
	}
	s.cloudMap = options.Service
	registry := cfnecs.Service_ServiceRegistry{RegistryArn: s.cloudMap.ARN()}
	if s.cloudMap.DNSRecordType() == servicediscovery.DNSRecordTypeSRV {
		container := cmp.Or(options.Container, s.task.defaultContainer)
		if container == nil || container.task != s.task {
			l2.Fail(s, "SRV records need a container of the service's task", "Add the container first, and pass it as Container.")
			return
		}
		port := options.ContainerPort
		if port == 0 {
			port = container.ContainerPort()
		} else if container.findPort(func(m PortMapping) bool { return m.ContainerPort == port }) == nil {
			l2.Fail(s, fmt.Sprintf("the container %q does not map the port %d", container.name, port), "Add it to PortMappings.")
		}
		registry.ContainerName, registry.ContainerPort = container.name, &port
	}
	s.l1.Props.ServiceRegistries = []cfnecs.Service_ServiceRegistry{registry}
}

// CloudMapService returns where the tasks are listed, or nil.
func (s *FargateService) CloudMapService() *servicediscovery.Service { return s.cloudMap }
