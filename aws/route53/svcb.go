package route53

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// ALPN names an application protocol. Convert a string for any that has no constant.
type ALPN string

// The versions of HTTP. ALPNHTTP11 is spelled as the CDK spells it; the name that IANA
// has registered is ALPN("http/1.1").
const (
	ALPNHTTP11 ALPN = "http1.1"
	ALPNH2     ALPN = "h2"
	ALPNH3     ALPN = "h3"
)

// SVCBRecordServiceModeProps describes an endpoint of a service, as RFC 9460 does.
type SVCBRecordServiceModeProps struct {
	// Priority orders the endpoints, lowest first. If 0, it is 1.
	Priority int
	// TargetName is the endpoint's domain name. If empty, it is the record's own.
	TargetName string
	// Mandatory lists the parameters that a client must understand, such as "alpn".
	Mandatory []string
	// ALPN lists the protocols that are served besides the default one.
	ALPN []ALPN
	// NoDefaultALPN says that the default protocol is not served.
	NoDefaultALPN bool
	// Port is the protocol's usual one if 0.
	Port int
	// IPv4Hint and IPv6Hint are addresses that a client may try before it has resolved TargetName.
	IPv4Hint, IPv6Hint []string
}

// SVCBRecordValue is one value of an [SVCBRecord]. The zero value is an endpoint with all defaults.
type SVCBRecordValue struct{ text string }

// SVCBRecordValueAlias sends clients to the records of another name.
func SVCBRecordValueAlias(targetName string) SVCBRecordValue {
	return SVCBRecordValue{"0 " + cmp.Or(targetName, ".")}
}

// SVCBRecordValueService is an endpoint.
func SVCBRecordValueService(props SVCBRecordServiceModeProps) SVCBRecordValue {
	text := fmt.Sprintf("%d %s", cmp.Or(props.Priority, 1), cmp.Or(props.TargetName, "."))
	list := func(key string, items []string) {
		if len(items) > 0 {
			text += " " + key + `="` + strings.Join(items, ",") + `"`
		}
	}
	list("mandatory", props.Mandatory)
	list("alpn", l2.Strings(props.ALPN))
	if props.NoDefaultALPN {
		text += " no-default-alpn"
	}
	if props.Port != 0 {
		text += fmt.Sprintf(" port=%d", props.Port)
	}
	list("ipv4hint", props.IPv4Hint)
	list("ipv6hint", props.IPv6Hint)
	return SVCBRecordValue{text}
}

// String returns the value as a zone file has it.
func (v SVCBRecordValue) String() string { return cmp.Or(v.text, "1 .") }

// HTTPSRecordValue is one value of an [HTTPSRecord], which is an SVCB record for the web.
type HTTPSRecordValue = SVCBRecordValue

// HTTPSRecordServiceModeProps describes an endpoint of a site.
type HTTPSRecordServiceModeProps = SVCBRecordServiceModeProps

// HTTPSRecordValueAlias sends browsers to the records of another name.
func HTTPSRecordValueAlias(targetName string) HTTPSRecordValue {
	return SVCBRecordValueAlias(targetName)
}

// HTTPSRecordValueService is an endpoint.
func HTTPSRecordValueService(props HTTPSRecordServiceModeProps) HTTPSRecordValue {
	return SVCBRecordValueService(props)
}
