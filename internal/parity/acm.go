package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/acmpca"
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("platform-acm-props", acmProps) }

func acmProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Certificates", cdk.StackProps{})
	cdk.TagsOf(stack).Add("Name", "Outer")
	mailed := certificatemanager.NewCertificate(stack, "Mailed", certificatemanager.CertificateProps{
		DomainName: "a.b.example.com", SubjectAlternativeNames: []string{"*.shop.example.co.uk", "www.example.com.au", "*.example.org", "example.net"},
		Validation: certificatemanager.CertificateValidationFromEmail(map[string]string{"a.b.example.com": "b.example.com"}), TransparencyLoggingEnabled: new(true),
	})
	certificatemanager.NewCertificate(stack, "Manual", certificatemanager.CertificateProps{
		DomainName: "example.com", Validation: certificatemanager.CertificateValidationFromDNS(nil), CertificateName: "Main",
		AllowExport: true, KeyAlgorithm: certificatemanager.KeyAlgorithmECPrime256v1, TransparencyLoggingEnabled: new(false),
	})
	certificatemanager.NewPrivateCertificate(stack, "Private", certificatemanager.PrivateCertificateProps{
		DomainName: "corp.internal", SubjectAlternativeNames: []string{"*.corp.internal"}, AllowExport: true, KeyAlgorithm: certificatemanager.KeyAlgorithmECSecp384r1,
		CertificateAuthority: acmpca.CertificateAuthorityFromARN(stack, "Authority", "arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/abc"),
	})
	soon := cloudwatch.CreateAlarmOptions{Threshold: 30, EvaluationPeriods: 1}
	mailed.MetricDaysToExpiry(cloudwatch.MetricOptions{}).CreateAlarm(stack, "Expiry", soon)
	certificatemanager.CertificateFromARN(stack, "Old", "arn:aws:acm:us-east-1:111122223333:certificate/abc").
		MetricDaysToExpiry(cloudwatch.MetricOptions{Period: 12 * time.Hour}).CreateAlarm(stack, "OldExpiry", soon)
}
