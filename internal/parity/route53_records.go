package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-route53-records", route53Records) }

func route53Records(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Records", cdk.StackProps{})
	zone := route53.HostedZoneFromAttributes(stack, "Zone", route53.HostedZoneAttributes{HostedZoneID: "Z1111111111", ZoneName: "example.com"})
	check := route53.HealthCheckFromID(stack, "Check", "abcdef11-2222-3333-4444-555555fedcba")
	const collection = "12345678-1234-1234-1234-123456789012"
	route53EachClass(stack, zone, "weight", route53.RecordSetProps{Weight: new(0), Comment: "Drained", TTL: new(time.Duration(0))})
	route53EachClass(stack, zone, "region", route53.RecordSetProps{Region: "eu-west-1"})
	route53EachClass(stack, zone, "geo", route53.RecordSetProps{GeoLocation: route53.GeoLocationSubdivision("WA", "")})
	route53EachClass(stack, zone, "failover", route53.RecordSetProps{Failover: route53.FailoverPrimary, HealthCheck: check})
	route53EachClass(stack, zone, "multi", route53.RecordSetProps{MultiValueAnswer: new(true)})
	route53EachClass(stack, zone, "cidr", route53.RecordSetProps{
		CIDRRoutingConfig: route53.CIDRRoutingConfig{CollectionID: collection, LocationName: "office"}, SetIdentifier: "office",
	})

	v4 := route53.RecordTargetFromIPAddresses("192.0.2.1")
	route53.NewHTTPSRecord(stack, "Elsewhere", route53.HTTPSRecordProps{Zone: zone, Values: []route53.HTTPSRecordValue{route53.HTTPSRecordValueAlias("example.net")}})
	route53.NewARecord(stack, "Europe", route53.ARecordProps{Zone: zone, Target: v4, GeoLocation: route53.GeoLocationContinent(route53.ContinentEurope)})
	route53.NewARecord(stack, "Japan", route53.ARecordProps{Zone: zone, Target: v4, GeoLocation: route53.GeoLocationCountry("JP")})
	route53.NewARecord(stack, "Rest", route53.ARecordProps{Zone: zone, Target: v4, GeoLocation: route53.GeoLocationDefault()})
	route53.NewARecord(stack, strings.Repeat("Long", 20), route53.ARecordProps{Zone: zone, Target: v4, RecordName: "long.example.com.", Weight: new(10)})
	route53.NewARecord(stack, "Here", route53.ARecordProps{Zone: zone, Target: v4, RecordName: "notexample.com", Region: stack.Region()})
	route53.NewARecord(stack, "Anyone", route53.ARecordProps{
		Zone: zone, Target: v4, RecordName: "any", SetIdentifier: "any", CIDRRoutingConfig: route53.CIDRRoutingConfig{CollectionID: collection},
	})
	route53.ARecordFromAttributes(stack, "Alias", route53.ARecordAttributes{Zone: zone, TargetDNS: "long.example.com", RecordName: "alias", Comment: "Short", Weight: new(3)})
}

// route53EachClass adds a record of each class, with the routing policy of p.
func route53EachClass(stack *cdk.Stack, zone *route53.HostedZone, name string, p route53.RecordSetProps) {
	service := route53.SVCBRecordServiceModeProps{
		Priority: 2, TargetName: "edge.example.net", Mandatory: []string{"alpn", "port"}, ALPN: []route53.ALPN{route53.ALPNH3, route53.ALPNH2, route53.ALPNHTTP11},
		NoDefaultALPN: true, Port: 8443, IPv4Hint: []string{"192.0.2.1", "192.0.2.2"}, IPv6Hint: []string{"2001:db8::1"},
	}
	route53.NewRecordSet(stack, "ptr-"+name, route53.RecordSetProps{
		Zone: zone, RecordName: "ptr." + name, RecordType: route53.RecordTypePTR, Target: route53.RecordTargetFromValues("host.example.net"),
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewARecord(stack, "a-"+name, route53.ARecordProps{
		Zone: zone, RecordName: "a." + name, Target: route53.RecordTargetFromIPAddresses("192.0.2.1"),
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewAAAARecord(stack, "aaaa-"+name, route53.AAAARecordProps{
		Zone: zone, RecordName: "aaaa." + name, Target: route53.RecordTargetFromIPAddresses("2001:db8::1"),
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewTXTRecord(stack, "txt-"+name, route53.TXTRecordProps{
		Zone: zone, RecordName: "txt." + name, Values: []string{"a < b"},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewMXRecord(stack, "mx-"+name, route53.MXRecordProps{
		Zone: zone, RecordName: "mx." + name, Values: []route53.MXRecordValue{{HostName: "mx.example.net"}},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewSRVRecord(stack, "srv-"+name, route53.SRVRecordProps{
		Zone: zone, RecordName: "srv." + name, Values: []route53.SRVRecordValue{{Priority: 1, Weight: 2, Port: 3, HostName: "sip.example.net"}},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewCAARecord(stack, "caa-"+name, route53.CAARecordProps{
		Zone: zone, RecordName: "caa." + name, Values: []route53.CAARecordValue{{Flag: 128, Tag: route53.CAATagIssueWild, Value: "example.net"}},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewCAAAmazonRecord(stack, "amazon-"+name, route53.CAAAmazonRecordProps{
		Zone: zone, RecordName: "amazon." + name,
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewCNAMERecord(stack, "cname-"+name, route53.CNAMERecordProps{
		Zone: zone, RecordName: "cname." + name, DomainName: "example.net",
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewNSRecord(stack, "ns-"+name, route53.NSRecordProps{
		Zone: zone, RecordName: "ns." + name, Values: []string{"ns.example.net"},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewDSRecord(stack, "ds-"+name, route53.DSRecordProps{
		Zone: zone, RecordName: "ds." + name, Values: []string{"123 13 2 ABCDEF"},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewZoneDelegationRecord(stack, "sub-"+name, route53.ZoneDelegationRecordProps{
		Zone: zone, RecordName: "sub." + name, NameServers: []string{"a.example.net", "b.example.net."},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewSVCBRecord(stack, "svcb-"+name, route53.SVCBRecordProps{
		Zone: zone, RecordName: "svcb." + name, Values: []route53.SVCBRecordValue{route53.SVCBRecordValueService(service), {}},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
	route53.NewHTTPSRecord(stack, "https-"+name, route53.HTTPSRecordProps{
		Zone: zone, RecordName: "https." + name, Values: []route53.HTTPSRecordValue{route53.HTTPSRecordValueService(service)},
		Weight: p.Weight, Comment: p.Comment, TTL: p.TTL, Region: p.Region, GeoLocation: p.GeoLocation, Failover: p.Failover, HealthCheck: p.HealthCheck,
		MultiValueAnswer: p.MultiValueAnswer, CIDRRoutingConfig: p.CIDRRoutingConfig, SetIdentifier: p.SetIdentifier,
	})
}
