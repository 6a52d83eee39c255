package service

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func route53Rules() map[string]rules {
	records := rules{claims: recordClaims, filed: recordNameKeys, check: checkRecords}
	return map[string]rules{
		"AWS::Route53::RecordSet":      records,
		"AWS::Route53::RecordSetGroup": records,
		"AWS::Route53::HostedZone":     {filed: func(r *Resource) []string { return []string{r.accountKey("zone", r.PhysicalID)} }},
	}
}

func dnsName(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }

// A record has the set "-" if it has no routing policy.
type record struct{ zone, name, kind, set string }

func (r *Resource) records() (records []record) {
	zoneOf := func(v values) string {
		return cmp.Or(strings.TrimPrefix(v.text("HostedZoneId"), "/hostedzone/"), dnsName(v.text("HostedZoneName")))
	}
	sets := []values{r.values()}
	if r.Type == "AWS::Route53::RecordSetGroup" {
		sets = r.values().objects("RecordSets")
	}
	for _, v := range sets {
		records = append(records, record{cmp.Or(zoneOf(r.values()), zoneOf(v)), dnsName(v.text("Name")), v.text("Type"), v.textOr("SetIdentifier", "-")})
	}
	return records
}

func (r *Resource) recordNameKey(rec record) string {
	return r.accountKey("DNS name", rec.zone, rec.name)
}

func recordNameKeys(r *Resource) (keys []string) {
	for _, rec := range r.records() {
		keys = append(keys, r.recordNameKey(rec))
	}
	return keys
}

func recordClaims(r *Resource) (claims []Claim) {
	for _, rec := range r.records() {
		claims = append(claims, Claim{
			Key:       r.accountKey("DNS record", rec.zone, rec.name, rec.kind, rec.set),
			Refusal:   fmt.Sprintf("Tried to create resource record set [name='%s.', type='%s'] but it already exists", rec.name, rec.kind),
			Inherited: true,
		})
	}
	return claims
}

func checkRecords(h Host, r *Resource) error {
	for _, rec := range r.records() {
		if rec.name == "" || rec.kind == "" || rec.set == "" {
			continue
		}
		for _, zone := range r.others(h, r.accountKey("zone", rec.zone)) {
			if err := rec.checkIn(dnsName(zone.values().text("Name"))); err != nil {
				return err
			}
		}
		for _, other := range r.others(h, r.recordNameKey(rec)) {
			if slices.ContainsFunc(other.records(), rec.excludes) {
				return refusal(cause.NameCollision, "RRSet of type %s with DNS name %s. is not permitted as it conflicts with other records with the same DNS name", rec.kind, rec.name)
			}
		}
	}
	return nil
}

func (rec record) checkIn(apex string) error {
	switch {
	// A name that the engine made up has no dot, or is one of AWS's.
	case apex == "", !strings.Contains(rec.name, "."), strings.Contains(rec.name, ".amazonaws.com"):
	case rec.name == apex && rec.kind == "CNAME":
		return rejected("RRSet of type CNAME with DNS name %s. is not permitted at the apex of its zone", rec.name)
	case !strings.HasSuffix("."+rec.name, "."+apex):
		return rejected("RRSet with DNS name %s. is not permitted in zone %s.", rec.name, apex)
	}
	return nil
}

// A CNAME shares its name with no other type, and a plain record with no routed one of its type.
func (rec record) excludes(other record) bool {
	switch {
	case other.zone != rec.zone || other.name != rec.name || other.kind == "" || other.set == "":
		return false
	case other.kind != rec.kind:
		return other.kind == "CNAME" || rec.kind == "CNAME"
	}
	return (other.set == "-") != (rec.set == "-")
}

// deleteExistingRecord does what the CDK's handler does, to make room for a new record.
func deleteExistingRecord(h Host, old, r *Resource) error {
	if old != nil {
		return nil
	}
	v := r.values()
	for _, holder := range r.others(h, r.accountKey("DNS record", v.text("HostedZoneId"), dnsName(v.text("RecordName")), v.text("RecordType"), "-")) {
		h.Lose(holder)
	}
	return nil
}
