package service

import (
	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

// edgeRegion holds what CloudFront uses. Other partitions have their own, and are not checked.
const edgeRegion = "us-east-1"

// certificatesIn refuses an ACM certificate at path that is outside region.
func certificatesIn(region string, v values, path string) error {
	for _, text := range v.texts(path) {
		if a := parseARN(text); a.service == "acm" && a.outside(region) {
			return refusal(cause.CertificateRegion, "The certificate in %s is in %s, and must be in %s", path, a.region, region)
		}
	}
	return nil
}

// arnsIn refuses a resource of the given service at path that is outside region.
func arnsIn(region, service string, v values, path string) error {
	for _, text := range v.texts(path) {
		if a := parseARN(text); a.service == service && a.outside(region) {
			return rejected("The resource in %s is in %s, and must be in %s", path, a.region, region)
		}
	}
	return nil
}

func (a arn) outside(region string) bool { return a.partition == "aws" && differ(a.region, region) }

func edgeCertificate(path string) func(Host, *Resource) error {
	return func(_ Host, r *Resource) error { return certificatesIn(edgeRegion, r.values(), path) }
}

func regionalCertificate(path string) func(Host, *Resource) error {
	return func(_ Host, r *Resource) error { return certificatesIn(r.Region, r.values(), path) }
}
