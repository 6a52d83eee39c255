package ec2

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Peer is the other end of a security group's rule: a [SecurityGroup], a
// [PrefixList], or what a function such as [PeerIPv4] returns.
type Peer interface {
	Connectable
	// UniqueID names the peer in the IDs and default descriptions of rules.
	UniqueID() string
	ruleEnd() ruleEnd
}

// ruleEnd is a peer as a rule writes it. One of the first four fields is set.
type ruleEnd struct {
	ipv4, ipv6, prefixListID, groupID string
	groupOwner                        string
	// separate says that the rule must be a resource of its own.
	separate bool
}

// addressPeer is a peer that is no construct, and so has no rules of its own.
type addressPeer ruleEnd

// PeerIPv4 returns a range of IPv4 addresses, such as "10.0.0.0/16".
func PeerIPv4(cidr string) Peer { return addressPeer{ipv4: cidr} }

// PeerAnyIPv4 returns every IPv4 address.
func PeerAnyIPv4() Peer { return PeerIPv4("0.0.0.0/0") }

// PeerIPv6 returns a range of IPv6 addresses, such as "2001:db8::/32".
func PeerIPv6(cidr string) Peer { return addressPeer{ipv6: cidr} }

// PeerAnyIPv6 returns every IPv6 address.
func PeerAnyIPv6() Peer { return PeerIPv6("::/0") }

// PeerPrefixList returns the addresses in a prefix list.
func PeerPrefixList(prefixListID string) Peer {
	return addressPeer{prefixListID: prefixListID, separate: true}
}

// PeerSecurityGroupID returns the members of a security group, whose own rules stay as they are.
func PeerSecurityGroupID(groupID string) Peer { return addressPeer{groupID: groupID} }

// PeerSecurityGroupIDWithOwner is [PeerSecurityGroupID] for a group in another account.
func PeerSecurityGroupIDWithOwner(groupID, ownerAccount string) Peer {
	return addressPeer{groupID: groupID, groupOwner: ownerAccount}
}

func (p addressPeer) Connections() *Connections { return NewConnections(ConnectionsProps{Peer: p}) }
func (p addressPeer) UniqueID() string          { return p.ipv4 + p.ipv6 + p.prefixListID + p.groupID }
func (p addressPeer) ruleEnd() ruleEnd          { return ruleEnd(p) }

func checkPeer(scope cdk.Scope, peer Peer) bool {
	if l2.IsNil(peer) {
		return l2.Required(scope, "the peer", nil)
	}
	p, ok := peer.(addressPeer)
	if !ok {
		return true
	}
	return l2.Required(scope, "the peer's range or ID", p.UniqueID()) &&
		checkAddressRange(scope, p.ipv4, "IPv4", 32) && checkAddressRange(scope, p.ipv6, "IPv6", 128) &&
		l2.Matches(scope, "the peer's security group ID", p.groupID, `^sg-[a-z0-9]{8,17}$`, `"sg-" and 8 to 17 lower-case letters or digits`) &&
		l2.Matches(scope, "the account that owns the peer", p.groupOwner, `^[0-9]{12}$`, "12 digits")
}

func checkAddressRange(scope cdk.Scope, cidr, family string, bits int) bool {
	if cidr == "" || cdk.IsUnresolved(cidr) {
		return true
	}
	if prefix, err := netip.ParsePrefix(cidr); err == nil && prefix.Addr().BitLen() == bits {
		return true
	}
	fix := "Give an address, a slash and the length of the prefix."
	if address, err := netip.ParseAddr(cidr); err == nil && address.BitLen() == bits && !strings.Contains(cidr, "%") {
		fix = fmt.Sprintf(`For that one address, write "%s/%d".`, cidr, bits)
	}
	l2.Fail(scope, fmt.Sprintf("%q is not an %s range", cidr, family), fix)
	return false
}
