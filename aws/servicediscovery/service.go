package servicediscovery

import (
	"cmp"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfn "github.com/cairn-cdk/cairn/cfn/cfnservicediscovery"
)

// ServiceProps configures a [Service].
type ServiceProps struct {
	// Namespace is required by NewService, and set by CreateService.
	Namespace *Namespace
	// Name comes before the namespace's in DNS. If empty, CloudFormation chooses one.
	Name, Description string
	// DiscoveryType is all that the namespace offers if empty.
	DiscoveryType DiscoveryType
	// DNSRecordType is DNSRecordTypeA if empty.
	DNSRecordType DNSRecordType
	// DNSTTL is a minute if nil.
	DNSTTL *time.Duration
	// LoadBalancer says that the instances are load balancers.
	LoadBalancer bool
	// RoutingPolicy is weighted for CNAME records and load balancers if empty, and else multivalue.
	RoutingPolicy RoutingPolicy
	// HealthCheck has Route 53 check the instances, which a private namespace cannot.
	HealthCheck *HealthCheckConfig
	// CustomHealthCheck leaves their health to whoever registers them.
	CustomHealthCheck *HealthCheckCustomConfig
}

// HealthCheckConfig describes a check by Route 53.
type HealthCheckConfig struct {
	// Type is HTTP if empty.
	Type HealthCheckType
	// ResourcePath is "/" if empty. A TCP check has none.
	ResourcePath string
	// FailureThreshold is how many results in a row change the state. If 0, it is 1.
	FailureThreshold int
}

// HealthCheckCustomConfig describes health that is reported through the API.
type HealthCheckCustomConfig struct {
	// FailureThreshold is left to Cloud Map if 0.
	FailureThreshold int
}

// ServiceAttributes describes a service that exists.
type ServiceAttributes struct {
	Namespace *Namespace
	// ServiceARN is required.
	ServiceARN, ServiceID, ServiceName string
	DNSRecordType                      DNSRecordType
}

// Service is a name under which instances are found, of this app or imported.
type Service struct {
	cdk.Construct
	// l1 is nil if the service is imported.
	l1 *cfn.Service
	is ServiceAttributes
}

// NewService adds a service.
func NewService(scope cdk.Scope, id string, props ServiceProps) *Service {
	s := &Service{is: ServiceAttributes{Namespace: props.Namespace, DNSRecordType: cmp.Or(props.DNSRecordType, DNSRecordTypeA)}}
	cdk.Register(s, scope, id)
	if !l2.Required(s, "Namespace", props.Namespace) {
		props.Namespace = &Namespace{}
	}
	l2.OneOf(s, "DiscoveryType", props.DiscoveryType, DiscoveryTypeAPI, DiscoveryTypeDNSAndAPI)
	l1 := cfn.ServiceProps{Name: props.Name, Description: props.Description, NamespaceId: props.Namespace.id, HealthCheckConfig: s.healthCheck(props)}
	if custom := props.CustomHealthCheck; custom != nil {
		l1.HealthCheckCustomConfig = &cfn.Service_HealthCheckCustomConfig{FailureThreshold: l2.Optional(float64(custom.FailureThreshold))}
	}
	if props.Namespace.kind != NamespaceTypeHTTP && props.DiscoveryType != DiscoveryTypeAPI {
		l1.DnsConfig = s.dns(props)
	} else if props.DiscoveryType == DiscoveryTypeDNSAndAPI || props.DNSRecordType != "" || props.RoutingPolicy != "" || props.DNSTTL != nil {
		l2.Fail(s, "the service has DNS settings, and is found only through the API", "Leave them out, or use a DNS namespace and leave DiscoveryType out.")
	}
	if props.DiscoveryType == DiscoveryTypeAPI {
		l1.Type = "HTTP"
	}
	s.l1 = cfn.NewService(s, "Resource", l1)
	s.is.ServiceARN, s.is.ServiceID, s.is.ServiceName = s.l1.AttrArn(), s.l1.AttrId(), s.l1.AttrName()
	return s
}

