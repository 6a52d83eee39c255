package ec2

// Protocol is an IP protocol. Any other can be named by its IANA number: Protocol("27").
type Protocol string

// The protocols in common use.
const (
	ProtocolAll      Protocol = "-1"
	ProtocolTCP      Protocol = "tcp"
	ProtocolUDP      Protocol = "udp"
	ProtocolICMP     Protocol = "icmp"
	ProtocolICMPv6   Protocol = "icmpv6"
	ProtocolIGMP     Protocol = "2"
	ProtocolIPv4     Protocol = "4"
	ProtocolIPv6     Protocol = "41"
	ProtocolEGP      Protocol = "8"
	ProtocolIGP      Protocol = "9"
	ProtocolDCCP     Protocol = "33"
	ProtocolRSVP     Protocol = "46"
	ProtocolGRE      Protocol = "47"
	ProtocolESP      Protocol = "50"
	ProtocolAH       Protocol = "51"
	ProtocolEIGRP    Protocol = "88"
	ProtocolOSPFIGP  Protocol = "89"
	ProtocolIPIP     Protocol = "94"
	ProtocolEtherIP  Protocol = "97"
	ProtocolPIM      Protocol = "103"
	ProtocolVRRP     Protocol = "112"
	ProtocolL2TP     Protocol = "115"
	ProtocolSCTP     Protocol = "132"
	ProtocolUDPLite  Protocol = "136"
	ProtocolMPLSInIP Protocol = "137"
)
