package ecs

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ServiceConnectProps joins a service to the others in a namespace.
type ServiceConnectProps struct {
	// Namespace is a name or an ARN. If empty, it is the cluster's default.
	Namespace string
	// Services are the ports that others can reach. If empty, the service is only a client.
	Services []ServiceConnectService
	// LogDriver takes the proxy's output. If nil, it is lost.
	LogDriver LogDriver
	// AccessLogConfiguration logs each request. It needs LogDriver.
	AccessLogConfiguration *ServiceConnectAccessLogConfiguration
}

// ServiceConnectAccessLogConfiguration describes the proxy's access log.
type ServiceConnectAccessLogConfiguration struct {
	// Format is required.
	Format ServiceConnectAccessLogFormat
	// IncludeQueryParameters is false if nil.
	IncludeQueryParameters *bool
}

// ServiceConnectService offers one port to other services.
type ServiceConnectService struct {
	// PortMappingName is the Name of one of the task's port mappings. It is required.
	PortMappingName string
	// DiscoveryName is the name in Cloud Map. If empty, it is PortMappingName.
	DiscoveryName string
	// DNSName and Port are what clients dial. If unset, they are DiscoveryName in the
	// namespace, and the container's port.
	DNSName string
	Port    int
	// IngressPortOverride is where the proxy listens. If 0, it takes over the container's port.
	IngressPortOverride int
	// IdleTimeout and PerRequestTimeout are whole seconds, and 0 is no limit. If nil, ECS decides.
	IdleTimeout, PerRequestTimeout *time.Duration
	// TLS encrypts the traffic between proxies.
	TLS *ServiceConnectTLSConfiguration
}

// ServiceConnectTLSConfiguration says who issues the proxies' certificates.
type ServiceConnectTLSConfiguration struct {
	// AWSPCAAuthorityARN names a private certificate authority.
	AWSPCAAuthorityARN string
	// KMSKey encrypts the private keys. If nil, AWS's key does.
	KMSKey *kms.Key
	// Role is what ECS issues the certificates as.
	Role *iam.Role
}

// EnableServiceConnect joins the service to the others in a namespace. It can be called once.
func (s *FargateService) EnableServiceConnect(props ServiceConnectProps) {
	if !s.changeable("EnableServiceConnect") {
		return
	}
	if s.l1.Props.ServiceConnectConfiguration != nil {
		l2.Fail(s, "Service Connect is enabled twice", "Give all its Services at once.")
		return
	}
	config := &cfnecs.Service_ServiceConnectConfiguration{Enabled: new(true), Namespace: props.Namespace}
	s.l1.Props.ServiceConnectConfiguration = config
	if config.Namespace == "" && s.cluster.namespace != nil {
		config.Namespace = s.cluster.namespace.Name()
	} else if config.Namespace == "" {
		l2.Fail(s, "Service Connect needs a namespace", "Set Namespace, or the cluster's DefaultCloudMapNamespace.")
	}
	names := map[string]bool{}
	for _, service := range props.Services {
		name := cmp.Or(service.DiscoveryName, service.PortMappingName)
		if names[name] {
			l2.Fail(s, fmt.Sprintf("Service Connect has two services named %q", name), "Give one another DiscoveryName.")
		}
		names[name] = true
		config.Services = append(config.Services, s.offer(service))
	}
	if !l2.IsNil(props.LogDriver) {
		logging := props.LogDriver.bindToTask(s, s.task)
		config.LogConfiguration = &cfnecs.Service_LogConfiguration{
			LogDriver: logging.LogDriver, Options: logging.Options,
			SecretOptions: l2.Map(logging.SecretOptions, func(o cfnecs.TaskDefinition_Secret) cfnecs.Service_Secret {
				return cfnecs.Service_Secret(o)
			}),
		}
	}
	if access := props.AccessLogConfiguration; access != nil {
		l2.Required(s, "with AccessLogConfiguration, LogDriver", props.LogDriver)
		l2.Required(s, "AccessLogConfiguration.Format", access.Format)
		config.AccessLogConfiguration = &cfnecs.Service_ServiceConnectAccessLogConfiguration{
			Format: l2.OneOf(s, "AccessLogConfiguration.Format", access.Format, ServiceConnectAccessLogFormatText, ServiceConnectAccessLogFormatJSON),
		}
		if access.IncludeQueryParameters != nil {
			config.AccessLogConfiguration.IncludeQueryParameters = enabledOrDisabled(*access.IncludeQueryParameters)
		}
	}
}

func enabledOrDisabled(on bool) string {
	if on {
		return "ENABLED"
	}
	return "DISABLED"
}

func (s *FargateService) offer(service ServiceConnectService) cfnecs.Service_ServiceConnectService {
	mapping := s.task.FindPortMappingByName(service.PortMappingName)
	if mapping == nil {
		l2.Fail(s, fmt.Sprintf("the task has no port mapping named %q", service.PortMappingName), "Give a port mapping that Name before the service is made.")
		mapping = &PortMapping{}
	}
	l2.Between(s, "ServiceConnectService.Port", service.Port, 0, 65535)
	l2.Between(s, "ServiceConnectService.IngressPortOverride", service.IngressPortOverride, 0, 65535)
	rendered := cfnecs.Service_ServiceConnectService{
		PortName: service.PortMappingName, DiscoveryName: service.DiscoveryName, IngressPortOverride: l2.Optional(service.IngressPortOverride),
		ClientAliases: []cfnecs.Service_ServiceConnectClientAlias{{DnsName: service.DNSName, Port: new(cmp.Or(service.Port, mapping.ContainerPort))}},
	}
	if service.IdleTimeout != nil || service.PerRequestTimeout != nil {
		rendered.Timeout = &cfnecs.Service_TimeoutConfiguration{
			IdleTimeoutSeconds:       seconds(0, 0).UnlessNil(s, "IdleTimeout", service.IdleTimeout),
			PerRequestTimeoutSeconds: seconds(0, 0).UnlessNil(s, "PerRequestTimeout", service.PerRequestTimeout),
		}
	}
	if tls := service.TLS; tls != nil {
		l2.Matches(s, "AWSPCAAuthorityARN", tls.AWSPCAAuthorityARN, `^arn:([^:]*:){4}.`, "an ARN")
		rendered.Tls = &cfnecs.Service_ServiceConnectTlsConfiguration{
			IssuerCertificateAuthority: &cfnecs.Service_ServiceConnectTlsCertificateAuthority{AwsPcaAuthorityArn: tls.AWSPCAAuthorityARN},
		}
		if tls.KMSKey != nil {
			rendered.Tls.KmsKey = tls.KMSKey.ARN()
		}
		if tls.Role != nil {
			rendered.Tls.RoleArn = tls.Role.ARN()
		}
	}
	return rendered
}
