package route53

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// HostedZoneAttributes describes a zone that exists already. Both fields are required.
type HostedZoneAttributes struct {
	HostedZoneID string
	ZoneName     string
}

// HostedZoneFromAttributes imports a zone, public or private.
func HostedZoneFromAttributes(scope cdk.Scope, id string, attrs HostedZoneAttributes) *HostedZone {
	z := &HostedZone{id: attrs.HostedZoneID, name: attrs.ZoneName}
	cdk.Register(z, scope, id)
	l2.Required(z, "HostedZoneID", z.id)
	l2.Required(z, "ZoneName", z.name)
	return z
}

// HostedZoneFromID imports a zone, public or private, whose name is not known. Its records
// need whole names that end in a dot.
func HostedZoneFromID(scope cdk.Scope, id, hostedZoneID string) *HostedZone {
	z := &HostedZone{id: hostedZoneID, byID: true}
	cdk.Register(z, scope, id)
	l2.Required(z, "the zone's ID", z.id)
	return z
}

// HostedZoneProviderProps says which zone to look up. Exactly one must match.
type HostedZoneProviderProps struct {
	// DomainName is the zone's name. It is required.
	DomainName string
	// PrivateZone looks for a private zone. If nil, it is false.
	PrivateZone *bool
	// VPCID narrows the search to the private zones of that VPC.
	VPCID string
}

// HostedZoneFromLookup imports a zone that the command line finds in the stack's account,
// and remembers in cdk.context.json. The stack must have an account and a region.
func HostedZoneFromLookup(scope cdk.Scope, id string, query HostedZoneProviderProps) *HostedZone {
	z := &HostedZone{id: "DUMMY", name: strings.TrimSuffix(query.DomainName, ".")}
	cdk.Register(z, scope, id)
	if !l2.Required(z, "DomainName", query.DomainName) {
		return z
	}
	props := map[string]any{"domainName": query.DomainName}
	if query.PrivateZone != nil {
		props["privateZone"] = *query.PrivateZone
	}
	if query.VPCID != "" {
		props["vpcId"] = query.VPCID
	}
	type answer struct{ ID, Name string }
	found, _ := cdk.LookupContext(z, cdk.ContextQuery{
		Provider: "hosted-zone", Props: props, DummyValue: map[string]any{"Id": z.id, "Name": z.name},
	}, answer{z.id, z.name})
	if found.ID == "" || found.Name == "" {
		l2.Fail(z, "the context's answer for the zone "+z.name+" lacks its Id or Name", "Remove the entry from cdk.context.json, so that it is looked up again.")
		return z
	}
	z.id, z.name = strings.TrimPrefix(found.ID, "/hostedzone/"), strings.TrimSuffix(found.Name, ".")
	return z
}
