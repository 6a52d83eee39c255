// Package route53targets has the AWS resources that an alias record can point to. Pass one to
// route53.RecordTargetFromAlias. For any other resource, pass a route53.AliasRecordTargetConfig.
package route53targets

import (
	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
)

// AliasRecordTargetProps holds the options that several targets take.
type AliasRecordTargetProps struct {
	// EvaluateTargetHealth makes the record unhealthy when the target is. If nil, it is false.
	EvaluateTargetHealth *bool
}

type alias = route53.AliasRecordTargetConfig

type target func(*route53.RecordSet) alias

func (t target) BindToRecord(record *route53.RecordSet) alias { return t(record) }

// requiring makes a target that binds only if its argument was given.
func requiring(name string, argument any, bind target) route53.AliasRecordTarget {
	return target(func(record *route53.RecordSet) alias {
		if !l2.Required(record, name, argument) {
			return alias{}
		}
		return bind(record)
	})
}

// LoadBalancer is an application or network load balancer.
type LoadBalancer interface {
	DNSName() string
	CanonicalHostedZoneID() string
}

// NewLoadBalancerTarget points to a load balancer, by the name that serves both IPv4 and IPv6.
func NewLoadBalancerTarget(balancer LoadBalancer, props AliasRecordTargetProps) route53.AliasRecordTarget {
	return requiring("the load balancer", balancer, func(*route53.RecordSet) alias {
		return alias{DNSName: "dualstack." + balancer.DNSName(), HostedZoneID: balancer.CanonicalHostedZoneID(), EvaluateTargetHealth: props.EvaluateTargetHealth}
	})
}

// NewAPIGateway points to the first custom domain of a REST API.
func NewAPIGateway(api *apigateway.RestAPI) route53.AliasRecordTarget {
	return requiring("the API", api, func(record *route53.RecordSet) alias {
		if api.DomainName() == nil {
			l2.Fail(record, "the API "+api.Node().Path()+" has no custom domain", "Give it one first, with its DomainName prop or AddDomainName.")
			return alias{}
		}
		return NewAPIGatewayDomain(api.DomainName()).BindToRecord(record)
	})
}

// NewAPIGatewayDomain points to a custom domain of REST APIs.
func NewAPIGatewayDomain(domain *apigateway.DomainName) route53.AliasRecordTarget {
	return requiring("the domain", domain, func(*route53.RecordSet) alias {
		return alias{DNSName: domain.AliasDomainName(), HostedZoneID: domain.AliasHostedZoneID()}
	})
}

// NewAPIGatewayV2DomainProperties points to a custom domain of HTTP or WebSocket APIs. The
// arguments are what the domain's methods of the same names return.
func NewAPIGatewayV2DomainProperties(regionalDomainName, regionalHostedZoneID string) route53.AliasRecordTarget {
	return requiring("the regional domain name", regionalDomainName, func(record *route53.RecordSet) alias {
		l2.Required(record, "the regional hosted zone's ID", regionalHostedZoneID)
		return alias{DNSName: regionalDomainName, HostedZoneID: regionalHostedZoneID}
	})
}

// NewInterfaceVPCEndpointTarget points to an endpoint of this app, in all its availability zones.
func NewInterfaceVPCEndpointTarget(endpoint *ec2.InterfaceVPCEndpoint) route53.AliasRecordTarget {
	return requiring("the endpoint", endpoint, func(*route53.RecordSet) alias {
		entries := endpoint.DNSEntries()
		if len(entries) == 0 {
			return alias{} // The endpoint is imported, and has reported that.
		}
		zoneAndName := cdk.FnSplit(":", cdk.FnSelect(0, entries))
		return alias{HostedZoneID: cdk.FnSelect(0, zoneAndName), DNSName: cdk.FnSelect(1, zoneAndName)}
	})
}

// NewGlobalAcceleratorDomainTarget points to an accelerator, by its DNS name.
func NewGlobalAcceleratorDomainTarget(domainName string, props AliasRecordTargetProps) route53.AliasRecordTarget {
	return requiring("the accelerator's domain name", domainName, func(*route53.RecordSet) alias {
		return alias{DNSName: domainName, HostedZoneID: "Z2BJ6XQ5FK7U4H", EvaluateTargetHealth: props.EvaluateTargetHealth}
	})
}

// Record is a record of any type, such as a *route53.ARecord.
type Record interface {
	DomainName() string
	Zone() *route53.HostedZone
}

// NewRoute53RecordTarget points to another record of the same type and zone.
func NewRoute53RecordTarget(other Record) route53.AliasRecordTarget {
	return requiring("the other record", other, func(record *route53.RecordSet) alias {
		return alias{DNSName: other.DomainName(), HostedZoneID: record.Zone().ID()}
	})
}
