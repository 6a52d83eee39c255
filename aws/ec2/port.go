package ec2

import (
	"fmt"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	lastPort = 65535
	// everyICMP stands for all ICMP types, or all codes of a type.
	everyICMP = -1
)

// Port is the traffic that a rule is about: a protocol and, where it has them,
// a range of ports. The zero Port means none. Ports can be compared with ==.
type Port struct {
	protocol       Protocol
	from, to       int
	hasFrom, hasTo bool
	text           string
}

// PortProps describes any traffic, for [NewPort].
type PortProps struct {
	// Protocol is required.
	Protocol Protocol
	// FromPort is the first port, or the ICMP type. If nil, the rule names none.
	FromPort *int
	// ToPort is the last port, or the ICMP code. If nil, the rule names none.
	ToPort *int
	// StringRepresentation names the traffic in the IDs and default descriptions of rules. It is required.
	StringRepresentation string
}

// NewPort returns traffic for which there is no shorter function, such as that of another protocol.
func NewPort(props PortProps) Port {
	return Port{
		protocol: props.Protocol, text: props.StringRepresentation,
		from: l2.Or(props.FromPort, 0), hasFrom: props.FromPort != nil,
		to: l2.Or(props.ToPort, 0), hasTo: props.ToPort != nil,
	}
}

func portRange(protocol Protocol, from, to int, text string) Port {
	return Port{protocol: protocol, from: from, to: to, hasFrom: true, hasTo: true, text: text}
}

// portText keeps tokens out of construct IDs.
func portText(port int) string {
	if cdk.IsUnresolved(port) {
		return "{IndirectPort}"
	}
	return strconv.Itoa(port)
}

// PortTCP returns one TCP port.
func PortTCP(port int) Port { return portRange(ProtocolTCP, port, port, portText(port)) }

// PortTCPRange returns the TCP ports from start to end, both included.
func PortTCPRange(start, end int) Port {
	return portRange(ProtocolTCP, start, end, portText(start)+"-"+portText(end))
}

// PortAllTCP returns every TCP port.
func PortAllTCP() Port { return portRange(ProtocolTCP, 0, lastPort, "ALL PORTS") }

// PortUDP returns one UDP port.
func PortUDP(port int) Port { return portRange(ProtocolUDP, port, port, "UDP "+portText(port)) }

// PortUDPRange returns the UDP ports from start to end, both included.
func PortUDPRange(start, end int) Port {
	return portRange(ProtocolUDP, start, end, "UDP "+portText(start)+"-"+portText(end))
}

// PortAllUDP returns every UDP port.
func PortAllUDP() Port { return portRange(ProtocolUDP, 0, lastPort, "UDP ALL PORTS") }

// PortICMPType returns every code of one ICMP type.
func PortICMPType(icmpType int) Port {
	return portRange(ProtocolICMP, icmpType, everyICMP, "ICMP Type "+portText(icmpType))
}

// PortICMPTypeAndCode returns one code of one ICMP type.
func PortICMPTypeAndCode(icmpType, code int) Port {
	return portRange(ProtocolICMP, icmpType, code, "ICMP Type "+portText(icmpType)+" Code "+portText(code))
}

// PortICMPPing returns ICMP echo requests.
func PortICMPPing() Port { return PortICMPType(8) }

// PortAllICMP returns all ICMP traffic.
func PortAllICMP() Port { return portRange(ProtocolICMP, everyICMP, everyICMP, "ALL ICMP") }

// PortAllICMPv6 returns all ICMPv6 traffic.
func PortAllICMPv6() Port { return portRange(ProtocolICMPv6, everyICMP, everyICMP, "ALL ICMPv6") }

// PortAllTraffic returns every port of every protocol.
func PortAllTraffic() Port { return Port{protocol: ProtocolAll, text: "ALL TRAFFIC"} }

// PortESP returns IPsec's Encapsulating Security Payload.
func PortESP() Port { return portRange(ProtocolESP, 50, 50, "ESP 50") }

// PortAH returns IPsec's Authentication Header.
func PortAH() Port { return portRange(ProtocolAH, 51, 51, "AH 51") }

// PortSSH returns TCP port 22.
func PortSSH() Port { return PortTCP(22) }

// PortSMTP returns TCP port 25.
func PortSMTP() Port { return PortTCP(25) }

// PortDNSUDP returns UDP port 53.
func PortDNSUDP() Port { return PortUDP(53) }

// PortDNSTCP returns TCP port 53.
func PortDNSTCP() Port { return PortTCP(53) }

// PortHTTP returns TCP port 80.
func PortHTTP() Port { return PortTCP(80) }

// PortPOP3 returns TCP port 110.
func PortPOP3() Port { return PortTCP(110) }

// PortIMAP returns TCP port 143.
func PortIMAP() Port { return PortTCP(143) }

// PortLDAP returns TCP port 389.
func PortLDAP() Port { return PortTCP(389) }

// PortHTTPS returns TCP port 443.
func PortHTTPS() Port { return PortTCP(443) }

// PortSMB returns TCP port 445.
func PortSMB() Port { return PortTCP(445) }

// PortIMAPS returns TCP port 993.
func PortIMAPS() Port { return PortTCP(993) }

// PortPOP3S returns TCP port 995.
func PortPOP3S() Port { return PortTCP(995) }

// PortMSSQL returns TCP port 1433.
func PortMSSQL() Port { return PortTCP(1433) }

// PortNFS returns TCP port 2049.
func PortNFS() Port { return PortTCP(2049) }

// PortMySQLAurora returns TCP port 3306.
func PortMySQLAurora() Port { return PortTCP(3306) }

// PortRDP returns TCP port 3389.
func PortRDP() Port { return PortTCP(3389) }

// PortPostgres returns TCP port 5432.
func PortPostgres() Port { return PortTCP(5432) }

// String returns the name that the traffic has in the default description of a rule.
func (p Port) String() string { return p.text }

// Protocol returns the IP protocol.
func (p Port) Protocol() Protocol { return p.protocol }

// FromPort returns the first port or the ICMP type, or nil if there is none.
func (p Port) FromPort() *int {
	if !p.hasFrom {
		return nil
	}
	return &p.from
}

// ToPort returns the last port or the ICMP code, or nil if there is none.
func (p Port) ToPort() *int {
	if !p.hasTo {
		return nil
	}
	return &p.to
}

// CanInlineRule reports whether a rule for this traffic can be written inside its group: no port is a token.
func (p Port) CanInlineRule() bool { return !cdk.IsUnresolved(p.from) && !cdk.IsUnresolved(p.to) }

func (p Port) check(scope cdk.Scope) bool {
	if p.protocol == "" || p.text == "" {
		l2.Fail(scope, "the port has no protocol or no name", "Make it with a function such as PortTCP, or give NewPort both Protocol and StringRepresentation.")
		return false
	}
	if p.protocol != ProtocolTCP && p.protocol != ProtocolUDP {
		return true
	}
	// EC2 takes -1 for all ports.
	if !l2.Between(scope, "the first port", p.from, -1, lastPort) || !l2.Between(scope, "the last port", p.to, -1, lastPort) {
		return false
	}
	if p.hasTo && p.CanInlineRule() && p.from > p.to {
		l2.Fail(scope, fmt.Sprintf("the port range %s ends before it starts", p), "Give the lower port first.")
		return false
	}
	return true
}
