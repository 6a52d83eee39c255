package servicediscovery

// DNSRecordType is the kind of record that each instance gets.
type DNSRecordType string

// The record types. DNSRecordTypeAAndAAAA gives two records.
const (
	DNSRecordTypeA        DNSRecordType = "A"
	DNSRecordTypeAAAA     DNSRecordType = "AAAA"
	DNSRecordTypeAAndAAAA DNSRecordType = "A, AAAA"
	DNSRecordTypeSRV      DNSRecordType = "SRV"
	DNSRecordTypeCNAME    DNSRecordType = "CNAME"
)

// RoutingPolicy says how many instances a DNS answer names.
type RoutingPolicy string

// The routing policies: one instance at random, or up to eight.
const (
	RoutingPolicyWeighted   RoutingPolicy = "WEIGHTED"
	RoutingPolicyMultivalue RoutingPolicy = "MULTIVALUE"
)

// DiscoveryType says how a service's instances are found.
type DiscoveryType string

// The ways of discovery.
const (
	DiscoveryTypeAPI       DiscoveryType = "API"
	DiscoveryTypeDNSAndAPI DiscoveryType = "DNS_AND_API"
)

// HealthCheckType is the protocol of a health check.
type HealthCheckType string

// The protocols of a health check.
const (
	HealthCheckTypeHTTP  HealthCheckType = "HTTP"
	HealthCheckTypeHTTPS HealthCheckType = "HTTPS"
	HealthCheckTypeTCP   HealthCheckType = "TCP"
)
