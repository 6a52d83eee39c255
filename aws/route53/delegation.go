package route53

import (
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const delegationTTL = 2 * l2.Day

// ZoneDelegationOptions shapes the record of [HostedZone.AddDelegationWith].
type ZoneDelegationOptions struct {
	// Comment describes the record.
	Comment string
	// TTL is how long resolvers keep the record. If nil, it is 2 days.
	TTL *time.Duration
}

// AddDelegation hands a subdomain to its own zone, which must be public and of this app.
func (z *HostedZone) AddDelegation(delegate *HostedZone) {
	z.AddDelegationWith(delegate, ZoneDelegationOptions{})
}

// AddDelegationWith is [HostedZone.AddDelegation] with options.
func (z *HostedZone) AddDelegationWith(delegate *HostedZone, options ZoneDelegationOptions) {
	if !canDelegateTo(z, "the delegate", delegate) {
		return
	}
	NewZoneDelegationRecord(z, z.Name()+" -> "+delegate.name, ZoneDelegationRecordProps{
		Zone: z, RecordName: delegate.name, NameServers: delegate.nameServers, Comment: options.Comment, TTL: options.TTL,
	})
}

func canDelegateTo(scope cdk.Scope, prop string, zone *HostedZone) bool {
	if !l2.Required(scope, prop, zone) {
		return false
	}
	if zone.l1 == nil || len(zone.l1.Props.VPCs) > 0 {
		l2.Fail(scope, prop+" is imported or private, so its name servers are not known", "Give a public zone of this app, or name the servers in NewZoneDelegationRecord.")
		return false
	}
	return true
}

// GrantDelegationOptions narrows [HostedZone.GrantDelegationWith].
type GrantDelegationOptions struct {
	// DelegatedZoneNames are the subdomains that may be delegated, in lower case and without
	// a final dot. If empty, any may be.
	DelegatedZoneNames []string
}

// GrantDelegation lets g write and delete the zone's NS records, and find zones by name.
func (z *HostedZone) GrantDelegation(g iam.Grantee) *iam.Grant {
	return z.GrantDelegationWith(g, GrantDelegationOptions{})
}

// GrantDelegationWith is [HostedZone.GrantDelegation] with options.
func (z *HostedZone) GrantDelegationWith(g iam.Grantee, options GrantDelegationOptions) *iam.Grant {
	if !l2.Required(z, "the grantee", g) {
		return iam.NewGrant()
	}
	limits := map[string]any{
		"route53:ChangeResourceRecordSetsRecordTypes": []string{"NS"},
		"route53:ChangeResourceRecordSetsActions":     []string{"UPSERT", "DELETE"},
	}
	if len(options.DelegatedZoneNames) > 0 {
		limits["route53:ChangeResourceRecordSetsNormalizedRecordNames"] = l2.Map(options.DelegatedZoneNames, z.normalizedSubdomain)
	}
	change := iam.GrantOnPrincipal(z, iam.GrantOptions{
		Grantee: g, Actions: []string{"route53:ChangeResourceRecordSets"}, ResourceARNs: []string{z.ARN()},
		Conditions: iam.Conditions{"ForAllValues:StringEquals": limits},
	})
	return change.Combine(iam.GrantOnPrincipal(z, iam.GrantOptions{
		Grantee: g, Actions: []string{"route53:ListHostedZonesByName"}, ResourceARNs: []string{"*"},
	}))
}

// normalizedSubdomain writes a name as IAM compares it, with unusual characters in octal.
func (z *HostedZone) normalizedSubdomain(name string) string {
	if cdk.IsUnresolved(name) || !checkDomainName(z, "DelegatedZoneNames", name) {
		return name
	}
	parent := strings.ToLower(strings.TrimSuffix(z.name, "."))
	switch {
	case name != strings.ToLower(name) || strings.HasSuffix(name, ".") || name == "":
		l2.Fail(z, fmt.Sprintf("DelegatedZoneNames holds %q, which IAM would never match", name), "Write the name in lower case, without a final dot.")
	case !z.byID && !cdk.IsUnresolved(z.name) && !strings.HasSuffix(name, "."+parent):
		l2.Fail(z, fmt.Sprintf("DelegatedZoneNames holds %q, which is no subdomain of %s", name, parent), "Give the whole name of a subdomain.")
	}
	var normal strings.Builder
	for _, r := range name {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || strings.ContainsRune("-_.", r) {
			normal.WriteRune(r)
		} else {
			fmt.Fprintf(&normal, `\%03o`, r)
		}
	}
	return normal.String()
}
