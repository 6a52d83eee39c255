package ecspatterns

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/route53targets"
)

// RecordType is the kind of DNS record that leads to a load balancer.
type RecordType string

// The kinds of record, under the name of each pattern. With none, the record is yours to add.
const (
	ApplicationLoadBalancedServiceRecordTypeAlias RecordType = "ALIAS"
	ApplicationLoadBalancedServiceRecordTypeCNAME RecordType = "CNAME"
	ApplicationLoadBalancedServiceRecordTypeNone  RecordType = "NONE"

	NetworkLoadBalancedServiceRecordTypeAlias = ApplicationLoadBalancedServiceRecordTypeAlias
	NetworkLoadBalancedServiceRecordTypeCNAME = ApplicationLoadBalancedServiceRecordTypeCNAME
	NetworkLoadBalancedServiceRecordTypeNone  = ApplicationLoadBalancedServiceRecordTypeNone
)

// publish adds the record that is asked for, if any, and returns the name that clients use.
func (p *pattern) publish(balancer route53targets.LoadBalancer, name string, zone *route53.HostedZone, kind RecordType) string {
	l2.OneOf(p, "RecordType", kind,
		ApplicationLoadBalancedServiceRecordTypeAlias, ApplicationLoadBalancedServiceRecordTypeCNAME, ApplicationLoadBalancedServiceRecordTypeNone)
	switch {
	case name == "", !l2.Required(p, "with DomainName, DomainZone", zone), kind == ApplicationLoadBalancedServiceRecordTypeNone:
		return balancer.DNSName()
	case kind == ApplicationLoadBalancedServiceRecordTypeCNAME:
		return route53.NewCNAMERecord(p, "DNS", route53.CNAMERecordProps{Zone: zone, RecordName: name, DomainName: balancer.DNSName()}).DomainName()
	}
	alias := route53targets.NewLoadBalancerTarget(balancer, route53targets.AliasRecordTargetProps{})
	return route53.NewARecord(p, "DNS", route53.ARecordProps{Zone: zone, RecordName: name, Target: route53.RecordTargetFromAlias(alias)}).DomainName()
}
