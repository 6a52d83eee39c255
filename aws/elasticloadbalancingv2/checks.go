package elasticloadbalancingv2

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const week = 7 * l2.Day

func seconds(least, most time.Duration) l2.Span {
	return l2.Span{Unit: time.Second, Least: least, Most: most}
}

// checkName holds the rule that load balancers, target groups and trust stores share.
func checkName(scope cdk.Scope, prop, name string) {
	l2.Matches(scope, prop, name, `^[0-9A-Za-z]([0-9A-Za-z-]{0,30}[0-9A-Za-z])?$`, "at most 32 letters, digits and hyphens, with no hyphen at either end")
}

func checkPort(scope cdk.Scope, port int) {
	if port != 0 {
		l2.Between(scope, "Port", port, 1, 65535)
	}
}

// protocolAndPort works out the one from the other. With neither, it returns neither.
func protocolAndPort(scope cdk.Scope, protocol ApplicationProtocol, port int) (ApplicationProtocol, int) {
	l2.OneOf(scope, "Protocol", protocol, ApplicationProtocolHTTP, ApplicationProtocolHTTPS)
	checkPort(scope, port)
	switch {
	case port == 0 && protocol == "":
		return "", 0
	case port == 0 && protocol == ApplicationProtocolHTTPS:
		return protocol, 443
	case port == 0:
		return protocol, 80
	case protocol != "":
		return protocol, port
	case port == 443 || port == 8443:
		return ApplicationProtocolHTTPS, port
	case !slices.Contains([]int{80, 8000, 8008, 8080}, port):
		l2.Fail(scope, fmt.Sprintf("port %d has no usual protocol", port), "Set Protocol.")
	}
	return ApplicationProtocolHTTP, port
}

// balancerFullName cuts "app/name/id" out of the ARN of a load balancer or of its listener.
func balancerFullName(arn string) string {
	if !cdk.IsUnresolved(arn) && strings.Count(arn, "/") < 3 {
		return ""
	}
	parts := cdk.FnSplit("/", arn)
	return cdk.FnSelect(1, parts) + "/" + cdk.FnSelect(2, parts) + "/" + cdk.FnSelect(3, parts)
}

// splitARN reads the ARN of an import, and reports one that is missing.
func splitARN(scope cdk.Scope, prop, arn string) cdk.ARN {
	if !l2.Required(scope, prop, arn) {
		return cdk.ARN{}
	}
	return cdk.StackOf(scope).SplitARN(arn, cdk.ARNFormatSlashResourceName)
}
