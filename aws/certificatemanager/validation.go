package certificatemanager

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncertificatemanager"
)

// CertificateValidation is a way to prove that a certificate's domains are yours. The zero
// value is by email.
type CertificateValidation struct {
	byDNS       bool
	zone        *route53.HostedZone
	zones       map[string]*route53.HostedZone
	mailDomains map[string]string
}

// CertificateValidationFromDNS has CloudFormation write the proof into a zone. If the zone is
// nil, deployment waits until you have added the records that its events name.
func CertificateValidationFromDNS(zone *route53.HostedZone) CertificateValidation {
	return CertificateValidation{byDNS: true, zone: zone}
}

// CertificateValidationFromDNSMultiZone is [CertificateValidationFromDNS] with a zone for each
// of the certificate's names. You add the records of a name that is left out.
func CertificateValidationFromDNSMultiZone(zones map[string]*route53.HostedZone) CertificateValidation {
	return CertificateValidation{byDNS: true, zones: maps.Clone(zones)}
}

// CertificateValidationFromEmail has ACM write to addresses such as admin@ of a domain for each
// of the certificate's names. A name that validationDomains lacks gets its registered domain:
// example.co.uk for www.example.co.uk.
func CertificateValidationFromEmail(validationDomains map[string]string) CertificateValidation {
	return CertificateValidation{mailDomains: maps.Clone(validationDomains)}
}

type validationOption = cfncertificatemanager.Certificate_DomainValidationOption

func (v CertificateValidation) apply(scope cdk.Scope, l1 *cfncertificatemanager.CertificateProps) {
	names := append([]string{l1.DomainName}, l1.SubjectAlternativeNames...)
	if v.byDNS {
		l1.ValidationMethod, l1.DomainValidationOptions = "DNS", v.dnsOptions(names)
		return
	}
	l1.ValidationMethod = "EMAIL"
	l1.DomainValidationOptions = l2.Map(names, func(name string) validationOption {
		domain, given := v.mailDomains[name]
		switch {
		case given:
		case cdk.IsUnresolved(name):
			l2.Fail(scope, "a domain name is not known until deployment, so neither is where to send its validation email",
				"Map the name to a domain in CertificateValidationFromEmail, or validate by DNS.")
		default:
			domain = registeredDomain(name)
		}
		return validationOption{DomainName: name, ValidationDomain: domain}
	})
}

func (v CertificateValidation) dnsOptions(names []string) []validationOption {
	var options []validationOption
	for _, name := range names {
		// A wildcard has the same record as its parent, and CloudFormation cannot write one twice.
		if parent, wild := strings.CutPrefix(name, "*."); wild && slices.Contains(names, parent) {
			continue
		}
		zone := v.zone
		if zone == nil {
			zone = v.zones[name]
		}
		if zone != nil {
			options = append(options, validationOption{DomainName: name, HostedZoneId: zone.ID()})
		}
	}
	return options
}
