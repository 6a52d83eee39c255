package service

import (
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func ec2Rules() map[string]rules {
	return map[string]rules{
		"AWS::EC2::VPC": {
			filed: func(r *Resource) []string { return []string{r.key("VPC ranges", r.PhysicalID)} },
			check: func(_ Host, r *Resource) error { return checkRangeSize(r.values()) },
		},
		"AWS::EC2::VPCCidrBlock": {filed: filedInVPC("VPC ranges")},
		"AWS::EC2::Subnet":       {filed: func(r *Resource) []string { return append(filedByID(r), filedInVPC("subnets")(r)...) }, check: checkSubnet},
		"AWS::EC2::SubnetRouteTableAssociation": {claims: func(r *Resource) []Claim {
			return []Claim{{r.key("route table of", r.values().text("SubnetId")), "The subnet is already associated with a route table", true}}
		}},
		"AWS::EC2::VPCGatewayAttachment": {claims: func(r *Resource) []Claim {
			if !r.values().has("InternetGatewayId") {
				return nil
			}
			return claim(r.key("internet gateway of", r.values().text("VpcId")), "The VPC already has an internet gateway attached")
		}},
		"AWS::EC2::NetworkAclEntry": {ranges: map[string]span{"RuleNumber": {1, 32766}}, claims: func(r *Resource) []Claim {
			v := r.values()
			key := r.key("ACL entry", v.text("NetworkAclId"), strings.ToLower(v.textOr("Egress", "false")), v.text("RuleNumber"))
			return claim(key, "The network ACL entry %s already exists", v.text("RuleNumber"))
		}},
		"AWS::EC2::NatGateway": {claims: func(r *Resource) []Claim {
			return claim(r.key("NAT address", r.values().text("AllocationId")), "The Elastic IP address is already associated")
		}},
		"AWS::EC2::VPCEndpoint": {claims: endpointClaims},
		"AWS::EC2::SecurityGroup": {
			lengths: map[string]int{"GroupDescription": 255, "GroupName": 255}, filed: filedByID,
			check: groupTexts("GroupDescription", "GroupName", "SecurityGroupIngress/Description", "SecurityGroupEgress/Description"),
		},
		"AWS::EC2::SecurityGroupVpcAssociation": {filed: filedInVPC("groups shared with")},
		"AWS::EC2::SecurityGroupIngress":        {check: groupTexts("Description")},
		"AWS::EC2::SecurityGroupEgress":         {check: groupTexts("Description")},
		"AWS::EC2::Instance":                    {protected: protectedBy("DisableApiTermination")},
		"AWS::EC2::Volume":                      {update: neverShrinks("Size")},
		"AWS::EFS::MountTarget":                 {filed: func(r *Resource) []string { return []string{mountKey(r)} }, check: checkMountTarget},
	}
}

// groupTexts holds the texts at paths to the characters that EC2 takes in a security group.
func groupTexts(paths ...string) func(Host, *Resource) error {
	const marks = "._-:/()#,@[]+=&;{}!$*"
	refused := func(c rune) bool {
		return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c) && !unicode.IsSpace(c) && !strings.ContainsRune(marks, c)
	}
	return func(_ Host, r *Resource) error {
		for _, path := range paths {
			if slices.ContainsFunc(r.values().texts(path), func(text string) bool { return strings.ContainsFunc(text, refused) }) {
				return rejected("%s may hold only a-z, A-Z, 0-9, spaces and %s", path, marks)
			}
		}
		return nil
	}
}

func filedInVPC(kind string) func(*Resource) []string {
	return func(r *Resource) []string { return []string{r.key(kind, r.values().text("VpcId"))} }
}

func addressRange(v values) (netip.Prefix, bool) {
	prefix, err := netip.ParsePrefix(v.text("CidrBlock"))
	return prefix.Masked(), err == nil
}

func checkRangeSize(v values) error {
	if prefix, ok := addressRange(v); ok && (prefix.Bits() < 16 || prefix.Bits() > 28) {
		return rejected("The CIDR '%s' is invalid: its size must be from /16 to /28", prefix)
	}
	return nil
}

func checkSubnet(h Host, r *Resource) error {
	own, ok := addressRange(r.values())
	if !ok {
		return nil
	}
	vpc := r.values().text("VpcId")
	blocks, inside := r.others(h, r.key("VPC ranges", vpc)), false
	for _, block := range blocks {
		outer, known := addressRange(block.values())
		if !known && (block.values().has("CidrBlock") || block.values().has("Ipv4IpamPoolId")) {
			return nil // The subnets may be cut from a made-up range.
		}
		inside = inside || known && outer.Bits() <= own.Bits() && outer.Contains(own.Addr())
	}
	if !inside && slices.ContainsFunc(blocks, func(b *Resource) bool { return b.Type == "AWS::EC2::VPC" }) {
		return rejected("The CIDR '%s' is invalid: it lies outside the ranges of its VPC", own)
	}
	for _, other := range r.others(h, r.key("subnets", vpc)) {
		if taken, known := addressRange(other.values()); known && taken.Overlaps(own) {
			return refusal(cause.CIDRConflict, "The CIDR '%s' conflicts with another subnet, which has %s", own, taken)
		}
	}
	return checkRangeSize(r.values())
}

func endpointClaims(r *Resource) (claims []Claim) {
	v := r.values()
	name := v.text("ServiceName")
	if v.on("PrivateDnsEnabled") {
		claims = claim(r.key("private DNS", v.text("VpcId"), name), "The VPC already has an endpoint with private DNS for %s", name)
	}
	for _, table := range v.texts("RouteTableIds") {
		claims = append(claims, claim(r.key("endpoint route", table, name), "A route table already has a route to %s", name)...)
	}
	return claims
}

func mountKey(r *Resource) string { return r.key("mounts", r.values().text("FileSystemId")) }

func checkMountTarget(h Host, r *Resource) error {
	zoneOf := func(target *Resource) string {
		subnet, _ := r.byID(h, target.values().text("SubnetId"))
		return subnet.text("AvailabilityZone")
	}
	own := zoneOf(r)
	if own != "" && slices.ContainsFunc(r.others(h, mountKey(r)), func(other *Resource) bool { return zoneOf(other) == own }) {
		return refusal(cause.NameCollision, "The file system already has a mount target in %s", own)
	}
	return nil
}

func neverShrinks(path string) func(old, next values) error {
	return func(old, next values) error {
		if above(old.text(path), next.text(path)) {
			return notAllowed("%s cannot be reduced", path)
		}
		return nil
	}
}
