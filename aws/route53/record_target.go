package route53

import "slices"

// RecordTarget is what a record answers with: values of its own, or those of an AWS resource.
type RecordTarget struct {
	values []string
	alias  AliasRecordTarget
}

// RecordTargetFromValues answers with those values, each written as in a zone file.
func RecordTargetFromValues(values ...string) RecordTarget {
	return RecordTarget{values: slices.Clone(values)}
}

// RecordTargetFromIPAddresses answers with those addresses.
func RecordTargetFromIPAddresses(addresses ...string) RecordTarget {
	return RecordTargetFromValues(addresses...)
}

// RecordTargetFromAlias answers as an AWS resource does. See package route53targets.
func RecordTargetFromAlias(target AliasRecordTarget) RecordTarget { return RecordTarget{alias: target} }

// AliasRecordTarget is something that an alias record can point to.
type AliasRecordTarget interface {
	// BindToRecord is called once for each record, which has a zone but no L1 yet.
	// Mistakes are reported on the record.
	BindToRecord(record *RecordSet) AliasRecordTargetConfig
}

// AliasRecordTargetConfig says where an alias points. It is itself an [AliasRecordTarget],
// for a resource that package route53targets lacks.
type AliasRecordTargetConfig struct {
	// DNSName is the target's domain name.
	DNSName string
	// HostedZoneID is the zone that holds DNSName, which is mostly one of AWS's own.
	HostedZoneID string
	// EvaluateTargetHealth makes the record unhealthy when the target is. If nil, it is false.
	EvaluateTargetHealth *bool
}

// BindToRecord returns c.
func (c AliasRecordTargetConfig) BindToRecord(*RecordSet) AliasRecordTargetConfig { return c }
