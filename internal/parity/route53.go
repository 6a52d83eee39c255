package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-route53-acm", route53Shared)
	register("platform-route53-zones", route53Zones)
	register("legacy-route53-zones", route53Zones)
	register("platform-route53-health", route53Health)
	register("platform-lookup-missing", route53LookupMissing)
}

func route53Shared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Dns", cdk.StackProps{})
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com", CAAAmazon: true})
	route53.NewARecord(stack, "Office", route53.ARecordProps{
		Zone: zone, RecordName: "office", Target: route53.RecordTargetFromIPAddresses("192.0.2.10", "192.0.2.11"), TTL: new(5 * time.Minute),
	})
	route53.NewCNAMERecord(stack, "Help", route53.CNAMERecordProps{Zone: zone, RecordName: "help.example.com", DomainName: "desk.example.net"})
	route53.NewMXRecord(stack, "Mail", route53.MXRecordProps{Zone: zone, Values: []route53.MXRecordValue{{Priority: 10, HostName: "mx.example.net"}}})
	route53.NewTXTRecord(stack, "Proof", route53.TXTRecordProps{Zone: zone, RecordName: "_proof", Values: []string{"v=spf1 -all", strings.Repeat("k", 300)}})
	route53.NewARecord(stack, "Blue", route53.ARecordProps{Zone: zone, RecordName: "app", Weight: new(80), Target: route53.RecordTargetFromIPAddresses("192.0.2.20")})
	zone.AddDelegation(route53.NewPublicHostedZone(stack, "Dev", route53.PublicHostedZoneProps{ZoneName: "dev.example.com"}))

	certificatemanager.NewCertificate(stack, "Wildcard", certificatemanager.CertificateProps{
		DomainName: "example.com", SubjectAlternativeNames: []string{"*.example.com", "api.eu.example.com"}, Validation: certificatemanager.CertificateValidationFromDNS(zone),
	})
	other := route53.HostedZoneFromAttributes(stack, "Other", route53.HostedZoneAttributes{HostedZoneID: "Z0123456789ABCDEFGHIJ", ZoneName: "example.org"})
	certificatemanager.NewCertificate(stack, "TwoZones", certificatemanager.CertificateProps{
		DomainName: "www.example.com", SubjectAlternativeNames: []string{"www.example.org"},
		Validation: certificatemanager.CertificateValidationFromDNSMultiZone(map[string]*route53.HostedZone{"www.example.com": zone, "www.example.org": other}),
	})
	certificatemanager.NewCertificate(stack, "ByEmail", certificatemanager.CertificateProps{DomainName: "shop.example.net"})
}

func route53In(region string) cdk.StackProps {
	return cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: region}}
}

func route53LookupMissing(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "FirstPass", route53In("eu-west-1"))
	vpc := ec2.VPCFromLookup(stack, "Default", ec2.VPCLookupOptions{IsDefault: new(true)})
	zone := route53.HostedZoneFromLookup(stack, "Zone", route53.HostedZoneProviderProps{DomainName: "example.com"})
	ssm.NewStringParameter(stack, "VpcId", ssm.StringParameterProps{StringValue: vpc.ID()})
	cdk.NewOutput(stack, "ZoneId", cdk.OutputProps{Value: zone.ID()})
	cdk.NewOutput(stack, "Zones", cdk.OutputProps{Value: strings.Join(stack.AvailabilityZones(), ",")})
	cdk.NewOutput(stack, "Tier", cdk.OutputProps{Value: ssm.ValueFromLookup(stack, "/shared/tier")})
}

