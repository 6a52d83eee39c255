package ec2

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// SecurityGroupRuleOptions configures a rule.
type SecurityGroupRuleOptions struct {
	// Description names the peer and the port if empty.
	Description string
	// RemoteRule puts the rule in the peer's stack, if the peer is a security group in another stack.
	RemoteRule bool
}

type groupRule struct {
	SecurityGroupRuleOptions
	peer Peer
	port Port
}

// describe gives the rule's description. The word is "from" or "to".
func (r groupRule) describe(word string) string {
	return cmp.Or(r.Description, fmt.Sprintf("%s %s:%s", word, r.peer.UniqueID(), r.port))
}

// noTrafficRule matches no packet. It stands in a group with no egress rules, to which EC2 would add one that allows everything.
func noTrafficRule() groupRule {
	return groupRule{SecurityGroupRuleOptions{Description: "Disallow all traffic"}, PeerIPv4("255.255.255.255/32"), PortICMPTypeAndCode(252, 86)}
}

// AddIngressRule lets traffic in from peer. Unlike [Connections.AllowFrom], it does not change the peer.
// An empty description names the peer and the port. A rule that the group already has is dropped.
func (g *SecurityGroup) AddIngressRule(peer Peer, port Port, description string) {
	g.AddIngressRuleWith(peer, port, SecurityGroupRuleOptions{Description: description})
}

// AddIngressRuleWith is [SecurityGroup.AddIngressRule] with options.
func (g *SecurityGroup) AddIngressRuleWith(peer Peer, port Port, options SecurityGroupRuleOptions) {
	if !checkPeer(g, peer) || !port.check(g) || g.immutable {
		return
	}
	rule, end := groupRule{options, peer, port}, peer.ruleEnd()
	if g.canInline(rule) {
		added := cfnec2.SecurityGroup_Ingress{
			CidrIp: end.ipv4, CidrIpv6: end.ipv6, SourceSecurityGroupId: end.groupID, SourceSecurityGroupOwnerId: end.groupOwner,
			IpProtocol: string(port.protocol), FromPort: port.FromPort(), ToPort: port.ToPort(), Description: rule.describe("from"),
		}
		rules := &g.l1.Props.SecurityGroupIngress
		if !slices.ContainsFunc(*rules, func(old cfnec2.SecurityGroup_Ingress) bool {
			old.Description = added.Description
			return reflect.DeepEqual(old, added)
		}) {
			*rules = append(*rules, added)
		}
		return
	}
	if scope, id := g.placeRule(rule, "from", "to"); scope.Node().Child(id) == nil {
		cfnec2.NewSecurityGroupIngress(scope, id, cfnec2.SecurityGroupIngressProps{
			GroupId: g.id, CidrIp: end.ipv4, CidrIpv6: end.ipv6, SourcePrefixListId: end.prefixListID,
			SourceSecurityGroupId: end.groupID, SourceSecurityGroupOwnerId: end.groupOwner,
			IpProtocol: string(port.protocol), FromPort: port.FromPort(), ToPort: port.ToPort(), Description: rule.describe("from"),
		})
	}
}

// AddEgressRule lets traffic out to peer. Unlike [Connections.AllowTo], it does not change the peer.
// A rule that the group already has, or does not need since it allows all outbound traffic, is dropped.
func (g *SecurityGroup) AddEgressRule(peer Peer, port Port, description string) {
	g.AddEgressRuleWith(peer, port, SecurityGroupRuleOptions{Description: description})
}

// AddEgressRuleWith is [SecurityGroup.AddEgressRule] with options.
func (g *SecurityGroup) AddEgressRuleWith(peer Peer, port Port, options SecurityGroupRuleOptions) {
	if !checkPeer(g, peer) || !port.check(g) || g.immutable {
		return
	}
	rule := groupRule{options, peer, port}
	if g.l1 == nil {
		if !g.allowAllOutbound {
			g.addEgress(rule)
		}
		return
	}

	family, prop, allowsAll := "ipv4", "AllowAllOutbound", g.allowAllOutbound
	if peer.ruleEnd().ipv6 != "" {
		family, prop, allowsAll = "ipv6", "AllowAllIPv6Outbound", g.allowAllIPv6Outbound
	}
	switch {
	case allowsAll && options.RemoteRule:
	case allowsAll:
		cdk.AnnotationsOf(g).AddWarning("@aws-cdk/aws-ec2:"+family+"IgnoreEgressRule",
			"an egress rule is dropped, since "+prop+" lets everything out; set it to false for the rule to count")
	case g.canInline(rule) && port.protocol == ProtocolAll && (peer == PeerAnyIPv4() || peer == PeerAnyIPv6()):
		l2.Fail(g, "the egress rule allows all traffic to "+peer.UniqueID(), "Set "+prop+" to true instead.")
	default:
		if family == "ipv4" {
			g.removeNoTrafficRule()
		}
		g.addEgress(rule)
	}
}

