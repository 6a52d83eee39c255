package ec2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// Action is what an ACL's entry does with the traffic that it matches.
type Action string

// The actions of an entry.
const (
	ActionAllow Action = "allow"
	ActionDeny  Action = "deny"
)

// TrafficDirection says whether an ACL's entry is about traffic into its subnets or out of them.
type TrafficDirection string

// The directions of traffic.
const (
	TrafficDirectionIngress TrafficDirection = "ingress"
	TrafficDirectionEgress  TrafficDirection = "egress"
)

// ACLCIDR is the range of addresses that an ACL's entry matches.
type ACLCIDR struct{ ipv4, ipv6 string }

// ACLCIDRIPv4 is an IPv4 range.
func ACLCIDRIPv4(cidr string) ACLCIDR { return ACLCIDR{ipv4: cidr} }

// ACLCIDRAnyIPv4 is every IPv4 address.
func ACLCIDRAnyIPv4() ACLCIDR { return ACLCIDRIPv4("0.0.0.0/0") }

// ACLCIDRIPv6 is an IPv6 range.
func ACLCIDRIPv6(cidr string) ACLCIDR { return ACLCIDR{ipv6: cidr} }

// ACLCIDRAnyIPv6 is every IPv6 address.
func ACLCIDRAnyIPv6() ACLCIDR { return ACLCIDRIPv6("::/0") }

// ACLTraffic is the protocol, and the ports or messages, that an ACL's entry matches.
type ACLTraffic struct {
	protocol int
	ports    *[2]int
	icmp     *ACLICMP
}

// ACLICMP is a kind of ICMP message. EC2 needs both fields, and -1 matches all.
type ACLICMP struct{ Type, Code *int }

// ACLTrafficAllTraffic is every protocol.
func ACLTrafficAllTraffic() ACLTraffic { return ACLTraffic{protocol: -1} }

// ACLTrafficICMP is ICMP messages of one kind.
func ACLTrafficICMP(icmp ACLICMP) ACLTraffic { return ACLTraffic{protocol: 1, icmp: &icmp} }

// ACLTrafficICMPv6 is ICMPv6 messages of one kind. It needs an IPv6 range.
func ACLTrafficICMPv6(icmp ACLICMP) ACLTraffic { return ACLTraffic{protocol: 58, icmp: &icmp} }

// ACLTrafficTCPPort is one TCP port.
func ACLTrafficTCPPort(port int) ACLTraffic { return ACLTrafficTCPPortRange(port, port) }

// ACLTrafficTCPPortRange is the TCP ports from start to end, both included.
func ACLTrafficTCPPortRange(start, end int) ACLTraffic {
	return ACLTraffic{protocol: 6, ports: &[2]int{start, end}}
}

// ACLTrafficUDPPort is one UDP port.
func ACLTrafficUDPPort(port int) ACLTraffic { return ACLTrafficUDPPortRange(port, port) }

// ACLTrafficUDPPortRange is the UDP ports from start to end, both included.
func ACLTrafficUDPPortRange(start, end int) ACLTraffic {
	return ACLTraffic{protocol: 17, ports: &[2]int{start, end}}
}

// CommonNetworkACLEntryOptions configures [NetworkACL.AddEntry].
type CommonNetworkACLEntryOptions struct {
	// RuleNumber orders the entries, from 1 to 32766: the lowest that matches decides. It is required.
	RuleNumber int
	// CIDR is the other end. It is required.
	CIDR ACLCIDR
	// Traffic is the protocol and ports. It is required.
	Traffic ACLTraffic
	// Direction is into the subnet if empty.
	Direction TrafficDirection
	// RuleAction is ActionAllow if empty.
	RuleAction Action
}

// NetworkACLEntryProps configures a [NetworkACLEntry].
type NetworkACLEntryProps struct {
	// NetworkACL is required.
	NetworkACL *NetworkACL
	// RuleNumber orders the entries, from 1 to 32766: the lowest that matches decides. It is required.
	RuleNumber int
	// CIDR is the other end. It is required.
	CIDR ACLCIDR
	// Traffic is the protocol and ports. It is required.
	Traffic ACLTraffic
	// Direction is into the subnet if empty.
	Direction TrafficDirection
	// RuleAction is ActionAllow if empty.
	RuleAction Action
}

// NetworkACLEntry is one rule of a network ACL.
type NetworkACLEntry struct {
	cdk.Construct
	l1  *cfnec2.NetworkAclEntry
	acl *NetworkACL
}

// NewNetworkACLEntry adds an entry.
func NewNetworkACLEntry(scope cdk.Scope, id string, props NetworkACLEntryProps) *NetworkACLEntry {
	e := &NetworkACLEntry{acl: props.NetworkACL}
	cdk.Register(e, scope, id)
	l2.Required(e, "CIDR", props.CIDR.ipv4+props.CIDR.ipv6)
	l2.Required(e, "Traffic", props.Traffic.protocol)
	l2.Between(e, "RuleNumber", props.RuleNumber, 1, 32766)
	l1 := cfnec2.NetworkAclEntryProps{
		RuleNumber: new(props.RuleNumber), CidrBlock: props.CIDR.ipv4, Ipv6CidrBlock: props.CIDR.ipv6, Protocol: new(props.Traffic.protocol),
		RuleAction: l2.OneOf(e, "RuleAction", cmp.Or(props.RuleAction, ActionAllow), ActionAllow, ActionDeny),
	}
	if l2.Required(e, "NetworkACL", props.NetworkACL) {
		l1.NetworkAclId = props.NetworkACL.id
	}
	if l2.OneOf(e, "Direction", props.Direction, TrafficDirectionIngress, TrafficDirectionEgress) != "" {
		l1.Egress = new(props.Direction == TrafficDirectionEgress)
	}
	if ports := props.Traffic.ports; ports != nil {
		if l2.Between(e, "Traffic's first port", ports[0], 0, 65535) {
			l2.Between(e, "Traffic's last port", ports[1], max(ports[0], 0), 65535)
		}
		l1.PortRange = &cfnec2.NetworkAclEntry_PortRange{From: new(ports[0]), To: new(ports[1])}
	}
	if icmp := props.Traffic.icmp; icmp != nil {
		l1.Icmp = &cfnec2.NetworkAclEntry_Icmp{Type: l2.Copy(icmp.Type), Code: l2.Copy(icmp.Code)}
	}
	e.l1 = cfnec2.NewNetworkAclEntry(e, "Resource", l1)
	return e
}

// AddEntry adds a rule to the ACL.
func (a *NetworkACL) AddEntry(id string, options CommonNetworkACLEntryOptions) *NetworkACLEntry {
	return NewNetworkACLEntry(a, id, NetworkACLEntryProps{
		NetworkACL: a, RuleNumber: options.RuleNumber, CIDR: options.CIDR, Traffic: options.Traffic, Direction: options.Direction, RuleAction: options.RuleAction,
	})
}

// L1 returns the CloudFormation resource.
func (e *NetworkACLEntry) L1() *cfnec2.NetworkAclEntry { return e.l1 }

// NetworkACL returns the ACL that the entry is in.
func (e *NetworkACLEntry) NetworkACL() *NetworkACL { return e.acl }
