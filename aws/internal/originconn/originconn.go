// Package originconn checks how CloudFront connects to an origin, for the packages
// cloudfront and cloudfrontorigins.
package originconn

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Port checks a port, and returns nil if it is unset.
func Port(scope cdk.Scope, prop string, port int) *int {
	if port != 0 && port != 80 && port != 443 && (port < 1024 || port > 65535) && !cdk.IsUnresolved(port) {
		l2.Fail(scope, fmt.Sprintf("%s is %d, which CloudFront cannot connect to", prop, port), "Give 80, 443, or a port from 1024 to 65535.")
	}
	return l2.Optional(port)
}

// Protocol checks a cloudfront.OriginProtocolPolicy.
func Protocol[P ~string](scope cdk.Scope, policy P) string {
	return l2.OneOf(scope, "ProtocolPolicy", policy, "http-only", "match-viewer", "https-only")
}

// SSLProtocols checks a list of cloudfront.OriginSSLPolicy, which is TLS 1.2 if empty.
func SSLProtocols[P ~string](scope cdk.Scope, versions []P) []string {
	if len(versions) == 0 {
		return []string{"TLSv1.2"}
	}
	return l2.Map(versions, func(version P) string {
		return l2.OneOf(scope, "OriginSSLProtocols", version, "SSLv3", "TLSv1", "TLSv1.1", "TLSv1.2")
	})
}
