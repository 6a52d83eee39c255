package route53

import (
	"reflect"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
)

// RecordType is a type of DNS record.
type RecordType string

// The types that Route 53 serves.
const (
	RecordTypeA     RecordType = "A"
	RecordTypeAAAA  RecordType = "AAAA"
	RecordTypeCAA   RecordType = "CAA"
	RecordTypeCNAME RecordType = "CNAME"
	RecordTypeDS    RecordType = "DS"
	RecordTypeHTTPS RecordType = "HTTPS"
	RecordTypeMX    RecordType = "MX"
	RecordTypeNAPTR RecordType = "NAPTR"
	RecordTypeNS    RecordType = "NS"
	RecordTypePTR   RecordType = "PTR"
	RecordTypeSOA   RecordType = "SOA"
	RecordTypeSPF   RecordType = "SPF"
	RecordTypeSRV   RecordType = "SRV"
	RecordTypeSSHFP RecordType = "SSHFP"
	RecordTypeSVCB  RecordType = "SVCB"
	RecordTypeTLSA  RecordType = "TLSA"
	RecordTypeTXT   RecordType = "TXT"
)

// RecordSetProps describes a record of any type. At most one routing policy may be set:
// Weight, Region, GeoLocation, Failover, MultiValueAnswer or CIDRRoutingConfig.
type RecordSetProps struct {
	// RecordType is required.
	RecordType RecordType
	// Target is required.
	Target RecordTarget
	// Zone is required.
	Zone *HostedZone
	// RecordName is a subdomain such as "www", or a whole name. The zone's name is appended
	// unless RecordName ends in it or in a dot. If empty, the record is at the zone's root.
	RecordName string
	// TTL is how long resolvers keep the record, in whole seconds. If nil, it is 30 minutes.
	// An alias has its target's.
	TTL *time.Duration
	// Comment describes the record.
	Comment string
	// Weight, from 0 to 255, is the record's share of answers among those of its name and type.
	Weight *int
	// Region routes to this record the clients for whom that AWS region is the fastest.
	Region string
	// GeoLocation routes to this record the clients in that place.
	GeoLocation GeoLocation
	// Failover makes the record one of a pair, whose second answers while the first is unhealthy.
	Failover Failover
	// MultiValueAnswer lets Route 53 answer with up to eight healthy records at once.
	MultiValueAnswer *bool
	// CIDRRoutingConfig routes to this record the clients in those address ranges.
	// It needs a SetIdentifier.
	CIDRRoutingConfig CIDRRoutingConfig
	// SetIdentifier tells apart the records of one name and type under a routing policy.
	// If empty, it is made from the policy and the construct's path.
	SetIdentifier string
	// HealthCheck takes the record out of answers while it fails.
	HealthCheck *HealthCheck
}

// RecordSet is a DNS record. The records of one type, such as [ARecord], embed it.
type RecordSet struct {
	cdk.Construct
	l1   *cfnroute53.RecordSet
	zone *HostedZone
}

// NewRecordSet adds a record of any type.
func NewRecordSet(scope cdk.Scope, id string, props RecordSetProps) *RecordSet {
	r := &RecordSet{}
	cdk.Register(r, scope, id)
	l2.Required(r, "RecordType", props.RecordType)
	l2.OneOf(r, "RecordType", props.RecordType, RecordTypeA, RecordTypeAAAA, RecordTypeCAA, RecordTypeCNAME, RecordTypeDS, RecordTypeHTTPS,
		RecordTypeMX, RecordTypeNAPTR, RecordTypeNS, RecordTypePTR, RecordTypeSOA, RecordTypeSPF, RecordTypeSRV, RecordTypeSSHFP,
		RecordTypeSVCB, RecordTypeTLSA, RecordTypeTXT)
	r.define(props, "Target")
	return r
}

// defineTyped defines a record from the props of its type. Those are flat copies of
// RecordSetProps, so the shared fields are taken by name.
func (r *RecordSet) defineTyped(typed any, kind RecordType, targetProp string, target RecordTarget) {
	var props RecordSetProps
	from := reflect.ValueOf(typed)
	for field, to := range reflect.ValueOf(&props).Elem().Fields() {
		if value := from.FieldByName(field.Name); value.IsValid() {
			to.Set(value)
		}
	}
	props.RecordType, props.Target = kind, target
	r.define(props, targetProp)
}

// define makes the L1. targetProp is the user's name for what became props.Target.
func (r *RecordSet) define(props RecordSetProps, targetProp string) {
	r.zone = props.Zone
	l1 := cfnroute53.RecordSetProps{Type: string(props.RecordType), Comment: props.Comment}
	if l2.Required(r, "Zone", r.zone) {
		l1.HostedZoneId, l1.Name = r.zone.id, r.zone.qualify(props.RecordName)
		if l2.IsNil(props.Target.alias) {
			l2.Required(r, targetProp, props.Target.values)
			l1.ResourceRecords = props.Target.values
			l1.TTL = strconv.Itoa(ttlSeconds(r, l2.Or(props.TTL, 30*time.Minute)))
		} else {
			l1.AliasTarget = r.bindAlias(props)
		}
		r.route(&l1, props)
	}
	r.l1 = cfnroute53.NewRecordSet(r, "Resource", l1)
}

func ttlSeconds(scope cdk.Scope, ttl time.Duration) int {
	return l2.Span{Unit: time.Second, Most: (1<<31 - 1) * time.Second}.Count(scope, "TTL", ttl)
}

func (r *RecordSet) bindAlias(props RecordSetProps) *cfnroute53.RecordSet_AliasTarget {
	if props.TTL != nil {
		cdk.AnnotationsOf(r).AddWarning("aws-cdk-lib/aws-route53:ttlIgnored", "TTL has no effect, since an alias has its target's")
	}
	alias := props.Target.alias.BindToRecord(r)
	return &cfnroute53.RecordSet_AliasTarget{DNSName: alias.DNSName, HostedZoneId: alias.HostedZoneID, EvaluateTargetHealth: l2.Copy(alias.EvaluateTargetHealth)}
}

// L1 returns the CloudFormation resource.
func (r *RecordSet) L1() *cfnroute53.RecordSet { return r.l1 }

// DomainName returns the record's whole name, as a token.
func (r *RecordSet) DomainName() string { return r.l1.Ref() }

// Zone returns the zone that holds the record.
func (r *RecordSet) Zone() *HostedZone { return r.zone }

// ApplyRemovalPolicy says what becomes of the record when it leaves its stack.
func (r *RecordSet) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(r, r.l1, policy)
}
