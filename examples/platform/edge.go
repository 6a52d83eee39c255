package main

import (
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
)

// newEdge holds the certificate, which CloudFront takes from us-east-1 only.
func newEdge(scope cdk.Scope, s settings) (*cdk.Stack, *certificatemanager.Certificate) {
	props := s.stackProps("The certificate for CloudFront")
	props.Env.Region = "us-east-1"
	stack := cdk.NewStack(scope, "Edge", props)

	return stack, certificatemanager.NewCertificate(stack, "Certificate", certificatemanager.CertificateProps{
		DomainName: s.host(),
		Validation: certificatemanager.CertificateValidationFromDNS(importZone(stack, s)),
	})
}

func importZone(stack *cdk.Stack, s settings) *route53.HostedZone {
	return route53.HostedZoneFromAttributes(stack, "Zone", route53.HostedZoneAttributes{HostedZoneID: s.hostedZoneID, ZoneName: s.domain})
}
