package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

func warnExternalWait(a *audit) []Finding {
	var found []Finding
	for _, c := range a.plan.Changes {
		if c.Action != Create && c.Action != Replace || c.After == nil {
			continue
		}
		s := a.stackAt(c.Place)
		var awaited, fix string
		switch c.Type {
		case "AWS::CertificateManager::Certificate":
			awaited, fix = s.certificateWait(c.After)
		case "AWS::CloudFormation::WaitCondition":
			awaited, fix = s.signalWait(c.After)
		}
		if awaited != "" {
			found = append(found, Finding{Place: c.Place, Message: fmt.Sprintf("The deployment waits at %s until %s.", c.label(), awaited), Fix: fix})
		}
	}
	return found
}

func (s *auditedStack) certificateWait(r *Resource) (awaited, fix string) {
	const useZone = "Validate by DNS in a Route 53 hosted zone of this account, or issue the certificate beforehand and pass its ARN."
	if s.property(r, "CertificateAuthorityArn") != nil {
		return "", "" // A private authority validates nothing.
	}
	if method := s.property(r, "ValidationMethod"); method == nil || method == "EMAIL" {
		return "somebody approves the email that is sent to the domain's contacts", useZone
	}
	// A wildcard is validated by the same record as its base name.
	base := func(domain any) string {
		name, _ := domain.(string)
		return strings.ToLower(strings.TrimPrefix(name, "*."))
	}
	zones := map[string]string{}
	options, _ := s.property(r, "DomainValidationOptions").([]any)
	for _, option := range options {
		domain := base(memberAt(option, "DomainName"))
		zones[domain] = cmp.Or(memberText(option, "HostedZoneId"), zones[domain])
	}
	others, _ := s.property(r, "SubjectAlternativeNames").([]any)
	var manual []string
	for _, domain := range append(slices.Clip(others), s.property(r, "DomainName")) {
		if name := base(domain); zones[name] == "" && name != "" && isKnownText(name) {
			manual = append(manual, name)
		}
	}
	if manual != nil {
		// The names are left out: they are evaluated, so they may come from a NoEcho parameter.
		return "somebody adds a DNS record for each of its domains that has no hosted zone", useZone
	}
	if zone := s.audit.undelegatedZone(zones); zone != nil {
		return "somebody points the domain at the name servers of the new hosted zone " + zone.label(),
			"Deploy the hosted zone first, delegate the domain to it, and then add the certificate."
	}
	return "", ""
}

// undelegatedZone returns one of the zones that this deployment creates and does not delegate to.
func (a *audit) undelegatedZone(zoneIDs map[string]string) *Resource {
	var undelegated *Resource
	for _, s := range a.chosen {
		for _, zone := range s.ofType("AWS::Route53::HostedZone") {
			for _, id := range zoneIDs {
				if id != "" && id == zone.PhysicalID && a.action(zone.Place) == Create && !a.delegates(memberText(zone.Properties, "Name")) {
					undelegated = zone
				}
			}
		}
	}
	return undelegated
}

func (a *audit) delegates(zoneName string) bool {
	same := func(name any) bool {
		text, _ := name.(string)
		return strings.EqualFold(strings.TrimSuffix(text, "."), strings.TrimSuffix(zoneName, "."))
	}
	for _, s := range a.after {
		for _, r := range s.ofType("AWS::Route53::RecordSet", "Custom::CrossAccountZoneDelegation") {
			if s.property(r, "Type") == "NS" && same(s.property(r, "Name")) || same(s.property(r, "DelegatedZoneName")) {
				return true
			}
		}
	}
	return false
}

// signalWait finds a wait condition whose handle is given to no resource that could signal it.
func (s *auditedStack) signalWait(r *Resource) (awaited, fix string) {
	handles := s.referencedIn(memberAt(r.Written, "Properties", "Handle"))
	if len(handles) != 1 || s.Resources[handles[0]] == nil || s.property(r, "Count") == "0" {
		return "", ""
	}
	for _, other := range s.Resources {
		if other.Type != r.Type && slices.Contains(s.referencedIn([]any{other.Written["Properties"], other.Written["Metadata"]}), handles[0]) {
			return "", ""
		}
	}
	return "somebody signals its handle, which no resource of the stack is given",
		"Pass the handle to the resource that does the work, or send the signal before the timeout ends."
}
