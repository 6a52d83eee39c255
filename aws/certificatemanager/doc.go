// Package certificatemanager requests TLS certificates from AWS Certificate Manager.
//
// A stack that holds a public certificate stays in progress until the domains are validated.
// With [CertificateValidationFromDNS] and a zone in the same account, that needs no manual step.
package certificatemanager
