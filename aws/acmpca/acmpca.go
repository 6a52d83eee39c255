// Package acmpca imports AWS Private CA authorities, from which package certificatemanager
// requests private certificates. Package cfnacmpca creates them.
package acmpca

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// CertificateAuthority is a private certificate authority.
type CertificateAuthority struct {
	cdk.Construct
	arn string
}

// CertificateAuthorityFromARN imports an authority.
func CertificateAuthorityFromARN(scope cdk.Scope, id, arn string) *CertificateAuthority {
	a := &CertificateAuthority{arn: arn}
	cdk.Register(a, scope, id)
	l2.Required(a, "the authority's ARN", arn)
	return a
}

// ARN returns the authority's ARN.
func (a *CertificateAuthority) ARN() string { return a.arn }
