package route53

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ARecord maps a name to IPv4 addresses.
type ARecord struct{ RecordSet }

// NewARecord adds an [ARecord].
func NewARecord(scope cdk.Scope, id string, props ARecordProps) *ARecord {
	r := &ARecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeA, "Target", props.Target)
	return r
}

// ARecordFromAttributes adds a record that is an alias of an existing A record in its zone.
// Despite its name, which is the CDK's, it imports nothing.
func ARecordFromAttributes(scope cdk.Scope, id string, attrs ARecordAttributes) *ARecord {
	r := &ARecord{}
	cdk.Register(r, scope, id)
	l2.Required(r, "TargetDNS", attrs.TargetDNS)
	alias := AliasRecordTargetConfig{DNSName: attrs.TargetDNS}
	if attrs.Zone != nil {
		alias.HostedZoneID = attrs.Zone.id
	}
	r.defineTyped(attrs, RecordTypeA, "TargetDNS", RecordTargetFromAlias(alias))
	return r
}

// AAAARecord maps a name to IPv6 addresses.
type AAAARecord struct{ RecordSet }

// NewAAAARecord adds an [AAAARecord].
func NewAAAARecord(scope cdk.Scope, id string, props AAAARecordProps) *AAAARecord {
	r := &AAAARecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeAAAA, "Target", props.Target)
	return r
}

// CNAMERecord makes a name stand for another.
type CNAMERecord struct{ RecordSet }

// NewCNAMERecord adds a [CNAMERecord].
func NewCNAMERecord(scope cdk.Scope, id string, props CNAMERecordProps) *CNAMERecord {
	r := &CNAMERecord{}
	cdk.Register(r, scope, id)
	l2.Required(r, "DomainName", props.DomainName)
	r.defineTyped(props, RecordTypeCNAME, "DomainName", RecordTargetFromValues(props.DomainName))
	return r
}

// TXTRecord holds text.
type TXTRecord struct{ RecordSet }

// NewTXTRecord adds a [TXTRecord].
func NewTXTRecord(scope cdk.Scope, id string, props TXTRecordProps) *TXTRecord {
	r := &TXTRecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeTXT, "Values", targetOf(props.Values, quoteText))
	return r
}

// MXRecord names a domain's mail servers.
type MXRecord struct{ RecordSet }

// NewMXRecord adds an [MXRecord].
func NewMXRecord(scope cdk.Scope, id string, props MXRecordProps) *MXRecord {
	r := &MXRecord{}
	cdk.Register(r, scope, id)
	for _, value := range props.Values {
		value.check(r)
	}
	r.defineTyped(props, RecordTypeMX, "Values", targetOf(props.Values, MXRecordValue.text))
	return r
}

// SRVRecord names the hosts and ports of a service.
type SRVRecord struct{ RecordSet }

// NewSRVRecord adds an [SRVRecord].
func NewSRVRecord(scope cdk.Scope, id string, props SRVRecordProps) *SRVRecord {
	r := &SRVRecord{}
	cdk.Register(r, scope, id)
	for _, value := range props.Values {
		value.check(r)
	}
	r.defineTyped(props, RecordTypeSRV, "Values", targetOf(props.Values, SRVRecordValue.text))
	return r
}

// CAARecord says who may issue certificates for a domain.
type CAARecord struct{ RecordSet }

// NewCAARecord adds a [CAARecord].
func NewCAARecord(scope cdk.Scope, id string, props CAARecordProps) *CAARecord {
	r := &CAARecord{}
	cdk.Register(r, scope, id)
	for _, value := range props.Values {
		value.check(r)
	}
	r.defineTyped(props, RecordTypeCAA, "Values", targetOf(props.Values, CAARecordValue.text))
	return r
}

// CAAAmazonRecord lets only Amazon issue certificates for a domain.
type CAAAmazonRecord struct{ RecordSet }

// NewCAAAmazonRecord adds a [CAAAmazonRecord].
func NewCAAAmazonRecord(scope cdk.Scope, id string, props CAAAmazonRecordProps) *CAAAmazonRecord {
	r := &CAAAmazonRecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeCAA, "Values", RecordTargetFromValues(CAARecordValue{Tag: CAATagIssue, Value: "amazon.com"}.text()))
	return r
}

// NSRecord names a domain's name servers.
type NSRecord struct{ RecordSet }

// NewNSRecord adds an [NSRecord].
func NewNSRecord(scope cdk.Scope, id string, props NSRecordProps) *NSRecord {
	r := &NSRecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeNS, "Values", RecordTargetFromValues(props.Values...))
	return r
}

// DSRecord holds the digests of a subdomain's DNSSEC keys.
type DSRecord struct{ RecordSet }

// NewDSRecord adds a [DSRecord].
func NewDSRecord(scope cdk.Scope, id string, props DSRecordProps) *DSRecord {
	r := &DSRecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeDS, "Values", RecordTargetFromValues(props.Values...))
	return r
}

// ZoneDelegationRecord hands a subdomain to other name servers. Its TTL is 2 days by default.
type ZoneDelegationRecord struct{ RecordSet }

// NewZoneDelegationRecord adds a [ZoneDelegationRecord].
func NewZoneDelegationRecord(scope cdk.Scope, id string, props ZoneDelegationRecordProps) *ZoneDelegationRecord {
	r := &ZoneDelegationRecord{}
	cdk.Register(r, scope, id)
	props.TTL = new(l2.Or(props.TTL, delegationTTL))
	r.defineTyped(props, RecordTypeNS, "NameServers", targetOf(props.NameServers, absoluteHost))
	return r
}

// SVCBRecord tells clients how to reach a service.
type SVCBRecord struct{ RecordSet }

// NewSVCBRecord adds an [SVCBRecord].
func NewSVCBRecord(scope cdk.Scope, id string, props SVCBRecordProps) *SVCBRecord {
	r := &SVCBRecord{}
	cdk.Register(r, scope, id)
	r.defineTyped(props, RecordTypeSVCB, "Values", targetOf(props.Values, SVCBRecordValue.String))
	return r
}

// HTTPSRecord tells browsers how to reach a site.
type HTTPSRecord struct{ RecordSet }

// NewHTTPSRecord adds an [HTTPSRecord].
func NewHTTPSRecord(scope cdk.Scope, id string, props HTTPSRecordProps) *HTTPSRecord {
	r := &HTTPSRecord{}
	cdk.Register(r, scope, id)
	target := props.Target
	if len(props.Values) > 0 {
		l2.NotBoth(r, "Values", true, "Target", target.alias != nil || target.values != nil)
		target = targetOf(props.Values, HTTPSRecordValue.String)
	}
	r.defineTyped(props, RecordTypeHTTPS, "Values or Target", target)
	return r
}