func (s *Service) dns(props ServiceProps) *cfn.Service_DnsConfig {
	kind := s.is.DNSRecordType
	l2.OneOf(s, "DNSRecordType", kind, DNSRecordTypeA, DNSRecordTypeAAAA, DNSRecordTypeAAndAAAA, DNSRecordTypeSRV, DNSRecordTypeCNAME)
	l2.NotBoth(s, "LoadBalancer", props.LoadBalancer, "SRV or CNAME records", kind == DNSRecordTypeSRV || kind == DNSRecordTypeCNAME)
	policy := cmp.Or(props.RoutingPolicy, RoutingPolicyMultivalue)
	if kind == DNSRecordTypeCNAME || props.LoadBalancer {
		l2.NotBoth(s, "RoutingPolicyMultivalue", props.RoutingPolicy == RoutingPolicyMultivalue, "LoadBalancer or CNAME records", true)
		policy = RoutingPolicyWeighted
	}
	ttl := float64(l2.Span{Unit: time.Second}.Count(s, "DNSTTL", l2.Or(props.DNSTTL, time.Minute)))
	return &cfn.Service_DnsConfig{
		NamespaceId: props.Namespace.id, RoutingPolicy: l2.OneOf(s, "RoutingPolicy", policy, RoutingPolicyWeighted, RoutingPolicyMultivalue),
		DnsRecords: l2.Map(strings.Split(string(kind), ", "), func(kind string) cfn.Service_DnsRecord { return cfn.Service_DnsRecord{Type: kind, TTL: &ttl} }),
	}
}

func (s *Service) healthCheck(props ServiceProps) *cfn.Service_HealthCheckConfig {
	check := props.HealthCheck
	if check == nil {
		return nil
	}
	l2.NotBoth(s, "HealthCheck", true, "CustomHealthCheck", props.CustomHealthCheck != nil)
	l2.NotBoth(s, "HealthCheck", true, "a private namespace", props.Namespace.kind == NamespaceTypeDNSPrivate)
	l2.NotBoth(s, "HealthCheckTypeTCP", check.Type == HealthCheckTypeTCP, "ResourcePath", check.ResourcePath != "")
	rendered := &cfn.Service_HealthCheckConfig{
		Type:             l2.OneOf(s, "HealthCheck.Type", cmp.Or(check.Type, HealthCheckTypeHTTP), HealthCheckTypeHTTP, HealthCheckTypeHTTPS, HealthCheckTypeTCP),
		FailureThreshold: new(float64(cmp.Or(check.FailureThreshold, 1))),
	}
	if check.Type != HealthCheckTypeTCP {
		rendered.ResourcePath = cmp.Or(check.ResourcePath, "/")
	}
	return rendered
}

// ServiceFromAttributes refers to a service that exists.
func ServiceFromAttributes(scope cdk.Scope, id string, attributes ServiceAttributes) *Service {
	s := &Service{is: attributes}
	cdk.Register(s, scope, id)
	l2.Required(s, "ServiceARN", attributes.ServiceARN)
	return s
}

// L1 returns the CloudFormation resource, or nil if the service is imported.
func (s *Service) L1() *cfn.Service { return s.l1 }

// ARN returns the service's ARN.
func (s *Service) ARN() string { return s.is.ServiceARN }

// ID returns the service's ID.
func (s *Service) ID() string { return s.is.ServiceID }

// Name returns the service's name.
func (s *Service) Name() string { return s.is.ServiceName }

// Namespace returns the namespace that the service is in.
func (s *Service) Namespace() *Namespace { return s.is.Namespace }

// DNSRecordType returns the kind of record that each instance gets.
func (s *Service) DNSRecordType() DNSRecordType { return s.is.DNSRecordType }

// ApplyRemovalPolicy says what becomes of the service when it leaves its stack.
func (s *Service) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}
