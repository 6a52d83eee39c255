package certificatemanager_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Site", cdk.StackProps{})
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com"})
	certificate := certificatemanager.NewCertificate(stack, "Certificate", certificatemanager.CertificateProps{
		DomainName: "www.example.com",
		Validation: certificatemanager.CertificateValidationFromDNS(zone),
	})
	fmt.Println(certificate.L1().Props.ValidationMethod)
	// Output: DNS
}

func forDomain(s *cdk.Stack, name string) *certificatemanager.Certificate {
	return certificatemanager.NewCertificate(s, "C", certificatemanager.CertificateProps{DomainName: name})
}

func TestEmailGoesToTheRegisteredDomain(t *testing.T) {
	for name, want := range map[string]string{
		"example.com": "example.com", "*.a.b.example.com": "example.com", "www.example.co.uk": "example.co.uk",
		"www.example.uk": "example.uk", "www.example.any.ck": "example.any.ck", "www.example.unlisted": "example.unlisted",
	} {
		s := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
		if got := forDomain(s, name).L1().Props.DomainValidationOptions[0].ValidationDomain; got != want {
			t.Errorf("validation domain of %s = %s, want %s", name, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"DomainName is required": func(s *cdk.Stack) { forDomain(s, "") },
		"at most 64 characters":  func(s *cdk.Stack) { forDomain(s, strings.Repeat("a.", 32)+"com") },
		"its validation email":   func(s *cdk.Stack) { forDomain(s, cdk.FnImportValue("domain")) },
		"is no ARN":              func(s *cdk.Stack) { certificatemanager.CertificateFromARN(s, "C", "abc") },
		"CertificateAuthority is required": func(s *cdk.Stack) {
			certificatemanager.NewPrivateCertificate(s, "C", certificatemanager.PrivateCertificateProps{DomainName: "a"})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