func route53Zones(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Zones", route53In("us-east-1"))
	const logs = "arn:aws:logs:us-east-1:111122223333:log-group:queries"
	zone := route53.NewPublicHostedZone(stack, "Public", route53.PublicHostedZoneProps{
		ZoneName: "example.com", AcceleratedRecoveryEnabled: new(true), Comment: "Ours", AddTrailingDot: new(false), QueryLogsLogGroupARN: logs,
	})
	plain := route53.NewHostedZone(stack, "Plain", route53.HostedZoneProps{ZoneName: "example.net", Comment: "Ours", AddTrailingDot: new(false), QueryLogsLogGroupARN: logs})
	vpc := ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{VPCID: "vpc-11111111", AvailabilityZones: []string{"us-east-1a"}})
	far := ec2.VPCFromAttributes(stack, "Far", ec2.VPCAttributes{VPCID: "vpc-22222222", AvailabilityZones: []string{"eu-west-1a"}, Region: "eu-west-1"})
	route53.NewPrivateHostedZone(stack, "Private", route53.PrivateHostedZoneProps{
		ZoneName: "corp.internal", VPC: vpc, Comment: "Ours", AddTrailingDot: new(false), QueryLogsLogGroupARN: logs,
	}).AddVPC(far)
	route53.NewHostedZone(stack, "Both", route53.HostedZoneProps{ZoneName: "lab.internal.", VPCs: []*ec2.VPC{vpc, far}})

	key := kms.NewKey(stack, "Key", kms.KeyProps{KeySpec: kms.KeySpecECCNISTP256, KeyUsage: kms.KeyUsageSignVerify})
	zone.EnableDNSSEC(route53.ZoneSigningOptions{KMSKey: key})
	plain.EnableDNSSEC(route53.ZoneSigningOptions{KMSKey: key, KeySigningKeyName: "first"})
	route53.NewKeySigningKey(stack, "Spare", route53.KeySigningKeyProps{HostedZone: zone, KMSKey: key, KeySigningKeyName: "spare", Status: route53.KeySigningKeyStatusInactive})
	old := route53.KeySigningKeyFromAttributes(stack, "Old", route53.KeySigningKeyAttributes{HostedZone: zone, KeySigningKeyName: "old"})
	cdk.NewOutput(stack, "OldKey", cdk.OutputProps{Value: old.ID()})

	role := iam.NewRole(stack, "Delegator", iam.RoleProps{AssumedBy: iam.AccountPrincipal("444455556666")})
	zone.GrantDelegationWith(role, route53.GrantDelegationOptions{DelegatedZoneNames: []string{"a.example.com", "*.b_c.example.com"}})
	route53.HostedZoneFromID(stack, "ById", "Z1111111111").GrantDelegation(role)
	dev := route53.NewPublicHostedZone(stack, "Dev", route53.PublicHostedZoneProps{ZoneName: "dev.example.com"})
	zone.AddDelegationWith(dev, route53.ZoneDelegationOptions{Comment: "To the team", TTL: new(time.Hour)})

	child := cdk.NewStack(app, "Child", route53In("us-east-1"))
	route53.NewTXTRecord(child, "Note", route53.TXTRecordProps{Zone: zone, Values: []string{"across stacks"}})
	found := route53.HostedZoneFromLookup(child, "Found", route53.HostedZoneProviderProps{DomainName: "found.internal", PrivateZone: new(true), VPCID: "vpc-11111111"})
	route53.NewTXTRecord(child, "Looked", route53.TXTRecordProps{Zone: found, Values: []string{"up"}})
	sub := route53.NewPublicHostedZone(child, "Sub", route53.PublicHostedZoneProps{ZoneName: "sub.example.org"})
	parent := iam.RoleFromARN(child, "Parent", "arn:aws:iam::444455556666:role/delegation")
	route53.NewCrossAccountZoneDelegationRecord(child, "ByName", route53.CrossAccountZoneDelegationRecordProps{
		DelegatedZone: sub, DelegationRole: parent, ParentHostedZoneName: "example.org",
	})
	route53.NewCrossAccountZoneDelegationRecord(child, "ById", route53.CrossAccountZoneDelegationRecordProps{
		DelegatedZone: sub, DelegationRole: parent, ParentHostedZoneID: "Z2222222222", TTL: new(time.Hour), AssumeRoleRegion: "eu-west-1", RemovalPolicy: cdk.RemovalPolicyRetain,
	})
}

func route53Health(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Health", cdk.StackProps{})
	const fqdn = "example.com"
	children := []*route53.HealthCheck{
		route53.NewHealthCheck(stack, "Http", route53.HealthCheckProps{Type: route53.HealthCheckTypeHTTP, FQDN: fqdn}),
		route53.NewHealthCheck(stack, "Https", route53.HealthCheckProps{Type: route53.HealthCheckTypeHTTPS, FQDN: fqdn}),
		route53.NewHealthCheck(stack, "Tcp", route53.HealthCheckProps{Type: route53.HealthCheckTypeTCP, IPAddress: "192.0.2.1", Port: 22}),
	}
	route53.NewHealthCheck(stack, "Match", route53.HealthCheckProps{Type: route53.HealthCheckTypeHTTPStrMatch, FQDN: fqdn, SearchString: "ok"})
	route53.NewHealthCheck(stack, "Full", route53.HealthCheckProps{
		Type: route53.HealthCheckTypeHTTPSStrMatch, FQDN: fqdn, IPAddress: "2001:db8::1", Port: 8443, ResourcePath: "/health", SearchString: "down",
		Inverted: true, EnableSNI: new(false), FailureThreshold: 5, RequestInterval: 10 * time.Second, MeasureLatency: true,
		Regions: []string{"us-east-1", "us-west-1", "eu-west-1"},
	})
	route53.NewHealthCheck(stack, "All", route53.HealthCheckProps{Type: route53.HealthCheckTypeCalculated, ChildHealthChecks: children})
	route53.NewHealthCheck(stack, "Any", route53.HealthCheckProps{Type: route53.HealthCheckTypeCalculated, ChildHealthChecks: children, HealthThreshold: new(1)})
	alarm := route53.AlarmIdentifier{Name: "errors", Region: "eu-west-1"}
	route53.NewHealthCheck(stack, "Alarm", route53.HealthCheckProps{Type: route53.HealthCheckTypeCloudWatchMetric, AlarmIdentifier: alarm})
	route53.NewHealthCheck(stack, "Hopeful", route53.HealthCheckProps{
		Type: route53.HealthCheckTypeCloudWatchMetric, AlarmIdentifier: alarm, InsufficientDataHealthStatus: route53.InsufficientDataHealthStatusHealthy,
	})
	route53.NewHealthCheck(stack, "Control", route53.HealthCheckProps{
		Type: route53.HealthCheckTypeRecoveryControl, RoutingControl: "arn:aws:route53-recovery-control::111122223333:controlpanel/a/routingcontrol/b",
	})
}