func (g *SecurityGroup) addDefaultEgress() {
	if g.allowAllOutbound {
		g.addEgress(groupRule{SecurityGroupRuleOptions{Description: "Allow all outbound traffic by default"}, PeerAnyIPv4(), PortAllTraffic()})
	} else {
		g.addEgress(noTrafficRule())
	}
	if g.allowAllIPv6Outbound {
		g.addEgress(groupRule{SecurityGroupRuleOptions{Description: "Allow all outbound ipv6 traffic by default"}, PeerAnyIPv6(), PortAllTraffic()})
	}
}

func (g *SecurityGroup) addEgress(rule groupRule) {
	if g.canInline(rule) {
		if rules := &g.l1.Props.SecurityGroupEgress; !slices.ContainsFunc(*rules, rule.isEgress) {
			*rules = append(*rules, rule.inlineEgress())
		}
		return
	}
	if scope, id := g.placeRule(rule, "to", "from"); scope.Node().Child(id) == nil {
		end, port := rule.peer.ruleEnd(), rule.port
		cfnec2.NewSecurityGroupEgress(scope, id, cfnec2.SecurityGroupEgressProps{
			GroupId: g.id, CidrIp: end.ipv4, CidrIpv6: end.ipv6, DestinationPrefixListId: end.prefixListID, DestinationSecurityGroupId: end.groupID,
			IpProtocol: string(port.protocol), FromPort: port.FromPort(), ToPort: port.ToPort(), Description: rule.describe("to"),
		})
	}
}

func (r groupRule) inlineEgress() cfnec2.SecurityGroup_Egress {
	end := r.peer.ruleEnd()
	return cfnec2.SecurityGroup_Egress{
		CidrIp: end.ipv4, CidrIpv6: end.ipv6, DestinationSecurityGroupId: end.groupID,
		IpProtocol: string(r.port.protocol), FromPort: r.port.FromPort(), ToPort: r.port.ToPort(),
		Description: r.describe("from"), // not "to": aws-cdk-lib writes it so
	}
}

// isEgress reports whether r and an inline rule differ in their descriptions at most.
func (r groupRule) isEgress(inline cfnec2.SecurityGroup_Egress) bool {
	own := r.inlineEgress()
	own.Description = inline.Description
	return reflect.DeepEqual(own, inline)
}

func (g *SecurityGroup) removeNoTrafficRule() {
	if !g.inlineRules {
		_, id := g.placeRule(noTrafficRule(), "to", "from")
		g.Node().RemoveChild(id)
		return
	}
	rules := &g.l1.Props.SecurityGroupEgress
	if *rules = slices.DeleteFunc(*rules, noTrafficRule().isEgress); len(*rules) == 0 {
		*rules = nil
	}
}

func (g *SecurityGroup) canInline(rule groupRule) bool {
	return g.inlineRules && !rule.peer.ruleEnd().separate && rule.port.CanInlineRule()
}

// placeRule gives the scope and ID of a rule that is a resource of its own. The
// words say which way it points, as seen from this group and from the peer.
func (g *SecurityGroup) placeRule(rule groupRule, word, peerWord string) (*SecurityGroup, string) {
	if peer, ok := rule.peer.(*SecurityGroup); ok && rule.RemoteRule && cdk.StackOf(peer) != cdk.StackOf(g) {
		return peer, strings.ReplaceAll(fmt.Sprintf("%s:%s %s", g.UniqueID(), rule.port, peerWord), "/", "_")
	}
	name := rule.peer.UniqueID()
	if cdk.IsUnresolved(name) {
		name = "{IndirectPeer}"
		if g.tokenPeers++; g.tokenPeers > 1 {
			name = fmt.Sprintf("'{IndirectPeer%d}'", g.tokenPeers)
		}
	}
	return g, strings.ReplaceAll(fmt.Sprintf("%s %s:%s", word, name, rule.port), "/", "_")
}
