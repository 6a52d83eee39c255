package report

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// A rule is traffic that a security group lets through.
type rule struct{ group, direction, traffic, peer string }

// noTraffic is the peer of the rule that the CDK writes to take away the default egress.
const noTraffic = "255.255.255.255/32"

var protocols = map[string]string{"-1": "all", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}

func rulesOf(s speller, resource *plan.Resource) []rule {
	var rules []rule
	add := func(group any, direction string, entries any) {
		s.branches(entries, nil, func(entry any, when []string) {
			v := object(entry)
			peers := s.texts([]any{
				v["CidrIp"], v["CidrIpv6"], v["SourceSecurityGroupId"], v["SourceSecurityGroupName"],
				v["SourcePrefixListId"], v["DestinationSecurityGroupId"], v["DestinationPrefixListId"],
			})
			if peer := strings.Join(append(peers, when...), " "); peer != noTraffic {
				rules = append(rules, rule{strings.Join(s.texts(group), " "), direction, s.traffic(v), peer})
			}
		})
	}
	switch v := properties(resource); resource.Type {
	case "AWS::EC2::SecurityGroup":
		self := map[string]any{"Fn::GetAtt": []any{resource.LogicalID, "GroupId"}}
		add(self, "in", v["SecurityGroupIngress"])
		add(self, "out", v["SecurityGroupEgress"])
	case "AWS::EC2::SecurityGroupIngress":
		add([]any{v["GroupId"], v["GroupName"]}, "in", v)
	case "AWS::EC2::SecurityGroupEgress":
		add(v["GroupId"], "out", v)
	}
	return rules
}

func (s speller) traffic(entry map[string]any) string {
	protocol, from, to := s.spell(entry["IpProtocol"]), s.spell(entry["FromPort"]), s.spell(entry["ToPort"])
	protocol = cmp.Or(protocols[protocol], protocol)
	switch {
	case protocol == "all" || from == "" || from == "-1":
		return protocol
	case from == to || to == "-1":
		return protocol + " " + from
	}
	return protocol + " " + from + "-" + to
}
